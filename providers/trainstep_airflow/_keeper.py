"""What a trigger keeps before it deletes a job.

The ending goes into XCom, in case the triggerer is lost before the event. The attempts are handed over, in case the
task is cleared or marked before a worker has heard of them.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from airflow.providers.common.compat.sdk import Context, XCom

from trainstep.engine import Attempt, Ending, Identity, Work
from trainstep_airflow._handover import HandOver
from trainstep_airflow._instance import Instance, forget_xcom
from trainstep_airflow._threads import Line, off_the_loop

_log = logging.getLogger(__name__)

_KEY = "trainstep_ending"
_KEEPING_SECONDS = 10  # the job holds its GPUs meanwhile
_READING_SECONDS = 60


@dataclass(frozen=True, slots=True)
class TriggerKeeper:
    instance: Instance
    identity: Identity
    loop: asyncio.AbstractEventLoop
    line: Line
    work: Work | None

    def keep(self, ending: Ending) -> None:
        def write() -> None:
            XCom.set(_KEY, ending.without_logs(), **self.instance.address)
            if ending.result.state == "Failed" and ending.result.attempts:
                work = self.work and self.work.after(ending.result)
                HandOver(self.instance).leave(ending.result.all_attempts, work, self.identity)

        self._ask(write, _KEEPING_SECONDS)

    def keep_attempts(self, attempts: list[Attempt]) -> None:
        self._ask(lambda: HandOver(self.instance).leave(attempts, self.work, self.identity), _KEEPING_SECONDS)

    def kept(self) -> Ending | None:
        text = self._ask(lambda: XCom.get_one(key=_KEY, **self.instance.address), _READING_SECONDS)
        return Ending.model_validate_json(text) if text else None

    def _ask(self, question: Callable[[], Any], seconds: float) -> Any:
        """Only a thread that the loop has started through asgiref can reach Airflow 3."""
        try:
            asking = off_the_loop(lambda: self.line.ask(question))
            return asyncio.run_coroutine_threadsafe(asking, self.loop).result(seconds)
        except Exception as error:  # the job has to be stopped, and the task told, all the same
            _log.warning("cannot reach Airflow about the ending of %s: %r", self.instance.step, error)
            return None


def forget_ending(context: Context) -> None:
    """Its message may quote a secret that only a worker knows to mask."""
    forget_xcom(context, _KEY)
