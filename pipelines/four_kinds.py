"""One small training job of each kind, from the job files that dags/four_kinds.py uses."""

from pathlib import Path

from kfp import dsl

from trainstep_kfp import mpi_job, mxnet_job, pytorch_job, stop_jobs, tf_job

EXAMPLES = Path(__file__).parent / "../examples"


@dsl.pipeline
def four_kinds(nodes: int = 2, namespace: str = ""):
    shared = {"nodes": nodes, "namespace": namespace, "timeout": "30m"}
    with dsl.ExitHandler(stop_jobs(namespace=namespace)):
        pytorch_job(job=EXAMPLES / "pytorch/job.yaml", **shared)
        tf_job(job=EXAMPLES / "tensorflow/job.yaml", **shared)
        mxnet_job(job=EXAMPLES / "mxnet/job.yaml", **shared)
        mpi_job(job=EXAMPLES / "mpi/job.yaml", **shared)
