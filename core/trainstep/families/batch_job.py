"""`batch/v1`: an Indexed Job with a headless Service, for a cluster that has no operator.

Its pods get the variables that training-operator would give them, and go by the same names: index 0 is the master or
the chief, and index 1 is worker-0. The first pod that fails, or is deleted, fails the Job. Kubernetes then stops the
others, so no GPU stays taken for want of a waiter.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence

from trainstep.errors import Problem
from trainstep.families.base import COMPLETION_INDEX, Controls, Family, JobRole, Replicas, Target, words
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.pods import main_container, with_container
from trainstep.spec.templates import Json, merge

_FIELDS = words("ttlSecondsAfterFinished activeDeadlineSeconds backoffLimit suspend nprocPerNode successPolicy")
_PORTS = {"PyTorchJob": 23456, "TFJob": 2222, "JAXJob": 6666}  # the operator's, unless a container names its own
_INDEX_VARIABLE = "JOB_COMPLETION_INDEX"
_OWN_INDEX = f"$({_INDEX_VARIABLE})"
_KUBERNETES_BACKOFF_LIMIT = 6
# Since Kubernetes 1.31 the later of each pair waits until every pod has stopped, which on a lost node is never.
_DECIDED = {"FailureTarget": "Failed", "SuccessCriteriaMet": "Complete"}
# Kubernetes can put a pod's index into TF_CONFIG, but cannot choose a type of task by it.
_NAME_THE_TASK = """\
import json, os, signal, sys
config = json.loads(os.environ["TF_CONFIG"])
index = config["task"]["index"]
config["task"] = {"type": "worker", "index": index - 1} if index else {"type": sys.argv[1], "index": 0}
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
os.execvpe(sys.argv[2], sys.argv[2:], dict(os.environ, TF_CONFIG=json.dumps(config)))
"""


class BatchJob(Family):
    api_version = "batch/v1"
    product = "Kubernetes"
    kinds = frozenset(_PORTS)
    is_built_in = True
    job_label = marks.JOB
    role_label = marks.LEAD
    index_label = COMPLETION_INDEX
    owns_pods = True
    names_pods_by_role = False
    batch_jobs = ("",)
    reports_running = False

    @property
    def targets(self) -> Sequence[Target]:
        return [Target("batch-job", self, self.kinds, _FIELDS, flat=True, nested=False, lists_pod_fields=False)]

    def resource(self, kind: str) -> str:
        return "Job"

    def spec(self, job: TrainingJob, name: str, roles: Sequence[Replicas], own_fields: Json) -> Json:
        lead, size, policy = roles[0].group.type.lower(), _size(job), roles[0].restart_policy
        container = main_container(roles[0].template)
        port = _port(job, container)
        container = _with_variables(container, _VARIABLES[job.kind](_hosts(job, name), port, lead, own_fields))
        if _must_name_tasks(job):
            container["command"] = ["python3", "-ISc", _NAME_THE_TASK, lead, *container["command"]]
        ours = {"metadata": {"labels": {marks.LEAD: lead}}, "spec": {"restartPolicy": policy, "subdomain": name}}
        chosen = job.run_policy.backoff_limit
        return {
            "completionMode": "Indexed",
            "completions": size,
            "parallelism": size,
            "backoffLimit": 0 if policy == "Never" else _KUBERNETES_BACKOFF_LIMIT if chosen is None else chosen,
            "template": merge(with_container(roles[0].template, container), ours),
        }

    def services(self, job: TrainingJob, name: str) -> list[Json]:
        if _size(job) == 1:
            return []
        spec = {"clusterIP": "None", "publishNotReadyAddresses": True, "selector": {"job-name": name}}
        return [{"apiVersion": "v1", "kind": "Service", "metadata": {"name": name}, "spec": spec}]

    def lead_to_await(self, job: TrainingJob, name: str) -> str | None:
        return _hosts(job, name)[0] if _size(job) > 1 else None

    def templates(self, manifest: Json) -> dict[str, Json]:
        return {WORKER: manifest["spec"]["template"]}

    def replica(self, pod_metadata: Json) -> tuple[str, int] | None:
        lead = (pod_metadata.get("labels") or {}).get(marks.LEAD)
        if lead is None:
            return None
        index = int((pod_metadata.get("annotations") or {}).get(COMPLETION_INDEX, 0))
        return (lead, index) if lead == "worker" or index == 0 else ("worker", index - 1)

    def status(self, job: Json) -> Json:
        status = super().status(job)
        conditions = [
            {**each, "type": _DECIDED.get(each["type"], each["type"])} for each in status.get("conditions", ())
        ]
        ends = (each for each in conditions if each["type"] in _DECIDED.values() and each["status"] == "True")
        return {**status, "conditions": conditions, "completionTime": next(ends, {}).get("lastTransitionTime")}

    def controls(self, spec: Json) -> Controls:
        return Controls(
            suspended=bool(spec.get("suspend")),
            deadline=spec.get("activeDeadlineSeconds"),
            backoff_limit=spec.get("backoffLimit") or None,
            managed_by=spec.get("managedBy"),
            cleans_up=True,
            removes_failed_pods=spec.get("backoffLimit") != 0,  # one that is to be run again counts as running
        )

    def ending_patch(self, labels: Mapping[str, str], *, suspended: bool) -> Json | None:
        """A suspended Job has no clock."""
        return None if suspended else {"spec": {"activeDeadlineSeconds": 1}}

    def problems(self, job: TrainingJob, target: Target, roles: Sequence[Replicas]) -> Iterator[Problem]:
        instead = f"or install training-operator, whose {job.kind} can"
        for role in roles:
            path = ("roles", role.group.key)
            if role.group.type in KINDS[job.kind].support:
                yield Problem(path, f"a plain Job cannot have this role, as all its pods train; remove it, {instead}")
            elif (role.template, role.restart_policy) != (roles[0].template, roles[0].restart_policy):
                advice = f"give every role the same settings, {instead}"
                yield Problem(path, f"a plain Job cannot make this role differ from {roles[0].group.name}; {advice}")
        if (policy := roles[0].restart_policy) not in ("Never", "OnFailure"):
            yield Problem(("restart_policy",), f"a plain Job cannot do {policy}; use Never or OnFailure, {instead}")
        if _must_name_tasks(job) and not main_container(roles[0].template).get("command"):
            advice = f"give the image's own here, or have only workers, {instead}"
            yield Problem(("command",), f"a plain Job cannot tell a chief from a worker without it; {advice}")

    def longest_suffix(self, job: TrainingJob, most_replicas: int) -> str:
        return f"-{most_replicas + 1}-xxxxx"

    def roles(self, resource: str, spec: Json, chosen: Mapping[str, Json]) -> Iterator[JobRole]:
        lead = spec["template"]["metadata"]["labels"].get(marks.LEAD, "worker")
        counts = {lead: spec["completions"]} if lead == "worker" else {lead: 1, "worker": spec["completions"] - 1}
        for type_ in filter(counts.get, counts):
            own = chosen.get(type_.title(), {})
            yield JobRole(
                type=type_,
                name=own.get("name", type_),
                count=counts[type_],
                restarts=spec.get("backoffLimit") != 0,
                decides=type_ == lead,
                all_decide=True,
                awaited=own.get("wait", False),
                finishes=True,
            )


def _size(job: TrainingJob) -> int:
    return sum(group.count for group in groups_of(job))


def _hosts(job: TrainingJob, name: str) -> list[str]:
    """A pod knows its own host name without a Service."""
    return [f"{name}-{index}.{name}" for index in range(size)] if (size := _size(job)) > 1 else [f"{name}-0"]


def _port(job: TrainingJob, container: Json) -> int:
    ports = {each.get("name"): each.get("containerPort") for each in container.get("ports", ())}
    return int(ports.get(f"{job.kind.lower()}-port") or _PORTS[job.kind])


def _must_name_tasks(job: TrainingJob) -> bool:
    return job.kind == "TFJob" and _size(job) > 1 and groups_of(job)[0].type != WORKER


def _with_variables(container: Json, values: Mapping[str, object]) -> Json:
    """They win over the user's, as the operator's do. Kubernetes would define the index only after them."""
    index = {"valueFrom": {"fieldRef": {"fieldPath": f"metadata.annotations['{COMPLETION_INDEX}']"}}}
    ours = [{"name": name, "value": str(value)} for name, value in values.items()]
    theirs = [each for each in container["env"] if each.get("name") not in (_INDEX_VARIABLE, *values)]
    return {**container, "env": [{"name": _INDEX_VARIABLE, **index}, *theirs, *ours]}


def _pytorch(hosts: list[str], port: int, lead: str, own_fields: Json) -> dict[str, object]:
    procs = own_fields.get("nprocPerNode", "auto")
    rendezvous = {"MASTER_ADDR": hosts[0], "MASTER_PORT": port}
    return {
        "PYTHONUNBUFFERED": 1,
        **rendezvous,
        **{f"PET_{name}": value for name, value in rendezvous.items()},
        "WORLD_SIZE": len(hosts) * (int(procs) if procs.isdecimal() else 1),
        "RANK": _OWN_INDEX,
        "PET_NODE_RANK": _OWN_INDEX,
        "PET_NPROC_PER_NODE": procs,
        "PET_NNODES": len(hosts),
    }


def _tensorflow(hosts: list[str], port: int, lead: str, own_fields: Json) -> dict[str, object]:
    if len(hosts) == 1:
        return {}
    addresses = [f"{host}:{port}" for host in hosts]
    cluster = {lead: addresses} if lead == "worker" else {lead: addresses[:1], "worker": addresses[1:]}
    config = {"cluster": cluster, "task": {"type": "worker", "index": _OWN_INDEX}, "environment": "cloud"}
    return {"TF_CONFIG": json.dumps(config).replace(json.dumps(_OWN_INDEX), _OWN_INDEX)}


def _jax(hosts: list[str], port: int, lead: str, own_fields: Json) -> dict[str, object]:
    return {
        "PYTHONUNBUFFERED": 1,
        "COORDINATOR_PORT": port,
        "COORDINATOR_ADDRESS": hosts[0],
        "NUM_PROCESSES": len(hosts),
        "PROCESS_ID": _OWN_INDEX,
    }


_VARIABLES: dict[str, Callable[[list[str], int, str, Json], dict[str, object]]] = {
    "PyTorchJob": _pytorch,
    "TFJob": _tensorflow,
    "JAXJob": _jax,
}
BATCH_JOB = BatchJob()
