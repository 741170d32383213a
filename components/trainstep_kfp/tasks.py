"""The functions that add a step to a pipeline. docs/kfp.md describes their keywords."""

import inspect
import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from kfp import dsl
from kfp.dsl.pipeline_channel import PipelineChannel
from kfp.dsl.pipeline_context import Pipeline
from kfp.dsl.structures import ComponentSpec, InputSpec

from trainstep.engine import refusal
from trainstep.engine.drafts import Document, Source, function_of, nearest, read_job, shipped_files, written
from trainstep_kfp.artifacts import artifact_parameters, output_types, with_artifacts
from trainstep_kfp.bundles import Bundle, code_bundle, source_bundle, store
from trainstep_kfp.channels import Channels
from trainstep_kfp.checks import check_backend, check_job, has_unknown, is_unknown
from trainstep_kfp.components import INPUTS, KINDS, stopping_component, training_component
from trainstep_kfp.containers import prebuilt_image
from trainstep_kfp.promises import promised_outputs
from trainstep_kfp.runtime.inputs import IDENTITY, MARK, is_failure_allowed
from trainstep_kfp.runtime.placeholders import check_placeholders
from trainstep_kfp.runtime.storage import described, store_for
from trainstep_kfp.size import check_size
from trainstep_kfp.steps import TrainingTask, WaitingTask

# On its way to the step the definition is escaped several times over, in an argument that Linux allows 128 KiB.
_MOST_BYTES = 32 * 1024
_IMPORTABLE = ("s3://", "gs://", "minio://", MARK)  # how a `store` starts that KFP's launcher may be able to read
_KEYWORDS = (*INPUTS, "function", "function_kwargs")  # a stored component has no input for code

Outputs = Mapping[str, type] | None
_Task = TypeVar("_Task", bound=WaitingTask)


def _with_every_keyword(function: Callable[..., TrainingTask]) -> Callable[..., TrainingTask]:
    """For `help` and notebooks. Editors read `__init__.pyi`, which is made from the same table."""
    names = (*_KEYWORDS, "outputs")
    parameters = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None) for name in names]
    function.__signature__ = inspect.Signature(parameters, return_annotation=TrainingTask)  # type: ignore[attr-defined]
    return function


@_with_every_keyword
def training_job(*, job: Any = None, outputs: Outputs = None, **keywords: Any) -> TrainingTask:
    """Runs a job of any kind: a TrainingJob, a mapping, a manifest or a file. Keywords override its fields.

    `outputs` names values of the trainer's result that become outputs of the task, as in {"accuracy": float}.
    """
    return _train("training-job", job, outputs, keywords)


@_with_every_keyword
def pytorch_job(*, job: Any = None, outputs: Outputs = None, **keywords: Any) -> TrainingTask:
    """Runs a PyTorchJob. The arguments are those of `training_job`."""
    return _train("pytorch-job", job, outputs, keywords)


@_with_every_keyword
def tf_job(*, job: Any = None, outputs: Outputs = None, **keywords: Any) -> TrainingTask:
    """Runs a TFJob. The arguments are those of `training_job`."""
    return _train("tf-job", job, outputs, keywords)


@_with_every_keyword
def mxnet_job(*, job: Any = None, outputs: Outputs = None, **keywords: Any) -> TrainingTask:
    """Runs an MXJob. The arguments are those of `training_job`."""
    return _train("mxnet-job", job, outputs, keywords)


@_with_every_keyword
def mpi_job(*, job: Any = None, outputs: Outputs = None, **keywords: Any) -> TrainingTask:
    """Runs an MPIJob. The arguments are those of `training_job`."""
    return _train("mpi-job", job, outputs, keywords)


def stop_jobs(*, namespace: Any = None, backend: Any = None) -> WaitingTask:
    """For `dsl.ExitHandler`: stops every job of the run that is still running in the namespace."""
    channels = Channels()
    arguments = channels.mark({"namespace": namespace, "backend": backend})
    check_placeholders(arguments)
    check_backend(arguments["backend"])
    component = stopping_component({"definition": InputSpec("String"), **channels.specs})
    return _task(WaitingTask, component, arguments, channels)


def _train(name: str, job: Any, outputs: Outputs, keywords: dict[str, Any]) -> TrainingTask:
    for keyword in (keyword for keyword in keywords if keyword not in _KEYWORDS):
        raise refusal((keyword,), f"unknown keyword; {nearest(keyword, _KEYWORDS)} (`job` takes any field of a job)")
    given = keywords.pop("function", None)
    function = None if given is None else written(function_of(given))
    channels = Channels()
    document = _document(job, channels)
    declared = artifact_parameters(given) if given else {}
    keywords, artifacts = with_artifacts(keywords, declared, channels)
    arguments = channels.mark(keywords)
    may_fail = is_unknown(arguments.get("allow_failure")) or is_failure_allowed(arguments.get("allow_failure"))
    promised = promised_outputs(given, outputs, may_fail=may_fail)
    check_placeholders({**arguments, "job": document.data})
    if artifacts and not is_unknown(arguments.get("store")):
        arguments["store"] = store_for(arguments.get("store"), artifacts)
    checked = function and {**function, "artifacts": described(artifacts, without="metadata")}
    check_job(document, {**arguments, "kind": KINDS[name], "function": checked}, channels.types)
    if artifacts:
        arguments["artifacts"] = artifacts
    data = document.data
    if function:
        bundle = Bundle.of(function)
        store(bundle)
        arguments["function_bundle"] = bundle.digest
    if source := _files(document, arguments):
        bundle = source_bundle(source)
        store(bundle)
        arguments = {**_without_source(arguments), "source_bundle": bundle.digest}
        data = _without_source(data)
    inputs = {"definition": InputSpec("String"), "display_name": InputSpec("String", optional=True), **channels.specs}
    own_outputs = output_types(declared, promised)
    component = training_component(name, inputs, {**promised, **own_outputs})
    task = _task(TrainingTask, component, {**arguments, "job": data, "outputs": promised}, channels)
    kept_in = arguments.get("store") or (data.get("store") if isinstance(data, dict) else None)
    if str(kept_in).startswith(_IMPORTABLE) and "model" not in own_outputs:
        task.import_model_on_demand()
    return task


def _document(job: Any, channels: Channels) -> Document:
    marked = channels.mark(job, ("job",))
    if not is_unknown(marked):
        return read_job(marked)
    if not isinstance(job, PipelineChannel) or list(channels.types.values()) != ["Dict"]:
        raise refusal(("job",), "as a run-time value it should be a dict; a file is read when the pipeline is compiled")
    return Document(marked)


def _files(document: Document, arguments: Mapping[str, Any]) -> Source | None:
    """The job's `source`, read, if it is files: the step will not have this machine's."""
    own = document.data.get("source") if isinstance(document.data, dict) else None
    given = arguments.get("source") or own
    if not given or has_unknown(given):
        return None
    beside = document.file.parent if document.file and not arguments.get("source") else Path()
    return shipped_files(given, beside)


def _without_source(data: Any) -> Any:
    return {key: value for key, value in data.items() if key != "source"} if isinstance(data, dict) else data


def _task(kind: type[_Task], component: ComponentSpec, arguments: dict[str, Any], channels: Channels) -> _Task:
    text = json.dumps({"inputs": channels.types, "arguments": arguments}, separators=(",", ":"))
    # JSON's own escapes hide what the kubelet, Argo and kfp.local would replace in an argument.
    text = re.sub(r"\$|\{(?=\{)|(?<=python)3|(?<=/kfp)-", lambda found: f"\\u{ord(found[0]):04x}", text)
    if len(text) > _MOST_BYTES:
        size = f"takes {len(text) // 1024 + 1} KiB in the pipeline, and a step has room for {_MOST_BYTES // 1024}"
        raise refusal(("job",), f"{size}; move long scripts and data to `source`")
    if not prebuilt_image():
        store(code_bundle())
    placeholders = {name: getattr(dsl, IDENTITY[name]) for name in component.inputs if name in IDENTITY}
    pipeline = Pipeline.get_default_pipeline()
    values = {"definition": text, **placeholders, **channels.values}
    task = kind(component, values, execute_locally=not pipeline, execution_caching_default=False)
    if pipeline:
        task.after(*channels.importers)
        check_size(pipeline)
    return task
