"""How a task and its trigger talk to Airflow from other threads."""

import threading
from collections.abc import Callable
from typing import TypeVar

from asgiref.sync import sync_to_async

T = TypeVar("T")


class Line:
    """One task's requests to Airflow, one at a time: under `dag.test()`, two at once break each other."""

    __slots__ = ("_lock",)

    def __init__(self) -> None:
        self._lock = threading.Lock()

    def ask(self, request: Callable[[], T]) -> T:
        with self._lock:
            return request()


async def off_the_loop(function: Callable[[], T]) -> T:
    """Every trigger in a triggerer shares one event loop."""
    # Through asgiref, by which a thread's questions to Airflow 3 find their way back to the loop.
    return await sync_to_async(function, thread_sensitive=False)()
