"""Values that were printed apart from the counter, and the steps that they belong to."""

from dataclasses import dataclass, field
from typing import NamedTuple

from trainstep.monitor.logscan.progress.counter import Counter
from trainstep.monitor.logscan.progress.latest import Latest
from trainstep.monitor.logscan.progress.series import Series

_MOST_STRAYS = 200
_AT_ONCE = 0.02  # seconds


class Stray(NamedTuple):
    metrics: dict[str, float]
    at: float
    step: int | None  # if their line names one


@dataclass(slots=True)
class Strays:
    waiting: list[Stray] = field(default_factory=list)  # for the counter to show their step
    counted_at: float = 0

    def pair(self, stray: Stray, counter: Counter, series: Series, *, is_untimed: bool) -> None:
        """A container's log holds a bar back, so the state that came before a line may be many steps old."""
        if stray.step is not None:
            is_present = stray.step == counter.count
        else:
            is_fresh = not is_untimed and _is_within_a_step(stray.at - self.counted_at, series)
            is_present = not counter.is_bar or is_fresh or (counter.is_done and not counter.is_total_a_minimum)
        if is_present:
            series.note(stray.metrics)
        else:
            self.hold(stray)

    def hold(self, stray: Stray) -> None:
        self.waiting = [*self.waiting[1 - _MOST_STRAYS :], stray]

    def take(self) -> list[Stray]:
        strays, self.waiting = self.waiting, []
        return strays

    def place(self, low: int, high: int, series: Series, latest: Latest) -> None:
        """They came while the counter went from `low` to `high`."""
        for stray in self.take():
            step, is_recent = stray.step, _is_within_a_step(self.counted_at - stray.at, series)
            if step is None and (high - low <= 1 or is_recent):
                step = high if is_recent else low
            if step is not None and max(low, series.steps[0]) <= step <= high:
                series.note_earlier(latest.kept_of(stray.metrics), step, stray.at)


def _is_within_a_step(seconds: float, series: Series) -> bool:
    return seconds < max((series.seconds_per_step or 0) / 2, _AT_ONCE)
