"""Which epoch a line belongs to, whether the trainer numbers them from 0 or from 1."""

from dataclasses import dataclass

from trainstep.monitor.logscan.progress.counter import Epoch
from trainstep.monitor.logscan.progress.plan import Plan
from trainstep.monitor.logscan.progress.sightings import Sighting


@dataclass(slots=True)
class Epochs:
    heading: Epoch | None = None  # the last epoch that had a line to itself
    bar: Epoch | None = None  # as a bar over the epochs has it, for the bars inside it
    first: int = 1

    def of(self, seen: Sighting, plan: Plan) -> Epoch | None:
        around = self.heading or (self.bar if seen.is_bar and seen.noun != "epoch" else None)
        if seen.epoch is None:
            return around
        total = self._total(seen, plan) if seen.epochs else around and around.total
        return Epoch(seen.epoch - self.first, total)

    def _total(self, seen: Sighting, plan: Plan) -> int | None:
        """Who counts from 0 may print the last epoch's number: `0/49` is 50 epochs, and `0/24` is 24 or 25."""
        printed = seen.epochs or 0
        if self.first == seen.first_epoch or plan.of("epoch") == printed:
            return printed
        if plan.of("epoch") == printed + 1 or printed % 10 == 9:
            return printed + 1
        return None if printed % 10 == 4 else printed
