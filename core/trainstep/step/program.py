"""What a program yields to its driver, and the inbox through which other threads wake it."""

import threading
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from trainstep.clock import Clock
from trainstep.monitor.observe.observations import Observation, Output

T = TypeVar("T")

_MOST_OUTPUTS = 16


class Inbox:
    """Any thread may put. Logs queue apart, and their readers wait for room, so a flood delays nothing else."""

    def __init__(self) -> None:
        self._wake: Callable[[], object] | None = None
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
            wake, self._wake = self._wake, None
        if wake:
            wake()

    def wake_on_arrival(self, wake: Callable[[], object]) -> bool:
        """For a driver that is about to sleep. False, and no call of `wake`, if something has arrived already."""
        with self._room:
            is_empty = not (self._facts or self._outputs)
            self._wake = wake if is_empty else None
        return is_empty

    def take(self) -> list[Observation]:
        """Every fact, and one piece of log."""
        with self._room:
            taken, self._facts = self._facts, []
            if self._outputs:
                taken.append(self._outputs.pop(0))
                self._room.notify()
        return taken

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


def together(programs: Sequence[Program[T]], clock: Clock) -> Program[list[T]]:
    """Runs programs in turns: while one pauses, the others go on. None of them may wait for an inbox."""
    results: dict[int, T] = {}
    due = dict.fromkeys(range(len(programs)), clock.elapsed())
    while due:
        index = min(due, key=due.__getitem__)
        if (pause := due.pop(index) - clock.elapsed()) > 0:
            yield Sleep(pause)
        outcome = yield from _until_pause(programs[index])
        if isinstance(outcome, Sleep):
            due[index] = clock.elapsed() + outcome.seconds
        else:
            results[index] = outcome
    return [results[index] for index in range(len(programs))]


def _until_pause(program: Program[T]) -> Program[T | Sleep]:
    try:
        effect = next(program)
        while not isinstance(effect, Sleep):
            try:
                value = yield effect
            except Exception as error:
                effect = program.throw(error)
            else:
                effect = program.send(value)
    except StopIteration as stop:
        result: T = stop.value
        return result
    return effect
