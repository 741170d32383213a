"""The DAGs of test_services.py."""

from airflow.providers.common.compat.sdk import DAG

from trainstep_airflow.operators import PyTorchJobOperator

for kind in ("eks", "gke"):
    for mode in ("blocking", "deferred"):
        with DAG(f"{kind}_{mode}", schedule=None):
            PyTorchJobOperator(
                task_id="train",
                name=f"{kind}-{mode}",
                image="example.com/trainer:1",
                kubernetes_conn_id=kind,
                deferrable=mode == "deferred",
            )
