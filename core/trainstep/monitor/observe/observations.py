"""What a backend can tell the monitor. Times are Unix seconds on the cluster's clock."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from trainstep.families import family_of
from trainstep.families.base import Family, JobRole
from trainstep.result import JobRef, Reason, Stored
from trainstep.spec import marks
from trainstep.spec.secrets import NO_SECRETS, Secrets
from trainstep.spec.status import JobStatus
from trainstep.wrapper.samples import Sample

TERMINATION_LOG_BYTES = 4096  # the kubelet keeps the last of them as the message of an `Exit`
UNSTARTED = ""  # the kubelet's reason for waiting, for a container that it has made and not started


class Reported(NamedTuple):
    """The progress that a trainer has put into its job's status."""

    at: float
    percent: int | None
    seconds_left: int | None
    metrics: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Job:
    ref: JobRef
    version: int
    created: float
    status: JobStatus
    roles: tuple[JobRole, ...]  # in role order
    needed: int  # the replicas that must start before training can
    labels: Mapping[str, str]
    annotations: Mapping[str, str]  # only ours
    reacted: bool = False  # an operator has written some status
    suspended: bool = False
    spec_changes: int = 0  # a queue makes one to admit it, and at least one more to evict it
    deleting: bool = False
    gone: bool = False
    elastic: bool = False  # it outlives the loss of a replica
    deadline: int | None = None
    backoff_limit: int | None = None
    cleans_up: bool = False  # the operator stops what still runs when the job ends
    removes_failed_pods: bool = False  # then too
    remote: bool = False  # its pods run on another cluster, and only its status comes back
    checkpoint_dir: str | None = None
    stored: Stored | None = None
    reported: Reported | None = None
    secrets: Secrets = NO_SECRETS
    promise: Literal["", "result", "function"] = ""  # what the step cannot do without

    @classmethod
    def vanished(cls, ref: JobRef) -> "Job":
        """A job that was gone before we first looked."""
        return cls(
            ref, version=0, created=0, status=JobStatus(), roles=(), needed=1, labels={}, annotations={}, gone=True
        )

    @property
    def family(self) -> Family:
        return family_of(self.ref.api_version)

    @property
    def generation(self) -> int:
        return int(self.labels.get(marks.GENERATION, 0))

    @property
    def epoch(self) -> str:
        return self.annotations.get(marks.DEFINITION, "").partition("@")[2]

    @property
    def attempt(self) -> int:
        return int(self.labels.get(marks.ATTEMPT, 1))

    @property
    def save_grace(self) -> int | None:
        seconds = self.annotations.get(marks.SAVE_GRACE, "")
        return int(seconds) if seconds.isdecimal() else None

    def owns(self, pod: "Pod") -> bool:
        """A pod with the job's name on it may be a namesake's."""
        return pod.job_uid == self.ref.uid if pod.job_uid else pod.created >= self.created > 0

    def outlasts_lead(self, role: JobRole) -> bool:
        """Whether replicas of this role may still have work to do once the lead has succeeded."""
        return role.awaited or self.lets_finish(role)

    def lets_finish(self, role: JobRole) -> bool:
        return role.finishes and (role.all_decide or not self.cleans_up)

    @property
    def finished(self) -> bool:
        """Whether the operator is done with it. mpi-operator carries on after failing a job for an eviction."""
        failed = self.status.condition("Failed")
        resumable = failed and "Evicted" in failed.reason and not self.status.completion_time
        return bool(self.status.succeeded or (failed and not resumable))


@dataclass(frozen=True, slots=True)
class Exit:
    container: str
    code: int
    reason: str
    started: float
    finished: float
    message: str = ""
    init: bool = False
    sample: Sample | None = None  # the wrapper's last, which is no part of `message`

    @property
    def unrecorded(self) -> bool:
        """The kubelet found the container gone, as after a reboot, and made this up."""
        return self.reason in ("Unknown", "ContainerStatusUnknown")


class Explanation(NamedTuple):
    """In Kubernetes' own words."""

    reason: str
    message: str


@dataclass(frozen=True, slots=True)
class Pod:
    name: str
    uid: str
    version: int
    job_uid: str | None  # None if the job owns it through another object
    role: str
    index: int
    created: float
    container: str
    image: str = ""
    gpus: int = 0
    memory_limit: str | None = None
    node: str | None = None
    node_terms: str | None = None  # its required node affinity, as JSON
    phase: str = "Pending"
    scheduled: float | None = None
    unschedulable: str = ""
    in_pod_group: bool = False  # of Volcano's
    waiting: Explanation | None = None  # why the kubelet has not started it
    initialising: bool = False  # an init container has started
    between_containers: float | None = None  # since when an init container has ended, and nothing runs
    stranded: float | None = None  # since when it has been without a sandbox that it will never get again
    awaits_lead: bool = False  # it cannot start until the lead's name resolves
    wrapped: bool = False
    preparing: float | None = None  # since when an init container of ours fetches the source or installs packages
    source_version: str | None = None  # that such a container has reported
    started: float | None = None
    running: bool = False
    all_exited: bool = False  # no container is left, so a kubelet that works ends the pod within seconds
    restarts: int = 0
    exit: Exit | None = None  # of the training container, or of another that failed the pod
    last_exit: Exit | None = None  # of the run before
    ended_by: Explanation | None = None  # why the cluster, and not its own code, ended it
    disrupted: float | None = None
    ready_since: float | None = None
    unreachable: float | None = None  # when Kubernetes noticed that its node had stopped answering
    node_patience: int | None = None  # for how long the user tolerates that, if they said
    deleted: float | None = None  # when its deletion began
    killed_by: float | None = None  # when its grace period ends
    gone: bool = False

    @property
    def alive(self) -> bool:
        """Whether it holds, or may yet take, its resources."""
        return not self.gone and self.phase not in ("Succeeded", "Failed")

    @property
    def cannot_pull(self) -> bool:
        reason = self.waiting.reason if self.waiting else ""
        return "Image" in reason or reason == "RegistryUnavailable"


def deleted_last(pod: Pod) -> bool:
    """The order in which to report a list of pods.

    Within one second, the order of observations tells a cause from its effect. A list has no such order, and a
    deletion in the second of a crash is most likely the operator's clean-up.
    """
    return pod.deleted is not None


@dataclass(frozen=True, slots=True)
class ClusterEvent:
    """An Event about the job or one of its pods. It can explain a wait, and is never a verdict."""

    about: str  # a UID
    reason: str
    message: str
    first: float
    last: float


class Eviction(NamedTuple):
    at: float
    reason: str
    message: str


@dataclass(frozen=True, slots=True)
class Hold:
    """What a queue says about the job. An empty message means that it has let the job go."""

    source: str
    message: str
    guessed: bool = False  # the queue may not be read, so this explains only a job with no pods
    eviction: Eviction | None = None  # the last, until the job has its quota again
    times_evicted: tuple[tuple[str, int], ...] = ()  # by reason


@dataclass(frozen=True, slots=True)
class Position:
    """In Kueue's queue, from 1. None if it is not known."""

    number: int | None


@dataclass(frozen=True, slots=True)
class Access:
    """Whether we may read these objects."""

    resource: Literal["pods", "events", "logs"]
    allowed: bool


@dataclass(frozen=True, slots=True)
class Contact:
    """The job cannot be read, or can again if there is no `trouble`."""

    trouble: str | None = None
    reason: Reason = Reason.CLUSTER_UNREACHABLE


@dataclass(frozen=True, slots=True)
class NodeAnswer:
    """What came of asking a starting pod's kubelet."""

    pod_uid: str
    has_answered: bool


@dataclass(frozen=True, slots=True)
class Unlisted:
    """The shared watch does not know the job, so it has to be asked for by name."""


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    written: float
    position: float  # grows through one log, and is the same on every reading
    wiped: tuple[str, ...] = ()  # the states at which a bar in this line was wiped, to let some other line through


@dataclass(frozen=True, slots=True)
class Output:
    """A piece of one container's log."""

    pod_uid: str
    container: str
    lines: tuple[Line, ...] = ()
    written: float | None = None  # when it last wrote anything, part of a line included
    drawn: str = ""  # the last whole state of a bar whose line has not ended
    wiped: tuple[str, ...] = ()  # as in a `Line`, for that one
    known_until: float | None = None  # nothing written before this time is still unread
    drained: int = 0  # answers the request of this number to read to the end
    trouble: str | None = None
    skipped: int = 0  # lines that were passed over, to keep up or to get to the end in time
    rotated: bool = False  # the kubelet began a new file, and the end of the last may not have been read
    jumped: bool = False  # only the last lines were asked for, and there may be others before these
    ended_run: int | None = None  # the log has been read to the end of the container's run after so many restarts
    samples: tuple[Sample, ...] = ()  # the wrapper's, which are not among `lines`


Observation = Job | Pod | ClusterEvent | Hold | Position | Access | Contact | NodeAnswer | Unlisted | Output
