"""Green means that all the work was done."""

from dataclasses import replace

import pytest

from tests.harness.simulation import START, exited, job, pending, play, pod
from trainstep import JobCondition, JobStatus
from trainstep.monitor.outcome.cleanup import pods_to_delete

RUNNING = job("Running"), pod("master-0"), pod("worker-0")
LEAD_ENDS = 100, exited("master-0", 0, 100), job(("Succeeded", "True", 100), version=2)
EVICTED = {"ended_by": ("EvictionByEvictionAPI", ""), "disrupted": START + 99, "deleted": START + 99}


def test_a_worker_may_finish_after_the_lead():
    run = play(*RUNNING, *LEAD_ENDS, 500, exited("worker-0", 0, 500))
    assert (run.result.state, run.seconds, run.result.warnings) == ("Succeeded", 500, [])
    assert run.said[-1] == "waiting for worker to finish"


@pytest.mark.parametrize(("waited", "deleted"), [(0, ["worker-1"]), (6, ["worker-0", "worker-1"])])
def test_a_pod_whose_containers_have_exited_gets_a_moment_to_end_and_keep_its_log(waited, deleted):
    alive = [exited("worker-0", 0, 500, phase="Running", all_exited=True), pod("worker-1")]
    assert [each.uid for each in pods_to_delete(alive, waited, job_deleted=False)] == deleted


@pytest.mark.parametrize("at", [100, 101, 500])
def test_a_worker_that_crashes_with_or_after_the_lead_fails_the_step(at):
    result = play(*RUNNING, *LEAD_ENDS, at, exited("worker-0", 1, at)).result
    assert (result.reason, result.failure.replica) == ("ReplicaFailed", "worker-0")


def test_a_worker_that_is_evicted_while_it_finishes_fails_the_step():
    evicted = exited("worker-0", 0, 200, ended_by=("Evicted", "low on memory"))
    assert play(*RUNNING, *LEAD_ENDS, 200, evicted).result.reason == "ReplicaLost"


@pytest.mark.parametrize(("policy", "seconds", "said"), [({}, 700, "10m"), ({"finish_timeout": 30}, 130, "30s")])
def test_a_worker_that_never_ends_is_cut_off_and_named(policy, seconds, said):
    run = play(*RUNNING, *LEAD_ENDS, **policy)
    warning = f"worker-0 was cut off: silent for all of the finish_timeout of {said}"
    assert (run.result.state, run.seconds, run.result.warnings) == ("Succeeded", seconds, [warning])


@pytest.mark.parametrize("awaits_lead", [True, False])
def test_a_lead_that_finishes_without_a_worker_has_not_done_that_ones_share(awaits_lead):
    result = play(*RUNNING[:2], pending("worker-0", awaits_lead=awaits_lead), *LEAD_ENDS).result
    assert result.reason == "StartFailed"
    assert result.message.startswith("worker-0 was never started, and the lead finished alone")


@pytest.mark.parametrize(
    ("worker", "lead", "fields"),
    [
        ({}, {"ran": 5}, {}),
        ({"created": START + 90}, {}, {}),
        ({}, {}, {"cleans_up": True}),
        ({}, {}, {"elastic": True}),
    ],
    ids=["a lead too quick to be found", "a replacement", "the user's policy", "elastic"],
)
def test_other_workers_that_have_not_started_are_only_named(worker, lead, fields):
    ends = 100, exited("master-0", 0, 100, **lead), replace(LEAD_ENDS[2], **fields)
    result = play(*RUNNING[:2], pending("worker-0", awaits_lead=True, **worker), *ends).result
    assert (result.reason, result.warnings) == (
        "Succeeded",
        ["worker-0 was cut off: not yet started when the job ended"],
    )


def test_the_users_clean_pod_policy_wins():
    run = play(*RUNNING, *LEAD_ENDS[:2], replace(LEAD_ENDS[2], cleans_up=True))
    warning = "worker-0 was cut off: still at work when the job ended (see clean_pod_policy)"
    assert (run.seconds, run.result.warnings) == (100, [warning])


def test_a_role_that_never_ends_by_itself_is_not_waited_for():
    master, worker = LEAD_ENDS[2].roles
    roles = master, replace(worker, finishes=False, trains=False)
    run = play(*RUNNING, *LEAD_ENDS[:2], replace(LEAD_ENDS[2], roles=roles))
    assert (run.result.state, run.seconds, run.result.warnings) == ("Succeeded", 100, [])


SECOND = {"uid": "second", "created": START + 150, "scheduled": START + 150}
SECOND_RUNS = pod("master-0", **SECOND, started=START + 151)
FATES_OF_A_SPARE = {
    "never starts": [pending("master-0", **SECOND)],
    "runs on": [SECOND_RUNS],
    "crashes": [SECOND_RUNS, 155, exited("master-0", 1, 155, ran=4, **SECOND)],
    "is deleted": [SECOND_RUNS, 160, exited("master-0", 137, 160, ran=9, **SECOND, deleted=START + 160, gone=True)],
}


@pytest.mark.parametrize("drained", [False, True])
@pytest.mark.parametrize("spare", FATES_OF_A_SPARE.values(), ids=FATES_OF_A_SPARE)
def test_a_spare_pod_for_a_replica_that_has_finished_changes_nothing(spare, drained):
    lead = exited("master-0", 0, 100, message='{"loss": 0.1}')
    finished = *RUNNING, 100, lead, exited("worker-0", 0, 100)
    drain = [replace(lead, version=3, deleted=START + 170, gone=True)] if drained else []
    end = 170, *drain, 220, job(("Succeeded", "True", 220), version=2)
    result, undisturbed = play(*finished, 150, *spare, *end).result, play(*finished, *end).result
    assert (result.reason, result.outputs, result.warnings) == ("Succeeded", {"loss": 0.1}, [])
    assert (result.replicas, result.attempts) == (undisturbed.replicas, undisturbed.attempts)


@pytest.mark.parametrize("removal", [{"deleted": START + 140}, {"deleted": START + 150}, {"gone": True}])
def test_a_pod_that_replaces_a_finished_one_is_no_spare(removal):
    """A JobSet that restarts deletes all its pods, and the work counts again."""
    first = 100, exited("master-0", 0, 100), 140, exited("master-0", 0, 100, version=3, **removal)
    second = 150, SECOND_RUNS, 200, exited("master-0", 1, 200, ran=49, **SECOND)
    result = play(*RUNNING, *first, *second, job(("Failed", "True", 200), version=2)).result
    assert (result.reason, result.failure.replica) == ("ReplicaFailed", "master-0")


def test_a_lead_that_exits_0_because_it_is_evicted_has_not_succeeded():
    result = play(*RUNNING, 100, exited("master-0", 0, 100, **EVICTED), LEAD_ENDS[2]).result
    assert (result.reason, result.failure.replica) == ("ReplicaLost", "master-0")


@pytest.mark.parametrize(("code", "reason"), [(0, "Succeeded"), (1, "ReplicaFailed")])
def test_every_elastic_worker_has_to_finish(code, reason):
    roles = (replace(RUNNING[0].roles[1], count=2, decides=True, restarts=True),)
    running, done = (replace(each, roles=roles, elastic=True, needed=1) for each in (RUNNING[0], LEAD_ENDS[2]))
    first = 100, exited("worker-0", 0, 100), done
    run = play(running, pod("worker-0"), pod("worker-1"), *first, 450, exited("worker-1", code, 450))
    assert (run.result.reason, run.seconds) == (reason, 450)


@pytest.mark.parametrize("name", ["deadline-test", "backoff-test", "deadlineexceeded"])
def test_a_word_in_the_jobs_name_does_not_change_the_verdict(name):
    message = f"PyTorchJob {name} is failed because 1 Worker replica(s) failed."
    status = JobStatus(conditions=[JobCondition(type="Failed", status="True", message=message)])
    failed = job(version=2, status=status, backoff_limit=3, deadline=9000)
    assert play(*RUNNING, 50, exited("worker-0", 1, 50), failed).result.reason == "ReplicaFailed"
