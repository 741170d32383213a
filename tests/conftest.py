import builtins
import importlib
import os
import signal
import sys
import tempfile
import textwrap
import uuid

import pytest

_THE_USERS = ("TRAINSTEP_", "KUBERNETES_SERVICE_", "AWS_", "GOOGLE_", "AZURE_")


def pytest_configure(config):
    # Defining a pipeline writes to the user's cache, and some are defined on import.
    cache = tempfile.TemporaryDirectory()
    config.add_cleanup(cache.cleanup)
    os.environ["XDG_CACHE_HOME"] = cache.name
    # A shell starts a background job with SIGINT ignored, and the commands under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def isolated(tmp_path_factory, monkeypatch):
    """No test sees the user's kubeconfig, cloud credentials, local jobs or trainstep settings."""
    home = tmp_path_factory.mktemp("state")
    for name in list(os.environ):
        if name.startswith(_THE_USERS) and not name.startswith("TRAINSTEP_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("KUBECONFIG", str(home / "no-kubeconfig"))
    monkeypatch.setenv("TRAINSTEP_LOCAL_DIR", str(home))
    monkeypatch.setattr(builtins, "print", print)  # kfp.local replaces it, and with parallel tasks does not put it back
    yield
    for job in home.glob("jobs/*/[a-z]*"):  # a failed test must not leave processes behind
        (job / "stop").touch()


@pytest.fixture
def written_module(tmp_path, monkeypatch):
    """Writes a module of a user's, and imports it."""
    monkeypatch.syspath_prepend(tmp_path)

    def write(*texts, name=None):
        name = name or f"user_{uuid.uuid4().hex}"
        (tmp_path / f"{name}.py").write_text("\n".join(map(textwrap.dedent, texts)))
        importlib.invalidate_caches()
        sys.modules.pop(name, None)
        return importlib.import_module(name)

    return write


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


def _fail_if_skipped(report):
    """In CI everything must run, but for what needs the upstream files that the repository may not hold."""
    if report.skipped and os.environ.get("TRAINSTEP_TEST_NO_SKIPS") and "upstream" not in str(report.longrepr[2]):
        report.outcome = "failed"
        report.longrepr = f"a test that CI should run was skipped: {report.longrepr[2]}"
    return report
