import os
import re

from tests.engines.airflow.running import load, run
from tests.harness.frameworks import ROOT


def test_the_dag_on_the_first_screen_runs_on_a_laptop(tmp_path, monkeypatch):
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    (tmp_path / "nightly.py").write_text(code)
    report = """echo "TRAINSTEP_RESULT={\\"accuracy\\": 0.5, \\"world\\": $WORLD_SIZE, \\"day\\": \\"$3\\"}" """
    (tmp_path / "torchrun").write_text(f"#!/bin/sh\n{report}\n")
    (tmp_path / "torchrun").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("TRAINSTEP_LOCAL_MAX_NODES", "2")
    monkeypatch.setenv("TRAINSTEP_LOCAL_MAX_PROCS", "1")
    finished = run(load(tmp_path / "nightly.py"))
    assert finished.states() == {"train": "success", "report": "success"}
    assert finished.outputs() == {"accuracy": 0.5, "world": 2, "day": "2026-03-01"}
