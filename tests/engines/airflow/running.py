"""Runs DAGs with `dag.test()`, on Airflow 2 or 3. Import this before Airflow, which reads its settings once."""

import atexit
import json
import os
import shutil
import tempfile
import uuid
from dataclasses import dataclass
from datetime import datetime, timezone
from functools import cache
from pathlib import Path

HOME = Path(tempfile.mkdtemp(prefix="trainstep-airflow-"))
(HOME / "dags").mkdir()
atexit.register(lambda owner: owner == os.getpid() and shutil.rmtree(HOME, ignore_errors=True), os.getpid())
for name in [name for name in os.environ if name.startswith("AIRFLOW")]:
    del os.environ[name]
os.environ.update(AIRFLOW_HOME=str(HOME), AIRFLOW__CORE__LOAD_EXAMPLES="false")
# Airflow 2's sample connections have the password "airflow", and it would mask that word everywhere.
os.environ["AIRFLOW__DATABASE__LOAD_DEFAULT_CONNECTIONS"] = "false"

DAY = datetime(2026, 3, 1, tzinfo=timezone.utc)


def is_airflow_3():
    from airflow import __version__

    return not __version__.startswith("2.")


@cache
def create_database():
    from airflow.utils.db import initdb

    initdb()


def new_dag(**arguments):
    from airflow.providers.common.compat.sdk import DAG

    return DAG(f"dag_{uuid.uuid4().hex[:8]}", schedule=None, start_date=DAY, **arguments)


def load(file):
    import runpy

    from airflow.providers.common.compat.sdk import DAG

    (dag,) = (value for value in runpy.run_path(str(file)).values() if isinstance(value, DAG))
    return dag


def run(dag, **conf):
    create_database()
    if is_airflow_3():
        from airflow.dag_processing.bundles.manager import DagBundlesManager

        DagBundlesManager().sync_bundles_to_db()
        dag.relative_fileloc = Path(dag.fileloc).name
        _store(dag)
        finished = dag.test(logical_date=DAY, run_after=DAY, run_conf=conf)
    else:
        dag.sync_to_db()
        finished = dag.test(execution_date=DAY, run_conf=conf)
    return Run(dag.dag_id, finished.run_id)


def _store(dag):
    try:
        from airflow.dag_processing.dagbag import DagBag, sync_bag_to_db
    except ImportError:  # Airflow 3.0 and 3.1
        from airflow.models import dagbag

        DagBag = dagbag.DagBag
        sync_bag_to_db = getattr(dagbag, "sync_bag_to_db", None) or DagBag.sync_to_db
    bag = DagBag(HOME / "dags", collect_dags=False)
    bag.bag_dag(dag)
    sync_bag_to_db(bag, "dags-folder", None)


def select(sql, **values):
    from airflow.utils.session import create_session
    from sqlalchemy import text

    with create_session() as session:
        return session.execute(text(sql), values).all()


@dataclass
class Run:
    dag_id: str
    run_id: str

    def states(self):
        return dict(self._select("task_id, state", "task_instance"))

    def tries(self, task="train"):
        return dict(self._select("task_id, try_number", "task_instance"))[task]

    def xcom(self, task="train", key="return_value", index=-1):
        rows = self._select('task_id, "key", map_index, value', "xcom")
        (value,) = (row[3] for row in rows if tuple(row[:3]) == (task, key, index))
        return json.loads(value) if isinstance(value, str | bytes) else value

    def xcom_keys(self):
        return {key for (key,) in self._select('"key"', "xcom")}

    def outputs(self, task="train", index=-1):
        return self.xcom(task, index=index)["outputs"]

    def rendered(self, task="train"):
        return json.loads(dict(self._select("task_id, rendered_fields", "rendered_task_instance_fields"))[task])

    def _select(self, columns, table):
        where = "dag_id = :dag_id AND run_id = :run_id"
        if select("SELECT name FROM sqlite_master WHERE name = 'xcom_v2'"):  # Airflow 3.4 keeps the rows of each try
            columns, where = columns.replace("map_index", "region_index"), f"{where} AND working_set"
            if renamed := {"xcom": "xcom_v2", "rendered_task_instance_fields": "rtif_v2"}.get(table):
                table = f"{renamed} JOIN task_instance ON task_instance.id = task_instance_id"
        return select(f"SELECT {columns} FROM {table} WHERE {where}", **vars(self))


def shell(script, *args):
    """The arguments of a one-replica job that runs a shell script."""
    return {"image": "example.com/shell:1", "command": ["sh", "-c", script, "sh", *args]}


# Reports its arguments, and the variable V.
ECHO = {
    "image": "example.com/python:1",
    "command": [
        "python3",
        "-Sc",
        "import json, os, sys; print('TRAINSTEP_RESULT=' + json.dumps(dict(args=sys.argv[1:], v=os.getenv('V'))))",
    ],
}
