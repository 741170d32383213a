import os
from contextlib import closing

import pytest
from kfp import local
from kfp.local.config import LocalExecutionConfig

from tests.engines.kfp.argo import Argo
from tests.engines.kfp.backend import make_python
from tests.harness.fixtures import *  # noqa: F403


@pytest.fixture
def kfp_local(isolated, tmp_path, monkeypatch):
    """Pipelines run when they are called, with their jobs on the local backend."""
    monkeypatch.setenv("TRAINSTEP_BACKEND", "local")
    local.init(local.SubprocessRunner(use_venv=False), pipeline_root=str(tmp_path / "outputs"))
    yield tmp_path / "outputs"
    LocalExecutionConfig.instance = None


@pytest.fixture(scope="session")
def clean_python(tmp_path_factory):
    return make_python(tmp_path_factory.mktemp("python"))


@pytest.fixture
def start_locally(isolated, clean_python):
    """Starts a step with no Workflow, as kfp.local does."""
    folders = {name: os.environ[name] for name in ("TRAINSTEP_LOCAL_DIR", "XDG_CACHE_HOME")}
    return lambda execution, **more: execution.start(clean_python, TRAINSTEP_BACKEND="local", **folders | more)


@pytest.fixture
def argo(cluster, clean_python, tmp_path):
    with closing(Argo(cluster, clean_python, tmp_path)) as fresh:
        yield fresh
