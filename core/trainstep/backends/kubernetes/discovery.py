"""Which kinds a cluster serves and which operator generation it has, with an ordinary user's rights."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from trainstep.backends.base import Denied
from trainstep.backends.kubernetes.client import Client, Refused, path
from trainstep.builder.targets import (
    LEGACY,
    MPI_OPERATOR,
    TARGETS,
    TRAINER,
    TRAINING_OPERATORS,
    Target,
    describe,
)
from trainstep.errors import ClusterError
from trainstep.result import Reason
from trainstep.spec.job import TrainingJob
from trainstep.spec.kinds import KINDS, TRAIN_JOB
from trainstep.spec.templates import Json

T = TypeVar("T")

_JOB_APIS = (MPI_OPERATOR.api_version, LEGACY.api_version, TRAINER.api_version)
_CACHE_SECONDS = 600
# The fields that tell generations apart, as a job that is only ever sent as a dry run.
_PROBE: Json = {
    "cleanPodPolicy": "None",
    "undeclared": True,
    "elasticPolicy": {},
    "runPolicy": {
        "suspend": False,
        "managedBy": "kubeflow.org/training-operator",
        "schedulingPolicy": {"scheduleTimeoutSeconds": 1},
    },
}
_TELLING = ("managedBy", "suspend", "scheduleTimeoutSeconds")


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
            for resource in client.get(path(version))["resources"]:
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
    if resource.api_version != LEGACY.api_version:
        return TRAINER if resource.kind == TRAIN_JOB.name else MPI_OPERATOR
    return _cached(client, resource.kind, lambda: _generation(resource.kind, _declared(client, namespace, resource)))


def not_served(client: Client, kind: str) -> ClusterError:
    kinds = ", ".join(f"{each.kind} ({each.api_version})" for each in served(client)) or "no training kind"
    needed = describe(t for t in TARGETS.values() if kind in t.kinds) or "Kubeflow Trainer 2.2 or later"
    left = " (MXJob left training-operator in 1.9)" if kind == "MXJob" else ""
    message = f"the cluster does not serve {kind}. It serves {kinds}. Install {needed}{left}, or change the job"
    return ClusterError(message, Reason.KIND_NOT_SERVED)


def forget(client: Client) -> None:
    _cache.pop(client, None)


def _resource(client: Client, job: TrainingJob) -> Served | None:
    by_kind = {each.kind: each for each in served(client)}
    own = None if job.runtime else by_kind.get(job.kind)
    return own or (by_kind.get(TRAIN_JOB.name) if job.kind in TRAINER.kinds else None)


def _generation(kind: str, declared: set[str]) -> Target:
    if "undeclared" in declared or not declared & {"runPolicy", "cleanPodPolicy"}:
        # The CRD keeps every field, and tf-operator 1.1 and 1.2 read runPolicy without declaring it.
        return replace(LEGACY, nested=True, kinds=LEGACY.kinds | {kind})
    if "runPolicy" not in declared:
        return replace(LEGACY, kinds=LEGACY.kinds | {kind})
    lacking = {field for field in _TELLING if field not in declared}
    lacking |= {"elasticPolicy"} - declared if kind == "PyTorchJob" else set()
    fitting = [target for target in TRAINING_OPERATORS if not target.fields & lacking]
    if fitting[0].name.endswith("1.8") and "immutable queue" not in declared:
        fitting.pop(0)
    return replace(fitting[0], kinds=fitting[0].kinds | {kind})


def _declared(client: Client, namespace: str, resource: Served) -> set[str]:
    """The names of the fields in `spec` and its policies."""
    try:
        spec = _cached(client, "schemas", lambda: _schemas(client))[resource.kind]
    except (Denied, Refused, KeyError):  # before Kubernetes 1.24, or just after the CRD was installed
        return _probe(client, namespace, resource)
    return set(spec)


def _schemas(client: Client) -> dict[str, set[str]]:
    found = {}
    for name, schema in client.get(f"/openapi/v3{path(LEGACY.api_version)}")["components"]["schemas"].items():
        spec = schema.get("properties", {}).get("spec", {}).get("properties", {})
        policy = spec.get("runPolicy", {}).get("properties", {})
        scheduling = policy.get("schedulingPolicy", {}).get("properties", {})
        rules = ["immutable queue"] if scheduling.get("queue", {}).get("x-kubernetes-validations") else []
        found[name.rpartition(".")[2]] = {*spec, *policy, *scheduling, *rules}
    return found


def _probe(client: Client, namespace: str, resource: Served) -> set[str]:
    """The fields that survive a dry run."""
    kind = KINDS[resource.kind]
    template = {"spec": {"containers": [{"name": kind.container, "image": "probe"}]}}
    replicas = {role: {"replicas": 1, "template": template} for role in (*kind.usual, "Worker")}
    manifest = {
        "apiVersion": resource.api_version,
        "kind": kind.name,
        "metadata": {"name": "trainstep-probe"},
        "spec": {**_PROBE, **kind.defaults, kind.replica_key: replicas},
    }
    try:
        spec = client.send("POST", path(resource.api_version, namespace, resource.plural), manifest, dryRun="All")[
            "spec"
        ]
    except Refused as error:
        raise ClusterError(
            f"cannot tell which operator this is ({error}); set `target`", Reason.KIND_NOT_SERVED
        ) from None
    policy = spec.get("runPolicy", {})
    return {*spec, *policy, *policy.get("schedulingPolicy", {})}


_cache: "WeakKeyDictionary[Client, dict[str, tuple[float, Any]]]" = WeakKeyDictionary()
_locks: "WeakKeyDictionary[Client, threading.RLock]" = WeakKeyDictionary()


def _cached(client: Client, key: str, read: Callable[[], T]) -> T:
    with _locks.setdefault(client, threading.RLock()):  # a thousand waiters that start together ask once
        entries = _cache.setdefault(client, {})
        if key not in entries or entries[key][0] < time.monotonic():
            entries[key] = (time.monotonic() + _CACHE_SECONDS, read())
        value: T = entries[key][1]
        return value
