"""Puts a task's story where its Training tab finds it: in one XCom, which is written again as the story goes on."""

import asyncio
import logging
import math
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any

from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_1_PLUS

from trainstep import Result
from trainstep.engine import Reporter, Story, events
from trainstep_airflow._instance import Instance
from trainstep_airflow._results import redacted
from trainstep_airflow._threads import off_the_loop

_log = logging.getLogger(__name__)

STORY_KEY = "trainstep_story"
_SECONDS_BETWEEN_WRITES = 10
_WRITES_A_SECOND = 3  # from one triggerer, however many tasks it has
_LAST_WRITE_SECONDS = 30


class WorkerReporter(Reporter):
    """It writes from a thread, so that a slow Airflow delays no verdict and no signal cuts a request in two."""

    def __init__(self, log: Any, instance: Instance) -> None:
        super().__init__(lambda text: log.info("%s", text))
        self._instance, self._writer = instance, ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None

    def seconds_between_stories(self) -> float:
        return _SECONDS_BETWEEN_WRITES if AIRFLOW_V_3_1_PLUS else math.inf

    def report(self, event: events.Event) -> None:
        match event:
            case events.Told(story) if self._writing is None or self._writing.done():
                self._writing = self._writer.submit(_write, self._instance, story)
            case events.AttemptFailed(result):
                self.tell(result, state="Restarting")
        super().report(event)

    def tell(self, result: Result, **changes: object) -> None:
        """It returns when this story has been written, and so has any before it."""
        self._writing = self._writer.submit(_write, self._instance, self.story(result, **changes))
        self.finish()

    def finish(self) -> None:
        wait([self._writing] if self._writing else [], _LAST_WRITE_SECONDS)


class TriggerReporter(Reporter):
    """It writes only while the job runs. The worker writes how it ended."""

    at_work = 0  # in this process

    def __init__(self, log: Any, instance: Instance) -> None:
        super().__init__(lambda text: log.info("%s", text))
        self._instance = instance
        self._writing: asyncio.Future[None] | None = None

    def seconds_between_stories(self) -> float:
        share = TriggerReporter.at_work / _WRITES_A_SECOND
        return max(share, _SECONDS_BETWEEN_WRITES) if AIRFLOW_V_3_1_PLUS else math.inf

    def report(self, event: events.Event) -> None:
        if isinstance(event, events.Told) and (self._writing is None or self._writing.done()):
            self._writing = asyncio.ensure_future(off_the_loop(partial(_write, self._instance, event.story)))
        super().report(event)

    async def __aenter__(self) -> None:
        TriggerReporter.at_work += 1

    async def __aexit__(self, error_class: type | None, *_: object) -> None:
        TriggerReporter.at_work -= 1
        if self._writing and error_class is None:  # or it could overwrite the worker's
            await asyncio.wait([self._writing], timeout=_LAST_WRITE_SECONDS)


def _write(instance: Instance, story: Story) -> None:
    """Past any custom XCom backend, which would make a new object of each version."""
    if not AIRFLOW_V_3_1_PLUS:
        return
    from airflow.sdk.bases.xcom import BaseXCom

    try:
        BaseXCom.set(STORY_KEY, redacted(story).model_dump_json(exclude_defaults=True), **instance.address)
    except Exception:  # a page that is out of date is no reason to disturb training
        _log.debug("cannot store the story of %s", instance.step, exc_info=True)
