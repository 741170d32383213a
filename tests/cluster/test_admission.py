"""Jobs that the real Kueue's webhooks change or ignore, and pods that Pod Security refuses.

Kueue must manage PyTorchJob and TrainJob, and not TFJob.
"""

import pytest

from tests.cluster.queues import KUEUE, add_kueue_queue
from tests.harness.waiting import eventually

LOCKED = {
    "runAsUser": 4321,
    "runAsNonRoot": True,
    "allowPrivilegeEscalation": False,
    "capabilities": {"drop": ["ALL"]},
    "seccompProfile": {"type": "RuntimeDefault"},
}
RESTRICTED = {"pod_template": {"spec": {"containers": [{"securityContext": LOCKED}]}}}
TRAINER = {"runtime": "torch-distributed"}


@pytest.fixture
def restricted(real_cluster):
    labels = {"pod-security.kubernetes.io/enforce": "restricted"}
    real_cluster.core.patch_namespace(real_cluster.namespace, {"metadata": {"labels": labels}})


def test_a_train_job_with_save_grace_starts_in_the_default_queue(real_cluster, create, user):
    real_cluster.needs("trainer.kubeflow.org/v1alpha1", "TrainJob")
    add_kueue_queue(real_cluster, create, gpus=2)
    name, custom = real_cluster.namespace, real_cluster.custom
    where = (*KUEUE.split("/"), name, "localqueues")
    queue = {"apiVersion": KUEUE, "kind": "LocalQueue", "metadata": {"name": "default"}, "spec": {"clusterQueue": name}}
    custom.create_namespaced_custom_object(*where, queue)
    eventually(lambda: custom.get_namespaced_custom_object(*where, "default").get("status"))
    command = user.start("true", "--queue-timeout=1m", **TRAINER, pod_template={}, gpus_per_node=1, save_grace="1m")
    assert user.verdict(command)["reason"] == "Succeeded"
    command.says("puts it into the LocalQueue default")


def test_a_kind_that_kueue_ignores_is_named(real_cluster, create, user):
    add_kueue_queue(real_cluster, create, gpus=0)
    job = {"kind": "TFJob", "nodes": 1, "gpus_per_node": 1, "kueue_queue": "team"}
    assert user.statuses("queue", **job) == {"warning", "unknown"}
    assert user.statuses("queue", **{**job, "kind": "PyTorchJob"}) == {"unknown"}
    command = user.start("true", **job)
    command.says("Kueue does not manage this TFJob")
    assert user.verdict(command)["reason"] == "Succeeded"


def test_a_job_for_multikueue_that_has_files_is_refused(real_cluster, create, user):
    real_cluster.needs("trainer.kubeflow.org/v1alpha1", "TrainJob")  # training-operator has the field only from 1.9
    add_kueue_queue(real_cluster, create, gpus=0)
    job = TRAINER | {
        "kueue_queue": "team",
        "run_policy": {"managed_by": "kueue.x-k8s.io/multikueue"},
        "source": __file__,
    }
    assert "failed" in user.statuses("queue", **job)
    result = user.start("true", **job).answer()
    assert result["reason"] == "InvalidJob"
    assert "MultiKueue" in result["message"]
    jobs = real_cluster.custom.list_namespaced_custom_object(
        "trainer.kubeflow.org", "v1alpha1", real_cluster.namespace, "trainjobs"
    )
    assert jobs["items"] == []


def test_the_operators_init_container_is_refused_as_check_warns(restricted, user):
    assert user.statuses("pod security", administrator=True, **RESTRICTED) == {"ok", "warning"}
    result = user.run("sleep 600", "--start-timeout=20s", **RESTRICTED)
    assert result["reason"] == "StartFailed"
    assert "--pytorch-init-container-template-file" in result["message"]


@pytest.mark.parametrize("job", [{"nodes": 1}, TRAINER], ids=["training-operator", "trainer"])
def test_a_restricted_pod_runs_with_our_files_as_check_says(restricted, user, job):
    assert user.statuses("pod security", administrator=True, **job) == {"failed"}
    job = {**job, **RESTRICTED, "source": __file__}
    assert user.statuses("pod security", administrator=True, **job) == {"ok"}
    assert user.run("test -e test_admission.py", **job)["reason"] == "Succeeded"
