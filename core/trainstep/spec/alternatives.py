"""The jobs that a job's `fallbacks` stand for. Each entry is laid over the job itself, and not over the one before."""

from collections.abc import Iterator
from contextlib import contextmanager

from trainstep.errors import InvalidJob, Problem, invalid, refusal
from trainstep.spec.fallback import Fallback
from trainstep.spec.job import TrainingJob
from trainstep.spec.model import nearest
from trainstep.spec.overrides import fields_of, override, plain
from trainstep.spec.templates import Json


def alternatives(job: TrainingJob) -> list[TrainingJob]:
    """The job, and then that of each entry, so that an entry's number is its index."""
    jobs = [job]
    for number, entry in enumerate(job.fallbacks, 1):
        with about_entry(number):
            jobs.append(TrainingJob(**override(_without_what_it_removes(job, entry), fields_of(entry.keywords))))
    return jobs


@contextmanager
def about_entry(number: int) -> Iterator[None]:
    """Places what is wrong with that entry's job in the entry. Number 0 is the job itself."""
    try:
        yield
    except InvalidJob as error:
        if not number:
            raise
        problems = error.problems or [Problem((), str(error))]
        raise invalid([Problem(("fallbacks", number - 1, *each.path), each.message) for each in problems]) from None


def _without_what_it_removes(job: TrainingJob, entry: Fallback) -> Json:
    fields: Json = plain(job)
    for keyword in (keyword for keyword, value in entry.keywords.items() if value is None):
        if keyword == "job_queue":
            fields.get("run_policy", {}).get("scheduling_policy", {}).pop("queue", None)
        elif (name := next(iter(fields_of({keyword: {}})))) in TrainingJob.model_fields:
            fields.pop(name, None)
        else:
            raise refusal((keyword,), f"unknown field; {nearest(keyword, TrainingJob.model_fields)}")
    return fields
