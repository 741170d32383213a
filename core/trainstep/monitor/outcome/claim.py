"""Exactly one job for a run and a step: what to do about the jobs that already carry its key."""

from dataclasses import dataclass

from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.history import History, recorded_ending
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
class GiveWay:
    """A later generation of the step is running."""

    job: Job


Claim = Attach | Create | Stop | Judge | GiveWay


def claim(
    jobs: list[Job], generation: int, definition: str, after: History | None, now: float, also: str = ""
) -> Claim:
    """The next move. `after` is what the caller knows of the attempt before, which may be gone.

    `also` is a second definition that stands for the same job.
    """
    jobs = sorted(jobs, key=lambda job: job.attempt)
    if later := next((job for job in jobs if job.generation > generation and _is_live(job)), None):
        return GiveWay(later)
    same = (definition, also or definition)
    mine = [job for job in jobs if job.generation == generation and job.annotations.get(marks.DEFINITION) in same]
    if other := next((job for job in jobs if job not in mine and not job.deleting), None):
        return Stop(other, _why_replaced(other, generation, definition))
    done = after.attempts[-1].number if after and after.attempts else 0
    if not mine or mine[-1].attempt <= done:
        return Create(done + 1, after or History(started=now))
    *earlier, latest = mine
    if overtaken := next(filter(_is_live, earlier), None):
        return Stop(overtaken, "a later attempt has taken its place")
    ending = recorded_ending(latest)
    abandoned = latest.status.failed or (latest.deleting and not latest.status.succeeded)
    failed = ending.result.state == "Failed" if ending else abandoned
    # With `after`, another waiter of this very run made that attempt, and its outcome is ours too.
    return Judge(latest) if failed and after is None else Attach(latest)


def may_stop(job: Job, generation: int, owner: str) -> bool:
    """Whether a waiter that is cancelled takes this job with it. Not if a later run or another waiter has it now."""
    if job.generation != generation:
        return job.generation < generation
    return not owner or job.annotations.get(marks.OWNER, owner) == owner


def _is_live(job: Job) -> bool:
    return not (job.finished or job.deleting)


def _why_replaced(job: Job, generation: int, definition: str) -> str:
    """A definition may end in `@` and an epoch, which tells apart runs that had the same id."""
    same_run = job.generation == generation and job.epoch == definition.partition("@")[2]
    return "the job's definition has changed" if same_run else "the step was started anew"
