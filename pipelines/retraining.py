"""Retraining with a quality gate: prepare, train, and publish only if the model is good enough.

$TRAINING_DATA_DIR is a folder that the pipeline's steps and the job's replicas share, here through a volume claim.
"""

import os
from pathlib import Path

from kfp import dsl

from trainstep_kfp import mpi_job, stop_jobs

DATA = os.environ.get("TRAINING_DATA_DIR", "/mnt/training")
# On this machine kfp is there already, so these steps need not install it.
python_step = dsl.component(
    base_image="python:3.12-slim", install_kfp_package=os.environ.get("TRAINSTEP_BACKEND") != "local"
)


@python_step
def prepare(data: str, run_id: str) -> str:
    """Stands in for an export from the warehouse: rows of features, each with a 0/1 label."""
    import random
    from pathlib import Path

    folder, draw = Path(data, "runs", run_id), random.Random(0)
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "rows.csv").open("w") as rows:
        for _ in range(4000):
            a, b, c, noise = (draw.gauss(0, 1) for _ in range(4))
            print(a, b, c, int(2 * a - b + c / 2 + noise / 4 > 0), sep=",", file=rows)
    return str(folder)


@python_step
def good_enough(accuracy: float, least: float) -> bool:
    """A step of its own for kfp.local, whose conditions can read only an output that has no name."""
    return accuracy >= least


@python_step
def publish(model: dsl.Input[dsl.Model], data: str):
    import shutil

    # The model is on the volume and not in KFP's store, so the artifact only says where.
    print("published", shutil.copy(model.metadata["model_uri"], f"{data}/published.json"))


def with_data(task):
    """What `mount_pvc` of the kfp-kubernetes package does."""
    mount = {"pvcNameParameter": {"runtimeValue": {"constant": "training"}}, "mountPath": DATA}
    task.platform_config["kubernetes"] = {"pvcMount": [mount]}
    return task


@dsl.pipeline
def retraining(least_accuracy: float = 0.9, nodes: int = 4, image: str = "example.com/mpi-example:1"):
    with dsl.ExitHandler(stop_jobs()):
        folder = with_data(prepare(data=DATA, run_id=dsl.PIPELINE_JOB_ID_PLACEHOLDER)).output
        train = mpi_job(
            image=image,
            source=Path(__file__).parent / "../examples/mpi/train.py",
            command=["mpirun", "--bind-to", "none", "python", "-m", "mpi4py", "train.py"],
            args=["--data", f"{folder}/rows.csv", "--model", f"{folder}/model.json"],
            nodes=nodes,
            gpus_per_node=8,
            job={"volumes": [{"pvc": "training", "mount_path": DATA}]},
            timeout="6h",
            outputs={"accuracy": float},
        )
        train.set_retry(2)  # if its pod is lost, the next one attaches to the job
        gate = good_enough(accuracy=train.outputs["accuracy"], least=least_accuracy)
        with dsl.If(gate.output == True):  # noqa: E712 (KFP builds the condition from the comparison)
            with_data(publish(model=train.outputs["model"], data=DATA))
