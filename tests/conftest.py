import builtins
import os
import signal
import tempfile

import pytest


def pytest_configure(config):
    # Defining a pipeline writes to the user's cache, and some are defined on import.
    cache = tempfile.TemporaryDirectory()
    config.add_cleanup(cache.cleanup)
    os.environ["XDG_CACHE_HOME"] = cache.name
    # A shell starts a background job with SIGINT ignored, and the commands under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def isolated(tmp_path_factory, monkeypatch):
    """No test sees the user's kubeconfig, local jobs or trainstep settings."""
    home = tmp_path_factory.mktemp("state")
    for name in list(os.environ):
        if name.startswith(("TRAINSTEP_", "KUBERNETES_SERVICE_")) and not name.startswith("TRAINSTEP_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("KUBECONFIG", str(home / "no-kubeconfig"))
    monkeypatch.setenv("TRAINSTEP_LOCAL_DIR", str(home))
    monkeypatch.setattr(builtins, "print", print)  # kfp.local replaces it, and with parallel tasks does not put it back
    yield
    for job in home.glob("jobs/*/[a-z]*"):  # a failed test must not leave processes behind
        (job / "stop").touch()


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
