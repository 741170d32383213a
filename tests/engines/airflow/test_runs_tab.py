"""The DAG's Training tab, on a real database. tests/matrix has its rights, and task loops."""

import json
from datetime import timedelta
from pathlib import Path
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
from airflow.models.taskinstance import TaskInstance, clear_task_instances
from airflow.providers.common.compat.sdk import task
from airflow.utils.session import create_session
from fastapi import Request
from sqlalchemy import select

from tests.engines.airflow.history import add_run
from tests.engines.airflow.running import DAY, new_dag, run, shell
from tests.harness.pages import Page
from trainstep_airflow import _tab
from trainstep_airflow.operators import PyTorchJobOperator
from trainstep_airflow.sensors import TrainingJobSensor

pytestmark = pytest.mark.slow

RUNS = "Run (UTC)"
OLD_STORY = (Path(__file__).parents[2] / "samples/story-v1.json").read_text()


def story(loss, **changes):
    return json.dumps({**json.loads(OLD_STORY), "state": "Succeeded", "metrics": {"loss": loss}, **changes})


def history(*runs):
    """The id of a DAG with these runs, the newest first. They are written in another order, as by a backfill."""
    dag_id = new_dag().dag_id
    for age, instances in sorted(enumerate(runs), key=lambda pair: pair[0] % 7):
        add_run(dag_id, f"run+{age}", DAY - timedelta(age), instances)
    return dag_id


def tab(dag_id, link="runs"):
    query = dict(parse_qsl(urlsplit(link).query))
    return Page(_tab.runs(dag_id, **query | {"skip": int(query.get("skip", 0))}).body.decode())


def test_real_runs_of_a_retried_task_a_sweep_a_sensor_and_a_subclass_that_fails_before_it_tells(tmp_path):
    class Broken(PyTorchJobOperator):
        def execute(self, context):
            raise RuntimeError

    @task.pytorch_job(image="example.com/python:1", map_index_template="rate {{ task.op_kwargs.rate }}")
    def sweep(rate, epochs):
        return {"score": rate * epochs}

    with new_dag() as dag:
        script = """mkdir "$1/tried" || { echo 'TRAINSTEP_RESULT={"f1": 0.75}'; exit; }; exit 1"""
        train = PyTorchJobOperator(task_id="train", retries=1, retry_delay=0, **shell(script, str(tmp_path)))
        TrainingJobSensor(task_id="watch", name=train.output["name"])
        sweep.partial(epochs=3).expand(rate=[1, 2])
        Broken(task_id="broken", **shell("true"))
        Broken.partial(task_id="wrecked", **shell("true")).expand(nodes=[1])
        task(task_id="other")(lambda: None)()
    shown = tab(run(dag).dag_id)
    (tasks,), (trials,) = shown.tables("Task"), shown.tables("Trial")
    assert tasks["Task"] == ["broken", "sweep", "train", "watch", "wrecked"]
    assert tasks["Latest"] == ["Failed", "2 succeeded", "Succeeded", "Succeeded", "Failed"]
    assert "Succeeded 3 Failed 2 " in shown.text
    assert shown.tables(RUNS)[0]["Cause"] == ["It left no report; see its log."]
    assert shown.tables(RUNS)[2]["f1"] == ["0.75"]
    assert trials["Trial"] == ["rate 1", "rate 2", "Total"]
    assert (trials["rate"], trials["score"]) == (["1", "2", ""], ["3", "6", ""])
    assert "epochs" not in trials


def test_each_task_has_its_own_last_30_runs_in_which_it_took_part():
    def night(age):
        weekly = ("success", story(age)) if age % 7 == 0 else ("skipped", None)
        return [("nightly", -1, "success", story(age)), ("weekly", -1, *weekly)]

    not_begun = [("nightly", -1, None, None), ("weekly", -1, None, None)]
    history([("nightly", -1, "success", story(-1))])  # another DAG's
    nightly, weekly = tab(history(not_begun, *map(night, range(230)))).tables(RUNS)
    assert nightly["Last loss"][:-1] == [str(age) for age in range(30)]
    assert weekly["Last loss"][:-1] == [str(7 * age) for age in range(30)]


def test_no_run_vanishes_whatever_became_of_its_task_and_its_story():
    cases = {
        ("success", story(1)): "Succeeded",
        ("failed", None): "Failed",
        ("upstream_failed", None): "Upstream failed",
        ("success", "{not JSON"): "Succeeded",
        ("success", 7): "Succeeded",
        ("failed", OLD_STORY): "Unwatched",
        ("restarting", story(1)): "Cleared",
        ("success", story(1, state="Failed", reason="Timeout")): "Timed out",
    }
    (table,) = tab(history(*([("train", -1, *case)] for case in cases))).tables(RUNS)
    assert table["Outcome"][:-1] == list(cases.values())
    assert table["Cause"][3] == table["Cause"][4] == "Its report cannot be read."
    assert table["Last loss"][5] == "0.2996"
    assert "marked successful" in table["Cause"][7]


def test_huge_sweeps_are_read_in_part_and_links_lead_to_the_rest():
    def night(age, size):
        return [("plain", -1, "success", story(age)), *(("sweep", n, "success", story(n)) for n in range(size))]

    dag_id = history(night(0, 1250), night(1, 3), night(2, 2))
    shown = tab(dag_id)
    assert shown.tables(RUNS)[0]["Last loss"] == ["0", "1", "2", ""]
    assert shown.tables("Trial")[0]["Last loss"][:-1] == [str(index) for index in range(1197)]
    assert "2 runs that did not fit on this page; 53 trials that did not fit" in shown.text

    (to_older,) = (link for link in shown.attributes("a", "href") if "skip" in link)
    older = tab(dag_id, to_older)
    assert older.tables(RUNS)[0]["Outcome"] == ["3 succeeded", "2 succeeded", "5 succeeded"]
    to_oldest = next(link for link in older.attributes("a", "href") if "run_id" in link)
    assert tab(dag_id, to_oldest).tables("Trial")[0]["Trial"] == ["0", "1", "Total"]


@pytest.mark.parametrize("link", ["runs?task_id=absent", "runs?task_id=train&run_id=%00", "runs?task_id=%00"])
def test_an_address_that_names_nothing_says_so(link):
    assert "no run of a training task" in tab(history([("train", -1, "success", story(1))]), link).text


def task_tab(dag_id, run_id):
    query = f"run_id={quote(run_id)}&task_id=train&map_index=-1".encode()
    request = Request({"type": "http", "path": "/", "query_string": query, "headers": []})
    return _tab.training(dag_id, request).body.decode()


def test_both_tabs_keep_a_cleared_try_until_the_next_one_begins():
    with new_dag() as dag:
        PyTorchJobOperator(task_id="train", **shell("echo step 7/9 loss 0.5; exit 1"))
    finished = run(dag)
    with create_session() as session:
        clear_task_instances(session.scalars(select(TaskInstance).filter_by(dag_id=dag.dag_id)).all(), session)
    shown = task_tab(dag.dag_id, finished.run_id)
    assert ">Cleared</span>" in shown
    assert "step 7 of 9" in shown
    assert tab(dag.dag_id).tables(RUNS)[0]["Outcome"] == ["Cleared"]


def test_a_tasks_page_draws_the_last_run_before_it_that_really_succeeded():
    def night(task_state, day, **changes):
        return [("train", -1, task_state, story(1, told_at=f"2026-02-0{day}T00:00:00Z", **changes))]

    marked = night("success", 2, state="Failed", reason="Timeout")
    dag_id = history(night("success", 5), night("success", 4), night("failed", 3), marked, night("success", 1))
    assert "the last good run, which ended at 2026-02-01" in task_tab(dag_id, "run+1")
    assert "the last good run" not in task_tab(dag_id, "run+4")
