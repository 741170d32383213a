"""`Batch 3/200` may be an epoch and a step. That shows when the second number rises while the first stands still."""

from dataclasses import dataclass, replace

from trainstep.monitor.logscan.progress.sightings import Sighting


@dataclass(slots=True)
class Pairs:
    have_shown: bool = False
    _last: Sighting | None = None

    def show_in(self, seen: Sighting) -> bool:
        """Whether this line is the first to show it."""
        if self.have_shown:
            return False
        last, self._last = self._last, seen
        if last and last.step == seen.step and last.metrics.keys() == seen.metrics.keys():
            self.have_shown = (seen.total or 0) > (last.total or 0) and last.step != (last.total or None)
        return self.have_shown

    def taken_apart(self, seen: Sighting) -> Sighting:
        if not self.have_shown:
            return seen
        return replace(seen, epoch=seen.step, step=seen.total, total=None, is_doubtful=False)


def may_be_a_pair(seen: Sighting) -> bool:
    return seen.noun == "batch" and seen.has_loss and seen.total is not None and seen.epoch is None
