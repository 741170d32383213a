"""The culprit among replicas that fail together. tests/matrix has the same with real frameworks."""

import pytest

from tests.harness.simulation import START, exited, job, output, play, pod
from trainstep.monitor.observe.observations import ClusterEvent, Exit
from trainstep.spec.secrets import Secrets

RUNNING = (job("Running", workers=2), pod("master-0"), pod("worker-0"), pod("worker-1"))
FAILED = job("Failed", workers=2, version=2)
PEER = "[rank0]: RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.7]:4242"
FOOTER = "\n".join(["torch.distributed.elastic.multiprocessing.errors.ChildFailedError: ", *["  footer"] * 40])
OWN = "[rank2]: Traceback (most recent call last):\n[rank2]:   File \"train.py\", line 9\n[rank2]: KeyError: 'label'"


def blamed(*steps):
    return play(*RUNNING, 10, *steps, FAILED).result


def test_the_exception_is_reported_and_not_the_launchers_footer():
    result = blamed(
        output("master-0", f"{PEER}\n{FOOTER}", 9),
        output("worker-1", f"{OWN}\n{PEER}\n{FOOTER}", 9),
        exited("master-0", 1, 9),
        exited("worker-1", 1, 10),
    )
    assert (result.failure.replica, result.failure.certain, result.failure.log_tail) == ("worker-1", True, OWN)


def test_the_end_of_a_chain_of_exceptions_is_reported():
    chain = f"{OWN}\n\nDuring handling of the above exception, another exception occurred:\nValueError: bad shard"
    result = blamed(output("worker-1", f"{chain}\n{FOOTER}", 9), exited("worker-1", 1, 10))
    assert result.failure.log_tail == chain


def test_an_error_that_training_outlived_explains_nothing():
    result = play(
        *RUNNING,
        output("worker-1", "OSError: retrying", 5),
        900,
        output("worker-1", PEER, 900),
        exited("worker-1", 1, 900),
        exited("worker-0", 7, 900),
        FAILED,
    ).result
    assert result.failure.replica == "worker-0"


def test_a_rank_killed_under_torchrun_shows_only_in_the_log():
    killed = "E1225 failed (exitcode: -9) local_rank: 0 (pid: 41) of binary: python"
    result = blamed(
        output("master-0", PEER, 9), output("worker-0", killed, 9), exited("master-0", 1, 9), exited("worker-0", 1, 9)
    )
    assert (result.failure.replica, result.failure.signal) == ("worker-0", "SIGKILL")


def test_a_culprit_that_has_not_exited_yet_is_found_by_its_log():
    result = blamed(output("master-0", PEER, 9), output("worker-1", OWN, 9), exited("master-0", 1, 9))
    assert (result.failure.replica, result.failure.exit_code) == ("worker-1", None)


def test_a_victim_alone_is_named_as_uncertain():
    result = blamed(output("master-0", PEER, 9), exited("master-0", 1, 9))
    assert (result.failure.certain, "uncertain" in result.message) == (False, True)


def test_a_tie_without_evidence_is_uncertain():
    result = blamed(exited("worker-1", 1, 9), exited("master-0", 1, 9))
    assert result.failure.certain is False
    assert "master-0 failed at the same moment" in result.message


def test_running_out_of_memory_wins_a_tie():
    result = blamed(exited("master-0", 1, 9), exited("worker-0", 137, 9, reason="OOMKilled", memory_limit="8Gi"))
    assert (result.reason, result.failure.replica, result.failure.certain) == ("OutOfMemory", "worker-0", True)


def test_pods_that_the_operator_cleans_up_are_not_blamed():
    result = blamed(exited("worker-1", 2, 9), exited("master-0", 143, 9, deleted=START + 9, gone=True))
    assert (result.reason, result.failure.replica) == ("ReplicaFailed", "worker-1")


def test_a_deleted_pod_is_lost_although_its_final_deletion_is_after_its_exit():
    deleted = pod("worker-0", 2, deleted=START + 5)
    assert blamed(deleted, exited("worker-0", 137, 8, version=3, deleted=START + 9, gone=True)).reason == "ReplicaLost"


@pytest.mark.parametrize("cause", ["Evicted", "PreemptionByScheduler", "UnexpectedAdmissionError"])
def test_what_the_cluster_ended_is_the_infrastructures_fault(cause):
    result = blamed(
        output("master-0", PEER, 8), exited("master-0", 1, 8), exited("worker-0", 137, 9, ended_by=(cause, "why"))
    )
    assert (result.reason, result.failure.replica) == ("ReplicaLost", "worker-0")
    assert f"{cause}: why" in result.message


@pytest.mark.parametrize("replica", ["master-0", "worker-1"])
@pytest.mark.parametrize(
    ("deleted", "reason"), [(8, "ReplicaLost"), (10, "ReplicaLost"), (11, "JobFailed"), (None, "JobFailed")]
)
def test_a_finished_pod_is_lost_if_its_deletion_is_what_failed_the_job(replica, deleted, reason):
    finished = exited(replica, 0, 8, phase="Running")
    removal = [exited(replica, 0, 8, phase="Running", version=3, deleted=START + deleted)] if deleted else []
    failed = job(("Failed", "True", 10), workers=2, version=2)
    ending = play(*RUNNING, 8, finished, 10, *removal, failed, max_infra_restarts=1).ending
    assert (ending.result.reason, ending.restart is not None) == (reason, reason == "ReplicaLost")
    assert reason == "JobFailed" or ending.result.failure.replica == replica


def test_a_dead_node_is_found_although_its_pod_still_looks_alive():
    not_ready = ClusterEvent("worker-1", "NodeNotReady", "Node is not ready", START + 9, START + 9)
    result = blamed(not_ready, output("master-0", PEER, 9), exited("master-0", 1, 9))
    assert (result.reason, result.failure.replica, result.failure.node) == ("ReplicaLost", "worker-1", "node-1")


def test_a_failed_init_container_is_named():
    ended = Exit("download", 22, "Error", START, START + 5, init=True)
    assert "in its init container download" in blamed(pod("worker-0", 2, exit=ended, running=False)).message


def test_a_secret_in_the_log_stays_out_of_the_result():
    secretive = job("Failed", workers=2, version=2, secrets=Secrets(("hunter2-token",)))
    result = play(
        *RUNNING, output("worker-0", "ValueError: bad hunter2-token", 5), exited("worker-0", 1, 5), secretive
    ).result
    assert "hunter2" not in result.model_dump_json()


def test_a_fault_that_the_job_got_over_is_not_blamed_for_a_later_one():
    elastic = {"workers": 2, "restarts": True, "elastic": True, "needed": 2}
    steps = [job("Running", **elastic), *RUNNING[1:], 60, pod("worker-0", 2, gone=True)]
    result = play(*steps, 9000, exited("worker-1", 2, 9000), job("Failed", version=2, **elastic)).result
    assert (result.reason, result.failure.replica) == ("ReplicaFailed", "worker-1")
