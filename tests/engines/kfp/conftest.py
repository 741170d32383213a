import os

import pytest
from kfp import local
from kfp.local.config import LocalExecutionConfig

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
    state = os.environ["TRAINSTEP_LOCAL_DIR"]
    return lambda execution: execution.start(clean_python, TRAINSTEP_BACKEND="local", TRAINSTEP_LOCAL_DIR=state)
