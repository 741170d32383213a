"""Keeps a task's checkpoint folder and attempts beyond a clear. Before Airflow 3.3 only its job does."""

import logging
from typing import Any

from airflow.providers.common.compat.sdk import Context, redact

from trainstep import Result
from trainstep.engine import Attempt, Record, Work

_log = logging.getLogger(__name__)

_KEY = "trainstep_work"
_ATTEMPTS_KEY = "trainstep_attempts"


class _Attempts(Record):
    version: int = 1
    attempts: list[Attempt]


class TaskMemory:
    def __init__(self, context: Context) -> None:
        self._store: Any = context.get("task_state_store")
        self._work: Work | None = None

    def remember(self, work: Work) -> None:
        self._work = work
        try:
            if self._store is not None:
                self._store.set(_KEY, work.model_dump_json())
        except Exception as error:  # the job has the same, for as long as it is kept
            _log.warning("cannot remember the checkpoint folder: %r", error)

    def recall(self) -> Work | None:
        try:
            if self._work is None and self._store is not None and (stored := self._store.get(_KEY)):
                self._work = Work.model_validate_json(stored)
        except Exception as error:
            _log.warning("cannot recall the last checkpoint folder: %r", error)
        return self._work

    def remember_attempts(self, attempts: list[Attempt]) -> None:
        """All that the task has had, in their order. Their messages may quote what Airflow masks."""
        masked = [each.model_copy(update={"message": redact(each.message)}) for each in attempts]
        try:
            if self._store is not None:
                self._store.set(_ATTEMPTS_KEY, _Attempts(attempts=masked).model_dump_json())
        except Exception as error:
            _log.warning("cannot remember this try's attempts: %r", error)

    def recall_attempts(self) -> list[Attempt]:
        try:
            if self._store is not None and (stored := self._store.get(_ATTEMPTS_KEY)):
                return _Attempts.model_validate_json(stored).attempts
        except Exception as error:
            _log.warning("cannot recall the attempts of earlier tries: %r", error)
        return []

    def remember_ending(self, result: Result) -> None:
        may_succeed_unseen = result.state == "Submitted"
        if (result.checkpoint_dir or may_succeed_unseen) and (work := self.recall()):
            work = work.after(result)
            self.remember(work.model_copy(update={"has_succeeded": True}) if may_succeed_unseen else work)
