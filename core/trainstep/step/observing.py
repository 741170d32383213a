"""The ways by which observations of one job reach its waiter's inbox. Other threads run here, and touch no `State`."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from trainstep.backends.base import Backend, Closable, Subscription
from trainstep.logs.feed import Feed, FeedOptions
from trainstep.monitor.observe.observations import Access, Contact, Job, Pod, deleted_last
from trainstep.monitor.state.attempt import State
from trainstep.request_errors import Denied
from trainstep.result import JobRef
from trainstep.step.program import Inbox


class Observations:
    def __init__(self, backend: Backend, job: JobRef) -> None:
        self.inbox = Inbox()
        self._backend, self._job = backend, job
        self._lock = threading.Lock()  # a trigger can be cancelled while `subscribe` runs in another thread
        self._subscription: Subscription | None = None
        self._closed = False
        self._probes: dict[str, Closable] = {}

    def subscribe(self) -> None:
        """This may block."""
        with self._lock:
            if self._subscription:
                return
        subscription = self._backend.observe(self._job, self.inbox.put)
        with self._lock:
            self._subscription, closed = subscription, self._closed
        if closed:
            subscription.close()

    def open_feed(self, pod: Pod, options: FeedOptions) -> Feed:
        return self._backend.feed(pod, options, self.inbox.put)

    def probe(self, pods: list[Pod]) -> None:
        """These, and no others any more."""
        for uid in self._probes.keys() - {pod.uid for pod in pods}:
            self._probes.pop(uid).close()
        for pod in pods:
            if pod.uid not in self._probes:
                self._probes[pod.uid] = self._backend.probe(pod, self.inbox.put)

    def rereading(self, state: State) -> Callable[[], None]:
        """A request that reads the job and its pods afresh. What was known and is no longer there arrives as gone."""
        return partial(self._reread, state.job, [tracked.pod for tracked in state.pods.values()])

    def close(self) -> None:
        self.inbox.close()
        self.probe([])
        with self._lock:
            self._closed, subscription = True, self._subscription
        if subscription:
            subscription.close()

    def _reread(self, known_job: Job | None, known_pods: list[Pod]) -> None:
        put = self.inbox.put
        job = self._backend.get(self._job)
        if job is None:
            job = replace(known_job, gone=True) if known_job else Job.vanished(self._job)
        put(job)
        with self._lock:
            subscription = self._subscription
        if subscription and not job.gone:
            subscription.saw_job(job)
        try:
            pods = {pod.uid: pod for pod in self._backend.pods(job.ref)}
        except Denied:
            put(Access("pods", allowed=False))
        else:
            vanished = [replace(pod, gone=True) for pod in known_pods if pod.uid not in pods]
            for pod in (*vanished, *sorted(pods.values(), key=deleted_last)):
                put(pod)
            put(Access("pods", allowed=True))
        put(Contact())
