"""Each recording of the real operator gives its right outcome, however its observations arrive."""

import json
import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.harness import recordings
from tests.harness.simulation import recorded, simulate
from trainstep import InvalidJob, load, render
from trainstep.monitor.observe.observations import Job

BOOM = {"master-0": "boom"}
# The reason, the replica to blame, words of the message, and whether the operator had finished the job.
OUTCOMES = {
    "mpi-invalid-no-condition": ("InvalidJob", None, "Master ReplicaSpec must be present", False),
    "mpi-launcher-fails": ("ReplicaFailed", "launcher-0", "exited with code 2", True),
    "mpi-success": ("Succeeded", None, "", True),
    "mx-success": ("Succeeded", None, "", True),
    "pytorch-backoff-limit": ("CrashLoop", "master-0", "exited with code 1", None),
    "pytorch-deadline": ("DeadlineExceeded", None, "20s", False),
    "pytorch-default-crash-loop": ("CrashLoop", "master-0", "failed 3 times", False),
    "pytorch-elastic-success": ("Succeeded", None, "", True),
    "pytorch-flat-policy-pruned": ("Succeeded", None, "", True),
    "pytorch-image-pull": ("ImageUnavailable", "master-0", "missing:1", False),
    "pytorch-missing-secret": ("MissingDependency", "master-0", 'secret "absent" not found', False),
    "pytorch-oom": ("OutOfMemory", "master-0", "memory limit is 64Mi", True),
    "pytorch-pod-deleted": ("ReplicaLost", "worker-0", "was deleted", True),
    "pytorch-result-message": ("Succeeded", None, "", True),
    "pytorch-success": ("Succeeded", None, "", True),
    "pytorch-suspend-resume": ("Succeeded", None, "", True),
    "pytorch-ttl-zero-backoff": ("CrashLoop", "master-0", "exited with code 1", False),
    "pytorch-ttl-zero-clean-all": ("Succeeded", None, "", True),
    "pytorch-unschedulable": ("QueueTimeout", None, "Insufficient nvidia.com/gpu", False),
    "pytorch-worker-fails-first": ("ReplicaFailed", "worker-1", "exited with code 3 on node node-1", True),
    "tf-exit-code-unbounded": ("CrashLoop", "worker-0", "failed 3 times, past the backoff limit of 2", False),
    "tf-name-too-long": ("InvalidJob", None, "is invalid", False),
    "tf-ps-left-running": ("Succeeded", None, "", True),
}


def test_every_recording_has_an_outcome():
    assert sorted(OUTCOMES) == recordings.names()


@pytest.mark.parametrize("name", OUTCOMES)
def test_outcome(name):
    reason, replica, words, finished = OUTCOMES[name]
    run = simulate(recorded(name), queue_timeout="1h", finish_timeout=15)  # some end with the lead's
    assert run.result.reason == reason
    assert (run.result.failure and run.result.failure.replica) == replica
    assert words in run.result.message
    assert finished in (None, run.backend.job.finished)
    assert run.seconds < {"pytorch-unschedulable": 3601, "pytorch-image-pull": 910}.get(name, 120)


def test_the_deadline_is_ours_to_enforce():
    assert 20 <= simulate(recorded("pytorch-deadline")).seconds <= 21


def test_an_unschedulable_job_waits_and_says_why():
    run = simulate(recorded("pytorch-unschedulable"))
    assert run.ending is None
    assert run.said[-1].startswith("queued: scheduler: 0/1 nodes are available: 1 Insufficient nvidia.com/gpu")


def test_suspended_time_counts_as_queueing():
    run = simulate(recorded("pytorch-suspend-resume"), finish_timeout=0)
    assert run.said.count("queued: the job is suspended") == 2
    assert run.result.queue_seconds == pytest.approx(4 + 9, abs=2)
    assert run.result.run_seconds == pytest.approx(8 + 12, abs=2)


def test_the_termination_log_is_the_result():
    assert simulate(recorded("pytorch-result-message")).result.outputs == {"accuracy": 0.93}


def test_the_culprits_last_line_is_reported():
    assert simulate(recorded("pytorch-worker-fails-first")).result.failure.log_tail == "ValueError: loss is NaN"


@pytest.mark.parametrize("name", ["pytorch-backoff-limit", "pytorch-ttl-zero-backoff"])
def test_the_log_of_a_deleted_pod_is_kept(name):
    assert simulate(recorded(name, BOOM)).result.failure.log_tail == "boom"


def test_an_evaluator_is_awaited_if_asked():
    def awaiting(seen):
        if not isinstance(seen, Job):
            return seen
        return replace(seen, roles=tuple(replace(role, awaited=role.type == "evaluator") for role in seen.roles))

    timeline = recorded("tf-ps-left-running")
    run = simulate([(at, awaiting(seen)) for at, seen in timeline])
    assert run.result.state == "Succeeded"
    assert run.said[-1] == "waiting for evaluator to finish"
    assert run.seconds - simulate(timeline).seconds == pytest.approx(13, abs=1)


def test_a_job_without_a_launcher_is_never_submitted():
    with pytest.raises(InvalidJob, match="Launcher"):
        load(recordings.submitted("mpi-invalid-no-condition"))


def test_a_name_that_is_too_long_is_never_submitted():
    name = render(recordings.submitted("tf-name-too-long"))["metadata"]["name"]
    assert len(f"{name}-worker-1") <= 63


@pytest.mark.filterwarnings("ignore::trainstep.JobWarning")
def test_flat_policy_fields_are_placed_under_run_policy():
    policy = render(recordings.submitted("pytorch-flat-policy-pruned"))["spec"]["runPolicy"]
    assert (policy["cleanPodPolicy"], policy["activeDeadlineSeconds"]) == ("All", 2)


@st.composite
def garbled(draw, *, drop):
    """A recording whose observations come late, twice, or (with `drop`) never."""
    name = draw(st.sampled_from(recordings.names()))
    random, timeline = draw(st.randoms(use_true_random=True)), []
    delay, loss = draw(st.sampled_from([0.5, 5, 60])), draw(st.sampled_from([0.1, 0.5, 0.9])) if drop else 0
    first_job = next(seen for _, seen in TIMELINES[name] if isinstance(seen, Job))
    for at, seen in TIMELINES[name]:
        copies = 0 if random.random() < loss and seen is not first_job else random.choice([1, 1, 2])
        timeline += [(at + random.uniform(0, delay), seen) for _ in range(copies)]
    return name, sorted(timeline, key=lambda entry: entry[0])


TIMELINES = {name: recorded(name) for name in recordings.names()}
seeded = settings(max_examples=300, derandomize=True, deadline=None, database=None)


@seeded
@given(garbled(drop=True))
def test_no_success_without_an_observed_succeeded_condition(case):
    _, timeline = case
    run = simulate(timeline)
    if run.ending and run.result.state == "Succeeded":
        until = run.first_job.created + run.seconds
        assert any(isinstance(seen, Job) and seen.status.succeeded and at <= until + 0.1 for at, seen in timeline)


@seeded
@given(garbled(drop=True))
def test_no_wait_outlasts_its_timeout(case):
    run = simulate(case[1], timeout="10m")
    assert run.seconds <= 600
    assert json.loads(run.result.model_dump_json())["state"] in ("Succeeded", "Failed")


@seeded
@given(garbled(drop=True))
def test_with_no_limits_the_wait_ends_once_the_watch_has_caught_up(case):
    """What a watch drops, the list after it restores: the last state of each object, and no more."""
    name, timeline = case
    latest = {
        (type(seen), getattr(seen, "uid", None), getattr(seen, "reason", None)): seen for _, seen in TIMELINES[name]
    }
    run = simulate([*timeline, *((timeline[-1][0] + 1, seen) for seen in latest.values())])
    assert run.seconds < math.inf or name == "pytorch-unschedulable"


@seeded
@given(garbled(drop=False))
def test_late_and_repeated_observations_never_turn_a_failure_green(case):
    name, timeline = case
    run = simulate(timeline, queue_timeout="1h")
    assert run.result.state == "Failed" or OUTCOMES[name][0] == "Succeeded"
