"""The figures of a step so far: its attempts, their times and GPU-hours, its replicas and its progress."""

from typing import Literal

from trainstep.monitor.figures.goodput import goodput, time_split
from trainstep.monitor.figures.trail import last_values
from trainstep.monitor.figures.usage import usage_of
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.history import given_to, history_of
from trainstep.monitor.state.phases import phases
from trainstep.monitor.state.waiting import replica_state
from trainstep.result import Attempt, JobRef, Reason, Replica, Result
from trainstep.story import Trail, moment

_MOST_ATTEMPTS = 50
_MOST_REPLICAS = 64
_MOST_NODES = 8
_SUMMED = ("queue_seconds", "startup_seconds", "run_seconds", "gpu_hours")
_STATES: dict[Reason, Literal["Succeeded", "Failed", "Submitted"]] = {
    Reason.SUCCEEDED: "Succeeded",
    Reason.SUBMITTED: "Submitted",
}


def summarise(state: State, job: Job, trail: Trail, reason: Reason, message: str, now: float) -> Result:
    """The reason of an attempt that goes on is Submitted."""
    history, given = history_of(job), given_to(job)
    latest = _attempt(state, job, reason, message, now)
    attempts, paid_for = bounded([*history.attempts, latest]), [*history.all_attempts, latest]
    progress, metrics = last_values(state, trail)
    split = time_split(attempts, trail.curves)
    figures = {
        **_merged(attempts).model_dump(include=set(_SUMMED)),
        "gpu_hours": _merged(paid_for).gpu_hours,
        "failed_gpu_hours": round(sum(each.gpu_hours for each in paid_for if each.reason not in _STATES), 6),
        "arguments": given.values,
        "inputs": given.inputs,
        "fallback": latest.fallback,
        "fallback_reason": history.fallback.why if history.fallback else "",
        "attempts": attempts,
        "earlier_attempts": history.earlier_attempts,
        "replicas": replicas(state, ended=reason is not Reason.SUBMITTED)[:_MOST_REPLICAS],
        "checkpoint_dir": job.checkpoint_dir,
        "progress": progress,
        "metrics": metrics,
        "goodput": goodput(split),
        "time_split": split,
        "usage": usage_of(state, job, attempts),
    }
    return result_about(state.ref, reason, message).model_copy(update=figures)


def bounded(attempts: list[Attempt]) -> list[Attempt]:
    """The oldest become one: the sums stay right, and the annotation small."""
    too_many = len(attempts) - _MOST_ATTEMPTS
    return [_merged(attempts[: too_many + 1]), *attempts[too_many + 1 :]] if too_many > 0 else attempts


def gpu_hours(state: State, now: float) -> float:
    """Of this attempt."""
    return sum(_gpu_seconds(tracked.pod, now) for tracked in state.owned()) / 3600


def result_about(ref: JobRef, reason: Reason, message: str = "") -> Result:
    return Result(
        state=_STATES.get(reason, "Failed"),
        reason=reason,
        message=message,
        **ref.model_dump(exclude={"api_version", "ours"}),
    )


def replicas(state: State, *, ended: bool = False) -> list[Replica]:
    """With `ended`, those that are about to be stopped count as stopped."""
    found = []
    for tracked in state.replicas():
        pod, word = tracked.pod, replica_state(tracked)
        found.append(
            Replica(
                name=state.label(pod),
                state="Stopped" if ended and word == "Running" else word,
                node=pod.node,
                exit_code=pod.exit.code if pod.exit else None,
                restarts=pod.restarts,
            )
        )
    return found


def _attempt(state: State, job: Job, reason: Reason, message: str, now: float) -> Attempt:
    finished = job.status.completion_time
    # The operator's end is the lead's, and others may have worked on.
    exits = [t.pod.exit.finished if t.pod.exit else now for t in state.replicas() if _worked_on(state, job, t)]
    end = max([finished.timestamp(), *exits]) if finished else now
    reached = phases(state, job)
    starts = [tracked.started for tracked in state.current() if tracked.started]
    running = reached.running or (min(starts) if starts and job.finished else None)
    scheduled = reached.scheduled or running
    startup = max((running or end) - scheduled, 0) if scheduled else 0
    run = max(end - running, 0) if running else 0
    run += _run_before_suspensions(state)
    nodes = dict.fromkeys(tracked.pod.node for tracked in state.replicas() if tracked.pod.node)
    return Attempt(
        number=job.attempt,
        name=job.ref.name,
        reason=reason,
        message=message[:500],
        queue_seconds=round(max(end - job.created - startup - run, 0), 1),
        startup_seconds=round(startup, 1),
        run_seconds=round(run, 1),
        gpu_hours=round(gpu_hours(state, now), 6),
        submitted_at=moment(job.created),
        ended_at=moment(end),
        nodes=list(nodes)[:_MOST_NODES],
        fallback=taken.number if (taken := history_of(job).fallback) else None,
        evictions=dict(state.times_evicted),
    )


def _gpu_seconds(pod: Pod, now: float) -> float:
    if not pod.scheduled:
        return 0
    released = now
    if pod.exit and pod.exit.finished:
        released = pod.exit.finished
    elif pod.gone and pod.deleted:
        released = pod.deleted
    return pod.gpus * max(released - pod.scheduled, 0)


def _worked_on(state: State, job: Job, tracked: Tracked) -> bool:
    return job.status.succeeded and not tracked.lost and job.outlasts_lead(state.role(tracked.pod))


def _run_before_suspensions(state: State) -> float:
    """The time for which the lead ran in pods that a suspension has removed."""
    return sum(
        max(pod.deleted - tracked.started, 0)
        for tracked in state.owned()
        if state.suspension_removed(pod := tracked.pod) and state.role(pod).decides
        if pod.deleted and tracked.started and not pod.index
    )


def _merged(attempts: list[Attempt]) -> Attempt:
    sums = {name: round(sum(getattr(attempt, name) for attempt in attempts), 6) for name in _SUMMED}
    return attempts[-1].model_copy(update={**sums, "submitted_at": attempts[0].submitted_at})
