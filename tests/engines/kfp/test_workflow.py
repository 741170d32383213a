"""A step and its Workflow, on a real API server: where its code comes from, and what ending the run does."""

import re
import time
from pathlib import Path

import pytest
from kfp import dsl

from tests.engines.kfp.backend import PIPELINE_RUNNER, Execution, compiled, ended
from tests.harness.frameworks import ROOT
from tests.harness.waiting import eventually, timestamp
from trainstep_kfp import pytorch_job
from trainstep_kfp.bundles import code_bundle

pytestmark = pytest.mark.slow

WITHOUT_WORKFLOWS = [rule for rule in PIPELINE_RUNNER if "workflows" not in rule["resources"]]
WITHOUT_WATCHING = [*WITHOUT_WORKFLOWS, {"apiGroups": ["argoproj.io"], "resources": ["workflows"], "verbs": ["get"]}]
INSTALLED = {"PYTHONPATH": f"{ROOT}/core:{ROOT}/components"}
TERMINATE = {"activeDeadlineSeconds": 0}


def one_step(folder, **keywords):
    @dsl.pipeline
    def pipeline():
        pytorch_job(image="i", nodes=2, **keywords)

    return Execution(compiled(pipeline), "pytorch-job", folder)


def running(argo, execution, **options):
    step, job = argo.start(execution, **options), argo.cluster.next_job(240).start()
    assert any(line == "trainstep: running\n" for line in step.stdout)
    return step, job


def test_a_traceback_has_the_sources_own_file_name_and_line(argo, tmp_path):
    execution = one_step(tmp_path)
    del execution.executor_input["outputs"]["artifacts"]["model"]
    code, log = ended(argo.start(execution))
    file, number, line = re.findall(r'File "\S+?/(trainstep_kfp/\S+)", line (\d+), in main\n +(.*)', log)[-1]
    assert (code, Path(ROOT, "components", file).read_text().splitlines()[int(number) - 1].strip()) == (1, line)


def test_the_start_waits_for_an_api_server_that_is_away(argo, cluster, tmp_path):
    execution = one_step(tmp_path)
    cluster.proxy.fail(503)
    step = argo.start(execution)
    assert "still trying" in step.stdout.readline()
    cluster.proxy.clear()
    cluster.next_job(240).start().succeed()
    assert ended(step)[0] == 0


def test_without_the_right_to_its_workflow_a_step_says_what_to_do(argo, tmp_path):
    code, log = ended(argo.start(one_step(tmp_path), rules=WITHOUT_WORKFLOWS))
    assert (code, log.count("\n"), argo.cluster.jobs()) == (1, 1, [])
    assert re.search("has no trainstep.*workflows/workflow-.: Forbidden.*TRAINSTEP_KFP_PREBUILT_IMAGE", log)


def test_a_prebuilt_image_needs_no_workflow(argo, tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINSTEP_KFP_PREBUILT_IMAGE", "i")
    step = argo.start(one_step(tmp_path), rules=WITHOUT_WORKFLOWS, **INSTALLED)
    argo.cluster.next_job(240).start().succeed()
    code, log = ended(step)
    assert (code, "so ending the run will leave the job" in log) == (0, True)


@pytest.mark.parametrize("prebuilt", ["", "i"])
def test_another_version_in_the_image_never_runs(argo, tmp_path, monkeypatch, prebuilt):
    monkeypatch.setenv("TRAINSTEP_KFP_PREBUILT_IMAGE", prebuilt)
    for package in ("trainstep", "trainstep_kfp"):
        (tmp_path / "image" / package).mkdir(parents=True)
        (tmp_path / "image" / package / "__init__.py").write_text("raise SystemExit(9)")
    step = argo.start(one_step(tmp_path), PYTHONPATH=str(tmp_path / "image"))
    if not prebuilt:
        argo.cluster.next_job(240).start().succeed()
    code, log = ended(step)
    refusal = f"compiled with version {code_bundle().digest}. Its image has version "
    assert (code, refusal in log) == ((1, True) if prebuilt else (0, False))


@pytest.mark.parametrize("beside", [True, False], ids=["in its namespace", "beside a namesake of its pod"])
def test_the_workflow_owns_only_a_job_that_is_beside_it(argo, tmp_path, beside):
    execution = one_step(tmp_path)
    argo.start(execution, **({} if beside else {"KFP_POD_UID": "5"}))
    owners = argo.cluster.next_job(240).manifest["metadata"].get("ownerReferences", [])
    assert [owner["uid"] for owner in owners] == ([argo.workflow(execution)["metadata"]["uid"]] if beside else [])


@pytest.mark.parametrize("end", ["succeed", "fail"])
def test_a_finished_job_outlasts_the_workflow_and_keeps_its_other_owners(argo, cluster, tmp_path, end):
    keeper = cluster.api.create({"kind": "ConfigMap", "metadata": {"name": "keeper"}}, cluster.namespace)
    other = {"apiVersion": "v1", "kind": "ConfigMap", "name": "keeper", "uid": keeper["metadata"]["uid"]}
    step, job = running(argo, one_step(tmp_path))
    owners = job.manifest["metadata"]["ownerReferences"]
    cluster.api.patch(job.manifest, {"metadata": {"ownerReferences": [other, *owners]}})
    getattr(job, end)()
    assert ended(step)[0] == (0 if end == "succeed" else 1)
    assert job.read()["metadata"]["ownerReferences"] == [other]


def test_a_job_that_the_step_could_not_stop_still_goes_with_the_workflow(argo, cluster, tmp_path):
    execution = one_step(tmp_path)
    step, job = running(argo, execution)
    cluster.proxy.fail(403, method="PATCH", path="pytorchjobs", times=2)  # its outcome, and the request to end it
    cluster.proxy.fail(403, method="DELETE", times=None)
    job.pod("master-0").exit(1)
    assert ended(step)[0] == 1
    assert job.running_pods() == ["worker-0"]
    cluster.api.delete(argo.workflow(execution))
    eventually(lambda: not job.exists())


def test_a_job_that_cannot_be_released_does_not_fail_the_step(argo, cluster, tmp_path):
    step, job = running(argo, one_step(tmp_path))
    cluster.proxy.fail(403, method="PATCH", path="pytorchjobs", times=None)
    job.succeed()
    code, log = ended(step)
    assert code == 0
    assert "the job will be deleted with this run's Workflow" in log


@pytest.mark.parametrize("change", [TERMINATE, {"shutdown": "Terminate"}, {"shutdown": "Stop"}])
def test_terminating_the_run_stops_the_job_before_any_signal(argo, tmp_path, change):
    execution = one_step(tmp_path)
    step, job = running(argo, execution)
    argo.cluster.api.patch(argo.workflow(execution), {"spec": change})
    code, log = ended(step)
    assert (code, log.splitlines()[-1]) == (1, "trainstep: Cancelled: the run was terminated")
    assert (job.exists(), job.running_pods()) == (False, [])


def test_deleting_the_run_stops_a_job_that_it_does_not_own(argo, tmp_path):
    execution = one_step(tmp_path)
    step, job = running(argo, execution, KFP_POD_UID="5")
    argo.cluster.api.delete(argo.workflow(execution))
    assert (ended(step)[1].splitlines()[-1], job.exists()) == ("trainstep: Cancelled: the run was deleted", False)


def test_so_does_deleting_it_between_two_watches(argo, cluster, tmp_path):
    execution = one_step(tmp_path)
    cluster.proxy.fail(503, path=r"workflows\?watch", times=None)
    step, job = running(argo, execution, KFP_POD_UID="5")
    argo.cluster.api.delete(argo.workflow(execution))
    cluster.proxy.clear()
    assert ended(step)[1].splitlines()[-1] == "trainstep: Cancelled: the run was deleted"
    assert not job.exists()


@pytest.mark.parametrize("terminated", [True, False])
def test_on_sigterm_the_workflow_decides_though_the_watch_said_nothing(argo, tmp_path, terminated):
    execution = one_step(tmp_path)
    step, job = running(argo, execution, rules=WITHOUT_WATCHING)
    argo.cluster.api.patch(argo.workflow(execution), {"spec": TERMINATE if terminated else {"priority": 1}})
    step.terminate()
    assert (ended(step)[0], job.exists()) == ((1, False) if terminated else (143, True))


def test_a_retry_that_starts_after_the_termination_stops_the_job_and_submits_none(argo, tmp_path):
    execution = one_step(tmp_path)
    step, job = running(argo, execution)
    step.kill()
    ended(step)
    argo.cluster.api.patch(argo.workflow(execution), {"spec": TERMINATE})
    code, log = ended(argo.start(execution))
    assert (code, "submitted" in log, "attached" in log, job.exists()) == (1, False, False, False)


def test_a_step_in_an_exit_handler_trains_after_a_termination(argo, tmp_path):
    execution = one_step(tmp_path)
    argo.cluster.api.patch(argo.workflow(execution), {"spec": TERMINATE})
    step, job = running(argo, execution, labels={"workflows.argoproj.io/on-exit": "true"})
    job.succeed()
    assert ended(step)[0] == 0


def test_a_step_that_argo_is_about_to_kill_stops_its_job(argo, tmp_path):
    execution = one_step(tmp_path)
    step, job = running(argo, execution)
    step.kill()
    ended(step)
    code, log = ended(argo.start(execution, ARGO_DEADLINE=timestamp(time.time_ns() + 10**10)))
    assert (code, "backoff_max_duration" in log.splitlines()[-1]) == (1, True)
    eventually(lambda: not job.exists())
