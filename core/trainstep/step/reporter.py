"""Where a step's events go."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from trainstep import events
from trainstep.events.text import sentences
from trainstep.result import Result
from trainstep.step.outlet import to_standard_error
from trainstep.story import Story, Trail


class Reporter:
    """Writes events as lines of a log. One that cannot be written is no reason to abandon training."""

    def __init__(self, write: Callable[[str], object] = to_standard_error) -> None:
        self._write = write

    @cached_property
    def trail(self) -> Trail:
        """That of the last attempt to have ended."""
        return Trail()

    def story(self, result: Result) -> Story:
        return Story.of(result, self.trail, time.time())

    def report(self, event: events.Event) -> None:
        if isinstance(event, events.Concluded):
            self.trail = event.trail
        if isinstance(event, events.Lines):
            for text in event.texts:
                self.write(f"[{event.replica}] {text}")
        else:
            for text in sentences(event):
                self.write(f"trainstep: {text}")

    def seconds_between_stories(self) -> float:
        """For a reporter that shows `Told` events."""
        return math.inf

    def note(self, text: str) -> None:
        self.report(events.Notice(text))

    def write(self, text: str) -> None:
        with suppress(OSError, ValueError):
            self._write(text)
