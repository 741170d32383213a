import json

import pytest

from tests.engines.airflow.running import new_dag, run, shell
from trainstep_airflow.operators import PyTorchJobOperator

SCRIPT = """
echo "logging in with $LOGIN"
[ "$BATCH" -le 16 ] || { echo "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"; exit 1; }
echo "TRAINSTEP_RESULT={\\"batch\\": $BATCH, \\"login\\": ${#LOGIN}}"
"""


@pytest.mark.parametrize("deferrable", [False, True], ids=["blocking", "deferred"])
def test_an_entry_is_a_template_and_its_secrets_stay_hidden(deferrable, said, monkeypatch):
    monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", "http://user:FAKE-of-the-warehouse@store")
    smaller = {"BATCH": "{{ params.small }}", "LOGIN": "{{ conn.warehouse.password }}", "HF_TOKEN": "FAKE-token"}
    with new_dag(params={"small": 16}) as dag:
        fallbacks = [{"when": "GpuOutOfMemory", "env": smaller}]
        PyTorchJobOperator(
            task_id="train", **shell(SCRIPT), env={"BATCH": 64}, fallbacks=fallbacks, deferrable=deferrable
        )
    finished = run(dag)
    result = finished.xcom()
    assert (result["outputs"], result["fallback"]) == ({"batch": 16, "login": len("FAKE-of-the-warehouse")}, 1)
    assert "logging in with ***" in "\n".join(said)
    assert "FAKE" not in json.dumps([said, result, finished.rendered()])
