"""Prints trainstep_kfp/__init__.pyi, from which editors learn the keywords of the pipeline functions."""

import inspect
import textwrap

import trainstep_kfp
from trainstep.engine.drafts import KEYWORDS

TYPES = {
    "text": "_Text",
    "duration": "_Duration",
    "count": "_Count",
    "list": "_Words",
    "records": "_Words",
    "mapping": "_Fields",
    "switch": "bool | _Text",
}
OWN_TYPES = {
    "job": "TrainingJob | PathLike[str] | _Fields",
    "source": "PathLike[str] | _Fields",
    "function": "Callable[..., Any] | None",
    "function_kwargs": "_Fields",
    "packages": "PathLike[str] | _Words",
    "run_policy": "RunPolicy | _Fields",
    "wrapper": "bool | _Text",
    "allow_failure": "bool | _Text",
}
HEAD = """\
# Written by `make components` from the table of keywords. Do not edit.
from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from os import PathLike
from typing import Any, TypeAlias

from kfp.dsl.pipeline_channel import PipelineChannel

from trainstep import RunPolicy, TrainingJob
from trainstep_kfp.steps import TrainingTask, WaitingTask

__all__ = [{names}]

# Any argument may be a pipeline's parameter or another task's output.
_Text: TypeAlias = str | PipelineChannel | None
_Count: TypeAlias = int | _Text
_Duration: TypeAlias = float | timedelta | _Text
_Words: TypeAlias = Sequence[Any] | _Text
_Fields: TypeAlias = Mapping[str, Any] | _Text
"""


def stub() -> str:
    types = {keyword.name: TYPES[keyword.form] for keyword in KEYWORDS} | OWN_TYPES
    types["outputs"] = "Mapping[str, type] | None"
    parts = [HEAD.format(names=", ".join(f'"{name}"' for name in trainstep_kfp.__all__))]
    for name in trainstep_kfp.__all__:
        function = getattr(trainstep_kfp, name)
        arguments = "".join(f"    {each}: {types[each]} = None,\n" for each in inspect.signature(function).parameters)
        summary = textwrap.indent(f'"""{inspect.getdoc(function).partition(chr(10))[0]}"""', "    ")
        task = inspect.signature(function).return_annotation.__name__
        parts.append(f"def {name}(\n    *,\n{arguments}) -> {task}:\n{summary}\n")
    return "\n".join(parts)


if __name__ == "__main__":
    print(stub(), end="")
