"""Deferred tasks through real Airflow services: python -m benchmarks.triggerer --tasks 200

A third of the jobs end before the triggerer is restarted, a third while it is down, and a third after.
It exits with 1 unless every task has one job, the right verdict, all of its log, and nothing left running.
"""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.stage import Stage, cluster
from tests.engines.airflow.services import Services
from tests.harness.operator import Job

FATES = ("Succeeded", "ReplicaFailed", "Succeeded", "OutOfMemory", "JobDeleted")


def meet_fate(job: Job, number: int) -> None:
    fate, lead = FATES[number % len(FATES)], job.pod("master-0")
    if fate == "JobDeleted":
        job.delete()
    elif fate == "Succeeded":
        lead.log(f'last line of {number}\nTRAINSTEP_RESULT={{"number": {number}}}\n').exit(0)
        job.succeed(clean=False)
    else:
        lead.log(f"last line of {number}\n")
        job.pod("worker-0").exit(137, reason="OOMKilled" if fate == "OutOfMemory" else None)
        job.fail(clean=False)


class Night:
    def __init__(self, stage: Stage, airflow: Services, tasks: int) -> None:
        self.stage, self.airflow, self.tasks = stage, airflow, tasks
        airflow.trigger("many")
        self.jobs: dict[int, list[Job]] = {number: [] for number in range(tasks)}

    def play(self) -> None:
        before, during, after = (range(part, self.tasks, 3) for part in range(3))
        self.until("deferred, with a first line", lambda n: f"first line of {n}" in self.log(n), range(self.tasks))
        self.end(before)
        self.until("over", self.is_over, before[: len(before) // 2])
        self.airflow.stop("triggerer")
        self.end(during)
        self.airflow.launch("triggerer")
        self.until("over", self.is_over, during)
        self.end(after)
        self.until("over", self.is_over, range(self.tasks))

    def end(self, numbers: range) -> None:
        for number in numbers:
            meet_fate(self.jobs[number][0], number)

    def until(self, what: str, condition: Callable[[int], bool], numbers: range) -> None:
        left, changed = list(numbers), time.monotonic()
        while left:
            time.sleep(3)
            self.start_new_jobs()
            left, before = [number for number in left if not condition(number)], left
            changed = time.monotonic() if left != before else changed
            assert time.monotonic() - changed < 300, f"not {what}: {left}"
        print(f"{len(numbers)} tasks are {what}", flush=True)

    def start_new_jobs(self) -> None:
        for manifest in self.stage.server.api.list("PyTorchJob", self.stage.namespace):
            job = Job(self.stage.node, manifest)
            number = int(job.roles["Master"]["template"]["spec"]["containers"][0]["args"][0])
            if all(known.uid != job.uid for known in self.jobs[number]):
                self.jobs[number].append(job)
                job.start_at_once().pod("master-0").log(f"first line of {number}\n")

    def state(self, number: int) -> str | None:
        rows = self.airflow.query("SELECT state FROM task_instance WHERE map_index = ?", number)
        return rows[0][0] if rows else None

    def is_over(self, number: int) -> bool:
        return self.state(number) in ("success", "failed")

    def log(self, number: int) -> str:
        return "".join(file.read_text() for file in self.airflow.home.glob(f"logs/*/*/*/map_index={number}/*"))

    def mistakes(self, number: int) -> Iterator[str]:
        fate = FATES[number % len(FATES)]
        stored = self.airflow.query("SELECT value FROM xcom WHERE key = 'return_value' AND map_index = ?", number)
        result = json.loads(stored[0][0]) if stored else {}
        found = (self.state(number), result.get("reason"), result.get("outputs"))
        if found != (("success", fate, {"number": number}) if fate == "Succeeded" else ("failed", fate, {})):
            yield f"{found} for a job that ended as {fate}"
        if len(self.jobs[number]) != 1:
            yield f"{len(self.jobs[number])} jobs"
        if fate != "JobDeleted" and f"last line of {number}" not in self.log(number):
            yield "its last line is missing"
        if running := self.jobs[number][0].running_pods():
            yield f"{running} still run"


def main() -> int:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--tasks", type=int, default=200)
    tasks, home = options.parse_args().tasks, Path(tempfile.mkdtemp(prefix="trainstep-triggerer-"))
    print(f"Airflow's logs are in {home}", flush=True)
    with cluster() as (server, node):
        stage = Stage(server, node, "deferred_step")
        variables = {
            "AIRFLOW__CORE__DAGS_FOLDER": str(Path(__file__).with_name("triggerer_dag.py")),
            "AIRFLOW__CORE__PARALLELISM": "4",
            # On a busy machine the scheduler would take itself for dead, and start its tasks again.
            "AIRFLOW__SCHEDULER__SCHEDULER_HEALTH_CHECK_THRESHOLD": "900",
            "AIRFLOW__SCHEDULER__SCHEDULER_IDLE_SLEEP_TIME": "3",
            "AIRFLOW_CONN_KUBERNETES_DEFAULT": stage.connection,
            "TRAINSTEP_BACKEND": "kubernetes",
            "BENCHMARK_TASKS": str(tasks),
        }
        with closing(Services(home, **variables)) as airflow:
            airflow.start()
            night = Night(stage, airflow, tasks)
            night.play()
            mistakes = [f"task {number}: {mistake}" for number in range(tasks) for mistake in night.mistakes(number)]
    print(*mistakes, f"{tasks} tasks, {len(mistakes)} mistakes", sep="\n")
    return bool(mistakes)


if __name__ == "__main__":
    sys.exit(main())
