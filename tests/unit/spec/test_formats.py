"""Manifests, Submarine's specs and predefined jobs."""

from pathlib import Path

import pytest
import yaml

from trainstep import JobWarning, load, render

INPUTS = Path(__file__).parents[2] / "inputs"


def container(replica):
    return replica["template"]["spec"]["containers"][0]


def test_misplaced_policies_are_moved_and_reported():
    with pytest.warns(JobWarning) as said:
        spec = render(INPUTS / "flat-policy.yaml")["spec"]
    assert spec["runPolicy"] == {
        "cleanPodPolicy": "Running",
        "activeDeadlineSeconds": 7200,
        "ttlSecondsAfterFinished": 600,
        "schedulingPolicy": {"queue": "research", "priorityClass": "urgent"},
    }
    assert set(spec) == {"runPolicy", "pytorchReplicaSpecs"}
    assert len(said) == 5
    assert "spec.queue: read as spec.runPolicy.schedulingPolicy.queue" in [str(each.message) for each in said]


def test_the_early_list_of_replicas():
    with pytest.warns(JobWarning, match="renamed tensorflow"):
        replicas = render(INPUTS / "named-replicas.yaml")["spec"]["tfReplicaSpecs"]
    assert {role: (each["replicas"], each["restartPolicy"]) for role, each in replicas.items()} == {
        "Chief": (1, "OnFailure"),
        "Worker": (3, "OnFailure"),
        "PS": (2, "OnFailure"),
    }


@pytest.mark.parametrize("form", ["job", "adhoc", "experiment"])
def test_submarine(form):
    assert render(INPUTS / f"submarine-{form}.json") == render(
        {
            "kind": "TFJob",
            "name": "churn",
            "namespace": "ml",
            "image": "example.com/churn:2",
            "command": ["python", "/app/churn.py", "--steps=900"],
            "env": {"SEED": "4"},
            "roles": {
                "PS": {"resources": {"cpu": 2, "memory": "1024M"}},
                "Worker": {"replicas": 3, "resources": {"cpu": 4, "memory": "8Gi", "gpu": 1}},
            },
        }
    )


EXPORTED = """\
apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: wide
  uid: 1c5e
  resourceVersion: "91"
  creationTimestamp: "2024-01-02T03:04:05Z"
  managedFields: [{manager: kubectl}]
  labels: {team: a, trainstep/key: b}
  annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}
spec:
  runPolicy: {suspend: false}
  successPolicy: ""
  tfReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata: {creationTimestamp: null}
        spec:
          hostNetwork: true
          containers:
          - {name: proxy, image: p}
          - {name: tensorflow, image: i, ports: [{containerPort: 1}], resources: {limits: {cpu: 0.5}}}
status: {conditions: []}
"""


@pytest.mark.parametrize("listed", [False, True])
def test_what_kubectl_prints(listed, save):
    text = yaml.safe_dump({"apiVersion": "v1", "kind": "List", "items": [yaml.safe_load(EXPORTED)]})
    manifest = render(save(text if listed else EXPORTED), "training-operator-1.4")
    assert manifest["metadata"] == {"name": "wide", "labels": {"team": "a"}}
    pod = manifest["spec"]["tfReplicaSpecs"]["Worker"]["template"]["spec"]
    assert pod["hostNetwork"] is True
    main, proxy = pod["containers"]
    assert (main["ports"], main["resources"]) == ([{"containerPort": 1}], {"limits": {"cpu": "0.5"}})
    assert proxy == {"name": "proxy", "image": "p"}


@pytest.mark.parametrize(
    ("old", "new"),
    [("kubeflow.org/v1", "kubeflow.org/v1beta2"), ("kubeflow.org/v1", "Kubeflow.org/V1"), ("TFJob", "TFJOB")],
)
def test_other_headings_of_a_manifest(old, new, save):
    assert render(save(EXPORTED.replace(old, new))) == render(save(EXPORTED))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("replicas: 2", "replicas: x", "job.yaml:16: spec.tfReplicaSpecs.Worker.replicas: should be a whole number"),
        ("TFJob", "TFJobs", "job.yaml:2: kind: unknown kind 'TFJobs'; did you mean TFJob?"),
        (
            "successPolicy",
            "jobMode",
            "job.yaml:13: spec.jobMode: TFJob has no such field (it is for MXJob); remove it",
        ),
        (
            'successPolicy: ""',
            "suspend: true",
            "job.yaml:13: spec.suspend: disagrees with spec.runPolicy.suspend; keep one",
        ),
        (
            "hostNetwork",
            "hostNetwrok",
            "job.yaml:20: spec.tfReplicaSpecs.Worker.template.spec.hostNetwrok: unknown field; "
            "did you mean hostNetwork?",
        ),
    ],
)
def test_errors_name_the_fields_of_the_original(old, new, message, refusal):
    assert refusal(EXPORTED.replace(old, new)) == message


def test_the_first_mpi_layout():
    template = {"spec": {"containers": [{"name": "bench", "image": "i", "command": ["mpirun"]}]}}
    spec = render(
        {"apiVersion": "kubeflow.org/v1alpha1", "kind": "MPIJob", "spec": {"gpus": 16, "template": template}}
    )["spec"]
    launcher, worker = spec["mpiReplicaSpecs"].values()
    assert (spec["slotsPerWorker"], worker["replicas"]) == (8, 2)
    assert container(worker)["resources"]["limits"] == {"nvidia.com/gpu": "8"}
    assert (container(launcher)["command"], container(worker).get("command")) == (["mpirun"], None)


PREDEFINED = """\
parameters: {nodes: 2, rate: 1e-3, cpus: 1, port: 80, data: }
kind: pytorch
image: i
nodes: "{{ nodes }}"
args: ["--rate={{rate}}", "{{ data }}", "{{ ds }}"]
resources: cpu={{ cpus }}
pod_template: {spec: {containers: [{ports: [{containerPort: "{{ port }}"}]}]}}
"""


def test_parameters_have_defaults_and_leave_an_engines_templates(save):
    job = load(save(PREDEFINED), {"data": "007", "nodes": "3", "port": "90"})
    assert (job.nodes, job.args) == (3, ["--rate=1e-3", "007", "{{ ds }}"])
    assert job.pod_template["spec"]["containers"] == [{"ports": [{"containerPort": 90}]}]


@pytest.mark.parametrize("value", ['"]\nimage: evil\nx-a: ["', "{a: b}", "a, b", "{{ rate }}", "\\1", "*a"])
def test_values_stay_data(value, save):
    job = load(save(PREDEFINED), {"data": value})
    assert (job.image, job.args) == ("i", ["--rate=1e-3", value, "{{ ds }}"])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "parameters.data: has no default; give it with --set data=VALUE"),
        ({"data": "d", "node": 1}, "parameters.node: is not a parameter of this job; did you mean nodes?"),
        ({"data": {"a": 1}}, "parameters.data: should be text, a number or a boolean"),
        ({"data": "d", "cpus": "1,gpu=8"}, "job.yaml:6: resources.cpu: '1,gpu=8' should be a quantity"),
        ({"data": "d" * 2**20}, "would add over 1 MiB"),
    ],
)
def test_bad_values(given, message, refusal):
    assert message in refusal(PREDEFINED, **given)


def test_a_value_is_one_word_of_a_submarine_command():
    spec = {"meta": {"framework": "pytorch", "image": "i", "cmd": "python t.py {{ data }}"}, "spec": {"Master": {}}}
    template = {"parameters": [{"name": "data", "value": "a"}], "experimentSpec": spec}
    assert load(template, {"data": "b --c 'd"}).command == ["python", "t.py", "b --c 'd"]
