"""What is worth waiting for once there is a verdict: the ends of the logs, a late result, the cause of a failure."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from trainstep import events
from trainstep.monitor.blame.culprit import cause_awaited_until
from trainstep.monitor.endings.assess import step_deadline
from trainstep.monitor.endings.verdict import CUT_OFF, Verdict
from trainstep.monitor.figures.outputs import outputs
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.outcome.readings import (
    finishing_readings,
    last_readings,
    live_readings,
    result_may_be_unread,
    result_may_follow,
    result_readings,
)
from trainstep.monitor.state import limits
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.followed_logs import Reading
from trainstep.monitor.state.history import recorded_ending
from trainstep.result import Reason
from trainstep.step.pace import Pace

_LINGER = 2.0  # for a replica that is about to exit
_LONGEST_RECONNECT = 120.0
_SECONDS_BETWEEN_PROBES = 3.0


@dataclass(frozen=True)
class ReadToEnd:
    """Open these logs, and wait until the open ones have been read: all, or those that never have been."""

    readings: list[Reading]
    only_new: bool = False


@dataclass(frozen=True)
class TryLogs:
    """As ReadToEnd, without waiting. A log that cannot be read is the first sign of a dead node."""

    readings: list[Reading]


@dataclass(frozen=True)
class Observe:
    """Take in observations for this long, or until the condition holds."""

    seconds: float
    until: Callable[[], bool] = lambda: False


@dataclass(frozen=True)
class Reconnect:
    """Read the job and its pods afresh, trying for this long."""

    seconds: float


Need = ReadToEnd | TryLogs | Observe | Reconnect | events.AwaitingCause


def needs(state: State, verdict: Verdict, now: Callable[[], float], pace: Pace, *, may_wait: bool) -> Iterator[Need]:
    """One after another. The caller meets each before it asks for the next, which depends on what that brought."""
    if verdict.reason in CUT_OFF or verdict.fallback:  # the longer we take to leave a job, the likelier that it starts
        return
    reconnect = Reconnect(min(limits.OUTAGE.seconds(state.policy), _LONGEST_RECONNECT))
    if state.job and state.outage and state.ended_seen:  # what we know of its pods may be older than its end
        over = min(state.deadline(state.outage.since, limits.OUTAGE), step_deadline(state, state.job))
        yield Reconnect(max(over - now(), 0))
    if verdict.reason is Reason.SUCCEEDED and state.job:
        yield from _for_the_result(state, state.job, pace, reconnect, may_wait=may_wait)
        return
    yield ReadToEnd(live_readings(state))
    if further := last_readings(state, verdict):
        yield ReadToEnd(further, only_new=True)
    if verdict.blames and may_wait:
        yield from _for_the_cause(state, now)


def _for_the_result(state: State, job: Job, pace: Pace, reconnect: Reconnect, *, may_wait: bool) -> Iterator[Need]:
    if may_wait:
        yield Observe(_LINGER, until=lambda: not result_may_follow(state, job))
    yield ReadToEnd(live_readings(state) + finishing_readings(state, job))
    if (recorded := recorded_ending(job)) and recorded.result.outputs:
        return
    while further := result_readings(state, job):
        yield ReadToEnd(further, only_new=True)
    would_fail = not recorded and outputs(state, job).reason is not Reason.SUCCEEDED
    for pause in pace.needed_pauses if would_fail else pace.unread_pauses:
        if result_may_be_unread(state, job):
            yield Observe(pause)
            yield reconnect
            yield ReadToEnd([])


def _for_the_cause(state: State, now: Callable[[], float]) -> Iterator[Need]:
    limit = step_deadline(state, state.job) if state.job else math.inf

    def seconds_left() -> float:
        return min(cause_awaited_until(state) or 0, limit) - now()

    if seconds_left() <= 0:
        return
    yield events.AwaitingCause()
    while (left := seconds_left()) > 0:
        yield TryLogs(live_readings(state))
        yield Observe(min(left, _SECONDS_BETWEEN_PROBES), until=lambda: not cause_awaited_until(state))
    yield ReadToEnd(live_readings(state))
