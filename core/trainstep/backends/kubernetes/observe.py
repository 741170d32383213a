"""One job's share of the session's watches: the job, its pods, their Events, and the queues that may hold it."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal

from trainstep.backends.base import Deliver
from trainstep.backends.kubernetes.client import path
from trainstep.backends.kubernetes.watch import Listener, Subject, Watches
from trainstep.families import family_of
from trainstep.families.base import plural
from trainstep.monitor.observe.jobs import read_event, read_job
from trainstep.monitor.observe.observations import Access, ClusterEvent, Contact, Hold, Job, Pod, Unlisted, deleted_last
from trainstep.monitor.observe.pods import job_name_of, read_pod
from trainstep.monitor.observe.queues import KUEUE_APIS, read_pod_group, read_workload
from trainstep.monitor.state.waiting import SETUP_FAILURES
from trainstep.request_errors import Denied, Unavailable
from trainstep.result import JobRef
from trainstep.spec import marks
from trainstep.spec.templates import Json

_VOLCANO_APIS = ("scheduling.volcano.sh/v1beta1", "scheduling.incubator.k8s.io/v1alpha1")
QUEUE_APIS = {KUEUE_APIS[0], _VOLCANO_APIS[0]}
_KUEUE_JOB = "kueue.x-k8s.io/job-uid"

_subject = lru_cache(Subject)  # one object for all the waiters that share it


def job_url(ref: JobRef, *rest: str) -> str:
    return path(ref.api_version, ref.namespace, plural(ref.kind), *rest)


def pod_label(ref: JobRef) -> str | None:
    """The label that names this job on its pods. That of somebody else's job depends on the operator."""
    family = family_of(ref.api_version)
    if not family.adds_our_job_label:
        return family.job_label
    return marks.JOB if ref.ours else None


class Observer:
    """Subscribes to more as it learns what the job needs."""

    def __init__(self, watches: Watches, ref: JobRef, apis: set[str], deliver: Deliver) -> None:
        self._watches, self._ref, self._apis, self._deliver = watches, ref, apis, deliver
        self._subscriptions: dict[tuple[Subject, str], Listener] = {}
        self._event_listener = Listener(self._saw_event)
        self._closed = False
        selector = marks.KEY if ref.ours else None
        jobs = _subject(job_url(ref), selector, None, _uid, _job, _gone)
        self._subscribe(jobs, ref.uid, Listener(self.saw_job, self._jobs_listed, self._jobs_failed))

    def close(self) -> None:
        with self._watches.lock:
            self._closed = True
            while self._subscriptions:
                (subject, key), listener = self._subscriptions.popitem()
                self._watches.unsubscribe(subject, key, listener)

    def saw_job(self, job: Job) -> None:
        self._deliver(job)
        ref, namespace = self._ref, self._ref.namespace
        pods = _subject(path("v1", namespace, "pods"), pod_label(ref), None, job_name_of, _pod, _gone, deleted_last)
        self._subscribe(pods, ref.name, Listener(self._saw_pod, *self._access("pods")))
        for key in (ref.uid, *(ref.name + suffix for suffix in job.family.batch_jobs)):
            self._events(key)
        if (job.suspended or marks.KUEUE_QUEUE in job.labels) and (api := self._served(KUEUE_APIS)):
            workloads = _subject(
                path(api, namespace, "workloads"), _KUEUE_JOB, None, _job_uid, read_workload, _released
            )
            self._subscribe(workloads, ref.uid, Listener(self._deliver))
        if api := self._served(_VOLCANO_APIS):
            groups = _subject(path(api, namespace, "podgroups"), None, None, _owner_uid, read_pod_group, _released)
            self._subscribe(groups, ref.uid, Listener(self._deliver, failed=self._groups_failed))

    def _saw_pod(self, pod: Pod) -> None:
        self._deliver(pod)
        if not pod.gone:
            self._events(pod.uid)

    def _saw_event(self, event: ClusterEvent) -> None:
        self._deliver(event)
        if event.reason in (*SETUP_FAILURES, "Failed"):  # only the start of a pull shows that it is over
            self._events(event.about, "reason=Pulling")

    def _events(self, key: str, fields: str = "type=Warning") -> None:
        listener = Listener(self._saw_event, *self._access("events")) if key == self._ref.uid else self._event_listener
        self._subscribe(_events_in(self._ref.namespace, fields), key, listener)

    def _subscribe(self, subject: Subject, key: str, listener: Listener) -> None:
        with self._watches.lock:
            if not self._closed and (subject, key) not in self._subscriptions:
                self._subscriptions[subject, key] = listener  # first, since it may subscribe before this returns
                self._watches.subscribe(subject, key, listener)

    def _served(self, apis: tuple[str, ...]) -> str | None:
        return next((api for api in apis if api in self._apis), None)

    def _access(
        self, resource: Literal["pods", "events"]
    ) -> tuple[Callable[[bool], None], Callable[[Exception], None]]:
        def failed(error: Exception) -> None:
            if isinstance(error, Denied):
                self._deliver(Access(resource, allowed=False))

        return lambda _: self._deliver(Access(resource, allowed=True)), failed

    def _jobs_listed(self, found: bool) -> None:
        self._deliver(Contact() if found else Unlisted())

    def _jobs_failed(self, error: Exception) -> None:
        self._deliver(Contact(str(error), error.reason) if isinstance(error, Unavailable) else Unlisted())

    def _groups_failed(self, error: Exception) -> None:
        if isinstance(error, Denied):
            self._deliver(Hold("PodGroup", "it may be pending; we may not read PodGroups", guessed=True))


@lru_cache
def _events_in(namespace: str, fields: str) -> Subject:
    return Subject(path("v1", namespace, "events"), None, fields, _involved, _event, lambda seen: seen)


def _job(job: Json, gone: bool) -> Job:
    return read_job(job, gone=gone)


def _pod(pod: Json, gone: bool) -> Pod:
    return read_pod(pod, gone=gone)


def _uid(item: Json) -> str:
    return str(item["metadata"]["uid"])


def _gone(view: Any) -> Any:
    return replace(view, gone=True)


def _event(event: Json, gone: bool) -> ClusterEvent:
    return read_event(event)


def _released(hold: Hold) -> Hold:
    return Hold(hold.source, "")


def _involved(event: Json) -> str:
    about = event["involvedObject"]
    return str(about.get("name" if about.get("kind") == "Job" else "uid"))


def _job_uid(workload: Json) -> str:
    return str(workload["metadata"]["labels"][_KUEUE_JOB])


def _owner_uid(group: Json) -> str:
    return str((group["metadata"].get("ownerReferences") or [{}])[0].get("uid"))
