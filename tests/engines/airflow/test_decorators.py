"""`@task.pytorch_job` and its siblings behave as any task does."""

import json
import os

import pytest
from airflow.providers.common.compat.sdk import Variable, task
from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_0_PLUS, AIRFLOW_V_3_1_PLUS

from tests.engines.airflow.running import load, new_dag, run
from trainstep_airflow.operators import PyTorchJobOperator, TFJobOperator

pytestmark = pytest.mark.slow

IMAGE = "example.com/python:1"
both_modes = pytest.mark.parametrize("deferrable", [False, True], ids=["blocking", "deferred"])


def doubled(value):
    return value * 2


@both_modes
def test_values_flow_in_and_out(deferrable):
    with new_dag(params={"rate": 0.5}) as dag:

        @task
        def prepare():
            return {"path": "{{ data }}"}

        @task.pytorch_job(image=IMAGE, nodes=2, deferrable=deferrable)
        def train(data, day, ds=None, params=None) -> dict:
            return {
                "seen": [data, day, ds, params["rate"]],
                "text": "{{ ds }}",
                "world": doubled(os.environ["WORLD_SIZE"]),
            }

        @task
        def report(text):
            return text

        report(train(prepare(), day="{{ ds_nodash }}")["text"])
    finished = run(dag)
    assert finished.xcom() == {
        "seen": [{"path": "{{ data }}"}, "20260301", "2026-03-01", 0.5],
        "text": "{{ ds }}",
        "world": "22",
    }
    assert finished.xcom("report") == "{{ ds }}"
    assert finished.xcom(key="trainstep_result")["reason"] == "Succeeded"
    if deferrable:
        assert finished.xcom(key="trainstep_code") == ""


@both_modes
def test_expand_and_override(deferrable):
    with new_dag(default_args={"image": IMAGE, "deferrable": deferrable}) as dag:

        @task.tf_job
        def trial(rate, label):
            return [rate, label, os.environ.get("V")]

        @task.training_job(job={"kind": "pytorch"})
        async def best(trials):
            return max(trials)

        trials = trial.override(task_id="sweep", env={"V": "{{ ds }}"}).partial(label="{{ ds }}").expand(rate=[1, 2])
        best(trials)
    finished = run(dag)
    assert finished.xcom("sweep", index=0) == [1, "2026-03-01", "2026-03-01"]
    assert finished.xcom("best") == [2, "2026-03-01", "2026-03-01"]


def test_a_failure_has_a_result_and_no_value():
    with new_dag() as dag:

        @task.pytorch_job(image=IMAGE)
        def train():
            raise KeyError("label")

        train()
    finished = run(dag)
    assert finished.states() == {"train": "failed"}
    assert f'File "{__file__}"' in finished.xcom(key="trainstep_result")["failure"]["log_tail"]
    with pytest.raises(ValueError, match="not enough values"):
        finished.xcom()


def test_an_airflow_object_is_refused_with_its_name_and_line():
    with new_dag(default_args={"retries": 1}) as dag:

        @task.pytorch_job(image=IMAGE)
        def train():
            return Variable.get("rate")

        train()
    finished = run(dag)
    result, line = finished.xcom(key="trainstep_result"), train.function.__code__.co_firstlineno + 2
    assert (result["reason"], result["attempts"], finished.tries()) == ("InvalidJob", [], 1)
    assert f"cannot ship `Variable` ({__file__}, line {line}): it belongs to airflow" in result["message"]


DAG_FILE = """
import os
from datetime import datetime
from airflow.providers.common.compat.sdk import DAG, task

os.environ["ONLY_FOR_THE_SCHEDULER"] = "1"
on_gpus = task.pytorch_job(image="i", deferrable=True, max_restarts=1, restart_backoff=0.1)

with DAG("from_a_file", schedule=None, start_date=datetime(2026, 1, 1)) as dag:
    VERSION = "old"

    @on_gpus
    def train(file):
        if os.environ["TRAINSTEP_ATTEMPT"] == "1":
            with open(file, "r+") as own:
                text = own.read().replace('"old"', '"new"')
                own.seek(0)
                own.write(text)
            raise RuntimeError("once")
        return VERSION

    @task.tf_job(image="i")
    def with_the_dag():
        return dag.dag_id

    train(__file__)
    with_the_dag()
"""


def test_a_dag_files_own_constants_go_along_and_a_restart_keeps_them(tmp_path, monkeypatch):
    monkeypatch.setenv("ONLY_FOR_THE_SCHEDULER", "")
    (tmp_path / "dag.py").write_text(DAG_FILE)
    dag = load(tmp_path / "dag.py")
    finished = run(dag)
    assert finished.xcom() == "old"
    assert len(finished.xcom(key="trainstep_result")["attempts"]) == 2
    assert "cannot ship `dag`" in finished.xcom("with_the_dag", "trainstep_result")["message"]


def test_an_operator_takes_a_function_and_the_pods_settings():
    settings = {
        "volumes": [{"pvc": "data", "mount_path": "/data/{{ ds }}"}],
        "node_selector": {"pool": "a100"},
        "tolerations": [{"key": "spot", "operator": "Exists"}],
        "labels": {"team": "ranking"},
        "service_account": "trainer",
        "env_from": [{"secret": "tokens"}],
    }
    with new_dag() as dag:
        TFJobOperator(task_id="train", image=IMAGE, function=doubled, function_kwargs={"value": "{{ ds }}"}, **settings)
    finished = run(dag)
    assert finished.outputs() == {"return_value": "2026-03-012026-03-01"}
    manifest = json.dumps(finished.rendered()["manifest"])
    assert [
        word for word in ("/data/2026-03-01", "a100", "spot", "ranking", "trainer", "tokens") if word not in manifest
    ] == []


def test_the_pod_operators_default_args_are_still_not_ours():
    from kubernetes.client import V1Volume

    with new_dag(default_args={"volumes": [V1Volume(name="scratch")]}):
        assert PyTorchJobOperator(task_id="train").volumes is None


@pytest.mark.parametrize(("keywords", "words"), [({"wait": False}, "has to wait"), ({"command": ["a"]}, "no command")])
def test_what_a_decorator_cannot_take(keywords, words):
    with new_dag(), pytest.raises(TypeError, match=words):
        task.pytorch_job(image=IMAGE, **keywords)(doubled)(1)


@pytest.mark.parametrize("argument", [{0: "cat"}, (0.9, 0.999)], ids=["integer keys", "a tuple"])
def test_arguments_that_json_would_alter_are_refused(argument):
    with new_dag() as dag:

        @task.pytorch_job(image="i")
        def train(value):
            pass

        train(argument)
    finished = run(dag)
    assert finished.states() == {"train": "failed"}
    airflow_refuses_first = isinstance(argument, dict) and AIRFLOW_V_3_0_PLUS and not AIRFLOW_V_3_1_PLUS
    assert airflow_refuses_first or "which JSON would make" in finished.xcom(key="trainstep_result")["message"]
