"""Predefined jobs: a file declares parameters, and `{{ name }}` stands for a value."""

import difflib
import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from trainstep.errors import FieldPath, Problem, invalid, refusal
from trainstep.spec.document import MAX_BYTES
from trainstep.spec.model import MOST_PROBLEMS, nearest
from trainstep.spec.resources import split_resources

PLACEHOLDER = re.compile(r"\{\{\s*([\w.-]+)\s*\}\}")
_WHOLE_OR_BOOLEAN = re.compile("0|-?[1-9][0-9]{0,17}|true|false")


def declared_parameters(data: Any) -> dict[str, Any]:
    """Defaults by name. A parameter whose default is None must be given."""
    declared = data.get("parameters") if isinstance(data, Mapping) else None
    if isinstance(declared, list) and all(isinstance(item, Mapping) and "name" in item for item in declared):
        declared = {item["name"] if isinstance(item["name"], str) else "": item for item in declared}
    if not isinstance(declared, Mapping | None):
        raise refusal(("parameters",), "should map names to defaults, as in {epochs: 10}")
    return {
        str(name): value.get("default", value.get("value")) if isinstance(value, Mapping) else value
        for name, value in (declared or {}).items()
    }


def escape_parameters(data: Any, escape: Callable[[str], str]) -> Callable[[str], str]:
    """For an engine whose templates look like ours: what hides this job's own placeholders in a text from it."""
    declared = declared_parameters(data)
    return partial(PLACEHOLDER.sub, lambda found: escape(found[1]) if found[1] in declared else found[0])


def values_of(declared: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """Of every parameter."""
    values = {**declared, **{name: value for name, value in given.items() if value is not None}}
    problems = []
    for name, value in values.items():
        if name not in declared:
            advice = nearest(name, declared) if declared else "it declares none"
            problems.append(Problem(("parameters", name), f"is not a parameter of this job; {advice}"))
        elif value is None:
            problems.append(Problem(("parameters", name), f"has no default; give it with --set {name}=VALUE"))
        elif not isinstance(value, str | int | float):
            problems.append(Problem(("parameters", name), "should be text, a number or a boolean"))
        elif isinstance(value, str) and isinstance(declared[name], int) and _WHOLE_OR_BOOLEAN.fullmatch(value):
            values[name] = json.loads(value)  # `--set` gives text, and a pod template may need the number
    if problems:
        raise invalid(problems)
    return values


def fill(data: Any, values: Mapping[str, Any]) -> Any:
    """`data` with the values in place. They go into parsed text once, so they stay data."""
    if _added(data, values) > MAX_BYTES:
        raise refusal(("parameters",), "their values would add over 1 MiB to the job")
    problems: list[Problem] = []
    filled = _fill(data, (), values, problems) if values else data
    if problems:
        raise invalid(problems)
    return filled


def _added(data: Any, values: Mapping[str, Any]) -> int:
    sizes = {name: len(str(value)) for name, value in values.items()}
    return sum(sizes.get(name, 0) for name in PLACEHOLDER.findall(str(data))) if values else 0


def _fill(data: Any, path: FieldPath, values: Mapping[str, Any], problems: list[Problem]) -> Any:
    if isinstance(data, str) and "=" in data and str(path[-1]).lower().endswith("resources"):
        with suppress(ValueError):  # split first, so that a value cannot add a resource
            data = split_resources(data)
    if isinstance(data, dict):
        return {key: _fill(value, (*path, key), values, problems) for key, value in data.items()}
    if isinstance(data, list):
        return [_fill(item, (*path, index), values, problems) for index, item in enumerate(data)]
    if not isinstance(data, str):
        return data
    for name in PLACEHOLDER.findall(data):
        # Other names are left for an engine's templates, unless they look like a slip.
        if (
            name not in values
            and len(problems) < MOST_PROBLEMS
            and (close := difflib.get_close_matches(name, values, n=1, cutoff=0.85))
        ):
            problems.append(Problem(path, f"{name} is not a parameter; did you mean {close[0]}?"))
    if (whole := PLACEHOLDER.fullmatch(data)) and whole[1] in values:
        return values[whole[1]]
    return PLACEHOLDER.sub(lambda found: _as_text(values.get(found[1], found[0])), data)


def _as_text(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
