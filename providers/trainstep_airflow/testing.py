"""For the unit tests of a DAG. Nothing here needs Airflow's database or a cluster."""

import copy
import inspect
from collections.abc import Mapping
from typing import Any

from trainstep_airflow._dry_run import with_outputs
from trainstep_airflow._rendering import plan_of
from trainstep_airflow.operators import TrainingJobOperator

__all__ = ["manifest_of"]


def manifest_of(task: Any, context: Mapping[str, Any] | None = None, /, **arguments: Any) -> dict[str, Any]:
    """What a training task would submit, without the marks of a run. Raises InvalidJob as the task would.

    `context` has the values for its templates, such as {"ds": "2026-03-01"}. `arguments` are those that only a run
    knows: the ones that the task is mapped over, and outputs of other tasks.
    """
    if isinstance(task, TrainingJobOperator):
        operator = _with_arguments(task, arguments)
    elif issubclass(getattr(task, "operator_class", object), TrainingJobOperator):
        operator = task.unmap({"op_kwargs": arguments} if task.operator_class._decorated else arguments)
    else:
        raise TypeError(f"manifest_of takes a training task, such as dag.get_task('train'), not {task!r}")
    for field in operator.template_fields:
        setattr(operator, field, with_outputs(getattr(operator, field), lambda _: "(an output of another task)"))
    operator._is_previewed = False  # that would read the connection, from the database
    operator.render_template_fields({"params": dict(operator.params), **(context or {})})
    if operator._refusal:
        raise operator._refusal
    return plan_of(operator, {}).preview_somewhere().manifest


def _with_arguments(task: Any, arguments: Mapping[str, Any]) -> Any:
    operator = copy.copy(task)
    parameters = list(inspect.signature(task.function).parameters) if task._decorated else []
    if task._decorated:
        operator.op_args, operator.op_kwargs = (
            (),
            {**dict(zip(parameters, task.op_args, strict=False)), **task.op_kwargs},
        )
    for name, value in arguments.items():
        if name in parameters:
            operator.op_kwargs[name] = value
        elif name in task.template_fields:
            setattr(operator, name, value)
        else:
            raise TypeError(f"{name} is not an argument of the task {task.task_id}")
    return operator
