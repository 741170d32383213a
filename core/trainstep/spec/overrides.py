"""Keyword arguments of the engines and the command line, laid over a job's fields."""

import copy
import itertools
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from trainstep.errors import refusal
from trainstep.spec.document import MAX_DEPTH, MAX_VALUES
from trainstep.spec.job import ElasticPolicy, TrainingJob
from trainstep.spec.kinds import is_kind, kind_named
from trainstep.spec.model import Model, field_name
from trainstep.spec.policy import RunPolicy, SchedulingPolicy, StepPolicy
from trainstep.spec.precedence import make_way
from trainstep.spec.resources import read_resources
from trainstep.spec.settings import Role
from trainstep.spec.templates import Json, merge

_NESTED: dict[str, type[Model]] = {
    "run_policy": RunPolicy,
    "scheduling_policy": SchedulingPolicy,
    "step": StepPolicy,
    "elastic": ElasticPolicy,
}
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
        make_way(fields, kind, top)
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
