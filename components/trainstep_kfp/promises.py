"""The typed outputs of a step: those that `outputs` names, and those in its function's return annotation."""

import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any, get_origin, get_type_hints

from trainstep.engine import RETURN_VALUE, refusal
from trainstep_kfp.components import OUTPUTS

_TYPES = {float: "Float", int: "Integer", str: "String", bool: "Boolean", list: "List", dict: "Dict"}


def promised_outputs(
    function: Callable[..., Any] | None, outputs: Mapping[str, type] | None, *, may_fail: bool
) -> dict[str, str]:
    """KFP's name for the type of each. `outputs`, if it is given, takes the place of the annotation."""
    if may_fail:  # KFP wants a value for each, and a made-up loss of 0 would win a sweep
        if outputs:
            raise refusal(("outputs",), "a job that failed has none; with allow_failure, read task.outputs['outputs']")
        return {}
    if outputs is None:
        return _checked(_annotated(function), "function") if function else {}
    if not isinstance(outputs, Mapping):
        raise refusal(("outputs",), 'should map names to types, as in {"accuracy": float}')
    return _checked(outputs, "outputs")


def _checked(outputs: Mapping[str, type], keyword: str) -> dict[str, str]:
    for name, type_ in outputs.items():
        if name in OUTPUTS or not re.fullmatch(r"[A-Za-z_][\w-]*", str(name), re.ASCII):
            raise refusal((keyword, name), f"should be one word, and none of {', '.join(OUTPUTS)}")
        if type_ not in _TYPES:
            raise refusal((keyword, name), "should be one of the types float, int, str, bool, list and dict")
    return {name: _TYPES[type_] for name, type_ in outputs.items()}


def _annotated(function: Callable[..., Any]) -> dict[str, type]:
    """A field that may be missing or None gets no output of its own. It is in `outputs` all the same."""
    function = inspect.unwrap(function)
    returned = function.__annotations__.get("return")
    try:
        returned = eval(returned, function.__globals__) if isinstance(returned, str) else returned
        is_record = hasattr(returned, "__required_keys__") or hasattr(returned, "_fields")
        fields = get_type_hints(returned, include_extras=True) if is_record else {RETURN_VALUE: returned}
    except NameError as error:
        raise refusal(("function",), f"its return annotation cannot be read ({error}); pass `outputs`") from None
    optional = getattr(returned, "__optional_keys__", ())
    types = {name: get_origin(type_) or type_ for name, type_ in fields.items() if name not in optional}
    if types.get(RETURN_VALUE) is dict and not is_record:
        return {}
    return {name: type_ for name, type_ in types.items() if type_ in _TYPES and (name, type_) != ("model_uri", str)}
