"""The DAG of triggerer.py."""

import os

from airflow.providers.common.compat.sdk import DAG

from trainstep_airflow.operators import PyTorchJobOperator

TASKS = int(os.environ["BENCHMARK_TASKS"])

with DAG("many", schedule=None, max_active_tasks=TASKS):
    train = PyTorchJobOperator.partial(task_id="train", image="example.com/ranker:7", nodes=2, deferrable=True)
    train.expand(args=[[str(number)] for number in range(TASKS)])
