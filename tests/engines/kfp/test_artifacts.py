"""Artifacts as a function's parameters, and `inputs` and `store`, under kfp.local."""

import json
import os
from pathlib import Path
from typing import Optional

import pytest
from kfp import components, dsl
from kfp.dsl import ClassificationMetrics, Dataset, Input, Metrics, Model, Output

from tests.engines.kfp.backend import Execution, compiled, compiled_text, container_of, ended, tasks_of
from trainstep import InvalidJob
from trainstep_kfp import pytorch_job
from trainstep_kfp.stored import stored_components

python_step = dsl.component(base_image="python:3.12-slim", install_kfp_package=False)
COPIES = ["sh", "-c", 'cp "$TRAINSTEP_INPUT_ROWS" "$TRAINSTEP_MODEL_DIR/weights"']


@python_step
def export(rows: Output[Dataset]):
    from pathlib import Path

    rows.uri += ".csv"
    Path(rows.path).write_text("1,2")
    rows.metadata.update(count=2, note='a "b" in /minio/b/v2/artifacts')


@python_step
def contents(artifact: Input[dsl.Artifact]) -> str:
    import json
    from pathlib import Path

    path = Path(artifact.path)
    files = {each.name: each.read_text() for each in path.iterdir() if each.is_file()} if path.is_dir() else None
    held = path.read_text() if path.is_file() else files
    return json.dumps({"held": held, "metadata": artifact.metadata})


def train(
    rows: Input[Dataset],
    words: "Input[Dataset]",
    model: Output[Model],
    vocabulary: Output[Dataset],
    aside: Output[dsl.Artifact],
    direct: Output[dsl.Artifact],
    metrics: Output[Metrics],
    base: Optional[Input[Model]] = None,  # noqa: UP045
) -> float:
    rank = os.environ["RANK"]
    Path(model.path).mkdir(exist_ok=True)
    Path(model.path, f"shard-{rank}").write_text(Path(rows.path).read_text())
    model.framework = "none"
    model.metadata.update(of=rows.metadata, names=[rows.name, model.name], uri=rows.uri[-4:], first=base is None)
    metrics.log_metric("loss", 0.25)
    vocabulary.path += ".txt"
    if rank == "0":
        Path(vocabulary.path).write_text(Path(words.path, "list").read_text() + words.metadata["language"])
        Path(direct.uri).write_text("by its own client")
        Path(os.environ["ELSEWHERE"]).write_text("set aside")
        aside.set_path(os.environ["ELSEWHERE"])
    return 0.5


def test_a_function_reads_and_writes_artifacts_as_files_and_as_folders(kfp_local, tmp_path):
    (tmp_path / "words").mkdir()
    (tmp_path / "words" / "list").write_text("tak ")

    @dsl.pipeline
    def pipeline(words: str, base: str = ""):
        imported = dsl.importer(words, Dataset, metadata={"language": "pl"})
        step = pytorch_job(
            image="i",
            function=train,
            nodes=2,
            inputs={"rows": export().output, "base": base},
            function_kwargs={"words": imported.output},
            env={"ELSEWHERE": str(tmp_path / "elsewhere")},
        )
        for name in ("model", "vocabulary", "aside", "direct", "metrics"):
            contents(artifact=step.outputs[name])

    pipeline(words=str(tmp_path / "words"))
    model, vocabulary, aside, direct, metrics = (
        json.loads(parameters_of(kfp_local, f"contents{number}")["Output"]) for number in ("", "-2", "-3", "-4", "-5")
    )
    assert model["held"] == {"shard-0": "1,2", "shard-1": "1,2"}
    wanted = {
        "of": {"count": 2, "note": 'a "b" in /minio/b/v2/artifacts'},
        "names": ["rows", "model"],
        "uri": ".csv",
        "first": True,
    }
    assert model["metadata"].items() >= {**wanted, "framework": "none"}.items()
    assert [each["held"] for each in (vocabulary, aside, direct)] == ["tak pl", "set aside", "by its own client"]
    assert metrics["metadata"] == {"return_value": 0.5, "loss": 0.25}
    step = parameters_of(kfp_local, "pytorch-job")
    assert step["outputs"] == {"return_value": 0.5}
    assert Path(step["model_uri"], "shard-1").is_file()


def parameters_of(folder, task):
    [written] = folder.glob(f"**/{task}/executor_output.json")
    return json.loads(written.read_text())["parameterValues"]


def test_a_command_gets_kfps_store_with_one_keyword_and_an_artifact_of_a_sub_pipeline(kfp_local):
    @dsl.pipeline
    def inner() -> Dataset:
        return export().output

    @dsl.pipeline
    def pipeline(store: str) -> str:
        step = pytorch_job(image="i", command=COPIES, inputs={"rows": inner().output}, store=store)
        return contents(artifact=step.outputs["model"]).output

    assert json.loads(pipeline(store="kfp").output)["held"] == {"weights": "1,2"}


def test_a_yaml_component_takes_inputs_and_a_store_at_run_time(kfp_local, tmp_path):
    (tmp_path / "rows").write_text("3,4")
    text = compiled_text(next(each for each in stored_components() if each.name == "pytorch-job"))
    component = components.load_component_from_text(text)

    @dsl.pipeline
    def pipeline(inputs: dict, store: str) -> str:
        identity = {"run_id": "run", "task_id": "7", "task_name": "train"}
        return component(**identity, image="i", command=COPIES, inputs=inputs, store=store).outputs["model_uri"]

    model = Path(pipeline(inputs={"rows": str(tmp_path / "rows"), "base": ""}, store=str(tmp_path / "runs")).output)
    assert model.is_relative_to(tmp_path / "runs")
    assert (model / "weights").read_text() == "3,4"


def scored(rows: Input[Dataset], scores: Output[Metrics]):
    scores.log_metric("bytes", len(Path(rows.path).read_text()))


def test_tasks_outside_a_pipeline_hand_artifacts_on_and_metrics_need_no_store(kfp_local):
    step = pytorch_job(image="i", function=scored, inputs={"rows": export().output})
    assert step.outputs["scores"].metadata == {"bytes": 3}
    assert (step.outputs["model_uri"], step.outputs["result"]["warnings"]) == ("", [])


def test_the_step_takes_no_artifact_that_kfp_would_download_and_other_tasks_stay_as_they_are():
    @dsl.pipeline
    def pipeline(uri: str):
        made, _ = export(), export()
        inputs = {"a": made.output, "b": f"{made.output}/part", "c": dsl.importer(uri, Dataset).output}
        pytorch_job(image="i", command=COPIES, inputs=inputs)
        contents(artifact=made.output)

    spec = compiled(pipeline)
    step = tasks_of(spec)["pytorch-job"]
    assert "artifacts" not in step["inputs"]
    assert {"export", "importer"} <= set(step["dependentTasks"])
    other = spec["components"]["comp-export-2"]
    assert container_of(spec, other)["command"] == export.component_spec.implementation.container.command
    assert "parameters" not in other["outputDefinitions"]


def test_a_model_goes_from_one_training_step_to_the_next_and_not_through_the_waiting_pod(kfp_local, tmp_path):
    (tmp_path / "rows").write_text("5")
    again = ["sh", "-c", 'cp "$TRAINSTEP_INPUT_BASE/weights" "$TRAINSTEP_MODEL_DIR/again"']

    @dsl.pipeline
    def pipeline(store: str) -> str:
        first = pytorch_job(image="i", command=COPIES, inputs={"rows": str(tmp_path / "rows")}, store=store)
        second = pytorch_job(image="i", command=again, inputs={"base": first.outputs["model"]}, store="kfp")
        return second.outputs["model_uri"]

    assert "artifacts" not in tasks_of(compiled(pipeline))["pytorch-job-2"]["inputs"]
    assert Path(pipeline(store=str(tmp_path / "runs")).output, "again").read_text() == "5"


def test_a_model_in_a_bucket_of_ones_own_is_imported_only_if_it_is_asked_for():
    @dsl.pipeline
    def pipeline(large: bool):
        pytorch_job(image="i", command=COPIES, store="s3://ml/runs")
        with dsl.If(large == True):  # noqa: E712
            one = pytorch_job(image="i", command=COPIES, store="s3://ml/runs")
        with dsl.Else():
            other = pytorch_job(image="i", command=COPIES, store="kfp")
        contents(artifact=dsl.OneOf(one.outputs["model"], other.outputs["model"]))

    [importer] = (task for name, task in tasks_of(compiled(pipeline)).items() if name.startswith("stored-model"))
    source = importer["inputs"]["parameters"]["uri"]["taskOutputParameter"]
    assert source == {"producerTask": "pytorch-job-2", "outputParameterKey": "model_uri"}


@python_step
def breaks(rows: Output[Dataset]):
    raise SystemExit(3)


def test_a_producer_that_fails_still_fails(kfp_local):
    @dsl.pipeline
    def pipeline():
        pytorch_job(image="i", command=COPIES, inputs={"rows": breaks().output})

    with pytest.raises(RuntimeError, match="breaks"):
        pipeline()


def saves(model: Output[Model]): ...
def reads(rows: Input[Dataset]): ...
def merges(parts: Input[list[Dataset]]): ...
def classifies(scores: Output[ClassificationMetrics]): ...
def returns() -> Model: ...
def has_a_path(out: dsl.OutputPath(str)): ...
def clashes(report: Output[dsl.Markdown]): ...
def unreadable(rows: "Input[Missing]"): ...  # noqa: F821


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"function": saves, "store": "s3://ml/runs"}, "store: is not KFP's own"),
        ({"function": saves, "function_kwargs": {"model": "/a"}}, "function_kwargs.model: is an output"),
        ({"function": reads}, "function_kwargs.rows: is required"),
        ({"function": reads, "inputs": {"rows": 7}}, "inputs.rows: should be an artifact"),
        ({"function": reads, "inputs": {"rows": "oci://a/b"}}, "inputs.rows: 'oci://a/b' should be"),
        ({"function": reads, "inputs": {"rows": "/a"}, "function_kwargs": {"rows": "/b"}}, "also one of the `inputs`"),
        ({"function": merges}, "function.parts: is a list of artifacts"),
        ({"function": classifies}, "function.scores: is a ClassificationMetrics"),
        ({"function": returns}, "function: returns an artifact"),
        ({"function": has_a_path}, "function.out: is an OutputPath"),
        ({"function": clashes}, "function.report: has the name of another output"),
        ({"function": unreadable}, "function.rows: its annotation cannot be read"),
    ],
)
def test_what_cannot_work_is_refused_when_compiled(keywords, message):
    with pytest.raises(InvalidJob, match=message):

        @dsl.pipeline
        def pipeline():
            pytorch_job(image="i", **keywords)


def test_a_clusters_pods_are_not_left_to_save_into_a_folder_of_kfp_local(start_locally, tmp_path):
    @dsl.pipeline
    def pipeline():
        pytorch_job(image="i", function=saves, backend="kubernetes")

    code, log = ended(start_locally(Execution(compiled(pipeline), "pytorch-job", tmp_path)))
    assert code == 1
    assert "store: KFP's own is a folder of this machine" in log
