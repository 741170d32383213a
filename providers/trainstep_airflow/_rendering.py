"""From an operator's arguments, through Jinja, to a job that is ready to submit."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml
from airflow.providers.common.compat.sdk import redact
from jinja2 import TemplateError

from trainstep import InvalidJob, TrainingJob, TrainstepError
from trainstep.engine import Plan, assemble, plan
from trainstep.engine.drafts import (
    Document,
    FieldPath,
    Function,
    Source,
    escape_parameters,
    function_of,
    named_texts,
    read_job,
    secrets_in,
    sure_secrets,
    written,
)
from trainstep_airflow._code import KeptCode
from trainstep_airflow._connections import read_connections
from trainstep_airflow._masking import mask, masked_by_airflow
from trainstep_airflow._task import TrainingTask
from trainstep_airflow.hooks import TrainingJobHook

Render = Callable[[Any], Any]

_NESTED = ("roles", "pod_template", "fallbacks")


@dataclass(frozen=True, repr=False)
class Masked:
    """A rendered argument that is nested deeper than Airflow looks for secrets. The UI shows its text."""

    document: Document

    def __repr__(self) -> str:
        return _masked_yaml(self.document.data)


def render_fields(operator: TrainingTask, render: Render, resolved: set[int]) -> None:
    """Replaces each argument with a rendered copy. `resolved` values came from XCom, and are data."""
    try:
        for field in operator.template_fields:
            value = getattr(operator, field)
            if field == "manifest" or value is None or isinstance(value, Masked):
                continue
            if field == "job":
                value = Masked(_render_job(operator, render, resolved))
            elif id(value) not in resolved:
                value = _render(Document(read_job({field: value}).data[field]), render, (field,))
            setattr(operator, field, Masked(Document(value)) if field in _NESTED else value)
    except InvalidJob as error:
        operator._refusal, operator.manifest = error, f"No preview: {error}"
        return
    if operator._is_previewed:
        _preview(operator)


def _preview(operator: TrainingTask) -> None:
    try:
        hook = TrainingJobHook(operator.kubernetes_conn_id, operator.backend)
        planned = plan_of(operator, hook.job_defaults)
        # Airflow also renders where no task runs, so the cluster is not asked what it serves.
        operator.manifest = manifest_text(planned, planned.build(planned.assumed_target(hook.backend)).manifest)
    except TrainstepError as error:
        operator.manifest = f"No preview: {error}"


def plan_of(operator: TrainingTask, defaults: Mapping[str, Any], kept: KeptCode | None = None) -> Plan:
    """`kept` is the job's code, as it was read earlier."""
    kept = kept or KeptCode()
    keywords = {name: unmasked(getattr(operator, name)) for name in operator._overrides}
    keywords["function"] = kept.function or given_function(operator)
    document = operator.job.document if isinstance(operator.job, Masked) else operator.job
    job = assemble(document, operator.parameters, {**keywords, "kind": operator._kind})
    return plan_for(operator, job, operator.target, defaults, kept.source)


def plan_for(
    operator: TrainingTask,
    job: TrainingJob,
    target: str | None,
    defaults: Mapping[str, Any] | None = None,
    source: Source | None = None,
) -> Plan:
    if job.source and job.source.path:
        job = job.model_copy(update={"source": source or Source(path=str(find_file(operator, job.source.path)))})
    secrets = masked_by_airflow(written(job, without=("function", "source")))
    job = job.model_copy(update={"name": job.name or operator.task_id})
    return plan(job, target, defaults, secrets, read_connections)


def unmasked(argument: Any) -> Any:
    return argument.document.data if isinstance(argument, Masked) else argument


def given_function(operator: TrainingTask) -> Function | None:
    return None if operator.function is None else function_of(operator.function, decorated=operator._decorated)


def manifest_text(planned: Plan, manifest: dict[str, Any]) -> str:
    """The manifest as it may be shown. From here on Airflow masks its secrets too, in logs and other fields."""
    later = (
        secret for other in planned.fallbacks for secret in sure_secrets(named_texts(written(other.job).get("env")))
    )
    mask((*secrets_in(manifest), *later, *planned.secrets))
    return _masked_yaml(manifest)


def _render_job(operator: TrainingTask, render: Render, resolved: set[int]) -> Document:
    job, is_data = operator.job, id(operator.job) in resolved
    if not is_data and not isinstance(job, Mapping):  # a path, an XCom argument, or a model that stays as it is
        job = _render(Document(job), render, ("job",))
        is_data = job is not operator.job
    if isinstance(job, str | os.PathLike):
        job, is_data = find_file(operator, job), False
    document = read_job(job)
    if is_data:
        return document
    # The job's own parameters are left for the core, which fills them in once. Jinja renders this as a placeholder.
    escape = escape_parameters(document.data, lambda name: "{{ '{{ " + name + " }}' }}")
    return replace(document, data=_render(document, render, (), escape))


def _render(document: Document, render: Render, start: FieldPath, escape: Render | None = None) -> Any:
    def walk(value: Any, path: FieldPath) -> Any:
        if isinstance(value, dict):
            return {key: walk(item, (*path, key)) for key, item in value.items()}
        if isinstance(value, list):
            return [walk(item, (*path, index)) for index, item in enumerate(value)]
        if escape and isinstance(value, str) and path[:1] != ("parameters",):
            value = escape(value)
        try:
            return render(value)
        except TemplateError as error:
            raise document.refusal(path, f"cannot render the template: {error}") from None

    return walk(document.data, start)


def find_file(operator: TrainingTask, path: str | os.PathLike[str]) -> Path:
    """A relative path is beside the DAG's file, or on its `template_searchpath`."""
    dag = operator.get_dag()
    folders = [dag.folder, *(dag.template_searchpath or ())] if dag else ["."]
    candidates = [Path(folder, os.path.expanduser(path)) for folder in folders]  # noqa: PTH111 (it never raises)
    with suppress(OSError, StopIteration):
        return next(filter(Path.exists, candidates))
    return candidates[0]


def _masked_yaml(data: Any) -> str:
    secrets = secrets_in(data)

    def walk(value: Any, variable: str | None = None, *, is_env: bool = False) -> Any:
        if isinstance(value, dict):
            return {str(k): walk(v, str(k) if is_env else None, is_env=k == "env") for k, v in value.items()}
        if isinstance(value, list):
            return [walk(item) for item in value]
        if value is None or isinstance(value, int | float):
            return value
        return "***" if value in secrets else redact(str(value), variable)

    return yaml.safe_dump(walk(data), sort_keys=False, allow_unicode=True, width=1000)
