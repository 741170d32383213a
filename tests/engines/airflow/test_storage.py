"""`inputs` and `store` in a DAG. They are folders here, and an S3 server elsewhere."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from airflow.providers.common.compat.sdk import task

from tests.engines.airflow.running import load, new_dag, run
from tests.harness.frameworks import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def with_the_client(local_backend, monkeypatch):
    """The environments of other versions of Airflow lack it."""
    monkeypatch.setenv("PATH", f"{ROOT / '.tools/dev/bin'}{os.pathsep}{os.environ['PATH']}")


@pytest.mark.parametrize("deferrable", [False, True], ids=["blocking", "deferred"])
def test_inputs_fill_a_functions_parameters_and_the_model_is_handed_on(tmp_path, deferrable):
    (tmp_path / "2026-03-01").write_text("rows")
    (tmp_path / "base").write_text("base")
    with new_dag() as dag:
        inputs = {"rows": f"{tmp_path}/{{{{ ds }}}}", "run_id": task(lambda: f"{tmp_path}/base", task_id="last")()}

        @task.pytorch_job(image="python", inputs=inputs, store=f"{tmp_path}/runs", deferrable=deferrable)
        def train(rate, rows, run_id):
            import os
            import pathlib

            texts = [pathlib.Path(path).read_text() for path in (rows, run_id)]
            pathlib.Path(os.environ["TRAINSTEP_MODEL_DIR"], "weights").write_text(f"{texts} at {rate}")

        task(lambda result: result["model_uri"], task_id="publish")(train(0.1)["trainstep_result"])
    finished = run(dag)
    assert Path(finished.xcom("publish"), "weights").read_text() == "['rows', 'base'] at 0.1"
    assert finished.xcom(key="trainstep_result")["inputs"]["rows"] == f"{tmp_path}/2026-03-01"


def test_a_parameter_that_nothing_fills_is_still_refused_as_the_dag_is_read():
    def train(rows, rate): ...

    with new_dag(), pytest.raises(TypeError, match="rate"):
        task.pytorch_job(image="python", inputs={"rows": "s3://ml-data/rows"})(train)()


def test_the_retraining_loop_has_few_lines_about_storage():
    assert load(ROOT / "dags/finetune.py").get_task("train").upstream_task_ids == {"last_published"}
    text = (ROOT / "dags/finetune.py").read_text() + (ROOT / "examples/finetune/finetuning.py").read_text()
    assert sum(text.count(sign) for sign in ("inputs=", "store=", "env_from=", "MODEL_DIR", "trainstep-save")) == 5


WITH_LINEAGE = """
import json, os, sys
from tests.engines.airflow.running import new_dag, run, shell
folder = sys.argv[1]
transport = {"type": "file", "log_file_path": f"{folder}/events", "append": True}
os.environ["AIRFLOW__OPENLINEAGE__TRANSPORT"] = json.dumps(transport)
from airflow.providers.common.compat.lineage.entities import File
from trainstep_airflow.operators import PyTorchJobOperator
with new_dag(default_args={"inlets": [File("s3://ml-data/declared")]}) as dag:
    storage = {"inputs": {"rows": f"{folder}/rows"}, "store": f"{folder}/runs"}
    PyTorchJobOperator(task_id="train", **shell('cp "$TRAINSTEP_INPUT_ROWS" "$TRAINSTEP_MODEL_DIR"'), **storage)
    PyTorchJobOperator(task_id="plain", **shell("true"))
open(f"{folder}/model_uri", "w").write(run(dag).xcom(key="model_uri"))
"""


if find_spec("openlineage"):  # only the main environment has that provider

    def test_inputs_and_the_model_are_in_the_lineage_beside_what_the_task_declares(tmp_path):
        (tmp_path / "rows").write_text("1")
        (tmp_path / "lineage.py").write_text(WITH_LINEAGE)
        path = os.pathsep.join([str(ROOT), os.environ.get("PYTHONPATH", "")])
        subprocess.run(
            [sys.executable, tmp_path / "lineage.py", tmp_path], env={**os.environ, "PYTHONPATH": path}, check=True
        )
        events = map(json.loads, (tmp_path / "events").read_text().splitlines())
        ends = {each["job"]["name"].rpartition(".")[2]: each for each in events if each["eventType"] == "COMPLETE"}

        def named(datasets):
            return [f"{each['namespace']}/{each['name']}" for each in datasets]

        assert named(ends["train"]["inputs"]) == ["s3://ml-data/declared", f"file://{tmp_path}/rows"]
        assert named(ends["train"]["outputs"]) == [f"file://{(tmp_path / 'model_uri').read_text()}"]
        assert named(ends["plain"]["inputs"]) == ["s3://ml-data/declared"]
