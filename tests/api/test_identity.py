"""Exactly one job for a run and a step."""

import json
import socket
from pathlib import Path

import pytest

from tests.harness.steps import JOB, Running
from tests.harness.waiting import eventually
from trainstep import ClusterError, Result, run
from trainstep.step.blocking import drive

SAMPLES = Path(__file__).parents[1] / "samples"


def crash(job):
    job.pod("master-0").exit(1)
    job.fail()


def test_a_retry_attaches_to_the_running_job_and_shows_its_log_from_the_start(cluster):
    run(JOB, run_id="run-1", wait=False)
    job = cluster.next_job().start()
    job.pod("master-0").log("epoch 1\n")
    step = Running(timeout="1h")  # a limit of the wait is no part of the definition
    step.says("[master-0] epoch 1")
    job.succeed()
    assert (step.result().uid, len(cluster.jobs())) == (job.uid, 1)


def test_a_retry_accepts_a_success_with_its_outputs_although_the_pods_are_gone(cluster):
    step = Running()
    job = cluster.next_job().start()
    job.pod("master-0").exit(0, message='{"loss": 0.1}')
    job.succeed()
    step.result()
    for pod in job.pods():
        pod.delete()
    again = Running().result()
    assert (again.uid, again.outputs) == (job.uid, {"loss": 0.1})


@pytest.mark.parametrize("watched", [True, False], ids=["reported", "while the waiter was dead"])
def test_a_retry_after_a_failure_trains_again(cluster, watched):
    step = Running() if watched else run(JOB, run_id="run-1", wait=False)
    first = cluster.next_job().start()
    crash(first)
    if watched:
        step.error()
    retry = Running()
    second = cluster.next_job()
    assert first.running_pods() == []
    second.start().succeed()
    assert [(a.number, a.reason) for a in retry.result().attempts] == [(1, "ReplicaFailed"), (2, "Succeeded")]


def test_another_run_has_a_job_of_its_own(cluster):
    names = {run(JOB, run_id=run_id, wait=False).name for run_id in ("monday", "tuesday", "monday")}
    assert len(names) == len(cluster.jobs()) == 2


def test_waiters_that_start_at_once_share_one_job(cluster):
    steps = [Running() for _ in range(6)]
    job = cluster.next_job().start()
    job.succeed()
    assert {step.result().uid for step in steps} == {job.uid}
    assert len(cluster.jobs()) == 1


@pytest.mark.parametrize("change", [{"image": "example.com/train:2"}, {"name": "other"}, {"kind": "TFJob"}])
def test_a_changed_definition_replaces_the_job(cluster, change):
    old_step = Running()
    old = cluster.next_job().start()
    old_step.says("running")
    step = Running({**JOB, **change}, owner="try 2")
    new = cluster.next_job()
    assert (old.exists(), old.running_pods()) == (False, [])
    new.start().succeed()
    assert step.result().uid == new.uid
    assert step.says("replacing").endswith("the job's definition has changed")
    told = old_step.error().result
    assert told.reason == "Cancelled"
    assert f"{socket.gethostname()}, for the run run-1 (try 2): the job's definition has changed" in told.message


@pytest.mark.filterwarnings("ignore::trainstep.JobWarning")
def test_a_definition_that_cannot_be_built_stops_nothing(cluster):
    run(JOB, run_id="run-1", wait=False)
    assert "managedBy" in str(Running(run_policy={"managed_by": "x.io/y"}).error())
    assert len(cluster.jobs()) == 1


def test_a_new_generation_trains_again_with_fresh_checkpoints(cluster):
    def checkpoints(job):
        variables = job.roles["Master"]["template"]["spec"]["containers"][0]["env"]
        return next(v["value"] for v in variables if v["name"] == "TRAINSTEP_CHECKPOINT_DIR")

    old_step = Running(checkpoint_dir="/mnt/checkpoints")
    old = cluster.next_job().start()
    old.succeed()
    old_step.result()
    step = Running(checkpoint_dir="/mnt/checkpoints", generation=1)
    new = cluster.next_job().start()
    assert checkpoints(old) != checkpoints(new)
    drive(old_step.step.cancel())
    assert Running(checkpoint_dir="/mnt/checkpoints").error().result.reason == "Cancelled"
    new.succeed()
    assert step.result().uid == new.uid


def test_only_the_latest_owner_can_cancel(cluster):
    first = Running(owner="try 1")
    job = cluster.next_job().start()
    second = Running(owner="try 2")
    second.says("running")
    drive(first.step.cancel())
    assert job.exists()
    drive(second.step.cancel())
    assert (job.exists(), job.running_pods(), second.error().result.reason) == (False, [], "Cancelled")


def test_a_job_that_is_not_ours_is_never_touched(cluster):
    run(JOB, run_id="run-1", wait=False)
    job = cluster.next_job()
    cluster.api.patch(job.manifest, {"metadata": {"labels": dict.fromkeys(job.manifest["metadata"]["labels"])}})
    with pytest.raises(ClusterError, match="is not this step's"):
        run(JOB, run_id="run-1")
    assert job.exists()


def test_a_job_that_version_1_left_running_is_attached_to_with_its_history(cluster):
    job = cluster.submit(json.loads((SAMPLES / "running-job-v1.json").read_text()))
    step = Running(max_restarts=1)
    job.start()
    step.says("attached")
    crash(job)
    result = step.error().result
    assert [attempt.number for attempt in result.attempts] == [1, 2]
    eventually(lambda: len(cluster.jobs()) == 1)


def test_the_outcome_that_version_1_recorded_is_accepted(cluster):
    job = cluster.submit(json.loads((SAMPLES / "succeeded-job-v1.json").read_text()))
    job.create_pods().succeed()
    assert Running().result().outputs == {"accuracy": 0.93}


def test_a_result_of_version_1_opens_whole():
    stored = json.loads((SAMPLES / "result-v1.json").read_text())
    assert Result.model_validate(stored).model_dump(mode="json", exclude_unset=True) == stored


def test_a_local_run_writes_into_a_clusters_folder_only_if_it_is_told_to(cluster):
    job = {**JOB, "command": ["true"], "checkpoint_dir": "s3://bucket"}
    step = Running(job)
    cluster.next_job().start().succeed()
    folder = step.result().checkpoint_dir
    assert run(job, run_id="run-1", backend="local").checkpoint_dir != folder
    assert run(job, run_id="run-1", backend="local", resume_from=folder).checkpoint_dir == folder
