"""The exceptions that a step raises. Each carries the step's result."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from trainstep.result import Reason, Result

FieldPath = tuple[str | int, ...]


class TrainstepError(Exception):
    """A step did not succeed. `result` says how far it got."""

    reasons: ClassVar[tuple[Reason, ...]] = (Reason.JOB_FAILED,)

    def __init__(self, outcome: Result | str, reason: Reason | None = None) -> None:
        if isinstance(outcome, str):
            outcome = Result(state="Failed", reason=reason or self.reasons[0], message=outcome)
        self.result = outcome
        tail = outcome.failure.log_tail if outcome.failure else ""
        super().__init__(f"{outcome.message}\n{tail}" if tail else outcome.message)

    @staticmethod
    def of(result: Result) -> "TrainstepError":
        """The exception that a failed result stands for."""
        classes = (InvalidJob, TrainingFailed, InfrastructureFailed, StepTimeout, ClusterError)
        return next(cls for cls in classes if result.reason in cls.reasons)(result)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.result,)


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong with a job."""

    path: FieldPath
    message: str
    place: str = ""

    def __str__(self) -> str:
        field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path)
        return ": ".join(filter(None, (self.place, field.removeprefix("."), self.message)))


class InvalidJob(TrainstepError, ValueError):
    """The job cannot run as it is written, so trying again will not help."""

    reasons = (Reason.INVALID_JOB,)
    problems: tuple[Problem, ...] = ()


class TrainingFailed(TrainstepError):
    """The training code failed."""

    reasons = (
        Reason.REPLICA_FAILED,
        Reason.OUT_OF_MEMORY,
        Reason.CRASH_LOOP,
        Reason.JOB_FAILED,
        Reason.RULE_MATCHED,
        Reason.DIVERGED,
        Reason.BAD_RESULT,
    )


class InfrastructureFailed(TrainstepError):
    """The job could not get, or lost, something that it needs from the cluster."""

    reasons = (
        Reason.REPLICA_LOST,
        Reason.IMAGE_UNAVAILABLE,
        Reason.MISSING_DEPENDENCY,
        Reason.START_FAILED,
        Reason.JOB_DELETED,
        Reason.CANCELLED,
    )


class StepTimeout(TrainstepError):
    """One of the step's limits passed."""

    reasons = (
        Reason.TIMEOUT,
        Reason.QUEUE_TIMEOUT,
        Reason.START_TIMEOUT,
        Reason.DEADLINE_EXCEEDED,
        Reason.STALLED,
    )


class ClusterError(TrainstepError):
    """The cluster cannot be reached, refuses us, or has no working operator for the job."""

    reasons: ClassVar[tuple[Reason, ...]] = (
        Reason.CLUSTER_UNREACHABLE,
        Reason.ACCESS_DENIED,
        Reason.KIND_NOT_SERVED,
        Reason.OPERATOR_SILENT,
    )


class JobWarning(UserWarning):
    """The job is valid, but probably not what was meant."""


def invalid(problems: Iterable[Problem]) -> InvalidJob:
    distinct = tuple(dict.fromkeys(problems))
    error = InvalidJob("\n".join(map(str, distinct)))
    error.problems = distinct
    return error


def refusal(path: FieldPath, message: str) -> InvalidJob:
    return invalid([Problem(path, message)])
