"""Endings that no recording has."""

from dataclasses import replace

import pytest

from tests.harness.memory import MemoryBackend
from tests.harness.simulation import REF, START, exited, job, output, pending, play, pod, timeline_of
from trainstep import JobCondition, JobStatus, Reason, StepPolicy, TrainstepError
from trainstep.families.base import JobRole
from trainstep.monitor.endings.assess import assess, needs_fresh_look
from trainstep.monitor.observe.observations import Access, ClusterEvent, Contact, Hold, Job, Output
from trainstep.monitor.outcome.readings import result_may_be_unread
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import History
from trainstep.result import Attempt
from trainstep.spec import marks
from trainstep.step.context import Context
from trainstep.step.wait import glance

RUNNING = (job("Running"), pod("master-0"), pod("worker-0"))
DAY = 86400


def event(reason, message, about="job", first=1, last=None):
    return ClusterEvent(about, reason, message, START + first, START + (last or first))


def failed(message="", reason=""):
    status = JobStatus(conditions=[JobCondition(type="Failed", status="True", reason=reason, message=message)])
    return job(version=9, status=status)


def test_every_reason_of_a_failure_has_one_exception_class():
    result = play(*RUNNING, failed()).result
    for reason in set(Reason) - {Reason.SUCCEEDED, Reason.SUBMITTED}:
        assert TrainstepError.of(result.model_copy(update={"reason": reason})).result.reason is reason


def test_a_healthy_job_is_waited_for_without_end():
    assert play(*RUNNING).ending is None


@pytest.mark.parametrize("condition", ["Succeeded", "Complete"])
def test_success_is_not_always_the_last_condition(condition):
    assert play(*RUNNING, job(condition, "Restarting", version=2)).result.state == "Succeeded"


@pytest.mark.parametrize(
    ("worker", "needed"), [([exited("worker-0", 0, 9)], False), ([pod("worker-0")], True), ([], True)]
)
def test_a_success_is_checked_again_unless_every_trainer_was_seen_to_succeed(worker, needed):
    state = State(REF, StepPolicy())
    for seen in (job("Succeeded", cleans_up=True), exited("master-0", 0, 9), *worker):
        state.record(seen, START + 10)
    assert needs_fresh_look(state, assess(state, START + 10)[0]) is needed


def test_a_succeeded_condition_that_is_false_is_no_success():
    assert play(*RUNNING, job(("Succeeded", "False", 2), version=2)).ending is None


def test_succeeded_and_failed_together_is_a_failure():
    assert play(*RUNNING, job("Succeeded", "Failed", version=2)).result.state == "Failed"


def test_a_job_that_vanishes_has_failed_even_if_every_replica_exited_0():
    run = play(*RUNNING, 9, exited("master-0", 0, 9), exited("worker-0", 0, 9), job("Running", version=2, gone=True))
    assert run.result.reason == "JobDeleted"


def test_a_job_that_was_gone_with_its_pods_before_the_first_look_was_deleted():
    assert play(Job.vanished(REF)).result.reason == "JobDeleted"


def test_success_that_arrives_just_after_the_deletion_counts():
    run = play(*RUNNING, 9, job("Running", gone=True), 10, job("Succeeded", version=2))
    assert run.result.state == "Succeeded"


def test_a_worker_that_crashed_before_the_lead_finished_overrules_the_operator():
    run = play(*RUNNING, 9, exited("worker-0", 1, 7), exited("master-0", 0, 9), job("Succeeded", version=2))
    assert (run.result.reason, run.result.failure.replica) == ("ReplicaFailed", "worker-0")


def test_a_finished_pod_that_disappears_is_no_failure():
    done = exited("worker-0", 0, 5)
    run = play(
        *RUNNING, 5, done, 6, replace(done, gone=True), DAY, exited("master-0", 0, DAY), job("Succeeded", version=2)
    )
    assert run.result.state == "Succeeded"


@pytest.mark.parametrize(
    ("end", "reason"),
    [(exited("worker-0", 4, 20), "ReplicaFailed"), (pod("worker-0", 2, gone=True), "ReplicaLost")],
)
def test_an_awaited_role_can_fail_a_job_that_succeeded(end, reason):
    roles = (JobRole("master", "master", 1, decides=True), JobRole("worker", "scorer", 1, awaited=True))
    run = play(*RUNNING, 9, exited("master-0", 0, 9), job("Succeeded", version=2, roles=roles), 20, end)
    assert (run.result.reason, run.result.failure.replica) == (reason, "scorer-0")


def test_pods_of_an_earlier_job_of_the_same_name_are_ignored():
    assert play(*RUNNING, exited("worker-0", 1, 5, uid="old", job_uid="namesake")).ending is None


def test_a_job_named_deadline_has_not_passed_one():
    named = failed("PyTorchJob deadline-demo is failed")
    named = replace(named, ref=named.ref.model_copy(update={"name": "deadline-demo"}))
    assert play(*RUNNING, exited("worker-0", 1, 5), named).result.reason == "ReplicaFailed"


def test_a_failure_by_eviction_that_mpi_operator_would_carry_on_from_is_not_finished():
    run = play(*RUNNING, failed(reason="MPIJobEvicted"))
    assert run.result.state == "Failed"
    assert not run.backend.job.finished


class TestJobsThatCanNeverStart:
    CREATING = pending("worker-0", waiting=("ContainerCreating", ""))
    MOUNT = event("FailedMount", 'MountVolume.SetUp failed: secret "keys" not found', "worker-0")
    MOUNT_AGAIN = replace(MOUNT, last=START + 64)

    @pytest.mark.parametrize(
        ("steps", "reason", "words"),
        [
            ([job(), pod("master-0"), CREATING, MOUNT, 64, MOUNT_AGAIN], "MissingDependency", '"keys"'),
            (
                [job(), pending("master-0", scheduled=None, unschedulable='persistentvolumeclaim "data" not found')],
                "MissingDependency",
                '"data"',
            ),
            ([job(), event("FailedCreatePod", 'serviceaccount "x" not found')], "MissingDependency", '"x"'),
            ([job(), event("FailedCreatePod", "violates PodSecurity")], "StartFailed", "PodSecurity"),
            ([job(), pending("master-0", waiting=("CreateContainerError", "no such user"))], "StartFailed", "user"),
        ],
    )
    def test_fail_within_two_minutes(self, steps, reason, words):
        run = play(*steps)
        assert (run.result.reason, words in run.result.message) == (reason, True)
        assert 60 < run.seconds <= 120

    @pytest.mark.parametrize(
        ("steps", "words"),
        [
            ([job(status=JobStatus(), reacted=False)], "no operator has reacted"),
            ([job()], "created 0 of the job's 2 pods"),
            ([job(), pod("master-0", started=START)], "created 1 of the job's 2 pods"),
        ],
    )
    def test_even_a_first_attempt_allows_for_an_operator_that_is_backing_off_after_an_outage(self, steps, words):
        run = play(*steps)
        assert (run.result.reason, run.seconds) == ("OperatorSilent", 600)
        assert words in run.result.message

    def test_or_at_a_shorter_start_timeout_with_the_same_cause(self):
        pulling = pending("worker-0", waiting=("ErrImagePull", "denied"), image="example.com/x:1")
        run = play(job(), pod("master-0"), pulling, start_timeout=10)
        assert (run.result.reason, run.seconds) == ("ImageUnavailable", 10)

    def test_a_pull_that_fails_once_is_given_time(self):
        assert (
            play(
                job(), pod("master-0"), pending("worker-0", waiting=("ErrImagePull", "")), 60, pod("worker-0", 2)
            ).ending
            is None
        )

    def test_a_secret_that_came_late_does_not_fail_a_slow_pull(self):
        run = play(
            job(),
            pod("master-0"),
            self.CREATING,
            self.MOUNT,
            20,
            event("Pulling", "", "worker-0", 20),
            900,
            pod("worker-0", 2),
        )
        assert run.ending is None

    def test_a_container_that_never_comes_is_bounded_even_without_events(self):
        run = play(job(), Access("events", allowed=False), pod("master-0"), self.CREATING)
        assert (run.result.reason, run.seconds) == ("StartFailed", 3600)

    @pytest.mark.parametrize(("outage", "seconds"), [(5, 110), (200, 500), (500, 900)])
    def test_controllers_back_off_for_as_long_as_an_outage_lasted(self, outage, seconds):
        assert (
            play(job(), event("FailedCreatePod", "denied"), 10, Contact("refused"), 10 + outage, Contact()).seconds
            == seconds
        )

    @pytest.mark.parametrize(("nodes", "seconds"), [(["node-1"], 600), ([], 90)])
    @pytest.mark.parametrize(
        ("refusals", "reason"),
        [
            ([event("TrainJobResourcesCreationFailed", "denied the request", first=0)], "InvalidJob"),
            ([event("FailedCreatePod", "denied the request", first=0)], "StartFailed"),
        ],
    )
    def test_a_cluster_that_ran_an_earlier_attempt_is_given_time_to_recover(self, nodes, seconds, refusals, reason):
        earlier = Attempt(number=1, name="train-1", reason="ReplicaLost", nodes=nodes)
        history = History(started=START, attempts=[earlier])
        run = play(job(annotations={marks.HISTORY: history.model_dump_json()}), *refusals)
        assert (run.result.reason, run.seconds) == (reason, seconds)

    @pytest.mark.parametrize(
        ("reason", "owner"),
        [
            ("TrainJobResourcesCreationFailed", "TrainJob.trainer.kubeflow.org"),
            ("FailedCreatePod", "PyTorchJob.kubeflow.org"),
            ("FailedCreate", "JobSet.jobset.x-k8s.io"),
            ("FailedCreate", "Job.batch"),
        ],
    )
    def test_a_webhook_that_has_not_heard_of_the_job_yet_is_waited_for(self, reason, owner):
        refusal = event(reason, f'admission webhook "m.kb.io" denied the request: {owner} "train" not found', first=0)
        assert play(job(), refusal, 300, *(replace(each, version=2) for each in RUNNING)).ending is None
        never = play(job(), refusal)
        assert (never.result.reason, never.seconds) == ("StartFailed", 900)

    def test_an_init_container_may_work_for_long(self):
        assert play(job(), pod("master-0"), replace(self.CREATING, initialising=True), self.MOUNT).ending is None


class TestJobsThatCanNeverEnd:
    def test_the_operator_never_writes_succeeded(self):
        run = play(*RUNNING, 50, exited("master-0", 0, 50))
        assert (run.result.reason, run.seconds) == ("OperatorSilent", 650)

    def test_an_operator_that_is_late_with_its_word_costs_nothing(self):
        ended = exited("master-0", 0, 50), exited("worker-0", 0, 50)
        assert play(*RUNNING, 50, *ended, 400, job(("Succeeded", "True", 400), version=2)).result.reason == "Succeeded"

    def test_a_sidecar_keeps_the_lead_running(self):
        assert "another container" in play(*RUNNING, exited("master-0", 0, 5, phase="Running")).result.message

    def test_the_operator_never_writes_failed(self):
        run = play(*RUNNING, 50, exited("worker-0", 3, 50))
        assert (run.result.reason, run.result.failure.exit_code, run.seconds) == ("ReplicaFailed", 3, 140)

    def test_a_pod_sticks_on_a_lost_node(self):
        lost = pod("worker-0", 2, deleted=START + 50, disrupted=START + 50, ended_by=("DeletionByTaintManager", ""))
        run = play(*RUNNING, 50, lost)
        assert (run.result.reason, run.result.failure.node) == ("ReplicaLost", "node-1")

    def test_a_rank_that_was_replaced_alone_will_never_meet_the_others(self):
        run = play(*RUNNING, 50, pod("worker-0", 2, gone=True), pod("worker-0", uid="new", created=START + 50))
        assert run.result.reason == "ReplicaLost"

    def test_a_failed_pod_that_should_be_replaced_is_not(self):
        assert (
            play(job("Running", restarts=True), *RUNNING[1:], exited("worker-0", 1, 5)).result.reason == "ReplicaFailed"
        )

    def test_an_elastic_job_outlives_a_worker(self):
        elastic = job("Running", workers=2, restarts=True, elastic=True, needed=2)
        assert play(elastic, *RUNNING[1:], pod("worker-1"), 50, pod("worker-1", 2, gone=True)).ending is None

    @pytest.mark.parametrize(("ran", "crashes"), [(20, 3), (3600, 7)])
    def test_quick_crashes_are_a_loop_sooner_than_slow_ones(self, ran, crashes):
        steps = [job("Running", restarts=True), *RUNNING[1:]]
        for n in range(10):
            at = (n + 1) * (ran + 1)
            steps += [at, exited("worker-0", 1, at, version=n + 2, ran=ran, restarts=n, phase="Running")]
        run = play(*steps)
        assert (run.result.reason, run.seconds) == ("CrashLoop", crashes * (ran + 1))


class TestQueues:
    @pytest.mark.parametrize(
        ("steps", "line"),
        [
            (
                [job(("Suspended", "True", 0), suspended=True), Hold("Kueue", "insufficient quota")],
                "queued: Kueue: insufficient quota",
            ),
            ([job(suspended=True, status=JobStatus(), reacted=False)], "queued: the job is suspended"),
            ([job(), Hold("PodGroup", "queue is full")], "queued: PodGroup: queue is full"),
            ([job(), Hold("PodGroup", "may be pending", guessed=True)], "queued: PodGroup: may be pending"),
            (
                [job(status=JobStatus(), reacted=False), event("FailedCreatePod", "forbidden: exceeded quota: gpus")],
                "queued: quota: exceeded quota: gpus",
            ),
        ],
    )
    def test_a_held_job_waits_until_the_queue_timeout_and_no_other(self, steps, line):
        run = play(*steps, start_timeout=5, stall_timeout=5)
        assert (run.ending, run.said[-1]) == (None, line)
        run = play(*steps, queue_timeout="2h")
        assert (run.result.reason, run.seconds, run.result.queue_seconds) == ("QueueTimeout", 7200, 7200)

    def test_the_operator_has_its_time_to_make_pods_once_a_queue_lets_go(self):
        run = play(job(), Hold("PodGroup", "pending"), DAY, Hold("PodGroup", ""), DAY + 50, Hold("PodGroup", ""))
        assert (run.result.reason, run.seconds) == ("OperatorSilent", DAY + 600)

    def test_a_waiter_that_attaches_to_a_held_job_waits_to_hear_of_the_queue(self):
        assert play(DAY, job(), DAY + 2, Hold("PodGroup", "pending")).ending is None

    @pytest.mark.parametrize(("news", "reason"), [([Hold("PodGroup", "pending")], None), ([], "OperatorSilent")])
    def test_so_does_one_that_only_looks(self, news, reason):
        backend = MemoryBackend(timeline_of(DAY, job(), DAY + 8, *news))
        ending = backend.clock.drive(glance(Context(backend, lambda _: None), REF, StepPolicy()))
        assert (ending and ending.result.reason) == reason

    def test_a_waiter_that_attaches_waits_for_the_list_of_pods(self):
        assert play(DAY, job("Running"), DAY + 80, pod("master-0"), pod("worker-0")).ending is None

    def test_an_initializer_does_not_stand_in_for_a_replica(self):
        initializer = replace(pod("node-0"), uid="initializer", role="dataset-initializer")
        unplaced = pending("node-0", node=None, scheduled=None, unschedulable="no node fits")
        ref = REF.model_copy(update={"api_version": "trainer.kubeflow.org/v1alpha1", "kind": "TrainJob"})
        train_job = job(ref=ref, roles=(JobRole("node", "node", 1, restarts=True, decides=True),), needed=1)
        run = play(train_job, initializer, 20, unplaced, queue_timeout=300)
        assert (run.result.reason, run.said[-1]) == ("QueueTimeout", "queued: scheduler: no node fits")

    def test_the_start_timeout_counts_from_scheduling(self):
        placed = (pending(name, scheduled=START + DAY) for name in ("master-0", "worker-0"))
        run = play(job(), Hold("PodGroup", "pending"), DAY, *placed, start_timeout=300)
        assert (run.result.reason, run.seconds) == ("StartTimeout", DAY + 300)

    def test_the_deadline_counts_only_running_time(self):
        late = {"created": START + DAY, "scheduled": START + DAY, "started": START + DAY + 5}
        resumed = job(("Suspended", "False", DAY), version=2, deadline=60)
        run = play(job(suspended=True, deadline=60), DAY, resumed, pod("master-0", **late), pod("worker-0", **late))
        assert (run.result.reason, run.seconds) == ("DeadlineExceeded", DAY + 60)

    def test_pods_that_a_preemption_removes_are_no_failure(self):
        removed = [exited(name, 143, 51, deleted=START + 50, gone=True) for name in ("master-0", "worker-0")]
        run = play(*RUNNING, 51, *removed, 52, job(("Suspended", "True", 50), version=2, suspended=True))
        assert run.ending is None


class TestClocks:
    def test_a_waiter_that_attaches_late_finds_the_same_times(self):
        assert play(5000, *RUNNING, timeout="2h").seconds == 7200
        assert play(50, job(), pending("master-0"), pending("worker-0"), start_timeout=300).seconds == 300

    def test_an_outage_is_ridden_out_for_ten_minutes(self):
        assert play(*RUNNING, 10, Contact("refused"), 600, Contact()).ending is None
        run = play(*RUNNING, 10, Contact("refused"), 300, Contact("reset"))
        assert (run.result.reason, run.seconds) == ("ClusterUnreachable", 610)

    def test_a_server_that_refuses_us_as_it_returns_from_an_outage_has_its_own_half_minute(self):
        starting = (*RUNNING, 10, Contact("refused"), 200, Contact("forbidden", Reason.ACCESS_DENIED))
        assert play(*starting, 225, Contact()).ending is None
        run = play(*starting, 220, Contact("still forbidden", Reason.ACCESS_DENIED))
        assert (run.result.reason, run.seconds) == ("AccessDenied", 230)

    def test_a_log_that_was_refused_once_and_read_later_is_worth_waiting_for(self):
        state, line = State(REF, StepPolicy()), output("master-0", "step 1", 5)
        broken = replace(line, lines=(), trouble="reset")
        for seen in (*RUNNING, exited("master-0", 0, 9), Access("logs", allowed=False), broken):
            state.record(seen, START)
        assert not result_may_be_unread(state, state.job)
        for seen in (line, broken):
            state.record(seen, START)
        assert result_may_be_unread(state, state.job)

    def test_refusals_do_not_lengthen_an_outage(self):
        run = play(*RUNNING, 10, Contact("refused"), 600, Contact("forbidden", Reason.ACCESS_DENIED))
        assert run.seconds == 610

    def test_nothing_is_called_stuck_during_an_outage_or_just_after(self):
        run = play(
            *RUNNING,
            50,
            exited("master-0", 0, 50),
            Contact("refused"),
            500,
            Contact(),
            560,
            job("Succeeded", version=2),
        )
        assert run.result.state == "Succeeded"

    def test_without_the_right_to_read_pods_the_conditions_decide(self):
        run = play(Access("pods", allowed=False), job("Running"), DAY, job("Succeeded", version=2))
        assert (run.result.state, run.result.warnings) == (
            "Succeeded",
            ["if the lead gave a result, that is lost: pods may not be read; grant `list` on them"],
        )


class TestStalls:
    @staticmethod
    def read_until(at, *replicas):
        return [at, *(Output(name, "pytorch", known_until=START + at) for name in replicas or ("master-0", "worker-0"))]

    def test_silence_from_every_replica_is_a_stall(self):
        steps = [*RUNNING, output("worker-0", "step 1", 5), output("master-0", "step 2", 10)]
        assert play(*steps, *self.read_until(69), stall_timeout=60).ending is None
        result = play(*steps, *self.read_until(70), stall_timeout=60).result
        assert (result.reason, result.failure.replica, result.failure.certain) == ("Stalled", "", False)
        assert result.failure.log_tail == "[master-0] step 2\n[worker-0] step 1"

    def test_a_log_that_cannot_be_read_is_no_stall(self):
        assert play(*RUNNING, *self.read_until(2), *self.read_until(DAY, "master-0"), stall_timeout=60).ending is None

    def test_a_log_that_has_never_been_read_is_no_stall(self):
        assert play(*RUNNING, *self.read_until(DAY, "master-0"), stall_timeout=60).ending is None

    def test_the_second_in_which_the_job_started_is_not_counted(self):
        steps = [*RUNNING, output("master-0", "training", 1)]
        assert play(*steps, *self.read_until(61.9), stall_timeout=60).ending is None
        assert play(*steps, *self.read_until(62), stall_timeout=60).result.reason == "Stalled"

    @pytest.mark.parametrize(
        ("limits", "stalled_at"),
        [({"stall_timeout": 10}, 102), ({"stall_timeout": 600}, 1202), ({"stall_timeout": 10, "start_timeout": 3}, 15)],
    )
    def test_imports_have_an_allowance_of_their_own(self, limits, stalled_at):
        steps = [*RUNNING, output("master-0", "W0101 12:00:00 torch/distributed/run.py] Setting OMP_NUM_THREADS", 1)]
        assert play(*steps, *self.read_until(stalled_at - 0.1), **limits).ending is None
        assert play(*steps, *self.read_until(stalled_at), **limits).result.reason == "Stalled"

    def test_a_log_that_was_read_once_for_a_crash_does_not_keep_the_watchdog_waiting(self):
        steps = [*RUNNING, output("master-0", "training", 1), Output("worker-0", "fetch-data", known_until=START + 2)]
        assert play(*steps, *self.read_until(70), stall_timeout=60).result.reason == "Stalled"

    def test_chatter_is_no_progress_if_there_is_a_pattern(self):
        steps = [*RUNNING, output("master-0", "loss 0.3", 5), output("master-0", "retrying", 65), *self.read_until(66)]
        assert play(*steps, stall_timeout=60).ending is None
        assert play(*steps, stall_timeout=60, progress_pattern="loss").result.reason == "Stalled"


def test_the_pods_that_go_with_a_deleted_job_are_not_its_cause():
    stopped = exited("master-0", 143, 49, deleted=START + 50, gone=True)
    run = play(50, job("Running", gone=True), stopped, pod("worker-0", deleted=START + 49))
    assert run.result.reason == "JobDeleted"
