"""Healthy jobs in trouble that passes. Each runs as `kubectl apply` would send it, and through trainstep."""

import os
import uuid

import pytest

from tests.harness.steps import Running
from tests.harness.waiting import eventually

pytestmark = pytest.mark.timeout(900)

JOBS = ("kubeflow.org", "v1")
BAR = r"for i in `seq 30`; do printf '\r%s/30' $i >&2; sleep 1; done"
RESTARTING = {"name": "uploader", "restartPolicy": "Always", "command": ["sh", "-c", "sleep 10; exit 7"]}
# What the master's pod has, how long each replica works, and the step's policy.
SCENARIOS = {
    "slow-pull": ({"pull": "slow240"}, ("sleep 30", "sleep 1"), {}),
    "retried-pull": ({"pull": "fail1-slow140"}, ("sleep 30", "sleep 1"), {}),
    "sidecar-restarts": ({"sidecar": RESTARTING}, ("sleep 130", "sleep 1"), {}),
    "worker-ends-last": ({}, ("sleep 20", "sleep 75"), {}),
    "progress-bar": ({}, (BAR, BAR), {"stall_timeout": 10}),
}


def pod(cluster, work, pull=None, sidecar=None):
    image = cluster.image
    if pull:
        if not (registry := os.environ.get("TRAINSTEP_TEST_REGISTRY")):
            pytest.skip("needs a registry that can be slow: set TRAINSTEP_TEST_REGISTRY")
        image = f"{registry}/python:{pull}-{uuid.uuid4().hex[:8]}"
    container = {"name": "pytorch", "image": image, "command": ["sh", "-c", f"{work}; echo; echo work done"]}
    return {"spec": {"containers": [container], "initContainers": [{**sidecar, "image": image}] if sidecar else []}}


@pytest.mark.parametrize("name", SCENARIOS)
def test_trainstep_is_never_the_worse(real_cluster, second_namespace, record, name):
    cluster, (trouble, (masters_work, workers_work), policy) = real_cluster, SCENARIOS[name]

    def roles(key):
        pods = {"Master": pod(cluster, masters_work, **trouble), "Worker": pod(cluster, workers_work)}
        return {role: {"replicas": 1, key: template} for role, template in pods.items()}

    plain = {"apiVersion": "/".join(JOBS), "kind": "PyTorchJob", "metadata": {"name": "plain"}}
    plain["spec"] = {"pytorchReplicaSpecs": roles("template")}
    cluster.custom.create_namespaced_custom_object(*JOBS, second_namespace, "pytorchjobs", plain)
    job = {"kind": "PyTorchJob", "name": "train", "roles": roles("pod_template")}
    step = Running(job, namespace=cluster.namespace, **policy)

    def plain_job_is_done():
        return [pod.status.phase for pod in cluster.core.list_namespaced_pod(second_namespace).items] == [
            "Succeeded"
        ] * 2

    result = step.result(600)
    record(name)
    eventually(plain_job_is_done, 240, pause=2)
    assert ["work done" in step.output(replica) for replica in ("master-0", "worker-0")] == [True, True]
    assert (len(result.attempts), result.warnings) == (1, [])


@pytest.fixture
def second_namespace(real_cluster):
    name = f"{real_cluster.namespace}-plain"
    real_cluster.core.create_namespace({"metadata": {"name": name}})
    yield name
    real_cluster.core.delete_namespace(name)
