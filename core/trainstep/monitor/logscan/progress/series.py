"""The points of one attempt's curves. A thousand waiters each hold one for hours, so it is bounded and compact."""

import math
from array import array
from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping, Sequence

MOST_POINTS = 120
_SLACK = 80  # points that gather before the next thinning
_SAME_MOMENT = 0.001
_USUAL_GAPS_IN_A_STALL = 5
_SHORTEST_STALL = 10


def is_stall(silence: float, usual_gap: float) -> bool:
    return silence > max(_USUAL_GAPS_IN_A_STALL * usual_gap, _SHORTEST_STALL)


def points_to_keep(steps: Sequence[int], filled: Iterable[tuple[int, ...]], most: int) -> list[int]:
    """Their places, spread over the steps. `filled` has each metric's, so that a rare one keeps its own points."""
    groups = {tuple(range(len(steps))), *filled} - {()}
    span = steps[-1] - steps[0]
    for shift in range((span // most).bit_length(), span.bit_length() + 1):
        stretches = [step >> shift for step in steps]  # of a width that only doubles, so the same points stay
        kept = {group[0] for group in groups}
        for group in groups:
            kept.update({stretches[place]: place for place in group}.values())
        if len(kept) <= most:
            return sorted(kept)
    return [round(place * (len(steps) - 1) / (most - 1)) for place in range(most)]


class Series:
    __slots__ = ("_rises", "beginning", "stalled", "steps", "times", "values")

    def __init__(self) -> None:
        self.times, self.steps = array("d"), array("q")
        self.values: dict[str, array[float]] = {}  # NaN where a step has no value of its own
        self.beginning: tuple[float, int] | None = None  # the time and the step at which training began
        self.stalled = 0.0
        self._rises = 0

    def rise(self, at: float, step: int, silence: float) -> None:
        """`silence` is for how long the log had been quiet before this line."""
        if self.times:
            at = max(at, self.times[-1])
        if not self.times or at - self.times[-1] >= _SAME_MOMENT:  # buffered lines come at once, and show no pace
            self._rises += 1
            if self._rises == 2:
                self._estimate_beginning(at, step)
            elif self._rises > 3:
                self._count_stall(silence)
        if len(self.times) >= MOST_POINTS + _SLACK:
            self._thin()
        self.times.append(at)
        self.steps.append(step)
        for column in self.values.values():
            column.append(math.nan)

    def note(self, metrics: Mapping[str, float], place: int = -1) -> None:
        for name, value in metrics.items() if self.times else ():
            if name not in self.values:
                self.values[name] = array("d", [math.nan] * len(self.times))
            self.values[name][place] = value

    def note_earlier(self, metrics: Mapping[str, float], step: int, at: float) -> None:
        """At a step between the first point and the last, which need not have a point yet."""
        place = bisect_left(self.steps, step)
        if self.steps[place] != step:
            self.times.insert(place, min(max(at, self.times[place - 1]), self.times[place]))
            self.steps.insert(place, step)
            for column in self.values.values():
                column.insert(place, math.nan)
        self.note(metrics, place)

    def keep_only(self, names: Collection[str]) -> None:
        self.values = {name: column for name, column in self.values.items() if name in names}

    @property
    def seconds_per_step(self) -> float | None:
        """Over the last three quarters, which leaves the warm-up out."""
        if len(self.times) < 2:
            return None
        first, last = self.steps[0], self.steps[-1]
        since = max(bisect_left(self.steps, first + (last - first) / 4) - 1, 0)
        seconds = self.times[-1] - self.times[since]
        return seconds / (last - self.steps[since]) if seconds >= _SAME_MOMENT else None

    def seconds_to(self, total: int, now: float) -> float | None:
        if (per_step := self.seconds_per_step) is None:
            return None
        unreported = min(max(now - self.times[-1], 0), self.usual_gap)
        return max((total - self.steps[-1]) * per_step - unreported, 0)

    @property
    def has_pace(self) -> bool:
        return self._rises > 1

    @property
    def usual_gap(self) -> float:
        return (self.times[-1] - self.times[0] - self.stalled) / max(self._rises - 1, 1)

    def _estimate_beginning(self, at: float, step: int) -> None:
        """The first report came one stride after the trainer began or resumed."""
        first_at, first = self.times[0], self.steps[0]
        stride = max((self.steps[1] if len(self.steps) > 1 else step) - first, 1)
        began = max(first - stride, 0)
        self.beginning = (first_at - (first - began) * (at - first_at) / stride, began)

    def _count_stall(self, silence: float) -> None:
        if is_stall(silence, self.usual_gap):
            self.stalled += silence - self.usual_gap

    def _thin(self) -> None:
        gappy = (column for column in self.values.values() if math.isnan(sum(column)))
        filled = (tuple(place for place, value in enumerate(column) if not math.isnan(value)) for column in gappy)
        kept = points_to_keep(self.steps, filled, MOST_POINTS)
        self.times, self.steps = array("d", [self.times[i] for i in kept]), array("q", [self.steps[i] for i in kept])
        self.values = {name: array("d", [column[i] for i in kept]) for name, column in self.values.items()}
