"""Keeps an ending in XCom before a trigger deletes its job, in case the triggerer is lost before the event."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from airflow.providers.common.compat.sdk import Context, XCom

from trainstep.engine import Ending
from trainstep_airflow._instance import Instance, forget_xcom
from trainstep_airflow._threads import Line, off_the_loop

_log = logging.getLogger(__name__)

_KEY = "trainstep_ending"
_KEEPING_SECONDS = 10  # the job holds its GPUs meanwhile
_READING_SECONDS = 60


@dataclass(frozen=True, slots=True)
class XComKeeper:
    instance: Instance
    loop: asyncio.AbstractEventLoop
    line: Line

    def keep(self, ending: Ending) -> None:
        self._ask(lambda: XCom.set(_KEY, ending.without_logs(), **self.instance.address), _KEEPING_SECONDS)

    def kept(self) -> Ending | None:
        text = self._ask(lambda: XCom.get_one(key=_KEY, **self.instance.address), _READING_SECONDS)
        return Ending.model_validate_json(text) if text else None

    def _ask(self, question: Callable[[], Any], seconds: float) -> Any:
        """Only a thread that the loop has started through asgiref can reach Airflow 3."""
        try:
            asking = off_the_loop(lambda: self.line.ask(question))
            return asyncio.run_coroutine_threadsafe(asking, self.loop).result(seconds)
        except Exception as error:  # the job has to be stopped, and the task told, all the same
            _log.warning("cannot reach the XCom %s of %s: %r", _KEY, self.instance.step, error)
            return None


def forget_ending(context: Context) -> None:
    """Its message may quote a secret that only a worker knows to mask."""
    forget_xcom(context, _KEY)
