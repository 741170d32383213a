"""A job's place among its `fallbacks`, and the entry that comes next. The list is only ever walked forwards."""

from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import history_of, record_on
from trainstep.monitor.state.phases import Phases
from trainstep.result import Reason, Record, Result
from trainstep.spec import marks
from trainstep.spec.fallback import Fallback
from trainstep.spec.policy import StepPolicy


class Entry(Record):
    """All of a `Fallback` but its values, which only a submitter needs."""

    number: int
    after: float | None = None
    when: str | None = None
    changes: list[str] = []

    @classmethod
    def of(cls, number: int, fallback: Fallback) -> "Entry":
        return cls(number=number, after=fallback.after, when=fallback.when, changes=[*fallback.keywords])


class Fallbacks(Record):
    """As they are stored on the job."""

    version: int = 1
    entries: list[Entry] = []
    note: str = ""  # see `step.notes`


def fallbacks_of(job: Job) -> Fallbacks:
    return record_on(job, marks.FALLBACKS, Fallbacks) or Fallbacks()


def next_for_a_place(state: State, job: Job, reached: Phases) -> Entry | None:
    """A job that has run holds a place in its queue that it has earned, so it is not left."""
    entry = next((entry for entry in _ahead(job) if entry.after), None)
    return None if entry is None or _may_have_run(state, job, reached) else entry


def next_for_a_failure(job: Job, result: Result) -> Entry | None:
    names = {str(result.reason), str(result.failure and result.failure.cause)}
    return next((entry for entry in _ahead(job) if entry.when in names), None)


def has_infra_restart(job: Job, policy: StepPolicy) -> bool:
    """Whether another attempt would follow a lost replica."""
    has_entry = any(entry.when == Reason.REPLICA_LOST for entry in _ahead(job))
    return has_entry or history_of(job).infra_restarts < (policy.max_infra_restarts or 0)


def _ahead(job: Job) -> list[Entry]:
    entries = fallbacks_of(job).entries
    taken = history_of(job).fallback if entries else None
    return entries[taken.number if taken else 0 :]


def _may_have_run(state: State, job: Job, reached: Phases) -> bool:
    """Of the time before we came, only its pods can tell: whether they are the first ones, and all there."""
    if reached.running or (reached.waited.may_have_run and job.spec_changes):
        return True
    if job.suspended or not state.gap.kubelets_back:
        return False
    replicas = state.replicas()
    has_replacements = any(state.is_replacement(each.pod) for each in replicas)
    return any(each.started for each in replicas) and (has_replacements or len(replicas) < job.needed)
