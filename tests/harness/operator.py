"""What training-operator 1.8, the scheduler and the kubelet would do to a job, one step at a test's word."""

import copy
from collections import Counter

from tests.harness.node import set_condition, terminate
from tests.harness.waiting import eventually, timestamp

LABEL = "training.kubeflow.org/"
ENDLESS_ROLES = {("TFJob", "ps"), ("MPIJob", "worker")}
COUNTED_AS = {"Running": "active", "Succeeded": "succeeded", "Failed": "failed"}


class Job:
    """`manifest` is the job as it was first seen; read() gives it as it is now."""

    def __init__(self, node, manifest):
        self.node, self.api, self.manifest = node, node.api, manifest
        self.kind = manifest["kind"]
        self.name, self.namespace, self.uid = (manifest["metadata"][key] for key in ("name", "namespace", "uid"))
        self._pods = {}

    @property
    def roles(self):
        return next(value for key, value in self.manifest["spec"].items() if key.endswith("ReplicaSpecs"))

    def read(self):
        return self.api.reread(self.manifest)

    def exists(self):
        return self.read() is not None

    def pod(self, replica):
        """The latest pod of a replica, such as "worker-1" or "launcher"."""
        return self._pods[replica]

    def pods(self):
        return list(self._pods.values())

    def running_pods(self):
        """The replicas that hold or await a node: Pending or Running, even if Terminating."""
        return sorted(
            pod["metadata"]["name"].removeprefix(f"{self.name}-")
            for pod in self._owned_pods()
            if pod["status"]["phase"] in ("Pending", "Running")
        )

    def create_pods(self):
        """Create a Pending pod for each replica that has none."""
        existing = {pod["metadata"]["name"] for pod in self._owned_pods()}
        for role, spec in self.roles.items():
            for index in range(spec.get("replicas", 1)):
                replica = _replica(role, index)
                if f"{self.name}-{replica}" not in existing:
                    self._pods[replica] = Pod(self, self.api.create(self._pod_manifest(replica, role, index)))
        self._set_conditions([self._condition("Created", "is created.")], startTime=timestamp())
        return self

    def start(self):
        """Create any missing pods, run those that are Pending, and set Running."""
        self.create_pods()
        pending = {pod["metadata"]["uid"] for pod in self._owned_pods() if pod["status"]["phase"] == "Pending"}
        for pod in self.pods():
            if pod.uid in pending:
                pod.start()
        self._set_conditions([self._condition("Running", "is running.")], without="Restarting")
        return self

    def start_at_once(self):
        """The outcome of start() for a new job, in two requests for each pod. It is for thousands of jobs."""
        for role, spec in self.roles.items():
            for index in range(spec.get("replicas", 1)):
                manifest = self._pod_manifest(replica := _replica(role, index), role, index)
                manifest["spec"]["nodeName"] = self.node.name
                self._pods[replica] = Pod(self, created := self.api.create(manifest))
                containers = [_not_started(container, "") for container in created["spec"]["containers"]]
                for container in containers:
                    _run(container)
                status = {"phase": "Running", "startTime": timestamp(), "containerStatuses": containers}
                for kind in ("PodScheduled", "Initialized", "ContainersReady", "Ready"):
                    set_condition(status, kind, True)
                self.api.set_status(created, {**status, "initContainerStatuses": []})
        times = dict.fromkeys(("lastTransitionTime", "lastUpdateTime"), timestamp())
        conditions = [self._condition(kind, f"is {kind.lower()}.") | times for kind in ("Created", "Running")]
        self.api.set_status(self.manifest, {"conditions": conditions, "startTime": timestamp(), "replicaStatuses": {}})
        return self

    def restarting(self):
        self._set_conditions([self._condition("Restarting", "is restarting.")], without="Running")

    def succeed(self, *, exit_pods=True, clean=True):
        """Running replicas exit 0, but for parameter servers and MPI workers. `clean` is as for fail()."""
        if exit_pods:
            for pod in self._owned_pods():
                role = pod["metadata"]["labels"][f"{LABEL}replica-type"]
                if pod["status"]["phase"] == "Running" and (self.kind, role) not in ENDLESS_ROLES:
                    Pod(self, pod).exit(0)
        self._finish(self._condition("Succeeded", "is successfully completed."), clean)

    def fail(self, message=None, *, clean=True):
        """Set Failed, and unless `clean` is off delete the pods that cleanPodPolicy names."""
        condition = self._condition("Failed", "is failed.")
        condition["message"] = message or condition["message"]
        if self.kind == "MPIJob":
            condition["reason"] = "MPIJobMPIJobFailed"
        self._finish(condition, clean)

    def suspend(self):
        self.api.patch(self.manifest, {"spec": {"runPolicy": {"suspend": True}}})
        for pod in self._owned_pods():
            self.api.delete(pod)
        suspended = self._condition("Suspended", "is suspended.")
        stopped = [{**suspended, "type": "Running", "status": "False"}] if self._find("Running") else []
        self._set_conditions([self._condition("Created", "is created."), *stopped, suspended])

    def resume(self):
        """Once the old pods have gone, make new, Pending ones."""
        eventually(lambda: not self._owned_pods(), what="the suspended job's pods to go")
        self.api.patch(self.manifest, {"spec": {"runPolicy": {"suspend": False}}})
        resumed = {**self._condition("Resumed", "is resumed."), "type": "Suspended", "status": "False"}
        self.api.patch_status(self.manifest, {"startTime": timestamp()})
        self._set_conditions([resumed])
        return self.create_pods()

    def delete(self, propagation="Background"):
        self.api.delete(self.manifest, propagationPolicy=propagation)

    def event(self, reason, message, type="Warning"):
        return _event(self.api, self.manifest, f"{self.kind.lower()}-controller", reason, message, type)

    def _owned_pods(self):
        pods = self.api.list("Pod", self.namespace, labelSelector=f"{LABEL}job-name={self.name}")
        return [p for p in pods if any(o["uid"] == self.uid for o in p["metadata"].get("ownerReferences", []))]

    def _labels(self, role):
        return {
            f"{LABEL}job-name": self.name,
            f"{LABEL}operator-name": f"{self.kind.lower()}-controller",
            f"{LABEL}replica-type": role.lower(),
        }

    def _pod_manifest(self, replica, role, index):
        template = copy.deepcopy(self.roles[role]["template"])
        metadata = template.get("metadata", {})
        labels = {**metadata.get("labels", {}), **self._labels(role)}
        if role != "Launcher":
            labels[f"{LABEL}replica-index"] = str(index)
        lead = next((name for name in ("Chief", "Master", "Launcher", "Server") if name in self.roles), None)
        if role == lead or (not lead and replica == "worker-0"):
            labels[f"{LABEL}job-role"] = "master"
        policy = self.roles[role].get("restartPolicy", "OnFailure" if self.kind == "PyTorchJob" else "Never")
        template["spec"]["restartPolicy"] = "Never" if policy == "ExitCode" else policy
        owner = {
            "apiVersion": self.manifest["apiVersion"],
            "kind": self.kind,
            "name": self.name,
            "uid": self.uid,
        }
        metadata.update(
            name=f"{self.name}-{replica}",
            namespace=self.namespace,
            labels=labels,
            ownerReferences=[{**owner, "controller": True, "blockOwnerDeletion": True}],
        )
        return {"kind": "Pod", "metadata": metadata, "spec": template["spec"]}

    def _condition(self, kind, text):
        message = f"{self.kind} {self.name} {text}"
        return {"type": kind, "status": "True", "reason": self.kind + kind, "message": message}

    def _status(self):
        current = self.read()
        assert current, f"{self.kind} {self.name} has been deleted"
        return current.get("status", {})

    def _find(self, kind):
        return next((c for c in self._status().get("conditions", []) if c["type"] == kind), None)

    def _finish(self, condition, clean):
        running = self._find("Running")
        stopped = [{**running, "status": "False"}] if running else []
        self._set_conditions([*stopped, condition], completionTime=timestamp())
        policy = self.manifest["spec"].get("runPolicy", {}).get("cleanPodPolicy", "None")
        if clean and policy != "None":
            for pod in self._owned_pods():
                if policy != "Running" or pod["status"]["phase"] in ("Pending", "Running"):
                    self.api.delete(pod)

    def _set_conditions(self, changes, without=None, **times):
        """One condition per type, and one that changes moves to the end. Times already set are kept."""
        status, now = {**times, **self._status()}, timestamp()
        conditions = {c["type"]: c for c in status.get("conditions", []) if c["type"] != without}
        for change in changes:
            if conditions.get(change["type"], {}).get("status") != change["status"]:
                conditions.pop(change["type"], None)
                conditions[change["type"]] = {**change, "lastTransitionTime": now, "lastUpdateTime": now}
        status["conditions"] = list(conditions.values())
        pods, status["replicaStatuses"] = self._owned_pods(), {}
        for role in self.roles:
            labels = self._labels(role).items()
            phases = [pod["status"]["phase"] for pod in pods if labels <= pod["metadata"]["labels"].items()]
            counts = Counter(COUNTED_AS[phase] for phase in phases if phase in COUNTED_AS)
            status["replicaStatuses"][role] = {**counts, "selector": ",".join(map("=".join, labels))}
        self.api.set_status(self.manifest, status)


class Pod:
    """Methods that take `container` act on the first one by default."""

    def __init__(self, job, manifest):
        self.node, self.api, self.manifest = job.node, job.api, manifest
        self.name, self.uid = manifest["metadata"]["name"], manifest["metadata"]["uid"]
        self._spec = manifest["spec"]
        self._runs = Counter()

    def read(self):
        return self.api.reread(self.manifest)

    def exists(self):
        return self.read() is not None

    def start(self):
        def change(status):
            for container in status.get("initContainerStatuses", []):
                terminate(container, 0)
            for container in status["containerStatuses"]:
                _run(container)

        return self._update(change)

    def log(self, data, container=None, at=None):
        """Add output exactly as given: no newline is added. `at` is nanoseconds since the epoch."""
        name = container or self._spec["containers"][0]["name"]
        data = data.encode() if isinstance(data, str) else data
        self.node.write(self.manifest, name, self._runs[name], data, at)
        return self

    def exit(self, code=0, *, message=None, reason=None, container=None):
        """The pod ends with its last container, unless its restartPolicy would restart that."""
        return self._update(lambda status: terminate(self._find(status, container), code, reason, message))

    def restart(self, code=1, *, container=None):
        """Run the container again in place. If it is still running, it first exits with `code`."""

        def change(status):
            found = self._find(status, container)
            if "running" in found["state"]:
                terminate(found, code)
            if "terminated" in found["state"]:
                found["lastState"] = found["state"]
            found["restartCount"] += 1
            self._runs[found["name"]] = found["restartCount"]
            _run(found)

        return self._update(change)

    def waiting(self, reason, message="", *, container=None):
        """Such as ErrImagePull before start(), or CrashLoopBackOff after exit()."""

        def change(status):
            found = self._find(status, container)
            if "terminated" in found["state"]:
                found["lastState"] = found["state"]
            found.update(state={"waiting": {"reason": reason, "message": message}}, ready=False, started=False)

        return self._update(change)

    def unschedulable(self, message):
        details = {"reason": "Unschedulable", "message": message}
        self.node.update(self.manifest, lambda status: set_condition(status, "PodScheduled", False, **details))
        _event(self.api, self.manifest, "default-scheduler", "FailedScheduling", message, "Warning")
        return self

    def evict(self, message="The node was low on resource: memory."):
        """Eviction by the kubelet, which leaves the pod behind as Failed."""

        def change(status):
            for container in status["containerStatuses"]:
                if "running" in container["state"]:
                    terminate(container, 137)
            set_condition(status, "DisruptionTarget", True, reason="TerminationByKubelet", message=message)
            status.update(phase="Failed", reason="Evicted", message=message)

        return self._update(change)

    def delete(self, disruption=None):
        """`disruption` is a DisruptionTarget reason, such as PreemptionByScheduler."""
        if disruption:
            self.node.update(self.manifest, lambda s: set_condition(s, "DisruptionTarget", True, reason=disruption))
        self.api.delete(self.manifest)

    def event(self, reason, message, type="Warning"):
        return _event(self.api, self.manifest, "kubelet", reason, message, type)

    def _find(self, status, name):
        name = name or self._spec["containers"][0]["name"]
        [found] = [c for c in status["containerStatuses"] + status["initContainerStatuses"] if c["name"] == name]
        return found

    def _update(self, change):
        current = self.read()
        if current and not current["spec"].get("nodeName"):
            self.node.bind(current)

        def settle(status):
            status.setdefault("startTime", timestamp())
            inits = self._spec.get("initContainers", [])
            waiting = "PodInitializing" if inits else "ContainerCreating"
            status.setdefault("initContainerStatuses", [_not_started(c, waiting) for c in inits])
            status.setdefault("containerStatuses", [_not_started(c, waiting) for c in self._spec["containers"]])
            change(status)
            if status["phase"] != "Failed":
                status["phase"] = _phase(status, self._spec["restartPolicy"])
            set_condition(status, "Initialized", all(_code(c) == 0 for c in status["initContainerStatuses"]))
            for kind in ("Ready", "ContainersReady"):
                set_condition(status, kind, all(c["ready"] for c in status["containerStatuses"]))

        self.node.update(self.manifest, settle)
        return self


def _replica(role, index):
    return "launcher" if role == "Launcher" else f"{role.lower()}-{index}"


def _not_started(container, reason):
    state = {"waiting": {"reason": reason}}
    return {
        "name": container["name"],
        "image": container["image"],
        "state": state,
        "restartCount": 0,
        "ready": False,
    }


def _run(container):
    container.update(state={"running": {"startedAt": timestamp()}}, ready=True, started=True)


def _code(container):
    return container["state"].get("terminated", {}).get("exitCode")


def _phase(status, restart_policy):
    if restart_policy == "Never" and any(map(_code, status["initContainerStatuses"])):
        return "Failed"
    if any("waiting" in c["state"] and not c.get("lastState") for c in status["containerStatuses"]):
        return "Pending"
    codes = [_code(container) for container in status["containerStatuses"]]
    if None in codes or restart_policy == "Always":
        return "Running"
    if not any(codes):
        return "Succeeded"
    return "Failed" if restart_policy == "Never" else "Running"


def _event(api, about, component, reason, message, kind):
    metadata, now = about["metadata"], timestamp()
    involved = {key: metadata[key] for key in ("name", "namespace", "uid")}
    event = {
        "kind": "Event",
        "metadata": {"generateName": f"{metadata['name']}.e"},
        "involvedObject": {"apiVersion": about["apiVersion"], "kind": about["kind"], **involved},
        "type": kind,
        "reason": reason,
        "message": message,
        "count": 1,
        "firstTimestamp": now,
        "lastTimestamp": now,
        "source": {"component": component},
        "reportingComponent": component,
    }
    return api.create(event, metadata["namespace"])
