"""A step's arguments, from what KFP hands its container."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from trainstep.engine import refusal
from trainstep.engine.drafts import to_text

MARK = "\0"  # in a definition, stands on both sides of the name of an input; no job's own text holds it
# The default of a stored component's input, by its type: kfp.local cannot run one that leaves an input unset.
NOT_GIVEN = {"String": "", "Integer": -1, "List": ["(not given)"], "Dict": {}}
RECORD = "_record"  # after the name of an input that is an artifact: its `uri`, `name` and `metadata`
PLACEHOLDER = r"\{\{\$\.pipeline_\w+\}\}"
IDENTITY = {
    "run_id": "PIPELINE_JOB_ID_PLACEHOLDER",
    "task_id": "PIPELINE_TASK_ID_PLACEHOLDER",
    "task_name": "PIPELINE_TASK_NAME_PLACEHOLDER",
}


def arguments_of(inputs: Mapping[str, Any]) -> dict[str, Any]:
    """The Python functions put theirs in one definition. A stored component has an input for each."""
    values = _whole_numbers(inputs.get("parameterValues", {}))
    for name, value in values.items():
        if name in IDENTITY and (not value or "{{" in value):
            advice = f"pass dsl.{IDENTITY[name]} as the whole argument; the backend must be KFP 2.14 or later"
            raise refusal((name,), f"is {value!r}, so the step cannot tell its job from others; {advice}")
        if isinstance(value, str) and re.fullmatch(PLACEHOLDER, value):
            raise refusal((name,), f"this KFP backend did not replace {value}")
    if "definition" not in values:
        return _given({name: value for name, value in values.items() if value not in NOT_GIVEN.values()})
    for name, given in inputs.get("artifacts", {}).items():
        listed = given.get("artifacts", ())
        values[name] = [artifact["uri"] for artifact in listed]
        values[name + RECORD] = {"name": "", "metadata": {}, **_whole_numbers(next(iter(listed), {"uri": ""}))}
    definition = json.loads(values["definition"])
    typed = {name: _typed(_selected(values, name), type_) for name, type_ in definition["inputs"].items()}
    arguments = _given(fill_inputs(definition["arguments"], typed.get))
    return arguments | _given({name: values.get(name) for name in (*IDENTITY, "display_name")})


def is_failure_allowed(value: Any) -> bool:
    word = "false" if value in (None, "") else str(value).lower()
    if word not in ("true", "false"):
        raise refusal(("allow_failure",), "should be true or false")
    return word == "true"


def _selected(values: Mapping[str, Any], name: str) -> Any:
    """An input, or with `input.field`, that field of a loop's item."""
    input_name, _, field = name.partition(".")
    value = values.get(input_name)
    if not field:
        return value
    if isinstance(value, str):  # the item of a list whose type does not say what it holds
        with suppress(ValueError):
            value = _whole_numbers(json.loads(value))
    if not isinstance(value, dict) or field not in value:
        raise refusal((field,), "is not a field of this iteration's item; give every item of the loop that field")
    return value[field]


def _typed(value: Any, type_: str) -> Any:
    if value is not None and type_ == "Artifact":
        return value[0]
    return float(value) if type_ == "Float" and isinstance(value, int) else value


def fill_inputs(data: Any, value_of: Callable[[str], Any]) -> Any:
    """A value that stands alone keeps its type. Nothing is parsed again, so text stays text."""
    if isinstance(data, dict):
        return {_text(key, value_of): fill_inputs(value, value_of) for key, value in data.items()}
    if isinstance(data, list):
        return [fill_inputs(item, value_of) for item in data]
    if not isinstance(data, str):
        return data
    parts = data.split(MARK)
    return value_of(parts[1]) if parts[::2] == ["", ""] else _text(data, value_of)


def _text(marked: str, value_of: Callable[[str], Any]) -> str:
    parts = marked.split(MARK)
    for index in range(1, len(parts), 2):
        value = value_of(parts[index])
        if value is None:
            raise refusal((parts[index],), "has no value, but is part of a text; give the parameter a default")
        parts[index] = json.dumps(value) if isinstance(value, dict | list) else to_text(value)
    return "".join(parts)


def _given(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """A pipeline parameter's usual way of saying "leave it" is an empty default."""
    return {name: value for name, value in arguments.items() if value not in (None, "")}


def _whole_numbers(data: Any) -> Any:
    """KFP has one type of number, so 2 arrives as 2.0."""
    if isinstance(data, dict):
        return {key: _whole_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_whole_numbers(item) for item in data]
    return int(data) if isinstance(data, float) and data.is_integer() and abs(data) <= 2**53 else data
