"""Trainer 2.3 with its torch runtime, together with the JobSet and the Indexed Job through which it makes pods."""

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
    seconds_since,
    uid_of,
)
from tests.simulator.timeline import seconds_of

_INDEX = "batch.kubernetes.io/job-completion-index"
_TRACKING = "batch.kubernetes.io/job-tracking"
_BACKOFF_LIMIT = 6
_STUCK_SECONDS = 60
_STALE_CACHE_SECONDS = 120
_REFUSED = 'admission webhook "mjobset.kb.io" denied the request: TrainJob.trainer.kubeflow.org "{}" not found'


@dataclass
class _BatchJob:
    exists: bool = False
    succeeded: set = field(default_factory=set)
    failures: int = 0
    replaces_at: float = 0
    spare: dict | None = None
    revived_until: float | None = None
    deadline: float | None = None


class Trainer(Controller):
    def __init__(self, world):
        super().__init__(world)
        self._jobs, self._suffixes = defaultdict(_BatchJob), itertools.count(10000)

    def would_revive(self, job):
        """It goes on reconciling a TrainJob that has long been in foreground deletion, and makes its JobSet again."""
        own = self._jobs[uid_of(job)]
        is_stuck = seconds_since(self.time, job["metadata"]["deletionTimestamp"]) > _STUCK_SECONDS
        if not is_stuck or own.revived_until or self.is_away or is_suspended(job) or is_finished(job):
            return False
        own.revived_until = self.time.now() + 30
        self.world.ledger.tell(f"Trainer makes a pod again for {name_of(job)}")
        self.world.collector.come_back_in(30)
        self._create_pod(job, 0)
        return True

    def sync(self):
        for job in self.api.all("trainjobs"):
            own = self._jobs[uid_of(job)]
            self._count(job, own)
            if is_finished(job):
                self._delete_active(job)
            elif not is_deleting(job):
                self._reconcile(job, own)
        jobs = {uid_of(job) for job in self.api.all("trainjobs")}
        for pod in self.api.all("pods"):
            if self.api.job_of[uid_of(pod)] not in jobs:
                self._release(pod)

    def _reconcile(self, job, own):
        if is_suspended(job):
            self.api.set_condition(job, "Suspended", "True")
            self._delete_active(job)
            return
        if condition(job, "Suspended"):
            job = self.api.set_condition(job, "Suspended", "False")
        if not own.exists and self.world.kueue.is_away:  # its webhook looks for the owner of every JobSet in its cache
            self.api.event(job, "TrainJobResourcesCreationFailed", _REFUSED.format(name_of(job)))
            self.come_back_in(20)
            return
        own.exists = True
        job = self.api.patch(job, {"status": {"jobsStatus": [{"name": "node"}]}})
        active = [pod for pod in self.api.pods_of(job) if not (has_ended(pod) or is_deleting(pod))]
        restarts = sum(each["restartCount"] for pod in active for each in pod["status"].get("containerStatuses", ()))
        if self._is_past_deadline(job, own):
            self.api.set_condition(job, "Failed", "True", reason="DeadlineExceeded", message="")
        elif own.failures > _BACKOFF_LIMIT or restarts >= _BACKOFF_LIMIT:
            self.api.set_condition(job, "Failed", "True", reason="FailedJobs", message="jobset failed")
        elif len(own.succeeded) == job["spec"]["trainer"]["numNodes"] and not active:
            self.api.set_condition(job, "Complete", "True")
        elif self.time.now() >= own.replaces_at:
            taken = own.succeeded | {_index(pod) for pod in active}
            for index in sorted(set(range(job["spec"]["trainer"]["numNodes"])) - taken):
                self._create_pod(job, index)

    def _is_past_deadline(self, job, own):
        resumed = condition(job, "Suspended", status="False")
        began = seconds_of(resumed["lastTransitionTime"] if resumed else job["metadata"]["creationTimestamp"])
        deadline = began + job["spec"].get("activeDeadlineSeconds", float("inf"))
        if deadline != own.deadline:
            own.deadline = deadline
            self.poke_at(deadline)
        return self.time.now() >= deadline

    def _count(self, job, own):
        """A pod counts once: when it ends, or as failed when its deletion begins."""
        for pod in self.api.pods_of(job):
            if not (pod["metadata"].get("finalizers") and (has_ended(pod) or is_deleting(pod))):
                continue
            self._release(pod)
            if phase_of(pod) == "Succeeded":
                own.succeeded.add(_index(pod))
                self._maybe_start_spare(job, own, _index(pod))
            elif not is_suspended(job):
                own.failures += 1
                own.replaces_at = self.time.now() + min(10 * 2 ** (own.failures - 1), 600)
                self.poke_at(own.replaces_at)

    def _maybe_start_spare(self, job, own, index):
        """After an outage its cache can lag so far that it starts a replica which has succeeded once more."""
        if self.time.now() < self.back_at + _STALE_CACHE_SECONDS and not own.spare and self.chance.random() < 0.7:
            self.world.ledger.tell(f"the Job controller starts a spare pod for index {index}")
            own.spare = self._create_pod(job, index, tracked=False)
            self.time.after(self.chance.uniform(2, 8), self._remove_spare, own.spare)

    def _remove_spare(self, pod):
        if self.is_away:
            self.time.after(5, self._remove_spare, pod)
        else:
            self.api.delete(pod)

    def _delete_active(self, job):
        for pod in self.api.pods_of(job):
            if not has_ended(pod):
                self._release(pod)
                self.api.delete(pod)

    def _release(self, pod):
        self.api.patch(pod, {"metadata": {"finalizers": None}})

    def _create_pod(self, job, index, *, tracked=True):
        trainer, (patch,) = job["spec"]["trainer"], job["spec"]["runtimePatches"]
        (replicated,) = patch["trainingRuntimeSpec"]["template"]["spec"]["replicatedJobs"]
        container = {"name": "node", "image": "image", "env": trainer["env"], "resources": trainer["resourcesPerNode"]}
        metadata = {
            "name": f"{name_of(job)}-node-0-{index}-{next(self._suffixes)}",
            "labels": {
                "jobset.sigs.k8s.io/jobset-name": name_of(job),
                "jobset.sigs.k8s.io/replicatedjob-name": "node",
                _INDEX: str(index),
            },
            "ownerReferences": [{"kind": "Job", "name": f"{name_of(job)}-node-0", "uid": "batch"}],
            "finalizers": [_TRACKING] if tracked else None,
        }
        spec = {"restartPolicy": "OnFailure", "containers": [container]}
        own = {"kind": "Pod", "metadata": metadata, "spec": spec, "status": {"phase": "Pending"}}
        return self.api.create(patched(replicated["template"]["spec"]["template"], own), job)


def _index(pod):
    return int(pod["metadata"]["labels"][_INDEX])
