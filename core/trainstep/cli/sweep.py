"""`trainstep sweep`: what dead steps have left on a cluster."""

import json
from argparse import Namespace
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial

from trainstep.backends import open_backend
from trainstep.backends.base import Backend, Denied
from trainstep.cli.jobs import our_jobs, print_table
from trainstep.monitor.history import recorded_ending
from trainstep.monitor.observations import Access, Job, Pod
from trainstep.monitor.progress import progress
from trainstep.monitor.state import State
from trainstep.spec import marks
from trainstep.spec.policy import StepPolicy
from trainstep.spec.values import format_duration
from trainstep.step import stopping
from trainstep.step.blocking import drive
from trainstep.step.program import persist
from trainstep.step.reporter import Reporter
from trainstep.step.step import FIRST_CONTACT


@dataclass
class Row:
    name: str
    kind: str
    replicas: int | None  # still alive. None: pods may not be read
    gpus: int | None
    why: str
    removed: bool = False


def sweep(arguments: Namespace) -> int:
    """List trainstep's jobs that are past their deadline, or finished with replicas still running.

    Nothing is changed without --delete.
    """
    backend, note = open_backend(arguments.backend, arguments.namespace), Reporter().note
    rows = []
    for job in sorted(our_jobs(backend, {marks.FORMAT: marks.FORMAT_VERSION}), key=lambda job: job.created):
        if row := leftover(job, _pods(backend, job), backend.now()):
            rows.append(row)
            row.removed = arguments.delete and _remove(backend, job, row.why)
    if arguments.json:
        print(json.dumps([asdict(row) for row in rows], indent=2))
    elif rows:
        counted = ([r.name, r.kind, *("?" if n is None else str(n) for n in (r.replicas, r.gpus)), r.why] for r in rows)
        print_table([["NAME", "KIND", "REPLICAS", "GPUS", "WHY"], *counted])
    if not rows:
        note(f"nothing to sweep in the namespace {backend.namespace}")
    elif not arguments.delete:
        note("nothing was changed; add --delete to remove these")
    return 3 if arguments.delete and not all(row.removed for row in rows) else 0


def leftover(job: Job, pods: list[Pod] | None, now: float) -> Row | None:
    """The job's row, if it should not be running any more. `pods` is None if they may not be read."""
    alive = [pod for pod in pods or () if pod.alive and job.owns(pod)]
    unstopped = {pod.role for pod in alive if pod.deleted is None}
    ended = job.status.completion_time
    finishing = bool(ended and not job.cleans_up and now < ended.timestamp() + StepPolicy().finish_timeout)
    at_work = (role for role in job.roles if role.type in unstopped)
    awaited = job.status.succeeded and any(role.awaited or (role.finishes and finishing) for role in at_work)
    if job.deleting or (job.finished and not unstopped):
        return None
    if (job.finished and not awaited) or recorded_ending(job):
        why = "finished, with replicas still running"
    elif (deadline := _deadline(job, pods, now)) and now > deadline:
        why = f"{format_duration(now - deadline)} past its deadline"
    else:
        return None
    if pods is None:
        return Row(job.ref.name, job.ref.kind, None, None, why)
    return Row(job.ref.name, job.ref.kind, len(alive), sum(pod.gpus for pod in alive if pod.node), why)


def _deadline(job: Job, pods: list[Pod] | None, now: float) -> float | None:
    """The step's `timeout`, or the job's own limit, which like a waiter we count from when it got a node."""
    state = State(job.ref, StepPolicy())
    state.record(job, now)
    state.record(Access("pods", allowed=pods is not None), now)
    for pod in pods or ():
        state.record(pod, now)
    began = progress(state, job).first_scheduled
    deadlines = [began + job.deadline] if began and job.deadline else []
    with suppress(KeyError, ValueError):
        deadlines.append(float(job.marks[marks.DEADLINE]))
    return min(deadlines, default=None)


def _pods(backend: Backend, job: Job) -> list[Pod] | None:
    with suppress(Denied):
        return drive(persist(partial(backend.pods, job), FIRST_CONTACT))
    return None


def _remove(backend: Backend, job: Job, why: str) -> bool:
    # Without the job, the step that comes back for this result would train again.
    uncollected = job.status.succeeded and not recorded_ending(job)
    if uncollected:
        left = drive(stopping.clear(backend, job, FIRST_CONTACT, delete=False))
    else:
        left = drive(stopping.cancel(backend, job, f"it was swept: {why}", FIRST_CONTACT, delete=True))
    done = f"stopped the replicas of {job.ref}, and kept its result" if uncollected else f"removed {job.ref}"
    Reporter().note(f"error: {left.message}" if left else done)
    return left is None
