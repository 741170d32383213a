"""One entry of a job's `fallbacks`: when it is taken, and the keywords that it lays over the job."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import ConfigDict, model_validator

from trainstep.errors import Problem, invalid
from trainstep.result import Cause, Reason
from trainstep.spec.model import Model, fold
from trainstep.spec.policy import StepPolicy
from trainstep.spec.values import Duration, one_of

# The others end the whole step, or say nothing of the job.
_REASONS = (
    Reason.IMAGE_UNAVAILABLE,
    Reason.MISSING_DEPENDENCY,
    Reason.REPLICA_FAILED,
    Reason.OUT_OF_MEMORY,
    Reason.CRASH_LOOP,
    Reason.JOB_FAILED,
    Reason.RULE_MATCHED,
    Reason.DIVERGED,
    Reason.BAD_RESULT,
    Reason.REPLICA_LOST,
    Reason.START_FAILED,
    Reason.QUEUE_TIMEOUT,  # only to be refused with better advice
    Reason.START_TIMEOUT,
    Reason.DEADLINE_EXCEEDED,
    Reason.STALLED,
)
_OF_THE_STEP = (
    *("job", "parameters", "kind", "name", "namespace", "target", "backend", "fallbacks", "step"),
    *StepPolicy.model_fields,
)
_OF_THE_CHECKPOINTS = ("source", "function", "inputs", "store", "checkpoint_dir", "resume_from")
_FIXED = {
    **dict.fromkeys(map(fold, _OF_THE_STEP), "it holds for the whole step"),
    **dict.fromkeys(map(fold, _OF_THE_CHECKPOINTS), "every entry goes on from the same checkpoints"),
}


class Fallback(Model):
    """Beside `after` or `when`, any keywords of the job. One that is null takes the job's own setting away."""

    model_config = ConfigDict(extra="allow", ser_json_timedelta="float")

    after: Duration | None = None
    when: Annotated[str, one_of([str(each) for each in (*_REASONS, *Cause)])] | None = None

    @property
    def keywords(self) -> dict[str, Any]:
        return dict(self.model_extra or {})

    @model_validator(mode="after")
    def _can_be_taken(self) -> "Fallback":
        if problems := list(_problems(self)):
            raise invalid(problems)
        return self


def _problems(entry: Fallback) -> Iterator[Problem]:
    if (entry.after is None) == (entry.when is None):
        yield Problem((), "needs exactly one of after (a wait such as 30m) and when (a reason or a cause)")
    if entry.when == Reason.QUEUE_TIMEOUT:
        yield Problem(("when",), "a wait has a keyword of its own; write after: DURATION")
    if not entry.keywords:
        yield Problem((), "changes nothing; add keywords, as in {after: 30m, kueue_queue: spot}")
    for name in entry.keywords:
        if why := _FIXED.get(fold(name)):
            yield Problem((name,), f"a fallback cannot change this, since {why}; set it on the job")
