"""The components on a real Kubeflow Pipelines backend, with Argo and the training operator."""

import json
import os
import random
import re
import runpy
import subprocess
import sys
import time
import uuid
from contextlib import closing
from pathlib import Path

import pytest
from kfp import components, dsl
from kfp.dsl.pipeline_config import PipelineConfig

from tests.cluster.kfp_backend import Backend
from tests.engines.kfp.backend import compiled_text
from tests.harness import functions
from tests.harness.frameworks import ROOT
from tests.harness.waiting import eventually, nanoseconds
from tests.harness.wheels import only_index, wheel
from trainstep_kfp import pytorch_job, stop_jobs

pytestmark = pytest.mark.timeout(3600)

IMAGE = os.environ.get("TRAINSTEP_TEST_IMAGE", "unset")
IDENTITY = {
    "run_id": dsl.PIPELINE_JOB_ID_PLACEHOLDER,
    "task_id": dsl.PIPELINE_TASK_ID_PLACEHOLDER,
    "task_name": dsl.PIPELINE_TASK_NAME_PLACEHOLDER,
}


@pytest.fixture
def backend():
    with closing(Backend()) as fresh:
        yield fresh


def example(name):
    return runpy.run_path(str(ROOT / "pipelines" / f"{name}.py"))[name]


def shell_job(script, *words, **keywords):
    return pytorch_job(image=IMAGE, command=["sh", "-c", script, *words], **keywords)


def holding_job(until="/never", **keywords):
    """It ignores SIGTERM, so it keeps its GPUs for all of its grace period."""
    return shell_job('echo holding; until [ -e "$0" ]; do sleep 1; done', until, nodes=2, gpus_per_node=1, **keywords)


@pytest.mark.parametrize("name", ["retraining", "sweep", "four_kinds"])
def test_an_example_succeeds(backend, name):
    arguments = {"nodes": 1} if name == "retraining" else {}
    logs = "\n".join(backend.start(example(name), **arguments).succeeds().logs())
    jobs, last = {
        "retraining": (1, "published"),
        "sweep": (3, "Wrote executor output"),
        "four_kinds": (4, "no job of this run is running"),
    }[name]
    assert (len(re.findall(r"trainstep: \w+Job \S+: Succeeded", logs)), last in logs) == (jobs, True)


@pytest.mark.parametrize(("page", "name"), [("kfp", "nightly"), ("kfp", "from_yaml"), ("kfp-migration", "ranker")])
def test_an_example_of_the_docs_succeeds(backend, page, name, tmp_path, monkeypatch):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / f"{page}.md").read_text(), re.DOTALL)
    (tmp_path / "page.py").write_text("\n".join(block for block in blocks if "local.init" not in block))
    for folder in ("components", "examples"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)
    arguments = {"from_yaml": {"image": IMAGE}, "ranker": {"workers": 1}}.get(name, {})
    logs = "\n".join(backend.start(runpy.run_path("page.py")[name], **arguments).succeeds().logs())
    assert (": Succeeded (" in logs, "is good enough" in logs) == (True, name == "nightly")


@dsl.component(base_image="python:3.12-slim")
def judge(loss: float, first_loss: float, hosts: list, page: dsl.Input[dsl.HTML]):
    with open(page.path) as file:  # noqa: PTH123
        print(f"learnt: {loss < first_loss / 2}, on {len(set(hosts))} hosts; {file.read(15)}")


def test_a_function_trains_with_a_package_that_the_image_lacks(backend, real_cluster):
    wheel(real_cluster.scratch, "greeting")
    env = {"PATH": real_cluster.path_with("pytorch"), **only_index(real_cluster.scratch)}

    @dsl.pipeline
    def shipped(rate: float = 0.1):
        arguments = {"rate": rate, "extra": "greeting"}
        job = {"image": IMAGE, "nodes": 2, "env": env, "packages": ["greeting"]}
        train = pytorch_job(function=functions.ddp, function_kwargs=arguments, **job)
        judge(
            **{name: train.outputs[name] for name in ("loss", "first_loss", "hosts")}, page=train.outputs["report_html"]
        )

    run = backend.start(shipped).succeeds()
    assert "learnt: True, on 2 hosts; <!doctype html>" in "\n".join(run.logs())
    labels = run.jobs()[0]["metadata"]["labels"]
    assert [labels[f"trainstep/{name}"] for name in ("workflow", "task", "run-id")] == [
        "shipped",
        "pytorch-job",
        run.id,
    ]


def test_the_recurring_run_trains(backend):
    script = [sys.executable, ROOT / "pipelines/schedule_retraining.py", backend.host, "--nodes", "1"]
    said = subprocess.check_output(
        [*script, "--image", "example.com/mpi-example:1", "--cron", "0 * * * * *"], text=True
    )
    recurring = re.search(r"recurring run (\S+):", said)[1]
    try:
        experiment = backend.kfp.get_recurring_run(recurring).experiment_id
        runs = eventually(lambda: backend.kfp.list_runs(experiment_id=experiment).runs, 300, pause=2)
        backend.kfp.disable_recurring_run(recurring)
        backend.follow(runs[0].run_id).succeeds(1800)
    finally:
        backend.kfp.delete_recurring_run(recurring)


def test_fifty_steps_in_one_run(backend):
    @dsl.pipeline
    def fifty():
        with dsl.ExitHandler(stop_jobs()):
            steps = []
            for index in range(50):
                steps.append(shell_job("echo step $0", index))
                if index >= 5:
                    steps[-1].after(steps[-6])

    run = backend.start(fifty).succeeds(3000)
    assert [job["status"]["conditions"][-1]["type"] for job in run.jobs()] == ["Succeeded"] * 50


@dsl.component(base_image="python:3.12-slim")
def describe(model: dsl.Input[dsl.Model], metrics: dsl.Input[dsl.Metrics]):
    print(
        "the model is at", model.metadata["model_uri"], "and the metrics are called", metrics.metadata["display_name"]
    )


def test_loops_conditions_sub_pipelines_and_models(backend):
    stored = components.load_component_from_file(ROOT / "components/pytorch_job.yaml")

    @dsl.pipeline
    def inner(uri: str):
        result = f'TRAINSTEP_RESULT={{"model_uri": "{uri}", "display_name": 7}}'
        step = pytorch_job(image=IMAGE, command=["echo", result]).set_display_name("Rank the shops")
        describe(model=step.outputs["model"], metrics=step.outputs["metrics"]).set_caching_options(False)

    @dsl.pipeline
    def outer(untyped: list):
        with dsl.ParallelFor([{"nodes": 2, "label": 'a "b"', "rate": 1.0, "uri": "/mnt/models/7"}]) as item:
            shell_job('echo "got $0 $1"', item.label, item.rate, nodes=item.nodes)
        with dsl.ParallelFor(untyped) as item:
            shell_job('echo "got $0"', item.label, nodes=item.nodes)
        with dsl.ParallelFor(["/mnt/models/7", "s3://elsewhere/7"]) as uri:
            inner(uri=uri)
        first = shell_job("""echo 'TRAINSTEP_RESULT={"score": 2}'""", outputs={"score": int})
        with dsl.If(first.outputs["score"] > 5):
            shell_job("exit 1")
        with dsl.Else():
            step = stored(**IDENTITY, image=IMAGE, command=["echo", 'TRAINSTEP_RESULT={"model_uri": "pvc://yaml"}'])
            describe(model=step.outputs["model"], metrics=step.outputs["metrics"]).set_caching_options(False)

    run = backend.start(outer, untyped=[{"nodes": 1, "label": "c"}]).succeeds()
    logs = "\n".join(run.logs())
    assert ('[master-0] got a "b" 1.0' in logs, "[master-0] got c" in logs) == (True, True)
    assert sum("Worker" in job["spec"]["pytorchReplicaSpecs"] for job in run.jobs()) == 1
    for uri in ("/mnt/models/7", "s3://elsewhere/7", "pvc://yaml"):
        assert f"the model is at {uri} and the metrics are called metrics" in logs
    assert sum(job["metadata"]["name"].startswith("rank-the-shops-") for job in run.jobs()) == 2
    assert sum(len(each["value"]) > 50_000 for each in run.workflow["spec"]["arguments"]["parameters"]) == 1


def test_a_source_near_the_limit_reaches_two_steps(backend, tmp_path):
    (tmp_path / "weights.bin").write_bytes(random.Random(0).randbytes(450 * 1024))  # what the docs promise

    @dsl.pipeline
    def pipeline():
        for _ in range(2):
            shell_job("wc -c weights.bin", source=tmp_path)

    run = backend.start(pipeline).succeeds()
    assert ["460800 weights.bin" in log for log in run.logs()] == [True, True]


def test_a_failed_job_fails_the_run_and_its_record_says_why(backend):
    @dsl.pipeline
    def pipeline():
        shell_job("exit 3")

    run = backend.start(pipeline)
    assert run.ends() == "FAILED"
    assert "ReplicaFailed: master-0 exited with code 3" in json.dumps(run.workflow["status"]["nodes"])


@dsl.component(base_image="python:3.12-slim")
def alert(result: dict, page: dsl.Input[dsl.HTML]):
    with open(page.path) as file:  # noqa: PTH123
        print(f"alert: {result['reason']} in {result['failure']['replica']}; {file.read(15)}")


def test_an_allowed_failure_hands_on_its_result_and_its_page(backend):
    @dsl.pipeline
    def pipeline():
        train = shell_job("exit 3", allow_failure=True)
        with dsl.If(train.outputs["state"] == "Failed"):
            alert(result=train.outputs["result"], page=train.outputs["report_html"])

    assert "alert: ReplicaFailed in master-0; <!doctype html>" in "\n".join(backend.start(pipeline).succeeds().logs())


def test_a_prebuilt_image_needs_no_code_in_the_pipeline(backend, monkeypatch):
    if not (image := os.environ.get("TRAINSTEP_TEST_KFP_PREBUILT_IMAGE")):
        pytest.skip("needs an image with this trainstep in it: set TRAINSTEP_TEST_KFP_PREBUILT_IMAGE")
    monkeypatch.setenv("TRAINSTEP_KFP_PREBUILT_IMAGE", image)

    @dsl.pipeline
    def pipeline():
        with dsl.ExitHandler(stop_jobs()):
            shell_job("true")

    assert len(compiled_text(pipeline)) < 30_000
    assert not any("installing" in log for log in backend.start(pipeline).succeeds().logs())


@pytest.mark.parametrize("loss", ["deleted", "evicted"])
def test_a_lost_step_pod_attaches_again(backend, loss):
    go = Path(os.environ["TRAINSTEP_TEST_SHARED_DIR"], uuid.uuid4().hex)

    @dsl.pipeline
    def pipeline():
        holding_job(until=go).set_retry(2)

    run = backend.start(pipeline)
    run.says("[worker-0] holding")
    [job], [pod] = run.jobs(), run.step_pods()
    replicas, where = run.replicas(job), (pod.metadata.name, backend.namespace)
    if loss == "deleted":
        backend.core.delete_namespaced_pod(*where)
    else:
        backend.core.create_namespaced_pod_eviction(*where, {"metadata": {"name": pod.metadata.name}})
    run.says("attached to PyTorchJob")
    assert (run.replicas(job), len(replicas)) == (replicas, 2)
    [deadline] = [each.value for each in run.step_pods()[-1].spec.containers[-1].env if each.name == "ARGO_DEADLINE"]
    assert nanoseconds(deadline) / 1e9 > time.time() + 300 * 24 * 3600  # when Argo would kill the retried step
    go.touch()
    assert [each["metadata"]["uid"] for each in run.succeeds().jobs()] == [job["metadata"]["uid"]]


@pytest.mark.parametrize("handler", [True, False], ids=["with a handler", "without"])
@pytest.mark.parametrize("trial", range(5))
def test_terminating_frees_the_gpus_though_pods_are_slow_to_start(backend, handler, trial):
    @dsl.pipeline
    def without():
        holding_job()
        holding_job()

    @dsl.pipeline
    def handled():
        with dsl.ExitHandler(stop_jobs()):
            holding_job()
            holding_job()

    run = backend.start(handled if handler else without)
    eventually(lambda: sum("[worker-0] holding" in log for log in run.logs()) == 2, 600, pause=2)
    slow = {"name": "slow", "image": IMAGE, "command": ["sleep", "15"], "securityContext": {"runAsUser": 65532}}
    run.patch({"podSpecPatch": json.dumps({"initContainers": [slow]})})
    time.sleep(trial * 2.4)  # the patch has Argo look again in 10 s, so each trial leaves the steps less time
    jobs, began = run.jobs(), time.monotonic()
    assert [len(run.replicas(job)) for job in jobs] == [2, 2]
    backend.kfp.terminate_run(run.id)
    eventually(lambda: not run.jobs(), 60, "the jobs to be deleted")
    deleted = time.monotonic() - began
    eventually(lambda: not any(map(run.replicas, jobs)), 60 - deleted, "the GPUs to be free", pause=1)
    print(f"deleted after {deleted:.1f} s, free after {time.monotonic() - began:.1f} s")
    assert sum("the run was terminated" in log for log in run.logs()) == 2


def test_a_pipelines_deadline_frees_the_gpus(backend):
    @dsl.pipeline(pipeline_config=PipelineConfig(active_deadline_seconds=150))
    def pipeline():
        holding_job()

    run = backend.start(pipeline)
    run.says("[worker-0] holding")
    assert (run.ends(), run.jobs()) == ("FAILED", [])
    assert "Argo is about to kill this step" in run.logs()[0]
