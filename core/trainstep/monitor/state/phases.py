"""When a job was queued, placed and started. Times come from the objects, so any waiter finds the same."""

from collections.abc import Iterable
from dataclasses import dataclass

from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.history import Waited
from trainstep.monitor.state.preparation import training_since


@dataclass(frozen=True)
class Phases:
    waited: Waited
    first_scheduled: float | None = None  # from here the job holds GPUs
    scheduled: float | None = None  # every replica that training needs has a node
    running: float | None = None  # and has started


def phases(state: State, job: Job) -> Phases:
    before = waited(state, job)
    if job.suspended:
        return Phases(before)
    reported = job.status.since("Running")
    if not state.sees_pods:
        if not job.family.reports_running and (job.remote or job.reacted):  # it may be running, for all we know
            reported = state.admitted
        return Phases(before, reported, reported, reported)
    pods = state.current()
    first_scheduled = min(filter(None, (reported, *(tracked.pod.scheduled for tracked in pods))), default=None)
    return Phases(before, first_scheduled, *_scheduled_and_running(state, job, pods))


def waited(state: State, job: Job) -> Waited:
    """A queue can evict a job that has not started, for ever. So its clocks start anew only once it has really run."""
    total = state.waited
    for at, is_suspension in state.turns:
        pods = _admitted_between(state, total.until, at) if is_suspension else []
        scheduled, running = _scheduled_and_running(state, job, pods)
        if running or (is_suspension and not state.sees_pods):
            total = Waited(until=at, may_have_run=True)
            continue
        placed = min(max(scheduled or at, total.until), at)
        has_no_limit = not state.policy.start_timeout and any(tracked.runs_own_init for tracked in pods)
        starting = 0 if has_no_limit else at - placed
        sums = {"queued": total.queued + placed - total.until, "starting": total.starting + starting}
        total = total.model_copy(update={"until": at, **sums})
    return total


def _admitted_between(state: State, admitted: float, suspended: float) -> list[Tracked]:
    return [t for t in state.owned() if t.pod.created <= suspended and (t.pod.deleted or suspended) >= admitted]


def _scheduled_and_running(state: State, job: Job, pods: list[Tracked]) -> tuple[float | None, float | None]:
    replicas = [tracked for tracked in pods if tracked.pod.role not in job.family.preparing_roles]
    return (
        _when_enough(job, ((tracked, tracked.pod.scheduled) for tracked in replicas)),
        _when_enough(job, ((tracked, training_since(state, tracked)) for tracked in replicas)),
    )


def _when_enough(job: Job, times: Iterable[tuple[Tracked, float | None]]) -> float | None:
    """The time by which as many replicas as the job needs had one. Of a replica's pods, the earliest counts."""
    earliest: dict[tuple[str, int], float] = {}
    for tracked, time in times:
        if time is not None:
            key = (tracked.pod.role, tracked.pod.index)
            earliest[key] = min(time, earliest.get(key, time))
    return sorted(earliest.values())[job.needed - 1] if len(earliest) >= job.needed else None
