"""When a job was admitted, placed and started. Times come from the objects, so any waiter finds the same."""

from collections.abc import Iterable
from dataclasses import dataclass

from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.preparation import training_since


@dataclass(frozen=True)
class Phases:
    queued: float  # since when
    first_scheduled: float | None = None  # from here the job holds GPUs
    scheduled: float | None = None  # every replica that training needs has a node
    running: float | None = None  # and has started


def phases(state: State, job: Job) -> Phases:
    if job.suspended:
        held = job.status.condition("Suspended")
        return Phases(held.last_transition_time.timestamp() if held and held.last_transition_time else job.created)
    admitted = state.admitted
    condition = job.status.condition("Running")
    reported = condition.last_transition_time.timestamp() if condition and condition.last_transition_time else None
    if job.remote and not job.family.reports_running:
        reported = admitted
    if not state.sees_pods:
        return Phases(admitted, reported, reported, reported)
    placed = [tracked.pod.scheduled for tracked in state.current()]
    pods = [tracked for tracked in state.current() if tracked.pod.role not in job.family.preparing_roles]
    scheduled = _earliest_by_replica((tracked, tracked.pod.scheduled) for tracked in pods)
    started = _earliest_by_replica((tracked, training_since(state, tracked)) for tracked in pods)
    return Phases(
        queued=admitted,
        first_scheduled=min(filter(None, (*placed, reported)), default=None),
        scheduled=scheduled[job.needed - 1] if len(scheduled) >= job.needed else None,
        running=started[job.needed - 1] if len(started) >= job.needed else None,
    )


def _earliest_by_replica(times: Iterable[tuple[Tracked, float | None]]) -> list[float]:
    earliest: dict[tuple[str, int], float] = {}
    for tracked, time in times:
        if time is not None:
            key = (tracked.pod.role, tracked.pod.index)
            earliest[key] = min(time, earliest.get(key, time))
    return sorted(earliest.values())
