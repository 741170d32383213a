"""What Airflow masks is masked by every waiter, also by those that Airflow has told nothing."""

import json
import subprocess
import sys

import pytest
from airflow.providers.common.compat.sdk import task

from tests.engines.airflow.running import new_dag, run, shell
from trainstep.backends import open_backend
from trainstep_airflow.operators import PyTorchJobOperator

pytestmark = pytest.mark.slow

both_modes = pytest.mark.parametrize("deferrable", [False, True], ids=["blocking", "deferred"])
PASSWORD = "{{ conn.warehouse.password }}"


@pytest.fixture(autouse=True)
def warehouse(monkeypatch):
    monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", "http://user:FAKE-of-the-warehouse@store")


def seen_from_outside():
    """By a process that knows only the job."""
    [job] = open_backend("local", None).find()
    commands = ([sys.executable, "-m", "trainstep", *words, job.ref.name] for words in (["status", "--json"], ["logs"]))
    return "".join(
        [json.dumps(dict(job.annotations)), *(subprocess.check_output(each, text=True) for each in commands)]
    )


@both_modes
def test_a_functions_argument_and_a_variable_with_a_plain_name(deferrable, said, monkeypatch):
    monkeypatch.setenv("AIRFLOW_CONN_OTHER", "http://user:FAKE-of-another@store")
    with new_dag() as dag:

        @task.pytorch_job(image="i", env={"LOGIN": "me/{{ conn.other.password }}"}, deferrable=deferrable)
        def train(word):
            import os

            raise ConnectionError(f"{os.environ['LOGIN']} and {word} were refused")

        train(PASSWORD)
    assert run(dag).states() == {"train": "failed"}
    for shown in ("\n".join(said), seen_from_outside()):
        assert "me/*** and *** were refused" in shown
        assert "FAKE" not in shown


@both_modes
def test_an_output_that_holds_one_fails_the_task(deferrable):
    report = """echo "TRAINSTEP_RESULT={\\"loss\\": 1, \\"config\\": [\\"$LOGIN\\"]}" """
    with new_dag() as dag:
        PyTorchJobOperator(task_id="train", **shell(report), env={"LOGIN": PASSWORD}, deferrable=deferrable)
    result = run(dag).xcom()
    assert (result["reason"], result["outputs"]) == ("BadResult", {})
    assert result["message"].startswith("the output config holds")
    assert "FAKE" not in seen_from_outside()


def test_what_only_may_be_a_secret_is_handed_on_unaltered():
    report = """echo "TRAINSTEP_RESULT={\\"model\\": \\"$MODEL_KEY\\", \\"max_tokens\\": $MAX_TOKENS}" """
    with new_dag() as dag:
        PyTorchJobOperator(task_id="train", **shell(report), env={"MODEL_KEY": "models/ranker", "MAX_TOKENS": 100_000})
    assert run(dag).outputs() == {"model": "models/ranker", "max_tokens": 100_000}
    assert "models/ranker" not in seen_from_outside().partition('"version": 1,')[2]
