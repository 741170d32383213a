"""Keyword arguments of the engines and the command line, laid over a job's fields."""

import copy
import itertools
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from trainstep.errors import refusal
from trainstep.spec.document import MAX_DEPTH, MAX_VALUES
from trainstep.spec.job import ElasticPolicy, TrainingJob
from trainstep.spec.kinds import is_kind, kind_named
from trainstep.spec.model import Model, field_name
from trainstep.spec.policy import RunPolicy, SchedulingPolicy, StepPolicy
from trainstep.spec.precedence import KEYED, make_way
from trainstep.spec.resources import read_resources
from trainstep.spec.settings import Role
from trainstep.spec.templates import JOB_TEMPLATE, POD_TEMPLATE, Json, conformed, merge
from trainstep.spec.values import to_whole

_NESTED: dict[str, type[Model]] = {
    "run_policy": RunPolicy,
    "scheduling_policy": SchedulingPolicy,
    "step": StepPolicy,
    "elastic": ElasticPolicy,
}
_TEMPLATES = {"pod_template": POD_TEMPLATE, "job_template": JOB_TEMPLATE}


def plain(value: Any) -> Any:
    """A copy of `value` in which models are mappings of what was set, and keys are text.

    A function's arguments keep their keys and types, so that what JSON would alter is refused.
    """
    counter = itertools.count()

    def copied(value: Any, depth: int, *, exact: bool = False) -> Any:
        if depth > MAX_DEPTH or next(counter) > MAX_VALUES:
            raise refusal((), f"the job is nested over {MAX_DEPTH} deep, or has more than {MAX_VALUES:,} values")
        if isinstance(value, BaseModel) and not exact:
            return value.model_dump(mode="json", exclude_unset=True)
        if isinstance(value, Mapping) and exact:
            return {key: copied(item, depth + 1, exact=True) for key, item in value.items()}
        if isinstance(value, Mapping):
            return {str(k): copied(item, depth + 1, exact=_names_arguments(k, depth)) for k, item in value.items()}
        is_list = isinstance(value, list) or (isinstance(value, tuple) and not exact)
        return [copied(item, depth + 1, exact=exact) for item in value] if is_list else value

    return copied(value, 0)


def _names_arguments(key: Any, depth: int) -> bool:
    return depth == 0 and field_name(TrainingJob, str(key)) == "function_kwargs"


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


def override(fields: Json, keywords: Json) -> Json:
    """Like `lay_over`, but also takes away what the job sets elsewhere that would hide the keywords."""
    if not keywords:
        return fields
    fields, keywords = copy.deepcopy((_respelt(fields, TrainingJob), _respelt(keywords, TrainingJob)))
    wanted = keywords.pop("kind", None)
    own = fields.setdefault("kind", wanted)
    if not is_kind(own):
        return lay_over(fields, keywords)
    kind = kind_named(str(own))
    if wanted and not (is_kind(wanted) and kind_named(wanted) is kind):
        raise refusal(("kind",), f"is {kind.name}, but this step runs {wanted}")
    try:
        _check_keywords(keywords)
        fields = validated(fields)
    except ValueError:  # the model refuses it too, together with all else that is wrong
        return lay_over(fields, keywords)
    make_way(fields, kind, keywords)
    return lay_over(fields, keywords)


def validated(settings: Json) -> Json:
    """The fields of a job or a role, with their templates conformed. Raises a ValueError if they are misshapen.

    This checks less than the model does, since a keyword may yet supply a missing field or replace a bad value.
    """
    for name in (*KEYED, "roles", "elastic"):
        if not isinstance(settings.get(name, {}), dict):
            raise refusal((name,), "should be a mapping")
    read_resources(settings.get("resources") or {})
    checked = {name: conformed(settings[name], shape) for name, shape in _TEMPLATES.items() if name in settings}
    if "roles" in settings:
        checked["roles"] = {key: validated(role) for key, role in settings["roles"].items()}
    return {**settings, **checked}


def _check_keywords(keywords: Json) -> None:
    """They stay as they are: a null in their template removes the job's own value."""
    validated(keywords)
    for name in keywords.keys() & {"nodes", "gpus_per_node"}:
        to_whole(keywords[name])


def _laid_over(base: Json, top: Json) -> Json:
    both = {name: _combined(name, base[name], top[name]) for name in top.keys() & base.keys()}
    return {**base, **top, **both}


def _combined(name: str, under: Any, over: Any) -> Any:
    """Two values of one field. If either is misshapen, `over` stands alone."""
    if name == "resources":
        try:
            return merge(read_resources(under), read_resources(over))
        except ValueError:
            return over
    if name in ("source", "function") or type(under) is not type(over):
        return over
    if name in ("volumes", "env_from") and isinstance(over, list):
        return under + over
    if name in ("env", "function_kwargs", "inputs") and isinstance(over, dict):
        return {**under, **over}  # each value is replaced whole
    if name == "roles" and isinstance(over, dict):
        return {**under, **{key: _laid_over(under.get(key, {}), role) for key, role in over.items()}}
    return merge(under, over, name)


def _respelt(fields: Json, model: type[Model]) -> Json:
    """The fields under the model's own names, without nulls. A role that is only a number becomes a mapping."""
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
