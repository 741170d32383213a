"""The KFP step under the real operator: from kfp.local, and as a pod with the rights that KFP gives it."""

import shutil
import sys

import pytest
from kfp import dsl, local
from kfp.local.config import LocalExecutionConfig
from kubernetes import client

from tests.engines.kfp.backend import PIPELINE_RUNNER, Execution, compiled, copy_libraries
from tests.harness.waiting import eventually
from trainstep_kfp import pytorch_job, stop_jobs, training_job
from trainstep_kfp.runtime.start import cache

pytestmark = pytest.mark.timeout(1200)

FRAMEWORKS = {"pytorch": "pytorch", "tensorflow": "tensorflow", "mxnet": "mxnet", "mpi": "openmpi"}
QUICK_TO_STOP = {"spec": {"terminationGracePeriodSeconds": 2}}


@pytest.fixture
def run_example(real_cluster, tmp_path):
    def run(example):
        @dsl.pipeline
        def pipeline(image: str, namespace: str, path: str) -> dict:
            job = real_cluster.scratch / "examples" / example / "job.yaml"
            settings = {"env": {"PATH": path}, "pod_template": QUICK_TO_STOP, "timeout": "15m"}
            return training_job(job=job, image=image, namespace=namespace, **settings).outputs["outputs"]

        path = real_cluster.path_with(FRAMEWORKS[example])
        return pipeline(image=real_cluster.image, namespace=real_cluster.namespace, path=path).output

    local.init(local.SubprocessRunner(use_venv=False), pipeline_root=str(tmp_path))
    yield run
    LocalExecutionConfig.instance = None
    assert real_cluster.live_pods() == []


@pytest.mark.parametrize("example", FRAMEWORKS)
def test_an_example_trains_with_a_rank_in_each_pod(run_example, example):
    outputs = run_example(example)
    assert (outputs["ranks"], len(set(outputs["hosts"]))) == ([0, 1], 2)
    assert not any("launcher" in host for host in outputs["hosts"])
    assert outputs["loss"] < outputs["first_loss"] / 2


def test_a_script_that_crashes_fails_the_step(real_cluster, run_example, capsys):
    (real_cluster.scratch / "examples/mpi/train.py").write_text("raise KeyError('label')\n")
    with pytest.raises(RuntimeError, match="FAILURE"):
        run_example("mpi")
    assert "KeyError: 'label'" in capsys.readouterr().out.rpartition("trainstep: ReplicaFailed: ")[2]


class StepPod:
    """A task's pod, less KFP's launcher."""

    def __init__(self, cluster, name, execution):
        self.core, self.where, self.execution = cluster.core, (name, cluster.namespace), execution
        # The libraries were built for our Python, so the image's must be the same version.
        python = "python{}.{}".format(*sys.version_info)
        container = {
            "name": "main",
            "image": cluster.image,
            "command": [python, *(word.replace("$", "$$") for word in execution.command[1:])],
            "env": [
                {"name": "PYTHONPATH", "value": str(cluster.scratch / "libraries")},
                {"name": "XDG_CACHE_HOME", "value": str(cluster.scratch / "cache")},
            ],
        }
        spec = {"containers": [container], "restartPolicy": "Never", "serviceAccountName": "pipeline-runner"}
        self.core.create_namespaced_pod(cluster.namespace, {"metadata": {"name": name}, "spec": spec})

    @property
    def phase(self):
        return self.core.read_namespaced_pod(*self.where).status.phase

    @property
    def log(self):
        return "" if self.phase == "Pending" else self.core.read_namespaced_pod_log(*self.where)

    def says(self, words):
        eventually(lambda: self.phase == "Failed" or words in self.log, 600, words)
        assert words in self.log

    def succeeds(self):
        eventually(lambda: self.phase in ("Succeeded", "Failed"), 600)
        assert self.phase == "Succeeded", self.log

    def kill(self):
        self.core.delete_namespaced_pod(*self.where, grace_period_seconds=1)
        eventually(
            lambda: self.where[0] not in [p.metadata.name for p in self.core.list_namespaced_pod(self.where[1]).items]
        )


@pytest.fixture
def pipeline_runner(real_cluster):
    rbac, namespace = client.RbacAuthorizationV1Api(real_cluster.api), real_cluster.namespace
    named = {"metadata": {"name": "pipeline-runner"}}
    real_cluster.core.create_namespaced_service_account(namespace, named)
    rbac.create_namespaced_role(namespace, {**named, "rules": PIPELINE_RUNNER})
    role, account = ({"kind": kind, "name": "pipeline-runner"} for kind in ("Role", "ServiceAccount"))
    rbac.create_namespaced_role_binding(namespace, {**named, "roleRef": role, "subjects": [account]})
    copy_libraries(real_cluster.scratch / "libraries")


def test_a_killed_pods_retry_attaches_and_the_exit_handler_frees_the_rest(real_cluster, pipeline_runner):
    scratch = real_cluster.scratch
    held = 'echo holding; until [ -e "$0" ]; do sleep 1; done; exec torchrun "$1"'

    @dsl.pipeline
    def pipeline():
        shared = {"image": real_cluster.image, "nodes": 2, "pod_template": QUICK_TO_STOP, "timeout": "15m"}
        with dsl.ExitHandler(stop_jobs()):
            command = ["sh", "-c", held, scratch / "go", scratch / "examples/pytorch/train.py"]
            pytorch_job(command=command, env={"PATH": real_cluster.path_with("pytorch")}, **shared)
            pytorch_job(command=["sh", "-c", "echo holding; sleep 900"], **shared)

    def start(pod, task):
        return StepPod(real_cluster, pod, Execution(spec, task, scratch, root="minio://mlpipeline/run-1"))

    def replicas():
        return {pod.metadata.name: pod.metadata.uid for pod in real_cluster.pods() if pod.metadata.owner_references}

    spec = compiled(pipeline)
    shutil.copytree(cache(), scratch / "cache/trainstep/kfp")  # these pods have no Workflow to read their code from
    for step in [start("first-try", "pytorch-job"), start("terminated", "pytorch-job-2")]:
        step.says("] holding")
        eventually(lambda: len(replicas()) == 4)
        step.kill()
    before = replicas()
    retry = start("second-try", "pytorch-job")
    retry.says("attached to PyTorchJob")
    assert replicas() == before
    (scratch / "go").touch()
    retry.succeeds()
    result = retry.execution.parameters["result"]
    assert (len(result["attempts"]), result["outputs"]["ranks"]) == (1, [0, 1])
    assert f"{result['name']}-master-0" in before
    assert result["outputs"]["loss"] < result["outputs"]["first_loss"] / 2

    assert len(real_cluster.live_pods()) == 2
    start("exit-handler", "stop-jobs").succeeds()
    assert real_cluster.live_pods() == []
