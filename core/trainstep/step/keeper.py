"""For a waiter that knows only its job. Once that is deleted, its successor would not learn how it ended, or why."""

from typing import Protocol

from trainstep.monitor.state.history import Ending


class Keeper(Protocol):
    """A place for one ending, which outlives both the job and the waiter. These may block, and must not raise."""

    def keep(self, ending: Ending) -> None: ...

    def kept(self) -> Ending | None: ...
