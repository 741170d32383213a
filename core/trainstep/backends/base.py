"""The interface of a backend. Its methods may block, and each tries once: the step does the retrying."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from trainstep.builder.manifest import Submission
from trainstep.clock import Clock
from trainstep.families.base import Target
from trainstep.logs.feed import Feed, FeedOptions
from trainstep.monitor.observe.observations import Job, Observation, Pod
from trainstep.result import JobRef
from trainstep.spec.job import TrainingJob

Deliver = Callable[[Observation], None]


@dataclass(frozen=True)
class Address:
    url: str
    authority: str | None  # its certificate, as PEM in base64; None if a public authority vouches for the server


@dataclass(frozen=True)
class Token:
    text: str = field(repr=False)
    seconds: float  # for how long it is good


class Cloud(Protocol):
    """A cluster that a cloud manages. Its `str` names it, and equal ones share a session.

    Any thread may call its methods. They may block, and fail with any exception.
    """

    def address(self) -> Address: ...

    def token(self) -> Token: ...


@dataclass(frozen=True)
class Credentials:
    """Where to find a cluster. With nothing set: `$KUBECONFIG`, the pod's own account, or `~/.kube/config`."""

    in_cluster: bool | None = None
    kubeconfig_path: str | None = None
    kubeconfig: str | None = field(default=None, repr=False)  # the file's text
    context: str | None = None
    verify_tls: bool = True
    tcp_keepalive: bool = True
    cloud: Cloud | None = None


class Closable(Protocol):
    def close(self) -> None: ...


class Subscription(Closable, Protocol):
    def saw_job(self, job: Job) -> None:
        """Takes in a state of the job that was read by other means. Like `close`, it does not block."""


class Backend(Protocol):
    name: str
    namespace: str
    clock: Clock

    def target(self, job: TrainingJob, wanted: Target | None = None) -> Target:
        """What to build the job for: the target that the user wants, if this backend has a choice."""

    def find(self, labels: Mapping[str, str] | None = None, name: str | None = None, kind: str = "") -> list[Job]:
        """The jobs that have these labels and this name, of every kind that we may read. That must include `kind`."""

    def pages(self, kind: str, labels: Mapping[str, str]) -> Iterator[list[Job]]:
        """The jobs of one kind that have these labels, with one request for each page that is taken."""

    def namespaces(self) -> list[str]:
        """Those in which steps have jobs."""

    def rehearse(self, submission: Submission) -> Job | None:
        """The job as Kueue's webhooks would leave it. Nothing is stored. None without Kueue, or if it is refused."""

    def create(self, submission: Submission, say: Callable[[str], None]) -> Job | None:
        """None if the name is taken."""

    def supply(self, job: Job, submission: Submission) -> None:
        """Creates what the job needs beside itself, unless it is there."""

    def get(self, ref: JobRef) -> Job | None: ...

    def pods(self, ref: JobRef) -> list[Pod]: ...

    def observe(self, ref: JobRef, deliver: Deliver) -> Subscription:
        """Delivers what there is, and then every change."""

    def feed(self, pod: Pod, options: FeedOptions, deliver: Deliver) -> Feed:
        """Starts delivering a container's log. It does not block."""

    def probe(self, pod: Pod, deliver: Deliver) -> Closable:
        """Starts asking, now and then, whether a starting pod's node answers. It does not block."""

    def has_pod(self, name: str, uid: str) -> bool:
        """Whether this very pod is in the backend's namespace."""

    def position(self, job: Job) -> int | None:
        """In its queue of Kueue's, from 1. None if that does not say."""

    def leave_note(self, name: str, text: str) -> None:
        """Keeps a text for as long as no job owns it."""

    def take_note(self, name: str, owner: JobRef | None = None) -> str | None:
        """Its text, if there is one. From now on it goes when its `owner` does."""

    def annotate(self, ref: JobRef, annotations: Mapping[str, str], *, routine: bool = False) -> None:
        """A `routine` request counts against the budget of polled logs."""

    def ask_to_end(self, ref: JobRef) -> bool:
        """Has the job's operator end it, so that it stays to be read. False if there is no way to ask."""

    def delete(self, ref: JobRef, *, keep_record: bool = False) -> None:
        """With `keep_record`, it can be found until its pods have gone: it holds the step's history."""

    def delete_pod(self, pod: Pod) -> None: ...

    def removal_command(self, ref: JobRef) -> str:
        """What a person can run to remove the job."""

    def cancel_command(self, run: str) -> str:
        """What a person can run to stop the jobs of a run."""
