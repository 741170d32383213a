"""Placeholders work or are refused, and arguments and results are not altered on their way."""

import json
from datetime import timedelta
from pathlib import Path

import pytest
from kfp import dsl

from tests.engines.kfp.backend import Execution, compiled, ended
from tests.engines.kfp.test_bundles import IDENTITY, stored
from tests.engines.kfp.test_compiling import pipeline_of
from tests.engines.kfp.test_outputs import published
from trainstep import InvalidJob, JobWarning, RunPolicy, TrainingFailed
from trainstep_kfp import pytorch_job, stop_jobs

NOT_FOR_THE_TRAINER = [
    dsl.WORKSPACE_PATH_PLACEHOLDER,
    dsl.PIPELINE_TASK_EXECUTOR_INPUT_PLACEHOLDER,
    dsl.PIPELINE_TASK_EXECUTOR_OUTPUT_PATH_PLACEHOLDER,
    "{{$.inputs.parameters['rate']}}",
    "{{$.outputs.artifacts['model'].path}}",
    "{{$.pipeline_no_such_thing}}",
    "/kfp-workspace",
    "/minio/mlpipeline/v2/artifacts/nightly/run-1/rows",
]
PLAIN_TEXT = [
    "{{$x}}",
    "{{$.Values.a}}",
    "{{ $(HOME) }}",
    "${{a}}",
    "/mnt/kfp-workspace",
    "/kfp-workspaces",
    "/gcs/a/b",
]


def echo(value):
    return {"shown": repr(value)}


@pytest.mark.parametrize("text", NOT_FOR_THE_TRAINER)
def test_what_the_trainer_cannot_use_is_refused_when_compiled(text):
    with pytest.raises(InvalidJob, match=r"^args\[0\]: has "):
        pipeline_of(lambda count, **_: pytorch_job(image="i", args=[f"--to={text}/{count}"]))


def test_wherever_it_stands(tmp_path):
    here = dsl.WORKSPACE_PATH_PLACEHOLDER
    (tmp_path / "job.yaml").write_text(json.dumps({"image": "i", "args": [dsl.PIPELINE_JOB_ID_PLACEHOLDER]}))
    for field, add_step in {
        "env": lambda **_: pytorch_job(image="i", env={here: "a"}),
        "source": lambda **_: pytorch_job(image="i", source=here),
        "job.checkpoint_dir": lambda **_: pytorch_job(job={"image": "i", "checkpoint_dir": here}),
        "job.args": lambda **_: pytorch_job(job=tmp_path / "job.yaml"),
        "function_kwargs.value": lambda **_: pytorch_job(image="i", function=echo, function_kwargs={"value": here}),
        "namespace": lambda **_: stop_jobs(namespace=here),
    }.items():
        with pytest.raises(InvalidJob, match=rf"^{field}\S*: has \{{\{{\$"):
            pipeline_of(add_step)


def test_a_path_on_one_of_the_jobs_volumes_is_the_trainers_own():
    volumes = [{"pvc": "shared", "mount_path": "/kfp-workspace/"}]
    pipeline_of(lambda **_: pytorch_job(image="i", args=["/kfp-workspace/rows"], volumes=volumes))
    pipeline_of(lambda text, **_: pytorch_job(image="i", args=[f"{text}/kfp-workspace"]))


def test_compiling_says_what_the_source_leaves_out(tmp_path):
    for name in ("train.py", "id_rsa"):
        (tmp_path / name).write_text("made up")
    with pytest.warns(JobWarning, match="credentials: id_rsa"):
        pipeline_of(lambda **_: pytorch_job(image="i", source=tmp_path))


@pytest.mark.parametrize(
    "text", [dsl.WORKSPACE_PATH_PLACEHOLDER, f"a/{dsl.PIPELINE_JOB_ID_PLACEHOLDER}", "/kfp-workspace/a"]
)
@pytest.mark.parametrize("task", ["pytorch-job", "pytorch-job-2"], ids=["a run-time value", "a YAML component"])
def test_what_is_known_only_at_run_time_is_refused_then(start_locally, tmp_path, monkeypatch, text, task):
    monkeypatch.setenv("TRAINSTEP_KFP_PREBUILT_IMAGE", "i")
    from_yaml = stored("pytorch-job")
    monkeypatch.delenv("TRAINSTEP_KFP_PREBUILT_IMAGE")

    @dsl.pipeline
    def pipeline(words: list):
        pytorch_job(image="i", command=words)
        from_yaml(**IDENTITY, image="i", command=words)

    code, log = ended(start_locally(Execution(compiled(pipeline), task, tmp_path, {"words": ["echo", text]})))
    assert code == 1
    assert log.startswith("trainstep: InvalidJob: command[1]: has ")


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ({1: "a"}, "has the key 1"),
        ([{"a": {None: 1}}], "has the key None"),
        ((1, 2), "is a tuple.*pass a list"),
        ({"a": [(1,)]}, "is a tuple"),
        (timedelta(1), "is a timedelta"),
        (Path("a"), "is a PosixPath"),
        (RunPolicy(), "is a RunPolicy"),
    ],
)
def test_an_argument_that_json_would_alter_is_refused(value, message):
    with pytest.raises(InvalidJob, match=rf"^function_kwargs\.value\S*: {message}"):
        pipeline_of(lambda **_: pytorch_job(image="i", function=echo, function_kwargs={"value": value}))
    with pytest.raises(InvalidJob, match=rf"^job\.functionKwargs\.value\S*: {message}"):
        pipeline_of(lambda **_: pytorch_job(job={"image": "i", "functionKwargs": {"value": value}}, function=echo))


def several(empty, nothing, whole, more):
    return {"shown": repr([empty, nothing, whole, more])}


def test_constant_arguments_arrive_as_they_are(kfp_local):
    arguments = {"empty": "", "nothing": None, "whole": 2.0, "more": [2**60 + 1, False, {"a": None}, *PLAIN_TEXT]}

    @dsl.pipeline
    def pipeline() -> str:
        return pytorch_job(image="i", function=several, function_kwargs=arguments, outputs={"shown": str}).outputs[
            "shown"
        ]

    assert pipeline().output == repr(list(arguments.values()))


def test_nulls_in_the_trainers_result_are_kept(tmp_path):
    outputs = {"note": None, "best": {"epoch": None, "all": [None, {"a": None}]}}
    parameters = published(tmp_path, outputs, {"best": "Dict"})[0]["parameterValues"]
    assert parameters["outputs"] == outputs
    assert parameters["result"]["outputs"] == outputs
    assert parameters["best"] == outputs["best"]
    assert None not in parameters["result"].values()


@dsl.component(base_image="python:3.12-slim", install_kfp_package=False)
def keys_of(outputs: dict) -> str:
    return " ".join(outputs)


def test_kfp_local_cannot_pass_a_null_on_and_the_step_says_so(kfp_local, capfd):
    @dsl.pipeline
    def pipeline() -> str:
        train = pytorch_job(image="i", command=["echo", 'TRAINSTEP_RESULT={"a": 1, "b": null}'])
        return keys_of(outputs=train.outputs["outputs"]).output

    assert pipeline().output == "a"
    assert "kfp.local cannot pass a null on" in capfd.readouterr().out


@pytest.mark.parametrize(("value", "type_"), [(2**53 + 1, "Integer"), ([{"a": -(2**53) - 1}], "List")])
def test_a_declared_output_that_kfp_would_round_fails_the_step(tmp_path, value, type_):
    with pytest.raises(TrainingFailed, match=r"seed .* would round"):
        published(tmp_path, {"seed": value}, {"seed": type_})


def test_another_number_that_kfp_would_round_is_passed_as_text(tmp_path):
    written, notes = published(tmp_path, {"seed": 2**53 + 1, "steps": 2**53})
    assert written["parameterValues"]["outputs"] == {"seed": "9007199254740993", "steps": 2**53}
    assert "as text" in notes[0]
