"""A function's parameters that are artifacts, such as `Input[Dataset]` and `Output[Model]`."""

import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_args, get_origin

from kfp import dsl
from kfp.dsl.pipeline_channel import PipelineArtifactChannel
from kfp.dsl.types.type_annotations import OutputAnnotation

from trainstep.engine import refusal
from trainstep_kfp.channels import Channels
from trainstep_kfp.components import OUTPUTS
from trainstep_kfp.runtime.storage import has_files

_CLASSES = (dsl.Artifact, dsl.Dataset, dsl.Model, dsl.Metrics, dsl.HTML, dsl.Markdown)
_SHARED_WITH_THE_STEP = ("model", "metrics")


class Parameter(NamedTuple):
    type: str
    is_output: bool


def artifact_parameters(function: Callable[..., Any]) -> dict[str, Parameter]:
    function = inspect.unwrap(function)
    found = {}
    for name, written in function.__annotations__.items():
        if parameter := _parameter(name, _evaluated(name, written, function)):
            if name == "return":
                raise refusal(("function",), "returns an artifact; take it as a parameter, as in model: Output[Model]")
            found[name] = parameter
    return found


def output_types(declared: Mapping[str, Parameter], promised: Mapping[str, str]) -> dict[str, str]:
    types = {name: each.type for name, each in declared.items() if each.is_output}
    for name, type_ in types.items():
        if name in promised or (name in OUTPUTS and (name not in _SHARED_WITH_THE_STEP or type_ != OUTPUTS[name])):
            raise refusal(("function", name), "has the name of another output of the step; rename it")
    return types


def with_artifacts(
    keywords: Mapping[str, Any], declared: Mapping[str, Parameter], channels: Channels
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The keywords, in whose `inputs` are the artifacts that have files; and what is known of each artifact."""
    if not declared:
        return dict(keywords), {}
    inputs, arguments = (_copied(keywords, name) for name in ("inputs", "function_kwargs"))
    artifacts: dict[str, Any] = {}
    for name, parameter in declared.items():
        keyword, holder = ("inputs", inputs) if name in inputs else ("function_kwargs", arguments)
        given = holder.pop(name, None)
        if name in arguments:
            raise refusal(("function_kwargs", name), "is also one of the `inputs`; remove one")
        if parameter.is_output and given is not None:
            raise refusal((keyword, name), "is an output of the function, which the step supplies; remove it")
        artifacts[name] = parameter._asdict()
        if given is not None:
            artifacts[name] |= _record(given, channels, (keyword, name))
            if has_files(artifacts[name]):
                inputs[name] = given
    return {**keywords, "inputs": inputs, "function_kwargs": arguments}, artifacts


def _copied(keywords: Mapping[str, Any], name: str) -> dict[str, Any]:
    value = keywords.get(name)
    if not isinstance(value, Mapping | None):
        raise refusal((name,), "should be a dict that is written in the call, since the function takes artifacts")
    return dict(value or {})


def _record(given: Any, channels: Channels, path: tuple[str, str]) -> dict[str, Any]:
    if isinstance(given, PipelineArtifactChannel):
        return channels.record(given, path)
    if isinstance(given, dsl.Artifact):  # of a task that kfp.local has run
        return dict(channels.mark({"uri": given.uri, "name": given.name, "metadata": given.metadata}, path))
    uri = channels.mark(given, ("inputs", path[1]))
    if not isinstance(uri, str):
        raise refusal(path, "should be an artifact, or its URI")
    return {"uri": uri}


def _evaluated(name: str, annotation: Any, function: Any) -> Any:
    """Other annotations need not be readable."""
    try:
        return eval(annotation, function.__globals__) if isinstance(annotation, str) else annotation
    except Exception as error:
        if re.search(r"\b(In|Out)put\[", annotation):
            raise refusal(("function", name), f"its annotation cannot be read ({error})") from None
        return None


def _parameter(name: str, annotation: Any) -> Parameter | None:
    if isinstance(annotation, dsl.OutputPath):
        raise refusal(("function", name), "is an OutputPath; return the value, or use Output[Artifact] and its `path`")
    parts = _within(annotation)
    classes: list[Any] = [each for each in parts if isinstance(each, type) and issubclass(each, dsl.Artifact)]
    if not classes:
        return None
    if any(get_origin(each) is list for each in parts):
        raise refusal(("function", name), "is a list of artifacts; merge them into one in an earlier step")
    if classes[0] not in _CLASSES:
        known = ", ".join(each.__name__ for each in _CLASSES)
        raise refusal(("function", name), f"is a {classes[0].__name__}, which the pod lacks; use one of {known}")
    is_output = any(each is OutputAnnotation for each in parts)
    return Parameter(f"{classes[0].schema_title}@{classes[0].schema_version}", is_output)


def _within(annotation: Any) -> list[Any]:
    return [annotation, *(each for argument in get_args(annotation) for each in _within(argument))]
