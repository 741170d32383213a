"""Retraining whenever the features change, through a Kueue queue. The model's asset event carries the result."""

from datetime import datetime

from airflow.providers.common.compat.assets import Asset
from airflow.providers.common.compat.sdk import DAG

from trainstep_airflow.operators import CancelTrainingJobOperator, TrainingJobOperator

FEATURES = Asset("warehouse://ranker/features")
MODEL = Asset("registry://ranker/model")

with DAG("on_new_data", schedule=[FEATURES], start_date=datetime(2026, 1, 1), max_active_runs=1) as dag:
    train = TrainingJobOperator(
        task_id="train",
        job="../examples/mpi/job.yaml",
        kueue_queue="research",
        queue_timeout="12h",
        deferrable=True,  # hours in the queue hold no worker
        outlets=[MODEL],
    )
    train >> CancelTrainingJobOperator(task_id="clean_up").as_teardown()
