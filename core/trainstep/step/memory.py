"""An engine's place for what a step must know after its job has gone."""

from typing import Protocol

from trainstep.monitor.state.history import Work
from trainstep.result import Attempt


class Memory(Protocol):
    """These may block, and must not raise."""

    def remember(self, work: Work) -> None: ...

    def recall(self) -> Work | None: ...

    def remember_attempts(self, attempts: list[Attempt]) -> None:
        """All that the step has had, in their order."""

    def recall_attempts(self) -> list[Attempt]:
        """Those that the engine has been told of, in their order."""
