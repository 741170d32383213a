"""Results, retries and stopping, in both modes, as far as `dag.test()` can show them."""

import json
import math
import os
import signal
import threading
from datetime import timedelta

import pytest
from airflow.providers.common.compat.sdk import task
from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_0_PLUS, AIRFLOW_V_3_1_PLUS

from tests.engines.airflow.running import new_dag, run, shell
from tests.harness.waiting import eventually
from trainstep import TrainingFailed
from trainstep.backends import open_backend
from trainstep_airflow import _results
from trainstep_airflow.operators import CancelTrainingJobOperator, PyTorchJobOperator
from trainstep_airflow.sensors import TrainingJobSensor
from trainstep_airflow.triggers import TrainingJobTrigger

both_modes = pytest.mark.parametrize("deferrable", [False, True], ids=["blocking", "deferred"])
REPORT = """echo 'TRAINSTEP_RESULT={"accuracy": 0.75}'"""


def unfinished():
    return [job.ref.name for job in open_backend("local", None).find() if not job.finished]


@both_modes
def test_a_result_reaches_xcom_the_link_and_the_metrics(deferrable, said, monkeypatch):
    monkeypatch.setenv("AIRFLOW__TRAINSTEP__DASHBOARD_URL", 'https://dash.example/{kind}/{name}?q={"a":1}')
    timings, timing = {}, _results.Stats.timing
    monkeypatch.setattr(
        _results.Stats, "timing", lambda name, dt, **k: (timings.update({name: dt}), timing(name, dt, **k))
    )
    with new_dag() as dag:
        train = PyTorchJobOperator(task_id="train", **shell(f"echo 100%s; {REPORT}"), deferrable=deferrable)
        task(task_id="use")(lambda *given: list(given))(train.output["outputs"], train.output["outputs.accuracy"])
    finished = run(dag)
    result = finished.xcom()
    assert (result["state"], finished.xcom("use")) == ("Succeeded", [{"accuracy": 0.75}, 0.75])
    assert "[master-0] 100%s" in said
    assert finished.xcom(key="trainstep_link") == f'https://dash.example/PyTorchJob/{result["name"]}?q={{"a":1}}'
    for phase in ("queue", "startup", "run"):
        assert timings[f"trainstep.{phase}_duration"] == timedelta(seconds=result[f"{phase}_seconds"])


@both_modes
def test_a_failure_raises_the_cores_error_and_leaves_its_result(deferrable, said):
    errors = []
    with new_dag() as dag:
        PyTorchJobOperator(
            task_id="train",
            **shell('[ "$RANK" = 0 ] && sleep 600; echo out of luck; exit 3'),
            nodes=2,
            deferrable=deferrable,
            on_failure_callback=lambda context: errors.append(context["exception"]),
        )
    finished = run(dag)
    failure = finished.xcom()["failure"]
    assert (finished.states(), failure["replica"], failure["exit_code"]) == ({"train": "failed"}, "worker-0", 3)
    assert [(type(error), str(error).splitlines()[-1]) for error in errors] == [(TrainingFailed, "out of luck")]
    assert not unfinished()


@both_modes
def test_restarts_and_retries_train_again_from_the_same_checkpoints(deferrable, tmp_path):
    script = 'echo >> "$TRAINSTEP_CHECKPOINT_DIR/n"; [ $(wc -l < "$TRAINSTEP_CHECKPOINT_DIR/n") = 3 ]'
    with new_dag(default_args={"retries": 1, "retry_delay": 0, "deferrable": deferrable}) as dag:
        PyTorchJobOperator(
            task_id="train", **shell(script), checkpoint_dir=str(tmp_path), max_restarts=1, restart_backoff=0
        )
    finished = run(dag)
    assert finished.tries() == 2
    assert [attempt["reason"] for attempt in finished.xcom(key="attempts")] == [*["ReplicaFailed"] * 2, "Succeeded"]


def test_testing_one_date_twice_trains_twice_from_scratch(tmp_path):
    with new_dag() as dag:
        PyTorchJobOperator(
            task_id="train", **shell('mkdir "$TRAINSTEP_CHECKPOINT_DIR/a"'), checkpoint_dir=str(tmp_path)
        )
    assert [run(dag).xcom(key="state") for _ in range(2)] == ["Succeeded"] * 2
    assert len(list(tmp_path.glob("*/a"))) == 2


def test_with_resume_after_clear_a_task_that_starts_anew_finds_its_checkpoints(tmp_path, said):
    with new_dag() as dag:
        script = shell('echo >> "$TRAINSTEP_CHECKPOINT_DIR/starts"')
        PyTorchJobOperator(task_id="train", **script, checkpoint_dir=str(tmp_path), resume_after_clear=True)
    [folder] = {run(dag).xcom(key="checkpoint_dir") for _ in range(2)}
    assert (tmp_path / folder / "starts").read_text() == "\n\n"
    assert f"trainstep: the trainer's folder for checkpoints is {folder}" in said


@both_modes
def test_the_error_its_cause_and_the_advice_open_the_exception(deferrable):
    errors, crash = [], "echo 'RuntimeError: DataLoader worker (pid 7) is killed by signal: Bus error.'; exit 1"
    with new_dag(default_args={"on_failure_callback": lambda context: errors.append(context["exception"])}) as dag:
        PyTorchJobOperator(task_id="train", **shell(crash), deferrable=deferrable)
    headline = run(dag).xcom(key="message")
    assert headline.endswith("(pid 7) is killed by signal: Bus error. [SharedMemory] Raise `shm_size`.")
    assert str(errors[0]).splitlines()[0] == headline


@both_modes
def test_time_limits_stop_the_job(deferrable):
    with new_dag(default_args={**shell("sleep 600"), "deferrable": deferrable}) as dag:
        PyTorchJobOperator(task_id="ours", timeout=timedelta(seconds=1))
        PyTorchJobOperator(task_id="airflows", execution_timeout=timedelta(seconds=3))
    finished = run(dag)
    assert finished.states() == {"ours": "failed", "airflows": "failed"}
    assert finished.xcom("ours", "reason") == "Timeout"
    assert not unfinished()


@pytest.mark.parametrize("retries", [0, 1])
def test_a_terminated_worker_leaves_the_job_only_if_a_try_remains(retries, said, tmp_path):
    def evict():
        eventually(lambda: "[master-0] up" in said)
        os.kill(os.getpid(), signal.SIGTERM)

    with new_dag(default_args={"retries": retries, "retry_delay": 0}) as dag:
        PyTorchJobOperator(
            task_id="train",
            **shell('echo >> "$1/starts"; echo up; until [ -e "$1/go" ]; do sleep 0.1; done', str(tmp_path)),
            on_retry_callback=lambda context: (tmp_path / "go").touch(),
        )
    threading.Thread(target=evict, daemon=True).start()
    assert run(dag).states() == {"train": "success" if retries else "failed"}
    assert (tmp_path / "starts").read_text() == "\n"
    assert not unfinished()


@pytest.mark.parametrize(
    ("error", "retries", "left"), [("Trigger timeout", 1, 0), ("Trigger failure", 1, 1), ("Trigger failure", 0, 0)]
)
def test_a_lost_trigger_stops_the_job_unless_a_try_can_attach(error, retries, left):
    class Resumed(PyTorchJobOperator):
        def execute(self, context):
            super().execute(context)
            with pytest.raises(Exception, match=r"time limit|Trigger failure"):
                self.resume_execution("__fail__", {"error": error}, context)

    with new_dag() as dag:
        Resumed(task_id="train", **shell("sleep 600"), wait=False, retries=retries)
    assert (run(dag).states(), len(unfinished())) == ({"train": "success"}, left)


def test_an_older_trys_event_does_not_end_this_try(said):
    older = []

    class Resumed(PyTorchJobOperator):
        def execute_complete(self, context, event):
            if not older:
                older.append(report := json.loads(event))
                report["watch"]["identity"]["owner"] = report["watch"]["identity"]["owner"].replace("try 1", "try 0")
                report["ending"]["result"] |= {"state": "Failed", "reason": "Cancelled"}
                event = json.dumps(report)
            return super().execute_complete(context, event)

    with new_dag() as dag:
        Resumed(task_id="train", **shell(REPORT), deferrable=True)
    assert run(dag).xcom()["outputs"] == {"accuracy": 0.75}
    assert any(line.startswith("trainstep: attached to") for line in said)


@both_modes
def test_a_sensor_follows_a_detached_job_and_never_deletes_it(deferrable):
    sensing = {"deferrable": deferrable, "poke_interval": 0.2}
    with new_dag() as dag:
        good = PyTorchJobOperator(task_id="good", **shell(f"sleep 3; {REPORT}"), wait=False)
        bad = PyTorchJobOperator(task_id="bad", job={**shell("exit 3"), "labels": {"team": "a"}}, wait=False)
        bad >> good >> TrainingJobSensor(task_id="by_name", name=good.output["name"], **sensing)
        bad >> TrainingJobSensor(task_id="by_labels", labels={"team": "a"}, silent_fail=True, **sensing)
        TrainingJobSensor(task_id="absent", name="absent", timeout=0.5, soft_fail=True, **sensing)
    finished = run(dag)
    assert finished.xcom("good", "state") == "Submitted"
    assert finished.xcom("by_name", "outputs.accuracy") == 0.75
    assert finished.xcom("by_labels", "failure")["exit_code"] == 3
    assert [finished.states()[name] for name in ("by_labels", "absent")] == ["failed", "skipped"]
    assert len(open_backend("local", None).find()) == 2


def test_cancelling_stops_the_chosen_jobs_of_this_run_only():
    with new_dag() as other:
        PyTorchJobOperator(task_id="a", **shell("sleep 600"), wait=False)
    others = run(other).xcom("a", "name")
    with new_dag(default_args=shell("sleep 600")) as dag:
        jobs = [PyTorchJobOperator(task_id=name, wait=False) for name in "abc"]
        (
            jobs
            >> CancelTrainingJobOperator(task_id="by_task", task_ids=["a"])
            >> CancelTrainingJobOperator(task_id="by_name", name=jobs[1].output["name"])
            >> CancelTrainingJobOperator(task_id="blank", name="{{ '' }}")
            >> CancelTrainingJobOperator(task_id="rest").as_teardown()
        )
    finished = run(dag)
    stopped = [finished.xcom(name) for name in ("by_task", "by_name", "rest")]
    assert stopped == [[finished.xcom(name, "name")] for name in "abc"]
    assert (finished.states()["blank"], unfinished()) == ("failed", [others])


def test_a_deferred_restart_keeps_its_source_and_logs_the_cause(tmp_path, said):
    (script := tmp_path / "train.sh").write_text('echo "exit 9" > "$1"; echo bad batch; [ $TRAINSTEP_ATTEMPT = 2 ]')
    with new_dag() as dag:
        PyTorchJobOperator(
            task_id="train",
            image="example.com/shell:1",
            command=["sh", "train.sh", str(script)],
            source=str(script),
            max_restarts=1,
            restart_backoff=0,
            deferrable=True,
        )
    assert run(dag).states() == {"train": "success"}
    # In the trigger's log, which Airflow erases, and in the worker's.
    assert said.count("trainstep: the last lines of master-0:\nbad batch") == 2
    assert said.count("trainstep: attempt 1 failed: master-0 exited with code 1 on node localhost") == 2


def test_a_nan_reaches_the_next_task_and_the_pods_know_their_task():
    script = """echo "TRAINSTEP_RESULT={\\"loss\\": NaN, \\"of\\": \\"$TRAINSTEP_RUN_ID $TRAINSTEP_STEP\\"}\""""
    with new_dag() as dag:
        train = PyTorchJobOperator(task_id="train", **shell(script))
        task(task_id="use")(lambda loss: math.isnan(float(loss)))(train.output["outputs.loss"])
    finished = run(dag)
    assert (finished.xcom("use"), finished.outputs()["loss"]) == (True, None)
    [job] = open_backend("local", None).find()
    run_id, step = finished.outputs()["of"].split()
    assert (step, json.loads(job.annotations["trainstep/step"])["run"]) == ("train", f"{dag.dag_id}/{run_id}")
    assert (job.labels["trainstep/workflow"], job.labels["trainstep/task"]) == (dag.dag_id, "train")
    assert job.labels["trainstep/run-id"] == run_id.replace(":", "-").replace("+", "-")


def test_the_tab_shows_the_latest_try_and_an_airflow_without_tabs_stores_no_story(tmp_path):
    with new_dag(default_args={"retries": 1, "retry_delay": 0}) as dag:
        PyTorchJobOperator(task_id="train", **shell('! mkdir "$1/tried"', str(tmp_path)))
    finished = run(dag)
    assert finished.tries() == 2
    if AIRFLOW_V_3_1_PLUS:
        from fastapi import Request

        from trainstep_airflow._tab import training

        query = f"run_id={finished.run_id}&task_id=train&map_index=-1".encode()
        request = Request({"type": "http", "path": "/", "headers": [], "query_string": query})
        assert b'class="state Succeeded"' in training(finished.dag_id, request).body
    else:
        assert "trainstep_story" not in finished.xcom_keys()


def test_a_trigger_that_is_lost_after_it_has_deleted_the_job_leaves_the_result_to_the_next(monkeypatch):
    start = TrainingJobTrigger.run

    async def lose_the_first_event(trigger):
        await anext(start(TrainingJobTrigger(trigger.spec)))
        assert open_backend("local", None).find() == []
        yield await anext(start(trigger))

    monkeypatch.setattr(TrainingJobTrigger, "run", lose_the_first_event)
    with new_dag() as dag:
        PyTorchJobOperator(task_id="train", **shell(REPORT), deferrable=True, on_finish="delete")
    finished = run(dag)
    if AIRFLOW_V_3_0_PLUS and not AIRFLOW_V_3_1_PLUS:  # its dag.test() gives a trigger no way to reach XCom
        assert finished.xcom(key="reason") == "JobDeleted"
    else:
        assert (finished.states(), finished.outputs()) == ({"train": "success"}, {"accuracy": 0.75})
        assert finished.xcom(key="trainstep_ending") == ""
