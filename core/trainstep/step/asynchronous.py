"""Runs a program on an event loop. It holds a thread only for the length of one request."""

import asyncio
import contextvars
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import cache
from typing import Any

from trainstep.step.program import Program, Sleep, T

_THREADS = 8


async def drive(program: Program[T]) -> T:
    loop = asyncio.get_running_loop()
    value: Any = None
    error: Exception | None = None
    with closing(program):
        while True:
            try:
                effect = program.throw(error) if error else program.send(value)
            except StopIteration as stop:
                result: T = stop.value
                return result
            value = error = None
            try:
                if isinstance(effect, Sleep):
                    await _sleep(effect, loop)
                else:
                    value = await loop.run_in_executor(_executor(), contextvars.copy_context().run, effect)
            except Exception as raised:
                error = raised


@cache
def _executor() -> ThreadPoolExecutor:
    """Our own, so that a cluster which does not answer cannot starve the loop's other users."""
    return ThreadPoolExecutor(_THREADS, thread_name_prefix="trainstep")


async def _sleep(sleep: Sleep, loop: asyncio.AbstractEventLoop) -> None:
    woken = asyncio.Event()

    def wake() -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(woken.set)

    if inbox := sleep.until_something_in:
        inbox.wake = wake
    timer = loop.call_later(sleep.seconds if not inbox or inbox.is_empty() else 0, woken.set)
    try:
        await woken.wait()
    finally:
        timer.cancel()
