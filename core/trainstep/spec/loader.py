"""From whatever the user has (a file, a dict, a manifest, a job) to a valid job."""

import os
import warnings
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from trainstep.errors import InvalidJob, JobWarning, Problem, invalid, refusal
from trainstep.spec import formats
from trainstep.spec.document import Document, read_documents
from trainstep.spec.formats.translation import Translation
from trainstep.spec.job import TrainingJob
from trainstep.spec.overrides import fields_of, override, plain
from trainstep.spec.parameters import declared_parameters, fill
from trainstep.spec.source import Source

JobLike = TrainingJob | Mapping[str, Any] | str | os.PathLike[str]
_MOST_PROBLEMS = 50


def load(job: JobLike, parameters: Mapping[str, Any] | None = None) -> TrainingJob:
    """Reads a job from a YAML or JSON file or from a mapping, in any format that trainstep knows."""
    if isinstance(job, TrainingJob) and not parameters:
        return job
    return assemble(read_job(job), parameters)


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
        return jobs[0]
    if jobs:
        raise invalid([jobs[1].locate(Problem((), "is a second job; a step runs one, so split the file"))])
    raise invalid([Problem((), "holds no training job; it needs at least `kind` and `image`", str(job))])


def assemble(
    document: Document,
    parameters: Mapping[str, Any] | None = None,
    keywords: Mapping[str, Any] | None = None,
) -> TrainingJob:
    """The job in `document`, with its parameters filled in and keyword arguments laid over it."""
    translation = Translation()
    top = fields_of(keywords or {})
    try:
        declared = declared_parameters(document.data)
        # Keys such as `x-common` exist to hold anchors.
        data = {k: v for k, v in document.data.items() if k not in ("parameters", "$schema") and k[:2] != "x-"}
        translation = formats.translate(data)
        job = TrainingJob(**override(fill(translation.fields, declared, parameters or {}), top))
        problems = []
    except InvalidJob as error:
        problems = [translation.restore(problem) for problem in error.problems]
    if problems := [*translation.problems, *problems]:
        located = [p if p.path[:1] and p.path[0] in top else document.locate(p) for p in problems]
        raise invalid(located[:_MOST_PROBLEMS]) from None
    for note in translation.notes:
        warnings.warn(note, JobWarning, stacklevel=1)
    if document.file and job.source and job.source.path and "source" not in top:
        beside_file = document.file.parent / Path(job.source.path).expanduser()
        job = job.model_copy(update={"source": Source(path=str(beside_file.absolute()))})
    return job


def _listed(document: Document) -> list[Document]:
    """The items of what `kubectl get -o yaml` prints for several objects, or the document itself."""
    items = document.data.get("items") if isinstance(document.data, dict) else None
    if not isinstance(items, list):
        return [document]
    lines: dict[Any, dict[Any, int]] = {}
    for path, line in document.lines.items():
        lines.setdefault(path[:2], {})[path[2:]] = line
    return [replace(document, data=item, lines=lines.get(("items", i), {})) for i, item in enumerate(items)]
