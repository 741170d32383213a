"""The operators. DAG files are parsed all the time, so the core is imported only when a task runs."""

from __future__ import annotations

import inspect
import warnings
from typing import TYPE_CHECKING, Any, ClassVar, cast

from airflow.providers.common.compat.sdk import AirflowException, BaseOperator

from trainstep_airflow._conf import conf
from trainstep_airflow._task import is_template
from trainstep_airflow.links import TrainingJobLink

if TYPE_CHECKING:
    import os
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from datetime import timedelta

    from airflow.providers.common.compat.sdk import Context, XComArg
    from jinja2 import Environment
    from typing_extensions import Unpack

    from trainstep import InvalidJob, Result, RunPolicy, TrainingJob
    from trainstep_airflow._keywords import TaskKeywords
    from trainstep_airflow._training import Training

    # Any argument may be a template or another task's output.
    Text = str | XComArg | None
    Count = int | Text
    Duration = float | timedelta | Text
    Words = Sequence[Any] | Text
    Fields = Mapping[str, Any] | Text

__all__ = [
    "CancelTrainingJobOperator",
    "MPIJobOperator",
    "MXNetJobOperator",
    "PyTorchJobOperator",
    "TFJobOperator",
    "TrainingJobOperator",
]

_NOT_OVERRIDES = (
    "job",
    "function",
    "parameters",
    "target",
    "backend",
    "kubernetes_conn_id",
    "resume_after_clear",
    "wait",
    "deferrable",
)


def _overrides_of(init: Callable[..., None]) -> tuple[str, ...]:
    parameters = inspect.signature(init).parameters.values()
    return tuple(each.name for each in parameters if each.kind is each.KEYWORD_ONLY and each.name not in _NOT_OVERRIDES)


class TrainingJobOperator(BaseOperator):
    """Runs a distributed training job and returns its result. docs/airflow.md describes the arguments.

    `job` is a TrainingJob, a dict, a manifest or the path of a file. The other arguments override it.
    """

    _kind: ClassVar[str | None] = None
    _decorated: ClassVar[bool] = False
    _is_previewed = True
    template_fields_renderers = dict.fromkeys(("manifest", "job", "roles", "pod_template", "fallbacks"), "yaml")
    operator_extra_links = (TrainingJobLink(),)
    ui_color = "#d8ecf3"

    def __init__(
        self,
        *,
        job: TrainingJob | os.PathLike[str] | Fields = None,
        parameters: Fields = None,
        name: Text = None,
        image: Text = None,
        command: Words = None,
        args: Words = None,
        function: Callable[..., Any] | None = None,
        function_kwargs: Fields = None,
        env: Fields = None,
        env_from: Words = None,
        working_dir: Text = None,
        nodes: Count = None,
        gpus_per_node: Count = None,
        procs_per_node: Count = None,
        replica_resources: Fields = None,
        roles: Fields = None,
        source: os.PathLike[str] | Fields = None,
        packages: os.PathLike[str] | Words = None,
        volumes: Words = None,
        node_selector: Fields = None,
        tolerations: Words = None,
        labels: Fields = None,
        service_account: Text = None,
        inputs: Fields = None,
        store: Text = None,
        checkpoint_dir: Text = None,
        resume_from: Text = None,
        save_grace: Duration = None,
        run_policy: RunPolicy | Fields = None,
        job_queue: Text = None,
        kueue_queue: Text = None,
        fallbacks: Words = None,
        pod_template: Fields = None,
        wrapper: bool | Text = None,
        namespace: Text = None,
        timeout: Duration = None,
        queue_timeout: Duration = None,
        start_timeout: Duration = None,
        stall_timeout: Duration = None,
        finish_timeout: Duration = None,
        progress_pattern: Text = None,
        metric_pattern: Text = None,
        stop_on_nan: bool | Text = None,
        max_restarts: Count = None,
        max_infra_restarts: Count = None,
        retry_on_exit_codes: Words = None,
        rules: Words = None,
        restart_backoff: Duration = None,
        outage_timeout: Duration = None,
        on_finish: Text = None,
        logs: Text = None,
        target: Text = None,
        backend: Text = None,
        kubernetes_conn_id: Text = None,
        resume_after_clear: bool = False,
        wait: bool = True,
        deferrable: bool | None = None,
        **kwargs: Unpack[TaskKeywords],
    ) -> None:
        arguments = dict(locals())
        _warn_of_resources(kwargs.get("resources"))
        try:
            super().__init__(**cast("Any", kwargs))
        except (TypeError, AirflowException):
            _refuse_fields_of_the_job(kwargs)
            raise
        for keyword in self._overrides:
            value = arguments[keyword]
            setattr(self, keyword, None if _is_default_for_pod_operators(self, keyword, value) else value)
        self.function: Any = function  # no template field: its text is never rendered
        self.job: Any = job
        self.parameters: Any = parameters
        self.target: Any = target
        self.backend: Any = backend
        self.kubernetes_conn_id: Any = kubernetes_conn_id
        self.resume_after_clear = resume_after_clear
        self.wait = wait
        self.deferrable = _deferrable(deferrable)
        self.manifest: str | None = None  # for the UI; rendering fills it in
        # Plain values, since Airflow gives each try a shallow copy of the operator.
        self._refusal: InvalidJob | None = None
        self._result: Result | None = None
        self._running = self._killed = False

    _overrides: ClassVar[tuple[str, ...]] = _overrides_of(__init__)
    template_fields = ("manifest", "job", "parameters", *_overrides, "target", "backend", "kubernetes_conn_id")

    def execute(self, context: Context) -> Any:
        return self._training(context).start()

    def execute_complete(self, context: Context, event: str) -> Any:
        return self._training(context).resume(event)

    def resume_execution(self, next_method: str, next_kwargs: dict[str, Any] | None, context: Context) -> Any:
        if next_method == "__fail__":  # the trigger crashed or timed out, and Airflow calls no on_kill for that
            self._training(context).lost_trigger(timed_out="timeout" in str((next_kwargs or {}).get("error")))
        return super().resume_execution(next_method, next_kwargs, context)

    def dry_run(self) -> None:
        """Raises InvalidJob for a mistake in the job. It passes over templates and the outputs of other tasks."""
        from trainstep_airflow._dry_run import check_task

        check_task(self, self._unrendered_arguments())

    def _unrendered_arguments(self) -> Any:
        return self.function_kwargs  # type: ignore[attr-defined]

    def on_kill(self) -> None:
        from trainstep_airflow._training import kill

        kill(self)

    def get_openlineage_facets_on_complete(self, task_instance: Any) -> Any:
        from trainstep_airflow._lineage import lineage_of

        return lineage_of(self, self._result)

    def render_template(
        self, content: Any, context: Context, jinja_env: Environment | None = None, seen_oids: set[int] | None = None
    ) -> Any:
        # Jinja would take the shell's `${#list}` for a comment and, in native mode, "3.10" for a number.
        if isinstance(content, str) and not is_template(content):
            return content
        return super().render_template(content, context, jinja_env, seen_oids)

    def _do_render_template_fields(
        self, parent: Any, template_fields: Iterable[str], context: Context, jinja_env: Environment, seen_oids: set[int]
    ) -> None:
        # A mapped task calls this, and not `render_template_fields`.
        if parent is not self:
            super()._do_render_template_fields(parent, template_fields, context, jinja_env, seen_oids)
            return
        from trainstep_airflow._rendering import render_fields

        render_fields(self, lambda value: self.render_template(value, context, jinja_env, seen_oids), seen_oids)

    def _training(self, context: Context) -> Training:
        from trainstep_airflow._training import Training

        return Training(self, context)


class PyTorchJobOperator(TrainingJobOperator):
    """Runs a PyTorchJob."""

    _kind = "PyTorchJob"


class TFJobOperator(TrainingJobOperator):
    """Runs a TFJob."""

    _kind = "TFJob"


class MXNetJobOperator(TrainingJobOperator):
    """Runs an MXJob."""

    _kind = "MXJob"


class MPIJobOperator(TrainingJobOperator):
    """Runs an MPIJob."""

    _kind = "MPIJob"


class CancelTrainingJobOperator(BaseOperator):
    """Stops the jobs of this DAG run, or of some of its tasks, or the job called `name`. Returns their names."""

    template_fields = ("task_ids", "name", "namespace", "backend", "kubernetes_conn_id")
    ui_color = TrainingJobOperator.ui_color

    def __init__(
        self,
        *,
        task_ids: Words = None,
        name: Text = None,
        namespace: Text = None,
        backend: Text = None,
        kubernetes_conn_id: Text = None,
        **kwargs: Unpack[TaskKeywords],
    ) -> None:
        super().__init__(**cast("Any", kwargs))
        self.task_ids: Any = task_ids
        self.name: Any = name
        self.namespace: Any = namespace
        self.backend: Any = backend
        self.kubernetes_conn_id: Any = kubernetes_conn_id
        self._by_name = name is not None  # a name that renders to nothing must not mean "every job"

    def execute(self, context: Context) -> list[str]:
        from trainstep_airflow._cancelling import cancel_jobs

        return cancel_jobs(self, context, by_name=self._by_name)


def _refuse_fields_of_the_job(arguments: Mapping[str, Any]) -> None:
    """For arguments that Airflow has refused. Only then is the core worth importing."""
    from trainstep import TrainingJob

    for name in sorted(arguments.keys() & TrainingJob.model_fields.keys() - {"resources"}):
        raise TypeError(f"{name} is a field of the job, not an argument; pass job={{{name!r}: ...}}") from None


def _is_default_for_pod_operators(operator: BaseOperator, keyword: str, value: object) -> bool:
    """KubernetesPodOperator has keywords of the same names, which take the objects of the Kubernetes client."""
    if not (isinstance(value, list) and any(type(item).__module__.startswith("kubernetes.") for item in value)):
        return False
    holders = (operator.get_dag(), operator.task_group)
    return any(getattr(holder, "default_args", {}).get(keyword) == value for holder in holders)


def _warn_of_resources(resources: object) -> None:
    if resources:
        message = "resources is Airflow's own argument, and does not reach the job; pass replica_resources"
        if not (isinstance(resources, dict) and set(resources) <= {"cpus", "ram", "disk", "gpus"}):
            raise TypeError(message)
        warnings.warn(message, stacklevel=2)  # it may come from default_args, for other tasks


def _deferrable(given: bool | None) -> bool:
    return bool(conf.getboolean("operators", "default_deferrable", fallback=False)) if given is None else given
