"""Losses that show in no failed pod: one that was deleted unwatched, and one that the runtime has started again."""

from dataclasses import replace

import pytest

from tests.harness.simulation import START, exited, job, output, play, pod
from trainstep.monitor.observe.observations import Exit
from trainstep.spec import marks

PEER_LOST = "RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer"
STOPPED = "E1231 12:46:18.839000 1 api.py:1002] failed (exitcode: 143) local_rank: 0 (pid: 7) of binary: python"
RESTARTING = job("Running", restarts=True, annotations={marks.FIRST_CRASH_ENDS: "true"})
REBOOTED = {"restarts": 1, "last_exit": Exit("pytorch", 255, "Unknown", START + 1, START + 100)}


def failed_for(role, **fields):
    failed = job(("Failed", "True", 50), **fields)
    said = f"PyTorchJob train is failed because 1 {role} replica(s) failed."
    conditions = [each.model_copy(update={"message": said}) for each in failed.status.conditions]
    return replace(failed, status=failed.status.model_copy(update={"conditions": conditions}))


def victim(text=PEER_LOST):
    return exited("master-0", 1, 51), output("master-0", text, 50)


@pytest.mark.parametrize(
    ("seen", "reason", "replica"),
    [
        pytest.param((failed_for("Worker"),), "ReplicaLost", "worker-0", id="both pods have gone"),
        pytest.param((failed_for("Worker"), *victim()), "ReplicaLost", "worker-0", id="its victim is left"),
        pytest.param((failed_for("Master"), *victim()), "ReplicaLost", "worker-0", id="its victim failed the job"),
        pytest.param((failed_for("Master"), *victim("KeyError: 1")), "ReplicaFailed", "master-0", id="a crash"),
        pytest.param((failed_for("Worker"), *victim("saved")), "ReplicaLost", "worker-0", id="its peer ended later"),
        pytest.param((failed_for("Master"), *victim("saved")), "ReplicaFailed", "master-0", id="or ended first"),
        pytest.param((failed_for("Master"), *victim(STOPPED)), "ReplicaLost", "worker-0", id="or stopped with it"),
        pytest.param((failed_for("Master"), exited("master-0", 143, 51)), "ReplicaLost", "worker-0", id="no launcher"),
        pytest.param((failed_for("Worker"), *victim("KeyError: 1")), "ReplicaFailed", "master-0", id="its peer raised"),
        pytest.param((failed_for("Master", cleans_up=True), *victim()), "ReplicaFailed", "master-0", id="cleaned up"),
        pytest.param((failed_for("Worker", removes_failed_pods=True),), "JobFailed", None, id="none is kept"),
        pytest.param((job(("Failed", "True", 50)),), "JobFailed", None, id="the operator blames no replica"),
    ],
)
def test_a_waiter_that_comes_late_finds_a_pod_missing(seen, reason, replica):
    run = play(200, *seen, max_infra_restarts=1)
    assert (run.result.reason, run.result.failure and run.result.failure.replica) == (reason, replica)
    assert bool(run.ending.restart) == (reason == "ReplicaLost")


@pytest.mark.parametrize(("code", "said"), [(1, PEER_LOST), (1, STOPPED), (143, "saved")])
def test_or_finds_its_successor(code, said):
    crashed = pod("master-0", restarts=1, last_exit=Exit("pytorch", code, "Error", START + 1, START + 51))
    successor = pod("worker-0", created=START + 48)
    run = play(200, RESTARTING, crashed, successor, output("master-0", said, 50), max_infra_restarts=1)
    assert run.result.message == "worker-0 was deleted while no waiter was watching"
    assert run.ending.restart


def test_the_successor_of_a_pod_that_we_saw_crash_is_no_sign_of_a_loss():
    running = RESTARTING, pod("master-0"), pod("worker-0")
    successor = pod("worker-0", uid="successor", created=START + 51, started=START + 52)
    result = play(*running, 51, exited("worker-0", 143, 50), successor, max_infra_restarts=1).result
    assert (result.reason, result.failure.exit_code) == ("ReplicaFailed", 143)


def test_a_worker_that_failed_in_sight_is_not_excused_by_one_that_is_missing():
    seen = failed_for("Worker", workers=2), pod("master-0"), exited("worker-1", 3, 49)
    result = play(200, *seen, max_infra_restarts=1).result
    assert (result.reason, result.failure.replica) == ("ReplicaFailed", "worker-1")


def test_a_rank_that_exits_with_143_among_all_its_peers_has_failed():
    seen = failed_for("Master"), *victim(STOPPED), exited("worker-0", 1, 55)
    result = play(200, *seen, max_infra_restarts=1).result
    assert (result.reason, result.failure.replica) == ("ReplicaFailed", "master-0")


@pytest.mark.parametrize(("left", "lost"), [((), "master-0"), (("worker-0",), "master-0"), (("master-0",), "worker-0")])
def test_a_success_says_that_a_result_may_have_gone_with_its_pod(left, lost):
    result = play(200, job(("Succeeded", "True", 50)), *(exited(name, 0, 50) for name in left)).result
    warning = f"if {lost} gave a result, that is lost: its pod was deleted before the step had read it"
    assert (result.reason, result.warnings[0]) == ("Succeeded", warning)


def test_a_replica_that_a_reboot_started_again_ends_the_attempt_though_its_peer_runs_on():
    running = RESTARTING, pod("master-0"), pod("worker-0", node="node-2")
    result = play(*running, 101, pod("worker-0", 2, node="node-2", **REBOOTED)).result
    assert (result.reason, result.message) == ("ReplicaLost", "worker-0 was lost with its node node-2, which restarted")


def test_replicas_that_were_all_on_that_node_start_again_together():
    rebooted = (pod(name, 2, **REBOOTED) for name in ("master-0", "worker-0"))
    assert play(RESTARTING, pod("master-0"), pod("worker-0"), 101, *rebooted, max_infra_restarts=1).ending is None


@pytest.mark.parametrize("budget", [0, 1])
def test_a_replaced_pod_ends_the_attempt_only_if_another_can_follow(budget):
    deleted = pod("worker-0", 2, deleted=START + 100, gone=True)
    successor = pod("worker-0", uid="successor", created=START + 100, started=START + 101)
    run = play(RESTARTING, pod("master-0"), pod("worker-0"), 101, deleted, successor, max_infra_restarts=budget)
    assert (run.ending and run.result.reason) == ("ReplicaLost" if budget else None)
