"""Finds the run-time values in a step's arguments, and gives each a typed input of its own.

Left inside a dict or a string, KFP would paste a value into JSON as text, where a quote breaks it.
"""

import os
import re
from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import Any

from kfp import dsl
from kfp.dsl import pipeline_channel
from kfp.dsl.for_loop import LoopArgumentVariable, LoopParameterArgument
from kfp.dsl.pipeline_channel import PipelineArtifactChannel, PipelineChannel
from kfp.dsl.pipeline_context import Pipeline
from kfp.dsl.structures import InputSpec
from kfp.dsl.types import type_utils
from pydantic import BaseModel

from trainstep.engine import refusal
from trainstep.engine.drafts import FieldPath, fold, written
from trainstep_kfp.producers import record_of
from trainstep_kfp.runtime.inputs import MARK, PLACEHOLDER, RECORD

_OF_THE_RUN = [value for value in vars(dsl).values() if isinstance(value, str) and re.fullmatch(PLACEHOLDER, value)]
_IN_TEXT = re.compile("|".join([r"\{\{channel:task=.*?;\}\}", *map(re.escape, _OF_THE_RUN)]))
_MOST_DEPTH = 60


class Channels:
    def __init__(self) -> None:
        self.values: dict[str, Any] = {}  # by the name of the input
        self.specs: dict[str, InputSpec] = {}
        self.types: dict[str, str] = {}  # by what stands between the marks: an input's name, or `name.field`
        self.importers: list[dsl.PipelineTask] = []  # the step has to follow them, though it takes no output of theirs
        self._names: dict[str, str] = {}  # by the value's spelling in a string

    def mark(self, value: Any, path: FieldPath = ()) -> Any:
        """`value` as JSON data, with the name of an input in place of each run-time value."""
        if len(path) > _MOST_DEPTH:
            raise refusal(path[:1], f"is nested over {_MOST_DEPTH} deep")
        if isinstance(value, PipelineChannel):  # first, since a loop's item answers to any attribute
            return self._marked(value, path)
        if isinstance(value, dsl.Artifact) and _is_in("inputs", path):  # of a task that kfp.local has run
            return self.mark(value.uri, path)
        if _is_in("functionkwargs", path):
            _check_argument(value, path)
        if isinstance(value, str | os.PathLike):
            if MARK in (text := os.fspath(value)):
                raise refusal(path, "holds a NUL; remove it")
            return _IN_TEXT.sub(lambda found: self._marked(_spelt(found[0], path), path), text)
        if isinstance(value, BaseModel):
            return self.mark(written(value), path)
        if isinstance(value, Mapping):
            return {self.mark(str(key), path): self.mark(item, (*path, str(key))) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.mark(item, (*path, index)) for index, item in enumerate(value)]
        if isinstance(value, timedelta):
            return value.total_seconds()
        if isinstance(value, dsl.PipelineTask):
            raise refusal(path, "is a task; pass one of its outputs, as in task.output or task.outputs['name']")
        if not isinstance(value, int | float | None):
            raise refusal(path, f"should be text, a number, a list or a mapping, not {type(value).__name__}")
        return value

    def record(self, artifact: PipelineChannel, path: FieldPath) -> dict[str, Any]:
        """The artifact's `uri`, `name` and `metadata`. Where KFP allows it, the step does not get its files."""
        if artifact.is_artifact_list:
            raise refusal(path, "is a list of artifacts; merge them into one in an earlier step")
        found = record_of(artifact)
        if isinstance(found, dict):
            self.importers.append(artifact.task)
            return dict(self.mark(found, path))
        name = self._input(found) if found else self._input(artifact) + RECORD
        fields = {"uri": "String", "name": "String", "metadata": "Dict"}
        self.types |= {f"{name}.{field}": type_ for field, type_ in fields.items()}
        return {field: f"{MARK}{name}.{field}{MARK}" for field in fields}

    def _marked(self, value: PipelineChannel | str, path: FieldPath) -> str:
        if isinstance(value, PipelineArtifactChannel) and _is_in("inputs", path):
            return str(self.record(value, path)["uri"])
        if isinstance(value, LoopArgumentVariable):
            # KFP gives every field the type of the item's first, and then refuses the others. So pass the whole item.
            name = f"{self._input(value.loop_argument)}.{value.subvar_name}"
            self.types[name] = _type_of_field(value)
        else:
            name = self._input(value)
            self.types[name] = _type_of_input(self.specs[name])
        return f"{MARK}{name}{MARK}"

    def _input(self, value: PipelineChannel | str) -> str:
        spelling, label = (value, value) if isinstance(value, str) else (value.pattern, value.full_name)
        if spelling not in self._names:
            name = f"value{len(self._names) + 1}_{'_'.join(re.findall('[a-z0-9]+', label.lower()))}"
            self._names[spelling], self.values[name], self.specs[name] = name, value, _spec(value)
        return self._names[spelling]


def _is_in(folded: str, path: FieldPath) -> bool:
    field = path[1:2] if path[:1] == ("job",) else path[:1]
    return any(fold(str(name)) == folded for name in field)


def _check_argument(value: Any, path: FieldPath) -> None:
    """A function must get what it was given, so none of the conversions in `mark` may apply."""
    if isinstance(value, tuple):
        raise refusal(path, "is a tuple, and would arrive as a list; pass a list")
    if isinstance(value, os.PathLike | BaseModel | timedelta):
        raise refusal(path, f"is a {type(value).__name__}, which JSON lacks; pass text, a number, a list or a dict")
    for key in value if isinstance(value, Mapping) else ():
        if not (isinstance(key, str) or (isinstance(key, PipelineChannel) and key.channel_type == "String")):
            raise refusal(path, f"has the key {key!r}, which would arrive as text; use text keys, or a list of pairs")


def _type_of_input(spec: InputSpec) -> str:
    if spec.is_artifact_list:
        return "List"
    return "Artifact" if "@" in spec.type else str(spec.type)


def _type_of_field(field: LoopArgumentVariable) -> str:
    """The field's value keeps its own type, but for a whole float, which KFP cannot tell from an integer."""
    if not field.is_with_items_loop_argument:
        return str(_spec(field).type)
    items = (item for item in field.items_or_pipeline_channel if isinstance(item, dict))
    found = {type(item.get(field.subvar_name)) for item in items}
    return "Float" if found == {float} else "Integer" if found <= {int, float} else "String"


def _spec(value: PipelineChannel | str) -> InputSpec:
    if isinstance(value, str):
        return InputSpec("String")
    type_ = str(value.channel_type)
    if "@" in type_:
        return InputSpec(type_, optional=True, is_artifact_list=bool(getattr(value, "is_artifact_list", False)))
    return InputSpec(
        type_utils.IR_TYPE_TO_IN_MEMORY_SPEC_TYPE[type_utils.get_parameter_type_name(type_)], optional=True
    )


def _spelt(spelling: str, path: FieldPath) -> PipelineChannel | str:
    """The value that an f-string has turned into this text."""
    if re.fullmatch(PLACEHOLDER, spelling):
        return spelling
    known = (channel for channel in _channels_in_scope() if channel.pattern == spelling)
    for channel in (*known, *pipeline_channel.extract_pipeline_channels_from_string(spelling)):
        return channel
    raise refusal(path, "has a run-time value that cannot be part of a string; give it as a word of its own")


def _channels_in_scope() -> Iterator[PipelineChannel]:
    """Those that their spelling does not describe in full: artifacts, and the items of loops with their fields."""
    if pipeline := Pipeline.get_default_pipeline():
        for task in pipeline.tasks.values():
            yield from task.outputs.values()
        for loop in (group for group in pipeline.groups if isinstance(group, dsl.ParallelFor)):
            yield loop.loop_argument
            if isinstance(loop.loop_argument, LoopParameterArgument):
                yield from loop.loop_argument._referenced_subvars.values()
