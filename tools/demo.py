"""Runs dags/retraining.py in Airflow on this machine. All that it writes is under .tools/demo-state."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
STATE = ROOT / ".tools" / "demo-state"
LOG = STATE / "airflow.log"
SETTINGS = {
    "AIRFLOW_HOME": str(STATE / "airflow"),
    "AIRFLOW__CORE__DAGS_FOLDER": str(ROOT / "dags" / "retraining.py"),
    "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
    "AIRFLOW__LOGGING__COLORED_CONSOLE_LOG": "false",
    "PYTHONUNBUFFERED": "1",
    "TRAINING_DATA_DIR": str(STATE / "data"),
    "TRAINSTEP_BACKEND": "local",
    "TRAINSTEP_LOCAL_DIR": str(STATE / "jobs"),
    "TRAINSTEP_LOCAL_MAX_NODES": "2",
    "TRAINSTEP_LOCAL_MAX_PROCS": "1",
}
TASKS = {
    "prepare": "writes the training data",
    "train": "an MPIJob, written for 4 nodes of 8 GPUs",
    "good_enough": "the quality gate",
    "publish": "copies the model to where it is served",
}


def airflow(*arguments: str) -> dict[str, float]:
    """Runs an Airflow command, shows the lines that tell the story, and returns what the trainer reported."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("AIRFLOW", "TRAINSTEP_"))} | SETTINGS
    command = [sys.executable, "-m", "airflow", *arguments]
    outputs = {}
    with (
        LOG.open("a") as log,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as run,
    ):
        for line in run.stdout:
            log.write(line)
            if task := re.search(r"\[DAG TEST\] starting task_id=(\w+)", line):
                print(f"\nTask {task[1]}: {TASKS.get(task[1], '')}", flush=True)
            elif result := re.search(r"\] TRAINSTEP_RESULT=(\{.*\})", line):
                outputs = json.loads(result[1])
            elif ours := re.search(r"\] ((?:trainstep: |\[launcher\S*\] ).*?) *\[airflow\.task", line):
                print(f"  {ours[1]}", flush=True)
    if run.returncode:
        print("".join(LOG.read_text().splitlines(keepends=True)[-25:]), file=sys.stderr)
        sys.exit(f"`airflow {' '.join(arguments)}` failed; its whole log is {LOG}")
    return outputs


def main() -> None:
    shutil.rmtree(STATE, ignore_errors=True)
    STATE.mkdir(parents=True)
    print(f"Setting up Airflow in {STATE.relative_to(ROOT)}", flush=True)
    airflow("db", "migrate")
    print("Running dags/retraining.py, with local processes in place of a cluster", flush=True)
    outputs = airflow("dags", "test", "retraining")
    model = STATE / "data" / "published.json"
    print(f"\nAirflow's own log: {LOG.relative_to(ROOT)}")
    print(f"Published: {model.relative_to(ROOT)}" if model.exists() else "Not published: the gate stopped it")
    print(f"Trained by {outputs['world_size']} processes: accuracy {outputs['accuracy']:.3f}")


if __name__ == "__main__":
    main()
