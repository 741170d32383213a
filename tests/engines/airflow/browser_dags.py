"""The DAGs of the browser tests, one for each scenario. Nothing runs their jobs: the tests play the cluster."""

import time
from datetime import timedelta
from pathlib import Path

from airflow.providers.common.compat.sdk import DAG, task

from trainstep_airflow.operators import TrainingJobOperator
from trainstep_airflow.sensors import TrainingJobSensor

SIZE = {"image": "example.com/ranker:7", "nodes": 2, "gpus_per_node": 8}
JOB = {"kind": "pytorch", "parameters": {"rate": 0.1}, "command": ["train", "--rate={{ rate }}"], **SIZE}
LIMIT = timedelta(seconds=75)  # for the job to run first, however busy the machine is


def hold(context):
    while Path(context["dag_run"].conf["folder"], "hold").exists():
        time.sleep(0.5)


def train(dag_id, **arguments):
    with DAG(dag_id, schedule=None):
        TrainingJobOperator(task_id="train", job=JOB, parameters={"rate": 0.003}, pre_execute=hold, **arguments)


train("plain")
train("silent", deferrable=True)
train("pausing", max_restarts=1, restart_backoff="1h")
train("retried", retries=1, retry_delay=timedelta(seconds=1))
train("stalled", stall_timeout="10s")
train("step_timed", timeout=LIMIT, deferrable=True)

for mode, deferrable in {"blocking": False, "deferred": True}.items():
    train(f"{mode}_cleared", deferrable=deferrable)
    train(f"{mode}_marked", deferrable=deferrable)
    train(f"{mode}_timed", deferrable=deferrable, execution_timeout=LIMIT)
    with DAG(f"{mode}_sensor", schedule=None):
        TrainingJobSensor(task_id="train", labels={"for": "{{ run_id }}"}, poke_interval=5, deferrable=deferrable)

with DAG("nightly", schedule=None):

    @task.pytorch_job(task_id="train", max_restarts=1, restart_backoff="5s", deferrable=True, pre_execute=hold, **SIZE)
    def fit(rate: float, rows: str) -> dict:
        return {}

    fit(0.003, "s3://ml/rows/latest")
