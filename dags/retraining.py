"""Nightly retraining with a quality gate: prepare, train, and publish only if the model is good enough.

$TRAINING_DATA_DIR is a folder that Airflow's workers and the job's replicas share, here through a volume claim.
"""

import os
import random
import shutil
from datetime import datetime, timedelta
from pathlib import Path

from airflow.providers.common.compat.sdk import DAG, task

from trainstep_airflow.operators import MPIJobOperator

DATA = os.environ.get("TRAINING_DATA_DIR", "/mnt/training")

with DAG(
    "retraining",
    schedule="@daily",
    start_date=datetime(2026, 1, 1),
    catchup=False,
    params={"least_accuracy": 0.9},
) as dag:

    @task(multiple_outputs=True)
    def prepare(run_id=None):
        """Stands in for an export from the warehouse: rows of features, each with a 0/1 label."""
        folder, draw = Path(DATA, "runs", run_id), random.Random(0)
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / "rows.csv").open("w") as rows:
            for _ in range(4000):
                a, b, c, noise = (draw.gauss(0, 1) for _ in range(4))
                print(a, b, c, int(2 * a - b + c / 2 + noise / 4 > 0), sep=",", file=rows)
        return {"rows": str(folder / "rows.csv"), "model": str(folder / "model.json")}

    @task.short_circuit
    def good_enough(accuracy, params=None):
        return accuracy >= params["least_accuracy"]

    @task
    def publish(model):
        return str(shutil.copy(model, Path(DATA, "published.json")))

    paths = prepare()
    train = MPIJobOperator(
        task_id="train",
        image="example.com/mpi-example:1",
        source="../examples/mpi/train.py",
        command=["mpirun", "python", "-m", "mpi4py", "train.py"],
        args=["--data", paths["rows"], "--model", paths["model"]],
        nodes=4,
        gpus_per_node=8,
        job={"volumes": [{"pvc": "training", "mount_path": DATA}]},
        timeout=timedelta(hours=6),
    )
    good_enough(train.output["outputs.accuracy"]) >> publish(train.output["outputs.model_uri"])
