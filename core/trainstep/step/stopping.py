"""Leaves no replica running, or says what was left and how to remove it. `outcome.cleanup` decides; this acts."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from trainstep import events
from trainstep.errors import ClusterError
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.outcome import cleanup, tries
from trainstep.monitor.outcome.cleanup import CleanUp, Left
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import Ending
from trainstep.request_errors import Denied
from trainstep.result import Attempt, Reason
from trainstep.spec import marks
from trainstep.step.context import Context
from trainstep.step.program import Program, Sleep, call, together
from trainstep.story import Story

_log = logging.getLogger(__name__)

# Is given a job's attempts before the job is stopped, since they go with it. It may block, and must not raise.
KeepAttempts = Callable[[list[Attempt]], None]

_OPERATOR_PAUSES = (0.05, 0.2, 0.8, 2.0)


def cancel_all(
    context: Context,
    jobs: list[Job],
    why: str,
    patience: float,
    reason: Reason = Reason.CANCELLED,
    keep: KeepAttempts | None = None,
) -> Program[list[str]]:
    """Every cancellation, from any front end, comes here. Returns what was left."""
    for job in jobs:
        if not job.finished:
            context.report(events.Stopping(job.ref, why))
    # Each waits for its pods to go, which must not hold up the others.
    cancelling = [cancel(context, job, why, patience, reason, keep) for job in jobs]
    outcomes = yield from together(cancelling, context.backend.clock)
    return [left.message for left in outcomes if left]


def cancel(
    context: Context,
    job: Job,
    why: str,
    patience: float,
    reason: Reason = Reason.CANCELLED,
    keep: KeepAttempts | None = None,
) -> Program[Left | None]:
    decided = yield from _sum_up(context, job, why, patience, reason, keep)
    if record := decided.record:
        context.report(events.Cancelled(Story.of(record.result, record.trail, context.backend.clock.now())))
    return (yield from carry_out(context, job, decided))


def make_way(context: Context, job: Job, why: str, patience: float, keep: KeepAttempts | None) -> Program[Left | None]:
    """For a job that another replaces. It is deleted even if it has finished, and its end is not the step's."""
    decided = yield from _sum_up(context, job, why, patience, Reason.CANCELLED, keep)
    return (yield from carry_out(context, job, replace(decided, delete=True)))


def _sum_up(
    context: Context, job: Job, why: str, patience: float, reason: Reason, keep: KeepAttempts | None
) -> Program[CleanUp]:
    pods = yield from _pods_for_the_record(context, job)
    now = context.backend.clock.now()
    state = State.of(job, pods, now)
    decided = cleanup.on_cancel(state, job, why, patience, now, reason)
    if keep:
        yield from call(partial(keep, tries.attempts_of(state, job, decided.record, now)))
    return decided


def _pods_for_the_record(context: Context, job: Job) -> Program[list[Pod] | None]:
    """They tell what an attempt has cost. That is worth one request, and no waiting."""
    if marks.OUTCOME not in job.annotations:
        with suppress(ClusterError):
            return (yield from context.retry(partial(context.backend.pods, job.ref), 0))
    return None


def carry_out(
    context: Context, job: Job, decided: CleanUp, before_deleting: Program[None] | None = None
) -> Program[Left | None]:
    """Returns once no replica runs, or that cannot be had."""
    backend = context.backend
    _log.debug("cleaning up %s: delete=%s, stop_pods=%s", job.ref, decided.delete, decided.stop_pods)
    if decided.record:
        yield from _record(context, job, decided.record, decided.record_patience)
    try:
        if decided.delete and decided.end_in_place and (yield from _end_in_place(context, job, decided)):
            decided = replace(decided, delete=False)  # so no garbage collector will come for its pods
        if decided.delete:
            if before_deleting:
                yield from before_deleting
            delete = partial(backend.delete, job.ref, keep_record=decided.keep_record)
            yield from context.retry(delete, decided.patience)
        stuck = (yield from _stop_pods(context, job, decided)) if decided.stop_pods else []
    except ClusterError as error:
        command = backend.removal_command(job.ref)
        return Left(f"{job.ref} may still be running ({error}); remove it with: {command}", deleted=False)
    return _stuck_on_nodes(job, stuck) if stuck else None


def _end_in_place(context: Context, job: Job, decided: CleanUp) -> Program[bool]:
    """Returns whether the operator has ended the job."""
    backend = context.backend
    with suppress(Denied):
        if (yield from context.retry(partial(backend.ask_to_end, job.ref), decided.patience)):
            for pause in _OPERATOR_PAUSES:
                yield Sleep(pause)
                seen = yield from context.retry(partial(backend.get, job.ref), decided.patience)
                if seen is None or seen.finished:
                    return True
    return False


def _record(context: Context, job: Job, ending: Ending, patience: float) -> Program[None]:
    outcome = ending.without_logs()
    with suppress(ClusterError):  # without it, the next waiter works the outcome out again
        yield from context.retry(partial(context.backend.annotate, job.ref, {marks.OUTCOME: outcome}), patience)


def _stop_pods(context: Context, job: Job, decided: CleanUp) -> Program[list[Pod]]:
    """Returns the pods that would not stop."""
    backend, clock = context.backend, context.backend.clock
    waited, pause = 0.0, 0.05  # not counting any outage
    try:
        while True:
            pods = yield from context.retry(partial(backend.pods, job.ref), decided.patience)
            alive = [pod for pod in pods if pod.alive and job.owns(pod)]
            if cleanup.is_done_waiting(alive, waited, clock.now(), job.save_grace):
                return alive
            for pod in cleanup.pods_to_delete(alive, waited, job_deleted=decided.delete):
                yield from context.retry(partial(backend.delete_pod, pod), decided.patience)
            yield Sleep(pause)
            waited, pause = waited + pause, min(pause * 1.5, 2)
    except Denied:
        if not decided.delete and cleanup.must_delete_to_stop(job):
            yield from context.retry(partial(backend.delete, job.ref), decided.patience)
        return []


def _stuck_on_nodes(job: Job, pods: list[Pod]) -> Left:
    nodes = ", ".join(sorted({pod.node or "no node" for pod in pods}))
    names = " ".join(pod.name for pod in pods[:10])
    command = f"kubectl delete pod --force --namespace {job.ref.namespace} {names}"
    message = f"deleted pods have not stopped on {nodes}; if that node is lost, remove them with: {command}"
    return Left(message, deleted=True)
