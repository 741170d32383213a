"""What a lost node leaves in the statuses of its pods. test_recordings.py has real ones."""

import pytest

from tests.harness.simulation import START, exited, job, output, pending, play, pod
from tests.harness.waiting import timestamp
from trainstep.monitor.observe.observations import ClusterEvent
from trainstep.monitor.observe.pods import read_pod

RUNNING = job("Running"), pod("master-0"), pod("worker-0", node="node-2")
FAILED = job(("Failed", "True", 100), version=2)
SILENT = 100, pod("worker-0", 2, node="node-2", unreachable=START + 100)
PEER_LOST = "RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer"


def as_reported(name, node, phase, states, conditions=(), init_states=(), restart_policy="Never"):
    """From Kubernetes' own form, so that its reading is tested too. `states` are those of its containers."""
    owner = {"kind": "PyTorchJob", "name": "train", "uid": "job"}
    metadata = {"name": f"train-{name}", "uid": name, "resourceVersion": "3", "ownerReferences": [owner]}
    containers = [{"name": container, "state": state} for container, state in states.items()]
    inits = [{"name": f"init-{number}", "state": state} for number, state in enumerate(init_states)]
    spec = {"nodeName": node, "restartPolicy": restart_policy, "containers": [{"name": each} for each in states]}
    status = {"phase": phase, "conditions": conditions, "containerStatuses": containers, "initContainerStatuses": inits}
    return read_pod({"metadata": {**metadata, "creationTimestamp": at(0)}, "spec": spec, "status": status})


def worker(ended, disruption=None):
    conditions = [{"type": "DisruptionTarget", "lastTransitionTime": at(101), **disruption}] if disruption else []
    return as_reported("worker-0", "node-2", "Failed", {"pytorch": {"terminated": ended}}, conditions)


def finished_lead(sidecar):
    """Its container has exited with 0, and its pod is still Running."""
    ended = {"terminated": {"exitCode": 0, "startedAt": at(1), "finishedAt": at(100)}}
    proxy = {"running": {}} if sidecar else ended
    return as_reported("master-0", "node-1", "Running", {"pytorch": ended, "proxy": proxy})


def starting(inits, states, has_sandbox, restart_policy="Never"):
    sandbox = {"type": "PodReadyToStartContainers", "status": str(has_sandbox)}
    return as_reported("master-0", "node-1", "Pending", states, [sandbox], inits, restart_policy)


def at(second):
    return timestamp(int((START + second) * 1e9))


@pytest.mark.parametrize(("restarts", "seconds"), [(1, 120), (0, 400)])
def test_a_silent_node_is_given_up_sooner_if_the_job_can_restart(restarts, seconds):
    run = play(*RUNNING, *SILENT, max_infra_restarts=restarts)
    cause, left = run.result.message.split("; ", 1)
    assert (cause, run.seconds) == ("worker-0 was lost with its node node-2, which stopped answering", seconds)
    assert left.startswith("deleted pods have not stopped on node-2")
    assert bool(run.ending.restart) == bool(restarts)


@pytest.mark.parametrize(("restarts", "seconds"), [(1, 170), (0, 450)])
def test_a_node_may_die_between_the_leads_exit_and_the_end_of_its_pod(restarts, seconds):
    run = play(*RUNNING, 100, finished_lead(sidecar=False), exited("worker-0", 0, 100), max_infra_restarts=restarts)
    assert (run.result.reason, run.result.failure.node, run.seconds) == ("ReplicaLost", "node-1", seconds)
    assert bool(run.ending.restart) == bool(restarts)


def test_a_sidecar_that_outlives_the_lead_is_no_lost_node():
    run = play(*RUNNING, 100, finished_lead(sidecar=True), exited("worker-0", 0, 100), max_infra_restarts=1)
    assert (run.result.reason, run.ending.restart) == ("OperatorSilent", None)


def test_the_users_own_toleration_is_the_limit():
    silent = pod("worker-0", 2, unreachable=START + 100, node_patience=900)
    assert play(*RUNNING, 100, silent, max_infra_restarts=1).seconds == 1000


def test_a_node_that_answers_again_costs_nothing():
    assert play(*RUNNING, *SILENT, 115, pod("worker-0", 3), max_infra_restarts=1).ending is None


@pytest.mark.parametrize(
    "lost",
    [
        worker({"exitCode": 255, "reason": "Unknown", "startedAt": at(1), "finishedAt": at(130)}),
        worker({"exitCode": 137, "reason": "ContainerStatusUnknown"}),
        worker(
            {"exitCode": 143, "startedAt": at(1), "finishedAt": at(99)},
            {"status": "True", "reason": "TerminationByKubelet"},
        ),
    ],
    ids=["a reboot", "a reboot before it started", "a shutdown"],
)
def test_the_cause_that_shows_after_its_victim_is_waited_for(lost):
    victim = output("master-0", PEER_LOST, 100), exited("master-0", 1, 100)
    run = play(*RUNNING, 100, *victim, FAILED, 130, lost, max_infra_restarts=1)
    assert (run.result.reason, run.result.failure.node, run.ending.restart.infra_restarts) == (
        "ReplicaLost",
        "node-2",
        1,
    )


def test_a_disruption_that_was_withdrawn_is_no_excuse_for_a_crash():
    crashed = worker({"exitCode": 1, "startedAt": at(1), "finishedAt": at(200)}, {"status": "False"})
    marked = pod("worker-0", 2, disrupted=START + 50)
    assert play(*RUNNING, 50, marked, 200, crashed, FAILED).result.reason == "ReplicaFailed"


def test_an_old_event_about_a_node_blames_nobody():
    old = ClusterEvent("worker-0", "NodeNotReady", "Node is not ready", START + 50, START + 50)
    result = play(*RUNNING, 50, old, 9000, exited("master-0", 1, 9000), FAILED).result
    assert (result.reason, result.failure.replica) == ("ReplicaFailed", "master-0")


def test_a_pod_that_was_placed_on_a_dead_node_is_not_waited_for_for_ever():
    run = play(job(), pod("master-0"), pending("worker-0", node="node-2"), max_infra_restarts=1)
    assert (run.result.reason, run.result.failure.node, run.seconds) == ("ReplicaLost", "node-2", 900)


UNSTARTED, AWAITED = {"waiting": {}}, {"waiting": {"reason": "PodInitializing"}}
PASSED = {"terminated": {"exitCode": 0, "finishedAt": at(10)}}
REBOOTED = {"terminated": {"exitCode": 255, "reason": "Unknown", "finishedAt": at(30)}}


@pytest.mark.parametrize(
    ("inits", "states", "seconds"),
    [
        ([PASSED], {"pytorch": AWAITED}, 100),
        ([PASSED, UNSTARTED], {"pytorch": AWAITED}, 100),
        ([UNSTARTED], {"pytorch": AWAITED}, 90),
        ([], {"pytorch": UNSTARTED}, 90),
        ([], {"proxy": REBOOTED, "pytorch": {"waiting": {"reason": "ContainerCreating"}}}, 120),
    ],
)
def test_a_reboot_strands_a_starting_pod_that_has_had_any_container(inits, states, seconds):
    run = play(job(workers=0), 40, starting(inits, states, has_sandbox=False), max_infra_restarts=1)
    assert (run.result.reason, run.result.failure.node, run.seconds) == ("ReplicaLost", "node-1", seconds)
    assert run.ending.restart


@pytest.mark.parametrize(
    ("inits", "state", "has_sandbox", "restart_policy", "seconds"),
    [
        ([PASSED], AWAITED, True, "Never", 3610),
        ([PASSED], AWAITED, False, "OnFailure", 3610),
        ([], UNSTARTED, True, "Never", 3600),
        ([], UNSTARTED, False, "OnFailure", 3600),
        ([AWAITED], AWAITED, False, "Never", 3600),
    ],
)
def test_a_pod_that_its_kubelet_may_still_start_gets_an_hour(inits, state, has_sandbox, restart_policy, seconds):
    run = play(job(workers=0), 40, starting(inits, {"pytorch": state}, has_sandbox, restart_policy))
    assert (run.result.reason, run.result.failure.node, run.seconds) == ("StartFailed", "node-1", seconds)
