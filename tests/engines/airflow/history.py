"""Writes past runs straight into Airflow's database, for more of them than `dag.test()` has time for."""

import uuid

from airflow.models import xcom
from airflow.models.dagrun import DagRun
from airflow.models.taskinstance import TaskInstance
from airflow.utils.session import create_session

FROM_3_4 = hasattr(xcom, "XComModelV2")


def add_run(dag_id, run_id, time, instances):
    """Each instance is a task's id, a map index, a state, and its stored story or None."""
    with create_session() as session:
        run = {"dag_id": dag_id, "run_id": run_id}
        columns = {"run_after": time, "run_type": "manual", "state": "success", "log_template_id": None}
        (number,) = session.execute(DagRun.__table__.insert().values(**run, **columns)).inserted_primary_key
        for task_id, index, state, story in instances:
            tries = int(state not in (None, "skipped", "upstream_failed"))
            task = {**run, "task_id": task_id, "region_index" if FROM_3_4 else "map_index": index}
            row = TaskInstance.__table__.insert().values(**task, state=state, try_number=tries, pool="default_pool")
            (ti_id,) = session.execute(row.values(id=_new_id())).inserted_primary_key
            if story is not None:
                owner = {"task_instance_id": ti_id} if FROM_3_4 else {**task, "dag_run_id": number}
                table = (xcom.XComModelV2 if FROM_3_4 else xcom.XComModel).__table__
                session.execute(table.insert().values(**owner, key="trainstep_story", value=story))


def _new_id():
    """Airflow 3.1 keeps it as text."""
    return TaskInstance.id.type.python_type(str(uuid.uuid4()))
