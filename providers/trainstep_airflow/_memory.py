"""Keeps a task's checkpoint folder and attempts beyond a clear. Before Airflow 3.3 only its job does."""

import logging
from typing import Any, TypeVar

from airflow.providers.common.compat.sdk import Context, redact

from trainstep import Result
from trainstep.engine import Attempt, Record, Work
from trainstep_airflow._threads import Line

_log = logging.getLogger(__name__)

_WORK_KEY = "trainstep_work"
_ATTEMPTS_KEY = "trainstep_attempts"

Stored = TypeVar("Stored", bound=Record)


class _Attempts(Record):
    version: int = 1
    attempts: list[Attempt]


class TaskMemory:
    def __init__(self, context: Context) -> None:
        self._store: Any = context.get("task_state_store")
        self._work: Work | None = None
        self.line = Line()

    def remember(self, work: Work) -> None:
        self._work = work
        self._set(_WORK_KEY, work)

    def recall(self) -> Work | None:
        self._work = self._work or self._get(_WORK_KEY, Work)
        return self._work

    def remember_attempts(self, attempts: list[Attempt]) -> None:
        """All that the task has had, in their order. Their messages may quote what Airflow masks."""
        masked = [each.model_copy(update={"message": redact(each.message)}) for each in attempts]
        self._set(_ATTEMPTS_KEY, _Attempts(attempts=masked))

    def recall_attempts(self) -> list[Attempt]:
        stored = self._get(_ATTEMPTS_KEY, _Attempts)
        return stored.attempts if stored else []

    def remember_ending(self, result: Result) -> None:
        may_succeed_unseen = result.state == "Submitted"
        if (result.checkpoint_dir or may_succeed_unseen) and (work := self.recall()):
            work = work.after(result)
            self.remember(work.model_copy(update={"has_succeeded": True}) if may_succeed_unseen else work)

    def _set(self, key: str, value: Record) -> None:
        try:
            if self._store is not None:
                self.line.ask(lambda: self._store.set(key, value.model_dump_json()))
        except Exception as error:  # the job has the same, for as long as it is kept
            _log.warning("cannot store %s: %r", key, error)

    def _get(self, key: str, model: type[Stored]) -> Stored | None:
        try:
            if self._store is not None and (text := self.line.ask(lambda: self._store.get(key))):
                return model.model_validate_json(text)
        except Exception as error:
            _log.warning("cannot read %s: %r", key, error)
        return None
