"""Each check of a simulated run can fail."""

import pytest

from tests.simulator.checks import violations
from tests.simulator.scenario import Scenario
from tests.simulator.world import World


def only_job(world):
    (job,) = world.ledger.jobs.values()
    return job


def claim(world, **fields):
    world.waiters.result = world.waiters.result.model_copy(update=fields)


SPOILERS = {
    "success without a Succeeded condition": lambda world: setattr(only_job(world), "has_succeeded", False),
    "two live jobs for one step": lambda world: world.ledger.overlaps.append("another"),
    "a step outlived its limits": lambda world: setattr(world, "ended", world.ended + 3600),
    "something runs after the verdict": lambda world: world.left_running.append("a rank"),
    "a job that could have finished was failed": lambda world: claim(world, state="Failed", reason="ReplicaLost"),
    "a success has the wrong weights": lambda world: only_job(world).completed.remove(1),
    "the result breaks the rule for results": lambda world: claim(world, outputs={"steps": 3, "rank": 1}),
}


@pytest.mark.parametrize("check", SPOILERS)
def test_a_spoilt_run_breaks_just_that_check(check):
    world = World(Scenario(policy={"timeout": 600})).play()
    assert violations(world) == []
    SPOILERS[check](world)
    assert [each.partition(":")[0] for each in violations(world)] == [check]
