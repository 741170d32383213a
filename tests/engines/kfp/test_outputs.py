import json

import pytest

from trainstep import Result, TrainingFailed
from trainstep.engine import ARTIFACTS, Reporter
from trainstep.result import Attempt, Replica
from trainstep_kfp.runtime.outputs import publish

RUN = "minio://mlpipeline/v2/artifacts/nightly/run-1"


def succeeded(**fields):
    return Result(state="Succeeded", reason="Succeeded", kind="TFJob", name="ranker", namespace="ml", **fields)


def published(folder, outputs, promised=None, **fields):
    uris = {"model": f"{RUN}/train/salt/model", "metrics": "unused", "report": str(folder / "report")}
    uris["report_html"] = str(folder / "page")
    given = {"artifacts": {k: {"artifacts": [{"uri": v}]} for k, v in uris.items()}, "outputFile": str(folder / "out")}
    notes = []
    publish(succeeded(outputs=outputs, **fields), promised or {}, given, Reporter(notes.append))
    return json.loads((folder / "out").read_text(), parse_constant=pytest.fail), notes


@pytest.mark.parametrize(
    ("reported", "recorded"),
    [
        (f"{RUN}/train/an-earlier-try/model", True),
        (f"{RUN}/train/salt/model/", True),
        ("oci://example.com/model:7", True),
        ("s3://models/7", False),  # the launcher would fail the step, after all its training
        (f"{RUN}0/train/salt/model", False),
        (f"{RUN}/", False),
        ("/mnt/models/7", False),  # the next step's launcher would fail
        ("pvc://models/7", False),
        ("https://example.com/model", False),
        (f"{RUN}/../other/model", False),
    ],
)
def test_the_model_has_the_reported_uri_wherever_kfp_accepts_it(tmp_path, reported, recorded):
    written, notes = published(tmp_path, {"model_uri": reported})
    [model] = written["artifacts"]["model"]["artifacts"]
    assert model["uri"] == (reported if recorded else f"{RUN}/train/salt/model")
    assert (model["metadata"]["model_uri"], written["parameterValues"]["model_uri"]) == (reported, reported)
    assert len(notes) == (not recorded)


def test_the_stored_model_counts_and_not_what_the_trainer_says(tmp_path):
    stored = f"{RUN}/train/folder/model-1-abc"
    written, _ = published(tmp_path, {"model_uri": "/trainstep/work/replica/model"}, model_uri=stored)
    assert written["artifacts"]["model"]["artifacts"][0]["uri"] == stored
    assert written["parameterValues"]["model_uri"] == stored


def test_an_output_that_the_function_moved_out_of_kfps_reach_fails_the_step(tmp_path):
    with pytest.raises(TrainingFailed, match="set the `uri` of model to s3://models/7"):
        published(tmp_path, {ARTIFACTS: {"model": {"uri": "s3://models/7", "metadata": {}}}})


def test_a_metric_cannot_rename_its_artifact(tmp_path):
    written, _ = published(tmp_path, {"display_name": 7, "store_session_info": 1})
    metrics = written["artifacts"]["metrics"]["artifacts"][0]["metadata"]
    assert metrics == {"outputs.display_name": 7, "outputs.store_session_info": 1}


def test_nan_becomes_null_and_is_no_metric(tmp_path):
    written, _ = published(tmp_path, {"loss": float("nan"), "note": None, "steps": 3})
    assert written["parameterValues"]["outputs"] == {"loss": None, "note": None, "steps": 3}
    assert written["artifacts"]["metrics"]["artifacts"][0]["metadata"] == {"steps": 3}


@pytest.mark.parametrize(
    ("value", "type_"), [(float("nan"), "Float"), (True, "Float"), ("1", "Float"), (1.5, "Integer")]
)
def test_a_declared_output_of_another_type_fails_the_step(tmp_path, value, type_):
    with pytest.raises(TrainingFailed, match="declares the output score"):
        published(tmp_path, {"score": value}, {"score": type_})


def test_the_report_has_the_timeline_and_the_replicas_and_text_stays_text(tmp_path):
    attempts = [
        Attempt(number=1, name="a-1", reason="ReplicaLost", message="evicted", run_seconds=3600, gpu_hours=8),
        Attempt(number=2, name="a-2", reason="Succeeded", queue_seconds=90, startup_seconds=5, gpu_hours=4),
    ]
    replicas = [Replica(name=f"worker-{index}", state="Succeeded", node="n1", exit_code=0) for index in range(250)]
    warning = "a\n````\n<img src=x> [c](d)"
    published(tmp_path, {"loss": 0.5}, attempts=attempts, replicas=replicas, gpu_hours=12, warnings=[warning])
    fence, *lines, last = (tmp_path / "report").read_text().splitlines()
    assert fence == last
    assert set(fence) == {"`"}
    assert not any(fence in line for line in lines)
    shown = [" ".join(line.split()) for line in lines]
    assert "GPU-hours 12" in shown
    assert "attempt 1 queued 0s, ran 1h; ReplicaLost: evicted" in shown
    assert "attempt 2 queued 1m30s, ran 0s; Succeeded" in shown
    assert "worker-249 Succeeded on n1" in shown
    assert 'outputs {"loss": 0.5}' in shown


def test_a_declared_output_that_is_nan_fails_the_step_with_the_truth(tmp_path):
    warning = "the result that chief-0 printed holds NaN or an infinity, which JSON lacks; each became null"
    with pytest.raises(TrainingFailed, match=r"loss \(Float\), which is NaN or infinite"):
        published(tmp_path, {"loss": None}, {"loss": "Float"}, warnings=[warning])
