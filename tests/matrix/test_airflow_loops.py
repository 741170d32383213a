"""Task loops, against the real services of the newest Airflow, with local jobs. The scenarios run side by side."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from html import unescape
from uuid import UUID

import pytest
import urllib3

from tests.engines.airflow.services import DAGS, PATIENCE, Run, Services
from tests.harness.frameworks import ROOT

TRAIN = "round.train"


class LoopRun(Run):
    def instances(self, column, task=TRAIN):
        """Of each iteration, in order. Airflow counts them from 1."""
        where = "run_id = ? AND task_id LIKE ? AND working_set"
        rows = self.airflow.query(
            f"SELECT {column} FROM task_instance WHERE {where} ORDER BY region_index", self.id, task
        )
        return [value for (value,) in rows]

    def state(self, task=TRAIN):
        return self.instances("state", task)

    def xcoms(self, key, task=TRAIN):
        sql = "SELECT value FROM xcom_v2 WHERE task_instance_id = ? AND key = ?"
        return [json.loads(value) for ti in self.instances("id", task) for (value,) in self.airflow.query(sql, ti, key)]

    def training(self, trainers):
        """Until that many trainers have started, and only the last of them is alive."""
        self.until(lambda: len(self.starts()) == trainers and self.alive() == self.starts()[-1:])
        return self

    def clear(self, iteration, task=TRAIN):
        chosen = [str(UUID(self.instances("id", task)[iteration - 1]))]
        body = {"dag_run_id": self.id, "task_instance_ids": chosen, "dry_run": False, "only_failed": False}
        self.airflow.api("POST", f"/dags/{self.dag}/clearTaskInstances", body)

    def region(self, iteration):
        return f"region_id={UUID(self.instances('region_id')[iteration - 1])}&region_index={iteration}"

    def shown(self, **changes):
        return self.tab(task_id=TRAIN, **changes)[1]

    def trials(self, task=TRAIN):
        """As the DAG's tab lists them: each one's name, and the page that it links to."""
        base = f"{self.airflow.url}/trainstep/dags/{self.dag}/"

        def get(path):
            return urllib3.request("GET", base + path, headers=self.airflow.headers, timeout=PATIENCE).data.decode()

        links = re.findall(r'<td[^>]*><a href="([^"]*)">([^<]*)', get(f"runs?task_id={task}&run_id={self.id}"))
        return {name: get(unescape(link)) for link, name in links}

    def shown_in_ui(self, iteration):
        """As a browser asks for the frame of that iteration's page."""
        around = f"{self.airflow.url}/dags/{self.dag}/runs/{self.id}/tasks/{TRAIN}/plugin/training"
        headers = {**self.airflow.headers, "Referer": f"{around}?{self.region(iteration)}"}
        frame = f"{self.airflow.url}/trainstep/dags/{self.dag}/training?run_id={self.id}&task_id={TRAIN}&map_index=-1"
        return urllib3.request("GET", frame, headers=headers, timeout=PATIENCE).data.decode()


def each_iteration_has_its_own_job_xcoms_and_tab(airflow, mode):
    run = LoopRun(airflow, mode).create()
    for number in (1, 2):
        run.training(number).say(f"step {number} of 10, loss 0.5")
        run.until(lambda number=number: f"step {number} of 10" in run.shown())
        run.exit(0)
    run.over()
    assert len({checkpoints for _, checkpoints in run.starts()}) == 2
    names = run.xcoms("name")
    assert run.xcoms("trainstep_link") == [f"https://dashboard.example/default/{name}" for name in names]
    assert [json.loads(story)["name"] for story in run.xcoms("trainstep_story")] == names
    if mode == "deferred":  # each was written, and then found and emptied
        assert run.xcoms("trainstep_code") == run.xcoms("trainstep_ending") == ["", ""]
    assert "step 1 of 10" in run.shown_in_ui(1)
    assert "step 2 of 10" in run.shown_in_ui(2)
    assert re.findall(r"iteration=(\d+)", run.shown()) == ["1"]
    assert "step 1 of 10" in run.shown(iteration="1")
    trials = run.trials()
    assert list(trials) == ["loop 1", "loop 2"]
    assert "step 1 of 10" in trials["loop 1"]

    # Asked for the task's state, Airflow now gives the last iteration's "success".
    run.clear(1)
    run.training(3).say("step 3 of 10, loss 0.5")
    run.until(lambda: "step 3 of 10" in run.shown_in_ui(1))
    assert run.state() == ["running" if mode == "blocking" else "deferred", "success"]
    assert "step 2 of 10" in run.shown_in_ui(2)
    airflow.api("PATCH", f"{run.path}/taskInstances/{TRAIN}?{run.region(1)}", {"new_state": "failed"})
    run.until(lambda: not run.alive())


def iterations_that_a_clear_makes_anew_train_again(airflow):
    run = LoopRun(airflow, "three_rounds").create()
    for number in (1, 2):
        run.training(number).exit(0)
    run.training(3).clear(1, "%gate%")
    for number in (4, 5):
        run.training(number).exit(0)
    run.over()
    assert len({checkpoints for _, checkpoints in run.starts()}) == 5
    assert list(run.trials()) == ["loop 1", "loop 2", "loop 3"]


def a_sensor_follows_its_own_iterations_job(airflow):
    run = LoopRun(airflow, "detached").create()
    for number in (1, 2):
        run.training(number).exit(0)
    run.over()
    assert run.xcoms("name", "round.sense") == run.xcoms("name")


def cancelling_finds_a_looped_task_by_its_id(airflow):
    run = LoopRun(airflow, "cancelled").create().over()
    first, second = run.xcoms("name")
    assert first != second
    assert run.xcoms("return_value", "round.cancel") == [[first], [second]]


def a_mapped_task_has_a_job_for_each_index_in_each_iteration(airflow):
    run = LoopRun(airflow, "mapped").create().over()
    steps = {(iteration, index): f"{TRAIN}[loop {iteration}][{index}]" for iteration in "12" for index in "01"}
    assert sorted(run.xcoms("return_value")) == list(steps.values())
    trials = run.trials()
    assert list(trials) == [f"loop {iteration}: {index}" for iteration, index in steps]
    for (iteration, index), step in steps.items():
        assert step in run.shown(map_index=index, iteration=iteration)
        assert step in trials[f"loop {iteration}: {index}"]


def tasks_outside_a_loop_keep_their_names_and_their_tabs(airflow):
    run = LoopRun(airflow, "no_loop").create().over()
    assert run.xcoms("return_value", "plain") == ["plain"]
    assert run.xcoms("return_value", "mapped") == ["mapped[0]", "mapped[1]"]
    assert "Succeeded" in run.tab(task_id="plain")[1]
    shown = run.tab(task_id="mapped", map_index="1")[1]
    assert "mapped[1]" in shown
    assert "Iteration" not in shown
    assert list(run.trials("mapped")) == ["0", "1"]
    assert "no such task" in run.tab(task_id="absent")[1]


SCENARIOS = [
    *((each_iteration_has_its_own_job_xcoms_and_tab, mode) for mode in ("blocking", "deferred")),
    (iterations_that_a_clear_makes_anew_train_again,),
    (a_sensor_follows_its_own_iterations_job,),
    (cancelling_finds_a_looped_task_by_its_id,),
    (a_mapped_task_has_a_job_for_each_index_in_each_iteration,),
    (tasks_outside_a_loop_keep_their_names_and_their_tabs,),
]


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRAINSTEP_TEST_AIRFLOW", str(ROOT / ".tools/airflow-newest"))
        dags = str(DAGS.with_name("loop_dags.py"))
        services = Services(tmp_path_factory.mktemp("airflow"), AIRFLOW__CORE__DAGS_FOLDER=dags)
    if not services.bin.exists():
        pytest.skip("run `make .tools/airflow-newest`")
    with closing(services), ThreadPoolExecutor(len(SCENARIOS)) as pool:
        services.start()
        yield {scenario: pool.submit(scenario[0], services, *scenario[1:]) for scenario in SCENARIOS}


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda s: "-".join([s[0].__name__, *s[1:]]))
def test_scenario(outcomes, scenario):
    outcomes[scenario].result()
