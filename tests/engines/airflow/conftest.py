import os
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.engines.airflow import running
from tests.harness.fixtures import *  # noqa: F403
from trainstep.step.reporter import Reporter

if version("apache-airflow").startswith(("2.", "3.0.")):  # which have no tabs
    collect_ignore = ["test_runs_tab.py"]


@pytest.fixture(autouse=True)
def local_backend(isolated, monkeypatch):
    running.create_database()
    monkeypatch.setenv("TRAINSTEP_BACKEND", "local")
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")


@pytest.fixture(autouse=True)
def no_secrets_of_earlier_tests():
    """A worker forgets them with its process, and `dag.test()` has none of its own."""
    from airflow.providers.common.compat.sdk import redact

    masker = sys.modules[redact.__module__]._secrets_masker()
    masker.patterns, masker.replacer = set(), None


@pytest.fixture
def said(monkeypatch):
    """The lines that steps give to Airflow's log. The tests with real services read the log itself."""
    lines, init = [], Reporter.__init__
    monkeypatch.setattr(Reporter, "__init__", lambda self, write: init(self, lambda t: (lines.append(t), write(t))))
    return lines


@pytest.fixture(autouse=True)
def exception_for_callbacks(monkeypatch):
    """A worker of Airflow 3.0 gives callbacks the exception, and its `dag.test()` forgets to."""
    from airflow import __version__

    if __version__.startswith("3.0."):
        from airflow.sdk.execution_time import task_runner

        def finalize(ti, state, context, log, error=None, original=task_runner.finalize):
            original(ti, state, {**context, "exception": error}, log, error)

        monkeypatch.setattr(task_runner, "finalize", finalize)
