"""`check` and the step's message, against the API server's own Pod Security."""

import pytest
import yaml

from tests.harness import crds
from tests.harness.manual import blocks
from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import check, run

LOCKED = {
    "runAsNonRoot": True,
    "allowPrivilegeEscalation": False,
    "capabilities": {"drop": ["ALL"]},
    "seccompProfile": {"type": "RuntimeDefault"},
}
RESTRICTED = {**JOB, "command": ["train"], "pod_template": {"spec": {"containers": [{"securityContext": LOCKED}]}}}
FLAG = "--pytorch-init-container-template-file"


def refusal(cluster, **spec):
    url = f"{cluster.api.path('Pod', None, cluster.namespace)}?dryRun=All"
    return cluster.api.send("POST", url, {"metadata": {"name": "train"}, "spec": spec}).json().get("message")


@pytest.fixture(autouse=True)
def restricted(cluster):
    labels = {"pod-security.kubernetes.io/enforce": "restricted"}
    url, merging = cluster.api.path("Namespace", cluster.namespace), "application/merge-patch+json"
    cluster.api.request("PATCH", url, {"metadata": {"labels": labels}}, content_type=merging)
    eventually(lambda: refusal(cluster, containers=[{"name": "a", "image": "a"}]))


def findings(job, **settings):
    return [each for each in check(job, **settings).findings if each.check == "pod security"]


def statuses(job, **settings):
    return [each.status for each in findings(job, **settings)]


def test_the_users_own_container_fails_the_check():
    [finding] = findings({**JOB, "nodes": 1})
    assert finding.status == "failed"
    assert finding.message.startswith('a master pod violates PodSecurity "restricted:latest"')
    assert 'container "pytorch" must set' in finding.message
    assert "role.yaml" not in finding.message
    assert "pod_template" in finding.fix


def test_the_operators_container_is_a_warning_with_its_remedy():
    master, worker, operators = findings(RESTRICTED)
    assert (master.status, worker.status, operators.status) == ("ok", "ok", "warning")
    assert FLAG in operators.fix
    assert statuses({**RESTRICTED, "nodes": 1}) == ["ok"]
    assert set(statuses({**RESTRICTED, "kind": "TFJob"})) == {"ok"}
    [launcher] = [each for each in findings({**RESTRICTED, "kind": "MPIJob"}) if each.status != "ok"]
    assert "kubectl-delivery" in launcher.message


@pytest.mark.parametrize(
    "settings",
    [
        {"source": __file__},
        {"source": {"git": "git@example.com:code.git", "secret": "key"}},
        {"source": {"archive": "https://example.com/code.tar.gz"}, "packages": ["numpy"], "gpus_per_node": 1},
    ],
)
def test_our_containers_and_volumes_are_admitted(settings):
    assert statuses({**RESTRICTED, **settings}) == ["ok", "ok", "warning"]


def test_the_recipe_for_a_hardened_namespace():
    [job] = (yaml.safe_load(each) for each in blocks("docs/recipes.md", "yaml") if "securityContext" in each)
    assert statuses({**job, "source": __file__}, target="batch-job") == ["ok"]


def test_a_mount_of_the_operators_does_not_hide_the_answer(cluster):
    with cluster.apiserver.using([crds.define("kubeflow.org", "v2beta1", "MPIJob")]):
        assert statuses({**RESTRICTED, "kind": "MPIJob"}) == ["ok", "ok"]


def test_a_train_job_is_judged_with_its_runtime(cluster):
    kinds = [crds.define("trainer.kubeflow.org", "v1alpha1", kind) for kind in ("TrainJob", "ClusterTrainingRuntime")]
    kinds[1]["spec"]["scope"] = "Cluster"
    with cluster.apiserver.using(kinds):
        for name, container in {"open": {}, "locked": {"securityContext": LOCKED}}.items():
            pod = {"spec": {"containers": [{"name": "node", **container}]}}
            jobs = [{"name": "node", "template": {"spec": {"template": pod}}}]
            spec = {"template": {"spec": {"replicatedJobs": jobs}}}
            runtime = {"apiVersion": "trainer.kubeflow.org/v1alpha1", "kind": "ClusterTrainingRuntime", "spec": spec}
            cluster.api.create({**runtime, "metadata": {"name": name}})
        assert statuses(JOB, runtime="open") == ["failed"]
        assert statuses(JOB, runtime="locked") == ["ok"]
        assert statuses(RESTRICTED, runtime="open") == ["ok"]
        assert statuses(JOB, runtime="unread") == ["warning"]
        assert statuses(RESTRICTED, runtime="unread") == ["unknown"]


@pytest.mark.parametrize(("container", "is_operators"), [("init-pytorch", True), ("mine", False)])
def test_the_steps_failure_has_the_remedy(cluster, container, is_operators):
    trainer = {"name": "pytorch", "image": "a", "securityContext": LOCKED}
    said = refusal(cluster, containers=[trainer], initContainers=[{"name": container, "image": "a"}])
    run(RESTRICTED, run_id="run-1", wait=False)
    cluster.next_job().event("FailedCreatePod", f"Error creating: {said}")
    message = Running(RESTRICTED, start_timeout=1).error().result.message
    assert said in message
    assert (FLAG in message) == is_operators
    assert ("pod_template" in message) != is_operators


def test_on_openshift_git_is_left_to_get_the_user_that_the_cluster_assigns(cluster):
    with cluster.apiserver.using([crds.define("security.openshift.io", "v1", "Constraint")]):
        run(RESTRICTED, source="https://example.com/code.git", wait=False)
    [job] = cluster.jobs()
    [git] = job["spec"]["pytorchReplicaSpecs"]["Master"]["template"]["spec"]["initContainers"]
    assert git["securityContext"] == LOCKED
