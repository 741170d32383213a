"""How long a real API server takes to send the DAG's Training tab, for 30 runs of 20 tasks with full stories."""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

import urllib3

from benchmarks.goals import goal, table
from tests.engines.airflow.services import PATIENCE, Services
from tests.harness.frameworks import ROOT
from tests.harness.waiting import eventually

RUNS, TASKS, TRIALS, LOADS = 30, 20, 1024, 9
DAGS = {"nightly": f"{RUNS} runs of {TASKS} tasks", "sweep": f"3 runs of {TRIALS:,} trials"}
NOW = datetime(2026, 3, 30, 2, tzinfo=timezone.utc)


def full_story() -> str:
    """With as many points, metrics and replicas as a story keeps."""
    metrics = ["loss", *(f"metric_{number}" for number in range(7))]
    curve = {"times": [NOW.timestamp() + 60.5 * point for point in range(120)], "steps": list(range(0, 120_000, 1000))}
    attempt = {"name": "train", "reason": "ReplicaLost", "message": "lost " * 40, "nodes": ["node-1234"] * 8}
    story = {
        "state": "Succeeded",
        "reason": "Succeeded",
        "name": "train",
        "told_at": NOW.isoformat(),
        "curves": [
            {**curve, "attempt": number, "values": {name: [_figure() for _ in range(120)] for name in metrics}}
            for number in (1, 2)
        ],
        "attempts": [{**attempt, "number": number} for number in range(1, 6)],
        "replicas": [{"name": f"worker-{number}", "state": "Succeeded", "node": "node-1234"} for number in range(64)],
        "arguments": {**{f"argument_{number}": "text " * 8 for number in range(30)}, "rate": _figure()},
        "outputs": {f"score_{number}": _figure() for number in range(6)},
        "metrics": {name: _figure() for name in metrics},
        "run_seconds": 7200 * _figure(),
        "gpu_hours": 100 * _figure(),
        "goodput": _figure(),
        "time_split": {"useful": 6000, "startup": 300},
    }
    return json.dumps(story, separators=(",", ":"))


def _figure() -> float:
    return round(random.random(), 4)


def fill() -> None:
    """In a process that has Airflow's settings."""
    from tests.engines.airflow.history import add_run

    for age in range(3 * RUNS):
        instances = [(f"train_{number}", -1, "success", full_story()) for number in range(TASKS)]
        add_run("nightly", f"run_{age}", NOW - timedelta(age), instances)
    for age in range(3):
        instances = [("train", index, "success", full_story()) for index in range(TRIALS)]
        add_run("sweep", f"run_{age}", NOW - timedelta(age), instances)


def load(airflow: Services, dag: str) -> tuple[float, int]:
    began = time.perf_counter()
    answer = urllib3.request("GET", f"{airflow.url}/trainstep/dags/{dag}/runs", headers=airflow.headers, timeout=60)
    seconds = time.perf_counter() - began
    assert answer.data.count(b"<tr>") > RUNS * TASKS, answer.data[-1000:]
    return seconds, len(answer.data)


def main(**settings: str) -> None:
    with tempfile.TemporaryDirectory() as home, closing(Services(Path(home), **settings)) as airflow:
        (airflow.home / "passwords.json").write_text(json.dumps({"tester": airflow.password}))
        for command in (["airflow", "db", "migrate"], ["python", "-m", "benchmarks.runs_tab", "fill"]):
            subprocess.run(command, env=airflow.environment, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
        airflow.launch("api-server", "--apps", "core", "--host", "127.0.0.1", "--port", str(airflow.port))
        eventually(airflow._log_in, PATIENCE, "the API server")
        loads = {dag: [load(airflow, dag) for _ in range(LOADS)] for dag in DAGS}
    seconds = {dag: [each for each, _ in found] for dag, found in loads.items()}
    rows = {
        name: [
            *(f"{figure:.2f}" for figure in (seconds[dag][0], statistics.median(seconds[dag]), max(seconds[dag][1:]))),
            f"{loads[dag][0][1] / 1000:.0f}",
        ]
        for dag, name in DAGS.items()
    }
    title = f"The DAG's Training tab, with stories of {len(full_story()) / 1000:.0f} KB"
    table(title, ["first, s", "median, s", "slowest later, s", "page, KB"], rows)
    goal(f"seconds for {DAGS['nightly']}", statistics.median(seconds["nightly"]), at_most=1)


if __name__ == "__main__":
    fill() if sys.argv[1:] == ["fill"] else main()
