"""Functions, packages and real folders in real pods, under training-operator and under Trainer."""

import hashlib
import os
import pathlib
import random
import shutil
import socket

import pytest

from tests.cluster.test_source import publish
from tests.engines.airflow.running import run as run_dag
from tests.harness import functions
from tests.harness.readme import has_trained, readme_dag
from tests.harness.wheels import only_index, wheel
from trainstep import TrainingFailed, run

pytestmark = [pytest.mark.timeout(900), pytest.mark.filterwarnings("ignore::trainstep.JobWarning")]
LOCKED_DOWN = {"runAsUser": 4321, "runAsNonRoot": True, "readOnlyRootFilesystem": True}
APART = {
    "podAntiAffinity": {
        "requiredDuringSchedulingIgnoredDuringExecution": [
            {"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"apart": "yes"}}}
        ]
    }
}


@pytest.fixture(params=["training-operator", "trainer"])
def target(request, real_cluster):
    if request.param == "trainer":
        real_cluster.needs("trainer.kubeflow.org/v1alpha1", "TrainJob")
        return "trainer-2"
    real_cluster.needs("kubeflow.org/v1", "PyTorchJob")
    return None


def train(cluster, target=None, kind="pytorch", framework="pytorch", **keywords):
    env = {"PATH": cluster.path_with(framework), **only_index(cluster.scratch)}
    job = {"kind": kind, "image": cluster.image, "nodes": 2, "env": env}
    return run(job, namespace=cluster.namespace, target=target, timeout=600, **keywords)


def test_the_readmes_dag_trains_on_two_nodes_as_a_user_on_a_read_only_file_system(real_cluster, target):
    if sum(not node.spec.taints for node in real_cluster.core.list_node().items) < 2:
        pytest.skip("needs two nodes without a taint")
    dag, index = readme_dag(real_cluster.scratch)
    task = dag.get_task("train")
    task.image, task.namespace, task.target, task.gpus_per_node = real_cluster.image, real_cluster.namespace, target, 1
    task.env = {"PATH": real_cluster.path_with("pytorch"), "USER": "trainer", **index}
    task.labels = {"apart": "yes"}
    task.pod_template = {"spec": {"affinity": APART, "containers": [{"securityContext": LOCKED_DOWN}]}}
    finished = run_dag(dag)
    has_trained(finished)
    assert len({replica["node"] for replica in finished.xcom(key="trainstep_result")["replicas"]}) == 2


@pytest.mark.parametrize(("kind", "framework"), [("tensorflow", "tensorflow"), ("mpi", "openmpi")])
def test_other_frameworks(real_cluster, kind, framework):
    wheel(real_cluster.scratch, "addon")
    more = {"packages": ["addon"], "function_kwargs": {"extra": "addon"}} if kind == "mpi" else {}
    outputs = train(real_cluster, None, kind, framework, function=getattr(functions, kind), **more).outputs
    assert functions.has_learnt(outputs)
    assert kind != "mpi" or [host[-8:] for host in outputs["hosts"]] == ["worker-0", "worker-1"]


def digest_of_files(folder="."):
    files = sorted(pathlib.Path(folder).glob("*.bin"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest(), len(files)


def look_around():
    pathlib.Path(socket.gethostname()).touch()
    return {"files": digest_of_files(), "in": os.getcwd()}  # noqa: PTH109


def test_a_folder_of_10_mib_and_a_working_dir(real_cluster, target, tmp_path):
    (code := tmp_path / "code/deep").mkdir(parents=True)
    noise = random.Random(1)
    for index in range(5000):
        (code / f"{index}.bin").write_bytes(noise.randbytes((10 << 20) // 5000))
    result = train(
        real_cluster, target, function=look_around, source=code.parent, working_dir="deep", stall_timeout=120
    )
    assert result.outputs == {"files": list(digest_of_files(code)), "in": "/trainstep/source/deep"}


def test_the_versions_of_git_and_of_an_archive_are_in_the_result(real_cluster, target, tmp_path):
    (code := tmp_path / "code").mkdir()
    (code / "run me.sh").write_text("true")
    archive = shutil.make_archive(real_cluster.scratch / "code", "gztar", code)
    publish(real_cluster, code, "code.git", "v1")
    repository = {"git": f"file://{real_cluster.scratch}/code.git", "ref": "v1", "image": real_cluster.image}
    commit = (code / ".git/refs/tags/v1").read_text().strip()
    digest = hashlib.sha256(pathlib.Path(archive).read_bytes()).hexdigest()
    for source, version in ((repository, f"commit {commit}"), (f"file://{archive}", f"sha256:{digest}")):
        assert train(real_cluster, target, source=source, command=["sh", "run me.sh"]).code == {"source": version}


def test_a_failed_install_is_the_cause(real_cluster, target):
    with pytest.raises(TrainingFailed, match=r"-\d could not install its packages: ERROR: .*transfromers") as failed:
        train(real_cluster, target, function=look_around, packages=["transfromers"])
    assert failed.value.result.reason == "ReplicaFailed"
    assert real_cluster.live_pods() == []
