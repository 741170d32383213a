"""A waiter that takes over just after an outage, of which it knows nothing. The controllers have yet to catch up."""

from dataclasses import replace

import pytest

from tests.harness.simulation import START, exited, job, pending, play, pod
from trainstep import JobStatus
from trainstep.monitor.observe.observations import ClusterEvent

ARRIVAL = 700
RUNNING = job("Running", version=3), pod("master-0", 3), pod("worker-0", 3)
ENDED = exited("master-0", 0, 50), exited("worker-0", 0, 50)
RESTARTING = job("Running", restarts=True), pod("master-0"), exited("worker-0", 137, 50)
NO_SECRET = pending("worker-0", waiting=("CreateContainerConfigError", 'secret "keys" not found'))

# What the waiter finds, the reason if that lasts, and what a controller makes of it.
BEHIND = {
    "no reaction": ([job(status=JobStatus(), reacted=False)], "OperatorSilent", RUNNING),
    "a pod too few": ([job(), pod("master-0")], "OperatorSilent", RUNNING),
    "no word of success": ([job("Running"), *ENDED], "OperatorSilent", [job("Succeeded", version=2)]),
    "no replacement": (RESTARTING, "ReplicaFailed", [replace(RUNNING[2], uid="new", created=START + ARRIVAL)]),
    "a kubelet's old complaint": ([job(), pod("master-0"), NO_SECRET], "MissingDependency", RUNNING),
}


@pytest.mark.parametrize("case", BEHIND)
def test_controllers_are_given_time_to_catch_up(case):
    found, _, mended = BEHIND[case]
    run = play(ARRIVAL, *found, ARRIVAL + 380, *mended)
    assert run.ending is None or run.result.reason == "Succeeded"


@pytest.mark.parametrize("case", BEHIND)
def test_but_not_for_ever(case):
    found, reason, _ = BEHIND[case]
    run = play(ARRIVAL, *found)
    assert (run.result.reason, run.seconds) == (reason, ARRIVAL + 390)


@pytest.mark.parametrize(("arrival", "seconds"), [(5, 90), (30, 150), (155, 400), (1000, 1390)])
def test_the_outage_cannot_have_lasted_longer_than_the_job(arrival, seconds):
    assert play(arrival, job("Running"), pod("master-0"), exited("worker-0", 1, 0)).seconds == seconds


def test_a_short_start_timeout_counts_from_the_end_of_the_back_off():
    assert play(ARRIVAL, job(), start_timeout=3).seconds == ARRIVAL + 303


def test_a_long_clock_does_not_start_again():
    refused = pending("worker-0", waiting=("ErrImagePull", "503 Service Unavailable"))
    again = ClusterEvent("worker-0", "Failed", "Failed to pull: 503", START, START + 500)
    assert play(400, job(), pod("master-0"), refused, 500, again).seconds == 900


def test_a_silent_node_is_given_time_to_report():
    found = job("Running"), pod("master-0"), pod("worker-0", unreachable=START + ARRIVAL - 30)
    assert play(ARRIVAL, *found, ARRIVAL + 80, pod("worker-0", 2), max_infra_restarts=1).ending is None
    assert play(ARRIVAL, *found, max_infra_restarts=1).seconds == ARRIVAL + 90


def test_a_job_that_has_failed_is_not_waited_for():
    run = play(ARRIVAL, job("Failed"), pod("master-0"), exited("worker-0", 3, 50))
    assert (run.result.reason, run.seconds) == ("ReplicaFailed", ARRIVAL)
