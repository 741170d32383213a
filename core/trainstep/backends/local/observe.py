"""Reads a local job's folder as a job and its pods."""

import signal
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from trainstep.backends.base import Deliver
from trainstep.backends.local import processes, secrets, store
from trainstep.errors import ClusterError
from trainstep.monitor.observe.jobs import read_job
from trainstep.monitor.observe.observations import Access, Job, Observation, Pod, Unlisted
from trainstep.monitor.observe.pods import read_pod
from trainstep.spec.templates import Json, merge

_POLL_SECONDS = 0.1
_ALL_ACCESS = (Access("pods", allowed=True), Access("events", allowed=True))
_SHORTEST_TTL = 60  # a waiter may still be reading the job


@dataclass(frozen=True)
class Snapshot:
    job: Job
    pods: list[Pod]
    expired: bool  # its TTL has passed, or whoever was deleting it did not finish


def read_snapshot(folder: store.Folder) -> Snapshot | None:
    """None if there is no job. What a dead supervisor has left running is killed."""
    # In this order, a supervisor that has just ended is not taken for a lost one, nor a namesake for the job.
    before, supervised = store.read(folder.job), folder.is_supervised()
    state, deleting = store.read(folder.status) or {"revision": 0, "status": {}, "pods": []}, folder.deleted.exists()
    record = store.read(folder.job)
    if not (before and record and store.uid_in(before) == store.uid_in(record)):
        return None
    if not supervised and ("completionTime" not in state["status"] or any(map(_is_alive, state["pods"]))):
        processes.send(processes.marked(f"{store.uid_in(record)}/"), signal.SIGKILL)
        secrets.remove_files(folder)
        state = _abandoned(state, f"the job's supervisor died; see {folder.log('supervisor')}")
    version = {"metadata": {"resourceVersion": str(state["revision"])}}
    job = replace(read_job({**merge(record["manifest"], version), "status": state["status"]}), deleting=deleting)
    ended = job.status.completion_time.timestamp() if job.status.completion_time else job.created
    ttl = max(record["manifest"]["spec"]["runPolicy"].get("ttlSecondsAfterFinished", 0), _SHORTEST_TTL)
    expired = not supervised and (deleting or time.time() > ended + ttl)
    return Snapshot(job, [read_pod(merge(pod, version)) for pod in state["pods"]], expired)


def _is_alive(pod: Json) -> bool:
    return pod["status"]["phase"] in ("Pending", "Running")


def _abandoned(state: Json, message: str) -> Json:
    """What a job comes to when its supervisor was killed, or the machine restarted."""
    lost = {"status": {"phase": "Failed", "reason": "NodeLost", "message": message}}
    failed = {"conditions": [{"type": "Failed", "status": "True", "message": message}]}
    return {
        "revision": state["revision"] + 1,
        "status": state["status"] if "completionTime" in state["status"] else failed,
        "pods": [merge(pod, lost) if _is_alive(pod) else pod for pod in state["pods"]],
    }


class Poller:
    def __init__(self, read: Callable[[], Snapshot | None], deliver: Deliver) -> None:
        self._closed = threading.Event()
        threading.Thread(target=self._run, args=(read, deliver), name="trainstep-local", daemon=True).start()

    def saw_job(self, job: Job) -> None:
        """The next poll sees the same."""

    def close(self) -> None:
        self._closed.set()

    def _run(self, read: Callable[[], Snapshot | None], deliver: Deliver) -> None:
        last: list[Observation] = []
        while not self._closed.is_set():
            try:
                seen = read()
            except (OSError, ClusterError):  # the waiter will meet the same error, and can raise it
                seen = None
            current: list[Observation] = [*seen.pods, seen.job, *_ALL_ACCESS] if seen else [Unlisted()]
            if current != last:
                for observation in current:
                    deliver(observation)
            last = current
            self._closed.wait(_POLL_SECONDS)
