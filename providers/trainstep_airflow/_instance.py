"""What Airflow knows about a task instance, in the core's terms."""

import time
import uuid
from dataclasses import dataclass
from typing import Any

from airflow.providers.common.compat.sdk import Context, conf
from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_0_PLUS

from trainstep.engine import Identity

# Airflow fails a task that resumes before its scheduler has heard that the worker which deferred it has exited.
HANDOVER = 20.0

_test_epochs: dict[tuple[str, str], str] = {}


@dataclass(frozen=True)
class Instance:
    dag_id: str
    run_id: str
    task_id: str
    map_index: int

    @classmethod
    def of(cls, context: Context) -> "Instance":
        ti = context["ti"]
        return cls(ti.dag_id, ti.run_id, ti.task_id, -1 if ti.map_index is None else ti.map_index)

    @property
    def run(self) -> str:
        return "/".join(filter(None, (conf.get("trainstep", "deployment", fallback=""), self.dag_id, self.run_id)))

    @property
    def step(self) -> str:
        return self.task_id if self.map_index < 0 else f"{self.task_id}[{self.map_index}]"

    def state(self) -> str | None:
        """The state as it is now: None after a clear, or if the run was deleted. This blocks."""
        if AIRFLOW_V_3_0_PLUS:
            from airflow.sdk.execution_time.task_runner import RuntimeTaskInstance

            states = RuntimeTaskInstance.get_task_states(
                self.dag_id, self.map_index, task_ids=[self.task_id], run_ids=[self.run_id]
            )
            state = next(iter(states.get(self.run_id, {}).values()), None)
        else:
            from airflow.models.taskinstance import TaskInstance
            from airflow.utils.session import create_session

            with create_session() as session:
                state = session.query(TaskInstance.state).filter_by(**vars(self)).scalar()
        return str(state) if state else None


def task_of(step: str) -> str:
    """The task id in an `Instance.step`."""
    return step.partition("[")[0]


def identity_of(context: Context, *, starting: bool = False) -> Identity:
    """A clear raises `max_tries` and a retry does not. A run that is created again has a new start date."""
    ti, instance = context["ti"], Instance.of(context)
    run: Any = context["dag_run"]
    epoch = run.start_date.strftime("%Y%m%dT%H%M%S.%f") if run.start_date else ""
    if _in_dag_test(context):
        # Two tests of one date look alike. All their tries are in this process.
        if starting and ti.try_number <= 1:
            _test_epochs.pop((instance.run, instance.step), None)
        epoch = _test_epochs.setdefault((instance.run, instance.step), f"test-{uuid.uuid4().hex[:12]}")
    generation, owner = max(ti.max_tries, 0), _owner(context, epoch)
    return Identity(instance.run, instance.step, generation, owner, epoch, workflow=ti.dag_id, run_id=ti.run_id)


def is_of_this_try(identity: Identity, context: Context) -> bool:
    return identity.owner == _owner(context, identity.epoch)


def is_last_try(context: Context) -> bool:
    return bool(context["ti"].try_number > context["ti"].max_tries)


def deadline_of(context: Context) -> float | None:
    """When `execution_timeout` passes, in Unix time."""
    limit, started = context["task"].execution_timeout, context["ti"].start_date
    if not limit:
        return None
    # Airflow 2's dag.test() gives a task no start date.
    return float((started.timestamp() if started else time.time()) + limit.total_seconds())


def earliest_resume(context: Context) -> float:
    """For a task that defers now, in Unix time."""
    return 0 if _in_dag_test(context) else time.time() + HANDOVER


def own_xcom(context: Context, key: str) -> str | None:
    instance = Instance.of(context)
    text: str | None = context["ti"].xcom_pull(task_ids=instance.task_id, key=key, map_indexes=instance.map_index)
    return text


def forget_xcom(context: Context, key: str) -> None:
    if own_xcom(context, key):
        context["ti"].xcom_push(key, "")


def _in_dag_test(context: Context) -> bool:
    """dag.test() back-dates its run."""
    run: Any = context["dag_run"]
    return run.start_date in (None, run.logical_date, getattr(run, "run_after", None))


def _owner(context: Context, epoch: str) -> str:
    return f"try {context['ti'].try_number} of {epoch}"
