"""What CancelTrainingJobOperator does."""

from collections.abc import Collection
from typing import Any

from airflow.providers.common.compat.sdk import AirflowFailException, Context

from trainstep import InvalidJob
from trainstep.engine import Jobs, drive, refusal
from trainstep.engine.drafts import nearest
from trainstep_airflow._instance import identity_of, task_of
from trainstep_airflow._results import reporter_for
from trainstep_airflow.hooks import TrainingJobHook


def cancel_jobs(operator: Any, context: Context, *, by_name: bool) -> list[str]:
    reporter, name = reporter_for(operator.log), operator.name
    try:
        if by_name and not name:
            raise refusal(("name",), "is empty; leave it out to stop every job of this run")
        task_ids = _task_ids(operator.task_ids, None if name else operator.dag.task_ids)
        backend = TrainingJobHook(operator.kubernetes_conn_id, operator.backend).get_conn(operator.namespace)
        identity = identity_of(context)
        cancelling = Jobs(backend, reporter).cancel(
            f"the task {operator.task_id} cancelled it",
            run=None if name else identity.run,
            name=name or None,
            steps=lambda step: task_ids is None or task_of(step) in task_ids,
            asker=identity,
        )
        jobs = drive(cancelling)
    except InvalidJob as error:
        raise AirflowFailException(str(error)) from None
    stopped = [job.ref.name for job in jobs if not job.finished]
    if not stopped:
        reporter.note(f"no job to stop in the namespace {backend.namespace}")
    return stopped


def _task_ids(given: Any, known: Collection[str] | None) -> list[str] | None:
    if given is None:
        return None
    task_ids = [given] if isinstance(given, str) else list(given)
    for task_id in task_ids:
        if known is not None and task_id not in known:
            raise refusal(("task_ids",), f"there is no task {task_id}; {nearest(task_id, known)}")
    return task_ids
