"""The recipes for a failed night, with Airflow's own command line."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.manual import blocks

pytestmark = pytest.mark.slow

TRAINER = """\
#!/bin/sh
[ "$RANK" = 0 ] || exit 0
echo "$2 on $TRAINSTEP_NODES nodes" >>"$TRAINSTEP_CHECKPOINT_DIR/days"
[ -e "$0.fixed" ] || { echo "KeyError: label"; exit 1; }
cp "$TRAINSTEP_CHECKPOINT_DIR/days" "$0.days"
"""


def test_last_nights_task_fails_on_a_laptop_and_goes_on_from_its_checkpoints_after_a_fix(tmp_path):
    [dag] = (each for each in blocks("docs/recipes.md", "python") if "resume_from=" in each)
    (tmp_path / "dags").mkdir()
    (tmp_path / "dags/ranker.py").write_text(dag)
    (trainer := tmp_path / "torchrun").write_text(TRAINER)
    trainer.chmod(0o755)
    variables = {name: value for name, value in os.environ.items() if not name.startswith("AIRFLOW")}
    variables |= {"AIRFLOW_HOME": str(tmp_path), "AIRFLOW__CORE__LOAD_EXAMPLES": "false"}
    variables["PATH"] = os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), os.environ["PATH"]])
    on_a_laptop, going_on = blocks("docs/recipes.md", "sh")[:2]

    def sh(script):
        done = subprocess.run(["sh", "-c", script], env=variables, capture_output=True, text=True, check=False)
        return done.returncode, done.stdout + done.stderr

    code, said = sh(f"airflow db migrate\n{on_a_laptop}")
    assert code != 0
    assert "master-0 exited with code 1" in said
    folder = re.findall(r"resume_from\W+?(/[\w/.-]+\w)", said)[-1]
    trainer.with_suffix(".fixed").touch()
    conf = re.search(r"--conf '(.*)'", going_on)[1]
    conf = json.dumps(dict.fromkeys(json.loads(conf), folder))
    code, said = sh(f"{on_a_laptop.strip()} --conf '{conf}'")
    assert code == 0, said
    assert trainer.with_suffix(".days").read_text() == "2026-03-01 on 2 nodes\n" * 2
