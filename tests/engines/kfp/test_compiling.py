"""What is refused while a pipeline is compiled, and what has to wait for its values."""

import json

import pytest
from kfp import components, dsl

from tests.engines.kfp.backend import compiled, compiled_text, tasks_of
from tests.harness.frameworks import ROOT
from trainstep import InvalidJob, StepPolicy, TrainingJob
from trainstep_kfp import mpi_job, pytorch_job, stop_jobs, tf_job, training_job
from trainstep_kfp.components import INPUTS
from trainstep_kfp.stored import stored_components


def pipeline_of(add_step):
    @dsl.pipeline
    def pipeline(count: int, text: str, words: list, settings: dict):
        add_step(count=count, text=text, words=words, settings=settings)

    return pipeline


def steps_of(spec):
    return {name: task for name, task in tasks_of(spec).items() if not name.startswith("trainstep-")}


REFUSED = {
    "image: is required": lambda count, **_: pytorch_job(nodes=count),
    "kind: is required": lambda **_: training_job(image="i"),
    "nodes: ": lambda text, **_: pytorch_job(image=text, nodes=0),
    "did you mean gpus_per_node": lambda **_: pytorch_job(image="i", gpu_per_node=1),
    "timeout: should be a duration": lambda text, **_: pytorch_job(image="i", timeout="soon", stall_timeout=text),
    "unknown backend": lambda **_: stop_jobs(backend="lokal"),
    "target": lambda **_: pytorch_job(image="i", target="newest"),
    "MPIJob, but this step runs TFJob": lambda **_: tf_job(job=ROOT / "examples/mpi/job.yaml"),
    "suspend": lambda count, **_: pytorch_job(
        image="i", nodes=count, run_policy={"suspend": True}, target="training-operator-1.4"
    ),
    "job: as a run-time value": lambda text, **_: training_job(job=text),
    "cannot read .*~no-such-user": lambda **_: pytorch_job(image="i", source="~no-such-user/code"),
    "cannot read": lambda **_: pytorch_job(image="i", source="no-such-folder"),
    r"args\[0\]: is a task": lambda **_: pytorch_job(image="i", args=[pytorch_job(image="i")]),
    "only an Airflow task can read": lambda **_: pytorch_job(image="i", env_from=[{"connection": "s3"}]),
    "env.A: holds a NUL": lambda **_: pytorch_job(image="i", env={"A": "\0"}),
    "env.A: should be text": lambda **_: pytorch_job(image="i", env={"A": object()}),
    "outputs.model: should be one word": lambda **_: pytorch_job(image="i", outputs={"model": str}),
    "outputs.loss: should be one of the types": lambda **_: pytorch_job(image="i", outputs={"loss": "float"}),
    "not a parameter": lambda count, **_: pytorch_job(image="i", parameters={"epochs": count}),
}


@pytest.mark.parametrize("message", REFUSED)
def test_refused(message):
    with pytest.raises(InvalidJob, match=message):
        pipeline_of(REFUSED[message])


ACCEPTED = [
    lambda count, **_: pytorch_job(image="i", nodes=count, run_policy={"scheduling_policy": {"min_available": 4}}),
    lambda count, **_: tf_job(image="i", procs_per_node=count, roles={"Worker": count, "PS": {"replicas": count}}),
    lambda text, **_: mpi_job(
        **dict.fromkeys(("image", "timeout", "on_finish", "job_queue", "target", "source"), text)
    ),
    lambda text, **_: pytorch_job(image="i", backend=text, replica_resources={"memory": text}, nodes=text),
    lambda count, **_: pytorch_job(image="i", replica_resources=f"cpu={count},memory={count}Gi", timeout=f"{count}m"),
    lambda text, **_: pytorch_job(image="i", replica_resources=f"cpu=1,memory={text}"),
    lambda words, settings, **_: pytorch_job(command=words, env=settings, roles=settings, pod_template=settings),
    lambda settings, **_: training_job(job=settings),
    lambda text, **_: training_job(job={"kind": text, "image": "i", "runPolicy": {"cleanPodPolicy": text}}),
    lambda text, **_: training_job(job=TrainingJob(kind="tf", image=f"example.com/i:{text}")),
    lambda text, **_: pytorch_job(
        job={"parameters": {"n": 1}, "image": "i", "nodes": "{{ n }}"}, parameters={"n": text}
    ),
]


@pytest.mark.parametrize("add_step", ACCEPTED)
def test_what_depends_on_a_run_time_value_waits_for_it(add_step):
    [task] = steps_of(compiled(pipeline_of(add_step))).values()
    inputs = task["inputs"]["parameters"]
    assert any("componentInputParameter" in each for each in inputs.values())
    assert "{{" not in inputs["definition"]["runtimeValue"]["constant"]


@pytest.mark.parametrize(("given", "limit"), [({}, "31536000s"), ({"backoff_max_duration": "2h"}, "7200s")])
def test_a_retried_step_has_no_time_limit_but_the_users(given, limit):
    spec = compiled(pipeline_of(lambda **_: pytorch_job(image="i").set_retry(2, "30s", **given)))
    policy = {"maxRetryCount": 2, "backoffDuration": "30s", "backoffFactor": 2, "backoffMaxDuration": limit}
    assert tasks_of(spec)["pytorch-job"]["retryPolicy"] == policy


def test_compiling_twice_gives_the_same_bytes_with_caching_off():
    def add_step(count, text, **_):
        mpi_job(job=ROOT / "examples/mpi/job.yaml", args=[f"{text}-{count}"]).set_display_name("first")
        mpi_job(job=ROOT / "examples/mpi/job.yaml").set_caching_options(True)

    assert compiled_text(pipeline_of(add_step)) == compiled_text(pipeline_of(add_step))
    caching = {name: task["cachingOptions"] for name, task in steps_of(compiled(pipeline_of(add_step))).items()}
    assert caching == {"mpi-job": {}, "mpi-job-2": {"enableCache": True}}


def test_one_setting_chooses_the_image(monkeypatch):
    monkeypatch.setenv("TRAINSTEP_KFP_IMAGE", "example.com/step:1")
    spec = compiled(pipeline_of(lambda **_: (stop_jobs(), pytorch_job(image="i"))))
    images = [each["container"]["image"] for each in spec["deploymentSpec"]["executors"].values()]
    assert images == ["example.com/step:1"] * 3  # the third holds the code


@pytest.mark.parametrize("prebuilt", ["", "example.com/step:1"])
def test_the_interface_of_the_first_stored_components_is_kept(prebuilt, monkeypatch):
    monkeypatch.setenv("TRAINSTEP_KFP_PREBUILT_IMAGE", prebuilt)
    kept = json.loads((ROOT / "tests/samples/component-v1.json").read_text())
    assert set(StepPolicy.model_fields) <= set(INPUTS)
    for component in stored_components():
        spec = components.load_component_from_text(compiled_text(component)).component_spec
        assert spec.name in ("stop-jobs", "training-job", "pytorch-job", "tf-job", "mxnet-job", "mpi-job")
        assert bool(spec.implementation.container) == bool(prebuilt)
        sample = kept["stop-jobs" if spec.name == "stop-jobs" else "training-job"]
        assert sample["inputs"].items() <= {name: each.type for name, each in spec.inputs.items()}.items()
        assert sample["outputs"].items() <= {name: each.type for name, each in (spec.outputs or {}).items()}.items()
        assert sorted(component.required_inputs) == sample["required"]
