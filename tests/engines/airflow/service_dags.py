"""The DAGs that services.py gives to Airflow."""

import time
from datetime import timedelta
from pathlib import Path

from airflow.providers.common.compat.sdk import DAG

from trainstep_airflow.operators import PyTorchJobOperator
from trainstep_airflow.sensors import TrainingJobSensor

TRAINER = """
cd "$FOLDER"; me=${$}
echo "$me $TRAINSTEP_CHECKPOINT_DIR" >> starts
echo "trainer $me is up"
until [ -e "exit-$me" ] || [ -e over ]; do
  if [ -e "say-$me" ]; then cat "say-$me"; rm "say-$me"; fi
  sleep 1
done
exit "$(cat "exit-$me")"
"""
LIMIT = timedelta(seconds=75)


def hold(context):
    while Path(context["dag_run"].conf["folder"], "hold").exists():
        time.sleep(0.5)


def train(env=None, **arguments):
    return PyTorchJobOperator(
        task_id="train",
        image="example.com/trainer:1",
        command=["sh", "-c", TRAINER],
        env={"FOLDER": "{{ dag_run.conf.folder }}", **(env or {})},
        checkpoint_dir="{{ dag_run.conf.folder }}",
        retry_delay=timedelta(seconds=1),
        pre_execute=hold,
        **arguments,
    )


for mode in ("blocking", "deferred"):
    for suffix, arguments in {"": {}, "_with_retry": {"retries": 1}, "_timed": {"execution_timeout": LIMIT}}.items():
        with DAG(mode + suffix, schedule=None):
            train(deferrable=mode == "deferred", **arguments)
    with DAG(f"{mode}_resuming", schedule=None):
        train(env={"FIX": "{{ ti.try_number }}"}, resume_after_clear=True, deferrable=mode == "deferred")

with DAG("deferred_run_timed", schedule=None, dagrun_timeout=LIMIT):
    train(deferrable=True)

with DAG("detached", schedule=None):
    TrainingJobSensor(task_id="sense", name=train(wait=False).output["name"], mode="reschedule", poke_interval=20)
