"""The Training tabs in Firefox, inside the UI of Airflow's real services. The tests play the cluster and the trainers.

Everything starts once, and the scenarios run side by side. Each state is checked and photographed in both themes and
at two widths. The pictures are in `pictures0`, in pytest's temporary folder.
"""

import json
import math
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.engines.airflow.services import DAGS, PATIENCE, Run, Services
from tests.engines.airflow.tab import THEMES, Tab, sign_in
from tests.harness.browser import Browser
from tests.harness.client import Client
from tests.harness.fixtures import apiserver, node  # noqa: F401
from tests.harness.node import Node
from tests.harness.operator import Job
from tests.harness.waiting import eventually
from trainstep.spec import marks
from trainstep.wrapper.results import RETURNED, Given, sealed

MODES = ("blocking", "deferred")
NAMESPACE = "ml"
STEPS = 10_000
BUG = "NameError: name 'modle' is not defined"
NO_MEMORY = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"


class Trainer:
    """A job's replicas. They print a step only when the test says so."""

    def __init__(self, job, at=0, floor=0.3):
        self.job, self.at, self.floor, self._noise = job.start(), at, floor, random.Random(f"{at} {floor}")

    def step(self, loss=None):
        """A wait may call this any number of times, so it never reaches the end."""
        self._print(min(self.at + 10, STEPS - 1), loss)

    def train_to(self, step):
        while self.at < step:
            self._print(min(self.at + 100, step))

    def crash(self, error):
        frames = "".join(f'  File "/app/train.py", line {line}, in main\n    train()\n' for line in (88, 41))
        self.job.pod("master-0").log(f"Traceback (most recent call last):\n{frames}{error}\n").exit(1)
        self.job.fail()

    def finish(self):
        self.train_to(STEPS)
        result = json.dumps({"accuracy": round(1.08 - self.floor / 2, 2)})
        if self.job.manifest["metadata"].get("annotations", {}).get(marks.PROMISE) == "function":
            (result,) = sealed([Given(RETURNED, result)])
        self.job.pod("master-0").exit(0, message=result)
        self.job.succeed()

    def _print(self, step, loss=None):
        self.at, left = step, math.exp(-step / 2000)
        self.loss = loss or f"{self.floor + 2 * left + self._noise.uniform(0, 0.08):.3f}"
        accuracy = 1.1 - self.floor / 2 - 0.7 * left - self._noise.uniform(0, 0.02)
        self.job.pod("master-0").log(f"step {step}/{STEPS} loss={self.loss} accuracy={accuracy:.3f}\n")


@dataclass
class World:
    airflow: Services
    browser: Browser
    api: Client
    node: Node
    pictures: Path

    def tab(self, path, name):
        return Tab(self.browser, self.airflow.url + path, self.pictures, name)


class Night(Run):
    """A DAG run, its jobs on the cluster, and its task's tab. The task is held before its first line."""

    def __init__(self, world, dag):
        super().__init__(world.airflow, dag)
        self.world, self._jobs = world, set()
        self.hold()
        self.create()

    def open(self, at="plugin/training"):
        """Never at Logs, for which Airflow would call a log server that these services do not have."""
        return closing(self.world.tab(f"/dags/{self.dag}/runs/{self.id}/tasks/train/{at}", self.dag))

    def hold(self):
        (self.folder / "hold").touch()

    def next_job(self):
        def unseen():
            jobs = self.world.api.list("PyTorchJob", NAMESPACE, labelSelector=f"trainstep/run-id={self.id}")
            return next((job for job in jobs if job["metadata"]["uid"] not in self._jobs), None)

        (self.folder / "hold").unlink(missing_ok=True)
        job = Job(self.world.node, eventually(unseen, PATIENCE, f"a job; see {self.airflow.home}", pause=0.5))
        self._jobs.add(job.uid)
        return job

    def pause_dag(self, is_paused):
        self.airflow.api("PATCH", f"/dags/{self.dag}", {"is_paused": is_paused})

    def ended(self, state):
        """Until the scheduler is done with the run: a clear in the same instant would be lost."""
        self.until(lambda: self.airflow.query("SELECT state FROM dag_run WHERE run_id = ?", self.id) == [(state,)])


def under_way(tab, trainer):
    """Until the page shows this job's loss, and enough of its GPU-hours that a sum would miss them."""

    def is_shown(seen):
        has_loss = trainer.job.name in seen.text and "Loss" in seen.cards
        return has_loss and float(seen.column("Attempts", "GPU-hours")[-1]) >= 0.04

    trainer.train_to(2000)
    return tab.until(is_shown, trainer.step)


def assert_every_try_counts(seen, result, *endings):
    hours = [float(each) for each in seen.column("Attempts", "GPU-hours")]
    assert [each.partition(":")[0] for each in seen.column("Attempts", "End")] == list(endings)
    assert all(hours[:-1])
    assert seen.gpu_hours == pytest.approx(sum(hours), abs=0.01 * len(hours))
    assert seen.cards["GPU-hours"] == f"{result['gpu_hours']:.2f}"


def assert_no_replica_runs(seen):
    assert "Running" not in seen.column("Replicas", "State")


def from_start_to_success(world):
    run = Night(world, "plain")
    with run.open() as tab:
        run.until(lambda: run.state() == "running")
        tab.shows("Starting", "No job yet")
        job = run.next_job().create_pods()
        for pod in job.pods():
            pod.unschedulable("0/9 nodes are available: 9 Insufficient nvidia.com/gpu.")
        assert tab.shows("Queued", "Insufficient nvidia.com/gpu").gpu_hours == 0
        for pod in job.pods():
            pod.waiting("ContainerCreating")
        tab.shows("Starting", job.name)
        trainer = Trainer(job)
        trainer.train_to(2000)
        tab.shows("Running", "Time left", "of 10,000", meanwhile=trainer.step)
        trainer.finish()
        seen = tab.shows("Succeeded")
    run.ended("success")
    result = run.result()
    assert seen.cards["Progress"] == "step 10,000 of 10,000"
    assert float(seen.cards["Loss"]) == result["metrics"]["loss"] == float(trainer.loss)
    assert seen.cards["GPU-hours"] == f"{result['gpu_hours']:.2f}"
    assert seen.cards["Goodput"] == f"{result['goodput']:.0%}"
    assert seen.named("Arguments") == {"rate": "0.003"}
    assert seen.named("Outputs") == {"accuracy": "0.93"}
    (queued,), (ran,) = seen.column("Attempts", "Queued"), seen.column("Attempts", "Ran")
    last_line = re.findall(r"Succeeded \((queued .*?)\)", run.log(1))[-1].split(", ")
    hours, goodput = f"{seen.cards['GPU-hours']} GPU-hours", f"goodput {seen.cards['Goodput']}"
    assert {f"queued {queued}", f"ran {ran}", hours, goodput} <= set(last_line)
    the_saved_page_is_the_same(world, job, seen)


def the_saved_page_is_the_same(world, job, seen):
    file = world.pictures / "saved.html"
    command = [sys.executable, "-m", "trainstep", "status", job.name, "--html", file]
    subprocess.run(command, env=world.airflow.environment, check=True, capture_output=True)
    with closing(world.browser.open(file.as_uri())) as window:
        assert window.call("() => document.scripts.length") == 0
        assert window.call("() => performance.getEntriesByType('resource').map(each => each.name)") == []
        assert window.call("() => [...document.querySelectorAll('dd')].map(each => each.innerText)") == [
            *seen.cards.values()
        ]


def silence_and_then_nan(world):
    run = Night(world, "silent")
    with run.open() as tab:
        trainer = Trainer(run.next_job())
        under_way(tab, trainer)
        tab.inside("(view, page) => view.getSelection().selectAllChildren(page.querySelector('.named'))")
        assert tab.shows("Silent").cards["Progress"] == f"step {trainer.at:,} of 10,000"
        assert tab.shows("Running", "NaN", meanwhile=lambda: trainer.step("nan")).cards["Loss"] == "NaN"
        assert "0.003" in tab.inside("view => view.getSelection().toString()")


def a_pause_keeps_the_readers_place(world):
    run = Night(world, "pausing")
    with run.open() as tab:
        trainer = Trainer(run.next_job())
        under_way(tab, trainer)
        trainer.crash(NO_MEMORY)
        assert_no_replica_runs(tab.shows("Restarting", "CUDA out of memory", "GpuOutOfMemory: "))
        tab.window.resize(1500, 600)
        read_the_traceback = """(view, page) => {
            page.querySelector("summary").click();
            view.getSelection().selectAllChildren(page.querySelector("pre"));
            view.scrollTo(0, 100);
        }"""
        place = """(view, page) => ({
            is_open: page.querySelector("details").open,
            selected: view.getSelection().toString(),
            top: page.querySelector("pre").getBoundingClientRect().top,
            is_scrolled: view.scrollY > 0,
        })"""
        tab.inside(read_the_traceback)
        before = tab.inside(place)
        assert before["is_open"] and before["is_scrolled"]
        assert NO_MEMORY in before["selected"]
        # Nothing happens in a pause, so the next update is given something to mend.
        tab.inside("(view, page) => (page.querySelector('h1 .state').firstChild.data = 'Out of date')")
        tab.until(lambda seen: seen.state == "Restarting")
        assert tab.inside(place) == before
        run.mark("failed")
        assert_no_replica_runs(tab.shows("Stopped"))


def a_retry_and_then_a_clear(world):
    run = Night(world, "retried")
    with run.open() as tab:
        trainer = Trainer(run.next_job())
        under_way(tab, trainer)
        trainer.crash(BUG)
        trainer = Trainer(run.next_job())
        under_way(tab, trainer)
        trainer.crash(BUG)
        run.ended("failed")
        seen = tab.shows("Failed", "modle", "Fix the training code", trainer.job.name)
        assert_every_try_counts(seen, run.result(), "ReplicaFailed", "ReplicaFailed")
        run.clear()
        Trainer(run.next_job()).finish()
        seen = tab.shows("Succeeded")
        run.ended("success")
        assert_every_try_counts(seen, run.result(), "ReplicaFailed", "ReplicaFailed", "Succeeded")


def a_clear_while_it_runs(world, mode):
    run = Night(world, f"{mode}_cleared")
    with run.open() as tab:
        trainer = Trainer(run.next_job())
        spent = under_way(tab, trainer).gpu_hours
        run.pause_dag(True)
        run.hold()
        run.clear()
        assert_no_replica_runs(tab.shows("Cleared"))
        run.pause_dag(False)
        # Airflow stops a cleared task's trigger only once it schedules the task again.
        run.until(lambda: trainer.job.read() is None)
        assert "Progress" not in tab.shows("Starting", "No job yet").cards
        Trainer(run.next_job()).finish()
        seen = tab.shows("Succeeded")
        run.ended("success")
        assert_every_try_counts(seen, run.result(), "Cancelled", "Succeeded")
        assert float(seen.column("Attempts", "GPU-hours")[0]) >= spent


def marked_as_failed(world, mode):
    run = Night(world, f"{mode}_marked")
    with run.open() as tab:
        spent = under_way(tab, Trainer(run.next_job())).gpu_hours
        run.mark("failed")
        seen = tab.shows("Stopped")
        assert_no_replica_runs(seen)
        assert seen.gpu_hours >= spent
        assert "Loss" in seen.cards


def a_hang_gets_advice(world):
    run = Night(world, "stalled")
    with run.open() as tab:
        Trainer(run.next_job()).train_to(2000)
        assert_no_replica_runs(tab.shows("Failed", "Stalled: ", "What to do: ", "raise stall_timeout"))


def a_time_limit_and_then_a_clear(world, dag):
    run = world.timed[dag]
    with run.open() as tab:
        seen = tab.shows("Timed out")
        assert_no_replica_runs(seen)
        assert seen.gpu_hours > 0
        run.ended("failed")
        run.clear()
        Trainer(run.next_job()).finish()
        seen = tab.shows("Succeeded")
        run.ended("success")
        assert_every_try_counts(seen, run.result(), "Timeout", "Succeeded")


def a_sensor_waits_and_then_shows_the_job(world, mode):
    run = Night(world, f"{mode}_sensor")
    with run.open() as tab:
        run.until(lambda: "no such job" in run.log(1))
        tab.shows("Waiting")
        pod = {"spec": {"containers": [{"name": "pytorch", "image": "example.com/ranker:7"}]}}
        manifest = {
            "kind": "PyTorchJob",
            "metadata": {"name": f"by-hand-{mode}", "labels": {"for": run.id}},
            "spec": {"pytorchReplicaSpecs": {"Master": {"replicas": 1, "restartPolicy": "Never", "template": pod}}},
        }
        trainer = Trainer(Job(world.node, world.api.create(manifest, NAMESPACE)))
        tab.shows("Running", f"by-hand-{mode}", meanwhile=trainer.step)
        trainer.finish()
        tab.shows("Succeeded", "step 10,000 of 10,000")


def two_nights(world):
    last = Night(world, "nightly")
    Trainer(last.next_job(), floor=0.5).finish()
    last.ended("success")
    run = Night(world, "nightly")
    with run.open() as tab:
        trainer = Trainer(run.next_job())
        under_way(tab, trainer)
        trainer.crash(NO_MEMORY)
        trainer = Trainer(run.next_job(), at=1500)
        trainer.train_to(6000)
        seen = tab.shows("Running", trainer.job.name, "A dashed line", "last good run", meanwhile=trainer.step)
        assert {"last-good", "earlier", "latest"} <= set(seen.lines)
        assert seen.named("Arguments") == {"rate": "0.003", "rows": "s3://ml/rows/latest"}
        trainer.finish()
        seen = tab.shows("Succeeded")
    run.ended("success")
    results = [each.result("trainstep_result") for each in (last, run)]
    assert_every_try_counts(seen, results[1], "ReplicaFailed", "Succeeded")
    with closing(world.tab("/dags/nightly/runs", "nightly-runs")) as tab:
        seen = tab.until(lambda seen: seen.cards.get("Succeeded") == "2")
        assert seen.cards["GPU-hours"] == f"{sum(result['gpu_hours'] for result in results):.2f}"
        assert all(f"{result['metrics']['loss']:.4g}" in seen.text for result in results)
        tab.look("two nights")


TIMED = ("step_timed", "blocking_timed", "deferred_timed")
SCENARIOS = [
    (from_start_to_success,),
    (two_nights,),
    (silence_and_then_nan,),
    (a_pause_keeps_the_readers_place,),
    (a_retry_and_then_a_clear,),
    *((a_clear_while_it_runs, mode) for mode in MODES),
    *((marked_as_failed, mode) for mode in MODES),
    (a_hang_gets_advice,),
    *((a_sensor_waits_and_then_shows_the_job, mode) for mode in MODES),
    *((a_time_limit_and_then_a_clear, dag) for dag in TIMED),
]


@pytest.fixture(scope="module")
def world(apiserver, node, tmp_path_factory):  # noqa: F811
    apiserver.api.create({"kind": "Namespace", "metadata": {"name": NAMESPACE}})
    settings = {
        "AIRFLOW__CORE__DAGS_FOLDER": str(DAGS.with_name("browser_dags.py")),
        "AIRFLOW__CORE__PARALLELISM": str(len(SCENARIOS)),
        "AIRFLOW__API__AUTO_REFRESH_INTERVAL": "20",  # of Airflow's own part of each window
        "KUBECONFIG": str(apiserver.kubeconfig(NAMESPACE)),
        "TRAINSTEP_BACKEND": "kubernetes",
    }
    with (
        closing(Browser(tmp_path_factory.mktemp("firefox"))) as browser,
        closing(Services(tmp_path_factory.mktemp("airflow"), **settings)) as airflow,
    ):
        airflow.start()
        sign_in(browser, airflow)
        yield World(airflow, browser, apiserver.api, node, tmp_path_factory.mktemp("pictures"))


@pytest.fixture(scope="module")
def outcomes(world, request):
    items = (item for item in request.session.items if getattr(item, "function", None) is test_scenario)
    chosen = [item.callspec.params["scenario"] for item in items]
    # These go first, so that their jobs run before their limits pass, however busy the others keep the machine.
    world.timed = {dag: Night(world, dag) for dag in TIMED if (a_time_limit_and_then_a_clear, dag) in chosen}
    with ThreadPoolExecutor(len(SCENARIOS)) as pool:
        list(pool.map(lambda run: Trainer(run.next_job()).train_to(2000), world.timed.values()))
        yield {scenario: pool.submit(scenario[0], world, *scenario[1:]) for scenario in chosen}


@pytest.mark.timeout(900)  # the first waits for the services too, and shares the machine with all the others
@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda s: "-".join([s[0].__name__, *s[1:]]))
def test_scenario(outcomes, scenario):
    outcomes[scenario].result()


def test_the_page_follows_airflows_own_theme_switch(world, outcomes):
    wait(outcomes.values())  # the switch reaches every window
    with Night(world, "plain").open(at="xcom") as tab:
        for theme in reversed(THEMES):
            assert tab.theme() != theme
            tab.choose_theme(theme)
            assert tab.theme() == theme


def test_nothing_was_asked_of_any_other_server(world, outcomes):
    wait(outcomes.values())
    assert world.browser.dead_end.requests == []
