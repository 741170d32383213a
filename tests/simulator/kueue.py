"""Kueue 0.19. It changes only a job's `suspend`, and leaves the pods and the conditions to the job's operator."""

from tests.simulator.api import (
    JOBS,
    Controller,
    condition,
    is_deleting,
    is_finished,
    is_suspended,
    name_of,
    patched,
    phase_of,
    uid_of,
)
from tests.simulator.scenario import SPARE
from trainstep.spec import marks

_PODS_READY_TIMEOUT = 1800
_FULL = "couldn't assign flavors to pod set main: insufficient unused quota for nvidia.com/gpu"


def suspension(job, value):
    return {"spec": {"runPolicy": {"suspend": value}} if "runPolicy" in job["spec"] else {"suspend": value}}


def is_queued(job):
    return marks.KUEUE_QUEUE in job["metadata"]["labels"]


class Kueue(Controller):
    def __init__(self, world):
        super().__init__(world)
        self._full_until = 0
        self._ready_by = {}  # for each admitted job whose pods have not all been ready yet
        self._requeues = 0

    def mutate(self, job):
        return patched(job, suspension(job, True)) if is_queued(job) else job

    def fill(self, seconds):
        self._full_until = self.time.now() + seconds
        self.poke_at(self._full_until)

    def preempt(self, seconds):
        for job in self._jobs():
            if not (is_suspended(job) or self.is_away):
                self._evict(job, "Preempted", seconds)

    def sync(self):
        for job in self._jobs():
            workload = self.api.get("workloads", name_of(job)) or self._create_workload(job)
            if not is_suspended(job):
                self._await_pods(job)
            elif self.time.now() < self._full_until and not self._has_spare_room(job):
                self.api.set_condition(workload, "QuotaReserved", "False", message=_FULL)
            else:
                self._admit(job, workload)

    def _has_spare_room(self, job):
        was_evicted = "suspension" in self.world.ledger.jobs[uid_of(job)].mishaps
        return job["metadata"]["labels"][marks.KUEUE_QUEUE] == SPARE and not was_evicted

    def _jobs(self):
        return [job for job in self.api.all(*JOBS) if is_queued(job) and not (is_finished(job) or is_deleting(job))]

    def _create_workload(self, job):
        metadata = {"name": name_of(job), "labels": {"kueue.x-k8s.io/job-uid": uid_of(job)}}
        return self.api.create({"kind": "Workload", "metadata": metadata, "spec": {"queueName": "team"}}, job)

    def _admit(self, job, workload):
        """It frees an evicted job's quota once its status shows no active pod, though they may still be stopping."""
        if self.api.pods_of(job) and not condition(job, "Suspended"):
            return
        if any(map(is_deleting, self.api.pods_of(job))):
            self.world.ledger.befall(uid_of(job), "early admission")
        self.world.ledger.tell(f"Kueue admits {name_of(job)}")
        for type_ in ("QuotaReserved", "Admitted"):
            self.api.set_condition(workload, type_, "True")
        self.api.patch(job, suspension(job, False))
        self._ready_by[uid_of(job)] = self.time.now() + _PODS_READY_TIMEOUT
        self.poke_at(self._ready_by[uid_of(job)])

    def _await_pods(self, job):
        ready = [pod for pod in self.api.pods_of(job) if condition(pod, "Ready") or phase_of(pod) == "Succeeded"]
        if len([pod for pod in ready if not is_deleting(pod)]) >= self.world.scenario.needed:
            self._ready_by.pop(uid_of(job), None)
        elif self.time.now() >= self._ready_by.get(uid_of(job), float("inf")):
            self._requeues += 1
            self._evict(job, "PodsReadyTimeout", min(60 * 2 ** (self._requeues - 1), 3600))

    def _evict(self, job, reason, seconds):
        self.world.ledger.befall(
            uid_of(job), "suspension", f"Kueue evicts {name_of(job)} for {seconds:.0f} s: {reason}"
        )
        if self.world.ledger.jobs[uid_of(job)].completed_at:
            self.world.ledger.befall(uid_of(job), "late suspension")
            self.world.ledger.jobs[uid_of(job)].completed_at = None
            if job["kind"] == "PyTorchJob":  # it loses its finished pods too
                self.world.ledger.jobs[uid_of(job)].completed.clear()
        workload = self.api.get("workloads", name_of(job))
        self.api.set_condition(workload, "Evicted", "True", reason=reason, message=reason)
        self.api.set_condition(workload, "Admitted", "False")
        self.fill(seconds)
        self.api.patch(job, suspension(job, True))
