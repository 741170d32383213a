"""Replicas read a Dataset from KFP's own store and write the Model to it, with no shared volume.

$TRAINING_STORE_URL is where the replicas reach that store.
"""

import os
from pathlib import Path

from kfp import dsl

from trainstep_kfp import mpi_job

# KFP's launcher is not in the replicas' pods, so they need the store's address and keys themselves.
STORE = {
    "FSSPEC_S3_ENDPOINT_URL": os.environ.get("TRAINING_STORE_URL", "http://seaweedfs.kubeflow:9000"),
    "AWS_ACCESS_KEY_ID": {"secret": "mlpipeline-minio-artifact", "key": "accesskey"},
    "AWS_SECRET_ACCESS_KEY": {"secret": "mlpipeline-minio-artifact", "key": "secretkey"},
}
python_step = dsl.component(
    base_image="python:3.12-slim", install_kfp_package=os.environ.get("TRAINSTEP_BACKEND") != "local"
)


@python_step
def export(rows: dsl.Output[dsl.Dataset]):
    from pathlib import Path

    Path(rows.path).write_text("".join(f"{a},{b},{2 * a - 3 * b}\n" for a in range(20) for b in range(20)))


@python_step
def read_weights(model: dsl.Input[dsl.Model]) -> list:
    import json
    from pathlib import Path

    weights = [round(weight, 3) for weight in json.loads(Path(model.path).read_text())["weights"]]
    print("weights", weights)
    return weights


@dsl.pipeline
def artifacts(image: str = "example.com/mpi-example:1") -> list:
    train = mpi_job(
        image=image,
        source=Path(__file__).parent / "../examples/artifacts/train.py",
        command=["mpirun", "python", "-m", "mpi4py", "train.py"],
        args=[export().output, "$(TRAINSTEP_MODEL_URI)"],
        env=STORE,
        nodes=2,
        timeout="30m",
    )
    return read_weights(model=train.outputs["model"]).output
