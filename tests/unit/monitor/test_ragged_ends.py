"""Jobs whose replicas do not end together, or that change while no waiter can see them."""

from dataclasses import replace

import pytest

from tests.harness.simulation import START, exited, job, pending, play, pod
from trainstep.families.trainjob import TRAINER
from trainstep.monitor.observe.observations import Contact, Exit, Output
from trainstep.spec import marks

DAY = 86400
OUTAGE = Contact("refused")


def train_job(*conditions, **fields):
    roles = tuple(TRAINER.roles("TrainJob", {"trainer": {"numNodes": 2}}, {}))
    return job(*conditions, roles=roles, cleans_up=True, annotations={marks.FIRST_CRASH_ENDS: "true"}, **fields)


HALF_DONE = train_job(), pod("node-0"), pod("node-1"), 50, exited("node-0", 0, 50)


class TestATrainJobWithOneNodeFinished:
    def test_is_not_green_if_the_other_exits_with_0_when_it_is_stopped(self):
        stopped = exited("node-1", 0, 101, deleted=START + 100)
        run = play(*HALF_DONE, 102, stopped, train_job(("Complete", "True", 102), version=2))
        assert run.result.reason == "ReplicaLost"

    def test_restarts_whole_if_the_other_is_lost(self):
        run = play(*HALF_DONE, 100, pod("node-1", 2, deleted=START + 100), max_infra_restarts=1)
        assert (run.result.reason, run.seconds, run.ending.restart.infra_restarts) == ("ReplicaLost", 102, 1)

    def test_and_for_free_if_the_other_is_preempted(self):
        gone = pod("node-1", 2, deleted=START + 100, gone=True)
        again = pending("node-1", uid="again", created=START + 500)
        suspended = train_job(("Suspended", "True", 100), version=2, suspended=True)
        run = play(*HALF_DONE, 100, suspended, gone, 500, train_job(("Suspended", "False", 500), version=3), again)
        assert (run.result.reason, run.ending.restart.excused) == ("ReplicaLost", 1)

    def test_is_still_watched_for_a_stall(self):
        silent = Output("node-1", "pytorch", known_until=START + 2000)
        assert play(*HALF_DONE, 2000, silent, stall_timeout=60, logs="lead").result.reason == "Stalled"


class TestAJobWhoseFirstPodIsOlderThanItsAdmission:
    """Kubernetes' Job controller makes the pods of a resumed job, and only then notes the time."""

    RESUMED = ("Suspended", "False", 1)
    RUNNING = 1, train_job(RESUMED), pod("node-0"), pod("node-1", created=START + 1)

    def test_goes_on_when_that_pod_finishes_first(self):
        complete = train_job(self.RESUMED, ("Complete", "True", 80), version=2)
        last = exited("node-1", 0, 80, created=START + 1)
        run = play(*self.RUNNING, 50, exited("node-0", 0, 50), 80, last, complete)
        assert (run.result.reason, run.ending.restart) == ("Succeeded", None)

    def test_has_lost_a_replica_when_that_pod_is_deleted(self):
        run = play(*self.RUNNING, 100, pod("node-0", 2, deleted=START + 100), max_infra_restarts=1)
        assert (run.result.reason, run.seconds, run.ending.restart.infra_restarts) == ("ReplicaLost", 102, 1)


@pytest.mark.parametrize(("restarts", "reason"), [(1, "ReplicaLost"), (0, "Succeeded")])
def test_a_worker_that_went_unwatched_may_not_have_finished(restarts, reason):
    result = play(DAY, job(("Succeeded", "True", 50)), exited("master-0", 0, 50), max_infra_restarts=restarts).result
    assert result.reason == reason
    assert "a pod of worker is missing" in result.message


def test_a_worker_whose_kubelet_has_yet_to_report_after_an_outage_is_not_taken_for_unstarted():
    before = job("Running"), pod("master-0"), pending("worker-0", awaits_lead=True), 10, OUTAGE
    after = 400, Contact(), exited("master-0", 0, 390), job(("Succeeded", "True", 400), version=2)
    run = play(*before, *after, 410, pod("worker-0", 2), 450, exited("worker-0", 0, 450, version=3))
    assert (run.result.reason, run.seconds, run.result.warnings) == ("Succeeded", 450, [])


def test_replicas_that_finished_during_an_outage_have_not_stalled():
    read = [Output(name, "pytorch", known_until=START + 401) for name in ("master-0", "worker-0")]
    before = job("Running"), pod("master-0"), pod("worker-0"), 10, OUTAGE
    after = 410, exited("master-0", 0, 20), exited("worker-0", 0, 20), job("Succeeded", version=2)
    assert play(*before, 400, Contact(), 401, *read, *after, stall_timeout=30).result.reason == "Succeeded"


def test_a_job_that_has_lost_a_pod_before_the_waiter_came_was_not_queued_all_that_time():
    replacement = pending("worker-0", created=START + DAY - 60, node=None, scheduled=None, unschedulable="no room")
    run = play(DAY, job("Running", restarts=True), pod("master-0"), replacement, queue_timeout="1h")
    assert (run.result.reason, run.seconds) == ("QueueTimeout", DAY + 3600)


def test_a_pod_that_is_only_found_gone_went_before_its_peer_stopped():
    before = job("Running"), pod("master-0"), pod("worker-0"), 10, OUTAGE
    after = 200, exited("worker-0", 143, 100), replace(pod("master-0"), gone=True), job("Failed", version=2), Contact()
    result = play(*before, *after).result
    assert (result.reason, result.failure.replica) == ("ReplicaLost", "master-0")


def test_an_elastic_job_succeeds_without_a_replica_that_came_back_too_late():
    first, last = Exit("pytorch", 1, "Error", START, START + 40), Exit("pytorch", 1, "Error", START + 60, START + 61)
    late = pod("worker-0", 2, running=False, restarts=1, last_exit=first, exit=last)
    done = job(("Succeeded", "True", 50), elastic=True, restarts=True)
    assert play(70, done, exited("master-0", 0, 50), late).result.reason == "Succeeded"
