"""A keyword argument is a shared setting, which roles and pod templates would hide. This clears its way."""

import copy
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic.alias_generators import to_camel

from trainstep.spec.kinds import WORKER, Kind, role_type
from trainstep.spec.resources import SECTIONS, is_gpu, read_resources
from trainstep.spec.templates import JOB_TEMPLATE, POD_TEMPLATE, Json, conformed, merge
from trainstep.spec.values import to_whole

_OF_CONTAINER = ("image", "command", "args", "working_dir", "image_pull_policy")
_OF_POD = {"service_account": ("serviceAccount", "serviceAccountName"), "restart_policy": ("restartPolicy",)}
_KEYED = ("env", "labels", "annotations", "node_selector")


def make_way(fields: Json, kind: Kind, top: Json) -> None:
    """Changes `fields` and `top` so that `top` takes effect. It may raise on data that the model would refuse."""
    roles: dict[str, Json] = fields.get("roles", {})
    keys = {role_type(kind, role.get("type", key)): key for key, role in roles.items()}
    for settings in (fields, *roles.values()):
        for name, shape in (("pod_template", POD_TEMPLATE), ("job_template", JOB_TEMPLATE)):
            if name in settings:
                settings[name] = conformed(settings[name], shape)
    if "roles" in top:  # `worker` there is `Worker` here
        given = {keys.get(role_type(kind, key) or "", key): role for key, role in top["roles"].items()}
        top["roles"] = given if len(given) == len(top["roles"]) else top["roles"]
    if "procs_per_node" in top:
        _drop(fields.get("elastic"), ["n_proc_per_node"])
    for name in top.keys() & {"labels", "annotations"}:
        _drop(fields.get("job_template", {}).get("metadata", {}).get(name), top[name])

    commanded = [roles[key] for type_, key in keys.items() if not (kind.launched and type_ == WORKER)]
    for name in top.keys() & {*_OF_CONTAINER, *_OF_POD, *_KEYED, "shm_size"}:
        for key in top[name] if name in _KEYED else [None]:
            _unset(fields, commanded if name in ("command", "args") else list(roles.values()), kind, name, key)
    _make_way_for_resources(fields, [roles[key] for type_, key in keys.items() if type_ not in kind.support], kind, top)
    if "nodes" in top and "roles" not in top:
        _resize(fields, keys, kind, top)


def _make_way_for_resources(fields: Json, trainers: list[Json], kind: Kind, top: Json) -> None:
    if "gpus_per_node" in top:  # they are of the vendor that the job names
        holders = (holder for each in (top, fields, *trainers) for holder in (each, *_main_containers(each, kind)))
        if vendor := next((name for holder in holders for name in _resource_names(holder) if is_gpu(name)), None):
            top["resources"] = merge(_resources(top), {"limits": {vendor: str(to_whole(top["gpus_per_node"]))}})
    elif any(map(is_gpu, _resource_names(top))):
        fields.pop("gpus_per_node", None)
    for name in _resource_names(top):
        sections = [section for section, amounts in _resources(top).items() if name in amounts]
        _unset_resource(
            fields, trainers if "/" in name else list(fields.get("roles", {}).values()), kind, name, sections
        )


def _unset(fields: Json, roles: list[Json], kind: Kind, name: str, key: str | None) -> None:
    """Takes a setting out of the pod templates, and out of the roles if it is no exception but the rule."""
    in_templates = [_unset_in_template(settings, kind, name, key) for settings in (*roles, fields)]
    holders = [role if key is None else role.get(name, {}) for role in roles]
    if all((key or name) in holder or found for holder, found in zip(holders, in_templates, strict=False)):
        for holder in holders:
            _drop(holder, [key or name])


def _unset_in_template(settings: Json, kind: Kind, name: str, key: str | None) -> bool:
    template = settings.get("pod_template", {})
    before, spec = copy.deepcopy(template), template.get("spec", {})
    _drop(spec, _OF_POD.get(name, ()))
    for holder in (spec, template.get("metadata", {})):
        _drop(holder.get(to_camel(name)) if key else None, [key])
    for container in _main_containers(settings, kind):
        _drop(container, [to_camel(name)] if name in _OF_CONTAINER else [])
        if name == "env" and container.get("env"):
            container["env"] = [variable for variable in container["env"] if variable.get("name") != key]
    return bool(template != before)


def _unset_resource(fields: Json, roles: list[Json], kind: Kind, name: str, sections: Iterable[str]) -> None:
    """As `_unset`, for one resource. A GPU takes the place of any vendor's."""

    def same(other: str) -> bool:
        return other == name or (is_gpu(other) and is_gpu(name))

    holders = [fields, *(container for each in (*roles, fields) for container in _main_containers(each, kind))]
    if all(any(map(same, _resource_names(role))) for role in roles):
        holders += roles
    for holder in (holder for holder in holders if any(map(same, _resource_names(holder)))):
        found = _resources(holder)
        for section in found.keys() & (SECTIONS if "/" in name else sections):
            found[section] = {other: size for other, size in found[section].items() if not same(other)}
        claims = {"claims": holder["resources"]["claims"]} if "claims" in holder["resources"] else {}
        holder["resources"] = found | claims


def _resize(fields: Json, keys: dict[str | None, str], kind: Kind, top: Json) -> None:
    """Makes `nodes` count the workers of a job that counts its own."""
    roles = fields.get("roles", {})
    leads = [roles[key] for type_, key in keys.items() if type_ not in (WORKER, *kind.support)]
    if WORKER not in keys and leads and "pod_template" in leads[0]:  # a manifest of one replica
        roles[keys.setdefault(WORKER, WORKER)] = {**leads[0], "type": None, "replicas": 0}
    workers = roles.get(keys.get(WORKER), {})
    counts_its_own = workers.pop("replicas", None) is not None and "nodes" not in fields
    if counts_its_own and to_whole(top["nodes"]) >= max(len(leads), 1):  # `nodes` itself would add a lead
        workers["replicas"] = to_whole(top.pop("nodes")) - len(leads)


def _main_containers(settings: Json, kind: Kind) -> Iterator[Json]:
    main = settings.get("container", kind.container)
    containers = settings.get("pod_template", {}).get("spec", {}).get("containers", ())
    return (container for container in containers if container.get("name", main) == main)


def _resources(holder: Json) -> dict[str, dict[str, str]]:
    given = holder.get("resources") or {}
    return read_resources({k: v for k, v in given.items() if k != "claims"} if isinstance(given, dict) else given)


def _resource_names(holder: Json) -> list[str]:
    return [name for amounts in _resources(holder).values() for name in amounts]


def _drop(holder: Json | None, names: Any) -> None:
    if holder:
        for name in names:
            holder.pop(name, None)
