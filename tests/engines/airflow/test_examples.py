"""The DAGs in dags/ and in docs/airflow.md. The four frameworks' DAG runs in the matrix tier."""

import json
import os
import re
import runpy

import pytest

from tests.engines.airflow.running import is_airflow_3, load, new_dag, run, select, shell
from tests.harness.frameworks import ROOT
from tests.harness.manual import blocks
from trainstep import TrainingJob
from trainstep.step.plan import plan
from trainstep_airflow.operators import PyTorchJobOperator

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def laptop(local_backend, tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINING_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("TRAINSTEP_LOCAL_MAX_NODES", "2")
    monkeypatch.setenv("TRAINSTEP_LOCAL_MAX_PROCS", "1")


@pytest.mark.parametrize(("least", "published"), [(0.9, True), (1.0, False)])
def test_retraining_publishes_only_a_good_model(least, published, tmp_path):
    finished = run(load(ROOT / "dags/retraining.py"), least_accuracy=least)
    outputs = finished.outputs()
    assert (outputs["ranks"], outputs["loss"] < outputs["first_loss"]) == ([0, 1], True)
    assert finished.states()["publish"] == ("success" if published else "skipped")
    assert (tmp_path / "published.json").exists() == published


def test_the_sweep_picks_the_best():
    finished = run(load(ROOT / "dags/sweep.py"))
    assert len({finished.outputs(index=index)["loss"] for index in range(3)}) == 3
    assert finished.xcom("best")["job"] == finished.xcom(index=1)["name"]


def test_a_diverged_trial_does_not_break_the_sweep(tmp_path):
    text = (ROOT / "dags/sweep.py").read_text().replace("../examples", str(ROOT / "examples"))
    (tmp_path / "sweep.py").write_text(text.replace("(0.01, 1.0, 0.1)", '("nan", 0.1)'))
    finished = run(load(tmp_path / "sweep.py"))
    assert (finished.outputs(index=0)["loss"], finished.xcom("best")["job"]) == (None, finished.xcom(index=1)["name"])


def test_retraining_on_new_data_is_queued_and_tells_the_models_asset():
    finished = run(load(ROOT / "dags/on_new_data.py"))
    assert finished.states() == {"train": "success", "clean_up": "success"}
    assert "kueue.x-k8s.io/queue-name: research" in finished.rendered()["manifest"]
    table = "asset_event" if is_airflow_3() else "dataset_event"
    ((extra,),) = select(f"SELECT extra FROM {table} WHERE source_dag_id = 'on_new_data'")
    assert json.loads(extra) == finished.xcom()


def test_the_examples_in_the_docs(tmp_path, monkeypatch):
    text = (ROOT / "docs/airflow.md").read_text()
    (torchrun := tmp_path / "torchrun").write_text("""#!/bin/sh\necho 'TRAINSTEP_RESULT={"accuracy": 0.5}'\n""")
    torchrun.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    (tmp_path / "ranker.yaml").write_text("{kind: pytorch, image: a, command: [torchrun]}")
    runs = []
    for index, code in enumerate(each for each in blocks("docs/airflow.md", "python") if "with DAG(" in each):
        (file := tmp_path / f"example{index}.py").write_text(code)
        runs.append(run(load(file)))
    assert runs[0].xcom("report") == "accuracy 0.5"
    assert runs[1].xcom("best") == 0
    assert runs[2].states() == dict.fromkeys(("train", "done", "clean_up"), "success")
    extras = json.loads(re.search(r"```json\n(.*?)```", text, re.DOTALL)[1])
    assert plan(TrainingJob(kind="mpi", image="a"), None, extras["job_defaults"]).job.service_account == "trainer"


def test_the_tutorials_dag(tmp_path):
    text = (ROOT / "docs/tutorial.md").read_text()
    for language, name in (("yaml", "job.yaml"), ("python", "first.py")):
        (tmp_path / name).write_text(re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1])
    assert run(load(tmp_path / "first.py")).xcom("announce") == "accuracy 0.9"


def test_the_recipe_for_a_failure_callback(tmp_path):
    said, file = [], tmp_path / "alert.py"
    file.write_text(re.search(r"```python\n(def alert.*?)```", (ROOT / "docs/recipes.md").read_text(), re.DOTALL)[1])
    names = runpy.run_path(str(file), {"print": said.append})
    with new_dag() as dag:
        crash = shell("echo 'RuntimeError: CUDA error: uncorrectable ECC error encountered'; exit 1")
        PyTorchJobOperator(task_id="train", **crash, on_failure_callback=names["alert"])
    run(dag)
    assert [line.partition(" exited")[0] for line in said] == ["to cluster: master-0"]
