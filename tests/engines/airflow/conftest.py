import os
import sys
from pathlib import Path

import pytest

from tests.engines.airflow import running
from tests.harness.fixtures import *  # noqa: F403
from trainstep.step.reporter import Reporter


@pytest.fixture(autouse=True)
def local_backend(isolated, monkeypatch):
    running.create_database()
    monkeypatch.setenv("TRAINSTEP_BACKEND", "local")
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")


@pytest.fixture
def said(monkeypatch):
    """The lines that steps give to Airflow's log. The tests with real services read the log itself."""
    lines, init = [], Reporter.__init__
    monkeypatch.setattr(Reporter, "__init__", lambda self, write: init(self, lambda t: (lines.append(t), write(t))))
    return lines
