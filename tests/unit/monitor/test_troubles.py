"""What slow pulls, lost nodes and the like did on a real cluster, and how each must end."""

import pytest

from tests.harness import recordings
from tests.harness.simulation import recorded, simulate

HEALTHY = ["slow-pull", "retried-pull", "sidecar-restarts", "worker-ends-last", "progress-bar", "node-comes-back"]
PREEMPTED = ["kueue-preempts-pytorchjob", "kueue-preempts-trainjob"]
HEALTHY += ["trainjob-success", *PREEMPTED]
# The reason, the replica to blame, and words of the message.
BROKEN = {
    "node-power-cut": ("ReplicaLost", "worker-0", "with its node node-3, which stopped answering"),
    "node-reset": ("ReplicaLost", "worker-0", "with its node node-2, which stopped answering"),
    "node-reboot": ("ReplicaLost", "worker-0", "with its node node-4, which restarted"),
    "node-never-evicted": ("ReplicaLost", "worker-0", "with its node node-3, which stopped answering"),
    "evicted-lead-exits-0": ("ReplicaLost", "master-0", "EvictionByEvictionAPI"),
    "sidecar-fails": ("ReplicaFailed", "master-0", "code 7 in its container metrics-upload"),
    "image-typo": ("ImageUnavailable", "master-0", "NotFound"),
    "image-private": ("ImageUnavailable", "master-0", "private:1"),
    "trainjob-crash": ("ReplicaFailed", "node-1", "exited with code 1 on node node-1: KeyError: label"),
    "trainjob-pod-deleted": ("ReplicaLost", "node-1", "EvictionByEvictionAPI"),
}


def test_every_recording_has_an_outcome():
    assert sorted([*HEALTHY, *BROKEN]) == recordings.names("troubles")


@pytest.mark.parametrize("name", HEALTHY)
def test_a_healthy_job_succeeds_with_every_replica(name):
    result = simulate(recorded(f"troubles/{name}"), max_infra_restarts=1).result
    assert (result.state, result.warnings) == ("Succeeded", [])
    assert [replica.state for replica in result.replicas] == ["Succeeded"] * 2


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_job_ends_within_two_minutes_for_its_true_cause(name):
    reason, replica, words = BROKEN[name]
    run = simulate(recorded(f"troubles/{name}"), max_infra_restarts=1)
    assert (run.result.reason, run.result.failure.replica, words in run.result.message) == (reason, replica, True)
    assert (run.seconds < 120, bool(run.ending.restart)) == (True, reason == "ReplicaLost")


def test_a_train_job_hands_on_its_result():
    assert simulate(recorded("troubles/trainjob-success")).result.outputs == {"loss": 0.1}


def test_with_no_restart_to_spend_a_train_job_goes_on_with_the_pod_that_replaces_a_lost_one():
    result = simulate(recorded("troubles/trainjob-pod-deleted")).result
    assert (result.state, result.warnings) == ("Succeeded", [])


@pytest.mark.parametrize("name", PREEMPTED)
def test_a_preempted_job_is_queued_again_for_the_reason_that_kueue_gives(name):
    said = simulate(recorded(f"troubles/{name}")).said
    afterwards = said[said.index("running") + 1 :]
    assert any(line.startswith("queued: Kueue: Preempted to accommodate a workload") for line in afterwards)
    assert afterwards[-1] == "running"
