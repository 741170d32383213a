"""Keeps a step's place among its `fallbacks` while it has no job.

A job that is queued cannot be ended, only deleted, and it must be gone before the next is created. Its history would
go with it if the waiter died in between. So that is left as a *note*, which the next job then owns. All of this is
done only as far as the account's rights allow.
"""

from contextlib import suppress
from functools import partial

from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.fallbacks import fallbacks_of
from trainstep.monitor.state.history import Ending, History, history_of
from trainstep.request_errors import Denied
from trainstep.step.context import Context
from trainstep.step.program import Program


def leave(context: Context, job: Job, ending: Ending, patience: float) -> Program[None]:
    if ending.restart and ending.restart.fallback:
        write = partial(context.backend.leave_note, fallbacks_of(job).note, ending.restart.model_dump_json())
        with suppress(Denied):
            yield from context.retry(write, patience)


def read(context: Context, name: str, patience: float) -> Program[History | None]:
    with suppress(Denied):
        if text := (yield from context.retry(partial(context.backend.take_note, name), patience)):
            return History.model_validate_json(text)
    return None


def hand_over(context: Context, job: Job, patience: float) -> Program[None]:
    if history_of(job).fallback:
        with suppress(Denied):
            yield from context.retry(partial(context.backend.take_note, fallbacks_of(job).note, job.ref), patience)
