"""`trainstep run`."""

import json
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from trainstep import InfrastructureFailed, Reason, Result
from trainstep.cli.offline import placing_errors, plan_of
from trainstep.engine import Identity, JobRef, Reporter, Step, drive, open_backend, unwatched_result


def run(arguments: Namespace) -> None:
    """Run a job, or attach to it, and wait for its end.

    Ctrl-C stops the job. So does SIGTERM, unless there is a --run-id by which to attach again.
    """
    planned = plan_of(arguments)
    with placing_errors(arguments), _reporter() as reporter, _on_termination(leave_job=bool(arguments.run_id)):
        backend = open_backend(arguments.backend, planned.job.namespace)
        step = Step(backend, Identity.of_job(planned.job, arguments.run_id), reporter)
        jobs: list[JobRef] = []
        try:
            result = drive(step.detach(planned)) if arguments.detach else step.run_or_stop(planned, jobs.append)
        except (KeyboardInterrupt, SystemExit) as signalled:
            left = isinstance(signalled, SystemExit)
            message = "terminated; the job goes on, and the same command attaches to it" if left else "interrupted"
            outcome = unwatched_result(jobs[-1], Reason.CANCELLED, message) if jobs else message
            raise InfrastructureFailed(outcome, Reason.CANCELLED) from None
    if arguments.json:
        print_result(result)
    elif arguments.detach:
        print(result.name)
    elif result.outputs:
        Reporter().note(f"outputs: {json.dumps(result.outputs)}")


def print_result(result: Result) -> None:
    """In ASCII, which every encoding of standard output can hold."""
    print(json.dumps(result.model_dump(mode="json"), indent=2))


@contextmanager
def _reporter() -> Iterator[Reporter]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield Reporter()
        return
    from trainstep.cli.live import live_reporter

    with live_reporter() as reporter:
        yield reporter


@contextmanager
def _on_termination(*, leave_job: bool) -> Iterator[None]:
    def terminated(number: int, frame: FrameType | None) -> None:
        for each in numbers:  # closing a terminal sends several, which must not cut the stop short
            signal.signal(each, signal.SIG_IGN)
        raise SystemExit if leave_job else KeyboardInterrupt

    # Under nohup, SIGHUP stays ignored.
    numbers = [number for number in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(number) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, terminated)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
