"""Which epoch a line belongs to, whether the trainer numbers them from 0 or from 1."""

from dataclasses import dataclass, replace

from trainstep.monitor.logscan.progress.counter import Epoch
from trainstep.monitor.logscan.progress.plan import Plan
from trainstep.monitor.logscan.progress.sightings import Sighting


@dataclass(slots=True)
class Epochs:
    first: int | None = None  # the number of the trainer's first epoch. A log that begins in mid-run may never show it
    heading: Sighting | None = None  # the last epoch that had a line to itself
    bar: Epoch | None = None  # as a bar over the epochs has it, for the bars inside it
    _examined: int | None = None  # the last epoch that did not show the first

    def learn_first(self, seen: Sighting, plan: Plan) -> None:
        if seen.epoch == 0 or seen.first_epoch == 0:
            self.first = 0
        elif self.first is None and (numbered := self.heading if seen.epoch is None else seen):
            is_news = seen.in_epoch or numbered.epoch != self._examined
            self.first = seen.first_epoch or (_first_shown_by(numbered, seen, plan) if is_news else None)
            self._examined = numbered.epoch

    def begin(self, heading: Sighting) -> None:
        self.heading = replace(heading, epochs=heading.epochs or self.heading.epochs) if self.heading else heading

    def of(self, seen: Sighting, plan: Plan) -> Epoch | None:
        bar = self.bar if seen.is_bar and seen.noun != "epoch" else None
        numbered = self.heading if seen.epoch is None else seen
        if numbered is None or numbered.epoch is None:
            return bar
        with_total = seen if seen.epochs else self.heading
        total = self._total(with_total, plan) if with_total and with_total.epochs else bar and bar.total
        return Epoch(max(numbered.epoch - (self.first != 0), 0), total, self.first is None)

    def _total(self, seen: Sighting, plan: Plan) -> int | None:
        """Who counts from 0 may print the last epoch's number: `0/49` is 50 epochs, and `0/24` is 24 or 25."""
        printed = seen.epochs or 0
        if self.first == 1 or seen.first_epoch is not None or plan.of("epoch") == printed:
            return printed
        if self.first == 0 and (plan.of("epoch") == printed + 1 or printed % 10 == 9):
            return printed + 1
        return None if _may_be_the_last_number(printed) else printed


def _first_shown_by(numbered: Sighting, seen: Sighting, plan: Plan) -> int | None:
    epoch, printed = numbered.epoch or 0, numbered.epochs or 0
    if seen.in_epoch and seen.step is not None:  # the overall step tells how many epochs are over
        over = (seen.step - seen.in_epoch[0]) / seen.in_epoch[1]
        if abs(over - round(over)) < 0.1 and epoch - round(over) in (0, 1):
            return epoch - round(over)
    if printed and (plan.of("epoch") == printed + 1 or (printed > 9 and printed % 10 == 9)):
        return 0
    is_the_last = epoch == plan.of("epoch") or (epoch == printed and not _may_be_the_last_number(printed))
    return 1 if epoch == 1 or is_the_last else None


def _may_be_the_last_number(printed: int) -> bool:
    return printed % 5 == 4
