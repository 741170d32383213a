"""The objects that a job names, and whether what the cluster has under those names will do. Pure."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from trainstep.families.trainjob import TRAINER
from trainstep.monitor.observe.queues import KUEUE_APIS
from trainstep.preflight.findings import Finding, Unread
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.lowering import pod_template
from trainstep.spec.templates import Json


@dataclass(frozen=True)
class Resource:
    kind: str
    plural: str
    check: str
    api_versions: tuple[str, ...] = ("v1",)  # the newest first
    namespaced: bool = True
    needs: str = ""  # what serves it, if Kubernetes does not


_TRAINER = (TRAINER.api_version,)
SECRET = Resource("Secret", "secrets", "secret")
CONFIG_MAP = Resource("ConfigMap", "configmaps", "config map")
CLAIM = Resource("PersistentVolumeClaim", "persistentvolumeclaims", "volume")
ACCOUNT = Resource("ServiceAccount", "serviceaccounts", "service account")
PRIORITY = Resource("PriorityClass", "priorityclasses", "priority class", ("scheduling.k8s.io/v1",), namespaced=False)
KUEUE_QUEUE = Resource("LocalQueue", "localqueues", "queue", KUEUE_APIS, needs="Kueue")
GANG_QUEUE = Resource("Queue", "queues", "queue", ("scheduling.volcano.sh/v1beta1",), False, "Volcano")
_RUNTIMES = {
    "ClusterTrainingRuntime": Resource("ClusterTrainingRuntime", "clustertrainingruntimes", "runtime", _TRAINER, False),
    "TrainingRuntime": Resource("TrainingRuntime", "trainingruntimes", "runtime", _TRAINER),
}
# The fields of a pod, at any depth, that name an object.
_NAMING = {
    **dict.fromkeys(("secret", "secretRef", "secretKeyRef"), SECRET),
    **dict.fromkeys(("configMap", "configMapRef", "configMapKeyRef"), CONFIG_MAP),
    "persistentVolumeClaim": CLAIM,
}


@dataclass(frozen=True)
class Reference:
    resource: Resource
    name: str
    keys: frozenset[str] = frozenset()
    essential: bool = True  # a pull Secret is not: the image may be public
    replicas: int = 1  # that use it

    def __str__(self) -> str:
        return f"{self.resource.kind} {self.name}"


def references(job: TrainingJob, manifest: Json | None) -> list[Reference]:
    """One for each object. `manifest` is None if it could not be built."""
    found: dict[tuple[Resource, str], Reference] = {}
    in_pods = (
        replace(reference, replicas=group.count)
        for group in groups_of(job)
        for reference in dict.fromkeys(_of_pod(pod_template(job, group)["spec"]))
    )
    for new in (*_of_job(job, manifest or {"metadata": {}, "spec": {}}), *in_pods):
        if old := found.get((new.resource, new.name)):
            essential, replicas = old.essential or new.essential, old.replicas + new.replicas
            new = replace(new, keys=old.keys | new.keys, essential=essential, replicas=replicas)
        found[new.resource, new.name] = new
    return list(found.values())


def judge(reference: Reference, found: Json | Unread | None, namespace: str) -> Finding:
    resource, check = reference.resource, reference.resource.check
    scope = ["--namespace", namespace] if resource.namespaced else []
    listing = ["kubectl", "get", resource.plural, *scope]
    if isinstance(found, Unread):
        return found.finding(check, str(reference), shlex.join([*listing, reference.name]))
    if found is None:
        where = f" in the namespace {namespace}" if resource.namespaced else ""
        fix = f"create it, or name one that this lists: {shlex.join(listing)}"
        return Finding(check, "failed" if reference.essential else "warning", f"there is no {reference}{where}", fix)
    return next(_flaws(reference, found), Finding(check, "ok", f"{reference} exists"))


def not_installed(reference: Reference) -> Finding:
    needs = reference.resource.needs or "what serves it"
    message = f"the job names the {reference}, but the cluster has no such kind"
    return Finding(reference.resource.check, "failed", message, f"install {needs}, or remove the setting")


def _flaws(reference: Reference, found: Json) -> Iterator[Finding]:
    check, spec, status = reference.resource.check, found.get("spec") or {}, found.get("status") or {}
    if missing := sorted(reference.keys - {*(found.get("data") or ()), *(found.get("binaryData") or ())}):
        yield Finding(check, "failed", f"{reference} has no key {', '.join(missing)}", "add it, or correct the job")
    if reference.resource is CLAIM:
        if status.get("phase") == "Lost" or "deletionTimestamp" in found["metadata"]:
            yield Finding(check, "failed", f"{reference} has lost its volume or is being deleted", "create it anew")
        modes: Sequence[str] = spec.get("accessModes", ())
        if reference.replicas > 1 and not any(mode.endswith("Many") for mode in modes):
            message = f"{reference} is {', '.join(modes)}, so its {reference.replicas} replicas cannot span nodes"
            yield Finding(check, "warning", message, "use a ReadWriteMany claim")
    inactive = any(c.get("type") == "Active" and c.get("status") == "False" for c in status.get("conditions") or ())
    if check == "queue" and (inactive or status.get("state") in ("Closed", "Closing")):
        yield Finding(check, "failed", f"{reference} admits no jobs", "have it opened, or choose another queue")


def _of_job(job: TrainingJob, manifest: Json) -> Iterator[Reference]:
    gang, runtime = job.run_policy.scheduling_policy, manifest["spec"].get("runtimeRef", {})
    named = (
        (KUEUE_QUEUE, job.kueue_queue or manifest["metadata"].get("labels", {}).get(marks.KUEUE_QUEUE)),
        (GANG_QUEUE, gang.queue if gang else None),
        (PRIORITY, gang.priority_class if gang else None),
        (SECRET, job.source.secret if job.source else None),
        (_RUNTIMES.get(runtime.get("kind", "ClusterTrainingRuntime")), runtime.get("name")),
    )
    return (Reference(resource, name) for resource, name in named if resource and name)


def _of_pod(pod: Json) -> Iterator[Reference]:
    for resource, field in ((ACCOUNT, "serviceAccountName"), (PRIORITY, "priorityClassName")):
        if pod.get(field):
            yield Reference(resource, pod[field])
    for secret in pod.get("imagePullSecrets", ()):
        yield Reference(SECRET, secret.get("name", ""), essential=False)
    yield from _nested(pod)


def _nested(data: Any) -> Iterator[Reference]:
    if not isinstance(data, dict | list):
        return
    for field, value in data.items() if isinstance(data, dict) else enumerate(data):
        if field not in _NAMING or not isinstance(value, dict):
            yield from _nested(value)
            continue
        name = value.get("name") or value.get("secretName") or value.get("claimName")
        if name and not value.get("optional"):
            keys = (each.get("key") for each in (value, *value.get("items", ())))
            yield Reference(_NAMING[field], name, frozenset(filter(None, keys)))
