"""When a finished job is to be removed, if its operator has no TTL and would keep it for ever."""

from trainstep.families import FAMILIES
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.history import Ending, recorded_ending
from trainstep.spec import marks
from trainstep.spec.policy import DEFAULT_TTL
from trainstep.spec.status import SUCCESS

# Kinds that no operator removes. A job of these that does not say its TTL has the default one.
KINDS_WITHOUT_TTL = frozenset(
    family.resource(kind)
    for family in FAMILIES
    for kind in family.kinds
    if not any(target.accepts(kind, "ttlSecondsAfterFinished") for target in family.targets)
)
_SHORTEST_TTL = 60  # its waiter is still reading the last logs, or stopping its pods


def has_expired(job: Job, now: float) -> bool:
    ttl = _ttl(job)
    if ttl is None or not job.ref.ours or not job.finished or job.deleting:
        return False
    ending = recorded_ending(job)
    ended = _ended_at(job, ending)
    return ended is not None and now > ended + max(ttl, _needed_for(job, ending))


def _ttl(job: Job) -> int | None:
    """None if it is not for us to remove the job."""
    if marks.TTL not in job.annotations:
        return DEFAULT_TTL if job.ref.kind in KINDS_WITHOUT_TTL else None
    seconds = job.annotations[marks.TTL]
    return int(seconds) if seconds.isdecimal() else None


def _needed_for(job: Job, ending: Ending | None) -> float:
    """How long after its end a waiter may need the job, however short its TTL."""
    if ending is None:  # no step has collected it, and one that came back would train again
        return DEFAULT_TTL
    if ending.restart:  # it holds the step's history until the next attempt does
        return ending.pause + DEFAULT_TTL
    return _SHORTEST_TTL + (job.save_grace or 0)


def _ended_at(job: Job, ending: Ending | None) -> float | None:
    condition = job.status.condition(*SUCCESS, "Failed")
    times = [condition.last_transition_time] if condition else []
    if ending and marks.ENDED in job.annotations:  # it may have been suspended long before its step gave it up
        times += [attempt.ended_at for attempt in ending.result.attempts]
    return max((time.timestamp() for time in times if time), default=None)
