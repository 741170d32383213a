"""Keeps a task's checkpoint folder and attempts for its next try, which may come after its job has gone.

Airflow has a task store from 3.3, but that refuses a try which was cleared, and from 3.4 a clear empties it. So a try
that fails also leaves a hand-over. One that succeeds does not, or every run would leave a Variable behind.
"""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, TypeVar

from airflow.providers.common.compat.sdk import Context

from trainstep import Result
from trainstep.engine import Attempt, Identity, Record, Story, Work, merged
from trainstep_airflow._handover import HandOver, Tries
from trainstep_airflow._instance import Instance
from trainstep_airflow._threads import Line

_log = logging.getLogger(__name__)

_WORK_KEY = "trainstep_work"
_ATTEMPTS_KEY = "trainstep_attempts"

Stored = TypeVar("Stored", bound=Record)


class TaskMemory:
    def __init__(self, context: Context, identity: Callable[[], Identity]) -> None:
        instance = Instance.of(context)
        self._store: Any = context.get("task_state_store")
        self._handover, self._is_first_try = HandOver(instance), instance.try_number <= 1
        self._identity = identity
        self.work: Work | None = None
        self.is_cleared = False
        self.line = Line()

    def after_clears(self, inferred: Identity) -> Identity:
        """Airflow may restart a running task that was cleared as if it were a retry. The cleared try knew better."""
        left = self._handed_over()
        least = left.generation if left.epoch == inferred.epoch else 0
        return replace(inferred, generation=max(inferred.generation, least))

    def remember(self, work: Work) -> None:
        self.work = work
        self._set(_WORK_KEY, work)

    def recall(self) -> Work | None:
        self.work = self.work or self._get(_WORK_KEY, Work) or self._handed_over().work
        return self.work

    def remember_attempts(self, attempts: list[Attempt]) -> None:
        own = self._identity()
        next_try = replace(own, generation=own.generation + 1) if self.is_cleared else own
        # This goes first, since a stopped try has only seconds.
        self.line.ask(partial(self._handover.leave, attempts, self.recall(), next_try))
        self._set(_ATTEMPTS_KEY, Tries.masked(attempts))

    def remember_story(self, story: Story) -> None:
        if story.is_under_way or not story.attempts:
            return
        if story.state in ("Failed", "Restarting"):
            self.remember_attempts(story.all_attempts)
        else:
            self._set(_ATTEMPTS_KEY, Tries.masked(story.all_attempts))

    def recall_attempts(self) -> list[Attempt]:
        return merged(self._stored_attempts, self._handed_over().attempts)

    def remember_ending(self, result: Result) -> None:
        may_succeed_unseen = result.state == "Submitted"
        if (result.checkpoint_dir or may_succeed_unseen) and (work := self.recall()):
            work = work.after(result)
            self.remember(work.model_copy(update={"has_succeeded": True}) if may_succeed_unseen else work)
        if result.state != "Failed":
            self.line.ask(self._handover.remove)

    def _handed_over(self) -> Tries:
        """It is read anew each time, since the trigger of the try before may still be stopping its job."""
        if self._is_first_try:  # any that is there comes from a deleted run that had this one's id
            return Tries()
        return self.line.ask(self._handover.read)

    @cached_property
    def _stored_attempts(self) -> list[Attempt]:
        stored = self._get(_ATTEMPTS_KEY, Tries)
        return stored.attempts if stored else []

    def _set(self, key: str, value: Record) -> None:
        try:
            if self._store is not None:
                self.line.ask(lambda: self._store.set(key, value.model_dump_json()))
        except Exception as error:  # as for every try that was cleared
            _log.info("Airflow's task store did not take %s: %r", key, error)

    def _get(self, key: str, model: type[Stored]) -> Stored | None:
        try:
            if self._store is not None and (text := self.line.ask(lambda: self._store.get(key))):
                return model.model_validate_json(text)
        except Exception as error:
            _log.warning("cannot read %s: %r", key, error)
        return None
