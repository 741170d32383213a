"""The functions that add a step to a pipeline. docs/kfp.md describes their keywords."""

import base64
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kfp import dsl
from kfp.dsl.pipeline_channel import PipelineChannel
from kfp.dsl.pipeline_context import Pipeline
from kfp.dsl.structures import InputSpec
from pydantic import TypeAdapter

from trainstep.errors import refusal
from trainstep.spec.document import Document
from trainstep.spec.loader import read_job
from trainstep.spec.model import nearest
from trainstep.spec.source import Source, SourceOrText, read_source
from trainstep_kfp.channels import Channels
from trainstep_kfp.checks import check_backend, check_job, is_unknown
from trainstep_kfp.components import KEYWORDS, KINDS, OUTPUTS, Component, stopping_component, training_component
from trainstep_kfp.runtime.inputs import IDENTITY
from trainstep_kfp.runtime.packing import pack

# On its way to the step, the definition shares one variable with the carried code, and Linux allows that 128 KiB.
_MOST_BYTES = 32 * 1024
_OUTPUT_TYPES = {float: "Float", int: "Integer", str: "String", bool: "Boolean", list: "List", dict: "Dict"}

Outputs = Mapping[str, type] | None


def training_job(*, job: Any = None, outputs: Outputs = None, **keywords: Any) -> dsl.PipelineTask:
    """Runs a job of any kind: a TrainingJob, a mapping, a manifest or a file. Keywords override its fields.

    `outputs` names values of the trainer's result that become outputs of the task, as in {"accuracy": float}.
    """
    return _train("training-job", job, outputs, keywords)


def pytorch_job(*, job: Any = None, outputs: Outputs = None, **keywords: Any) -> dsl.PipelineTask:
    """Runs a PyTorchJob. The arguments are those of `training_job`."""
    return _train("pytorch-job", job, outputs, keywords)


def tf_job(*, job: Any = None, outputs: Outputs = None, **keywords: Any) -> dsl.PipelineTask:
    """Runs a TFJob. The arguments are those of `training_job`."""
    return _train("tf-job", job, outputs, keywords)


def mxnet_job(*, job: Any = None, outputs: Outputs = None, **keywords: Any) -> dsl.PipelineTask:
    """Runs an MXJob. The arguments are those of `training_job`."""
    return _train("mxnet-job", job, outputs, keywords)


def mpi_job(*, job: Any = None, outputs: Outputs = None, **keywords: Any) -> dsl.PipelineTask:
    """Runs an MPIJob. The arguments are those of `training_job`."""
    return _train("mpi-job", job, outputs, keywords)


def stop_jobs(*, namespace: Any = None, backend: Any = None) -> dsl.PipelineTask:
    """For `dsl.ExitHandler`: stops every job of the run that is still running in the namespace."""
    channels = Channels()
    arguments = channels.mark({"namespace": namespace, "backend": backend})
    check_backend(arguments["backend"])
    component = stopping_component({"definition": InputSpec("String"), **channels.specs})
    return _task(component, {"arguments": arguments}, channels)


def _train(name: str, job: Any, outputs: Outputs, keywords: dict[str, Any]) -> dsl.PipelineTask:
    for keyword in (keyword for keyword in keywords if keyword not in KEYWORDS):
        raise refusal((keyword,), f"unknown keyword; {nearest(keyword, KEYWORDS)} (`job` takes any field of a job)")
    channels, promised = Channels(), _promised(outputs or {})
    document = _document(job, channels)
    arguments = channels.mark(keywords)
    check_job(document, {**arguments, "kind": KINDS[name]}, channels.types)
    definition: dict[str, Any] = {"arguments": {**arguments, "job": document.data, "outputs": promised}}
    if source := _files(document, arguments):
        definition["files"] = source
    component = training_component(name, {"definition": InputSpec("String"), **channels.specs}, promised)
    return _task(component, definition, channels)


def _document(job: Any, channels: Channels) -> Document:
    marked = channels.mark(job, ("job",))
    if not is_unknown(marked):
        return read_job(marked)
    if not isinstance(job, PipelineChannel) or list(channels.types.values()) != ["Dict"]:
        raise refusal(("job",), "as a run-time value it should be a dict; a file is read when the pipeline is compiled")
    return Document(marked)


def _promised(outputs: Mapping[str, type]) -> dict[str, str]:
    if not isinstance(outputs, Mapping):
        raise refusal(("outputs",), 'should map names to types, as in {"accuracy": float}')
    for name, type_ in outputs.items():
        if name in OUTPUTS or not re.fullmatch(r"[A-Za-z_][\w-]*", str(name), re.ASCII):
            raise refusal(("outputs", name), f"should be one word, and none of {', '.join(OUTPUTS)}")
        if type_ not in _OUTPUT_TYPES:
            raise refusal(("outputs", name), "should be one of the types float, int, str, bool, list and dict")
    return {name: _OUTPUT_TYPES[type_] for name, type_ in outputs.items()}


def _files(document: Document, arguments: Mapping[str, Any]) -> str | None:
    """The job's `source`, packed, if it is a path: the step will not have this machine's files."""
    own = document.data.get("source") if isinstance(document.data, dict) else None
    given = arguments.get("source") or own
    if not given or any(map(is_unknown, given.values() if isinstance(given, dict) else [given])):
        return None
    if not (path := TypeAdapter(SourceOrText).validate_python(given).path):
        return None
    beside = document.file.parent if document.file and not arguments.get("source") else Path()
    files = read_source(Source(path=str(beside / Path(path).expanduser()))).files or {}
    contents = {
        name: (base64.b64decode(each.base64).decode("latin-1"), each.executable) for name, each in files.items()
    }
    return pack(json.dumps(contents).encode())


def _task(component: Component, definition: dict[str, Any], channels: Channels) -> dsl.PipelineTask:
    text = json.dumps({"version": 1, "inputs": channels.types, **definition}, separators=(",", ":"))
    # JSON's own escapes hide what the kubelet, Argo and kfp.local would replace in an argument.
    text = re.sub(r"\$|\{(?=\{)|(?<=python)3|(?<=/kfp)-", lambda found: f"\\u{ord(found[0]):04x}", text)
    if len(text) > _MOST_BYTES:
        size = f"takes {len(text) // 1024 + 1} KiB in the pipeline, and a step has room for {_MOST_BYTES // 1024}"
        advice = "list what is not needed in .trainstepignore, or put the code in git or in the image"
        raise refusal(("source",), f"{size}; {advice}") if "files" in definition else refusal(("job",), size)
    placeholders = {name: getattr(dsl, IDENTITY[name]) for name in component.required_inputs if name in IDENTITY}
    task = component(definition=text, **placeholders, **channels.values)
    return task.set_caching_options(False) if Pipeline.get_default_pipeline() else task
