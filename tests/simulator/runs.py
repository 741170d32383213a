"""A seed's outcome, and its story."""

import traceback
from datetime import timedelta
from typing import NamedTuple

from tests.simulator.checks import violations
from tests.simulator.known_faults import put_back
from tests.simulator.scenario import Scenario
from tests.simulator.timeline import DAY, START
from tests.simulator.world import World


class Outcome(NamedTuple):
    seed: int
    violations: list
    attempts: list
    days: float


def outcome_of(seed, fault=None):
    world, broken = played(Scenario.seeded(seed), fault)
    attempts = [str(attempt.reason) for attempt in getattr(world.waiters.result, "attempts", ())]
    return Outcome(seed, broken, attempts, ((world.ended or START) - START) / DAY)


def story_of(seed, fault=None):
    world, broken = played(Scenario.seeded(seed), fault)
    told = (f"{timedelta(seconds=int(at))}.{int(at % 1 * 100):02}  {text}" for at, text in world.ledger.story)
    return "\n".join([repr(world.scenario), *told, *(f"VIOLATION: {each}" for each in broken)])


def played(scenario, fault=None):
    """The world at its end, and the checks that it breaks. `fault` names a known one to put back."""
    world = World(scenario)
    try:
        with put_back(fault):
            return world, violations(world.play())
    except Exception:
        return world, [f"an exception: {traceback.format_exc()}"]
