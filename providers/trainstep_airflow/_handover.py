"""Hands what a failed try knows to the next one in a Variable: the one place that outlasts a clear in every Airflow.

Each task instance has its own, since Airflow cannot lock one. Some tasks never run again, and before Airflow 3.3 a
task cannot list Variables. So each DAG has one more, which lists its hand-overs, for those to expire.
"""

import hashlib
import logging
import threading
import time
from dataclasses import dataclass
from typing import Any

from airflow.providers.common.compat.sdk import Variable, redact

from trainstep.engine import Attempt, Identity, Record, Work
from trainstep_airflow._instance import Instance
from trainstep_airflow._variables import read_variable

_log = logging.getLogger(__name__)

_KEPT_SECONDS = 30 * 24 * 3600  # as in Airflow's task store
_MOST_REMOVED_AT_ONCE = 5  # a task that is being stopped has only seconds

_editing_list = threading.Lock()  # for a triggerer's many tasks. Between processes, a race can only leave litter


class Tries(Record):
    version: int = 1
    attempts: list[Attempt] = []  # all that the task has had, in their order
    work: Work | None = None  # of the last
    generation: int = 0  # the least that the next try has, within this epoch
    epoch: str = ""

    @classmethod
    def masked(cls, attempts: list[Attempt], **others: Any) -> "Tries":
        """Their messages may quote what Airflow masks."""
        return cls(attempts=[each.model_copy(update={"message": redact(each.message)}) for each in attempts], **others)


class _HandOvers(Record):
    version: int = 1
    written: dict[str, float] = {}  # each one's key, and its Unix time


@dataclass(frozen=True, slots=True)
class HandOver:
    """These block, and never raise: a figure is no reason to fail a task, or to leave its job running."""

    instance: Instance

    def leave(self, attempts: list[Attempt], work: Work | None, next_try: Identity) -> None:
        whose = f"{self.instance.step} in {self.instance.run}"
        description = f"The cost and the checkpoint folder of {whose}, for its next try."
        try:
            tries = Tries.masked(attempts, work=work, generation=next_try.generation, epoch=next_try.epoch)
            Variable.set(self._key, tries.model_dump_json(), description=description)
            self._update_list(is_there=True)
        except Exception as error:
            _log.warning("cannot write the Variable %s, so the next try may miss this one's cost: %r", self._key, error)

    def read(self) -> Tries:
        try:
            return Tries.model_validate_json(read_variable(self._key) or "{}")
        except Exception as error:
            _log.warning("cannot read the Variable %s, so an earlier try's cost may be missing: %r", self._key, error)
            return Tries()

    def remove(self) -> None:
        try:
            if read_variable(self._key) is not None:
                Variable.delete(self._key)
                self._update_list(is_there=False)
        except Exception as error:
            _log.warning("cannot remove the Variable %s: %r", self._key, error)

    def _update_list(self, *, is_there: bool) -> None:
        with _editing_list:
            text, now = read_variable(self._list_key), time.time()
            written = _HandOvers.model_validate_json(text).written if text else {}
            written = {key: when for key, when in written.items() if key != self._key}
            expired = [key for key, when in written.items() if when < now - _KEPT_SECONDS]
            for key in expired[:_MOST_REMOVED_AT_ONCE]:
                Variable.delete(key)
                del written[key]
            if is_there:
                written[self._key] = round(now)
            if written:
                description = (
                    f"Lists the Variables that failed tries of {self.instance.dag_id} have left, so that they expire."
                )
                Variable.set(self._list_key, _HandOvers(written=written).model_dump_json(), description=description)
            elif text:
                Variable.delete(self._list_key)

    @property
    def _list_key(self) -> str:
        return f"trainstep_tries.{_digest(self.instance.dag_id)}"

    @property
    def _key(self) -> str:
        return f"{self._list_key}.{_digest(f'{self.instance.run_id}/{self.instance.step}')}"


def _digest(text: str) -> str:
    """Ids can be too long for a key, or hold a word such as "token", for which Airflow would mask the value."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]
