"""Two Airflows with one namespace. The second is a process of its own, with a database of its own."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from airflow.providers.common.compat.sdk import DAG
from airflow.secrets import BaseSecretsBackend
from airflow.secrets.metastore import MetastoreBackend
from airflow.utils.session import create_session
from sqlalchemy import text

from tests.engines.airflow.running import DAY, new_dag, run, shell
from trainstep.backends import open_backend
from trainstep_airflow._masking import mask_secret
from trainstep_airflow.operators import CancelTrainingJobOperator, PyTorchJobOperator

pytestmark = pytest.mark.slow

STAGING = """
import sys
import tests.engines.airflow.running
from tests.engines.airflow.test_installations import staging
staging(*sys.argv[1:])
"""
KEY = "trainstep_installation"


def nightly(folder, dag_id="nightly"):
    with DAG(dag_id, schedule=None, start_date=DAY) as dag:
        for task_id in ("train", "other"):
            PyTorchJobOperator(
                task_id=task_id, **shell("sleep 600"), checkpoint_dir=str(folder), resume_after_clear=True, wait=False
            )
    return dag


def staging(folder, productions_job):
    with nightly(folder) as dag:
        trainers = dag.tasks
        trainers >> CancelTrainingJobOperator(task_id="by_run", task_ids=["other"])
        trainers >> CancelTrainingJobOperator(task_id="by_name", name=productions_job)
    finished = run(dag)
    names = {task: finished.xcom(task, "name") for task in ("train", "other")}
    seen = {"run": finished.run_id, "states": finished.states(), "stopped": finished.xcom("by_run"), **names}
    Path(folder, "staging.json").write_text(json.dumps(seen))


def running():
    """The name and the checkpoint folder of each job."""
    return {job.ref.name: job.checkpoint_dir for job in open_backend("local", None).find() if not job.finished}


def stored_id():
    return MetastoreBackend().get_variable(KEY)


def execute(sql):
    with create_session() as session:
        session.execute(text(sql))


def one_job():
    with new_dag() as dag:
        PyTorchJobOperator(task_id="train", **shell("sleep 600"), wait=False)
    return dag


def test_another_airflow_with_the_same_run_leaves_our_jobs_and_folders_alone(tmp_path):
    production = run(nightly(tmp_path))
    ours = running()
    command = [sys.executable, "-c", STAGING, tmp_path, production.xcom("train", "name")]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[3])
    theirs = json.loads((tmp_path / "staging.json").read_text())
    assert theirs["run"] == production.run_id
    assert theirs["stopped"] == [theirs["other"]]
    assert theirs["states"]["by_name"] == "failed"
    assert running().keys() == {*ours, theirs["train"]}
    assert len(set(running().values())) == 3

    command = [sys.executable, "-m", "trainstep", "cancel", "--local", "--run-id", production.run_id]
    refused = subprocess.run(command, capture_output=True, text=True, check=False)
    assert refused.returncode == 2
    assert all(name in refused.stderr for name in (*ours, theirs["train"]))
    assert len(running()) == 3


def test_deployment_tells_a_copy_of_the_database_from_the_original(tmp_path, monkeypatch):
    original = run(nightly(tmp_path, "copied")).xcom("train", "name")
    monkeypatch.setenv("AIRFLOW__TRAINSTEP__DEPLOYMENT", "staging")
    with nightly(tmp_path, "copied") as dag:
        dag.tasks >> CancelTrainingJobOperator(task_id="by_name", name=original)
    assert run(dag).states()["by_name"] == "failed"
    assert len(set(running().values())) == 4


class Down(BaseSecretsBackend):
    def get_variable(self, key, **_):
        raise ConnectionError("the vault is down")


def test_the_id_is_found_though_it_is_masked_and_the_secrets_backend_is_down(monkeypatch):
    dag = one_job()
    run(dag)
    stored, names = stored_id(), running().keys()
    mask_secret(stored)
    monkeypatch.setenv("AIRFLOW__SECRETS__BACKEND", f"{__name__}.Down")
    assert run(dag).states() == {"train": "success"}
    assert stored_id() == stored
    assert running().keys() == names


def test_a_task_that_cannot_read_the_id_submits_nothing():
    execute("ALTER TABLE variable RENAME TO hidden")
    try:
        assert run(one_job()).states() == {"train": "failed"}
    finally:
        execute("ALTER TABLE hidden RENAME TO variable")
    assert not running()


def test_of_two_first_tasks_both_take_the_id_that_was_written_last(monkeypatch):
    from trainstep_airflow import _installation

    class AnotherTaskWritesMeanwhile:
        def sleep(self, _):
            _installation.Variable.set(KEY, "the other task's")

    execute(f"DELETE FROM variable WHERE \"key\" = '{KEY}'")
    monkeypatch.setattr(_installation, "time", AnotherTaskWritesMeanwhile())
    dag = one_job()
    run(dag)
    first = running().keys()
    run(dag)  # with the stored id, it finds that job and replaces it
    assert len(first) == 1
    assert running().keys() == first
