"""One log's progress: which of its counters is the training's, and what that has shown."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from trainstep.metric_names import RESULTS, is_held_out, loss_name, sort_of
from trainstep.monitor.logscan.progress.counter import Counter, Epoch
from trainstep.monitor.logscan.progress.latest import Latest
from trainstep.monitor.logscan.progress.series import Series
from trainstep.monitor.logscan.progress.sightings import Sighting
from trainstep.story import Unit

_PRECISION: dict[Unit, int] = {"report": 0, "epoch": 1, "percent": 2, "step": 3}
_MOST_STRAYS = 200
_AT_ONCE = 0.02  # seconds


class Stray(NamedTuple):
    """Values that were printed apart from the counter, and wait for it to show their step."""

    metrics: dict[str, float]
    at: float
    step: int | None  # if their line names one


@dataclass(slots=True)
class Course:
    counter: Counter | None = None
    series: Series = field(default_factory=Series)
    latest: Latest = field(default_factory=Latest)
    _heading: Epoch | None = None  # the last epoch that had a line to itself
    _first_epoch: int = 1
    _is_evaluating: bool = False  # under such a heading
    _is_accompanied: bool = False  # losses have come between the counter's lines
    _counted_at: float = 0
    _passed_over: int = 0  # lines with a loss and another counter, since this one moved
    _doubted: tuple[Sighting, float] | None = None
    _strays: list[Stray] = field(default_factory=list)
    _other_bar: Sighting | None = None  # the last one that is not followed
    _steps_beside_it: int = 0  # in a row

    @property
    def metrics(self) -> dict[str, float]:
        return self.latest.values

    @property
    def diverged_at(self) -> float | None:
        return self.latest.diverged_at

    @property
    def diverged_times(self) -> int:
        return self.latest.diverged_times

    def add(self, seen: Sighting, at: float, silence: float = 0, unit: Unit = "step") -> bool:
        """Returns whether the step rose. `silence` is for how long the log had been quiet before."""
        if seen.section:
            self._is_evaluating = seen.section == "evaluation"
        if seen.is_doubtful and not (self.counter and self.counter.unit == "step"):
            seen = self._without_doubt(seen, at)
        self._read_epoch(seen)
        offered, count = self._offered(seen, unit)
        if offered and self._gives_way_to(offered, seen):
            self._follow(offered)
        if offered is None or not self._is_followed(offered, seen):
            self._passed_over += offered is not None and offered.has_loss and offered.unit != "report"
            self._read_aside(seen, at)
            return False
        last = self.series.steps[-1] if self.series.steps else None
        if not self._advance(seen, count, at, silence):
            self._keep(self._under_heading(seen.metrics), at)
            return False
        kept = self._keep(seen.metrics if seen.is_bar else self._under_heading(seen.metrics), at)
        self.series.note(kept)
        if offered.unit == "report":  # a bar may yet show their steps
            self._hold(Stray(kept, at, None))
        return offered.unit != "report" and bool(self.series.steps) and self.series.steps[-1] != last

    def add_wipes(self, bars: list[Sighting], at: float) -> bool:
        """The states at which a bar let other lines through. Returns whether the step rose."""
        counter = self.counter
        if counter and counter.is_bar:
            bars = [bar for bar in bars if bar.total == counter.limit and (bar.step or 0) > counter.count]
        if len(bars) != len(self._strays):
            # Where both streams are one, the line that it let through comes next.
            return len(bars) == 1 and self.add(bars[0], at)
        strays, self._strays = self._strays, []
        for bar, stray in zip(bars, strays, strict=True):
            if self.add(bar, stray.at):
                self.series.note(self.latest.kept_of(stray.metrics))
        return bool(bars)

    def _without_doubt(self, seen: Sighting, at: float) -> Sighting:
        """A count that has risen is no setting. One that has not is left out."""
        earlier, self._doubted = self._doubted, (seen, at)
        is_same_line = earlier is not None and earlier[0].metrics.keys() <= seen.metrics.keys()
        if earlier and is_same_line and (seen.step or 0) > (earlier[0].step or 0):
            self.add(replace(earlier[0], is_doubtful=False), earlier[1])
            return seen
        return replace(seen, step=None) if _results(seen.metrics) else Sighting()

    def _read_epoch(self, seen: Sighting) -> None:
        if seen.epoch is None:
            return
        self._first_epoch = min(self._first_epoch, seen.first_epoch, seen.epoch)
        if seen.step is not None:
            return
        steps = self.counter if self.counter and self.counter.unit == "step" else None
        if steps and seen.ends_epoch:
            steps.has_epoch_ended, steps.epochs = True, seen.epochs or steps.epochs
        elif not (seen.ends_epoch and seen.metrics):
            self._heading, self._is_evaluating = self._epoch_of(seen), False
            if steps:
                steps.outlast_epochs()

    def _epoch_of(self, seen: Sighting) -> Epoch | None:
        if seen.epoch is None:
            return self._heading
        total = seen.epochs or (self._heading.total if self._heading else None)
        # Who counts from 0 up to 49 has 50 epochs.
        is_last_number = seen.epochs and seen.epochs % 10 == 9 and self._first_epoch < seen.first_epoch
        return Epoch(seen.epoch - self._first_epoch, total + 1 if total and is_last_number else total)

    def _offered(self, seen: Sighting, unit: Unit) -> tuple[Counter | None, int]:
        """The kind of counter that this line belongs to, and its count."""
        if seen.step is not None:
            return Counter(unit, seen.is_bar, seen.total or None, seen.has_loss, seen.is_overall), seen.step
        has_loss = seen.has_loss and not self._is_evaluating
        is_summary = seen.epoch is not None and seen.ends_epoch and seen.metrics
        if (is_summary or has_loss) and (epoch := self._epoch_of(seen)):
            return Counter("epoch", limit=epoch.total, has_loss=has_loss), epoch.done + 1
        if not (has_loss and loss_name(seen.metrics)):
            return None, 0
        reports = self.counter.count if self.counter and self.counter.unit == "report" else 0
        return Counter("report", has_loss=True), reports + 1

    def _gives_way_to(self, offered: Counter, seen: Sighting) -> bool:
        """A bar with no title may be for evaluating or for preparing data. The counter that a loss comes with wins."""
        current = self.counter
        if current is None:
            return True
        if _are_alike(current, offered):
            return False
        if current.unit == "report":
            return offered.has_loss or (offered.unit != "epoch" and not seen.metrics)
        finer = _PRECISION[offered.unit] - _PRECISION[current.unit]
        if current.has_loss:
            # One short pass, or a single line, may have been an evaluation before the training.
            was_a_trial = current.is_done and not current.epoch and (offered.limit or 0) > current.step
            was_a_trial |= len(self.series.steps) < 2 and self._passed_over > 1
            return offered.has_loss and not self._is_evaluating and (finer > 0 or (not finer and was_a_trial))
        if current.is_done and not self._is_accompanied:
            return offered.has_loss or finer >= 0
        if offered.has_loss:
            is_left_behind = offered.unit == "epoch" and seen.epoch is not None and self._passed_over > 1
            return (finer >= 0 and not self._is_evaluating) or is_left_behind
        is_better_bar = offered.is_bar and not current.is_bar and not _results(self.metrics)
        is_finer_line = finer > 0 and not offered.is_bar and bool(_results(seen.metrics))
        return finer >= 0 and not self._is_accompanied and (is_better_bar or is_finer_line)

    def _follow(self, offered: Counter) -> None:
        previous = self.counter
        self._is_accompanied = previous is not None and previous.unit == "report" and not offered.has_loss
        if not self._is_accompanied:
            self.latest = Latest()
        self.counter, self.series, self._strays, self._passed_over = offered, Series(), [], 0

    def _is_followed(self, offered: Counter, seen: Sighting) -> bool:
        current = self.counter
        assert current is not None
        if not _are_alike(current, offered):
            # An epoch may have a few more batches than the last.
            epoch = self._epoch_of(seen)
            is_next_epoch = bool(epoch and current.epoch and epoch.done > current.epoch.done)
            return is_next_epoch and offered.has_loss and _are_alike(replace(current, limit=offered.limit), offered)
        is_bare = offered.unit == "step" and not (offered.has_loss or offered.limit or seen.is_given)
        if is_bare and (current.has_loss or current.limit):  # any line may mention some step
            return False
        if not seen.is_bar or seen.epoch is not None or "val_loss" in seen.metrics:
            return True
        # Keras draws the same bar when it evaluates, after its last epoch.
        return not (current.is_done and current.epoch is not None and not current.is_total_a_minimum)

    def _advance(self, seen: Sighting, count: int, at: float, silence: float) -> bool:
        """Returns whether the line is of the counter's present step."""
        counter, series = self.counter, self.series
        assert counter is not None
        if seen.is_overall:
            is_present = counter.advance_overall(count, seen.total, is_minimum=seen.is_total_a_minimum)
        else:
            is_present = counter.advance(count, seen.total, self._epoch_of(seen) if counter.unit == "step" else None)
        if not is_present:
            return False
        counter.has_loss |= seen.has_loss and (seen.step is not None or counter.unit != "step")
        self._counted_at, step = at, counter.step
        if series.steps and step < series.steps[-1]:  # it was taken for one epoch's, and is not
            series = self.series = Series()
        if counter.is_bar and step == 0:  # it has only been drawn, and a trainer that resumes may jump from here
            return True
        last = series.steps[-1] if series.steps else -1
        if step > last:
            series.rise(at, step, silence)
            self._is_evaluating, self._passed_over = False, 0
        if self._strays and counter.unit != "report":
            self._place_strays(last, step, at)
        if self._other_bar and step > last and not counter.limit:
            self._borrow_total(counter, self._other_bar)
        return True

    def _borrow_total(self, counter: Counter, bar: Sighting) -> None:
        """From a bar that has kept pace with the lines."""
        is_beside = bar.step is not None and bar.step != bar.total and abs(bar.step - counter.step) <= 1
        self._steps_beside_it, self._other_bar = self._steps_beside_it + 1 if is_beside else 0, None
        if self._steps_beside_it > 1:
            counter.limit = bar.total

    def _read_aside(self, seen: Sighting, at: float) -> None:
        """A line that is not of the training's counter."""
        counter = self.counter
        if seen.is_bar:
            self._other_bar = seen
        if not seen.metrics or seen.is_bar or (seen.total and counter and counter.has_loss):
            return
        metrics = self._under_heading(seen.metrics)
        if any("loss" in name for name in metrics):
            self._is_evaluating = False
        if counter is None:
            self._keep(metrics if seen.is_given else _results(metrics), at)
            return
        if counter.has_loss:  # nothing else takes the place of the loss that comes with the steps
            metrics = {name: value for name, value in metrics.items() if not self.latest.would_change_the_loss(name)}
        elif seen.has_loss:
            self._is_accompanied |= not counter.is_done or counter.is_total_a_minimum
        self._pair(Stray(self._keep(metrics, at), at, seen.step), counter, seen)

    def _under_heading(self, metrics: dict[str, float]) -> dict[str, float]:
        if not self._is_evaluating:
            return metrics
        unmarked = {name for name in _results(metrics) if "train" not in name and not is_held_out(name)}
        return {f"val_{name}" if name in unmarked else name: metrics[name] for name in metrics}

    def _pair(self, stray: Stray, counter: Counter, seen: Sighting) -> None:
        """A container's log holds a bar back, so the state that came before a line may be many steps old."""
        if stray.step is not None:
            is_present = stray.step == counter.count
        else:
            is_fresh = not seen.is_untimed and self._is_within_a_step(stray.at - self._counted_at)
            is_present = not counter.is_bar or is_fresh or (counter.is_done and not counter.is_total_a_minimum)
        if is_present:
            self.series.note(stray.metrics)
        else:
            self._hold(stray)

    def _hold(self, stray: Stray) -> None:
        self._strays = [*self._strays[1 - _MOST_STRAYS :], stray]

    def _is_within_a_step(self, seconds: float) -> bool:
        return seconds < max((self.series.seconds_per_step or 0) / 2, _AT_ONCE)

    def _place_strays(self, low: int, high: int, at: float) -> None:
        """They came while the counter went from `low` to `high`."""
        strays, self._strays = self._strays, []
        for stray in strays:
            step = stray.step
            if step is None and (high - low <= 1 or self._is_within_a_step(at - stray.at)):
                step = high if self._is_within_a_step(at - stray.at) else low
            if step is not None and max(low, self.series.steps[0]) <= step <= high:
                kept = self.latest.kept_of(stray.metrics)
                self.series.note_earlier(kept, step, stray.at)

    def _keep(self, metrics: dict[str, float], at: float) -> dict[str, float]:
        kept = self.latest.take(metrics, at)
        if not self.series.values.keys() <= self.metrics.keys():
            self.series.keep_only(self.metrics)
        return kept


def _results(metrics: dict[str, float]) -> dict[str, float]:
    return {name: value for name, value in metrics.items() if sort_of(name) in RESULTS}


def _are_alike(one: Counter, other: Counter) -> bool:
    """A line need not repeat the total."""
    same_limit = one.limit == other.limit or (other.limit is None and not one.is_bar)
    is_same_sort = (one.unit, one.is_bar, one.is_overall) == (other.unit, other.is_bar, other.is_overall)
    return is_same_sort and (same_limit or one.is_overall)
