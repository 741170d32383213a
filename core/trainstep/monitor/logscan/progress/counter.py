"""One of a log's counters, added up across epochs."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from trainstep.monitor.logscan.progress.plan import PER_EPOCH, Plan
from trainstep.story import Unit

_NEARLY = 0.9
_SHORT_EPOCH = 100  # steps


class Epoch(NamedTuple):
    done: int  # before this one
    total: int | None
    is_a_minimum: bool = False  # one more is done if the trainer counts from 0, which its log has not shown


@dataclass(slots=True)
class Counter:
    unit: Unit
    is_bar: bool = False
    limit: int | None = None  # the total that it prints, which may be one epoch's
    has_loss: bool = False  # on its own lines
    is_overall: bool = False  # its name says that it runs through all epochs
    plan: Plan | None = None
    noun: str = ""  # what it counts, as the plan calls it
    count: int = 0  # as it printed it last
    epoch: Epoch | None = None
    _has_epoch_ended: bool = False  # a line has said so since the count last moved
    _epochs: int | None = None  # as such a line has it
    recounts: int = 0  # how often the earlier steps have turned out to be more
    _before: int = 0  # the steps of earlier epochs
    _stride: int = 0  # its last rise
    _has_begun: bool = False
    _lacks_epochs: bool = False  # the log began after some, and its count may or may not include them
    _most_in_epoch: float = math.inf  # that a count which seems to be overall can reach before this epoch ends
    _starts_again: bool | None = None  # with each epoch; None until that has shown

    @property
    def step(self) -> int:
        return self._before + self.count

    @property
    def total(self) -> int | None:
        if not self.limit:
            return self._planned_total
        return max(self._before + self.limit * (self._epochs_left or 1), self.step)

    @property
    def is_step_a_minimum(self) -> bool:
        if self._lacks_epochs:
            return bool(self._starts_again or (self.limit and self._starts_again is None))
        return bool(self.limit and self.epoch and self.epoch.is_a_minimum) and self._starts_again is not False

    @property
    def is_total_a_minimum(self) -> bool:
        return bool(self.limit) and self._epochs_left is None

    @property
    def is_done(self) -> bool:
        return self.total is not None and self.step >= self.total

    def advance(self, count: int, limit: int | None, epoch: Epoch | None) -> bool:
        """Returns False for a count that is behind: another rank's, or that of a container which was restarted."""
        passed = epoch.done - self.epoch.done if epoch and self.epoch else 0
        if not self._has_begun:
            self._begin(count, epoch)
        elif passed < 0:
            return False
        elif self._has_started_again(count, passed, is_numbered=bool(epoch and self.epoch)):
            self._add_earlier_epochs()
            self._starts_again, self._has_epoch_ended = True, False
            self._before += self._length_of_epoch * max(passed, 1)
        elif count < self.count:
            return False
        else:
            self._stride = count - self.count or self._stride
            if passed and count > self.count:
                self._starts_again, self._before, self._most_in_epoch = False, 0, math.inf
            elif passed:
                epoch = self.epoch  # the next count will show whether it goes on
            elif count > self._most_in_epoch:
                self._add_earlier_epochs()
        if not limit and count > (self.limit or 0):  # it was another count's total
            self.limit = None
        self._has_epoch_ended = self._has_epoch_ended and count == self.count
        self.count, self.limit, self.epoch = count, limit or self.limit, epoch or self.epoch
        return True

    def advance_overall(self, count: int, limit: int | None, *, is_minimum: bool) -> bool:
        if count < self.count:
            return False
        self.count, self.limit, self._starts_again = count, limit, is_minimum
        return True

    def end_epoch(self, epoch: Epoch) -> None:
        """A count that is at its end when the first epoch is, is that epoch's."""
        self._has_epoch_ended, self._epochs = True, epoch.total or self._epochs
        if self._starts_again is None and not (epoch.done or self.epoch) and self.count == self.limit:
            self._starts_again = True

    def outlast_epochs(self) -> None:
        """A bar that is drawn before the first epoch's heading is for all of them."""
        if self.is_bar and not self.step and not self.epoch:
            self._starts_again = False

    def _begin(self, count: int, epoch: Epoch | None) -> None:
        self._has_begun = True
        if not (epoch and epoch.done):
            return
        if not self.limit:
            self._lacks_epochs = True
        elif self.limit == self._stated(self.noun):
            self._starts_again = False
        elif not self._may_be_overall(count, self.limit, epoch):
            self._before = epoch.done * self.limit
        else:
            self._most_in_epoch = count + count / epoch.done
            self._starts_again, self._lacks_epochs = (False, False) if epoch.total else (None, True)

    def _may_be_overall(self, count: int, limit: int, epoch: Epoch) -> bool:
        """Of the first count of a log that begins in mid-run."""
        if not epoch.total:
            return not self.is_bar and count >= epoch.done * _SHORT_EPOCH
        return count < limit and epoch.done < count / limit * epoch.total <= epoch.done + 1 + epoch.is_a_minimum

    def _add_earlier_epochs(self) -> None:
        """If the count only seemed to include them."""
        if self.epoch and self.limit and (self._starts_again is False or self._lacks_epochs):
            self._before, self._starts_again, self._lacks_epochs = self.epoch.done * self.limit, True, False
            self._most_in_epoch, self.recounts = math.inf, self.recounts + bool(self.epoch.done)

    @property
    def _epochs_left(self) -> int | None:
        """With this one. None if the limit is one epoch's, and nothing says how many follow."""
        if self._starts_again is False or not (self._starts_again or self.epoch):
            return 1
        if self.is_overall or self.unit != "step":
            return None
        if not self._starts_again and self.limit == self._planned_total:
            return 1
        if self.epoch and self.epoch.total:
            return max(self.epoch.total - self.epoch.done, 1)
        left = self._epochs_in_all - self._before // (self.limit or 1)
        return left if left > 0 else None

    @property
    def _epochs_in_all(self) -> int:
        return (self.epoch and self.epoch.total) or self._epochs or self._stated("epoch")

    @property
    def _length_of_epoch(self) -> int:
        """Of the one that has just ended, whose last steps may not have been printed."""
        stated = self._stated(PER_EPOCH)
        return self.limit or (stated if self.count <= stated <= self.count + self._stride else self.count)

    @property
    def _planned_total(self) -> int | None:
        """What the trainer stated at its start, for as long as the count agrees with that."""
        total, epochs, length = self._stated(self.noun), self._epochs_in_all, self._stated(PER_EPOCH)
        if self.epoch and epochs:
            if not total and self.step <= (self.epoch.done + 1) * length:
                total = epochs * length
            if self.step < self.epoch.done / epochs * total * _NEARLY:  # the epochs will run out first
                return None
        return total if total and self.step <= total else None

    def _stated(self, noun: str) -> int:
        return (self.plan and self.plan.of(noun)) or 0

    def _has_started_again(self, count: int, passed: int, *, is_numbered: bool) -> bool:
        if self.unit != "step":  # all the epochs are run again, as for each fold
            return self.unit == "epoch" and count == 1 and self.count == self.limit and self.count > 2
        has_halved = count < self.count and count <= self.count / 2
        is_at_end = self.limit is not None and self.limit - self.count <= max(self._stride, self.limit / 10)
        has_only_one_count = not self._stride
        if not is_numbered:
            if self._has_epoch_ended and self._starts_again and has_only_one_count and count == self.limit:
                return True  # a log may hold only the last state of each bar
            return has_halved and (is_at_end or (self._has_epoch_ended and not self.limit))
        if not passed:
            return False
        is_likely = has_halved or is_at_end or self.is_bar or has_only_one_count
        is_repeat = count == self.count and count != self.limit and not has_only_one_count
        return bool(self._starts_again) or (count <= self.count and is_likely and not is_repeat)
