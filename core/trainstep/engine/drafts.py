"""A job before it runs. An engine holds it as data, some of whose values come later, and says early what is wrong."""

import warnings
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from trainstep.builder.advice import about_imports
from trainstep.errors import FieldPath, InvalidJob, JobWarning, Problem, invalid
from trainstep.families import target_named
from trainstep.preflight import Report, check
from trainstep.spec.alternatives import alternatives
from trainstep.spec.connections import CloudAccess, Connections, connections_in, refuse_connections
from trainstep.spec.document import Document
from trainstep.spec.function import Function, function_of
from trainstep.spec.job import TrainingJob
from trainstep.spec.keywords import KEYWORDS
from trainstep.spec.loader import JobLike, assemble, read_job
from trainstep.spec.model import fold, nearest, written
from trainstep.spec.names import slug
from trainstep.spec.overrides import fields_of
from trainstep.spec.parameters import PLACEHOLDER, escape_parameters
from trainstep.spec.secrets import named_texts, secrecy, secrets_in, sure_secrets
from trainstep.spec.settings import ConnectionField
from trainstep.spec.shipping import shipped_files
from trainstep.spec.source import Source
from trainstep.spec.values import to_text
from trainstep.step.plan import Plan

__all__ = [  # noqa: RUF022 (grouped by use)
    "read_job", "JobLike", "Document", "FieldPath", "KEYWORDS", "written", "escape_parameters",  # as data
    "function_of", "Function", "shipped_files", "Source",  # its code
    "check", "Report", "check_draft", "Problem",
    "connections_in", "ConnectionField", "Connections", "CloudAccess", "secrecy", "sure_secrets",  # its connections
    "secrets_in", "named_texts", "fold", "nearest", "slug", "to_text",  # its names and values
]  # fmt: skip


def _try_without_files(job: TrainingJob, target: str | None) -> None:
    refuse_connections(job)
    if target:
        Plan(job, "", target_named(target), alternatives=alternatives(job)).preview()
    else:
        for text in about_imports(job):
            warnings.warn(text, JobWarning, stacklevel=1)


def check_draft(
    document: Document,
    arguments: Mapping[str, Any],
    is_unknown: Callable[[Any], bool],
    with_stand_ins: Callable[[Any, int], Any],
    try_out: Callable[[TrainingJob, str | None], None] = _try_without_files,
) -> None:
    """Refuses what is wrong with a job whatever its unknown values turn out to be.

    `with_stand_ins` replaces those in some data, with the given number for each that is a number. The job is tried with
    a small and a large one, and only what is wrong with both is certain. `try_out` gets each valid one, and the target.
    """
    keywords = dict(arguments)
    target, parameters = keywords.pop("target", None), keywords.pop("parameters", None) or {}
    target = target_named(str(target)).name if target and not is_unknown(target) else None
    if is_unknown(document.data) or is_unknown(parameters):
        return
    late = {name for name, value in parameters.items() if is_unknown(value)} if isinstance(parameters, dict) else set()

    def problems(number: int) -> list[Problem]:
        data, given, top = with_stand_ins([document.data, parameters, keywords], number)
        try:
            try_out(assemble(replace(document, data=data), given, top), target)
        except InvalidJob as error:
            return list(error.problems or [Problem((), str(error))])
        return []

    def comes_later(data: Any, path: FieldPath) -> bool:
        """Whether the field at `path` is an unknown value, or is inside one."""
        if isinstance(data, str):
            return is_unknown(data) or bool(late.intersection(PLACEHOLDER.findall(data)))
        if not (path and isinstance(data, dict | list)):
            return False
        items = data.items() if isinstance(data, dict) else enumerate(data)
        return any(comes_later(item, path[1:]) for key, item in items if fold(str(key)) == fold(str(path[0])))

    sources = (fields_of(keywords), document.data)
    with_large = {problem.path for problem in problems(256)}
    with_both = (problem for problem in problems(1) if problem.path in with_large)
    if certain := [problem for problem in with_both if not any(comes_later(each, problem.path) for each in sources)]:
        raise invalid(certain)
