"""What mypy says of a user's DAG."""

import re
import subprocess
import sys

from tests.harness.frameworks import ROOT

DAG = """\
from trainstep_airflow.decorators import pytorch_job
from trainstep_airflow.operators import TFJobOperator

@pytorch_job(image="i", nodes="{{ params.nodes }}", retries=2, timeout="6h")
def train(day: str, rate: float = 0.1) -> dict[str, float]:
    return {}

train("today", rate=0.2)
train.override(task_id="again").expand(day=["today"])
TFJobOperator(task_id="train", job="job.yaml", pool="gpus")
pytorch_job(image="i", nodez=2)  # wrong
pytorch_job(retries="two")  # wrong
pytorch_job(nodes=[2])  # wrong
train(dya="today")  # wrong
train("today", rate="fast")  # wrong
TFJobOperator(task_id="train", nodez=2)  # wrong
"""


def test_mypy_finds_each_mistake_and_nothing_else(tmp_path):
    (file := tmp_path / "nightly.py").write_text(DAG)
    said = subprocess.run([sys.executable, "-m", "mypy", file], cwd=ROOT, capture_output=True, text=True).stdout
    wrong = {number for number, line in enumerate(DAG.splitlines(), 1) if line.endswith("# wrong")}
    assert {int(number) for number in re.findall(r"nightly.py:(\d+): error", said)} == wrong, said
