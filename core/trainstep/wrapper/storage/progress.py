"""Says how far a transfer is."""

from __future__ import annotations

import threading
import time
from typing import Callable

from ..pod import say


class Progress:
    """It speaks only when bytes have moved, so a transfer that is stuck is silent, as a stalled trainer is."""

    def __init__(self, verb: str, what: str, every: float, also: Callable[[], object] = lambda: None) -> None:
        self._verb, self._what, self._every, self._also = verb, what, every, also
        self._lock = threading.Lock()
        self._began = self._said_at = time.monotonic()
        self._moved = self._bytes = self._files = 0

    def expect(self, sizes: list[int]) -> None:
        self._moved, self._bytes, self._files = 0, sum(sizes), len(sizes)

    def add(self, count: int) -> None:
        with self._lock:
            self._moved += count
            if time.monotonic() - self._said_at < self._every:
                return
            self._said_at = time.monotonic()
            of_all = f" of {_size(self._bytes)}" if self._bytes else ""
            say(f"trainstep: {self._verb}ing {self._what}: {_size(self._moved)}{of_all}")
        self._also()

    def finish(self) -> None:
        files, seconds = f"{self._files:,} file{'s' * (self._files != 1)}", time.monotonic() - self._began
        say(f"trainstep: {self._verb}ed {self._what}: {files}, {_size(self._moved)} in {seconds:.1f} s")


def _size(count: int) -> str:
    unit, name = (1e9, "GB") if count >= 1e9 else (1e6, "MB") if count >= 1e6 else (1e3, "kB")
    return f"{count / unit:.1f} {name}" if count >= 1e3 else f"{count} bytes"
