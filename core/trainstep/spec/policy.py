"""What the operator is told (RunPolicy), and what the step does while it waits (StepPolicy)."""

import re
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from trainstep.result import Word
from trainstep.spec.model import Model
from trainstep.spec.resources import Amounts
from trainstep.spec.values import (
    Count,
    Duration,
    Name,
    Pause,
    PositiveCount,
    PositiveSeconds,
    Seconds,
    Text,
    one_of,
)


class CleanPodPolicy(Word):
    ALL = "All"
    RUNNING = "Running"
    NONE = "None"


class RestartPolicy(Word):
    ALWAYS = "Always"
    ON_FAILURE = "OnFailure"
    NEVER = "Never"
    EXIT_CODE = "ExitCode"


class SchedulingPolicy(Model):
    """Gang scheduling. `queue` is the gang scheduler's queue, not Kueue's."""

    _synonyms: ClassVar = {"priorityClassName": "priority_class"}

    min_available: PositiveCount | None = None
    queue: Name | None = None
    min_resources: Amounts | None = None
    priority_class: Name | None = None
    schedule_timeout_seconds: Seconds | None = None


class RunPolicy(Model):
    """The operator's policy for a job, the same for every kind."""

    clean_pod_policy: Annotated[CleanPodPolicy, one_of(CleanPodPolicy)] | None = None
    ttl_seconds_after_finished: Seconds | None = None
    active_deadline_seconds: PositiveSeconds | None = None
    backoff_limit: Count | None = None
    suspend: bool | None = None
    managed_by: Name | None = None
    scheduling_policy: SchedulingPolicy | None = None


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"should be a regular expression: {error}") from None
    return pattern


OnFinish = Literal["keep", "delete", "delete_on_success"]
Logs = Literal["auto", "all", "lead", "none"]


class StepPolicy(Model):
    """Limits and behaviour of the wait. Durations are seconds, timedeltas, or text such as `10m`."""

    timeout: Duration | None = None
    queue_timeout: Duration | None = None
    start_timeout: Duration | None = None
    stall_timeout: Duration | None = None
    finish_timeout: Pause = 600
    progress_pattern: Annotated[Text, AfterValidator(_compiles)] | None = None
    max_restarts: Count = 0
    max_infra_restarts: Count | None = None
    retry_on_exit_codes: list[Annotated[PositiveCount, Field(le=255)]] | None = None
    restart_backoff: Pause = 10
    outage_timeout: Duration | None = None
    on_finish: Annotated[OnFinish, one_of(("keep", "delete", "delete_on_success"))] = "keep"
    logs: Annotated[Logs, one_of(("auto", "all", "lead", "none"))] = "auto"
