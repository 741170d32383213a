"""What the last release started goes on under this one. That release's code comes from this repository's history."""

import json
import os
import subprocess
import sys
from contextlib import closing

import pytest
import yaml

from tests.engines.airflow.services import Services
from tests.engines.kfp.argo import Argo
from tests.engines.kfp.backend import Execution, ended, make_python
from tests.harness.fixtures import *  # noqa: F403
from tests.harness.frameworks import ROOT

LAST_RELEASE = "e6b40ba"
PACKAGES = ("core", "providers", "components")
JOB = {"kind": "PyTorchJob", "image": "example.com/train:1", "nodes": 2, "checkpoint_dir": "/checkpoints"}
FUNCTION = """
import os, sys, trainstep

def train():
    resumed = bool(os.listdir(folder := os.environ["TRAINSTEP_CHECKPOINT_DIR"]))
    open(f"{folder}/weights", "w").close()
    1 / resumed
    return {"resumed": resumed}

job = {"kind": "TFJob", "image": "i", "checkpoint_dir": sys.argv[1]}
print(trainstep.run(job, function=train, backend="local", run_id="night").outputs)
"""
PIPELINE = """
import sys
from kfp import compiler, dsl
from trainstep_kfp import pytorch_job

@dsl.pipeline
def nightly():
    pytorch_job(image="i", nodes=2)

compiler.Compiler().compile(nightly, sys.argv[1])
"""


def path_of(checkout):
    return {"PYTHONPATH": os.pathsep.join(str(checkout / name) for name in PACKAGES)}


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """The variable that puts the last release before this one."""
    archive = subprocess.run(["git", "-C", ROOT, "archive", LAST_RELEASE, *PACKAGES], capture_output=True, check=False)
    if archive.returncode:
        pytest.skip(f"needs a clone with the commit {LAST_RELEASE}")
    folder = tmp_path_factory.mktemp("released")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    found = python("-c", "import trainstep; print(trainstep.__file__)", **path_of(folder)).communicate()[0]
    assert found.startswith(str(folder))
    return path_of(folder)


def python(*arguments, **variables):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, *arguments], env={**os.environ, **variables}, **pipes)


def test_a_job_is_attached_to_and_restarts_with_its_checkpoints(released, cluster, tmp_path):
    (tmp_path / "job.json").write_text(json.dumps(JOB))
    command = ("-m", "trainstep", "run", tmp_path / "job.json", "--run-id=night", "--json", "--restart-backoff=0.1")
    with python(*command, **released) as old:
        first = cluster.next_job().start()
        old.kill()
    with python(*command) as new:
        try:
            assert any(f"attached to PyTorchJob {cluster.namespace}/{first.name}" in line for line in new.stderr)
            assert "trainstep: running\n" in new.stderr  # it has seen the pod that is to go
            first.pod("worker-0").delete()
            first.fail()
            second = cluster.next_job().start()
            second.succeed()
            result = json.loads(new.communicate(timeout=120)[0])
        finally:
            new.kill()
    attempts = [(attempt["name"], attempt["reason"]) for attempt in result["attempts"]]
    assert attempts == [(first.name, "ReplicaLost"), (second.name, "Succeeded")]
    assert checkpoints_of(first) == checkpoints_of(second) == result["checkpoint_dir"]


def test_a_retry_of_a_failed_step_keeps_its_folder_and_the_value_of_its_function(released, tmp_path):
    (tmp_path / "train.py").write_text(FUNCTION)
    first = python(tmp_path / "train.py", tmp_path, **released).communicate(timeout=120)
    assert "exited with code 1" in first[1]
    assert python(tmp_path / "train.py", tmp_path).communicate(timeout=120)[0] == "{'resumed': True}\n"
    # This one finishes unwatched, under the last release's tools.
    (tmp_path / "train.py").write_text(
        FUNCTION.replace('"night"', '"other", wait=len(sys.argv) > 2').replace("1 / ", "")
    )
    python(tmp_path / "train.py", tmp_path, **released).communicate(timeout=120)
    assert python(tmp_path / "train.py", tmp_path, "wait").communicate(timeout=120)[0] == "{'resumed': False}\n"


def checkpoints_of(job):
    variables = job.roles["Master"]["template"]["spec"]["containers"][0]["env"]
    return next(each["value"] for each in variables if each["name"] == "TRAINSTEP_CHECKPOINT_DIR")


def test_a_deferred_task_and_its_local_job_outlive_the_upgrade(released, tmp_path):
    with closing(Services(tmp_path, **released)) as airflow:
        airflow.start()
        run = airflow.trigger("deferred").waiting()
        run.until(lambda: run.state() == "deferred")
        airflow.environment |= path_of(ROOT)
        for service in ("triggerer", "scheduler"):  # the scheduler's children are the workers
            airflow.stop(service)
            airflow.launch(service)
        run.say("step 7 of 10, loss 0.5")
        run.until(lambda: "step 7 of 10" in run.log(1))
        run.finish("success")
        [(stored,)] = airflow.query("SELECT value FROM xcom WHERE key = 'return_value'")
    assert (len(run.starts()), json.loads(stored)["progress"]) == (1, {"step": 7, "total": 10})


def test_a_compiled_pipeline_runs_in_an_image_with_this_release(released, cluster, tmp_path):
    (tmp_path / "nightly.py").write_text(PIPELINE)
    with python(tmp_path / "nightly.py", tmp_path / "nightly.yaml", **released) as compiling:
        assert compiling.wait() == 0, compiling.stderr.read()
    execution = Execution(next(yaml.safe_load_all((tmp_path / "nightly.yaml").read_text())), "pytorch-job", tmp_path)
    with closing(Argo(cluster, make_python(tmp_path / "python"), tmp_path)) as argo:
        step, job = argo.start(execution, **path_of(ROOT)), cluster.next_job(240).start()
        story = json.loads(python("-m", "trainstep", "status", job.name, "--json").communicate()[0])
        job.pod("master-0").log('TRAINSTEP_RESULT={"accuracy": 0.9}\n')
        job.succeed()
        assert ended(step)[0] == 0
    assert (story["state"], execution.parameters["outputs"]) == ("Running", {"accuracy": 0.9})
