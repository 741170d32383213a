"""Installed as a user would, outside the checkout, with the versions that resolve today."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.harness.frameworks import ROOT

UV = [sys.executable, "-m", "uv", "--quiet"]


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([*UV, "build", "--wheel", "--out-dir", folder, ROOT], check=True)
    return {"wheel": next(folder.glob("*.whl")).as_uri(), "git": f"git+{ROOT.as_uri()}"}


@pytest.mark.parametrize(
    ("source", "extras"), [("wheel", ""), ("wheel", "airflow"), ("wheel", "kfp"), ("git", "airflow,kfp")]
)
def test_it_trains_and_each_engine_finds_it(sources, source, extras, tmp_path):
    programs = tmp_path / "env" / "bin"
    env = {name: value for name, value in os.environ.items() if not name.startswith("AIRFLOW")}
    env |= {"PATH": f"{programs}:/usr/bin:/bin", "AIRFLOW_HOME": str(tmp_path / "airflow")}

    def output(*command):
        return subprocess.run(command, cwd=tmp_path, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout

    subprocess.run([*UV, "venv", "--python", sys.executable, tmp_path / "env"], check=True)
    wanted = [f"trainstep[{extras}] @ {sources[source]}", "mpich", "mpi4py", "numpy"]
    subprocess.run([*UV, "pip", "install", "--python", programs / "python", *wanted], check=True)
    shutil.copytree(ROOT / "examples" / "mpi", tmp_path / "mpi")

    assert json.loads(output("trainstep", "run", "--local", "--json", "mpi/job.yaml"))["outputs"]["ranks"] == [0, 1]
    if "airflow" in extras:
        assert "trainstep" in output("airflow", "providers", "list", "--output", "plain")
    if "kfp" in extras:
        output("python", "-c", "from trainstep_kfp import training_job")
    shutil.rmtree(tmp_path / "env")
