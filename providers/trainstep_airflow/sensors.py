"""The sensor. As with the operators, the core is imported only when a task runs."""

from __future__ import annotations

import time
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from airflow.providers.common.compat.sdk import (
    AirflowSensorTimeout,
    AirflowSkipException,
    BaseSensorOperator,
    PokeReturnValue,
    TaskDeferred,
)

from trainstep_airflow.links import TrainingJobLink
from trainstep_airflow.operators import TrainingJobOperator, _deferrable

if TYPE_CHECKING:
    from airflow.providers.common.compat.sdk import Context

    from trainstep import Result
    from trainstep.engine import JobRef, Wanted
    from trainstep_airflow.hooks import TrainingJobHook
    from trainstep_airflow.operators import Fields, Text

__all__ = ["TrainingJobSensor"]

_TRIGGER_GRACE = 60.0


class TrainingJobSensor(BaseSensorOperator):
    """Waits for the job with this `name`, or the newest with these `labels`. It never changes or deletes it."""

    template_fields = ("name", "labels", "namespace", "logs", "backend", "kubernetes_conn_id")
    operator_extra_links = (TrainingJobLink(),)
    ui_color = TrainingJobOperator.ui_color

    def __init__(
        self,
        *,
        name: Text = None,
        labels: Fields = None,
        namespace: Text = None,
        logs: Text = None,
        backend: Text = None,
        kubernetes_conn_id: Text = None,
        deferrable: bool | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.name: Any = name
        self.labels: Any = labels
        self.namespace: Any = namespace
        self.logs: Any = logs
        self.backend: Any = backend
        self.kubernetes_conn_id: Any = kubernetes_conn_id
        self.deferrable = _deferrable(deferrable)
        self._found: JobRef | None = None

    def execute(self, context: Context) -> dict[str, Any]:
        if not self.deferrable:
            return self._conclude(context, super().execute(context))
        if result := self.poke(context).xcom_value:
            return self._conclude(context, result)
        from trainstep_airflow._instance import Instance, earliest_resume
        from trainstep_airflow._watching import Location, Search
        from trainstep_airflow.triggers import TrainingJobSensorTrigger

        hook = self._hook()
        search = Search(
            place=Location.of(hook, hook.get_conn(self.namespace).namespace),
            wanted=self._wanted(),
            interval=max(self.poke_interval, 1),
            not_before=earliest_resume(context),
            not_after=time.time() + self.timeout,
            instance=Instance.of(context),
        )
        raise TaskDeferred(
            trigger=TrainingJobSensorTrigger(search.model_dump_json()),
            method_name="execute_complete",
            timeout=timedelta(seconds=self.timeout + _TRIGGER_GRACE),
        )

    def execute_complete(self, context: Context, event: str) -> dict[str, Any]:
        from trainstep import Result

        if not event:
            raise AirflowSensorTimeout(f"the job did not end within the sensor's timeout of {self.timeout:g} s")
        return self._conclude(context, Result.model_validate_json(event))

    def poke(self, context: Context) -> PokeReturnValue:
        """Done once the job has ended. A failure is a result here, so that `silent_fail` cannot hide it."""
        from trainstep import InvalidJob
        from trainstep.engine import Jobs, Story, drive
        from trainstep_airflow._instance import Instance
        from trainstep_airflow._results import publish_link
        from trainstep_airflow._stories import WorkerReporter

        reporter = WorkerReporter(self.log, Instance.of(context), only_watches=True)
        try:
            wanted, hook = self._wanted(), self._hook()
            jobs = Jobs(hook.get_conn(self.namespace), reporter)
        except InvalidJob as error:
            return PokeReturnValue(True, error.result)
        job = drive(jobs.find(wanted))
        if job is None:
            reporter.note(missing := f"no such job in the namespace {jobs.backend.namespace} yet")
            reporter.tell(Story.without_job(time.time(), waiting=f"There is {missing}."))
            return PokeReturnValue(False)
        if not self._found:
            self._found = job
            publish_link(context, hook, job)
        result = drive(jobs.glance(job, wanted.logs))
        reporter.finish()
        return PokeReturnValue(result is not None, result)

    def _conclude(self, context: Context, result: Result) -> dict[str, Any]:
        from trainstep import TrainstepError
        from trainstep_airflow._results import conclude

        try:
            return dict(conclude(self, context, result))
        except TrainstepError as error:
            if self.soft_fail or self.never_fail:
                raise AirflowSkipException(str(error)) from None
            raise

    def _wanted(self) -> Wanted:
        from trainstep.engine import Wanted

        return Wanted(name=self.name, labels=self.labels, logs=self.logs, found=self._found)

    def _hook(self) -> TrainingJobHook:
        from trainstep_airflow.hooks import TrainingJobHook

        return TrainingJobHook(self.kubernetes_conn_id, self.backend)
