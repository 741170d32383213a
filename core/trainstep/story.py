"""All that can be told of a step at one moment, whether it has ended or not. Reports render this."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Any, Literal

from trainstep.metric_names import loss_name
from trainstep.result import Reason, Record, Result

Unit = Literal["step", "epoch", "percent", "report"]  # the last counts the lines of a trainer that gives only metrics
# The last three are never stored: they are what an engine makes of a story whose task has moved on.
Phase = Literal[
    "Submitted", "Queued", "Starting", "Running", "Restarting", "Succeeded", "Failed", "Unwatched", "Cleared", "Stopped"
]


class Curve(Record):
    """One attempt's progress, in columns. Its first point is where training began, as far as that can be told."""

    attempt: int
    unit: Unit = "step"
    total: int | None = None
    is_total_a_minimum: bool = False  # it is the end of this epoch, and the trainer does not say how many follow
    is_step_a_minimum: bool = False  # the log began in mid-run, and does not show how many steps came before
    first_epoch: int | None = None  # the number that this trainer gives it, for whoever reads a later part of its log
    times: list[float]
    steps: list[int]
    values: dict[str, list[float | None]] = {}  # None: not reported for that step, or not finite
    latest: dict[str, float | None] = {}  # each metric's last value, whether its step is known or not
    stalled: float = 0  # seconds of long silences between its points


class Trail(Record):
    """What a report shows beyond the result. It is bounded, and goes from each attempt to the next."""

    curves: list[Curve] = []
    links: list[str] = []  # to the run in experiment trackers


@dataclass(frozen=True, slots=True)
class Standing:
    """How far training is, in as few figures as fit on a line."""

    unit: Unit = "step"
    step: int | None = None
    total: int | None = None
    is_step_a_minimum: bool = False
    is_total_a_minimum: bool = False
    loss: float | None = None
    seconds_left: float | None = None
    gpu_hours: float = 0

    @property
    def is_training(self) -> bool:
        return self.step is not None or self.loss is not None

    @property
    def share_done(self) -> float | None:
        if self.step is None or not self.total or self.is_total_a_minimum:
            return None
        return self.step / self.total


class Story(Result, Trail):
    """A result so far, and its trail. Airflow stores this, so fields are only added."""

    state: Phase  # type: ignore[assignment]
    reason: Reason | None = None  # type: ignore[assignment]
    waiting: str = ""  # for what
    seconds_left: float | None = None
    told_at: datetime
    is_silent: bool = False  # for far longer than is usual for this trainer
    is_ending: bool = False  # there is a verdict, and the step is looking for the cause or stopping the replicas
    only_watched: bool = False  # the job is somebody else's
    try_number: int = 0  # the engine's, if it has one

    @classmethod
    def of(cls, result: Result, trail: Trail, now: float, **changes: object) -> "Story":
        return cls.model_validate(
            {**dict(result), "curves": trail.curves, "links": trail.links, "told_at": moment(now), **changes}
        )

    @classmethod
    def without_job(cls, now: float, **known: Any) -> "Story":
        hours = sum(attempt.gpu_hours for attempt in known.get("earlier_attempts", ()))
        return cls(state="Submitted", told_at=moment(now), gpu_hours=hours, **known)

    def before_next_try(self) -> "Story":
        earlier, waiting = self.all_attempts, "The next try is starting."
        now = self.told_at.timestamp()
        return Story.without_job(now, waiting=waiting, earlier_attempts=earlier, only_watched=self.only_watched)

    def masked_outputs(self, mask: Callable[[str], Any]) -> Any:
        return masked_data(self.outputs, mask)

    @property
    def has_ended(self) -> bool:
        return self.state in ("Succeeded", "Failed")

    @property
    def is_under_way(self) -> bool:
        return self.state in ("Queued", "Starting", "Running")

    @property
    def standing(self) -> Standing:
        loss = self.last_value(loss_name(self.metrics) or "")
        if not (self.progress and self.curves):
            return Standing(loss=loss, seconds_left=self.seconds_left, gpu_hours=self.gpu_hours)
        curve, step, total = self.curves[-1], self.progress.step, self.progress.total
        is_total_a_minimum = curve.is_total_a_minimum and self.state != "Succeeded"
        left, hours = self.seconds_left, self.gpu_hours
        return Standing(curve.unit, step, total, curve.is_step_a_minimum, is_total_a_minimum, loss, left, hours)

    def last_value(self, metric: str) -> float | None:
        """NaN if it was not finite, and None if there was none."""
        value = self.metrics.get(metric)
        return math.nan if value is None and metric in self.metrics else value


def masked_data(data: Any, mask: Callable[[str], Any]) -> Any:
    """JSON data with each of its keys and texts masked."""
    if isinstance(data, dict):
        return {mask(key): masked_data(value, mask) for key, value in data.items()}
    if isinstance(data, list):
        return [masked_data(item, mask) for item in data]
    return mask(data) if isinstance(data, str) else data


def moment(unix_time: float) -> datetime:
    return datetime.fromtimestamp(round(unix_time, 1), timezone.utc)
