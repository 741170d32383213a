"""A step's memory, which lives in annotations on its job."""

from contextlib import suppress
from dataclasses import dataclass

from trainstep.monitor.observations import Job
from trainstep.result import Attempt, Cause, Reason, Record, Result
from trainstep.spec import marks
from trainstep.spec.policy import StepPolicy
from trainstep.story import Trail


class Setback(Record):
    """How the last attempt failed, and how far it had got."""

    cause: Cause
    step: int | None


class History(Record):
    """What came before an attempt. An engine's retry keeps `attempts`, and starts the rest anew."""

    started: float  # `timeout` counts from here
    attempts: list[Attempt] = []
    restarts: int = 0
    infra_restarts: int = 0
    excused: int = 0
    bare: bool = False  # the image cannot run our helpers, so attempts go without
    source: str | None = None  # the version that the first attempt ran, and that the others must
    setback: Setback | None = None
    failed_on: list[str] = []  # nodes with one failure
    bad_nodes: list[str] = []
    avoided: list[str] = []  # those of them that this attempt stays off
    freed: int = 0  # how often that list was dropped, since the job could not be placed
    node_terms: str | None = None  # the pods' own node affinity, as JSON
    trail: Trail = Trail()


class Ending(Record):
    """How one attempt ended. If `restart` is set, the step goes on with it after `pause` seconds."""

    result: Result
    restart: History | None = None
    pause: float = 0
    trail: Trail = Trail()

    def without_logs(self) -> str:
        """As it is stored for another waiter, since more people can read jobs than can read logs."""
        return self.model_dump_json(exclude={"result": {"failure": {"log_tail"}}})

    def with_trail(self, trail: Trail) -> "Ending":
        restart = self.restart and self.restart.model_copy(update={"trail": trail})
        return self.model_copy(update={"trail": trail, "restart": restart})


@dataclass(frozen=True)
class Excuse:
    """Why an attempt's end is not the job's doing, and so costs no budget."""

    reason: Reason
    message: str
    bare: bool = False
    frees_nodes: bool = False


def history_of(job: Job) -> History:
    with suppress(KeyError, ValueError):
        return History.model_validate_json(job.annotations[marks.HISTORY])
    return History(started=job.created)


def has_infra_restart(job: Job, policy: StepPolicy) -> bool:
    return history_of(job).infra_restarts < (policy.max_infra_restarts or 0)


def recorded_ending(job: Job) -> Ending | None:
    with suppress(KeyError, ValueError):
        return Ending.model_validate_json(job.annotations[marks.OUTCOME])
    return None


def after_failed_try(ending: Ending, history: History, now: float) -> History:
    """An engine's retry has whole budgets, and still knows the bad nodes and the curves."""
    attempts, bad_nodes = ending.result.attempts, ending.result.bad_nodes
    avoided = [node for node in bad_nodes if node in history.avoided or node not in history.bad_nodes]
    nodes = history.model_dump(include={"failed_on", "freed", "node_terms"})
    return History(started=now, attempts=attempts, bad_nodes=bad_nodes, avoided=avoided, trail=ending.trail, **nodes)
