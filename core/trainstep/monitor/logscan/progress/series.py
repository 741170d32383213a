"""The points of one attempt's curves. A thousand waiters each hold one for hours, so it is bounded and compact."""

import math
from array import array
from collections.abc import Mapping

MOST_POINTS = 120
_SAME_MOMENT = 0.001
_USUAL_GAPS_IN_A_STALL = 5
_SHORTEST_STALL = 10


def is_stall(silence: float, usual_gap: float) -> bool:
    return silence > max(_USUAL_GAPS_IN_A_STALL * usual_gap, _SHORTEST_STALL)


class Series:
    __slots__ = ("_rises", "_spacing", "beginning", "stalled", "steps", "times", "values")

    def __init__(self) -> None:
        self.times, self.steps = array("d"), array("q")
        self.values: dict[str, array[float]] = {}
        self.beginning: tuple[float, int] | None = None  # the time and the step at which training began
        self.stalled = 0.0
        self._rises = 0
        self._spacing = 0.0

    def rise(self, at: float, step: int, silence: float) -> None:
        """`silence` is for how long the log had been quiet before this line."""
        if self.times and at - self.times[-1] < _SAME_MOMENT:  # a log that was read late may have one time throughout
            self.steps[-1] = step
            return
        self._rises += 1
        if self._rises == 2:
            self._estimate_beginning(at, step)
        elif self._rises > 3:
            self._count_stall(silence)
        # The last point is always the latest, and the others keep their distance.
        if len(self.times) > 1 and self.times[-1] - self.times[-2] < self._spacing:
            self.times[-1], self.steps[-1] = at, step
            return
        if len(self.times) > MOST_POINTS:
            self._halve()
        self.times.append(at)
        self.steps.append(step)
        for column in self.values.values():
            column.append(column[-1])

    def note(self, metrics: Mapping[str, float]) -> None:
        """They belong to the last point."""
        for name, value in metrics.items() if self.times else ():
            if name not in self.values:
                self.values[name] = array("d", [math.nan] * len(self.times))
            self.values[name][-1] = value

    def seconds_to(self, total: int, now: float) -> float | None:
        """At the pace of the last three quarters, which leaves the warm-up out."""
        since = len(self.times) // 4
        if len(self.times) < 2 or (steps := self.steps[-1] - self.steps[since]) <= 0:
            return None
        per_step = (self.times[-1] - self.times[since]) / steps
        unreported = min(max(now - self.times[-1], 0), self.usual_gap)
        return max((total - self.steps[-1]) * per_step - unreported, 0)

    @property
    def usual_gap(self) -> float:
        return (self.times[-1] - self.times[0] - self.stalled) / max(self._rises - 1, 1)

    def _estimate_beginning(self, at: float, step: int) -> None:
        """The first report came one stride after the trainer began or resumed."""
        first_at, first = self.times[0], self.steps[0]
        stride = max(step - first, 1)
        began = max(first - stride, 0)
        self.beginning = (first_at - (first - began) * (at - first_at) / stride, began)

    def _count_stall(self, silence: float) -> None:
        if is_stall(silence, self.usual_gap):
            self.stalled += silence - self.usual_gap

    def _halve(self) -> None:
        self.times, self.steps = self.times[::2], self.steps[::2]
        self.values = {name: column[::2] for name, column in self.values.items()}
        self._spacing = (self.times[-1] - self.times[0]) / len(self.times)
