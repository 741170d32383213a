"""Kubeflow manifests of every generation, back to the early `replicaSpecs` list."""

import copy
from typing import Any

from pydantic.alias_generators import to_camel, to_snake

from trainstep.errors import FieldPath
from trainstep.spec.formats.translation import Translation, without_added
from trainstep.spec.kinds import KINDS, WORKER, Kind, is_kind, kind_named, role_type
from trainstep.spec.model import Model, field_name, fold
from trainstep.spec.policy import RunPolicy, SchedulingPolicy
from trainstep.spec.resources import NVIDIA_GPU

_GROUPS = ("kubeflow.org", "tensorflow.org", "mxnet.mlkube.io", "xgboostjob.kubeflow.org")
_SETTINGS = {field: name for kind in KINDS.values() for name, field in kind.settings.items() if name != "runtime"}
_FIRST_MPI_GPUS_PER_NODE = 8


def recognises(data: dict[str, Any]) -> bool:
    in_group = str(data.get("apiVersion")).lower().partition("/")[0] in _GROUPS
    kind = str(data.get("kind"))
    return "spec" in data if is_kind(kind) and not in_group else in_group and "job" in kind.lower()


def translate(data: dict[str, Any]) -> Translation:
    job = Translation()
    job.take_metadata(data)
    try:
        kind = kind_named(str(data["kind"]))
    except ValueError as error:
        job.refuse(("kind",), str(error))
        return job
    job.put(("kind",), kind.name, ("kind",))
    spec = job.mapping(data.get("spec"), ("spec",))
    if kind.launched and "template" in spec:
        _first_mpi_layout(job, kind, spec)
    elif "replicaSpecs" in spec:
        _replica_list(job, kind, spec.pop("replicaSpecs"))
    else:
        origin = job.origins["roles",] = ("spec", kind.replica_key)
        replicas = job.mapping(spec.pop(kind.replica_key, None), origin)
        if not replicas:
            job.refuse(origin, "is required")
            job.origins["image",] = origin
        for key, replica in replicas.items():
            _role(job, kind, key, replica, (*origin, key))
    _policies(job, spec)
    own = [field for field in kind.settings.values() if field in _SETTINGS]
    for key in sorted(spec.keys() & _SETTINGS.keys() - {*own, *kind.other_fields}):
        del spec[key]
        owner = next(other.name for other in KINDS.values() if key in other.settings.values())
        job.refuse(("spec", key), f"{kind.name} has no such field (it is for {owner}); remove it")
    for key, value in job.mapping(spec, ("spec",), (kind.replica_key, "runPolicy", *own, *kind.other_fields)).items():
        job.put((_SETTINGS[key],) if key in own else ("job_template", "spec", key), value, ("spec", key))
    return job


def _policies(job: Translation, spec: dict[str, Any]) -> None:
    """Takes policy fields out of `spec`, from whichever level they were written at."""

    def take(fields: dict[str, Any], origin: FieldPath) -> None:
        for key in list(fields):
            if key in ("runPolicy", "schedulingPolicy"):
                inner = job.mapping(fields.pop(key), (*origin, key))
                take(inner, (*origin, key))
                model = RunPolicy if key == "runPolicy" else SchedulingPolicy
                job.mapping(inner, (*origin, key), map(to_camel, model.model_fields))
            elif path := _policy_path(key):
                job.put(path, fields.pop(key), (*origin, key))
                proper = ("spec", *(to_camel(str(part)) for part in path))
                if proper != (*origin, key):
                    job.notes.append(f"{'.'.join(map(str, origin))}.{key}: read as {'.'.join(proper)}")

    take(spec, ("spec",))


def _policy_path(key: str) -> FieldPath | None:
    models: tuple[tuple[type[Model], FieldPath], ...] = (
        (RunPolicy, ("run_policy",)),
        (SchedulingPolicy, ("run_policy", "scheduling_policy")),
    )
    for model, path in models:
        if (name := field_name(model, key)) in model.model_fields and name != "scheduling_policy":
            return (*path, name)
    return None


def _role(job: Translation, kind: Kind, key: str, value: Any, origin: FieldPath) -> None:
    replica = job.mapping(value, origin, ("replicas", "restartPolicy", "template"))
    path = ("roles", key)
    job.put(path, {}, origin)
    job.origins[(*path, "image")] = (*origin, "template", "spec", "containers", 0, "image")
    idle = kind.is_idle(role_type(kind, key))
    job.put((*path, "replicas"), replica.get("replicas", 0 if idle else 1), (*origin, "replicas"))
    job.put((*path, "restart_policy"), replica.get("restartPolicy"), (*origin, "restartPolicy"))
    template = copy.deepcopy(job.mapping(replica.get("template"), (*origin, "template")))
    if isinstance(template.get("metadata"), dict):
        template["metadata"] = without_added(template["metadata"])
    job.put((*path, "pod_template"), template, (*origin, "template"))
    containers = _containers(template)
    if containers and kind.launched:
        job.put((*path, "container"), containers[0].get("name"), (*origin, "template"))
    elif containers and all(container.get("name") != kind.container for container in containers):
        job.notes.append(f"{key}: its first container is renamed {kind.container}, as the operator requires")
        containers[0]["name"] = kind.container


def _containers(template: Any) -> list[dict[str, Any]]:
    spec = template.get("spec") if isinstance(template, dict) else None
    containers = spec.get("containers") if isinstance(spec, dict) else None
    return [item for item in containers if isinstance(item, dict)] if isinstance(containers, list) else []


def _replica_list(job: Translation, kind: Kind, entries: Any) -> None:
    origin = job.origins["roles",] = ("spec", "replicaSpecs")
    if not isinstance(entries, list) or not entries:
        job.refuse(origin, "should be a list of roles")
        job.origins["image",] = origin
        return
    for index, entry in enumerate(entries):
        replica = job.mapping(entry, (*origin, index))
        types = [replica.pop(key) for key in list(replica) if fold(key).endswith(("replicatype", "type"))]
        key = str(replica.pop("name", None) or (types or [WORKER])[0])
        if key in job.fields.get("roles", ()):
            job.refuse((*origin, index), f"repeats the role {key}; merge them")
            continue
        ports = [replica.pop(key) for key in list(replica) if to_snake(key).endswith("_port")]
        replica = copy.deepcopy(replica)
        for container in _containers(replica.get("template"))[: len(ports)]:
            port = {"name": f"{kind.name.lower()}-port", "containerPort": ports[0]}
            container.setdefault("ports", [port])
        _role(job, kind, key, replica, (*origin, index))
        if types and role_type(kind, key) != role_type(kind, str(types[0])):
            job.put(("roles", key, "type"), types[0], (*origin, index))


def _first_mpi_layout(job: Translation, kind: Kind, spec: dict[str, Any]) -> None:
    """v1alpha1 has one template: the launcher takes its command, and the workers its resources."""
    origin = job.origins["roles",] = ("spec",)
    launcher, worker = copy.deepcopy(spec["template"]), copy.deepcopy(spec.pop("template"))
    replicas = spec.pop("replicas", 1)
    if "gpus" in spec:
        gpus, per_node = spec.pop("gpus"), spec.pop("gpusPerNode", _FIRST_MPI_GPUS_PER_NODE)
        if not all(isinstance(n, int) and n > 0 for n in (gpus, per_node)) or gpus % min(gpus, per_node):
            job.refuse(("spec", "gpus"), "should be a multiple of the GPUs per node, or fewer")
            return
        replicas = max(gpus // per_node, 1)
        job.put(("gpus_per_node",), min(gpus, per_node), ("spec", "gpus"))
    for container in _containers(launcher)[:1]:
        container["resources"] = spec.pop("launcherResources", None)
    for container in _containers(worker)[:1]:
        container.update(command=None, args=None)
        limits = job.mapping(job.mapping(container.get("resources"), origin).get("limits"), origin)
        if "slotsPerWorker" not in spec:
            job.put(("procs_per_node",), limits.get(NVIDIA_GPU) or None, ("spec", "template"))
    _role(job, kind, "Launcher", {"template": launcher}, origin)
    _role(job, kind, WORKER, {"replicas": replicas, "template": worker}, origin)
