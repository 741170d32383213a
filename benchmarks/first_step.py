"""From a task's start to its first training step, beside `kubectl apply`. Run it through tools/on_lab.sh.

Both run one function with one package on two nodes. The plain Job installs it with pip, as a user's own would.
"""

import inspect
import json
import os
import statistics
import subprocess
import sys
import time
import uuid
from pathlib import Path

from benchmarks import goals
from tests.engines.airflow.running import new_dag, run
from tests.harness.waiting import eventually
from trainstep_airflow.decorators import pytorch_job

ROUNDS = 5
IMAGE, SHARED = os.environ["TRAINSTEP_TEST_IMAGE"], Path(os.environ["TRAINSTEP_TEST_SHARED_DIR"])
INDEX = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(SHARED / "wheels")}


def train(notes: str) -> None:
    import os
    import socket
    import time

    import obstore  # noqa: F401

    while True:
        try:
            socket.gethostbyname(os.environ["MASTER_ADDR"])
            break
        except OSError:
            time.sleep(0.1)
    with open(notes, "a") as file:  # noqa: PTH123
        print(time.time(), file=file)
    time.sleep(3)  # or the lead's name would go before the other has found it


def last_rank_steps_at(notes: Path) -> float:
    eventually(lambda: notes.exists() and len(notes.read_text().split()) == 2, 300)
    return max(map(float, notes.read_text().split()))


def as_a_task(notes: Path) -> float:
    began = []
    with new_dag() as dag:
        settings = {"image": IMAGE, "nodes": 2, "packages": ["obstore"], "env": INDEX, "on_finish": "delete"}
        pytorch_job(**settings, pre_execute=lambda _: began.append(time.time()))(train)(str(notes))
    assert run(dag).states() == {"train": "success"}
    return last_rank_steps_at(notes) - began[0]


def with_kubectl(notes: Path) -> float:
    code = f"{inspect.getsource(train)}\ntrain({str(notes)!r})"
    script = 'python3 -m pip install --quiet --target /tmp/lib obstore && PYTHONPATH=/tmp/lib exec python3 -c "$0"'
    job = {"kind": "pytorch", "name": notes.name, "image": IMAGE, "nodes": 2, "env": INDEX, "wrapper": False}
    file = notes.with_suffix(".json")
    file.write_text(json.dumps({**job, "command": ["sh", "-c", script, code]}))
    both = subprocess.check_output([sys.executable, "-m", "trainstep", "render", file, "--target=batch-job"], text=True)
    began = time.time()
    subprocess.run(["kubectl", "apply", "-f", "-"], input=both, text=True, check=True, capture_output=True)
    seconds = last_rank_steps_at(notes) - began
    subprocess.run(["kubectl", "delete", "-f", "-"], input=both, text=True, check=True, capture_output=True)
    return seconds


def main() -> None:
    os.environ["KUBECONFIG"] = os.environ["TRAINSTEP_TEST_KUBECONFIG"]
    ways = {"an Airflow task": as_a_task, "kubectl apply": with_kubectl}
    rounds = [[way(SHARED / f"step-{uuid.uuid4().hex[:8]}") for way in ways.values()] for _ in range(1 + ROUNDS)]
    ours, plain = (statistics.median(column) for column in zip(*rounds[1:], strict=True))  # the first warms up
    rows = {name: [f"{seconds:.1f}"] for name, seconds in zip(ways, (ours, plain), strict=True)}
    goals.table("From the start to the first training step", ["seconds"], rows)
    goals.goal("seconds more than kubectl apply", max(ours - plain, 0), at_most=5)
    sys.exit(bool(goals.missed))


if __name__ == "__main__":
    main()
