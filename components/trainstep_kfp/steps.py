"""The tasks that our functions return.

What KFP lets one set on a task goes to the step's own pod, which only waits. Whoever asks a training task for a GPU,
memory or a volume means the trainer, so the task refuses, and `waiting_pod` takes what is meant for that pod.
"""

import copy
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NoReturn

from kfp import dsl
from kfp.dsl.pipeline_context import Pipeline

from trainstep import InvalidJob
from trainstep.engine import refusal
from trainstep.engine.drafts import slug

_RETRY_FOR = "8760h"
# What the trainer takes in place of each setting of kfp-kubernetes. For the rest there is `pod_template`.
_KEYWORDS = {
    "pvcMount": 'volumes=[{"pvc": NAME, "mount_path": PATH}]',
    "secretAsVolume": 'volumes=[{"secret": NAME, "mount_path": PATH}]',
    "configMapAsVolume": 'volumes=[{"config_map": NAME, "mount_path": PATH}]',
    "emptyDirMounts": 'volumes=[{"empty_dir": True, "mount_path": PATH}]',
    "secretAsEnv": 'env={VARIABLE: {"secret": NAME, "key": KEY}}',
    "configMapAsEnv": 'env_from=[{"config_map": NAME}]',
    "nodeSelector": "node_selector={LABEL: VALUE}",
    "tolerations": "tolerations=[...]",
    "podMetadata": 'labels={...} or job={"annotations": {...}}',
    "imagePullSecret": 'job={"image_pull_secrets": [NAME]}',
    "imagePullPolicy": 'job={"image_pull_policy": POLICY}',
    "enabledSharedMemory": 'job={"shm_size": SIZE}',
    "activeDeadlineSeconds": "timeout=DURATION",
}


def _misdirected(setting: str, keyword: str, *, may_wait: bool = True) -> InvalidJob:
    otherwise = ". If it is meant for the pod that waits, set it on task.waiting_pod" if may_wait else ""
    problem = "would go to the pod that waits for the job, and not to the trainer"
    return refusal((setting,), f"{problem}; pass {keyword} to the function that adds the training step{otherwise}")


def _refused(method: str, keyword: str, *, may_wait: bool = True) -> Callable[..., NoReturn]:
    def refuse(*_: Any, **__: Any) -> NoReturn:
        raise _misdirected(method, keyword, may_wait=may_wait)

    return refuse


class WaitingTask(dsl.PipelineTask):  # type: ignore[misc]  # kfp has no types
    """Its settings go to its own pod, which has no use for an accelerator."""

    set_accelerator_limit = _refused("set_accelerator_limit", "gpus_per_node=COUNT", may_wait=False)
    set_gpu_limit = _refused("set_gpu_limit", "gpus_per_node=COUNT", may_wait=False)
    set_accelerator_type = _refused(
        "set_accelerator_type", "gpus_per_node=COUNT, or replica_resources={TYPE: COUNT},", may_wait=False
    )
    add_node_selector_constraint = _refused(
        "add_node_selector_constraint", "gpus_per_node=COUNT and node_selector={LABEL: VALUE}", may_wait=False
    )

    def set_retry(
        self,
        num_retries: int,
        backoff_duration: str | None = None,
        backoff_factor: float | None = None,
        backoff_max_duration: str | None = None,
        *more: Any,
        **keywords: Any,
    ) -> Any:
        """Argo kills a retried step once `backoff_max_duration` has passed, and KFP's default is one hour."""
        limit = backoff_max_duration or _RETRY_FOR
        return super().set_retry(num_retries, backoff_duration, backoff_factor, limit, *more, **keywords)

    def set_display_name(self, name: str) -> Any:
        """It also names a job that has no name of its own."""
        if "display_name" in self.component_spec.inputs:
            self.inputs["display_name"] = slug(name, 63)
        return super().set_display_name(name)


class TrainingTask(WaitingTask):
    """A training step. The trainer's pods are set by the step's keywords, and its own pod through `waiting_pod`."""

    set_cpu_request = _refused("set_cpu_request", 'replica_resources={"cpu": CORES}')
    set_cpu_limit = _refused("set_cpu_limit", 'replica_resources={"cpu": CORES}')
    set_memory_request = _refused("set_memory_request", 'replica_resources={"memory": SIZE}')
    set_memory_limit = _refused("set_memory_limit", 'replica_resources={"memory": SIZE}')
    set_env_variable = _refused("set_env_variable", "env={NAME: VALUE}")
    set_container_image = _refused("set_container_image", "image=IMAGE")

    @property
    def waiting_pod(self) -> WaitingTask:
        """The same task, on which KFP's methods and kfp-kubernetes' helpers set the pod that waits for the job."""
        same = WaitingTask.__new__(WaitingTask)
        same.__dict__ = self.__dict__
        return same

    @property
    def platform_config(self) -> dict[str, Any]:
        return _ReadOnlyConfig(self.waiting_pod.platform_config)

    @platform_config.setter
    def platform_config(self, config: Mapping[str, Any]) -> None:
        if config:
            self.platform_config.update(config)  # which refuses it
        self.waiting_pod.platform_config = {}

    def import_model_on_demand(self) -> None:
        """For a `store` that is not KFP's own."""
        self._outputs: dict[str, Any] = _WithImportedModel(self)

    def set_debug_pause(self, *arguments: Any, **keywords: Any) -> Any:
        """KFP does this with a variable."""
        self.waiting_pod.set_debug_pause(*arguments, **keywords)
        return self


class _WithImportedModel(dict[str, Any]):
    """KFP fails a task whose artifact is outside the run's folder. Only an importer's may be anywhere.

    It is added when the model is first asked for, since it would fail a run whose trainer has no model to give.
    """

    def __init__(self, task: dsl.PipelineTask) -> None:
        super().__init__(task.outputs)
        self._group, self._imported = task.parent_task_group, None

    def __getitem__(self, name: str) -> Any:
        pipeline = Pipeline.get_default_pipeline()
        if name == "model" and pipeline and self._imported is None:
            pipeline.groups.append(self._group)
            try:
                imported = _importing()(uri=self["model_uri"]).output
            finally:
                pipeline.groups.pop()
            imported.stands_for, self._imported = super().__getitem__(name), imported  # see producers.py
        return super().__getitem__(name) if name != "model" or self._imported is None else self._imported


@cache
def _importing() -> Any:
    """A sub-pipeline, since the backend gives an importer a pipeline's input, but not a task's output."""

    def stored_model(uri: str) -> dsl.Model:
        return dsl.importer(uri, dsl.Model).output

    outer, Pipeline._default_pipeline = Pipeline._default_pipeline, None  # KFP defines none inside another
    try:
        return dsl.pipeline(stored_model)
    finally:
        Pipeline._default_pipeline = outer


class _ReadOnlyConfig(dict[str, Any]):
    """The compiler reads it. Each helper of kfp-kubernetes writes back all that was there, with its own setting."""

    def __setitem__(self, platform: str, settings: Any) -> NoReturn:
        before = self.get(platform, {})
        setting = next((name for name in settings or () if settings[name] != before.get(name)), "platform_config")
        raise _misdirected(setting, _KEYWORDS.get(setting, "pod_template={...}"))

    def setdefault(self, platform: str, settings: Any = None) -> Any:
        self[platform] = settings

    def update(self, *configs: Any, **more: Any) -> None:
        for platform, settings in dict(*configs, **more).items():
            self[platform] = settings

    def __deepcopy__(self, memo: dict[int, Any]) -> dict[str, Any]:
        return copy.deepcopy(dict(self), memo)
