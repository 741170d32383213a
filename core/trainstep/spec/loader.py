"""From whatever the user has (a file, a dict, a manifest, a job) to a valid job."""

import os
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from trainstep.errors import FieldPath, InvalidJob, JobWarning, Problem, invalid, refusal
from trainstep.spec import formats
from trainstep.spec.alternatives import alternatives
from trainstep.spec.document import Document, read_documents
from trainstep.spec.formats.translation import Translation
from trainstep.spec.job import TrainingJob
from trainstep.spec.model import MOST_PROBLEMS
from trainstep.spec.overrides import fields_of, override, plain
from trainstep.spec.parameters import declared_parameters, fill, values_of
from trainstep.spec.templates import Json

JobLike = TrainingJob | Mapping[str, Any] | str | os.PathLike[str]


def load(job: JobLike, parameters: Mapping[str, Any] | None = None) -> TrainingJob:
    """Reads a job from a YAML or JSON file or from a mapping, in any format that trainstep knows."""
    if isinstance(job, TrainingJob) and not parameters:
        return job
    return assemble(job, parameters)


def read_job(job: JobLike | None) -> Document:
    """The job as plain data, not yet checked. None is an empty job, for keyword arguments to fill."""
    if not isinstance(job, str | os.PathLike):
        data = plain(job if job is not None else {})
        if not isinstance(data, dict):
            raise refusal(("job",), "should be a TrainingJob, a mapping or the path of a file")
        return Document(data)
    if "\n" in os.fspath(job):
        raise refusal(("job",), "should be the path of a file, not its text; parse the text into a mapping")
    documents = [each for document in read_documents(Path(job)) for each in _listed(document)]
    jobs = [document for document in documents if formats.is_job(document.data)]
    jobs = [document for document in jobs if "kind" in document.data] or jobs
    if len(jobs) == 1:
        others = (each.data for each in documents if each is not jobs[0] and isinstance(each.data, dict))
        return replace(jobs[0], beside=tuple(_object_name(data) for data in others if "apiVersion" in data))
    if jobs:
        raise jobs[1].refusal((), "is a second job; a step runs one, so split the file")
    kinds = [
        f"{each.data.get('kind')} ({each.data['apiVersion']})" for each in documents if isinstance(each.data, dict)
    ]
    advice = f"only {', '.join(kinds)[:200]}" if kinds else "which needs at least `kind` and `image`"
    raise invalid([Problem((), f"holds no training job, {advice}", str(job))])


def assemble(
    given_job: JobLike | Document | None,
    parameters: Mapping[str, Any] | None = None,
    keywords: Mapping[str, Any] | None = None,
) -> TrainingJob:
    """The job, with its parameters filled in and keyword arguments laid over it."""
    document = given_job if isinstance(given_job, Document) else read_job(given_job)
    top, given = fields_of(keywords or {}), plain(parameters or {})
    if not isinstance(given, dict):
        raise refusal(("parameters",), "should map names to values, as in {'epochs': 10}")
    translation = _translated(document)
    try:
        values = values_of(declared_parameters(document.data), given)
        job = TrainingJob(**override(fill(translation.fields, values), top))
        alternatives(job)
    except InvalidJob as error:
        raise _explained(document, translation, error.problems, top) from None
    if translation.problems:
        raise _explained(document, translation, (), top)
    if values:
        job = job.model_copy(update={"filled_parameters": values})
    for note in translation.notes:
        warnings.warn(note, JobWarning, stacklevel=1)
    if document.beside:
        message = f"{document.file}: only the job is submitted; apply {', '.join(document.beside)} yourself"
        warnings.warn(message, JobWarning, stacklevel=1)
    if document.file and job.source and "source" not in top:
        job = job.model_copy(update={"source": job.source.beside(document.file.parent.absolute())})
    return job


def located(file: str, error: InvalidJob) -> InvalidJob:
    """An error about the job in `file`, with each field as and where the file has it."""
    document = read_job(file)
    return _explained(document, _translated(document), error.problems, {})


def _translated(document: Document) -> Translation:
    # Keys such as `x-common` exist to hold anchors.
    data = {k: v for k, v in document.data.items() if k not in ("parameters", "$schema") and k[:2] != "x-"}
    return formats.translate(data)


def _explained(document: Document, translation: Translation, found: Sequence[Problem], top: Json) -> InvalidJob:
    of_keywords = [problem for problem in found if _holds(top, problem.path)]
    restored = (translation.restore(problem) for problem in found if problem not in of_keywords)
    refused = {problem.path for problem in translation.problems}  # what follows from these would be noise
    problems = [*translation.problems, *(problem for problem in restored if problem.path not in refused)]
    problems.sort(key=lambda problem: document.line_of(problem.path))
    return invalid([*of_keywords, *map(document.locate, problems)][:MOST_PROBLEMS])


def _holds(data: Any, path: FieldPath) -> bool:
    return (
        bool(path)
        and path[0] in data
        and (not (path[1:] and isinstance(data[path[0]], dict)) or _holds(data[path[0]], path[1:]))
    )


def _object_name(data: Json) -> str:
    metadata = data.get("metadata")
    return f"{data.get('kind')} {metadata.get('name', '') if isinstance(metadata, dict) else ''}".strip()[:300]


def _listed(document: Document) -> list[Document]:
    """The items of what `kubectl get -o yaml` prints for several objects, or the document itself."""
    items = document.data.get("items") if isinstance(document.data, dict) else None
    if not isinstance(items, list):
        return [document]
    lines: dict[Any, dict[Any, int]] = {}
    for path, line in document.lines.items():
        lines.setdefault(path[:2], {})[path[2:]] = line
    return [replace(document, data=item, lines=lines.get(("items", i), {})) for i, item in enumerate(items)]
