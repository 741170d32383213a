"""What slow pulls, lost nodes and the like did on a real cluster, and how each must end."""

import pytest

from tests.harness import recordings
from tests.harness.simulation import recorded, simulate

HEALTHY = ["slow-pull", "retried-pull", "sidecar-restarts", "worker-ends-last", "progress-bar", "node-comes-back"]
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
