"""What happens in a step, as a stream of typed events.

A step writes no text itself. It hands each event to its `Reporter`, and the front end's reporter decides how to show
it: as a line in a log (`text.sentences`), or in a live display. Events are frozen values and hold no secrets.

`waiting` has the states that a job can be waiting in, which some events carry.
"""

from collections.abc import Callable
from dataclasses import dataclass

from trainstep.events.waiting import Waiting
from trainstep.result import JobRef, Reason, Replica, Result
from trainstep.story import Standing, Story, Trail

# Getting a job


@dataclass(frozen=True)
class NoOperator:
    """So the job runs as a plain one."""

    kind: str
    target: str


@dataclass(frozen=True)
class Submitted:
    job: JobRef
    attempt: int


@dataclass(frozen=True)
class Attached:
    job: JobRef
    has_succeeded: bool = False


@dataclass(frozen=True)
class QueueGiven:
    """The job names no queue of Kueue's, and the cluster puts it into one."""

    queue: str


@dataclass(frozen=True)
class QueueIgnored:
    """The job is in a queue of Kueue's, and Kueue does not hold it."""

    kind: str
    queue: str


@dataclass(frozen=True)
class Checkpoints:
    folder: str


@dataclass(frozen=True)
class EarlierCheckpoints:
    """The step was cleared, or its work has changed, since it had this folder."""

    folder: str
    changed: tuple[str, ...]
    goes_on: bool  # in that folder


@dataclass(frozen=True)
class OnFallback:
    number: int
    changes: tuple[str, ...]
    why: str


@dataclass(frozen=True)
class Avoiding:
    nodes: tuple[str, ...]


@dataclass(frozen=True)
class Replacing:
    job: JobRef
    why: str


@dataclass(frozen=True)
class FoundFailed:
    """An attempt failed while nobody waited for it, and another follows."""

    attempt: int
    result: Result


@dataclass(frozen=True)
class NameHeld:
    """An older job of this name is still being deleted."""

    name: str


@dataclass(frozen=True)
class DeadlineFixed:
    """The job was submitted with a shorter `timeout` than this waiter has."""


@dataclass(frozen=True)
class NotTakenOver:
    """The job could not be marked as this waiter's."""

    trouble: str


@dataclass(frozen=True)
class Retrying:
    trouble: str


# Waiting for it


@dataclass(frozen=True)
class StateChanged:
    waiting: Waiting


@dataclass(frozen=True)
class Evicted:
    reason: str
    message: str


@dataclass(frozen=True)
class Assessed:
    """The job may have changed. `replicas` is costly for a large job, so it is worked out only if it is called."""

    waiting: Waiting | None
    replicas: Callable[[], list[Replica]]


@dataclass(frozen=True)
class Heartbeat:
    waiting: Waiting | None
    silent_seconds: float | None  # None until a replica has started
    standing: Standing


@dataclass(frozen=True)
class Told:
    """Only for a reporter that asks for stories, as often as it asks, and when an attempt begins or ends."""

    story: Story


@dataclass(frozen=True)
class Lines:
    replica: str
    texts: list[str]


@dataclass(frozen=True)
class LinesSkipped:
    """The trainer wrote faster than its log could be shown. These lines were searched for a result, and no more."""

    replica: str
    count: int


@dataclass(frozen=True)
class LogRotated:
    """What the replica wrote in these seconds may have gone before it was read."""

    replica: str
    seconds: float


@dataclass(frozen=True)
class LogUnreadable:
    trouble: str


@dataclass(frozen=True)
class SkippingToEnd:
    """Only the last lines of the logs will be read."""


# Its end


@dataclass(frozen=True)
class Decided:
    """The attempt is over. The evidence that is gathered next may make the reason more exact."""

    job: JobRef
    reason: Reason


@dataclass(frozen=True)
class AwaitingCause:
    """Only victims have failed so far."""


@dataclass(frozen=True)
class StoppingReplicas:
    """Before the attempt is concluded, since what they say as they stop still matters."""

    save_grace: int | None  # None: it is for their stacks


@dataclass(frozen=True)
class Concluded:
    """The attempt's result is known, and the clean-up comes next."""

    result: Result
    trail: Trail


@dataclass(frozen=True)
class Cancelled:
    """The job is about to be stopped. Its progress is that which was stored on it, and may be minutes old."""

    story: Story


@dataclass(frozen=True)
class AttemptFailed:
    """Another attempt follows."""

    result: Result


@dataclass(frozen=True)
class Restarting:
    pause: float


@dataclass(frozen=True)
class FallingBack:
    number: int


@dataclass(frozen=True)
class Stopping:
    job: JobRef
    why: str


@dataclass(frozen=True)
class Ended:
    result: Result


@dataclass(frozen=True)
class Notice:
    """A remark in the words of a front end or a backend."""

    text: str


Event = (
    NoOperator
    | Submitted
    | Attached
    | QueueGiven
    | QueueIgnored
    | Checkpoints
    | EarlierCheckpoints
    | OnFallback
    | Avoiding
    | Replacing
    | FoundFailed
    | NameHeld
    | DeadlineFixed
    | NotTakenOver
    | Retrying
    | StateChanged
    | Evicted
    | Assessed
    | Heartbeat
    | Told
    | Lines
    | LinesSkipped
    | LogRotated
    | LogUnreadable
    | SkippingToEnd
    | Decided
    | AwaitingCause
    | StoppingReplicas
    | Concluded
    | Cancelled
    | AttemptFailed
    | Restarting
    | FallingBack
    | Stopping
    | Ended
    | Notice
)
