"""Where a step's progress and its replicas' lines go."""

from collections.abc import Callable
from contextlib import suppress

from trainstep.result import Replica, Result
from trainstep.spec.values import format_duration
from trainstep.step.outlet import to_standard_error


class Reporter:
    """A log that cannot be written is no reason to abandon training, or to leave it running."""

    def __init__(self, write: Callable[[str], object] = to_standard_error) -> None:
        self._write = write

    def write(self, text: str) -> None:
        with suppress(OSError, ValueError):
            self._write(text)

    def note(self, text: str) -> None:
        self.write(f"trainstep: {text}")

    def lines(self, replica: str, texts: list[str]) -> None:
        for text in texts:
            self.write(f"[{replica}] {text}")

    def replicas(self, waiting_for: str, replicas: Callable[[], list[Replica]]) -> None:
        """Called whenever the job may have changed, for a live display."""


def summary(result: Result) -> str:
    """One line on how a step ended, without the cause of a failure."""
    job = f"{result.kind} {result.namespace}/{result.name}" if result.name else "the step"
    if not result.attempts:
        return f"{job}: {result.reason}"
    times = (("queued", result.queue_seconds), ("start-up", result.startup_seconds), ("ran", result.run_seconds))
    parts = [f"{label} {format_duration(seconds)}" for label, seconds in times]
    parts += [f"{len(result.attempts)} attempts"] * (len(result.attempts) > 1)
    wasted = f" ({result.failed_gpu_hours:.2f} in failed attempts)" if result.failed_gpu_hours else ""
    parts += [f"{result.gpu_hours:.2f} GPU-hours{wasted}"] * bool(result.gpu_hours)
    return f"{job}: {result.reason} ({', '.join(parts)})"
