"""Commands about jobs that exist already."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence

from trainstep.backends import open_backend
from trainstep.backends.base import Backend
from trainstep.errors import ClusterError, refusal
from trainstep.monitor.claim import attempt_of
from trainstep.monitor.history import recorded_ending
from trainstep.monitor.observations import Job
from trainstep.spec import marks
from trainstep.spec.policy import StepPolicy
from trainstep.spec.values import format_duration
from trainstep.step import stopping
from trainstep.step.blocking import drive
from trainstep.step.identity import run_labels
from trainstep.step.logs import print_logs
from trainstep.step.program import persist
from trainstep.step.reporter import Reporter
from trainstep.step.step import FIRST_CONTACT
from trainstep.step.wait import Manner, wait


def list_jobs(arguments: Namespace) -> None:
    """List the jobs that trainstep submitted to a namespace."""
    backend = open_backend(arguments.backend, arguments.namespace)
    rows = [
        {
            "name": job.ref.name,
            "kind": job.ref.kind,
            "state": _state(job),
            "attempt": attempt_of(job),
            "age": format_duration(max(backend.now() - job.created, 0)),
            **json.loads(job.marks.get(marks.STEP, '{"run": "", "step": ""}')),
        }
        for job in sorted(our_jobs(backend), key=lambda job: job.created)
    ]
    if arguments.json:
        print(json.dumps(rows, indent=2))
    elif rows:
        print_table([[key.upper() for key in rows[0]], *([str(cell) for cell in row.values()] for row in rows)])
    else:
        Reporter().note(f"no jobs in the namespace {backend.namespace}")


def logs(arguments: Namespace) -> None:
    """Print the logs of a job's replicas."""
    backend = open_backend(arguments.backend, arguments.namespace)
    reporter = _LogsOnly(arguments.replica)
    for job in _chosen(backend, arguments):
        if arguments.follow:
            drive(wait(backend, job.ref, StepPolicy(logs="all"), reporter, Manner(passive=True)))
        else:
            drive(print_logs(backend, job, reporter, arguments.replica))


def cancel(arguments: Namespace) -> None:
    """Stop a job that trainstep submitted."""
    backend = open_backend(arguments.backend, arguments.namespace)
    left = []
    for job in _chosen(backend, arguments):
        if remains := drive(stopping.cancel(backend, job, "it was cancelled from the command line", FIRST_CONTACT)):
            left.append(remains.message)
        else:
            Reporter().note(f"{job.ref} had ended; nothing of it runs" if job.finished else f"stopped {job.ref}")
    if left:
        raise ClusterError("\n".join(left))


def our_jobs(backend: Backend, labels: dict[str, str] | None = None, name: str | None = None) -> list[Job]:
    return [job for job in drive(persist(lambda: backend.find(labels, name), FIRST_CONTACT)) if job.ref.ours]


def print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def _chosen(backend: Backend, arguments: Namespace) -> list[Job]:
    jobs = our_jobs(backend, run_labels(arguments.run_id) if arguments.run_id else None, arguments.name)
    if not jobs:
        wanted = f"of the run {arguments.run_id}" if arguments.run_id else f"named {arguments.name}"
        raise refusal((), f"trainstep has no job {wanted} in the namespace {backend.namespace}; see `trainstep list`")
    return jobs


def _state(job: Job) -> str:
    if job.deleting:
        return "Stopping"
    if ending := recorded_ending(job):
        return ending.result.state
    if job.status.succeeded or job.status.failed:
        return "Failed" if job.status.failed else "Succeeded"
    return "Suspended" if job.suspended else "Running" if job.status.condition("Running") else "Pending"


class _LogsOnly(Reporter):
    """Here the replicas' lines are the command's output."""

    def __init__(self, replica: str | None) -> None:
        super().__init__()
        self._replica = replica

    def lines(self, replica: str, texts: list[str]) -> None:
        if self._replica in (None, replica):
            sys.stdout.write("".join(f"[{replica}] {text}\n" for text in texts))
            sys.stdout.flush()
