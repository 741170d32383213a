"""What `fallbacks` promise, judged by the jobs that were really made."""

import math
from itertools import pairwise


def entry_after_waiting(world, job):
    """The number of the entry that this job would be left for, and after how many seconds."""
    ahead = list(enumerate(world.scenario.fallbacks, 1))[job.fallback :]
    number, after = next(((number, entry["after"]) for number, entry in ahead if "after" in entry), (None, math.inf))
    return number, min(after, world.scenario.policy.get("queue_timeout", math.inf))


def moved_on(result):
    """The numbers of the attempts after which the step took another entry."""
    return {one.number for one, other in pairwise(result.attempts) if one.fallback != other.fallback}


def broken_promises(world, slack):
    jobs, result = list(world.ledger.jobs.values()), world.waiters.result
    for one, other in pairwise(jobs):
        if other.fallback < one.fallback and not one.was_the_last:
            yield f"{other.name} went back from {one.fallback} to {other.fallback}"
        if one.folder != other.folder:
            yield f"{other.name} has other checkpoints"
        is_for_a_place = other.fallback > one.fallback and "after" in world.scenario.fallbacks[other.fallback - 1]
        if is_for_a_place and one.has_trained:
            yield f"{one.name} was left though it had trained"
    for job in jobs:
        number, seconds = entry_after_waiting(world, job)
        is_in_doubt = job.mishaps & {"suspension", "harm"}  # it may have run, for all that a late waiter knows
        if number and not is_in_doubt and job.longest["queued"] > seconds + slack:
            yield f"{job.name} waited {job.longest['queued']:.0f} s with fallback {number} ahead"
    ahead = world.scenario.fallbacks[result.fallback or 0 :]
    timeout = world.scenario.policy.get("timeout", math.inf)
    if (
        any(entry.get("when") == result.reason for entry in ahead)
        and world.ended + slack < world.ledger.began + timeout
    ):
        yield f"it ended as {result.reason} with a fallback for that"
    last = world.ledger.jobs.get(result.uid)
    may_not_know = result.reason == "JobDeleted" and result.fallback is None  # its history went with it
    if last and not may_not_know and (result.fallback or 0) != last.fallback:
        yield f"the result names the fallback {result.fallback}"
