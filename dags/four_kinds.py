"""One small training job of each kind."""

from airflow.providers.common.compat.sdk import DAG

from trainstep_airflow.operators import MPIJobOperator, MXNetJobOperator, PyTorchJobOperator, TFJobOperator

with DAG("four_kinds", schedule=None, default_args={"nodes": 2, "timeout": "30m"}) as dag:
    PyTorchJobOperator(task_id="pytorch", job="../examples/pytorch/job.yaml")
    TFJobOperator(task_id="tensorflow", job="../examples/tensorflow/job.yaml")
    MXNetJobOperator(task_id="mxnet", job="../examples/mxnet/job.yaml")
    MPIJobOperator(task_id="mpi", job="../examples/mpi/job.yaml")
