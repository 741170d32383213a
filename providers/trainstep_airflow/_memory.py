"""Keeps a task's checkpoint folder and attempts beyond a clear, in the task store that Airflow has from 3.3.

Where there is none, or it refuses a try that was cleared, the attempts go into a hand-over.
"""

import logging
from functools import cached_property, partial
from typing import Any, TypeVar

from airflow.providers.common.compat.sdk import Context

from trainstep import Result
from trainstep.engine import Attempt, Record, Story, Work, merged
from trainstep_airflow._handover import Attempts, HandOver
from trainstep_airflow._instance import Instance
from trainstep_airflow._threads import Line

_log = logging.getLogger(__name__)

_WORK_KEY = "trainstep_work"
_ATTEMPTS_KEY = "trainstep_attempts"

Stored = TypeVar("Stored", bound=Record)


class TaskMemory:
    def __init__(self, context: Context) -> None:
        instance = Instance.of(context)
        self._store: Any = context.get("task_state_store")
        self._handover, self._is_first_try = HandOver(instance), instance.try_number <= 1
        self._work: Work | None = None
        self.line = Line()

    def remember(self, work: Work) -> None:
        self._work = work
        self._set(_WORK_KEY, work)

    def recall(self) -> Work | None:
        self._work = self._work or self._get(_WORK_KEY, Work)
        return self._work

    def remember_attempts(self, attempts: list[Attempt]) -> None:
        is_stored = self._set(_ATTEMPTS_KEY, Attempts.masked(attempts))
        self.line.ask(self._handover.remove if is_stored else partial(self._handover.leave, attempts))

    def remember_story(self, story: Story) -> None:
        """Only a failure is handed over, or every run would leave a Variable behind."""
        if story.is_under_way or not story.attempts:
            return
        if story.state in ("Failed", "Restarting"):
            self.remember_attempts(story.all_attempts)
        elif self._set(_ATTEMPTS_KEY, Attempts.masked(story.all_attempts)) or story.state == "Succeeded":
            self.line.ask(self._handover.remove)

    def recall_attempts(self) -> list[Attempt]:
        """The hand-over is read anew each time, since the trigger of the try before may still be at work."""
        # On a first try, any that is there comes from a deleted run that had this one's id.
        handed_over = [] if self._is_first_try else self.line.ask(self._handover.read)
        return merged(self._stored_attempts, handed_over)

    def remember_ending(self, result: Result) -> None:
        may_succeed_unseen = result.state == "Submitted"
        if (result.checkpoint_dir or may_succeed_unseen) and (work := self.recall()):
            work = work.after(result)
            self.remember(work.model_copy(update={"has_succeeded": True}) if may_succeed_unseen else work)

    @cached_property
    def _stored_attempts(self) -> list[Attempt]:
        stored = self._get(_ATTEMPTS_KEY, Attempts)
        return stored.attempts if stored else []

    def _set(self, key: str, value: Record) -> bool:
        if self._store is None:
            return False
        try:
            self.line.ask(lambda: self._store.set(key, value.model_dump_json()))
        except Exception as error:  # as for every try that was cleared
            _log.info("Airflow's task store did not take %s: %r", key, error)
            return False
        return True

    def _get(self, key: str, model: type[Stored]) -> Stored | None:
        try:
            if self._store is not None and (text := self.line.ask(lambda: self._store.get(key))):
                return model.model_validate_json(text)
        except Exception as error:
            _log.warning("cannot read %s: %r", key, error)
        return None
