"""Keyword arguments of the engines and the command line, laid over a job's fields."""

import copy
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from trainstep.errors import InvalidJob, refusal
from trainstep.spec.job import ElasticPolicy, TrainingJob
from trainstep.spec.kinds import WORKER, Kind, kind_named, role_type
from trainstep.spec.model import Model, field_name, written
from trainstep.spec.policy import RunPolicy, SchedulingPolicy, StepPolicy
from trainstep.spec.resources import SECTIONS, is_gpu, read_resources
from trainstep.spec.settings import Role
from trainstep.spec.templates import Json, merge

_NESTED: dict[str, type[Model]] = {
    "run_policy": RunPolicy,
    "scheduling_policy": SchedulingPolicy,
    "step": StepPolicy,
    "elastic": ElasticPolicy,
}
_MAX_DEPTH = 60


def plain(value: Any, depth: int = 0) -> Any:
    """A copy of `value` in which models are mappings and keys are text."""
    if depth > _MAX_DEPTH:
        raise refusal((), f"the job is nested over {_MAX_DEPTH} deep")
    if isinstance(value, BaseModel):
        return written(value)
    if isinstance(value, Mapping):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    return [plain(item, depth + 1) for item in value] if isinstance(value, list | tuple) else value


def fields_of(keywords: Mapping[str, Any]) -> Json:
    """Keyword arguments as fields of a job. None means "not given"."""
    fields: Json = {}
    for keyword, value in plain(keywords).items():
        if value is None:
            continue
        if keyword in StepPolicy.model_fields:
            given = {"step": {keyword: value}}
        elif keyword == "job_queue":
            given = {"run_policy": {"scheduling_policy": {"queue": value}}}
        else:
            given = {"resources" if keyword == "replica_resources" else keyword: value}
        fields = lay_over(fields, given)
    return fields


def lay_over(base: Json, top: Json) -> Json:
    """Two sets of a job's fields as one. Mappings merge, and `top` wins."""
    if not base or not top:
        return base or top
    base, top = _respelt(base, TrainingJob), _respelt(top, TrainingJob)
    merged: Json = {**base, **top}
    for name in top.keys() & base.keys():
        if name in ("volumes", "env_from") and isinstance(base[name], list) and isinstance(top[name], list):
            merged[name] = [*base[name], *top[name]]
        elif name == "env" and isinstance(base[name], dict) and isinstance(top[name], dict):
            merged[name] = {**base[name], **top[name]}
        elif name == "resources":
            with suppress(ValueError):  # the model reports what is wrong with the one that wins
                merged[name] = merge(read_resources(base[name]), read_resources(top[name]))
        elif name != "source":
            merged[name] = merge(base[name], top[name], name)
    return merged


def override(fields: Json, top: Json) -> Json:
    """Like `lay_over`, but also takes away what the job's roles set that would hide `top`."""
    if not top:
        return fields
    fields = copy.deepcopy(_respelt(fields, TrainingJob))
    try:
        kind = kind_named(str(fields.get("kind", top.get("kind"))))
    except ValueError:
        return lay_over(top, fields)
    if kind.name != top.get("kind", kind.name):
        raise refusal(("kind",), f"the job is a {kind.name}, but this step runs a {top['kind']}")
    roles = fields.get("roles") if isinstance(fields.get("roles"), dict) else {}
    roles = {key: role for key, role in (roles or {}).items() if isinstance(role, dict)}
    for key, role in roles.items():
        idle = kind.launched and role_type(kind, str(role.get("type", key))) == WORKER
        _unset_in_template(role, kind, {k: v for k, v in top.items() if not idle or k not in ("command", "args")})
    _unset_in_template(fields, kind, top)
    for name in top.keys() & {"image", "command", "args"}:
        if roles and all(name in role for role in roles.values()) and (name == "image" or not kind.launched):
            for role in roles.values():
                del role[name]
    if "nodes" in top and "roles" not in top:
        top = _resize_workers(roles, kind, top, keep_roles="nodes" not in fields)
    return lay_over(fields, top)


def _respelt(fields: Json, model: type[Model]) -> Json:
    respelt: Json = {}
    for key, value in fields.items():
        name = field_name(model, key)
        if name in _NESTED and isinstance(value, dict):
            value = _respelt(value, _NESTED[name])
        elif name == "roles" and isinstance(value, dict):
            value = {k: _respelt(v, Role) if isinstance(v, dict) else {"replicas": v} for k, v in value.items()}
        if value is not None:
            respelt[key if name in respelt else name] = value
    return respelt


def _unset_in_template(settings: Json, kind: Kind, top: Json) -> None:
    main = settings.get("container", kind.container)
    # Data of another shape is left as it is, for the model to report.
    with suppress(AttributeError, KeyError, TypeError, ValueError):
        for container in settings["pod_template"]["spec"]["containers"]:
            if container.get("name", main) != main:
                continue
            for name in top.keys() & {"image", "command", "args"}:
                container.pop(name, None)
            if container.get("env"):
                container["env"] = [item for item in container["env"] if item["name"] not in top.get("env", ())]
            given = read_resources(top.get("resources", {}))
            for section in SECTIONS:
                amounts = (container.get("resources") or {}).get(section) or {}
                for name in list(amounts):
                    if name in given.get(section, ()) or ("gpus_per_node" in top and is_gpu(name)):
                        del amounts[name]


def _resize_workers(roles: dict[str, Json], kind: Kind, top: Json, *, keep_roles: bool) -> Json:
    """Makes room for `nodes` in a job that counts its own workers. Returns what is left of `top`."""
    by_type = {role_type(kind, str(role.get("type", key))): role for key, role in roles.items()}
    if by_type.get(WORKER, {}).pop("replicas", None) is None or not keep_roles:
        return top
    with suppress(InvalidJob, TypeError):
        others = [role for type_, role in by_type.items() if type_ not in (WORKER, *kind.support)]
        nodes = Role(replicas=top["nodes"]).replicas or 0
        if nodes >= max(len(others), 1):
            by_type[WORKER]["replicas"] = nodes - len(others)
            return {name: value for name, value in top.items() if name != "nodes"}
    return top
