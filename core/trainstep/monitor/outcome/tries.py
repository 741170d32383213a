"""The attempts of a step's earlier tries. A clear or an engine's time limit ends their history, but not their cost."""

from collections.abc import Iterable

from trainstep.monitor.figures.summary import bounded, summarise
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import Ending, recorded_ending
from trainstep.result import Attempt, Reason
from trainstep.story import Trail


def attempts_of(state: State, job: Job, record: Ending | None, now: float) -> list[Attempt]:
    """All that a job knows of, its own last. Unless it has ended, `record` says how it is being stopped."""
    if ending := record or recorded_ending(job):
        return ending.result.all_attempts
    reason = Reason.SUCCEEDED if job.status.succeeded else Reason.JOB_FAILED
    return summarise(state, job, Trail(), reason, "", now).all_attempts


def merged(*accounts: list[Attempt]) -> list[Attempt]:
    """Each attempt once, however many of the accounts have it."""
    return earlier_than([], accounts)


def earlier_than(own: list[Attempt], accounts: Iterable[list[Attempt]]) -> list[Attempt]:
    """Each account is a list of attempts in their order, and they overlap. One that saw more wins."""
    dated = ([attempt for attempt in account if attempt.submitted_at] for account in accounts)
    known: list[Attempt] = []
    for account in sorted(filter(None, dated), key=_reach):
        known = [*_before(account, known), *account]
    return bounded(_before(own, known))


def _reach(account: list[Attempt]) -> tuple[float, bool, float]:
    last = account[-1]
    return _submitted(last), last.reason is not Reason.SUBMITTED, last.gpu_hours


def _before(later: list[Attempt], attempts: list[Attempt]) -> list[Attempt]:
    """Attempts follow one another, but a cluster dates them only to the second."""
    if not later:
        return attempts
    began, same = _submitted(later[0]), {(each.name, each.submitted_at) for each in later}
    return [each for each in attempts if _submitted(each) <= began and (each.name, each.submitted_at) not in same]


def _submitted(attempt: Attempt) -> float:
    return attempt.submitted_at.timestamp() if attempt.submitted_at else 0
