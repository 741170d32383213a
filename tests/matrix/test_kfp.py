"""The KFP step with what the engines tier lacks: the real frameworks, and a package index."""

import json
import os
import runpy
import subprocess
import sys

import pytest
from kfp import dsl, local
from kfp.local.config import LocalExecutionConfig

from tests.engines.kfp.backend import Execution, compiled, ended, make_python
from tests.harness.frameworks import ROOT, use_framework
from trainstep_kfp import pytorch_job

# On a cluster each kind has its own image. Here one `python` has to stand for them all.
PYTHON = """#!/bin/sh
[ -z "$TF_CONFIG" ] || exec "{tools}/tensorflow/bin/python" "$@"
[ -z "$DMLC_ROLE" ] || exec "{tools}/mxnet/bin/python" "$@"
exec "{own}" "$@"
"""


@pytest.fixture
def every_framework(tmp_path, monkeypatch):
    own_path = os.environ["PATH"]
    for name in ("tensorflow", "mxnet", "pytorch"):
        use_framework(name, monkeypatch)
    (tmp_path / "python").write_text(PYTHON.format(tools=ROOT / ".tools", own=sys.executable))
    (tmp_path / "python").chmod(0o755)
    (tmp_path / "torchrun").symlink_to(ROOT / ".tools/pytorch/bin/torchrun")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{own_path}")


def test_the_four_kinds_pipeline_trains(every_framework, tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINSTEP_BACKEND", "local")
    monkeypatch.setattr(LocalExecutionConfig, "instance", None)
    local.init(local.SubprocessRunner(use_venv=False), pipeline_root=str(tmp_path / "outputs"))
    runpy.run_path(str(ROOT / "pipelines/four_kinds.py"))["four_kinds"]()
    written = tmp_path.glob("outputs/**/*-job/executor_output.json")
    results = [json.loads(file.read_text())["parameterValues"]["result"] for file in written]
    assert sorted(result["kind"] for result in results) == ["MPIJob", "MXJob", "PyTorchJob", "TFJob"]
    for outputs in (result["outputs"] for result in results):
        assert (outputs["ranks"], outputs["loss"] < outputs["first_loss"] / 2) == ([0, 1], True)


def test_on_a_stock_python_the_step_installs_what_it_needs(tmp_path):
    @dsl.pipeline
    def pipeline():
        pytorch_job(image="i", command=["echo", 'TRAINSTEP_RESULT={"done": true}'], backend="local")

    execution = Execution(compiled(pipeline), "pytorch-job", tmp_path)
    environment = {name: value for name, value in os.environ.items() if name not in ("PATH", "PYTHONPATH")}
    code, log = ended(execution.start(make_python(tmp_path / "stock", libraries=False, pip=True), **environment))
    assert (code, execution.parameters["outputs"]) == (0, {"done": True})
    assert ("installing psutil" in log, "kubernetes" in log) == (True, False)


def test_the_stored_components_are_current_and_compile_to_the_same_bytes(tmp_path):
    subprocess.run([sys.executable, "-m", "trainstep_kfp", tmp_path], check=True)
    fresh = {file.name: file.read_text() for file in tmp_path.iterdir()}
    stored = {file.name: file.read_text() for file in (ROOT / "components").glob("*.yaml")}
    assert [name for name in {*fresh, *stored} if fresh.get(name) != stored.get(name)] == [], "run `make components`"


def test_kfp_locals_default_runner_needs_no_setting(tmp_path, monkeypatch):
    """Each step gets a fresh environment, without trainstep."""
    monkeypatch.setattr(LocalExecutionConfig, "instance", None)
    local.init(local.SubprocessRunner(), pipeline_root=str(tmp_path))
    task = pytorch_job(image="i", command=["echo", 'TRAINSTEP_RESULT={"done": true}'], backend="local")
    assert task.outputs["outputs"] == {"done": True}
