"""The operators. DAG files are parsed all the time, so the core is imported only when a task runs."""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING, Any, ClassVar

from airflow.providers.common.compat.sdk import BaseOperator, conf

from trainstep_airflow.links import TrainingJobLink

if TYPE_CHECKING:
    import os
    from collections.abc import Iterable, Mapping, Sequence
    from datetime import timedelta

    from airflow.providers.common.compat.sdk import Context, XComArg
    from jinja2 import Environment

    from trainstep import InvalidJob, RunPolicy, TrainingJob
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

# Fields of a job that are no arguments.
_ONLY_IN_JOB = (
    *("working_dir", "env_from", "shm_size", "volumes", "service_account", "image_pull_secrets", "image_pull_policy"),
    *("node_selector", "tolerations", "labels", "annotations", "restart_policy", "kind", "step", "job_template"),
    *("elastic", "success_policy", "dynamic_workers", "job_mode", "mpi_implementation", "runtime"),
)


class TrainingJobOperator(BaseOperator):
    """Runs a distributed training job and returns its result. docs/airflow.md describes the arguments.

    `job` is a TrainingJob, a dict, a manifest or the path of a file. The other arguments override it.
    """

    _kind: ClassVar[str | None] = None
    _overrides: ClassVar[tuple[str, ...]] = (
        *("name", "image", "command", "args", "env", "nodes", "gpus_per_node", "procs_per_node"),
        *("replica_resources", "roles", "source", "checkpoint_dir", "run_policy", "job_queue", "kueue_queue"),
        *("pod_template", "namespace", "timeout", "queue_timeout", "start_timeout", "stall_timeout"),
        *("progress_pattern", "max_restarts", "max_infra_restarts", "retry_on_exit_codes", "restart_backoff"),
        *("outage_timeout", "on_finish", "logs", "finish_timeout", "wrapper"),
    )
    template_fields = ("manifest", "job", "parameters", *_overrides, "target", "backend", "kubernetes_conn_id")
    template_fields_renderers = {"manifest": "yaml", "job": "yaml", "roles": "yaml", "pod_template": "yaml"}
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
        env: Fields = None,
        nodes: Count = None,
        gpus_per_node: Count = None,
        procs_per_node: Count = None,
        replica_resources: Fields = None,
        roles: Fields = None,
        source: os.PathLike[str] | Fields = None,
        checkpoint_dir: Text = None,
        run_policy: RunPolicy | Fields = None,
        job_queue: Text = None,
        kueue_queue: Text = None,
        pod_template: Fields = None,
        wrapper: bool | Text = None,
        namespace: Text = None,
        timeout: Duration = None,
        queue_timeout: Duration = None,
        start_timeout: Duration = None,
        stall_timeout: Duration = None,
        finish_timeout: Duration = None,
        progress_pattern: Text = None,
        max_restarts: Count = None,
        max_infra_restarts: Count = None,
        retry_on_exit_codes: Words = None,
        restart_backoff: Duration = None,
        outage_timeout: Duration = None,
        on_finish: Text = None,
        logs: Text = None,
        target: Text = None,
        backend: Text = None,
        kubernetes_conn_id: Text = None,
        wait: bool = True,
        deferrable: bool | None = None,
        **kwargs: Any,
    ) -> None:
        _check_other_arguments(kwargs)
        super().__init__(**kwargs)
        self.job: Any = job
        self.parameters: Any = parameters
        self.name = name
        self.image = image
        self.command = command
        self.args = args
        self.env = env
        self.nodes = nodes
        self.gpus_per_node = gpus_per_node
        self.procs_per_node = procs_per_node
        self.replica_resources = replica_resources
        self.roles = roles
        self.source = source
        self.checkpoint_dir = checkpoint_dir
        self.run_policy = run_policy
        self.job_queue = job_queue
        self.kueue_queue = kueue_queue
        self.pod_template = pod_template
        self.wrapper = wrapper
        self.namespace: Any = namespace
        self.timeout = timeout
        self.queue_timeout = queue_timeout
        self.start_timeout = start_timeout
        self.stall_timeout = stall_timeout
        self.finish_timeout = finish_timeout
        self.progress_pattern = progress_pattern
        self.max_restarts = max_restarts
        self.max_infra_restarts = max_infra_restarts
        self.retry_on_exit_codes = retry_on_exit_codes
        self.restart_backoff = restart_backoff
        self.outage_timeout = outage_timeout
        self.on_finish = on_finish
        self.logs = logs
        self.target: Any = target
        self.backend: Any = backend
        self.kubernetes_conn_id: Any = kubernetes_conn_id
        self.wait = wait
        self.deferrable = _deferrable(deferrable)
        self.manifest: str | None = None  # for the UI; rendering fills it in
        self._refusal: InvalidJob | None = None  # what rendering found wrong, for `execute` to report
        self._running = self._killed = False

    def execute(self, context: Context) -> dict[str, Any]:
        return self._training(context).start()

    def execute_complete(self, context: Context, event: str) -> dict[str, Any]:
        return self._training(context).resume(event)

    def resume_execution(self, next_method: str, next_kwargs: dict[str, Any] | None, context: Context) -> Any:
        if next_method == "__fail__":  # the trigger crashed or timed out, and Airflow calls no on_kill for that
            self._training(context).lost_trigger(timed_out="timeout" in str((next_kwargs or {}).get("error")))
        return super().resume_execution(next_method, next_kwargs, context)

    def on_kill(self) -> None:
        from trainstep_airflow._training import kill

        kill(self)

    def render_template(
        self, content: Any, context: Context, jinja_env: Environment | None = None, seen_oids: set[int] | None = None
    ) -> Any:
        # Jinja would take the shell's `${#list}` for a comment and, in native mode, "3.10" for a number.
        if isinstance(content, str) and "{{" not in content and "{%" not in content:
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
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.task_ids: Any = task_ids
        self.name: Any = name
        self.namespace: Any = namespace
        self.backend: Any = backend
        self.kubernetes_conn_id: Any = kubernetes_conn_id
        self._by_name = name is not None  # a name that renders to nothing must not mean "every job"

    def execute(self, context: Context) -> list[str]:
        from trainstep_airflow._cancelling import cancel_jobs

        return cancel_jobs(self, context)


def _check_other_arguments(arguments: Mapping[str, Any]) -> None:
    for name in (name for name in _ONLY_IN_JOB if name in arguments):
        raise TypeError(f"{name} is a field of the job, not an argument; pass job={{{name!r}: ...}}")
    if resources := arguments.get("resources"):
        message = "resources is Airflow's own argument, and does not reach the job; pass replica_resources"
        if not (isinstance(resources, dict) and set(resources) <= {"cpus", "ram", "disk", "gpus"}):
            raise TypeError(message)
        warnings.warn(message, stacklevel=2)  # it may come from default_args, for other tasks


def _deferrable(given: bool | None) -> bool:
    return bool(conf.getboolean("operators", "default_deferrable", fallback=False)) if given is None else given
