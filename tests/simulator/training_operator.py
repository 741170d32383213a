"""training-operator 1.9, for a PyTorchJob. It acts on the pods first, and writes the job's status a moment later."""

from collections import Counter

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
    policy_of,
    seconds_since,
    uid_of,
)

_LABEL = "training.kubeflow.org/"


class TrainingOperator(Controller):
    def __init__(self, world):
        super().__init__(world)
        self._is_writing = False

    def would_revive(self, job):
        return False

    def sync(self):
        for job in self.api.all("pytorchjobs"):
            if self._is_writing or is_deleting(job):
                continue
            status = {"conditions": [], **job.get("status", {})}
            self._reconcile(job, status)
            if status != job.get("status"):
                self._is_writing = True
                self.time.after(self.world.lag(), self._write, job, status)

    def _write(self, job, status):
        self._is_writing = False
        if not self.is_away:
            self.api.patch(job, {"status": status})
        self.poke()

    def _reconcile(self, job, status):
        policy, pods = policy_of(job), self.api.pods_of(job)
        self._set(status, "Created")
        if is_finished(job):
            self._delete([pod for pod in pods if policy["cleanPodPolicy"] == "Running" and not has_ended(pod)])
        elif is_suspended(job):
            self._delete(pods)
            self._stop_running(status)
            self._set(status, "Suspended")
        else:
            if condition(job, "Suspended"):
                self._set(status, "Suspended", "False")
                status["startTime"] = self.time.stamp()
            status.setdefault("startTime", self.time.stamp())
            # It has no timer for this, and notices only when something else changes.
            if seconds_since(self.time, status["startTime"]) >= policy.get("activeDeadlineSeconds", float("inf")):
                self._delete(pods)
                self._end(status, "Failed", "Job has failed because it was active longer than specified deadline")
                return
            for role, spec in job["spec"]["pytorchReplicaSpecs"].items():
                self._judge(job, status, role, spec, self._tend(job, role, spec))

    def _tend(self, job, role, spec):
        """Returns how many of the role's pods are in each phase. A running one that is being deleted has failed."""
        phases = Counter()
        for index in range(spec["replicas"]):
            name = f"{name_of(job)}-{role.lower()}-{index}"
            if (pod := self.api.get("pods", name)) is None:
                self.api.create(_pod(job, name, role, index, spec), job)
                continue
            if self.api.job_of[uid_of(pod)] != uid_of(job):  # a namesake's, which is being collected
                continue
            if phase_of(pod) == "Failed" and spec["restartPolicy"] != "Never":
                self.api.delete(pod)
            phases["Failed" if phase_of(pod) == "Running" and is_deleting(pod) else phase_of(pod)] += 1
        return phases

    def _judge(self, job, status, role, spec, phases):
        if condition({"status": status}, "Failed"):
            return
        decides = role == "Master" or "Master" not in job["spec"]["pytorchReplicaSpecs"]
        if decides and phases["Succeeded"]:
            self._end(status, "Succeeded", "")
        elif condition({"status": status}, "Succeeded"):
            return
        elif phases["Failed"] and spec["restartPolicy"] == "Never":
            self._end(status, "Failed", f"PyTorchJob is failed because {phases['Failed']} {role} replica(s) failed.")
        elif phases["Failed"]:
            self._replace(status, "Running", "Restarting")
        elif decides and phases["Running"] and not self._is_restarting(job):
            self._replace(status, "Restarting", "Running")

    def _is_restarting(self, job):
        return condition(job, "Restarting") and any(map(is_deleting, self.api.pods_of(job)))

    def _delete(self, pods):
        for pod in pods:
            self.api.delete(pod)

    def _set(self, status, type_, value="True", message=""):
        status["conditions"] = self.api.with_condition(status["conditions"], type_, value, message=message)

    def _replace(self, status, old, new):
        status["conditions"] = [each for each in status["conditions"] if each["type"] != old]
        self._set(status, new)

    def _stop_running(self, status):
        if condition({"status": status}, "Running"):
            self._set(status, "Running", "False")

    def _end(self, status, type_, message):
        self._stop_running(status)
        self._set(status, type_, message=message)
        status["completionTime"] = self.time.stamp()


def _pod(job, name, role, index, spec):
    template = spec["template"]
    labels = {"job-name": name_of(job), "replica-type": role.lower(), "replica-index": str(index)}
    owner = {"kind": job["kind"], "name": name_of(job), "uid": uid_of(job)}
    metadata = {
        "name": name,
        "labels": {_LABEL + key: value for key, value in labels.items()},
        "ownerReferences": [owner],
    }
    inits = template["spec"].get("initContainers", [])
    if role == "Worker" and "Master" in job["spec"]["pytorchReplicaSpecs"]:
        inits = [*inits, {"name": "init-pytorch"}]
    own = {"restartPolicy": spec["restartPolicy"], "initContainers": inits}
    return patched(template, {"kind": "Pod", "metadata": metadata, "spec": own, "status": {"phase": "Pending"}})
