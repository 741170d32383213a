"""Kubernetes 1.34's controller of Indexed Jobs, for one whose first failed pod fails it."""

import itertools
from collections import defaultdict
from dataclasses import dataclass, field

from tests.simulator.api import (
    Controller,
    condition,
    has_ended,
    is_deleting,
    is_finished,
    is_suspended,
    name_of,
    patched,
    phase_of,
    uid_of,
)
from tests.simulator.timeline import seconds_of

_INDEX = "batch.kubernetes.io/job-completion-index"
_TRACKING = "batch.kubernetes.io/job-tracking"


@dataclass
class _Counts:
    succeeded: set = field(default_factory=set)
    failures: int = 0
    deadline: float | None = None


class JobController(Controller):
    def __init__(self, world):
        super().__init__(world)
        self._counts, self._suffixes = defaultdict(_Counts), itertools.count(10000)

    def would_revive(self, job):
        return False

    def sync(self):
        jobs = {uid_of(job): job for job in self.api.all("jobs")}
        for uid, job in jobs.items():
            self._count(job, self._counts[uid])
            if not (is_finished(job) or is_deleting(job)):
                self._reconcile(job, self._counts[uid])
            if is_finished(job := self.api.reread(job)):
                self._finish(job)
        for pod in self.api.all("pods"):
            if self.api.job_of[uid_of(pod)] not in jobs:
                self._release(pod)

    def _count(self, job, counts):
        """A pod counts once: when it ends, or as failed when its deletion begins."""
        for pod in self.api.pods_of(job):
            if pod["metadata"].get("finalizers") and (has_ended(pod) or is_deleting(pod)):
                self._release(pod)
                if phase_of(pod) == "Succeeded":
                    counts.succeeded.add(_index(pod))
                else:
                    counts.failures += 1

    def _reconcile(self, job, counts):
        if counts.failures:
            self._fail(job, "BackoffLimitExceeded", "Job has reached the specified backoff limit")
        elif len(counts.succeeded) == job["spec"]["completions"]:
            self.api.set_condition(job, "SuccessCriteriaMet", "True")
        elif is_suspended(job):
            self._delete_active(job)
            self.api.set_condition(job, "Suspended", "True")
        else:
            if condition(job, "Suspended") or "status" not in job:
                job = self.api.patch(job, {"status": {"startTime": self.time.stamp()}})
            if condition(job, "Suspended"):
                job = self.api.set_condition(job, "Suspended", "False")
            self._run(job, counts)

    def _run(self, job, counts):
        deadline = seconds_of(job["status"]["startTime"]) + job["spec"].get("activeDeadlineSeconds", float("inf"))
        if deadline != counts.deadline:
            counts.deadline = deadline
            self.poke_at(deadline)
        if self.time.now() >= deadline:
            self._fail(job, "DeadlineExceeded", "Job was active longer than specified deadline")
            return
        active = {_index(pod) for pod in self.api.pods_of(job) if not (has_ended(pod) or is_deleting(pod))}
        for index in sorted(set(range(job["spec"]["completions"])) - counts.succeeded - active):
            self._create_pod(job, index)

    def _fail(self, job, reason, message):
        self.api.set_condition(job, "FailureTarget", "True", reason=reason, message=message)

    def _finish(self, job):
        """The last condition comes only once no pod is stopping."""
        self._delete_active(job)
        if all(map(has_ended, self.api.pods_of(job))):
            failure = condition(job, "FailureTarget")
            words = {key: failure[key] for key in ("reason", "message")} if failure else {}
            self.api.set_condition(job, "Failed" if failure else "Complete", "True", **words)

    def _delete_active(self, job):
        for pod in self.api.pods_of(job):
            if not has_ended(pod):
                self._release(pod)
                self.api.delete(pod)

    def _release(self, pod):
        self.api.patch(pod, {"metadata": {"finalizers": None}})

    def _create_pod(self, job, index):
        metadata = {
            "name": f"{name_of(job)}-{index}-{next(self._suffixes)}",
            "labels": {_INDEX: str(index)},
            "annotations": {_INDEX: str(index)},
            "ownerReferences": [{"kind": "Job", "name": name_of(job), "uid": uid_of(job)}],
            "finalizers": [_TRACKING],
        }
        own = {"kind": "Pod", "metadata": metadata, "status": {"phase": "Pending"}}
        self.api.create(patched(job["spec"]["template"], own), job)


def _index(pod):
    return int(pod["metadata"]["labels"][_INDEX])
