"""What a job is waiting for. A state is equal to the last one for as long as the reason stays the same."""

from dataclasses import dataclass


@dataclass(frozen=True)
class OutOfContact:
    trouble: str


@dataclass(frozen=True)
class Held:
    by: str  # Kueue, PodGroup, quota or scheduler
    detail: str
    position: int | None = None


@dataclass(frozen=True)
class Suspended:
    """And no queue says why."""


@dataclass(frozen=True)
class Dispatching:
    """MultiKueue is choosing a cluster."""


@dataclass(frozen=True)
class AwaitingPods:
    pass


@dataclass(frozen=True)
class AwaitingScheduler:
    pass


@dataclass(frozen=True)
class Starting:
    pass


@dataclass(frozen=True)
class Preparing:
    """Fetching the source or the inputs, or installing packages."""


@dataclass(frozen=True)
class PullFailed:
    image: str
    retrying: bool


@dataclass(frozen=True)
class Blocked:
    replica: str
    detail: str


@dataclass(frozen=True)
class Running:
    remote: bool = False


@dataclass(frozen=True)
class NodeSilent:
    node: str | None
    replica: str


@dataclass(frozen=True)
class Finishing:
    """The lead has succeeded, and these roles work on."""

    roles: tuple[str, ...]


Waiting = (
    OutOfContact
    | Held
    | Suspended
    | Dispatching
    | AwaitingPods
    | AwaitingScheduler
    | Starting
    | Preparing
    | PullFailed
    | Blocked
    | Running
    | NodeSilent
    | Finishing
)
