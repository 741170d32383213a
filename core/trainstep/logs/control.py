"""All that a waiter's thread and the thread that reads one log share. One lock guards it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Protocol

from trainstep.monitor.observe.observations import Output, Pod


@dataclass(frozen=True, slots=True)
class Orders:
    """What the waiter wants. Requests are counted, so that the reader can tell which it has answered."""

    pod: Pod
    drains: int = 0  # requests to read to the end; after the first there is no more following
    skips: int = 0  # requests to skip to the last lines
    skim: bool = False  # pass over all but results and the last lines
    closed: bool = False


@dataclass(frozen=True, slots=True)
class Request:
    """One reading of a log, from where the last one stopped."""

    orders: Orders  # as they were when it began
    follow: float | None = None  # wait for more, until this many seconds of silence
    tail: int | None = None  # only this many last lines
    last: bool = False  # also give a line that has no end yet
    keep_up: bool = False  # skim a flood, rather than fall so far behind that the log is rotated away


class Control:
    __slots__ = ("_catching_up", "_lock", "_orders", "_reading")

    def __init__(self, orders: Orders) -> None:
        self._lock = threading.Lock()
        self._orders = orders
        self._reading: tuple[Request, Callable[[], None]] | None = None
        self._catching_up = False

    @property
    def orders(self) -> Orders:
        with self._lock:
            return self._orders

    def change(self, **changes: Any) -> None:
        """For the waiter. A reading that the new orders make pointless is cut off."""
        with self._lock:
            self._orders = replace(self._orders, **changes)
            self._cut_if_unwanted()

    @contextmanager
    def reading(self, request: Request, cut: Callable[[], None]) -> Iterator[None]:
        """For the reader. `cut` must end its reading from another thread, and must not block."""
        with self._lock:
            self._reading, self._catching_up = (request, cut), False
            self._cut_if_unwanted()
        try:
            yield
        finally:
            with self._lock:
                self._reading = None

    def set_catching_up(self, catching_up: bool) -> None:
        """A stream that is behind is not cut for a drain: it may be the last way to a file that has been rotated."""
        with self._lock:
            self._catching_up = catching_up
            self._cut_if_unwanted()

    def _cut_if_unwanted(self) -> None:
        if self._reading is None:
            return
        (request, cut), orders = self._reading, self._orders
        done_following = request.follow and orders.drains and not self._catching_up
        if orders.closed or orders.skips > request.orders.skips or done_following:
            cut()


class Log(Protocol):
    """One container's log, and how far it has been read."""

    def read(self, request: Request, control: Control) -> Iterator[Output]: ...
