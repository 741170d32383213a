"""The DAGs of tests/matrix/test_airflow_loops.py. They need Airflow 3.4."""

from airflow.sdk import DAG, task, task_group

from trainstep_airflow.operators import CancelTrainingJobOperator, PyTorchJobOperator
from trainstep_airflow.sensors import TrainingJobSensor

TRAINER = """
cd "$FOLDER"; me=${$}
echo "$me $TRAINSTEP_CHECKPOINT_DIR" >> starts
until [ -e "exit-$me" ] || [ -e over ]; do
  if [ -e "say-$me" ]; then cat "say-$me"; rm "say-$me"; fi
  sleep 1
done
"""


def train(**arguments):
    return PyTorchJobOperator(
        task_id="train",
        image="example.com/trainer:1",
        command=["sh", "-c", TRAINER],
        env={"FOLDER": "{{ dag_run.conf.folder }}"},
        checkpoint_dir="{{ dag_run.conf.folder }}",
        **arguments,
    )


def loop(body, iterations=2):
    task_group(group_id="round")(body).loop(max_iterations=iterations)


with DAG("blocking", schedule=None):
    loop(lambda: train())

with DAG("three_rounds", schedule=None):
    loop(lambda: train(), 3)

with DAG("deferred", schedule=None):  # with all that a deferred task keeps in XCom
    loop(lambda: train(deferrable=True, source=__file__, on_finish="delete"))

with DAG("detached", schedule=None):

    def submit_and_follow():
        TrainingJobSensor(task_id="sense", name=train(wait=False).output["name"], poke_interval=1)

    loop(submit_and_follow)

with DAG("cancelled", schedule=None):
    loop(lambda: train(wait=False) >> CancelTrainingJobOperator(task_id="cancel", task_ids=["round.train"]))

with DAG("mapped", schedule=None):

    @task.pytorch_job(task_id="train", image="example.com/python:1")
    def trial(rate):
        import os

        return os.environ["TRAINSTEP_STEP"]

    loop(lambda: trial.expand(rate=[0.1, 0.2]))

with DAG("no_loop", schedule=None):
    trial.override(task_id="plain")(0.1)
    trial.override(task_id="mapped").expand(rate=[0.1, 0.2])
