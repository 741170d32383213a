"""Refuses what is wrong with a task whatever its templates and its upstream outputs turn out to be."""

import os
from collections.abc import Callable, Mapping
from typing import Any

from airflow.providers.common.compat.sdk import XComArg

from trainstep import TrainingJob
from trainstep.engine import backend_name
from trainstep.engine.drafts import KEYWORDS, Document, check_draft, read_job, written
from trainstep_airflow._rendering import Masked, find_file, given_function, plan_for, unmasked
from trainstep_airflow._task import TrainingTask, is_template

_NUMBERS = [keyword.name for keyword in KEYWORDS if keyword.form in ("count", "duration")]


def check_task(operator: TrainingTask, function_kwargs: Any) -> None:
    if operator._refusal:
        raise operator._refusal
    given = {name: getattr(operator, name) for name in (*operator._overrides, "parameters", "target", "backend")}
    given["function_kwargs"] = function_kwargs
    keywords = {name: with_outputs(unmasked(value), _as_template) for name, value in given.items()}
    keywords |= {"kind": operator._kind, "function": given_function(operator)}
    if not is_template(backend := keywords.pop("backend")):
        backend_name(backend)

    def with_numbers(data: Any, number: int) -> Any:
        job, parameters, top = data
        return [job, parameters, top | {name: number for name in _NUMBERS if is_template(top.get(name))}]

    def try_out(job: TrainingJob, target: str | None) -> None:
        if not (job.source and any(map(is_template, written(job.source).values()))):
            plan_for(operator, job, target).preview_somewhere()

    check_draft(_document(operator), keywords, is_template, with_numbers, try_out)


def with_outputs(value: Any, stand_in: Callable[[Any], str]) -> Any:
    """With text in place of each output of another task."""
    if isinstance(value, XComArg):
        return stand_in(value)
    if isinstance(value, Mapping):
        return {key: with_outputs(item, stand_in) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(with_outputs(item, stand_in) for item in value)
    return value


def _as_template(_: object) -> str:
    return "{{ output }}"


def _document(operator: TrainingTask) -> Document:
    if isinstance(operator.job, Masked):  # Airflow 2's `tasks test --dry-run` renders first
        return operator.job.document
    job = with_outputs(operator.job, _as_template)
    if is_template(job):
        return Document(job)
    return read_job(find_file(operator, job) if isinstance(job, str | os.PathLike) else job)
