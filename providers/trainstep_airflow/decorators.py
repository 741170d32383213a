"""`@pytorch_job` and its siblings. Airflow also offers each on `task`, where it has no types."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ParamSpec, Protocol, TypeVar, cast, overload

from airflow.providers.common.compat.sdk import DecoratedOperator, task_decorator_factory

from trainstep_airflow.operators import TrainingJobOperator

if TYPE_CHECKING:
    from airflow.providers.common.compat.sdk import Context
    from airflow.sdk.bases.decorator import Task
    from jinja2 import Environment

__all__ = ["mpi_job", "mxnet_job", "pytorch_job", "tf_job", "training_job"]

_Keywords = ParamSpec("_Keywords")
_Parameters = ParamSpec("_Parameters")
_Value = TypeVar("_Value")


class _TrainingJobTask(DecoratedOperator, TrainingJobOperator):
    custom_operator_name = "@task.training_job"
    template_fields = ("op_args", "op_kwargs", *TrainingJobOperator.template_fields)
    template_fields_renderers = TrainingJobOperator.template_fields_renderers
    _decorated = True
    _has_arguments = False  # Airflow 2's `dag.test()` renders a deferred task again as it resumes it

    def __init__(self, *, python_callable: Callable[..., Any], **kwargs: Any) -> None:
        for name in kwargs.keys() & {"function", "function_kwargs", "command", "args"}:
            raise TypeError(f"{self.custom_operator_name} takes no {name}: it runs the function as it is called")
        given = kwargs.pop("op_kwargs", None) or {}
        # Airflow checks that every parameter has a value, and only the pod can fill in those of `inputs`.
        paths = _left_to_inputs(python_callable, kwargs.get("op_args") or (), given, kwargs.get("inputs"))
        super().__init__(python_callable=python_callable, op_kwargs={**dict.fromkeys(paths), **given}, **kwargs)
        self.op_kwargs = given
        if not self.wait:
            raise TypeError(f"{self.custom_operator_name} has to wait for its value; pass function= to an operator")
        self.function = python_callable
        self.command = self.args = None  # default_args may have them for other tasks

    def execute(self, context: Context) -> Any:
        # DecoratedOperator's own looks for assets among the values, which are JSON here. On Airflow 3.0 it also
        # needs a method that only PythonOperator has.
        return self._training(context).start()

    def _do_render_template_fields(
        self, parent: Any, template_fields: Iterable[str], context: Context, jinja_env: Environment, seen_oids: set[int]
    ) -> None:
        if parent is self:
            if not self._has_arguments:
                self.op_args = self.render_template(self.op_args, context, jinja_env, seen_oids)
                self.op_kwargs = self.render_template(self.op_kwargs, context, jinja_env, seen_oids)
                self.function_kwargs, self._has_arguments = self._arguments(context), True
            seen_oids.update(map(id, (self.op_args, self.op_kwargs, self.function_kwargs)))  # they are data now
        super()._do_render_template_fields(parent, template_fields, context, jinja_env, seen_oids)

    def _unrendered_arguments(self) -> Any:
        """Airflow has checked that the context has every one that is not given."""
        return self._arguments(dict.fromkeys(inspect.signature(self.python_callable).parameters, "{{ context }}"))

    def _arguments(self, context: Any) -> dict[str, Any]:
        """All by name. A parameter such as `ds` gets its value from the context, as in any task."""
        parameters = inspect.signature(self.python_callable).parameters.values()
        named = [each.name for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
        positional = [
            each.name for each in parameters if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)
        ]
        if len(self.op_args) > len(positional):
            raise TypeError(f"{self.custom_operator_name} cannot fill *args, since arguments go by name")
        inputs = self.inputs if isinstance(self.inputs, Mapping) else {}  # type: ignore[attr-defined]
        from_context = {name: context[name] for name in named if name in context and name not in inputs}
        arguments = {**from_context, **dict(zip(positional, self.op_args, strict=False)), **self.op_kwargs}
        return {name: list(value) if _is_sequence(value) else value for name, value in arguments.items()}


class _PyTorchJobTask(_TrainingJobTask):
    custom_operator_name = "@task.pytorch_job"
    _kind = "PyTorchJob"


class _TFJobTask(_TrainingJobTask):
    custom_operator_name = "@task.tf_job"
    _kind = "TFJob"


class _MXNetJobTask(_TrainingJobTask):
    custom_operator_name = "@task.mxnet_job"
    _kind = "MXJob"


class _MPIJobTask(_TrainingJobTask):
    custom_operator_name = "@task.mpi_job"
    _kind = "MPIJob"


def _left_to_inputs(function: Callable[..., Any], args: Sequence[Any], kwargs: Any, inputs: Any) -> list[str]:
    """The names are not known yet if `inputs` as a whole is a template, or another task's output."""
    unfilled = list(inspect.signature(function).parameters.values())[len(args) :]
    names = (each.name for each in unfilled if each.default is each.empty and each.kind is not each.VAR_POSITIONAL)
    is_input = inputs.__contains__ if isinstance(inputs, Mapping) else lambda _: inputs is not None
    return [name for name in names if name not in kwargs and is_input(name)]


def _is_sequence(value: object) -> bool:
    """The outputs of a mapped task come as a lazy one."""
    return isinstance(value, Sequence) and not isinstance(value, str | bytes | tuple)


class _Configured(Protocol):
    def __call__(self, function: Callable[_Parameters, _Value], /) -> Task[_Parameters, _Value]: ...


class _Decorator(Protocol[_Keywords]):
    @overload
    def __call__(  # type: ignore[overload-overlap]  # the keywords take no function
        self, function: Callable[_Parameters, _Value], /
    ) -> Task[_Parameters, _Value]: ...

    @overload
    def __call__(self, *args: _Keywords.args, **kwargs: _Keywords.kwargs) -> _Configured: ...


def _decorator(operator: type[_TrainingJobTask], like: Callable[_Keywords, object]) -> _Decorator[_Keywords]:
    def decorate(python_callable: Callable[..., Any] | None = None, **kwargs: Any) -> Any:
        """Runs the function on every rank of a training job. The keywords are the operator's."""
        return task_decorator_factory(python_callable, decorated_operator_class=operator, **kwargs)

    return cast("_Decorator[_Keywords]", decorate)


training_job = _decorator(_TrainingJobTask, like=TrainingJobOperator)
pytorch_job = _decorator(_PyTorchJobTask, like=TrainingJobOperator)
tf_job = _decorator(_TFJobTask, like=TrainingJobOperator)
mxnet_job = _decorator(_MXNetJobTask, like=TrainingJobOperator)
mpi_job = _decorator(_MPIJobTask, like=TrainingJobOperator)
