"""How a step ended: one type for the return value, XCom and pipeline outputs."""

from datetime import datetime
from enum import Enum
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

NOT_FINITE = "holds NaN or an infinity, which JSON lacks; each became null"  # ends a warning


class Word(str, Enum):
    """An enum that prints as its value on every supported Python."""

    def __str__(self) -> str:
        return str(self.value)


class Reason(Word):
    """Why a step ended. docs/failures.md says what each one means and what to do."""

    SUCCEEDED = "Succeeded"
    SUBMITTED = "Submitted"

    INVALID_JOB = "InvalidJob"
    IMAGE_UNAVAILABLE = "ImageUnavailable"
    MISSING_DEPENDENCY = "MissingDependency"

    REPLICA_FAILED = "ReplicaFailed"
    OUT_OF_MEMORY = "OutOfMemory"
    CRASH_LOOP = "CrashLoop"
    JOB_FAILED = "JobFailed"
    RULE_MATCHED = "RuleMatched"
    DIVERGED = "Diverged"
    BAD_RESULT = "BadResult"

    REPLICA_LOST = "ReplicaLost"
    START_FAILED = "StartFailed"
    JOB_DELETED = "JobDeleted"
    CANCELLED = "Cancelled"

    TIMEOUT = "Timeout"
    QUEUE_TIMEOUT = "QueueTimeout"
    START_TIMEOUT = "StartTimeout"
    DEADLINE_EXCEEDED = "DeadlineExceeded"
    STALLED = "Stalled"

    CLUSTER_UNREACHABLE = "ClusterUnreachable"
    ACCESS_DENIED = "AccessDenied"
    KIND_NOT_SERVED = "KindNotServed"
    OPERATOR_SILENT = "OperatorSilent"


class Cause(Word):
    """What a replica's own error says of why it failed. docs/failures.md describes each."""

    GPU_OUT_OF_MEMORY = "GpuOutOfMemory"
    GPU_FAULT = "GpuFault"
    NETWORK = "Network"
    SHARED_MEMORY = "SharedMemory"
    DISK_FULL = "DiskFull"
    BAD_CHECKPOINT = "BadCheckpoint"
    SETUP = "Setup"
    CODE = "Code"


class Record(BaseModel):
    """Stored data. Unknown fields are passed over, so that a newer writer does not break a reader."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class JobRef(Record):
    """Enough to find one job again. It is safe to store: it holds nothing that the user wrote in the job."""

    api_version: str
    kind: str
    namespace: str
    name: str
    uid: str
    ours: bool = True  # a step submitted it, so it carries our labels

    def __str__(self) -> str:
        return f"{self.kind} {self.namespace}/{self.name}"


class Stored(Record):
    """Where an attempt of a job with a `store` keeps things. It is on the job."""

    version: int = 1
    model: str
    saves: str | None = None  # None if the checkpoints are the trainer's own business


class Failure(Record):
    """The replica that failed first."""

    replica: str
    exit_code: int | None = None
    signal: str | None = None
    node: str | None = None
    log_tail: str = ""
    certain: bool = True
    error: str | None = None  # the exception's line
    cause: Cause | None = None
    advice: str | None = None
    stack: str | None = None  # where the ranks of a hung job stood


class Progress(Record):
    step: int
    total: int | None = None


class Attempt(Record):
    """One submission of the job."""

    number: int
    name: str
    reason: Reason
    message: str = ""
    queue_seconds: float = 0
    startup_seconds: float = 0
    run_seconds: float = 0
    gpu_hours: float = 0
    submitted_at: datetime | None = None
    ended_at: datetime | None = None  # of an attempt that goes on, the time up to which its figures count
    nodes: list[str] = []  # the first few
    fallback: int | None = None
    evictions: dict[str, int] = {}  # how often Kueue evicted it, for each of its reasons


class TimeSplit(Record):
    """Where a step's seconds went."""

    queue: float = 0
    startup: float = 0
    useful: float = 0
    redone: float = 0  # training that a later attempt did again
    stalled: float = 0


class Replica(Record):
    """A replica as it was when the step ended."""

    name: str
    state: str
    node: str | None = None
    exit_code: int | None = None
    restarts: int = 0


class UsageGroup(Record):
    """What each of the replicas with the same limits used."""

    roles: list[str]
    replicas: int
    seconds: float
    peak_memory_bytes: int | None = None
    peak_shared_bytes: int | None = None
    memory_limit_bytes: int | None = None
    cpu_cores: float | None = None
    cpu_limit: float | None = None
    cpu_throttled: float | None = None  # a share of the time
    gpus: int = 0
    gpu_busy: float | None = None
    gpus_unused: float | None = None  # a share of the GPUs


class UsageFinding(Record):
    kind: str
    setting: str  # the one to change
    message: str


class Usage(Record):
    """What a replica used while it trained. docs/usage.md says how it is measured. None is unknown."""

    peak_memory_bytes: int | None = None  # the highest of any replica
    cpu_cores: float | None = None  # the mean
    gpu_busy: float | None = None  # the mean share of the time
    seconds: float = 0
    replicas: int = 0  # that were measured
    of_replicas: int = 0
    findings: list[UsageFinding] = []
    groups: list[UsageGroup] = []


class Result(Record):
    """The outcome of a step. Durations are sums over `attempts`, and GPU-hours over `earlier_attempts` too."""

    version: int = 1
    state: Literal["Succeeded", "Failed", "Submitted"]
    reason: Reason
    message: str = ""
    kind: str | None = None
    name: str | None = None
    namespace: str | None = None
    uid: str | None = None
    outputs: dict[str, Any] = {}
    arguments: dict[str, Any] = {}  # a function's, and a file's parameters, with secrets masked
    fallback: int | None = None  # the entry of `fallbacks` that the last attempt ran, from 1
    fallback_reason: str = ""
    attempts: list[Attempt] = []
    earlier_attempts: list[Attempt] = []  # of tries that these do not go on from, such as one that was cleared
    queue_seconds: float = 0
    startup_seconds: float = 0
    run_seconds: float = 0
    gpu_hours: float = 0
    failed_gpu_hours: float = 0
    failure: Failure | None = None
    replicas: list[Replica] = []
    warnings: list[str] = []
    code: dict[str, str] = {}  # the versions that ran, under `source` and `function`
    inputs: dict[str, str] = {}  # their URIs, with secrets masked
    input_versions: dict[str, str] = {}  # a digest of each input, as the pods found it
    model_uri: str | None = None  # in the `store`, of a job that has succeeded
    checkpoint_dir: str | None = None  # this run's own folder
    bad_nodes: list[str] = []
    progress: Progress | None = None
    metrics: dict[str, float | None] = {}  # the last values in the log; None for NaN and infinities
    goodput: float | None = None  # the useful share of `time_split`
    time_split: TimeSplit | None = None
    usage: Usage | None = None

    @property
    def all_attempts(self) -> list[Attempt]:
        """Of every try, in their order."""
        return [*self.earlier_attempts, *self.attempts]

    def evidence(self) -> list[str]:
        """What a log shows before a failure's message, which comes last."""
        if (failure := self.failure) is None:
            return []
        whose = failure.replica or "the replicas"
        texts = {f"the last lines of {whose}": failure.log_tail, "the stacks": failure.stack}
        return [f"{title}:\n{text}" for title, text in texts.items() if text]

    def not_finite(self) -> list[str]:
        """The outputs that are null, if the trainer's result had a NaN or an infinity."""
        had_one = any(warning.endswith(NOT_FINITE) for warning in self.warnings)
        return [name for name, value in self.outputs.items() if value is None and had_one]
