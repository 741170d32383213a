"""A step's memory, which lives in annotations on its job."""

from contextlib import suppress
from typing import Any, TypeVar

from pydantic import model_validator

from trainstep.monitor.observe.observations import Job
from trainstep.result import Attempt, Cause, Record, Result, Usage
from trainstep.spec import marks
from trainstep.spec.policy import StepPolicy
from trainstep.story import Trail

_R = TypeVar("_R", bound=Record)


class Setback(Record):
    """How the last attempt failed, and how far it had got."""

    cause: Cause
    step: int | None


class Taken(Record):
    """The entry of `fallbacks` that is in use."""

    number: int
    changes: list[str]
    why: str


class Work(Record):
    """What an attempt trains, and where its checkpoints go. Airflow stores this too."""

    version: int = 1
    parts: dict[str, str] = {}  # see `step.work`. Empty if the job did not list them
    folder: str = ""  # its name in `checkpoint_dir`
    path: str = ""  # as the trainer got it
    generation: str = ""  # with its epoch
    has_succeeded: bool = False  # this attempt or an earlier one, in this folder
    source: str = ""  # the version that wrote the checkpoints, which for a branch only the pods could learn
    inputs: dict[str, str] = {}  # their versions, likewise

    def after(self, result: Result) -> "Work":
        """With what an attempt's end adds to it."""
        has_succeeded = self.has_succeeded or result.state == "Succeeded"
        source = self.source or result.code.get("source", "")
        return self.trained_on(result).model_copy(update={"has_succeeded": has_succeeded, "source": source})

    def trained_on(self, result: Result) -> "Work":
        return self.model_copy(update={"inputs": self.inputs or result.input_versions})


class History(Record):
    """What came before an attempt. An engine's retry keeps `attempts`, and starts the rest anew."""

    started: float  # `timeout` counts from here
    attempts: list[Attempt] = []
    earlier_attempts: list[Attempt] = []  # of tries that these do not go on from
    restarts: int = 0
    infra_restarts: int = 0
    excused: int = 0
    bare: bool = False  # the image cannot run our helpers, so attempts go without
    source: str | None = None  # the version that the first attempt ran, and that the others must
    setback: Setback | None = None
    failed_on: list[str] = []  # nodes with one piece of evidence against them
    bad_nodes: list[str] = []
    avoided: list[str] = []  # those of them that this attempt stays off
    freed: int = 0  # how often that list was dropped, since the job could not be placed
    node_terms: str | None = None  # the pods' own node affinity, as JSON
    trail: Trail = Trail()
    work: Work | None = None
    usage: Usage | None = None
    fallback: Taken | None = None

    @property
    def all_attempts(self) -> list[Attempt]:
        """Of every try, in their order."""
        return [*self.earlier_attempts, *self.attempts]


class Ending(Record):
    """How one attempt ended. If `restart` is set, the step goes on with it after `pause` seconds."""

    result: Result
    restart: History | None = None
    pause: float = 0
    trail: Trail = Trail()

    @model_validator(mode="before")
    @classmethod
    def _with_folder(cls, data: Any) -> Any:
        """A stored ending may have its folder only in its result."""
        restart = data.get("restart") if isinstance(data, dict) else None
        if isinstance(restart, dict) and not restart.get("work") and (path := data["result"].get("checkpoint_dir")):
            return {**data, "restart": {**restart, "work": _saving_in(path, Work())}}
        return data

    @property
    def moves_to(self) -> int | None:
        """The entry of `fallbacks` that the next attempt runs, if this one ran another."""
        taken = self.restart and self.restart.fallback
        return taken.number if taken and taken.number != self.result.fallback else None

    def without_logs(self) -> str:
        """As it is stored for another waiter, since more people can read jobs than can read logs."""
        return self.model_dump_json(exclude={"result": {"failure": {"log_tail"}}})

    def with_trail(self, trail: Trail) -> "Ending":
        restart = self.restart and self.restart.model_copy(update={"trail": trail})
        return self.model_copy(update={"trail": trail, "restart": restart})


class Given(Record):
    """A run's arguments and inputs, as they are stored on the job."""

    version: int = 1
    values: dict[str, Any] = {}
    inputs: dict[str, str] = {}


class Waited(Record):
    """The seconds that a job has spent since it last ran, up to its last suspension or admission."""

    version: int = 1
    until: float
    queued: float = 0
    starting: float = 0
    may_have_run: bool = False  # at any time before


class Limits(Record):
    """Those of a `StepPolicy`, as they are stored on the job."""

    version: int = 1
    timeout: float | None = None
    queue_timeout: float | None = None
    start_timeout: float | None = None
    stall_timeout: float | None = None
    finish_timeout: float | None = None

    @classmethod
    def of(cls, policy: StepPolicy) -> "Limits":
        return cls.model_validate(policy.model_dump())

    def as_annotation(self) -> str:
        return self.model_dump_json(exclude_none=True)


def record_on(job: Job, mark: str, model: type[_R]) -> _R | None:
    """None if the job has no such annotation, or one that cannot be read."""
    with suppress(KeyError, ValueError):
        return model.model_validate_json(job.annotations[mark])
    return None


def stored_policy(job: Job) -> StepPolicy:
    """A job that stores no limits has the default ones, and the end of its `timeout` in a mark of its own."""
    with suppress(KeyError, ValueError):
        limits = Limits.model_validate_json(job.annotations[marks.LIMITS])
        return StepPolicy(**limits.model_dump(exclude={"version"}, exclude_none=True))
    with suppress(KeyError, ValueError):
        return StepPolicy(timeout=float(job.annotations[marks.DEADLINE]) - history_of(job).started)
    return StepPolicy()


def given_to(job: Job) -> Given:
    return record_on(job, marks.ARGUMENTS, Given) or Given()


def stored_wait(job: Job) -> Waited:
    return record_on(job, marks.WAITED, Waited) or Waited(until=job.created)


def stored_first_epoch(job: Job) -> int | None:
    """A trainer that resumes, or whose log was rotated, no longer shows whether it counts its epochs from 0."""
    curves = history_of(job).trail.curves + (record_on(job, marks.TRAIL, Trail) or Trail()).curves
    return min((curve.first_epoch for curve in curves if curve.first_epoch is not None), default=None)


def history_of(job: Job) -> History:
    history = record_on(job, marks.HISTORY, History) or History(started=job.created)
    if job.checkpoint_dir:
        work = history.work or Work(generation=f"{job.generation}@{job.epoch}")
        return history.model_copy(update={"work": _saving_in(job.checkpoint_dir, work)})
    return history


def _saving_in(path: str, work: Work) -> Work:
    return work.model_copy(update={"path": path, "folder": work.folder or path.rpartition("/")[2]})


def recorded_ending(job: Job) -> Ending | None:
    return record_on(job, marks.OUTCOME, Ending)


def after_failed_try(ending: Ending, history: History, now: float) -> History:
    """An engine's retry has whole budgets, and still knows the bad nodes, the curves, the folder and the fallback."""
    attempts, bad_nodes = ending.result.attempts, ending.result.bad_nodes
    avoided = [node for node in bad_nodes if node in history.avoided or node not in history.bad_nodes]
    kept = history.model_dump(include={"failed_on", "freed", "node_terms", "fallback"})
    kept["earlier_attempts"] = history.earlier_attempts
    kept["work"] = history.work and history.work.after(ending.result)
    kept["usage"] = ending.result.usage
    return History(started=now, attempts=attempts, bad_nodes=bad_nodes, avoided=avoided, trail=ending.trail, **kept)
