"""Exactly one job for a run and a step: what to do about the jobs that already carry its key."""

from dataclasses import dataclass

from trainstep.monitor.history import History, recorded_ending
from trainstep.monitor.observations import Job
from trainstep.spec import marks


@dataclass(frozen=True)
class Attach:
    job: Job


@dataclass(frozen=True)
class Create:
    attempt: int
    history: History


@dataclass(frozen=True)
class Stop:
    job: Job
    why: str


@dataclass(frozen=True)
class Judge:
    """The job failed while nobody watched. Its ending says whether the step's budgets carry on."""

    job: Job


@dataclass(frozen=True)
class Yield:
    """A later generation of the step is running."""

    job: Job


Claim = Attach | Create | Stop | Judge | Yield


def generation_of(job: Job) -> int:
    return int(job.labels.get(marks.GENERATION, 0))


def attempt_of(job: Job) -> int:
    return int(job.labels.get(marks.ATTEMPT, 1))


def claim(jobs: list[Job], generation: int, definition: str, after: History | None, now: float) -> Claim:
    """The next move. `after` is what the caller knows of the attempt before, which may be gone."""
    mine = []
    for job in sorted(jobs, key=attempt_of):
        if generation_of(job) > generation and not (job.finished or job.deleting):
            return Yield(job)
        if generation_of(job) == generation and job.marks.get(marks.DEFINITION) == definition:
            mine.append(job)
    for job in (job for job in jobs if job not in mine and not job.deleting):
        epoch = job.marks.get(marks.DEFINITION, "").partition("@")[2]
        changed = (generation_of(job), epoch) == (generation, definition.partition("@")[2])
        return Stop(job, "the job's definition has changed" if changed else "the step was started anew")
    done = after.attempts[-1].number if after and after.attempts else 0
    latest = mine[-1] if mine and attempt_of(mine[-1]) > done else None
    if latest is None:
        return Create(done + 1, after or History(started=now))
    for job in (job for job in mine[:-1] if not (job.finished or job.deleting)):
        return Stop(job, "a later attempt has taken its place")
    ending = recorded_ending(latest)
    abandoned = latest.status.failed or (latest.deleting and not latest.status.succeeded)
    failed = ending.result.state == "Failed" if ending else abandoned
    # With `after`, another waiter of this very run made that attempt, and its outcome is ours too.
    return Judge(latest) if failed and after is None else Attach(latest)
