"""Why an attempt ended: what its verdict comes to once the logs and the pods have been read."""

from dataclasses import dataclass
from typing import Literal

from trainstep.monitor.state.fallbacks import Entry
from trainstep.result import Failure, Reason
from trainstep.spec.policy import Action


@dataclass(frozen=True)
class Finding:
    reason: Reason
    message: str
    failure: Failure | None = None
    is_hang: bool = False  # whose culprit only the ranks' stacks could show
    is_nodes_fault: bool = False  # the culprit's node died, or a rank froze on it
    fallback: Entry | None = None  # the verdict's
    action: Action | None = None  # of the user's rule that matched
    # The ending is not the job's doing, so another attempt costs no budget. This says how that one must be made.
    free_restart: Literal["the same", "without helpers", "on any node"] | None = None

    @property
    def headline(self) -> str:
        failure = self.failure
        if failure is None or not failure.error:
            return self.message
        diagnosis = f" [{failure.cause}] {failure.advice}." if failure.cause else ""
        return f"{self.message}: {failure.error}{diagnosis}"
