"""One log's progress: which of its counters is the training's, and what that has shown."""

import math
from dataclasses import dataclass, field

from trainstep.monitor.logscan.progress.counter import Counter, Epoch
from trainstep.monitor.logscan.progress.series import Series
from trainstep.monitor.logscan.progress.sightings import Sighting
from trainstep.story import Unit, loss_name

_MOST_METRICS = 8
_PRECISION: dict[Unit, int] = {"report": 0, "epoch": 1, "percent": 2, "step": 3}


@dataclass(slots=True)
class Course:
    counter: Counter | None = None
    series: Series = field(default_factory=Series)
    metrics: dict[str, float] = field(default_factory=dict)
    diverged_at: float | None = None  # since when the loss has not been finite
    diverged_times: int = 0
    _epoch: Epoch | None = None
    _first_epoch: int = 1

    def add(self, seen: Sighting, at: float, silence: float = 0, unit: Unit = "step") -> bool:
        """Returns whether the step rose. `silence` is for how long the log had been quiet before."""
        loss = loss_name(seen.metrics)
        self._read_epoch(seen)
        offered, count = self._offered(seen, unit, has_loss=loss is not None)
        if offered and self._gives_way_to(offered):
            self.counter, self.series = offered, Series()
        is_followed = offered is not None and self._is_followed(offered, seen)
        if seen.is_bar and not is_followed:
            return False
        has_risen = is_followed and self._advance(count, at, silence)
        self._read_metrics(seen.metrics, loss, at)
        return has_risen and offered is not None and offered.unit != "report"

    def _read_epoch(self, seen: Sighting) -> None:
        if seen.epoch is not None:
            self._first_epoch = min(self._first_epoch, seen.first_epoch, seen.epoch)
            known = self._epoch.total if self._epoch else None
            self._epoch = Epoch(seen.epoch - self._first_epoch, seen.epochs or known)

    def _offered(self, seen: Sighting, unit: Unit, *, has_loss: bool) -> tuple[Counter | None, int]:
        """The kind of counter that this line belongs to, and its count."""
        if seen.step is not None:
            return Counter(unit, seen.is_bar, seen.total or None, has_loss), seen.step
        if seen.epoch is not None and seen.metrics and self._epoch:  # without metrics it is a heading
            return Counter("epoch", limit=self._epoch.total, has_loss=has_loss), self._epoch.done + 1
        is_counting_reports = self.counter is not None and self.counter.unit == "report"
        reports = self.counter.count if self.counter and is_counting_reports else 0
        return (Counter("report", has_loss=True) if has_loss else None), reports + 1

    def _gives_way_to(self, offered: Counter) -> bool:
        """A bar with no title may be for evaluating or for preparing data. The counter that a loss comes with wins."""
        current = self.counter
        if current is None:
            return True
        if _are_alike(current, offered):
            return False
        if current.is_done and not current.has_loss:
            return True
        if _PRECISION[offered.unit] != _PRECISION[current.unit]:
            may_be_evaluating = current.unit == "epoch" and offered.is_bar and not offered.has_loss
            return _PRECISION[offered.unit] > _PRECISION[current.unit] and not may_be_evaluating
        return not current.has_loss and (offered.has_loss or (offered.is_bar and not current.is_bar))

    def _is_followed(self, offered: Counter, seen: Sighting) -> bool:
        current = self.counter
        if current is None or not _are_alike(current, offered):
            return False
        # Keras draws the same bar when it evaluates, after its last epoch.
        is_after_training = current.is_done and self._epoch is not None and not current.is_total_a_minimum
        is_of_training = not seen.is_bar or seen.epoch is not None or "val_loss" in seen.metrics
        return is_of_training or not is_after_training

    def _advance(self, count: int, at: float, silence: float) -> bool:
        counter = self.counter
        assert counter is not None
        counter.advance(count, self._epoch if counter.unit == "step" else None)
        if self.series.steps and counter.step < self.series.steps[-1]:  # it was taken for one epoch's, and is not
            self.series = Series()
        is_only_drawn = counter.is_bar and counter.step == 0  # a trainer that resumes may jump from here
        if is_only_drawn or (self.series.steps and counter.step == self.series.steps[-1]):
            return False
        self.series.rise(at, counter.step, silence)
        return True

    def _read_metrics(self, metrics: dict[str, float], loss: str | None, at: float) -> None:
        for name, value in metrics.items():
            has_room = name in self.metrics or len(self.metrics) < _MOST_METRICS
            if has_room or (name == loss and loss_name(self.metrics) is None):
                self.metrics[name] = value
        self.series.note(self.metrics)
        if loss is None:
            return
        if self.counter and (not self.counter.is_done or self.counter.is_total_a_minimum):
            self.counter.has_loss = True
        if math.isfinite(metrics[loss]):
            self.diverged_at, self.diverged_times = None, 0
        else:
            self.diverged_at, self.diverged_times = self.diverged_at or at, self.diverged_times + 1


def _are_alike(one: Counter, other: Counter) -> bool:
    """A line need not repeat the total."""
    same_limit = one.limit == other.limit or (other.limit is None and not one.is_bar)
    return (one.unit, one.is_bar) == (other.unit, other.is_bar) and same_limit
