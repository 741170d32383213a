"""What a DAG file pays for our operator, against KubernetesPodOperator, in CPU time on top of Airflow's own.

.tools/airflow-cncf/bin/python benchmarks/airflow_import.py
"""

import os
import statistics
import subprocess
import sys
import tempfile

RUNS = 3
GOAL = 0.1
MEASURE = """
import sys, time
from airflow.sdk import DAG, BaseOperator
with DAG("benchmark"):
    BaseOperator(task_id="first")  # what any DAG file pays
    before, began = set(sys.modules), time.process_time()
    {code}
    print(time.process_time() - began, "kubernetes" in set(sys.modules) - before)
"""
CASES = {
    "import PyTorchJobOperator and build a task": "from trainstep_airflow.operators import PyTorchJobOperator; "
    "PyTorchJobOperator(task_id='train', image='a', command=['torchrun', 'train.py'], nodes=4, gpus_per_node=8)",
    "the same, with a TrainingJob": "from trainstep import TrainingJob; "
    "from trainstep_airflow.operators import TrainingJobOperator; "
    "TrainingJobOperator(task_id='train', job=TrainingJob(kind='pytorch', image='a', nodes=4))",
    "import KubernetesPodOperator": "import airflow.providers.cncf.kubernetes.operators.pod",
}


def measure(code: str, home: str) -> tuple[float, bool]:
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("AIRFLOW", "PYTHONDONTWRITE"))}
    command = [sys.executable, "-c", MEASURE.format(code=code)]
    runs = [
        subprocess.check_output(command, env=environment | {"AIRFLOW_HOME": home}, text=True).split()[-2:]
        for _ in range(RUNS + 1)
    ][1:]  # the first one writes bytecode
    return statistics.median(float(seconds) for seconds, _ in runs), runs[0][1] == "True"


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        found = {name: measure(code, home) for name, code in CASES.items()}
    (ours, _), _, (theirs, _) = found.values()
    for name, (seconds, client) in found.items():
        print(f"{name:45}{seconds * 1000:7.1f} ms{seconds / theirs:8.1%}   imports kubernetes: {client}")
    sys.exit(f"over the goal of {GOAL:.0%}" if ours > theirs * GOAL else None)


if __name__ == "__main__":
    main()
