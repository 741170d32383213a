"""Jobs that exist already, as seen from outside their steps: listing, following, cancelling and sweeping them."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial

from pydantic import model_validator

from trainstep.backends.base import Backend
from trainstep.engine.listing import JobListing, listing, run_and_step
from trainstep.errors import ClusterError, refusal
from trainstep.logs.reader import LogReader
from trainstep.monitor.observe.observations import Job, Output, Pod
from trainstep.monitor.outcome import cleanup, expiry
from trainstep.monitor.outcome.cleanup import CleanUp
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.followed_logs import Reading
from trainstep.monitor.state.history import recorded_ending
from trainstep.monitor.state.limits import OUTAGE
from trainstep.request_errors import Denied
from trainstep.result import JobRef, Result
from trainstep.spec import marks
from trainstep.spec.model import Model, nearest
from trainstep.spec.policy import StepPolicy, WhoseLogs
from trainstep.spec.values import LabelKey, LabelValue, Name
from trainstep.step import stopping
from trainstep.step.context import Context
from trainstep.step.identity import Identity, run_labels
from trainstep.step.observing import Observations
from trainstep.step.pace import USUAL_PACE
from trainstep.step.program import Program, Sleep
from trainstep.step.reporter import Reporter
from trainstep.step.wait import WaitOptions, glance, tell, wait
from trainstep.story import Story


class Wanted(Model):
    """A job that anything may have submitted. A sensor's trigger stores this."""

    name: Name | None = None
    labels: dict[LabelKey, LabelValue] = {}
    logs: WhoseLogs = "auto"
    found: JobRef | None = None  # once a job is found, its deletion is a failure and a namesake is another job

    @model_validator(mode="after")
    def _names_a_job(self) -> "Wanted":
        if not self.name and not self.labels:
            raise refusal(("name",), "is required, unless there are `labels`")
        return self


@dataclass(frozen=True)
class Leftover:
    name: str
    kind: str
    replicas: int | None  # still alive. None: pods may not be read
    gpus: int | None
    why: str
    removed: bool = False


@dataclass(frozen=True)
class Jobs:
    backend: Backend
    reporter: Reporter = field(default_factory=Reporter)
    patience: float = USUAL_PACE.first_contact  # for each request

    def select(self, *, run: str | None = None, name: str | None = None) -> Program[list[Job]]:
        """The jobs that steps have submitted, the oldest first: all, those of a run, or the one of this name."""
        jobs = yield from self._find(run_labels(run) if run else None, name, self.patience)
        if name and not all(job.ref.ours for job in jobs):
            raise refusal(("name",), f"trainstep did not submit {name}, and leaves it alone")
        return sorted((job for job in jobs if job.ref.ours), key=lambda job: job.created)

    def runs_called(self, run_id: str) -> Program[list[str]]:
        """Airflow's own id of a run is only the end of ours, which also has the DAG. Several DAGs may share it."""
        runs = {run_and_step(job).get("run", "") for job in (yield from self._find(marks.OURS, None, self.patience))}
        return [run_id] if run_id in runs else sorted(run for run in runs if run.endswith(f"/{run_id}")) or [run_id]

    def namespaces(self) -> Program[list[str]]:
        return self._context.retry(self.backend.namespaces, self.patience)

    def listings(self) -> Program[list[JobListing]]:
        rows = []
        for job in (yield from self.select()):
            pods = None if recorded_ending(job) else (yield from self._pods_if_allowed(job))
            rows.append(listing(job, pods, self.backend.clock.now()))
        return rows

    def story(self, job: Job) -> Program[Story]:
        return tell(self._context, job)

    def cancel(
        self,
        why: str,
        *,
        run: str | None = None,
        name: str | None = None,
        steps: Callable[[str], bool] | None = None,
        asker: Identity | None = None,
    ) -> Program[list[Job]]:
        """Stops the jobs of a run, or of some of its `steps`, or the one of this name. Returns them as they were.

        An `asker` stops no job of another installation. With none, a run that several installations have is refused.
        """
        if not (run or name):
            raise refusal(("name",), "is empty; name a job or a run")
        jobs = yield from self.select(run=run, name=name)
        if asker is None:
            _require_one_installation(jobs)
        elif not name:
            jobs = [job for job in jobs if asker.shares_installation(job)]
        elif any(marks.INSTALLATION in job.labels and not asker.shares_installation(job) for job in jobs):
            raise refusal(("name",), f"another Airflow submitted {name}; stop it there, or with `trainstep cancel`")
        jobs = [job for job in jobs if steps is None or steps(run_and_step(job).get("step", ""))]
        if left := (yield from stopping.cancel_all(self._context, jobs, why, self.patience)):
            raise ClusterError("\n".join(left))
        return jobs

    def leftovers(self, *, remove: bool = False) -> Program[list[Leftover]]:
        """What dead steps have left: jobs past their deadlines, and finished ones whose replicas still run.

        Also finished jobs past a TTL that no operator enforces.
        """
        jobs = yield from self._find(marks.OURS, None, self.patience)
        found = []
        for job in sorted(jobs, key=lambda job: job.created):
            pods = yield from self._pods_if_allowed(job)
            why: str | None
            if expiry.has_expired(job, self.backend.clock.now()):
                why, decided = "finished, and past its TTL", CleanUp(self.patience, delete=True)
            elif why := cleanup.why_left_over(job, pods, self.backend.clock.now()):
                decided = cleanup.on_sweep(job, pods, why, self.patience, self.backend.clock.now())
            else:
                continue
            removed = (yield from self._sweep(job, decided)) if remove else False
            found.append(_leftover(job, pods, why, removed=removed))
        return found

    def at_rest(self, identity: Identity) -> Program[list[JobRef]]:
        """A step's jobs that have finished, and have no replica left that could hold a node."""
        found = []
        for job in (yield from self._find(identity.labels, None, self.patience)):
            pods = yield from self._pods_if_allowed(job)
            is_idle = job.cleans_up if pods is None else not any(pod.alive and job.owns(pod) for pod in pods)
            if job.finished and is_idle:
                found.append(job.ref)
        return found

    def show_logs(self, job: Job, replica: str | None = None) -> Program[None]:
        """Reports what each replica, or one, has written so far, one replica after another."""
        listed = yield from self._context.retry(partial(self.backend.pods, job.ref), self.patience)
        clock = self.backend.clock
        state = State.of(job, listed, clock.now())
        pods = {state.label(tracked.pod): tracked.pod for tracked in state.replicas() if tracked.started}
        if replica and replica not in pods:
            advice = nearest(replica, pods) if pods else "none has started"
            raise refusal(("replica",), f"{replica} has no log; {advice}")
        observations = Observations(self.backend, job.ref)
        logs = LogReader(observations.open_feed, state, self.reporter.report, clock, follow=False, keep_up=False)
        with closing(observations), closing(logs):
            for pod in [pods[replica]] if replica else pods.values():
                logs.open([Reading(pod, pod.container, shown=True, whole=True)])
                logs.drain(only_new=True)
                while not logs.drained:
                    yield Sleep(self.patience, observations.inbox)
                    for output in observations.inbox.take():
                        if isinstance(output, Output):
                            logs.take(output)

    def find(self, wanted: Wanted, patience: float | None = None) -> Program[JobRef | None]:
        """The newest job that matches, whoever submitted it."""
        if wanted.found:
            return wanted.found
        jobs = yield from self._find(wanted.labels, wanted.name, patience or self.patience)
        return max(jobs, key=lambda job: (job.created, job.ref.name)).ref if jobs else None

    def await_job(self, wanted: Wanted, interval: float) -> Program[JobRef]:
        while not (job := (yield from self.find(wanted, OUTAGE.default))):
            yield Sleep(interval)
        return job

    def glance(self, job: JobRef, logs: WhoseLogs = "auto") -> Program[Result | None]:
        """The job's result, if it has ended. This and `follow` change nothing."""
        ending = yield from glance(self._context, job, StepPolicy(logs=logs))
        return ending.result if ending else None

    def follow(self, job: JobRef, logs: WhoseLogs = "auto", *, deferred: bool = False) -> Program[Result]:
        ending = yield from wait(self._context, job, StepPolicy(logs=logs), WaitOptions(deferred, passive=True))
        return ending.result

    def would_run_beside(self, pod: str, uid: str) -> Program[bool]:
        """Whether jobs go to the cluster and the namespace that this pod is in. False if that cannot be learnt."""
        with suppress(ClusterError):
            return (yield from self._context.retry(partial(self.backend.has_pod, pod, uid), self.patience))
        return False

    @property
    def _context(self) -> Context:
        return Context(self.backend, self.reporter.report, USUAL_PACE, self.reporter.seconds_between_stories)

    def _find(self, labels: Mapping[str, str] | None, name: str | None, patience: float) -> Program[list[Job]]:
        return self._context.retry(partial(self.backend.find, labels, name), patience)

    def _pods_if_allowed(self, job: Job) -> Program[list[Pod] | None]:
        with suppress(Denied):
            return (yield from self._context.retry(partial(self.backend.pods, job.ref), self.patience))
        return None

    def _sweep(self, job: Job, decided: CleanUp) -> Program[bool]:
        if left := (yield from stopping.carry_out(self._context, job, decided)):
            self.reporter.note(f"error: {left.message}")
        elif decided.delete:
            self.reporter.note(f"removed {job.ref}")
        else:
            self.reporter.note(f"stopped the replicas of {job.ref}, and kept its result")
        return left is None


def _require_one_installation(jobs: list[Job]) -> None:
    """A job that names no installation is of the same one as a job whose run began in the same microsecond."""
    by_epoch = {job.epoch: job.labels[marks.INSTALLATION] for job in jobs if marks.INSTALLATION in job.labels}
    names: dict[str | None, list[str]] = {}
    for job in jobs:
        names.setdefault(job.labels.get(marks.INSTALLATION, by_epoch.get(job.epoch)), []).append(job.ref.name)
    if len(names) > 1:
        groups = "; ".join(", ".join(each) for each in names.values())
        raise refusal(("run-id",), f"{len(names)} Airflows have a run of that id ({groups}); cancel jobs by name")


def _leftover(job: Job, pods: list[Pod] | None, why: str, *, removed: bool) -> Leftover:
    if pods is None:
        return Leftover(job.ref.name, job.ref.kind, None, None, why, removed)
    alive = [pod for pod in pods if pod.alive and job.owns(pod)]
    return Leftover(job.ref.name, job.ref.kind, len(alive), sum(pod.gpus for pod in alive if pod.node), why, removed)
