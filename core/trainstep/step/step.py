"""The step: exactly one job for a run, restarted within its budgets, and its result. Every front end calls this."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from trainstep import events
from trainstep.backends.base import Backend
from trainstep.builder.policy import ttl_left_to_us
from trainstep.errors import ClusterError, TrainstepError
from trainstep.families import what_serves
from trainstep.families.base import Target
from trainstep.monitor.figures.summary import result_about
from trainstep.monitor.outcome.checkpoints import with_way_back
from trainstep.monitor.outcome.claim import may_stop
from trainstep.monitor.state.history import Ending, History
from trainstep.request_errors import Denied
from trainstep.result import JobRef, Reason, Result
from trainstep.spec.policy import StepPolicy
from trainstep.step import blocking, stopping, tidying
from trainstep.step.context import Context
from trainstep.step.identity import Identity
from trainstep.step.keeper import Keeper
from trainstep.step.memory import Memory
from trainstep.step.pace import USUAL_PACE, Pace
from trainstep.step.plan import Plan
from trainstep.step.program import Program, Sleep
from trainstep.step.reporter import Reporter
from trainstep.step.submit import Submitter, target_of
from trainstep.step.wait import WaitOptions, wait

_CANCEL_SECONDS = 20.0


@dataclass(frozen=True, slots=True)
class Step:
    backend: Backend
    identity: Identity
    reporter: Reporter = field(default_factory=Reporter)
    pace: Pace = USUAL_PACE
    memory: Memory | None = None

    def run(self, planned: Plan, on_job: Callable[[JobRef], None] | None = None) -> Program[Result]:
        """Submits or attaches, waits, and restarts. Raises a TrainstepError unless training succeeds."""
        return finish((yield from self.attempts(planned, None, on_job)), self.reporter)

    def run_or_stop(self, planned: Plan, on_job: Callable[[JobRef], None] | None = None) -> Result:
        """Runs the step in this thread. Whatever interrupts it, short of the end of the process, stops the job."""
        try:
            return blocking.drive(self.run(planned, on_job))
        except (TrainstepError, SystemExit):
            raise
        except BaseException:
            try:
                left = blocking.drive(self.cancel())
            except KeyboardInterrupt:
                left = [self.left_running("the step was interrupted again")]
            for message in left:
                self.reporter.note(message)
            raise

    def attempts(
        self, planned: Plan, after: History | None, on_job: Callable[[JobRef], None] | None = None
    ) -> Program[Result]:
        """As `run`, from after an earlier attempt, and it returns the result of a failed job too.

        `on_job` is called with each attempt's job before the wait. It may raise, to leave that wait to another process.
        """
        while True:
            job = yield from self.submit(planned, after)
            if on_job:
                on_job(job)
            ending = yield from self.wait(job, planned.policy)
            if ending.restart is None:
                return ending.result
            after = ending.restart

    def detach(self, planned: Plan) -> Program[Result]:
        return result_about((yield from self.submit(planned)), Reason.SUBMITTED)

    def target(self, planned: Plan) -> Program[Target]:
        return target_of(self._context, planned)

    def submit(self, planned: Plan, after: History | None = None) -> Program[JobRef]:
        """The step's one job: the one that is there, or a new one. `after` is the last ending's `restart`."""
        target = yield from self.target(planned)
        if after is None:
            if target.family.is_built_in and planned.target is None:
                self.reporter.report(events.NoOperator(planned.job.kind, target.name))
            planned.preview(target)  # bad input is refused before anything is stopped
        try:
            job = yield from Submitter(self._context, self.identity, planned, target, self.memory).submit(after)
        except Denied as error:
            if not target.family.is_built_in:
                raise
            ways = f"grant those to Jobs and Services, or install {what_serves(planned.job.kind)}"
            raise Denied(f"{error}. To run a {planned.job.kind} here, {ways}") from None
        if after is None and target.on_cluster:  # the job is starting meanwhile
            own_kinds = [] if ttl_left_to_us(planned.job, target) is None else [job.kind]
            yield from tidying.remove_expired(self.backend, self.identity, own_kinds)
        return job

    def wait(
        self,
        job: JobRef,
        policy: StepPolicy,
        *,
        deferred: bool = False,
        not_after: float | None = None,
        keeper: Keeper | None = None,
    ) -> Program[Ending]:
        """Waits for one attempt and cleans up after it. If there is to be a restart, also waits out its back-off."""
        options, clock = WaitOptions(deferred, self.identity.owner, not_after, keeper=keeper), self.backend.clock
        ending = yield from wait(self._context, job, policy, options)
        if ending.restart is None:
            return ending
        if not_after and clock.now() + ending.pause >= not_after + clock.skew:
            return Ending(result=with_way_back(ending.result), trail=ending.trail)
        self.reporter.report(events.AttemptFailed(ending.result))
        self.reporter.report(
            events.FallingBack(ending.moves_to) if ending.moves_to else events.Restarting(ending.pause)
        )
        yield Sleep(ending.pause)
        return ending

    def cancel(
        self,
        why: str = "the step was cancelled",
        only: JobRef | None = None,
        *,
        reason: Reason = Reason.CANCELLED,
        keep: stopping.KeepAttempts | None = None,
    ) -> Program[list[str]]:
        """Stops the step's job, unless a later generation or another owner has it. Returns what was left.

        `keep` has the job's attempts before the job is deleted, so a next try finds them in one place or the other.
        """
        identity = self.identity
        try:
            jobs = yield from self._context.retry(partial(self.backend.find, identity.labels), _CANCEL_SECONDS)
        except ClusterError as error:
            return [self.left_running(str(error))]
        jobs = [job for job in jobs if identity.shares_installation(job)]
        ours = [job for job in jobs if may_stop(job, identity.generation, identity.owner) and only in (None, job.ref)]
        return (yield from stopping.cancel_all(self._context, ours, why, _CANCEL_SECONDS, reason, keep))

    def left_running(self, why: str) -> str:
        command = self.backend.cancel_command(self.identity.run)
        return f"the job may still be running ({why}); stop the jobs of its run with: {command}"

    @property
    def _context(self) -> Context:
        return Context(self.backend, self.reporter.report, self.pace, self.reporter.seconds_between_stories)


def finish(result: Result, reporter: Reporter) -> Result:
    """Reports how the step ended, and raises if it failed."""
    reporter.report(events.Ended(result))
    if result.state == "Failed":
        raise TrainstepError.of(result)
    return result


def unwatched_result(job: JobRef, reason: Reason, message: str = "", checkpoint_dir: str | None = None) -> Result:
    """For a front end that leaves a job before the step has seen its end."""
    return with_way_back(result_about(job, reason, message).model_copy(update={"checkpoint_dir": checkpoint_dir}))
