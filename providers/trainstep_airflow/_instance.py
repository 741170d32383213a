"""What Airflow knows about a task instance, in the core's terms."""

import time
import uuid
from dataclasses import dataclass
from typing import Any

from airflow.providers.common.compat.sdk import Context
from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_0_PLUS

from trainstep.engine import Identity
from trainstep_airflow._installation import deployment, installation

# Airflow fails a task that resumes before its scheduler has heard that the worker which deferred it has exited.
SHORTEST_DEFERRAL = 20.0
ENDED_STATES = ("failed", "success", "skipped")  # no try follows, unless the task is cleared

_test_epochs: dict[tuple[str, str], str] = {}


@dataclass(frozen=True)
class Iteration:
    """Where a task instance is in a task loop, which Airflow has from 3.4."""

    index: int
    region_id: str  # with `region_index`, Airflow's own address of the instance
    region_index: int


@dataclass(frozen=True)
class Instance:
    dag_id: str
    run_id: str
    task_id: str
    map_index: int
    iteration: Iteration | None = None
    try_number: int = 0

    @classmethod
    def of(cls, context: Context) -> "Instance":
        ti: Any = context["ti"]
        loop: Any = context.get("loop")
        iteration = Iteration(loop.index, str(ti.region_id), ti.region_index) if loop else None
        map_index = -1 if ti.map_index is None else ti.map_index
        return cls(ti.dag_id, ti.run_id, ti.task_id, map_index, iteration, ti.try_number)

    @property
    def run(self) -> str:
        return "/".join(filter(None, (deployment(), self.dag_id, self.run_id)))

    @property
    def step(self) -> str:
        """Such as `train`, `train[3]` for a mapped task, and `train[loop 1][3]` for one in a loop."""
        iteration = f"[loop {self.iteration.index}]" if self.iteration else ""
        index = f"[{self.map_index}]" if self.map_index >= 0 else ""
        return f"{self.task_id}{iteration}{index}"

    @property
    def address(self) -> dict[str, Any]:
        """As XCom takes it. In a loop, Airflow adds the iteration of the task or the trigger that asks."""
        return {"dag_id": self.dag_id, "run_id": self.run_id, "task_id": self.task_id, "map_index": self.map_index}

    def state(self) -> str | None:
        """For the instance's own worker: the state as it is now. None after a clear, or if the run was deleted."""
        if not self.iteration:
            return self.latest_state()
        # An iteration that runs again after a clear need not be the latest. Airflow lists the instances that have
        # ended, and the only other state that a user can give to a running one is "restarting".
        from airflow.sdk.execution_time.task_runner import RuntimeTaskInstance

        own = (self.task_id, self.iteration.region_id, self.iteration.region_index)
        for ended in RuntimeTaskInstance.get_task_breadcrumbs(self.dag_id, self.run_id):
            if (ended["task_id"], str(ended.get("region_id")), ended.get("region_index")) == own:
                return str(ended["state"])
        return "restarting" if self.latest_state() == "restarting" else "running"

    def latest_state(self) -> str | None:
        """In a loop, that of the task's latest iteration, which is all that a trigger can ask for. This blocks."""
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
                state = session.query(TaskInstance.state).filter_by(**self.address).scalar()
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
    if instance.iteration:
        # A clear can make the later iterations anew. Their tries count from 1 again, but their region is a new one.
        epoch = f"{epoch}-{instance.iteration.region_id}"
    return Identity(
        instance.run,
        instance.step,
        generation=max(ti.max_tries, 0),
        owner=_owner(context, epoch),
        epoch=epoch,
        workflow=ti.dag_id,
        run_id=ti.run_id,
        installation=installation(team=getattr(run, "team_name", None)),
    )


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
    return 0 if _in_dag_test(context) else time.time() + SHORTEST_DEFERRAL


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
