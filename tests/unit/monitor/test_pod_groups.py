"""Trainer keeps the PodGroup of a job that has ended, and Volcano reserves the queue for one that has no pods."""

import pytest

from tests.harness import recordings
from tests.harness.simulation import recorded, simulate
from trainstep.monitor.observe.jobs import read_job
from trainstep.monitor.observe.pods import read_pod
from trainstep.monitor.outcome.cleanup import after_attempt
from trainstep.monitor.state.attempt import State


@pytest.mark.parametrize(
    ("name", "under_volcano", "stays"),
    [
        ("troubles/trainjob-crash", True, False),
        ("troubles/trainjob-crash", False, True),
        ("troubles/trainjob-success", True, True),
        ("pytorch-worker-fails-first", True, True),
    ],
)
def test_only_a_job_that_would_block_its_queue_is_deleted(name, under_volcano, stays):
    assert is_kept(name, under_volcano) == stays


def test_so_is_one_that_succeeds_with_a_pod_that_never_does():
    assert not is_kept("troubles/trainjob-success", under_volcano=True, last_status={"phase": "Running"})
    assert is_kept("troubles/trainjob-success", under_volcano=False, last_status={"phase": "Running"})


def is_kept(name, under_volcano, last_status=None):
    last = {row["object"]["metadata"]["uid"]: row["object"] for row in recordings.rows(name) if "watch" in row}
    [job] = [read_job(each) for each in last.values() if each["kind"].endswith("Job")]
    pods = [each for each in last.values() if each["kind"] == "Pod"]
    for pod in pods if under_volcano else ():
        pod["metadata"]["annotations"] = {"scheduling.k8s.io/group-name": job.ref.name}
    pods[-1]["status"] = last_status or pods[-1]["status"]
    state = State.of(job, list(map(read_pod, pods)), job.created)
    decided = after_attempt(state, job, simulate(recorded(name)).ending)
    return decided.end_in_place or not decided.delete
