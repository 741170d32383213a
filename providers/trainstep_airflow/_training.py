"""One try of a training task on a worker: submit, then wait or defer, and stop the job when the task is stopped."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from typing import Any

from airflow.providers.common.compat.sdk import (
    AirflowException,
    AirflowTaskTimeout,
    Context,
    TaskDeferred,
    get_current_context,
)

from trainstep import Reason, Result, TrainstepError
from trainstep.engine import Ending, Identity, JobRef, Plan, Step, Story, drive, events, unwatched_result
from trainstep.engine.drafts import written
from trainstep_airflow._code import forget_code, keep_code, kept_code
from trainstep_airflow._instance import Instance, deadline_of, earliest_resume, identity_of, is_last_try, is_of_this_try
from trainstep_airflow._keeper import forget_ending
from trainstep_airflow._memory import TaskMemory
from trainstep_airflow._rendering import manifest_text, plan_of
from trainstep_airflow._results import conclude, publish_link
from trainstep_airflow._stories import WorkerReporter
from trainstep_airflow._task import TrainingTask
from trainstep_airflow._watching import Location, Report, Watch
from trainstep_airflow.hooks import TrainingJobHook
from trainstep_airflow.triggers import TrainingJobTrigger

_GOING_ON = ("running", "up_for_retry", "scheduled", "queued", "deferred")  # nobody has asked for a stop
_TRIGGER_GRACE = 300.0  # the trigger keeps the time limits; Airflow's own is for when no triggerer runs
_TIME_LIMIT = "the task's time limit passed"


class _Terminated(BaseException):
    """SIGTERM. Raising it leaves the signal handler, where a lock that we need may be held."""


def kill(operator: TrainingTask) -> None:
    operator._killed = True  # Airflow 3 carries on after SIGTERM, even into `execute`
    if operator._running:
        operator._running = False
        raise _Terminated
    with suppress(RuntimeError, AirflowException):  # no task is running
        # Airflow 2 calls only on_kill for a deferred task whose execution_timeout has passed.
        if (deadline_of(context := get_current_context()) or float("inf")) <= time.time():
            Training(operator, context).stop(_TIME_LIMIT, Reason.TIMEOUT)


@dataclass
class Training:
    operator: TrainingTask
    context: Context
    _job: JobRef | None = None

    def start(self) -> Any:
        self._identity = self._memory.after_clears(identity_of(self.context, starting=True))
        self._reporter.tell(self._without_job(waiting="The task is starting."))
        return self._guarded(lambda: self._train(None, deadline_of(self.context)))

    def resume(self, event: str) -> Any:
        report = Report.model_validate_json(event)
        forget_ending(self.context)
        if not is_of_this_try(report.watch.identity, self.context):
            # After a clear, Airflow can hand the old try's last event to the new one, whose job has not ended.
            return self._guarded(lambda: self._train(None, deadline_of(self.context)))
        self._identity, self._job = report.watch.identity, report.watch.job
        self._memory.work = report.watch.work
        result, self._reporter.trail = report.ending.result, report.ending.trail
        if report.ending.restart:
            # The trigger has said so too, but Airflow erases its log at the next deferral.
            self._reporter.report(events.AttemptFailed(result))
            return self._guarded(lambda: self._train(report.ending, report.watch.not_after))
        forget_code(self.context)
        if not report.watched:
            self._abandon("its trigger cannot reach it")
            if result.reason is Reason.INVALID_JOB:  # the job is fine, so the next try must be allowed
                message = f"the triggerer cannot watch the job: {result.message}"
                result = result.model_copy(update={"reason": Reason.CLUSTER_UNREACHABLE, "message": message})
        return self._conclude(result)

    def lost_trigger(self, *, timed_out: bool) -> None:
        if timed_out:
            self._conclude(self._time_out())
        self._abandon("its trigger failed")

    def stop(self, why: str, reason: Reason = Reason.CANCELLED) -> None:
        note = self._reporter.note
        try:
            for left in drive(self._step.cancel(why, reason=reason)):
                note(left)
        except TrainstepError as error:
            note(f"the job may still be running: {error}")
        self._reporter.finish()

    def _conclude(self, result: Result) -> Any:
        self._reporter.finish()
        self._memory.remember_ending(result)
        if not (result.attempts or self._job):
            result = _with_figures_of(self._without_job(), result)
        if result.attempts or not self._job:  # otherwise the last story says more
            self._reporter.tell(self._reporter.story(result))
        self.operator._result = result
        return conclude(self.operator, self.context, result, decorated=self.operator._decorated)

    def _without_job(self, **known: Any) -> Story:
        return Story.without_job(time.time(), earlier_attempts=self._memory.recall_attempts(), **known)

    def _guarded(self, train: Callable[[], Result]) -> Any:
        try:
            try:
                self.operator._running = True
                if self.operator._killed:
                    raise _Terminated
                result = train()
            finally:
                self.operator._running = False
        except TaskDeferred:
            raise
        except TrainstepError as error:
            result = error.result
        except AirflowTaskTimeout:
            result = self._time_out()
        except _Terminated:
            raise AirflowException(self._terminate()) from None
        except KeyboardInterrupt:
            self.stop("its task was interrupted")
            raise
        except BaseException:
            self._abandon("its task crashed")
            raise
        return self._conclude(result)

    def _train(self, after: Ending | None, not_after: float | None) -> Result:
        planned, step, log = self._plan, self._step, self.operator.log
        if after is None:
            target = drive(step.target(planned))
            manifest = manifest_text(planned, planned.build(target).manifest)
            for text in (f"::group::Manifest for {target.name}", manifest, "::endgroup::"):
                log.info("%s", text)

        def on_job(job: JobRef) -> None:
            self._job = job
            self._reporter.finish()
            publish_link(self.context, self._hook, job)
            if self.operator.wait and self.operator.deferrable:
                if after is None:
                    keep_code(self.context, planned)
                self._defer(job, not_after)

        if self.operator.wait:
            return drive(step.attempts(planned, after.restart if after else None, on_job))
        job = drive(step.submit(planned))
        on_job(job)
        return unwatched_result(job, Reason.SUBMITTED)

    def _defer(self, job: JobRef, not_after: float | None) -> None:
        # Nothing would tell us of a stop that was asked for since the last heartbeat.
        if not getattr(self.context["ti"], "test_mode", False) and self._state() not in _GOING_ON:
            raise _Terminated
        policy = self._plan.policy
        watch = Watch(
            place=Location.of(self._hook, job.namespace),
            job=job,
            policy=written(policy),
            identity=self._identity,
            instance=Instance.of(self.context),
            not_before=earliest_resume(self.context),
            not_after=not_after,
            work=self._memory.work,
        )
        limits = [limit for limit in (policy.timeout, not_after and not_after - time.time()) if limit]
        self.operator.defer(
            trigger=TrainingJobTrigger(watch.model_dump_json()),
            method_name="execute_complete",
            timeout=timedelta(seconds=max(min(limits), 0) + _TRIGGER_GRACE) if limits else None,
        )

    def _time_out(self) -> Result:
        self.stop(_TIME_LIMIT, Reason.TIMEOUT)
        result = Result(state="Failed", reason=Reason.TIMEOUT, message=_TIME_LIMIT)
        if self._job:
            work = self._memory.recall()
            result = unwatched_result(self._job, Reason.TIMEOUT, _TIME_LIMIT, work.path if work else None)
        stopped = self._reporter.latest
        if stopped is None or stopped.reason is not Reason.TIMEOUT:
            return result
        self._reporter.trail = stopped
        return _with_figures_of(stopped, result)

    def _terminate(self) -> str:
        """SIGTERM comes both from a user's action and from an eviction. Only the task's state tells which."""
        if (state := self._state()) in _GOING_ON:
            self._abandon("its worker was terminated")
            return "the worker was terminated"
        self._memory.is_cleared = state in (None, "restarting")
        why = "the task was cleared" if self._memory.is_cleared else f"the task was marked {state}"
        self.stop(why)
        return why

    def _state(self) -> str | None:
        self._reporter.finish()
        with suppress(Exception):  # a worker is also terminated when it cannot reach Airflow
            return Instance.of(self.context).state()
        return "running"

    def _abandon(self, why: str) -> None:
        if is_last_try(self.context):
            self.stop(f"{why}, and no try remains")
        else:
            self._reporter.note(f"leaving the job for the next try to attach to: {why}")

    @cached_property
    def _identity(self) -> Identity:
        return self._memory.after_clears(identity_of(self.context))

    @cached_property
    def _reporter(self) -> WorkerReporter:
        return WorkerReporter(self.operator.log, Instance.of(self.context), self._memory)

    @cached_property
    def _memory(self) -> TaskMemory:
        return TaskMemory(self.context, lambda: self._identity)

    @cached_property
    def _hook(self) -> TrainingJobHook:
        return TrainingJobHook(self.operator.kubernetes_conn_id, self.operator.backend)

    @cached_property
    def _plan(self) -> Plan:
        if self.operator._refusal:
            raise self.operator._refusal
        # With a job from the start, this is a restart within one try.
        return plan_of(self.operator, self._hook.job_defaults, kept_code(self.context) if self._job else None)

    @cached_property
    def _step(self) -> Step:
        namespace = self._job.namespace if self._job else self._plan.job.namespace
        identity = replace(self._identity, keeps_checkpoints=self.operator.resume_after_clear)
        return Step(self._hook.get_conn(namespace), identity, self._reporter, memory=self._memory)


def _with_figures_of(story: Story, result: Result) -> Result:
    """For a result that says only how the step ended."""
    return Result.model_validate({**dict(story), **result.model_dump(exclude_defaults=True)})
