"""A pod is deleted while no waiter runs, and its peer stops with it, as trainers that save before a stop do."""

import pytest

from tests.harness.waiting import eventually

STOPS_TOGETHER = """
[ -e {flag} ] && exit 0
trap 'touch {flag}' TERM
echo training
until [ -e {flag} ]; do sleep 0.2; done
exit 143
"""


@pytest.mark.parametrize(
    ("api", "kind", "job", "replica"),
    [
        ("kubeflow.org/v1", "PyTorchJob", {}, "worker-0"),
        ("trainer.kubeflow.org/v1alpha1", "TrainJob", {"runtime": "torch-distributed"}, "node-0-1"),
    ],
)
def test_the_next_waiter_takes_that_for_no_crash(real_cluster, user, api, kind, job, replica):
    """A PyTorchJob has failed by then, and needs another attempt. A TrainJob can carry on by itself."""
    real_cluster.needs(api, kind)
    script = STOPS_TOGETHER.format(flag=real_cluster.scratch / "stop")
    flags = "--run-id", "night", "--max-restarts", "0", "--max-infra-restarts", "1"
    first = user.start(script, *flags, **job)
    first.says("] training", times=2)
    first.process.kill()
    [doomed] = [name for name in real_cluster.live_pods() if f"-1-{replica}" in name]
    real_cluster.core.delete_namespaced_pod(doomed, real_cluster.namespace)
    eventually(lambda: doomed not in [pod.metadata.name for pod in real_cluster.pods()], 60)
    result = user.run(script, *flags, **job)
    assert result["reason"] == "Succeeded"
    assert [attempt["reason"] for attempt in result["attempts"][:-1]] in ([], ["ReplicaLost"])
