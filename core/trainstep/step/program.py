"""What a program yields to its driver, and the inbox through which other threads wake it."""

import math
import threading
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, TypeVar

from trainstep.backends.base import Denied, Unavailable, backoff
from trainstep.errors import ClusterError
from trainstep.monitor.observations import Observation, Output
from trainstep.result import Reason

T = TypeVar("T")

_MOST_OUTPUTS = 16
_REFUSED_CREDENTIALS_SECONDS = 30
_STARTING_SECONDS = 30  # an API server that is starting refuses requests until it has read its roles


class Inbox:
    """Logs queue apart from everything else, and their readers wait for room, so a flood delays nothing."""

    def __init__(self) -> None:
        self.wake: Callable[[], object] = lambda: None  # set by the driver while it sleeps
        self._facts: list[Observation] = []  # an empty deque would take 760 bytes
        self._outputs: list[Output] = []
        self._room = threading.Condition()
        self._closed = False

    def put(self, seen: Observation) -> None:
        with self._room:
            if isinstance(seen, Output):
                self._room.wait_for(lambda: self._closed or len(self._outputs) < _MOST_OUTPUTS)
                self._outputs.append(seen)
            else:
                self._facts.append(seen)
        self.wake()

    def take(self) -> list[Observation]:
        """Every fact, and one piece of log."""
        with self._room:
            taken, self._facts = self._facts, []
            if self._outputs:
                taken.append(self._outputs.pop(0))
                self._room.notify()
        return taken

    def is_empty(self) -> bool:
        return not (self._facts or self._outputs)

    def close(self) -> None:
        with self._room:
            self._closed = True
            self._room.notify_all()


@dataclass(frozen=True)
class Sleep:
    seconds: float
    until_something_in: Inbox | None = None


Program = Generator[Callable[[], Any] | Sleep, Any, T]


def call(function: Callable[[], T]) -> Program[T]:
    value: T = yield function
    return value


def persist(
    function: Callable[[], T], seconds: float, say: Callable[[str], None] | None = None, *, at_first: float = math.inf
) -> Program[T]:
    """Calls `function` until it gets through, for about this long; or for `at_first` if the server never answered."""
    began, failures, starting_until = time.monotonic(), 0, -math.inf
    while True:
        try:
            return (yield from call(function))
        except Denied:
            if time.monotonic() > min(starting_until, began + seconds):
                raise
            pause = 1.0
        except Unavailable as error:
            failures, starting_until = failures + 1, time.monotonic() + _STARTING_SECONDS
            limit = min(seconds, at_first) if error.never_answered else seconds
            if error.reason is Reason.ACCESS_DENIED:  # we have reloaded them; only a rotation under way can help
                limit = min(limit, _REFUSED_CREDENTIALS_SECONDS)
            left = began + limit - time.monotonic()
            if left <= 0:
                raise ClusterError(str(error), error.reason) from None
            if say and failures == 3:
                say(f"still trying: {error}")
            pause = min(backoff(failures, error), left)
        yield Sleep(pause)
