"""The retraining loop: go on from the last published model, score both on tonight's data, and publish only the better.

It needs a bucket and no volume. To publish is to point a Variable at the model, whose folder never changes.
"""

import os
from datetime import datetime, timedelta

from airflow.providers.common.compat.sdk import DAG, Variable, task

ML = os.environ.get("TRAINING_BUCKET", "s3://ml-data")

with DAG("finetune", schedule="@daily", start_date=datetime(2026, 1, 1), catchup=False, max_active_runs=1) as dag:

    @task
    def last_published():
        return Variable.get("reviews_model", f"{ML}/pretrained")

    @task.pytorch_job(
        image="example.com/transformers:5",
        source="../examples/finetune",
        nodes=2,
        gpus_per_node=8,
        inputs={"reviews": ML + "/reviews/{{ ds }}", "base": last_published()},
        store=f"{ML}/runs",
        env_from=[{"connection": "s3_ml"}],
        timeout=timedelta(hours=6),
    )
    def train(reviews: str, base: str) -> dict:
        from finetuning import finetune

        return finetune(reviews, base, os.environ["TRAINSTEP_MODEL_DIR"])

    @task.short_circuit
    def is_better(scores):
        return scores["accuracy"] > scores["base_accuracy"]

    @task
    def publish(result):
        Variable.set("reviews_model", result["model_uri"])

    trained = train()
    is_better(trained) >> publish(trained["trainstep_result"])
