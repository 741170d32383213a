"""What the operator is told (RunPolicy), and what the step does while it waits (StepPolicy)."""

import re
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import AfterValidator, Field, model_validator

from trainstep.errors import refusal
from trainstep.result import Cause, Word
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

DEFAULT_TTL = 24 * 3600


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


Pattern = Annotated[Text, AfterValidator(_compiles)]
Action = Literal["fail", "restart", "move"]


class Rule(Model):
    """What to do when a replica prints a line that has `match` in it, or fails with a `cause`."""

    match: Pattern | None = None
    cause: Annotated[Cause, one_of(Cause)] | None = None
    action: Annotated[Action, one_of(get_args(Action))]

    @model_validator(mode="after")
    def _one_condition(self) -> "Rule":
        if bool(self.match) == bool(self.cause):
            raise refusal((), "needs exactly one of match, cause")
        return self


def _has_named_groups(pattern: str) -> str:
    if not re.compile(pattern).groupindex:
        raise ValueError(r"needs named groups, as in 'it (?P<step>\d+) of (?P<total>\d+): (?P<loss>\S+)'")
    return pattern


OnFinish = Literal["keep", "delete", "delete_on_success"]
WhoseLogs = Literal["auto", "all", "lead", "none"]


class StepPolicy(Model):
    """Limits and behaviour of the wait. Durations are seconds, timedeltas, or text such as `10m`.

    Each field is also a keyword and a flag, whose help is its description: see `keywords`.
    """

    timeout: Duration | None = Field(
        default=None, description="limit on the whole wait, restarts included, such as 90 or 6h"
    )
    queue_timeout: Duration | None = Field(
        default=None, description="limit on waiting for a queue, a quota or the scheduler"
    )
    start_timeout: Duration | None = Field(default=None, description="limit on pulling images and starting containers")
    stall_timeout: Duration | None = Field(default=None, description="limit on the replicas' silence")
    finish_timeout: Pause = Field(
        default=600, description="how long other trainers may work on after the lead has succeeded (default 10m)"
    )
    progress_pattern: Pattern | None = Field(
        default=None, description="a regular expression: only lines that match it are progress, for the stall timeout"
    )
    metric_pattern: Annotated[Pattern, AfterValidator(_has_named_groups)] | None = Field(
        default=None, description="a regular expression whose named groups are step, total and metrics"
    )
    stop_on_nan: bool = Field(default=False, description="end a run whose loss stays NaN or infinite")
    max_restarts: Count = Field(default=0, description="whole-job restarts after a crash or a stall (default 0)")
    max_infra_restarts: Count | None = Field(
        default=None, description="whole-job restarts after a lost replica (default 2 with checkpoints, else 0)"
    )
    retry_on_exit_codes: list[Annotated[PositiveCount, Field(le=255)]] | None = Field(
        default=None, description="restart only after a crash with one of these codes"
    )
    rules: list[Rule] = Field(
        default=[], description="what to do on a line or a cause, as in [{match: REGEX, action: fail}]"
    )
    restart_backoff: Pause = Field(default=10, description="pause before the first restart; it doubles (default 10s)")
    outage_timeout: Duration | None = Field(
        default=None, description="how long the cluster may be out of reach (default 10m)"
    )
    on_finish: Annotated[OnFinish, one_of(get_args(OnFinish))] = Field(
        default="keep", description="what becomes of the job: keep (default), delete or delete_on_success"
    )
    logs: Annotated[WhoseLogs, one_of(get_args(WhoseLogs))] = Field(
        default="auto", description="whose output is shown: auto (default), all, lead or none"
    )
