"""A deferred waiter that dies after it has deleted its job, and the next one, which knows only that job's name."""

import pytest

from tests.harness.steps import JOB
from tests.harness.waiting import eventually
from trainstep import load
from trainstep.engine import Identity, Step, drive, open_backend, plan


class Keeper:
    def __init__(self, job):
        self.job, self.ending = job, None

    def keep(self, ending):
        if self.job.exists():  # afterwards is too late for a waiter that may die at any moment
            self.ending = ending

    def kept(self):
        return self.ending


def step_of(**settings):
    return Step(open_backend("kubernetes", None), Identity("run-1", "train")), plan(load({**JOB, "step": settings}))


@pytest.mark.parametrize(
    ("settings", "reason", "restarts"),
    [
        ({"stall_timeout": 0.5, "max_restarts": 1}, "Stalled", True),
        ({"stall_timeout": 0.5}, "Stalled", False),
        ({"on_finish": "delete"}, "Succeeded", False),
    ],
)
def test_the_next_waiter_ends_as_the_one_that_deleted_the_job(cluster, settings, reason, restarts):
    step, planned = step_of(**settings)
    ref = drive(step.submit(planned))
    keeper = Keeper(job := cluster.next_job().start())
    if reason == "Succeeded":
        job.succeed()
    lost = drive(step.wait(ref, planned.policy, deferred=True, keeper=keeper))
    eventually(lambda: not job.exists())
    again = drive(step.wait(ref, planned.policy, deferred=True, keeper=keeper))
    assert (again.result.reason, bool(again.restart)) == (reason, restarts)
    assert again.result.attempts == lost.result.attempts


def test_an_earlier_attempts_ending_does_not_restart_a_job_that_somebody_deleted(cluster):
    step, planned = step_of(stall_timeout=0.5, max_restarts=2)
    first = drive(step.submit(planned))
    keeper = Keeper(cluster.next_job().start())
    second = drive(step.submit(planned, drive(step.wait(first, planned.policy, deferred=True, keeper=keeper)).restart))
    cluster.next_job().delete()
    ending = drive(step.wait(second, planned.policy, deferred=True, keeper=keeper))
    assert (keeper.ending.result.uid, ending.result.reason, ending.restart) == (first.uid, "JobDeleted", None)
