"""Where jobs stand in Kueue's queues. Waiters of one queue share each answer."""

import json
import threading

from trainstep.backends.kubernetes.client import Client, path
from trainstep.backends.kubernetes.discovery import Discovery
from trainstep.clock import Clock
from trainstep.result import JobRef

_APIS = ("visibility.kueue.x-k8s.io/v1beta2", "visibility.kueue.x-k8s.io/v1beta1")
_FRESH_SECONDS = 5
_SILENCE_SECONDS = 3  # Kueue itself answers, and may be down. No waiter should be held up for that


class Positions:
    def __init__(self, client: Client, discovery: Discovery, clock: Clock) -> None:
        self._client, self._discovery, self._clock = client, discovery, clock
        self._lock = threading.Lock()
        self._answers: dict[str, tuple[float, dict[str, int]]] = {}

    def of(self, job: JobRef, queue: str) -> int | None:
        """From 1, among all that wait for the same quota, from whichever namespace."""
        api = next((api for api in _APIS if api in self._discovery.api_versions()), None)
        if api is None:
            return None
        url = path(api, job.namespace, "localqueues", queue, "pendingworkloads")
        with self._lock:
            if url not in self._answers or self._answers[url][0] < self._clock.elapsed():
                self._answers[url] = (self._clock.elapsed() + _FRESH_SECONDS, {})  # a failure is shared too
                self._answers[url][1].update(self._read(url))
            return self._answers[url][1].get(job.uid)

    def _read(self, url: str) -> dict[str, int]:
        answer = json.loads(b"".join(self._client.open("GET", url, None, {}, _SILENCE_SECONDS).chunks()))
        return {
            owner["uid"]: workload["positionInClusterQueue"] + 1
            for workload in answer.get("items") or ()
            for owner in workload["metadata"].get("ownerReferences") or ()
        }
