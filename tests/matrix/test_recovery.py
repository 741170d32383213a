"""Real DDP training that is disturbed ends with the weights of a run that was not."""

import pytest

from tests.harness.faults import assert_recovered, faulty_job
from tests.harness.frameworks import use_framework
from trainstep import run

_undisturbed = {}


@pytest.fixture
def undisturbed(tmp_path, monkeypatch):
    use_framework("pytorch", monkeypatch)
    if not _undisturbed:
        _undisturbed.update(run(faulty_job(tmp_path, ""), backend="local").outputs)
    return _undisturbed


def test_a_killed_rank(undisturbed, tmp_path):
    result = run(faulty_job(tmp_path, "SIGKILL"), backend="local", max_restarts=1)
    assert_recovered(result, undisturbed, "ReplicaFailed")
    assert result.attempts[0].message.startswith("worker-0")


def test_a_frozen_rank(undisturbed, tmp_path):
    result = run(faulty_job(tmp_path, "SIGSTOP"), backend="local", max_restarts=1, stall_timeout=10)
    assert_recovered(result, undisturbed, "Stalled")
