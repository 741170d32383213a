"""What a family must answer, and the rows that describe its operator's releases."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from trainstep.errors import Problem
from trainstep.spec.job import TrainingJob
from trainstep.spec.templates import Json
from trainstep.spec.topology import Group

COMPLETION_INDEX = "batch.kubernetes.io/job-completion-index"  # on the pods of an Indexed Job


@dataclass(frozen=True)
class Target:
    name: str
    family: "Family"
    kinds: frozenset[str]
    # Fields of `spec` and of its policies by their own names, and newer ones of a pod in the form `pod.os`.
    fields: frozenset[str]
    release: str = ""  # the end of its name, if it is one of a series
    flat: bool = False  # policy fields go directly under `spec`
    nested: bool = True  # policy fields go under `spec.runPolicy`
    fields_of_kind: Mapping[str, frozenset[str]] = field(default_factory=dict, compare=False)  # in place of `fields`
    lists_pod_fields: bool = True  # if not, `fields` does not say which fields of a pod it takes
    beyond_kueue: frozenset[str] = frozenset()  # kinds that it cannot suspend, though their schema says so
    ttl_breaks_suspension: bool = False
    workers_give_up_on_master: bool = False  # after 200 s, unless their restart policy runs them again
    assigns_users: bool = False  # the cluster gives each pod a user who is not root, and refuses any other
    on_cluster: bool = True
    has_karpenter: bool = False  # the cluster that it was asked of does

    @property
    def api_version(self) -> str:
        return self.family.api_version

    def accepts(self, kind: str, field: str) -> bool:
        return field in self.fields_of_kind.get(kind, self.fields)


@dataclass(frozen=True)
class Replicas:
    """One role of a job that is being built."""

    group: Group
    template: Json
    restart_policy: str


@dataclass(frozen=True, slots=True)
class JobRole:
    """One role of a job that exists."""

    type: str  # in lower case, as on pods
    name: str  # what the user calls it
    count: int
    restarts: bool = False  # a failed replica is run again
    decides: bool = False  # its end is the job's end
    all_decide: bool = False  # the operator waits for every one of its replicas
    trains: bool = True
    awaited: bool = False  # the user has asked the step to wait for it
    finishes: bool = False  # it ends by itself, so it may work on after the lead
    idle: bool = False  # it only hosts ranks that a launcher starts

    @property
    def is_needed_for_success(self) -> bool:
        return self.decides or self.all_decide


class Controls(NamedTuple):
    """What the `spec` of a job that exists tells its operator to do."""

    suspended: bool = False
    deadline: int | None = None  # in seconds
    backoff_limit: int | None = None
    managed_by: str | None = None  # a controller that runs it in the operator's place
    elastic: bool = False  # replicas may come and go
    fewest_replicas: int | None = None  # with which an elastic job can train
    cleans_up: bool = False  # pods that still run are deleted when the job ends
    removes_failed_pods: bool = False


class StatusReport(NamedTuple):
    """What a trainer has written about itself into its job's status."""

    updated: str | None
    percent: int | None
    seconds_left: int | None
    metrics: dict[str, str]


class Family(ABC):
    api_version: str
    product: str  # what to install
    kinds: frozenset[str]
    is_built_in = False  # every cluster serves it, so it is the last resort, and most of its jobs train nothing

    # Building
    has_runtime = False  # its pods start from a template in the cluster, so the job does not show all of them
    template_fields: tuple[str, ...] = ()  # of `spec`, with no setting of ours: `job_template` carries them
    mpi_transport: Literal["kubectl", "ssh"] = "ssh"
    launcher_is_batch_job = False  # so it starts beside the workers, and is run again when it fails

    # Selecting its pods
    container: str | None = None  # the training container's name, if it is not the kind's
    job_label: str
    role_label: str
    index_label: str
    adds_our_job_label = True  # to its pods. If not, only `job_label` selects them
    owns_pods = False  # the owner of a pod is the job itself
    names_pods_by_role = True  # as `JOB-worker-0`. If not, they are numbered through in role order
    launcher_label: str | None = None  # its value is "launcher" on such a pod, whatever the other labels say
    batch_jobs: tuple[str, ...] = ()  # suffixes to its name, of the batch Jobs that make its pods and get the refusals

    # Reading and stopping
    preparing_roles: tuple[str, ...] = ()  # their pods come before the replicas, and are none of them
    lead_waiters: tuple[str, ...] = ()  # its init containers that wait for the lead. They give up, and are run again
    keeps_pod_groups = False  # that of a job which has ended, for which Volcano then reserves its queue
    revives_deleted_jobs = False  # it makes pods for one that is in foreground deletion, unless that has been ended
    reports_running = True  # it writes a Running condition
    knows_its_size = True  # the job itself says how many pods it must have

    @property
    @abstractmethod
    def targets(self) -> Sequence[Target]:
        """Its operator's releases, the newest first."""

    @property
    def resources(self) -> set[str]:
        return {self.resource(kind) for kind in self.kinds}

    def resource(self, kind: str) -> str:
        """The kind of the object that holds a job of this kind."""
        return kind

    def remark_on(self, resource: str) -> str:
        """For a user whose cluster lacks this resource."""
        return ""

    def is_required_by(self, job: TrainingJob) -> bool:
        """Whether no other family could run the job."""
        return False

    def is_implied_by(self, job: TrainingJob) -> bool:
        """Whether the job seems to be written for this family."""
        return False

    def probe(self, resource: str) -> Json | None:
        """A job whose dry run shows which fields the cluster keeps, for a cluster that publishes no schema."""
        return None

    def identify(self, resource: str, declared: set[str] | None) -> Target:
        """The release whose schema declares these fields. None: they cannot be learnt."""
        return self.targets[0]

    def carries(self, field: str) -> bool:
        """Whether a job can set this field of its pods, or of their training container."""
        return True

    @abstractmethod
    def spec(self, job: TrainingJob, name: str, roles: Sequence[Replicas], own_fields: Json) -> Json:
        """The manifest's `spec`, without its run policy. `own_fields` are the kind's, such as `nprocPerNode`."""

    def services(self, job: TrainingJob, name: str) -> list[Json]:
        """Those that no operator makes for the job."""
        return []

    def lead_to_await(self, job: TrainingJob, name: str) -> str | None:
        """The lead's address, if pods may start before it resolves."""
        return None

    @abstractmethod
    def templates(self, manifest: Json) -> dict[str, Json]:
        """What the job itself says of its pods, by role."""

    def replica(self, pod_metadata: Json) -> tuple[str, int] | None:
        """A pod's role and index, if it is of this family and `role_label` and `index_label` do not simply say."""
        return None

    def annotations(self, job: TrainingJob) -> dict[str, str]:
        """What a waiter must know of the job, and cannot read from its `spec`."""
        return {}

    def status(self, job: Json) -> Json:
        """The job's status, with the conditions that `JobStatus` knows."""
        return job.get("status") or {}

    @abstractmethod
    def controls(self, spec: Json) -> Controls: ...

    def status_report(self, job: Json) -> StatusReport | None:
        return None

    def ending_patch(self, labels: Mapping[str, str], *, suspended: bool) -> Json | None:
        """The change on which the operator stops a job for good, and keeps it. None: it has to be deleted."""
        return None

    def problems(self, job: TrainingJob, target: Target, roles: Sequence[Replicas]) -> Iterator[Problem]:
        """What the job asks for that this family cannot do."""
        yield from ()

    def advice(self, job: TrainingJob) -> Iterator[str]:
        """What is allowed here, but probably not what was meant."""
        yield from ()

    @abstractmethod
    def longest_suffix(self, job: TrainingJob, most_replicas: int) -> str:
        """The most that the operator appends to the job's name to name a pod."""

    @abstractmethod
    def roles(self, resource: str, spec: Json, chosen: Mapping[str, Json]) -> Iterator[JobRole]:
        """The roles of a job that exists, in role order. `chosen` is what the user said of each type of role."""


def plural(resource: str) -> str:
    return f"{resource.lower()}s"


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())
