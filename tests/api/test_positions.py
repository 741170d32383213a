"""What a step says of its job's wait in Kueue. The proxy answers for Kueue's visibility API."""

import pytest

from tests.harness import crds
from tests.harness.steps import Running
from tests.harness.waiting import eventually

VISIBILITY = crds.define("visibility.kueue.x-k8s.io", "v1beta2", "Peek")  # so that the server lists the group
PREEMPTED = {"type": "Evicted", "status": "True", "reason": "Preempted", "message": "for a nightly job"}


@pytest.fixture(scope="module", autouse=True)
def kinds(apiserver):
    with apiserver.using([*crds.kueue(), VISIBILITY]):
        yield


def queued(cluster):
    step = Running(run_policy={"suspend": True}, kueue_queue="team")
    job = cluster.next_job()
    job.suspend()
    owner = {"apiVersion": "kubeflow.org/v1", "kind": job.kind, "name": job.name, "uid": job.uid}
    metadata = {"name": job.name, "labels": {"kueue.x-k8s.io/job-uid": job.uid}, "ownerReferences": [owner]}
    workload = {"apiVersion": "kueue.x-k8s.io/v1beta2", "kind": "Workload", "metadata": metadata}
    return step, job, cluster.api.create({**workload, "spec": {"queueName": "team"}}, job.namespace)


def test_the_position_and_each_eviction(cluster, proxy):
    step, job, workload = queued(cluster)
    others = {"metadata": {"ownerReferences": [{"uid": "another"}]}, "positionInClusterQueue": 0}
    ours = {"metadata": workload["metadata"], "positionInClusterQueue": 2}
    proxy.answer({"items": [others, ours]}, path="localqueues/team/pendingworkloads", times=None)
    step.says("queued: Kueue: waiting for admission in team; position 3 in the queue", timeout=60)
    evicted = {**PREEMPTED, "lastTransitionTime": "2026-03-01T00:00:00Z"}
    counts = {"evictions": [{"reason": "Preempted", "count": 2}]}
    cluster.api.patch_status(workload, {"conditions": [evicted], "schedulingStats": counts})
    step.says("Kueue has evicted the job (Preempted): for a nightly job")
    job.resume()
    job.start().succeed()
    assert step.result().attempts[0].evictions == {"Preempted": 2}


@pytest.mark.parametrize("status", [403, 404, 503])
def test_a_position_that_cannot_be_had_is_left_out(cluster, proxy, status):
    refusal = proxy.fail(status, path="pendingworkloads", times=None)
    step, job, _ = queued(cluster)
    step.says("queued: Kueue: waiting for admission in team")
    eventually(lambda: refusal.hits)
    job.resume()
    job.start().succeed()
    assert step.result().state == "Succeeded"
    assert not any("position" in line for line in step.lines)
