"""Which kinds a cluster serves and which operator generation it has, with an ordinary user's rights."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from trainstep.backends.base import Denied, Unavailable
from trainstep.backends.kubernetes.client import Client, Refused, path
from trainstep.builder.targets import (
    LEGACY,
    MPI_OPERATOR,
    TARGETS,
    TRAINER,
    Target,
    describe,
)
from trainstep.errors import ClusterError
from trainstep.result import Reason
from trainstep.spec.job import TrainingJob
from trainstep.spec.kinds import KINDS, TRAIN_JOB, WORKER
from trainstep.spec.templates import Json

T = TypeVar("T")

_JOB_APIS = (MPI_OPERATOR.api_version, LEGACY.api_version, TRAINER.api_version)
_CACHE_SECONDS = 600
_TRAINER_RELEASES = "Kubeflow Trainer 2.2 or later"
# The field that each release was the first to declare, newest first.
_FIRST_WITH = {
    "managedBy": "1.9",
    "container.restartPolicy": "1.8",
    "suspend": "1.7",
    "scheduleTimeoutSeconds": "1.6",
    "pod.os": "1.5",
}
# Those and the other fields that tell operators apart, for a job that is only ever sent as a dry run.
_PROBE: Json = {
    "cleanPodPolicy": "None",
    "undeclared": True,
    "elasticPolicy": {},
    "successPolicy": "",
    "enableDynamicWorker": False,
    "runPolicy": {
        "suspend": False,
        "managedBy": "kubeflow.org/training-operator",
        "schedulingPolicy": {"scheduleTimeoutSeconds": 1},
    },
}
_PROBE_POD = {"os": {"name": "linux"}, "initContainers": [{"name": "a", "image": "probe", "restartPolicy": "Always"}]}


@dataclass(frozen=True)
class Served:
    api_version: str
    kind: str
    plural: str


def api_versions(client: Client) -> set[str]:
    def read() -> set[str]:
        return {version["groupVersion"] for group in client.get("/apis")["groups"] for version in group["versions"]}

    return _cached(client, "groups", read)


def served(client: Client) -> list[Served]:
    """The training kinds. One that is served in two versions is listed in the newer."""

    def read() -> list[Served]:
        found: dict[str, Served] = {}
        for version in (version for version in _JOB_APIS if version in api_versions(client)):
            for resource in _resources(client, version):
                if resource["kind"] in (*KINDS, TRAIN_JOB.name) and "/" not in resource["name"]:
                    found.setdefault(resource["kind"], Served(version, resource["kind"], resource["name"]))
        return list(found.values())

    return _cached(client, "kinds", read)


def detect(client: Client, namespace: str, job: TrainingJob) -> Target:
    resource = _resource(client, job)
    if resource is None:  # it may have been installed since we last looked
        forget(client)
        resource = _resource(client, job)
    if resource is None:
        raise not_served(client, TRAIN_JOB.name if job.runtime else job.kind)
    return _cached(client, resource.kind, lambda: _target(client, namespace, resource))


def not_served(client: Client, kind: str) -> ClusterError:
    kinds = ", ".join(f"{each.kind} ({each.api_version})" for each in served(client)) or "no training kind"
    if any(each.kind == kind for each in served(client)):
        advice = "Leave `target` out, and the version that it serves is used"
        kind += " in the version that `target` names"
    else:
        needed = describe(t for t in TARGETS.values() if kind in t.kinds) or _TRAINER_RELEASES
        left = " (MXJob left training-operator in 1.9)" if kind == "MXJob" else ""
        advice = f"Install {needed}{left}, or change the job"
    return ClusterError(f"the cluster does not serve {kind}. It serves {kinds}. {advice}", Reason.KIND_NOT_SERVED)


def forget(client: Client) -> None:
    _cache.pop(client, None)


def _resources(client: Client, version: str) -> list[Json]:
    try:
        return list(client.get(path(version))["resources"])
    except Refused as error:
        if error.status == 404:  # its last CRD has just been removed
            return []
        raise Unavailable(f"cannot learn what {version} serves: {error}") from None


def _resource(client: Client, job: TrainingJob) -> Served | None:
    by_kind = {each.kind: each for each in served(client)}
    own = None if job.runtime else by_kind.get(job.kind)
    return own or (by_kind.get(TRAIN_JOB.name) if job.kind in TRAINER.kinds else None)


def _target(client: Client, namespace: str, resource: Served) -> Target:
    declared = _published(client, resource)
    if resource.kind == TRAIN_JOB.name:
        if declared and "runtimePatches" not in declared:
            why = f"the cluster's TrainJob has no runtimePatches, so it is too old. Install {_TRAINER_RELEASES}"
            raise ClusterError(f"{why}, or training-operator 1.9 beside it", Reason.KIND_NOT_SERVED)
        return TRAINER
    if resource.api_version == MPI_OPERATOR.api_version:
        lacking = {field for field in MPI_OPERATOR.fields if "." not in field and field not in (declared or [field])}
        return replace(MPI_OPERATOR, fields=MPI_OPERATOR.fields - lacking)
    target = _generation(resource.kind, _probe(client, namespace, resource) if declared is None else declared)
    return replace(target, kinds=target.kinds | {resource.kind})


def _generation(kind: str, declared: set[str]) -> Target:
    if "undeclared" in declared or not declared & {"runPolicy", "cleanPodPolicy"}:
        # The CRD keeps every field, and tf-operator 1.1 and 1.2 read runPolicy without declaring it.
        return replace(LEGACY, nested=True)
    if "runPolicy" not in declared:
        return replace(LEGACY, fields=LEGACY.fields - ({"successPolicy", "enableDynamicWorker"} - declared))
    # Only a PyTorchJob differs between 1.3 and 1.4.
    oldest = "1.3" if kind == "PyTorchJob" and "elasticPolicy" not in declared else "1.4"
    release = next((release for field, release in _FIRST_WITH.items() if field in declared), oldest)
    return TARGETS[f"training-operator-{release}"]


def _published(client: Client, resource: Served) -> set[str] | None:
    """The fields that the kind's schema declares. None before Kubernetes 1.24, or just after the CRD was installed."""

    def read() -> dict[str, set[str]]:
        schemas = client.get(f"/openapi/v3{path(resource.api_version)}")["components"]["schemas"]
        return {name.rpartition(".")[2]: _names(_outline(schema).get("spec", {})) for name, schema in schemas.items()}

    try:
        return _cached(client, resource.api_version, read)[resource.kind]
    except (Denied, Refused, KeyError):
        return None


def _outline(schema: Json) -> Any:
    """An object with every field that a schema declares."""
    if "items" in schema:
        return [_outline(schema["items"])]
    if isinstance(schema.get("additionalProperties"), dict):
        return {"": _outline(schema["additionalProperties"])}
    return {name: _outline(inner) for name, inner in schema.get("properties", {}).items()}


def _names(spec: Json) -> set[str]:
    """The fields of a job's `spec`, as a Target names them."""
    policy = spec.get("runPolicy", {})
    replicas = (each for key in spec if key.endswith("ReplicaSpecs") for each in spec[key].values())
    replica: Json = next(replicas, {})
    pod = replica.get("template", {}).get("spec", {})
    container = pod.get("initContainers", [{}])[0]
    inner = [*(f"pod.{name}" for name in pod), *(f"container.{name}" for name in container)]
    return {*spec, *policy, *policy.get("schedulingPolicy", {}), *inner}


def _probe(client: Client, namespace: str, resource: Served) -> set[str]:
    """The fields that survive a dry run."""
    kind = KINDS[resource.kind]
    template = {"spec": {"containers": [{"name": kind.container, "image": "probe"}], **_PROBE_POD}}
    replicas = {role: {"replicas": 1, "template": template} for role in (*kind.usual, WORKER)}
    manifest = {
        "apiVersion": resource.api_version,
        "kind": kind.name,
        "metadata": {"name": "trainstep-probe"},
        "spec": {**_PROBE, **kind.defaults, kind.replica_key: replicas},
    }
    try:
        stored = client.send("POST", path(resource.api_version, namespace, resource.plural), manifest, dryRun="All")
    except Refused as error:
        why = f"cannot tell which operator this is ({error}); set `target`"
        raise ClusterError(why, Reason.KIND_NOT_SERVED) from None
    return _names(stored["spec"])


_cache: "WeakKeyDictionary[Client, dict[str, tuple[float, Any]]]" = WeakKeyDictionary()
_locks: "WeakKeyDictionary[Client, threading.RLock]" = WeakKeyDictionary()


def _cached(client: Client, key: str, read: Callable[[], T]) -> T:
    with _locks.setdefault(client, threading.RLock()):  # a thousand waiters that start together ask once
        entries = _cache.setdefault(client, {})
        if key not in entries or entries[key][0] < time.monotonic():
            entries[key] = (time.monotonic() + _CACHE_SECONDS, read())
        value: T = entries[key][1]
        return value
