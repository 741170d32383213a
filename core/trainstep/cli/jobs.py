"""Commands about jobs that exist already."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from trainstep import InvalidJob
from trainstep.engine import Jobs, Reporter, drive, events, open_backend, page, refusal, story_text
from trainstep.engine.terminal import Job


def list_jobs(arguments: Namespace) -> None:
    """List the jobs that trainstep submitted to a namespace."""
    jobs, everywhere = _jobs(arguments), arguments.all_namespaces
    namespaces = drive(jobs.namespaces()) if everywhere else [jobs.backend.namespace]
    rows = [row for each in namespaces for row in drive(Jobs(open_backend(arguments.backend, each)).listings())]
    if arguments.json:
        print(json.dumps([asdict(row) for row in rows], indent=2))
    elif rows:
        cells = [({"NAMESPACE": row.namespace} if everywhere else {}) | row.cells() for row in rows]
        _print_table(list(cells[0]), [list(each.values()) for each in cells])
    else:
        jobs.reporter.note("no jobs" if everywhere else f"no jobs in the namespace {jobs.backend.namespace}")


def status(arguments: Namespace) -> None:
    """Tell a job's story: its state, progress, attempts and cost, and why it failed.

    With --run-id, --json prints a list.
    """
    jobs = _jobs(arguments, Reporter(lambda _: None))
    chosen = _chosen(jobs, arguments)
    if arguments.html and len(chosen) > 1:
        raise refusal(("html",), f"takes one job; name one of {', '.join(job.ref.name for job in chosen)}")
    stories = [drive(jobs.story(job)) for job in chosen]
    if arguments.html:
        try:
            Path(arguments.html).write_text(page(stories[0]), "utf-8", "replace")
        except OSError as error:
            raise refusal(("html",), f"cannot write {arguments.html}: {error.strerror}") from None
    if arguments.json:
        data = [story.model_dump(mode="json") for story in stories]
        print(json.dumps(data if arguments.run_id else data[0], indent=2))
    elif not arguments.html:
        sys.stdout.buffer.write("\n\n".join(map(story_text, stories)).encode(errors="replace") + b"\n")


def logs(arguments: Namespace) -> None:
    """Print the logs of a job's replicas."""
    jobs = _jobs(arguments, _LogsOnly(arguments.replica))
    for job in _chosen(jobs, arguments):
        if arguments.follow:
            drive(jobs.follow(job.ref, "all"))
        else:
            drive(jobs.show_logs(job, arguments.replica))


def cancel(arguments: Namespace) -> None:
    """Stop a job that trainstep submitted."""
    jobs = _jobs(arguments)
    runs = _runs(jobs, arguments)
    if len(runs) > 1:
        raise refusal(("run-id",), f"several DAGs have a run of that id; give one of {', '.join(runs)}")
    chosen = drive(jobs.cancel("it was cancelled from the command line", run=runs[0], name=arguments.name))
    if not chosen:
        raise _no_such_job(jobs, arguments)
    for job in chosen:
        jobs.reporter.note(f"{job.ref} had ended; nothing of it runs" if job.finished else f"stopped {job.ref}")


def sweep(arguments: Namespace) -> int:
    """List trainstep's jobs that are past their deadline or their TTL, or finished with replicas still running.

    Nothing is changed without --delete.
    """
    jobs = _jobs(arguments)
    found = drive(jobs.leftovers(remove=arguments.delete))
    if arguments.json:
        print(json.dumps([asdict(each) for each in found], indent=2))
    elif found:
        rows = [(each.name, each.kind, each.replicas, each.gpus, each.why) for each in found]
        _print_table(["NAME", "KIND", "REPLICAS", "GPUS", "WHY"], rows)
    if not found:
        jobs.reporter.note(f"nothing to sweep in the namespace {jobs.backend.namespace}")
    elif not arguments.delete:
        jobs.reporter.note("nothing was changed; add --delete to remove these")
    return 3 if arguments.delete and not all(each.removed for each in found) else 0


def _jobs(arguments: Namespace, reporter: Reporter | None = None) -> Jobs:
    return Jobs(open_backend(arguments.backend, arguments.namespace), reporter or Reporter())


def _runs(jobs: Jobs, arguments: Namespace) -> list[str]:
    return drive(jobs.runs_called(arguments.run_id)) if arguments.run_id else [""]


def _chosen(jobs: Jobs, arguments: Namespace) -> list[Job]:
    if not (arguments.run_id or arguments.name):
        raise refusal(("name",), "is empty; name a job or a run")
    chosen = [job for run in _runs(jobs, arguments) for job in drive(jobs.select(run=run, name=arguments.name))]
    if not chosen:
        raise _no_such_job(jobs, arguments)
    return chosen


def _no_such_job(jobs: Jobs, arguments: Namespace) -> InvalidJob:
    wanted = f"of the run {arguments.run_id}" if arguments.run_id else f"named {arguments.name}"
    return refusal((), f"trainstep has no job {wanted} in the namespace {jobs.backend.namespace}; see `trainstep list`")


def _print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    lines = [header, *(["?" if cell is None else str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())


class _LogsOnly(Reporter):
    """Here the replicas' lines are the command's output."""

    def __init__(self, replica: str | None) -> None:
        super().__init__()
        self._replica = replica

    def report(self, event: events.Event) -> None:
        if not isinstance(event, events.Lines):
            super().report(event)
        elif self._replica in (None, event.replica):
            sys.stdout.write("".join(f"[{event.replica}] {text}\n" for text in event.texts))
            sys.stdout.flush()
