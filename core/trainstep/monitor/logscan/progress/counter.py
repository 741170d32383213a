"""One of a log's counters, added up across epochs."""

from dataclasses import dataclass
from typing import NamedTuple

from trainstep.story import Unit


class Epoch(NamedTuple):
    done: int  # before this one
    total: int | None


@dataclass(slots=True)
class Counter:
    unit: Unit
    is_bar: bool = False
    limit: int | None = None  # the total that it prints, which may be one epoch's
    has_loss: bool = False
    count: int = 0  # as it printed it last
    _before: int = 0  # the steps of earlier epochs
    _epoch: Epoch | None = None
    _starts_again: bool | None = None  # with each epoch; None until that has shown

    @property
    def step(self) -> int:
        return self._before + self.count

    @property
    def total(self) -> int | None:
        if self.limit and self._is_per_epoch and self._epoch and self._epoch.total:
            return max(self.limit * self._epoch.total, self.step)
        return self.limit and max(self._before + self.limit, self.step)

    @property
    def is_total_a_minimum(self) -> bool:
        return bool(self.limit) and self._is_per_epoch and not (self._epoch and self._epoch.total)

    @property
    def is_done(self) -> bool:
        return self.total is not None and self.step >= self.total

    def advance(self, count: int, epoch: Epoch | None) -> None:
        is_new_epoch = epoch is not None and self._epoch is not None and epoch.done > self._epoch.done
        if (is_new_epoch and count <= self.count) or (epoch is None and self._has_wrapped(count)):
            self._starts_again = True
            self._before += self.limit or self.count
        elif count < self.count:  # another rank's line, or a container that was restarted
            return
        elif is_new_epoch and self._starts_again is None:
            self._starts_again, self._before = False, 0
        self.count, self._epoch = count, epoch
        if epoch and self.limit and self._is_per_epoch:
            self._before = epoch.done * self.limit

    @property
    def _is_per_epoch(self) -> bool:
        if self._starts_again is None:
            return self.unit == "step" and self._epoch is not None and bool(self.limit)
        return self._starts_again

    def _has_wrapped(self, count: int) -> bool:
        if self.unit != "step" or not self.limit or count >= self.count:
            return False
        return self.is_bar or (self.count >= 0.9 * self.limit and count <= self.count / 2)
