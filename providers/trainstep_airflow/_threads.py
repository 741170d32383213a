"""How a task and its trigger talk to Airflow from other threads."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from asgiref.sync import sync_to_async

T = TypeVar("T")

_ANSWER_SECONDS = 60


class _Latest:
    """The ways to Airflow that this process took last. Only a real triggerer has more than one task at a time."""

    line: "Line | None" = None
    loop: asyncio.AbstractEventLoop | None = None


class Line:
    """One task's requests to Airflow, one at a time: under `dag.test()`, two at once break each other."""

    __slots__ = ("_lock",)

    def __init__(self) -> None:
        self._lock = threading.Lock()
        _Latest.line = self

    def ask(self, request: Callable[[], T]) -> T:
        with self._lock:
            return request()


async def off_the_loop(function: Callable[[], T]) -> T:
    """Every trigger in a triggerer shares one event loop."""
    _Latest.loop = asyncio.get_running_loop()
    # Through asgiref, by which a thread's questions to Airflow 3 find their way back to the loop.
    return await sync_to_async(function, thread_sensitive=False)()


def ask_from_any_thread(request: Callable[[], T]) -> T:
    """For the core's threads, which belong to no task. Asking directly would break the triggerer of Airflow 3.1."""
    in_turn = partial((_Latest.line or Line()).ask, request)
    loop = _Latest.loop
    if loop is None or not loop.is_running():
        return in_turn()
    answer = asyncio.run_coroutine_threadsafe(off_the_loop(in_turn), loop)
    try:
        return answer.result(_ANSWER_SECONDS)
    finally:
        answer.cancel()
