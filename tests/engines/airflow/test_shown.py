"""A stored story beside its task's state, and the stories that tasks store."""

import json
import time
from pathlib import Path

import pytest

from tests.engines.airflow.running import new_dag, run, shell
from trainstep.engine import Story, page
from trainstep.report.states import state_word
from trainstep.story import moment
from trainstep_airflow._shown import shown, without_story
from trainstep_airflow._stories import AIRFLOW_V_3_1_PLUS
from trainstep_airflow.operators import PyTorchJobOperator
from trainstep_airflow.sensors import TrainingJobSensor

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[2] / "samples"
FAILED = {"state": "Failed", "reason": "ReplicaFailed", "message": "it crashed", "seconds_left": None}


def stored(**changes):
    told = {"told_at": moment(time.time()), "try_number": 1}
    return Story.model_validate({**json.loads((SAMPLES / "story-v1.json").read_text()), **told, **changes})


@pytest.mark.parametrize(
    ("story", "task_state", "try_number", "word", "said"),
    [
        ({}, "deferred", 1, "Running", ""),
        ({}, "queued", 1, "Running", ""),  # it resumes
        ({"try_number": 0}, "deferred", 3, "Running", ""),  # a story that does not say which try it is of
        ({}, None, 1, "Cleared", "was cleared"),
        ({}, "restarting", 1, "Cleared", "was cleared"),
        ({}, "up_for_retry", 1, "Unwatched", "no longer follows"),
        ({}, "success", 1, "Unwatched", "no longer follows"),
        ({"told_at": moment(time.time() - 7200)}, "deferred", 1, "Unwatched", "has told nothing for 2h"),
        ({**FAILED, "state": "Restarting"}, "failed", 1, "Stopped", "pause before a restart"),
        (FAILED, None, 1, "Cleared", "was cleared"),
        (FAILED, "up_for_retry", 1, "Failed", "will try the task again"),
        (FAILED, "queued", 2, "Starting", "next try"),
        (FAILED, "success", 1, "Failed", "marked successful"),
        ({**FAILED, "reason": "Cancelled"}, "failed", 1, "Stopped", ""),
    ],
)
def test_the_page_follows_the_task(story, task_state, try_number, word, said):
    squared = shown(stored(**story), task_state, try_number)
    assert state_word(squared) == word
    assert said in squared.waiting
    assert ("Time left" in page(squared)) == (word == "Running")
    assert squared.gpu_hours == pytest.approx(stored().gpu_hours)
    if word in ("Unwatched", "Starting") or (word == "Cleared" and not story):
        assert squared.replicas == []


def test_a_task_that_has_told_nothing_yet():
    assert state_word(without_story("_PyTorchJobTask", "queued")) == "Starting"
    assert state_word(without_story("TrainingJobSensor", "up_for_reschedule")) == "Waiting"
    assert "no training job" in without_story("BashOperator", "running")
    assert "no training job" in without_story("PyTorchJobOperator", "skipped")


def story_in(finished, task):
    """None before Airflow 3.1, which has no tab."""
    if not AIRFLOW_V_3_1_PLUS:
        assert "trainstep_story" not in finished.xcom_keys()
        return None
    return Story.model_validate_json(finished.xcom(task, "trainstep_story"))


def test_a_sensor_shows_the_job_that_it_waited_for():
    with new_dag() as dag:
        train = PyTorchJobOperator(task_id="train", **shell("echo step 3/3 loss 0.5"), labels={"team": "a"})
        train >> TrainingJobSensor(task_id="wait", labels={"team": "a"}, poke_interval=0.2, deferrable=False)
    finished = run(dag)
    assert finished.states() == {"train": "success", "wait": "success"}
    if story := story_in(finished, "wait"):
        assert story.only_watched
        assert (story.state, story.name) == ("Succeeded", finished.xcom()["name"])
