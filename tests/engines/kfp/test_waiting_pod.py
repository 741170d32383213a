"""KFP's settings of a task go to the pod that waits. None may pass for a setting of the trainer."""

import inspect

import pytest
import yaml
from kfp import dsl

from tests.engines.kfp.backend import Execution, compiled, compiled_text, ended
from tests.engines.kfp.test_bundles import IDENTITY, stored
from tests.engines.kfp.test_compiling import pipeline_of
from trainstep import InvalidJob
from trainstep_kfp import pytorch_job, stop_jobs

METHODS = {
    "set_accelerator_limit": ([1], "gpus_per_node="),
    "set_gpu_limit": (["1"], "gpus_per_node="),
    "set_accelerator_type": (["amd.com/gpu"], "replica_resources="),
    "add_node_selector_constraint": (["amd.com/gpu"], "node_selector="),
    "set_cpu_request": (["1"], "replica_resources="),
    "set_cpu_limit": (["1"], "replica_resources="),
    "set_memory_request": (["1G"], "replica_resources="),
    "set_memory_limit": (["1G"], "replica_resources="),
    "set_env_variable": (["A", "b"], "env="),
    "set_container_image": (["i"], "image="),
}
ABOUT_THE_STEP = {"after", "ignore_upstream_failure", "register_pipeline_channels", "set_caching_options"}
ABOUT_THE_STEP |= {"set_debug_pause", "set_display_name", "set_retry"}
TOLERATION = {"key": "system", "operator": "Exists"}


def configure(task, **settings):
    """As every helper of kfp-kubernetes does."""
    task.platform_config["kubernetes"] = {**task.platform_config.get("kubernetes", {}), **settings}
    return task


def test_every_method_of_a_task_has_been_considered():
    methods = {name for name, _ in inspect.getmembers(dsl.PipelineTask, inspect.isfunction) if name[0] != "_"}
    assert methods - ABOUT_THE_STEP == set(METHODS)


@pytest.mark.parametrize("method", METHODS)
def test_a_setting_of_the_task_is_refused_with_the_keyword(method):
    arguments, keyword = METHODS[method]
    with pytest.raises(InvalidJob, match=f"^{method}: .*{keyword}"):
        pipeline_of(lambda **_: getattr(pytorch_job(image="i").set_retry(1), method)(*arguments))


@pytest.mark.parametrize(
    ("setting", "keyword"),
    [("pvcMount", "volumes="), ("secretAsEnv", "env="), ("nodeSelector", "node_selector="), ("new", "pod_template=")],
)
def test_a_kubernetes_setting_is_refused_with_the_keyword(setting, keyword):
    def add_step(**_):
        task = pytorch_job(image="i")
        configure(task.waiting_pod, tolerations=[TOLERATION])
        configure(task, **{setting: [{}]})

    with pytest.raises(InvalidJob, match=f"^{setting}: .*{keyword}.*waiting_pod"):
        pipeline_of(add_step)


def test_the_waiting_pod_can_be_sized_placed_and_given_variables():
    def add_step(text, **_):
        task = pytorch_job(image="i")
        task.waiting_pod.set_memory_limit("1G").set_cpu_request(text).set_env_variable("HTTPS_PROXY", "proxy")
        configure(task.waiting_pod, tolerations=[TOLERATION])
        configure(stop_jobs().set_memory_limit("2G"), tolerations=[TOLERATION])  # it has no trainer

    spec, platforms = yaml.safe_load_all(compiled_text(pipeline_of(add_step)))
    container = spec["deploymentSpec"]["executors"]["exec-pytorch-job"]["container"]
    assert container["resources"]["resourceMemoryLimit"] == "1G"
    assert "text" in container["resources"]["resourceCpuRequest"]
    assert container["env"] == [{"name": "HTTPS_PROXY", "value": "proxy"}]
    placed = platforms["platforms"]["kubernetes"]["deploymentSpec"]["executors"]
    assert placed == {name: {"tolerations": [TOLERATION]} for name in ("exec-pytorch-job", "exec-stop-jobs")}


@pytest.mark.skipif(not hasattr(dsl.PipelineTask, "set_debug_pause"), reason="this kfp has no debug pause")
def test_a_debug_pause_is_the_steps_own():
    assert "ARGO_DEBUG_PAUSE_AFTER" in compiled_text(pipeline_of(lambda **_: pytorch_job(image="i").set_debug_pause()))


def test_the_waiting_pod_gets_no_accelerator():
    with pytest.raises(InvalidJob, match="gpus_per_node="):
        pipeline_of(lambda **_: pytorch_job(image="i").waiting_pod.set_accelerator_limit(1))


@pytest.mark.parametrize("device", ["nvidia.com/gpu", "aws.amazon.com/neuroncore", None])
def test_a_yaml_step_whose_pod_holds_an_accelerator_submits_nothing(cluster, argo, tmp_path, monkeypatch, device):
    monkeypatch.setenv("TRAINSTEP_KFP_PREBUILT_IMAGE", "i")
    from_yaml = stored("pytorch-job")
    monkeypatch.delenv("TRAINSTEP_KFP_PREBUILT_IMAGE")

    def add_step(**_):
        from_yaml(**IDENTITY, image="i")
        stop_jobs()  # brings the code, which no image has here

    limits = {"memory": "1G", "amd.com/gpu": "0", "vpc.amazonaws.com/pod-eni": "1", **({device: "1"} if device else {})}
    step = argo.start(Execution(compiled(pipeline_of(add_step)), "pytorch-job", tmp_path), limits=limits)
    if device:
        assert any(device in line and "gpus_per_node" in line for line in _until_submitted(step))
        assert (ended(step)[0], cluster.jobs()) == (1, [])
    else:
        cluster.next_job(240).start().succeed()
        assert ended(step)[0] == 0


def _until_submitted(step):
    for line in step.stdout:
        assert "submitted" not in line
        yield line
