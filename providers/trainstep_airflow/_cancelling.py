"""What CancelTrainingJobOperator does."""

import json
from functools import partial

from airflow.providers.common.compat.sdk import AirflowFailException, Context

from trainstep.errors import ClusterError, InvalidJob, refusal
from trainstep.monitor.observations import Job
from trainstep.spec import marks
from trainstep.spec.model import nearest
from trainstep.step import stopping
from trainstep.step.blocking import drive
from trainstep.step.identity import run_labels
from trainstep.step.program import persist
from trainstep.step.step import FIRST_CONTACT
from trainstep_airflow._instance import Instance
from trainstep_airflow._results import reporter_for
from trainstep_airflow.hooks import TrainingJobHook
from trainstep_airflow.operators import CancelTrainingJobOperator


def cancel_jobs(operator: CancelTrainingJobOperator, context: Context) -> list[str]:
    note = reporter_for(operator.log).note
    try:
        task_ids = _task_ids(operator)
        backend = TrainingJobHook(operator.kubernetes_conn_id, operator.backend).get_conn(operator.namespace)
        labels = None if operator.name else run_labels(Instance.of(context).run)
        jobs = drive(persist(partial(backend.find, labels, operator.name), FIRST_CONTACT))
        if not all(job.ref.ours for job in jobs):
            raise refusal(("name",), f"trainstep did not submit {operator.name}, and will not stop it")
    except InvalidJob as error:
        raise AirflowFailException(str(error)) from None
    jobs = [job for job in jobs if task_ids is None or _task_of(job) in task_ids]
    left = []
    for job in jobs:
        note(f"{job.ref} has ended" if job.finished else f"stopping {job.ref}")
        if remains := drive(stopping.cancel(backend, job, f"the task {operator.task_id} cancelled it", FIRST_CONTACT)):
            left.append(remains.message)
    if left:
        raise ClusterError("\n".join(left))
    if not jobs:
        note(f"no job to stop in the namespace {backend.namespace}")
    return [job.ref.name for job in jobs if not job.finished]


def _task_ids(operator: CancelTrainingJobOperator) -> list[str] | None:
    if operator._by_name and not operator.name:
        raise refusal(("name",), "is empty; leave it out to stop every job of this run")
    if operator.task_ids is None:
        return None
    task_ids = [operator.task_ids] if isinstance(operator.task_ids, str) else list(operator.task_ids)
    for task_id in task_ids:
        if not operator.name and task_id not in operator.dag.task_ids:
            raise refusal(("task_ids",), f"there is no task {task_id}; {nearest(task_id, operator.dag.task_ids)}")
    return task_ids


def _task_of(job: Job) -> str:
    return str(json.loads(job.marks.get(marks.STEP, "{}")).get("step", "")).partition("[")[0]
