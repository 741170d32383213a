"""Keyword arguments of the engines and the command line, laid over a job's fields."""

import copy
import itertools
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from pydantic import BaseModel
from pydantic.alias_generators import to_camel

from trainstep.errors import refusal
from trainstep.spec.document import MAX_DEPTH, MAX_VALUES
from trainstep.spec.job import ElasticPolicy, TrainingJob
from trainstep.spec.kinds import WORKER, Kind, is_kind, kind_named, role_type
from trainstep.spec.model import Model, field_name
from trainstep.spec.policy import RunPolicy, SchedulingPolicy, StepPolicy
from trainstep.spec.resources import SECTIONS, is_gpu, read_resources
from trainstep.spec.settings import Role
from trainstep.spec.templates import Json, merge
from trainstep.spec.values import to_whole

_NESTED: dict[str, type[Model]] = {
    "run_policy": RunPolicy,
    "scheduling_policy": SchedulingPolicy,
    "step": StepPolicy,
    "elastic": ElasticPolicy,
}
_OF_CONTAINER = ("image", "command", "args", "working_dir", "image_pull_policy")
_SINGLE = (*_OF_CONTAINER, "service_account", "restart_policy", "shm_size")
_KEYED = ("env", "labels", "annotations", "node_selector")
# Data of another shape is left as it is, for the model to report.
_MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError)


def plain(value: Any) -> Any:
    """A copy of `value` in which models are mappings of what was set, and keys are text."""
    counter = itertools.count()

    def copied(value: Any, depth: int) -> Any:
        if depth > MAX_DEPTH or next(counter) > MAX_VALUES:
            raise refusal((), f"the job is nested over {MAX_DEPTH} deep, or has more than {MAX_VALUES:,} values")
        if isinstance(value, BaseModel):
            return value.model_dump(mode="json", exclude_unset=True)
        if isinstance(value, Mapping):
            return {str(key): copied(item, depth + 1) for key, item in value.items()}
        return [copied(item, depth + 1) for item in value] if isinstance(value, list | tuple) else value

    return copied(value, 0)


def fields_of(keywords: Mapping[str, Any]) -> Json:
    """Keyword arguments as fields of a job. None means "not given"."""
    fields: Json = {}
    shortcuts: Json = {}
    for keyword, value in plain(keywords).items():
        if value is None:
            continue
        if keyword in StepPolicy.model_fields:
            shortcuts.setdefault("step", {})[keyword] = value
        elif keyword == "job_queue":
            shortcuts["run_policy"] = {"scheduling_policy": {"queue": value}}
        else:
            fields["resources" if keyword == "replica_resources" else keyword] = value
    return lay_over(fields, shortcuts)


def lay_over(base: Json, top: Json) -> Json:
    """Two sets of a job's fields as one. Mappings merge, and `top` wins."""
    return _laid_over(_respelt(base, TrainingJob), _respelt(top, TrainingJob))


def override(fields: Json, top: Json) -> Json:
    """Like `lay_over`, but also takes away what the job sets elsewhere that would hide `top`."""
    if not top:
        return fields
    fields, top = copy.deepcopy((_respelt(fields, TrainingJob), _respelt(top, TrainingJob)))
    own, wanted = fields.setdefault("kind", top.get("kind")), top.pop("kind", None)
    if not is_kind(own):
        return lay_over(fields, top)
    kind = kind_named(str(own))
    if wanted and not (is_kind(wanted) and kind_named(wanted) is kind):
        raise refusal(("kind",), f"is {kind.name}, but this step runs {wanted}")
    with suppress(*_MISSHAPEN):
        _make_way(fields, kind, top)
    return lay_over(fields, top)


def _laid_over(base: Json, top: Json) -> Json:
    merged: Json = {**base, **top}
    for name in top.keys() & base.keys():
        under, over = base[name], top[name]
        with suppress(*_MISSHAPEN):
            if name in ("volumes", "env_from") and isinstance(over, list):
                merged[name] = under + over
            elif name == "env":
                merged[name] = {**under, **over}
            elif name == "resources":
                merged[name] = merge(read_resources(under), read_resources(over))
            elif name == "roles":
                merged[name] = {**under, **{key: _laid_over(under.get(key, {}), over[key]) for key in over}}
            elif name != "source":
                merged[name] = merge(under, over, name)
    return merged


def _respelt(fields: Json, model: type[Model]) -> Json:
    respelt: Json = {}
    for key, value in fields.items():
        name = field_name(model, key)
        if name in _NESTED and isinstance(value, dict):
            value = _respelt(value, _NESTED[name])
        elif name == "roles" and isinstance(value, dict):
            value = {k: _respelt(v if isinstance(v, dict) else {"replicas": v}, Role) for k, v in value.items()}
        if value is not None:
            respelt[key if name in respelt else name] = value
    return respelt


def _make_way(fields: Json, kind: Kind, top: Json) -> None:
    roles: dict[str, Json] = fields.get("roles", {})
    keys = {role_type(kind, role.get("type", key)): key for key, role in roles.items()}
    if "roles" in top:  # `worker` there is `Worker` here
        given = {keys.get(role_type(kind, key) or "", key): role for key, role in top["roles"].items()}
        top["roles"] = given if len(given) == len(top["roles"]) else top["roles"]
    if "procs_per_node" in top:
        fields.get("elastic", {}).pop("n_proc_per_node", None)
    if "gpus_per_node" not in top and any(map(is_gpu, _resource_names(top))):
        fields.pop("gpus_per_node", None)
    for name in top.keys() & {"labels", "annotations"}:
        _drop(fields.get("job_template", {}).get("metadata", {}).get(name), top[name])

    trainers = [roles[key] for type_, key in keys.items() if type_ not in kind.support]
    commanded = [roles[key] for type_, key in keys.items() if not (kind.launched and type_ == WORKER)]
    for name in top.keys() & {*_SINGLE, *_KEYED}:
        reached = commanded if name in ("command", "args") else list(roles.values())
        for key in top[name] if name in _KEYED else [None]:
            _unset(fields, reached, kind, name, key)
    if "gpus_per_node" in top:  # they are of the vendor that the job names
        holders = (holder for each in (top, fields, *trainers) for holder in (each, *_main_containers(each, kind)))
        if vendor := next((name for holder in holders for name in _resource_names(holder) if is_gpu(name)), None):
            top["resources"] = merge(_resources(top), {"limits": {vendor: str(to_whole(top["gpus_per_node"]))}})
    for name in _resource_names(top):
        sections = [section for section, amounts in _resources(top).items() if name in amounts]
        _unset_resources(fields, trainers if "/" in name else list(roles.values()), kind, name, sections)
    if "nodes" in top and "roles" not in top:
        _resize(fields, keys, kind, top)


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
    if name == "service_account":
        _drop(spec, ["serviceAccount", "serviceAccountName"])
    _drop(spec, ["restartPolicy"] if name == "restart_policy" else [])
    for holder in (spec, template.get("metadata") or {}):
        _drop(holder.get(to_camel(name)) if key else None, [key])
    for container in _main_containers(settings, kind):
        _drop(container, [to_camel(name)] if name in _OF_CONTAINER else [])
        if name == "env" and container.get("env"):
            container["env"] = [variable for variable in container["env"] if variable["name"] != key]
    return bool(template != before)


def _unset_resources(fields: Json, roles: list[Json], kind: Kind, name: str, sections: Iterable[str]) -> None:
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
        holder["resources"] = found | (
            {"claims": holder["resources"]["claims"]} if "claims" in holder["resources"] else {}
        )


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
