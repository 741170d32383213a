"""How a trigger does what blocks, since every trigger in a triggerer shares one event loop."""

from collections.abc import Callable
from typing import TypeVar

from asgiref.sync import sync_to_async

T = TypeVar("T")


async def off_the_loop(function: Callable[[], T]) -> T:
    # Through asgiref, by which a thread's questions to Airflow 3 find their way back to the loop.
    return await sync_to_async(function, thread_sensitive=False)()
