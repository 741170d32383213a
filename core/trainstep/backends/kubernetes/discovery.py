"""Which kinds a cluster serves and which operator generation it has, with an ordinary user's rights."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from trainstep.backends.kubernetes.client import Client, path
from trainstep.errors import ClusterError
from trainstep.families import FAMILIES, families_for, what_serves
from trainstep.families.base import Family, Target
from trainstep.request_errors import Denied, Refused, Unavailable
from trainstep.result import Reason
from trainstep.spec.job import TrainingJob
from trainstep.spec.templates import Json

T = TypeVar("T")

_CACHE_SECONDS = 600


@dataclass(frozen=True)
class Served:
    family: Family
    kind: str
    plural: str

    @property
    def api_version(self) -> str:
        return self.family.api_version


class Discovery:
    """Its answers are kept for ten minutes. Any method may block."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._lock = threading.RLock()  # held while asking, so a thousand waiters that start together ask once
        self._cache: dict[str, tuple[float, Any]] = {}

    def api_versions(self) -> set[str]:
        return self._cached("groups", self._read_api_versions)

    def served(self) -> list[Served]:
        """The training kinds. One that is served in two versions is listed in the newer."""
        return self._cached("kinds", self._read_served)

    def serves(self, api_version: str, kind: str) -> bool:
        return api_version in self.api_versions() and any(each["kind"] == kind for each in self._resources(api_version))

    def has_karpenter(self) -> bool:
        return any(version.startswith("karpenter.sh/") for version in self.api_versions())

    def is_openshift(self) -> bool:
        return "security.openshift.io/v1" in self.api_versions()

    def detect(self, namespace: str, job: TrainingJob) -> Target:
        resource = self._resource_for(job)
        if resource is None or resource.family.is_built_in:  # an operator may have been installed since we last looked
            self._client.require_ready()
            self.forget()
            resource = self._resource_for(job)
        if resource is None:
            raise self.not_served(families_for(job)[0].resource(job.kind))
        if resource.family.is_built_in:
            return resource.family.targets[0]
        return self._cached(resource.kind, lambda: self._identify(namespace, resource))

    def not_served(self, kind: str) -> ClusterError:
        served = [each for each in self.served() if not each.family.is_built_in]
        kinds = ", ".join(f"{each.kind} ({each.api_version})" for each in served) or "no training kind"
        if any(each.kind == kind for each in served):
            advice = "Leave `target` out, and the version that it serves is used"
            kind += " in the version that `target` names"
        else:
            advice = f"Install {what_serves(kind)}, or change the job"
        return ClusterError(f"the cluster does not serve {kind}. It serves {kinds}. {advice}", Reason.KIND_NOT_SERVED)

    def forget(self) -> None:
        with self._lock:
            self._cache.clear()

    def _cached(self, key: str, read: Callable[[], T]) -> T:
        with self._lock:
            if key not in self._cache or self._cache[key][0] < time.monotonic():
                self._cache[key] = (time.monotonic() + _CACHE_SECONDS, read())
            value: T = self._cache[key][1]
            return value

    def _read_api_versions(self) -> set[str]:
        groups = self._client.get("/apis")["groups"]
        return {version["groupVersion"] for group in groups for version in group["versions"]}

    def _read_served(self) -> list[Served]:
        found: dict[str, Served] = {}
        for family in (family for family in FAMILIES if family.api_version in self.api_versions()):
            for resource in self._resources(family.api_version):
                if resource["kind"] in family.resources and "/" not in resource["name"]:
                    found[resource["kind"]] = Served(family, resource["kind"], resource["name"])
        return list(found.values())

    def _resources(self, api_version: str) -> list[Json]:
        try:
            return list(self._client.get(path(api_version))["resources"])
        except Refused as error:
            if error.status == 404:  # its last CRD has just been removed
                return []
            raise Unavailable(f"cannot learn what {api_version} serves: {error}") from None

    def _resource_for(self, job: TrainingJob) -> Served | None:
        by_family = {(each.family, each.kind): each for each in self.served()}
        wanted = ((family, family.resource(job.kind)) for family in families_for(job))
        return next((by_family[key] for key in wanted if key in by_family), None)

    def _identify(self, namespace: str, resource: Served) -> Target:
        declared = self._published_fields(resource)
        if declared is None and (probe := resource.family.probe(resource.kind)):
            declared = self._fields_kept(path(resource.api_version, namespace, resource.plural), probe)
        return resource.family.identify(resource.kind, declared)

    def _published_fields(self, resource: Served) -> set[str] | None:
        """Those that its schema declares. None before Kubernetes 1.24, or just after the CRD was installed."""
        try:
            return self._cached(resource.api_version, lambda: self._read_schemas(resource.api_version))[resource.kind]
        except (Denied, Refused, KeyError):
            return None

    def _read_schemas(self, api_version: str) -> dict[str, set[str]]:
        schemas = self._client.get(f"/openapi/v3{path(api_version)}")["components"]["schemas"]
        return {name.rpartition(".")[2]: _names(_outline(schema).get("spec", {})) for name, schema in schemas.items()}

    def _fields_kept(self, url: str, probe: Json) -> set[str]:
        """Those that survive a dry run."""
        try:
            return _names(self._client.send("POST", url, probe, dryRun="All")["spec"])
        except Refused as error:
            why = f"cannot tell which operator this is ({error}); set `target`"
            raise ClusterError(why, Reason.KIND_NOT_SERVED) from None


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
