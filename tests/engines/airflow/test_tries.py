"""A try's cost reaches the next try although its job has gone, and leaves no Variable behind for good."""

import json
import os
import signal
import threading
import time
from datetime import timedelta
from pathlib import Path

import pytest

from tests.engines.airflow.running import new_dag, run, select, shell
from tests.harness.waiting import eventually
from trainstep.engine import Identity, page
from trainstep.report.states import state_word
from trainstep_airflow import _handover
from trainstep_airflow._handover import HandOver, Tries
from trainstep_airflow._instance import Instance
from trainstep_airflow._stories import WorkerReporter
from trainstep_airflow.operators import PyTorchJobOperator

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[2] / "samples"
SPENT = Tries.model_validate_json((SAMPLES / "attempts-v1.json").read_text()).attempts
ANYONE = Identity("run", "train")
DAY = 24 * 3600


def variables_of(dag):
    rows = select('SELECT "key" FROM variable WHERE description LIKE :dag', dag=f"%{dag.dag_id}%")
    return sorted(key for (key,) in rows)


def in_a_task(function):
    """Only a task can reach Airflow 3's Variables. The function gets a hand-over for each run id that it names."""
    from airflow.providers.common.compat.sdk import task

    with new_dag() as dag:
        task(task_id="train")(lambda: function(lambda run_id: HandOver(Instance(dag.dag_id, run_id, "train", -1))))()
    assert run(dag).states() == {"train": "success"}
    return dag


def train(first_try, tmp_path, **arguments):
    script = f'[ -e "$1/tried" ] || {{ touch "$1/tried"; {first_try}; }}'
    with new_dag() as dag:
        PyTorchJobOperator(
            task_id="train", **shell(script, str(tmp_path)), retries=1, retry_delay=timedelta(0), **arguments
        )
    return dag


def test_a_try_that_timed_out_is_in_the_next_ones_result(tmp_path):
    dag = train("sleep 600", tmp_path, execution_timeout=timedelta(seconds=20))
    result = run(dag).xcom()
    (earlier,) = result["earlier_attempts"]
    assert (result["state"], earlier["reason"]) == ("Succeeded", "Timeout")
    assert earlier["run_seconds"] > 0
    assert variables_of(dag) == []


@pytest.mark.parametrize("deferrable", [False, True])
def test_a_failed_try_counts_although_its_job_was_deleted(tmp_path, deferrable):
    dag = train("exit 3", tmp_path, on_finish="delete", deferrable=deferrable)
    assert [each["reason"] for each in run(dag).xcom()["earlier_attempts"]] == ["ReplicaFailed"]
    assert variables_of(dag) == []


def test_a_later_try_shows_the_hours_handed_over_from_its_start_and_a_first_try_none(tmp_path, monkeypatch):
    told, tell = [], WorkerReporter.tell
    monkeypatch.setattr(WorkerReporter, "tell", lambda self, story: (told.append(story), tell(self, story)))
    long_ago = [each.model_copy(update={"submitted_at": each.submitted_at.replace(year=2020)}) for each in SPENT]

    def hand_over(context):
        HandOver(Instance.of(context)).leave(long_ago, None, ANYONE)

    dag = train("exit 3", tmp_path, pre_execute=hand_over)
    result = run(dag).xcom()
    first, second = (story for story in told if state_word(story) == "Starting")
    assert first.earlier_attempts == []
    assert "<dt>GPU-hours</dt><dd>7.5" in page(second)
    assert result["gpu_hours"] == 7.5
    assert variables_of(dag) == []


@pytest.mark.parametrize("resumes", [False, True])
def test_a_clear_counts_although_airflow_shows_it_as_a_retry(tmp_path, monkeypatch, said, resumes):
    """Airflow 2 always does so for a running task, and 3.3 now and then."""

    def clear():
        eventually(lambda: "[master-0] up" in said)
        os.kill(os.getpid(), signal.SIGTERM)

    monkeypatch.setattr(Instance, "state", lambda self: "restarting")
    saves = tmp_path / "saves"
    fix = {"env": {"FIX": "{{ ti.try_number }}"}} if resumes else {}
    first_try = 'mkdir -p "$TRAINSTEP_CHECKPOINT_DIR"; touch "$TRAINSTEP_CHECKPOINT_DIR/saved"; echo up; sleep 600'
    dag = train(first_try, tmp_path, checkpoint_dir=str(saves), resume_after_clear=resumes, **fix)
    threading.Thread(target=clear, daemon=True).start()
    assert Path(run(dag).xcom()["checkpoint_dir"], "saved").exists() == resumes
    assert len(list(saves.glob("*/saved"))) == 1


def test_a_hand_over_that_nobody_takes_expires(monkeypatch):
    read = {}

    def over_the_days(handover):
        for day in (0, 20, 31):
            clock = type("Clock", (), {"time": staticmethod(lambda day=day: time.time() + day * DAY)})
            monkeypatch.setattr(_handover, "time", clock)
            handover(f"day {day}").leave(SPENT, None, ANYONE)
        read.update({day: handover(f"day {day}").read().attempts for day in (0, 20, 31)})

    dag = in_a_task(over_the_days)
    assert read == {0: [], 20: SPENT, 31: SPENT}
    assert len(variables_of(dag)) == 3  # and their list


def test_a_hand_over_that_was_edited_fails_nothing():
    read = []

    def edit(handover):
        _handover.Variable.set(handover("a")._key, "no JSON")
        read.append(handover("a").read().attempts)

    in_a_task(edit)
    assert read == [[]]


def test_stored_attempts_hand_overs_and_their_list_of_version_1_are_read():
    handed_over = Tries.model_validate_json((SAMPLES / "handover-v1.json").read_text())
    assert [(each.reason, each.gpu_hours) for each in SPENT] == [("Cancelled", 7.5)]
    assert (handed_over.attempts, handed_over.work.folder) == (SPENT, "train-9bf6cd1a74-1c3e77d0")
    assert (handed_over.generation, handed_over.epoch) == (1, "20261231T020000.000123")
    text, read = (SAMPLES / "handover-list-v1.json").read_text(), []
    (expired,) = json.loads(text)["written"]

    def leave_another(handover):
        _handover.Variable.set(expired, "{}")
        _handover.Variable.set(handover("a")._list_key, text)
        handover("a").leave(SPENT, None, ANYONE)
        read.append(_handover.read_variable(expired))

    in_a_task(leave_another)
    assert read == [None]


def test_the_keys_stay_the_same_from_one_release_to_the_next():
    assert (
        HandOver(Instance("nightly", "run 1", "train", 3))._key == "trainstep_tries.2a3b62b53ddb9f16.d06a6102265ffac5"
    )
