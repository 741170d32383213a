"""The manifest of a plain Job, and what its pods would find in their environment."""

import json
import subprocess
import sys

import pytest
import yaml

from trainstep import InvalidJob, load, render
from trainstep.backends.local.environment import expand
from trainstep.cli import main
from trainstep.engine import plan
from trainstep.monitor.observe.jobs import read_job
from trainstep.monitor.observe.pods import read_pod

INDEX = "batch.kubernetes.io/job-completion-index"


def job(kind="pytorch", **fields):
    size = {} if "roles" in fields and "nodes" not in fields else {"nodes": 3}
    return {"kind": kind, "name": "train", "image": "i", "command": ["train"], **size, **fields}


def container(given):
    return render(given, "batch-job")["spec"]["template"]["spec"]["containers"][0]


def variables(given, index):
    """As the kubelet works them out."""
    found = {}
    for each in container(given)["env"]:
        found[each["name"]] = str(index) if "valueFrom" in each else expand(each["value"], found)
    return found


def test_pytorch_gets_the_operators_variables_over_the_users():
    found = variables(job(gpus_per_node=4, env={"RANK": "7"}), 2)
    assert {name: value for name, value in found.items() if not name.startswith(("TRAINSTEP_", "JOB_"))} == {
        "PYTHONUNBUFFERED": "1",
        "MASTER_ADDR": "train-0.train",
        "MASTER_PORT": "23456",
        "PET_MASTER_ADDR": "train-0.train",
        "PET_MASTER_PORT": "23456",
        "WORLD_SIZE": "12",
        "RANK": "2",
        "PET_NODE_RANK": "2",
        "PET_NPROC_PER_NODE": "4",
        "PET_NNODES": "3",
    }


def test_jax_gets_its_coordinator_on_the_port_that_the_container_names():
    ports = {"spec": {"containers": [{"ports": [{"name": "jaxjob-port", "containerPort": 7000}]}]}}
    found = variables(job("jax", pod_template=ports), 1)
    names = ("COORDINATOR_ADDRESS", "COORDINATOR_PORT", "NUM_PROCESSES", "PROCESS_ID")
    assert [found[name] for name in names] == ["train-0.train", "7000", "3", "1"]


@pytest.mark.parametrize(("index", "task"), [(0, {"type": "chief", "index": 0}), (2, {"type": "worker", "index": 1})])
def test_tensorflow_has_a_chief_as_under_the_operator(index, task):
    given = job("tf", command=["sh", "-c", 'echo "$TF_CONFIG"'])
    command = [sys.executable, *container(given)["command"][1:]]
    printed = subprocess.run(command, env=variables(given, index), capture_output=True, check=True).stdout
    cluster = {"chief": ["train-0.train:2222"], "worker": ["train-1.train:2222", "train-2.train:2222"]}
    assert json.loads(printed) == {"cluster": cluster, "task": task, "environment": "cloud"}


def test_tensorflows_workers_alone_need_no_command():
    given = job("tf", roles={"worker": 2}, command=None)
    assert "command" not in container(given)
    assert json.loads(variables(given, 1)["TF_CONFIG"])["task"] == {"type": "worker", "index": 1}


def test_a_service_publishes_the_pods_before_they_are_ready():
    submission = plan(load(job(namespace="ml")), "batch-job").preview()
    [service] = submission.services
    assert service["metadata"] == {"name": "train", "namespace": "ml"}
    assert service["spec"] == {"clusterIP": "None", "publishNotReadyAddresses": True, "selector": {"job-name": "train"}}
    assert submission.manifest["spec"]["template"]["spec"]["subdomain"] == "train"


def test_one_node_needs_no_service_and_no_wait():
    submission = plan(load(job(nodes=1)), "batch-job").preview()
    assert submission.services == []
    assert "initContainers" not in submission.manifest["spec"]["template"]["spec"]
    assert variables(job(nodes=1), 0)["MASTER_ADDR"] == "train-0"
    assert "TF_CONFIG" not in variables(job("tf", nodes=1), 0)


@pytest.mark.parametrize(
    ("fields", "policy", "limit"),
    [
        ({}, "Never", 0),
        ({"restart_policy": "Never", "run_policy": {"backoff_limit": 3}}, "Never", 0),
        ({"run_policy": {"backoff_limit": 3}}, "OnFailure", 3),
        ({"restart_policy": "OnFailure"}, "OnFailure", 6),
    ],
)
def test_the_first_failure_fails_the_job_unless_the_user_asks_for_restarts(fields, policy, limit):
    spec = render(job(**fields), "batch-job")["spec"]
    assert (spec["template"]["spec"]["restartPolicy"], spec["backoffLimit"]) == (policy, limit)


@pytest.mark.parametrize(
    ("given", "field"),
    [
        (job("tf", nodes=3, roles={"ps": 1}), "roles.ps"),
        (job("tf", command=None), "command"),
        (job(nodes=3, roles={"worker": {"env": {"A": "1"}}}), "roles.worker"),
        (job(elastic={"min_replicas": 2}), "elastic"),
        (job(restart_policy="ExitCode"), "restart_policy"),
        (job(run_policy={"scheduling_policy": {"queue": "q"}}), "run_policy.scheduling_policy.queue"),
        (job("mpi"), "kind"),
    ],
)
def test_what_one_template_cannot_express_is_refused_with_the_operator_that_can(given, field):
    with pytest.raises(InvalidJob, match=f"{field}: .*training-operator"):
        render(given, "batch-job")


@pytest.mark.parametrize(
    ("kind", "names"),
    [("pytorch", ["master-0", "worker-0", "worker-1"]), ("jax", ["worker-0", "worker-1", "worker-2"])],
)
def test_replicas_are_read_back_under_the_operators_names(kind, names):
    manifest = render(job(kind), "batch-job")
    stored = {"namespace": "ml", "uid": "u", "creationTimestamp": "2026-01-01T00:00:00Z"}
    roles = read_job({**manifest, "metadata": {**manifest["metadata"], **stored}}).roles
    assert [f"{role.type}-{index}" for role in roles for index in range(role.count)] == names
    template = manifest["spec"]["template"]
    metadata = [{**template["metadata"], **stored, "name": "p", "annotations": {INDEX: str(n)}} for n in range(3)]
    pods = [read_pod({**template, "metadata": each}) for each in metadata]
    assert [f"{pod.role}-{pod.index}" for pod in pods] == names


@pytest.mark.parametrize(("nodes", "kinds"), [(1, ["Job", "ConfigMap"]), (3, ["Job", "Service", "ConfigMap"])])
def test_the_command_line_renders_all_that_the_job_needs(nodes, kinds, tmp_path, capsys):
    file = tmp_path / "job.json"
    file.write_text(json.dumps(job(nodes=nodes, packages=["numpy"])))
    assert main(["render", str(file), "--target", "batch-job", "--namespace", "team"]) == 0
    printed = list(yaml.safe_load_all(capsys.readouterr().out))
    assert [each["kind"] for each in printed] == kinds
    assert {each["metadata"]["namespace"] for each in printed} == {"team"}
