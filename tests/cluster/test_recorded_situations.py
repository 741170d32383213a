"""The situation of every recording, set up again under the real operator."""

import json
import re
import time

import pytest
from kubernetes import client

from tests.cluster.test_queues import until
from tests.harness import recordings
from tests.harness.steps import Running
from tests.harness.waiting import eventually
from tests.unit.monitor.test_recordings import OUTCOMES
from trainstep import InvalidJob, run

pytestmark = pytest.mark.filterwarnings("ignore::trainstep.JobWarning")

# What is only wrong in a manifest that reaches the operator as it was recorded.
MENDED = {"tf-name-too-long": "Succeeded", "pytorch-flat-policy-pruned": "DeadlineExceeded"}
LIMITS = {
    "pytorch-unschedulable": {"queue_timeout": 20},
    "pytorch-image-pull": {"start_timeout": 30},  # a registry that is down may come back
    "pytorch-suspend-resume": {"finish_timeout": 5},  # its worker never ends
}


def manifest_of(name, cluster):
    text = json.dumps(recordings.submitted(name)).replace("example.com/python:1", cluster.image)
    manifest = json.loads(text.replace("registry.example.com/", "localhost:1/"))
    if name == "pytorch-default-crash-loop":  # the operator's default, which ours would replace
        for role in manifest["spec"]["pytorchReplicaSpecs"].values():
            role["restartPolicy"] = "OnFailure"
    return manifest


def suspend_and_resume(cluster, step):
    name = step.says("submitted").rpartition("/")[2]

    def set_suspend(value):
        where = ("kubeflow.org", "v1", cluster.namespace, "pytorchjobs", name)
        client.CustomObjectsApi(cluster.api).patch_namespaced_custom_object(
            *where, {"spec": {"runPolicy": {"suspend": value}}}
        )

    step.says("suspended")
    set_suspend(False)
    step.says("running")
    set_suspend(True)
    eventually(lambda: not cluster.pods())
    time.sleep(5)
    set_suspend(False)


def delete_a_worker(cluster, step):
    step.says("running")
    [worker] = [name for name in cluster.live_pods() if name.endswith("worker-0")]
    cluster.core.delete_namespaced_pod(worker, cluster.namespace)


@pytest.mark.parametrize("name", sorted(set(OUTCOMES) - {"mpi-invalid-no-condition"}))
def test_outcome(real_cluster, name):
    reason, replica, words, _ = (MENDED[name], None, "", None) if name in MENDED else OUTCOMES[name]
    limits = LIMITS.get(name, {})
    manifest = manifest_of(name, real_cluster)
    real_cluster.needs(manifest["apiVersion"], manifest["kind"])
    step = Running(manifest, namespace=real_cluster.namespace, **limits)
    actions = {"pytorch-suspend-resume": suspend_and_resume, "pytorch-pod-deleted": delete_a_worker}
    actions.get(name, lambda *_: None)(real_cluster, step)
    result = step.result(200) if reason == "Succeeded" else step.error(200).result
    assert result.reason == reason, step.lines
    if name == "pytorch-default-crash-loop":  # crashes from before the worker had started come on top of the three
        assert re.search("failed [3-9] times", result.message)
    else:
        assert words.replace(" node-1", "") in result.message
    assert replica is None or result.failure.replica == replica
    assert real_cluster.live_pods() == []
    if "backoff" in name or "crash-loop" in name:
        assert result.failure.log_tail.endswith("boom")
    if name == "pytorch-result-message":
        assert result.outputs == {"accuracy": 0.93}


def test_a_job_without_a_launcher_is_never_submitted(real_cluster):
    with pytest.raises(InvalidJob, match="Launcher"):
        Running(manifest_of("mpi-invalid-no-condition", real_cluster), namespace=real_cluster.namespace)


def test_an_evaluator_is_awaited_if_asked(real_cluster):
    job = manifest_of("tf-ps-left-running", real_cluster)
    step = Running(job, namespace=real_cluster.namespace, roles={"Evaluator": {"wait": True}})
    states = {replica.name: replica.state for replica in step.result().replicas}
    assert (states["evaluator-0"], states["ps-0"], real_cluster.live_pods()) == ("Succeeded", "Stopped", [])


def test_a_quota_is_waited_for(real_cluster):
    core, namespace = real_cluster.core, real_cluster.namespace
    core.create_namespaced_resource_quota(namespace, {"metadata": {"name": "pods"}, "spec": {"hard": {"pods": "0"}}})
    eventually(lambda: core.read_namespaced_resource_quota("pods", namespace).status.hard)
    step = Running(manifest_of("pytorch-result-message", real_cluster), namespace=namespace, start_timeout=15)
    step.says("queued: quota: exceeded quota: pods")
    time.sleep(20)
    core.delete_namespaced_resource_quota("pods", namespace)
    assert step.result().queue_seconds >= 20


@pytest.mark.parametrize("volume", [{"pvc": "absent"}, {"secret": "absent"}])
def test_a_missing_volume_fails_by_itself(real_cluster, volume):
    job = manifest_of("pytorch-result-message", real_cluster)
    error = Running(job, namespace=real_cluster.namespace, volumes=[{"mount_path": "/data", **volume}]).error(200)
    assert (error.result.reason, '"absent" not found' in str(error)) == ("MissingDependency", True)


def test_a_timeout_holds_although_nobody_waits(real_cluster):
    job = manifest_of("pytorch-pod-deleted", real_cluster)
    run(job, namespace=real_cluster.namespace, timeout=20, wait=False)
    eventually(real_cluster.live_pods)
    eventually(lambda: not real_cluster.live_pods(), timeout=120)


@pytest.fixture
def train_job(real_cluster, user):
    """Starts a TrainJob whose two replicas run until they are let go, and then run a script."""
    real_cluster.needs("trainer.kubeflow.org/v1alpha1", "TrainJob")

    def start(script):
        step = user.start(
            f"{until(real_cluster.scratch / 'go')}; {script}", runtime="torch-distributed", pod_template={}
        )
        step.says("] training", times=2)
        return step

    return start


def test_a_train_job_succeeds(user, train_job, record):
    step = train_job("""echo '{"loss": 0.1}' >$TRAINSTEP_RESULT""")
    (user.cluster.scratch / "go").touch()
    result = user.verdict(step)
    record("trainjob-success")
    assert (result["reason"], result["outputs"]) == ("Succeeded", {"loss": 0.1})


def test_a_replica_of_a_train_job_crashes(user, train_job, record):
    step = train_job("[ $PET_NODE_RANK = 1 ] || while sleep 1; do :; done; sleep 3; echo 'KeyError: label'; exit 1")
    (user.cluster.scratch / "go").touch()
    result = user.verdict(step)
    record("trainjob-crash")
    assert (result["reason"], result["failure"]["replica"]) == ("ReplicaFailed", "node-1")


def test_an_evicted_pod_of_a_train_job_is_replaced(user, train_job, record):
    step, cluster = train_job("true"), user.cluster
    [name] = [name for name in cluster.live_pods() if "-node-0-1-" in name]
    cluster.core.create_namespaced_pod_eviction(name, cluster.namespace, {"metadata": {"name": name}})
    step.says("[node-1] training", times=2)
    (cluster.scratch / "go").touch()
    result = user.verdict(step)
    record("trainjob-pod-deleted")
    assert result["reason"] == "Succeeded"
