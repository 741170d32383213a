"""Whole-job restarts, the watchdog and GPU-hours, against a real API server."""

import time
from contextlib import closing, nullcontext

import pytest

from tests.harness.node import set_condition
from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import load
from trainstep.backends import open_backend
from trainstep.engine import Jobs
from trainstep.monitor.observe.observations import Pod
from trainstep.spec import marks
from trainstep.step.blocking import drive
from trainstep.step.identity import Identity
from trainstep.step.plan import plan
from trainstep.step.step import Step

AT_ONCE = {"restart_backoff": 0}


def variables(job):
    [container] = job.roles["Worker"]["template"]["spec"]["containers"]
    return {variable["name"]: variable["value"] for variable in container["env"]}


def crash(job, code=1):
    job.pod("worker-0").log("ValueError: bad batch\n").exit(code)
    job.fail()
    return job


def evict(job):
    job.pod("worker-0").evict()
    job.fail()
    return job


def reasons(result):
    return [(attempt.number, attempt.reason) for attempt in result.attempts]


def test_the_budgets_are_separate_and_every_attempt_has_the_same_checkpoints(cluster):
    step = Running(checkpoint_dir="/mnt/ckpt", max_restarts=1, **AT_ONCE)
    jobs = [end(cluster.next_job().start()) for end in (evict, crash, evict, evict)]
    lost, failed = "ReplicaLost", "ReplicaFailed"
    assert reasons(step.error().result) == [(1, lost), (2, failed), (3, lost), (4, lost)]
    assert [variables(job)["TRAINSTEP_ATTEMPT"] for job in jobs] == ["1", "2", "3", "4"]
    [folder] = {variables(job)["TRAINSTEP_CHECKPOINT_DIR"] for job in jobs}
    assert folder.startswith("/mnt/ckpt/train-")
    assert [job.exists() for job in jobs] == [False, False, False, True]


@pytest.mark.parametrize(
    ("settings", "end"),
    [
        ({"checkpoint_dir": "/mnt/ckpt"}, crash),
        ({"max_restarts": 3}, evict),
        ({"max_restarts": 3, "retry_on_exit_codes": [75, 137]}, crash),
    ],
)
def test_what_was_not_asked_for_is_not_restarted(cluster, settings, end):
    step = Running(**settings, **AT_ONCE)
    end(cluster.next_job().start())
    assert len(step.error().result.attempts) == len(cluster.jobs()) == 1


def test_the_next_attempt_waits_for_the_last_pod_and_the_waste_is_counted(cluster, node):
    step = Running(max_restarts=1, retry_on_exit_codes=[75], gpus_per_node=8, **AT_ONCE)
    first = cluster.next_job().start()
    step.says("running")
    node.held.add(first.pod("master-0").uid)
    crash(first, 75)
    eventually(lambda: marks.OUTCOME in first.read()["metadata"]["annotations"])
    time.sleep(1.5)  # in which nothing may happen
    assert len(cluster.jobs()) == 1
    node.held.discard(first.pod("master-0").uid)
    node.finish_deletions()
    second = cluster.next_job().start()
    assert first.running_pods() == []
    second.succeed()
    result = step.result()
    assert 0 < result.failed_gpu_hours == result.attempts[0].gpu_hours
    assert result.gpu_hours == pytest.approx(sum(attempt.gpu_hours for attempt in result.attempts))
    assert "GPU-hours" in step.lines[-1]
    assert "in failed attempts" in step.lines[-1]


@pytest.mark.parametrize("killed", ["while it runs", "in the back-off", "after the restart"])
def test_a_new_waiter_carries_on_with_what_is_left_of_the_budget(cluster, killed):
    planned = plan(load({**JOB, "step": {"max_restarts": 1, **AT_ONCE}}))
    dead = Step(open_backend("kubernetes", None), Identity("run-1", "train"))
    ref = drive(dead.submit(planned))
    crash(cluster.next_job().start())
    if killed != "while it runs":
        ending = drive(dead.wait(ref, planned.policy))
    if killed == "after the restart":
        drive(dead.submit(planned, ending.restart))
    step = Running(max_restarts=1, **AT_ONCE)
    second = cluster.next_job().start()
    step.says("running")
    crash(second)
    assert reasons(step.error().result) == [(1, "ReplicaFailed"), (2, "ReplicaFailed")]


@pytest.mark.parametrize("source", ["a new watch", "a shared watch", "one look"])
def test_a_late_waiter_does_not_take_the_clean_up_for_a_lost_pod(cluster, node, source):
    backend, planned = (
        open_backend("kubernetes", None),
        plan(load({**JOB, "run_policy": {"clean_pod_policy": "Running"}})),
    )
    ref = drive(Step(backend, Identity("run-1", "train")).submit(planned))
    job, seen = cluster.next_job().start(), []
    node.held.add(job.pod("master-0").uid)  # it takes its time to stop, and is listed before the culprit
    with closing(backend.observe(ref, seen.append)) if source == "a shared watch" else nullcontext():
        time.sleep(1 - time.time() % 1)  # so that the crash and the deletion get the same timestamp
        crash(job)
        if source == "a shared watch":
            eventually(lambda: any(isinstance(each, Pod) and each.deleted for each in seen))
        jobs = Jobs(backend)
        result = drive(jobs.glance(ref) if source == "one look" else jobs.follow(ref))
    assert (result.reason, result.failure.replica) == ("ReplicaFailed", "worker-0")


@pytest.mark.parametrize("deferred", [False, True], ids=["blocking", "deferred"])
def test_only_silence_that_we_have_seen_in_a_running_job_is_a_stall(cluster, proxy, deferred):
    step = Running(stall_timeout=0.5, deferred=deferred)
    job = cluster.next_job().create_pods()
    step.says("queued")
    time.sleep(1)
    job.pod("master-0").start().log("epoch 1\n")
    job.pod("worker-0").waiting("ContainerCreating")
    step.says("epoch 1")
    time.sleep(1)
    unreadable = proxy.fail(503, path="/log", times=None)
    proxy.cut_streams("/log")
    job.start()
    step.says("running")
    time.sleep(1.5)
    assert not step.done
    unreadable.clear()
    result = step.error().result
    assert (result.reason, result.failure.log_tail) == ("Stalled", "[master-0] epoch 1")
    assert (job.exists(), job.running_pods()) == (False, [])


def test_a_stall_uses_max_restarts_and_the_history_outlives_the_deleted_job(cluster):
    step = Running(stall_timeout=0.5, max_restarts=1)
    first = cluster.next_job().start()
    second = cluster.next_job()
    assert (first.running_pods(), variables(second)["TRAINSTEP_ATTEMPT"]) == ([], "2")
    second.start()
    assert reasons(step.error().result) == [(1, "Stalled"), (2, "Stalled")]


def test_a_deleted_attempt_with_a_pod_on_a_lost_node_goes_once_its_successor_exists(cluster, node):
    step = Running(stall_timeout=3, max_restarts=1)
    first = cluster.next_job().create_pods()
    node.held.add((stuck := first.pod("worker-0")).uid)
    first.start().pod("master-0").log("step 1\n")
    eventually(lambda: "deletionTimestamp" in stuck.read()["metadata"], 60)
    node.update(stuck.manifest, lambda status: set_condition(status, "Ready", False))
    cluster.next_job().succeed()
    assert reasons(step.result()) == [(1, "Stalled"), (2, "Succeeded")]
    assert (first.exists(), stuck.exists()) == (False, True)
