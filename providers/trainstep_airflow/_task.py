"""What the provider's private modules need of a training operator. They do not import it, since it imports them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Protocol

if TYPE_CHECKING:
    from collections.abc import Collection

    from trainstep import InvalidJob


def is_template(value: object) -> bool:
    """The core has its own, but parsing a DAG must not import that."""
    return isinstance(value, str) and ("{{" in value or "{%" in value)


class TrainingTask(Protocol):
    _kind: ClassVar[str | None]
    _decorated: ClassVar[bool]  # the task's value is then its function's
    _overrides: ClassVar[tuple[str, ...]]
    _refusal: InvalidJob | None  # what rendering found wrong, for `execute` to report
    _is_previewed: bool  # rendering also fills in `manifest`, for which it reads the connection
    _result: Any
    _running: bool
    _killed: bool
    job: Any
    function: Any
    parameters: Any
    target: Any
    backend: Any
    kubernetes_conn_id: Any
    resume_after_clear: bool
    wait: bool
    deferrable: bool
    manifest: str | None
    task_id: str

    @property
    def template_fields(self) -> Collection[str]: ...

    @property
    def log(self) -> Any: ...

    def get_dag(self) -> Any: ...

    def defer(self, *, trigger: Any, method_name: str, timeout: Any) -> Any: ...
