"""The example pipelines, and those of the docs, under kfp.local with real training."""

import gzip
import json
import os
import re
import runpy
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from kfp import components, dsl

from tests.engines.kfp.backend import compiled, tasks_of
from tests.harness.frameworks import ROOT
from trainstep_kfp import pytorch_job, stop_jobs

ECHO = "import json, sys; print('TRAINSTEP_RESULT=' + json.dumps({'words': sys.argv[1:]}))"


def example(name):
    return runpy.run_path(str(ROOT / "pipelines" / f"{name}.py"))[name]


@pytest.mark.parametrize(("least", "published"), [(0.9, True), (0.999, False)])
def test_retraining_publishes_only_a_good_model(kfp_local, tmp_path, monkeypatch, least, published):
    monkeypatch.setenv("TRAINING_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("TRAINSTEP_LOCAL_MAX_NODES", "2")
    monkeypatch.setenv("TRAINSTEP_LOCAL_MAX_PROCS", "1")
    example("retraining")(least_accuracy=least)
    [written] = kfp_local.glob("**/mpi-job/executor_output.json")
    outputs = json.loads(written.read_text())["parameterValues"]["outputs"]
    assert (outputs["ranks"], outputs["loss"] < outputs["first_loss"] / 2) == ([0, 1], True)
    assert (tmp_path / "published.json").exists() == published


def test_the_sweep_finds_the_best_rate_and_equal_iterations_share_no_job(kfp_local):
    best = example("sweep")(rates=[0.01, 1.0, 0.01]).output
    results = [
        json.loads(file.read_text())["parameterValues"]["result"] for file in kfp_local.glob("**/mpi-job/*.json")
    ]
    assert len({result["uid"] for result in results}) == 3
    assert best["loss"] == min(result["outputs"]["loss"] for result in results) < 0.2
    assert best["rate"] == 1


def test_finetune_needs_no_volume_and_its_step_takes_no_artifact():
    """It runs in tests/cluster, which has Transformers and a place for the published model's name."""
    spec = compiled(example("finetune"))
    assert "artifacts" not in tasks_of(spec)["pytorch-job"]["inputs"]
    assert {"last-published", "importer", "publish"} <= set(tasks_of(spec))


def test_four_kinds_has_the_job_files_of_the_dag():
    """It runs in tests/matrix, which has the frameworks."""
    tasks = tasks_of(compiled(example("four_kinds")))
    assert {"pytorch-job", "tf-job", "mxnet-job", "mpi-job", "stop-jobs"} <= set(tasks)
    dag, pipeline = (
        re.findall(r"\w+/job.yaml", (ROOT / each / "four_kinds.py").read_text()) for each in ("dags", "pipelines")
    )
    assert (dag, len(dag)) == (pipeline, 4)


@dsl.component(base_image="python:3.12-slim", install_kfp_package=False)
def export(rows: dsl.Output[dsl.Dataset]):
    rows.uri = "s3://data/rows"


def test_the_fields_of_a_loops_item_and_an_artifact_work_inside_strings(kfp_local):
    @dsl.pipeline
    def pipeline(note: str) -> list[dict]:
        rows = export().output
        with dsl.ParallelFor([{"label": 'a "b"', "nodes": 2}]) as item:
            args = [f"--name={item.label}", item.nodes, f"{rows}/part", f"{note}!"]
            step = pytorch_job(image="i", command=[sys.executable, "-c", ECHO], args=args, nodes=item.nodes)
        return dsl.Collected(step.outputs["outputs"])

    assert pipeline(note='"\n').output == [{"words": ['--name=a "b"', "2", "s3://data/rows/part", '"\n!']}]


@dsl.component(base_image="python:3.12-slim", install_kfp_package=False)
def touch(path: str):
    open(path, "w").close()  # noqa: PTH123


def test_outputs_decide_conditions(kfp_local, tmp_path):
    @dsl.pipeline
    def pipeline(nested: bool = True):
        command = ["echo", 'TRAINSTEP_RESULT={"accuracy": 0.8}']
        outputs = pytorch_job(image="i", command=command, outputs={"accuracy": float}).outputs
        with dsl.If(nested == True):  # noqa: E712 (only from an inner group can kfp.local read a named output)
            with dsl.If(outputs["accuracy"] > 0.9):
                touch(path=str(tmp_path / "ran-good"))
            with dsl.If(outputs["accuracy"] > 0.7):
                touch(path=str(tmp_path / "ran-fair"))
            with dsl.If(outputs["state"] == "Succeeded"):
                touch(path=str(tmp_path / "ran-state"))

    pipeline()
    assert sorted(file.name for file in tmp_path.glob("ran-*")) == ["ran-fair", "ran-state"]


def test_steps_work_in_branches_exit_handlers_and_sub_pipelines(kfp_local, tmp_path):
    def step(name):
        return pytorch_job(image="i", command=["touch", f"{tmp_path}/ran-{name}"])

    @dsl.pipeline
    def inner():
        step("inner")

    @dsl.pipeline
    def outer(choice: int = 2):
        with dsl.If(choice == 1):
            step("if")
        with dsl.Elif(choice == 2):
            step("elif")
        with dsl.Else():
            step("else")
        with dsl.ExitHandler(step("exit")):
            inner()

    outer()
    assert sorted(file.name for file in tmp_path.glob("ran-*")) == ["ran-elif", "ran-exit", "ran-inner"]


def test_a_component_of_the_first_release_runs_beside_todays(kfp_local):
    text = gzip.decompress((ROOT / "tests/samples/pytorch-job-v1.yaml.gz").read_bytes()).decode()
    first = components.load_component_from_text(text)

    @dsl.pipeline
    def pipeline() -> dict:
        with dsl.ExitHandler(stop_jobs()):
            pytorch_job(image="i", command=["true"])
        return first(
            run_id=dsl.PIPELINE_JOB_ID_PLACEHOLDER,
            task_id=dsl.PIPELINE_TASK_ID_PLACEHOLDER,
            task_name=dsl.PIPELINE_TASK_NAME_PLACEHOLDER,
            image="i",
            command=["echo", 'TRAINSTEP_RESULT={"old": true}'],
        ).outputs["outputs"]

    assert pipeline().output == {"old": True}


def test_a_step_runs_by_itself_and_a_crash_raises(kfp_local, capsys):
    task = pytorch_job(image="i", command=[sys.executable, "-c", ECHO], args=[1], outputs={"words": list})
    assert task.outputs["words"] == ["1"]
    with pytest.raises(RuntimeError, match="FAILURE"):
        pytorch_job(image="i", command=[sys.executable, "-c", "{}['label']"])
    log = capsys.readouterr().out
    assert ("KeyError: 'label'" in log, "installing" in log) == (True, False)


@pytest.mark.parametrize("page", ["kfp.md", "kfp-migration.md"])
def test_the_examples_in_the_docs_run(page, kfp_local, tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    (tmp_path / "page.py").write_text("\n".join(blocks))
    for folder in ("components", "examples"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    done = subprocess.run([sys.executable, "page.py"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert list(tmp_path.glob("*.yaml"))


def test_the_recurring_run_replaces_the_last_one(tmp_path):
    """The real KFP client, against a stand-in for the API."""
    changes = []

    class Api(BaseHTTPRequestHandler):
        def answer(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if self.command != "GET":
                changes.append((self.command, self.path, json.loads(body or "{}")))
            lists = {"experiments": [{"experiment_id": "e"}], "recurringRuns": [{"recurring_run_id": "old"}]}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({**lists, "recurring_run_id": "new"}).encode())

        do_GET = do_POST = do_DELETE = answer

    with HTTPServer(("127.0.0.1", 0), Api) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        script, host = ROOT / "pipelines/schedule_retraining.py", f"http://127.0.0.1:{server.server_port}"
        try:
            subprocess.run(
                [sys.executable, script, host, "--image", "i"], env={**os.environ, "HOME": str(tmp_path)}, check=True
            )
        finally:
            server.shutdown()
    (_, _, created), deleted = changes
    assert deleted[:2] == ("DELETE", "/apis/v2beta1/recurringruns/old")
    assert (created["trigger"]["cron_schedule"]["cron"], created["experiment_id"]) == ("0 0 0 * * *", "e")
    assert created["runtime_config"]["parameters"] == {"image": "i", "nodes": 4}
    assert "comp-mpi-job" in created["pipeline_spec"]["pipeline_spec"]["components"]


def test_a_fallback_may_have_a_run_time_value(kfp_local):
    script = '[ $BATCH = 16 ] && echo "TRAINSTEP_RESULT={\\"entry\\": $TRAINSTEP_FALLBACK}"'

    @dsl.pipeline
    def pipeline(small: int = 16) -> dict:
        fallbacks = [{"when": "ReplicaFailed", "env": {"BATCH": small}}]
        step = pytorch_job(image="i", command=["sh", "-c", script], env={"BATCH": 64}, fallbacks=fallbacks)
        return step.outputs["outputs"]

    assert pipeline().output == {"entry": 1}
