"""How long a large job takes to render, and what refusing oversized input costs: python -m benchmarks.render"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

from trainstep import load, render

JOB = {
    "kind": "PyTorchJob",
    "name": "ranker",
    "image": "example.com/ranker:7",
    "command": ["torchrun", "train.py"],
    "nodes": 1000,
    "gpus_per_node": 8,
    "resources": "cpu=32,memory=200Gi",
    "env": {f"VARIABLE_{n}": n for n in range(20)},
    "volumes": [{"mount_path": "/data", "pvc": "datasets"}],
    "run_policy": {"active_deadline_seconds": 21600, "scheduling_policy": {"queue": "research"}},
}
HEAD = "kind: pytorch\nimage: i\n"
OVERSIZED = {
    "an 8 MiB file": lambda: HEAD + "#" * 2**23,
    "nesting": lambda: "[" * 1_000_000,
    "aliases": lambda: "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 30)),
    "long text behind aliases": lambda: f"a: &a {'x' * 500_000}\nb: [{'*a,' * 100_000}]",
    "many values": lambda: f"args: [{'1,' * 500_000}]",
    "an open JSON string": lambda: '{"a": "' + '\\"' * 500_000,
    "parameters": lambda: f"{HEAD}parameters: {{a: {'x' * 500_000}}}\nargs: ['{'{{a}}' * 100_000}']",
    "10,001 replicas": lambda: HEAD + "nodes: 10001",
}


def command(file: Path) -> tuple[int, float, float, float]:
    """The exit code, seconds, processor seconds and peak megabytes of `trainstep render`."""
    began = time.perf_counter()
    arguments = [sys.executable, "-m", "trainstep", "render", str(file)]
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    return os.waitstatus_to_exitcode(status), seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> int:
    missed = False
    for name, job in (("a TrainingJob", load(JOB)), ("a dict", JOB)):
        median = statistics.median(timeit.repeat(lambda job=job: render(job), number=1, repeat=500)) * 1000
        print(f"1,000 replicas from {name}: {median:.2f} ms (goal: 5)")
        missed |= median >= 5
    print("`trainstep render`, start-up included (goal: 1 s and 200 MB)")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "job.yaml")
        for name, text in {"a small valid job": lambda: HEAD, **OVERSIZED}.items():
            file.write_text(text())
            code, seconds, processor, megabytes = min((command(file) for _ in range(3)), key=lambda run: run[1])
            print(f"  {name:26} exit {code}  {seconds:.2f} s  ({processor:.2f} s of processor)  {megabytes:.0f} MB")
            missed |= name in OVERSIZED and (code != 2 or seconds >= 1 or megabytes >= 200)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
