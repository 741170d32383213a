"""Which of a log's counters is the training's. The one that a loss comes with wins."""

from dataclasses import dataclass, replace

from trainstep.metric_names import results_among
from trainstep.monitor.logscan.progress.counter import Counter, Epoch
from trainstep.monitor.logscan.progress.sightings import Sighting
from trainstep.story import Unit

_PRECISION: dict[Unit, int] = {"report": 0, "epoch": 1, "percent": 2, "step": 3}


@dataclass(slots=True)
class Choice:
    """What speaks for and against the counter that is followed."""

    is_evaluating: bool = False  # under such a heading
    is_accompanied: bool = False  # losses have come between the counter's lines
    passed_over: int = 0  # lines with a loss and another counter, since this one moved
    _has_step_a_loss: bool = False
    _wordings: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())  # of the last two lines whose loss was taken

    def is_second_loss(self, seen: Sighting, loss: str | None, *, has_risen: bool) -> bool:
        """A step has one training loss. Another, in words that are not the usual ones, is of some other data."""
        self._has_step_a_loss &= not has_risen
        if not (seen.wording and loss in seen.metrics):
            return False
        if self._has_step_a_loss and seen.wording not in self._wordings:
            return True
        self._wordings, self._has_step_a_loss = (self._wordings[1], seen.wording), True
        return False

    def prefers(
        self, offered: Counter, current: Counter, seen: Sighting, points: int, metrics: dict[str, float]
    ) -> bool:
        """`points` and `metrics` are what the current counter has shown."""
        if _are_alike(current, offered):
            return False
        if current.unit == "report":
            return offered.has_loss or (offered.unit != "epoch" and not seen.metrics)
        finer = _PRECISION[offered.unit] - _PRECISION[current.unit]
        if current.has_loss:
            # One short pass, or a single line, may have been an evaluation before the training.
            was_a_trial = current.is_done and not current.epoch and (offered.limit or 0) > current.step
            was_a_trial |= points < 2 and self.passed_over > 1
            return offered.has_loss and not self.is_evaluating and (finer > 0 or (not finer and was_a_trial))
        if current.is_done and not self.is_accompanied:
            return offered.has_loss or finer >= 0
        if offered.has_loss:
            is_left_behind = offered.unit == "epoch" and seen.epoch is not None and self.passed_over > 1
            return (finer >= 0 and not self.is_evaluating) or is_left_behind
        is_better_bar = offered.is_bar and not current.is_bar and not results_among(metrics)
        is_finer_line = finer > 0 and not offered.is_bar and bool(results_among(seen.metrics))
        return finer >= 0 and not self.is_accompanied and (is_better_bar or is_finer_line)


def goes_on(current: Counter, offered: Counter, seen: Sighting, epoch: Epoch | None) -> bool:
    """Whether a line is of the counter that is followed."""
    if not _are_alike(current, offered):
        # An epoch may have a few more batches than the last.
        is_next_epoch = bool(epoch and current.epoch and epoch.done > current.epoch.done)
        return is_next_epoch and offered.has_loss and _are_alike(replace(current, limit=offered.limit), offered)
    is_bare = offered.unit == "step" and not (offered.has_loss or offered.limit or seen.is_given)
    if is_bare and (current.has_loss or current.limit):  # any line may mention some step
        return False
    if not seen.is_bar or seen.epoch is not None or "val_loss" in seen.metrics:
        return True
    # Keras draws the same bar when it evaluates, after its last epoch.
    return not (current.is_done and current.epoch is not None and not current.is_total_a_minimum)


def _are_alike(one: Counter, other: Counter) -> bool:
    """A line need not repeat the total."""
    same_limit = one.limit == other.limit or (other.limit is None and not one.is_bar)
    is_same_sort = (one.unit, one.is_bar, one.is_overall) == (other.unit, other.is_bar, other.is_overall)
    return is_same_sort and (same_limit or one.is_overall)
