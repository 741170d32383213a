"""Puts a task's story where its Training tab finds it: in one XCom, which is written again as the story goes on."""

import asyncio
import logging
import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any

from airflow.providers.common.compat.version_compat import AIRFLOW_V_3_1_PLUS

from trainstep.engine import Reporter, Story, events, with_progress_of
from trainstep_airflow._instance import Instance
from trainstep_airflow._memory import TaskMemory
from trainstep_airflow._results import redacted
from trainstep_airflow._threads import Line, off_the_loop

_log = logging.getLogger(__name__)

STORY_KEY = "trainstep_story"
_SECONDS_BETWEEN_WRITES = 10
_WRITES_A_SECOND = 3  # from one triggerer, however many tasks it has
_LAST_WRITE_SECONDS = 30


class WorkerReporter(Reporter):
    """It writes from a thread, so that a slow Airflow delays no verdict and no signal cuts a request in two."""

    def __init__(
        self, log: Any, instance: Instance, memory: TaskMemory | None = None, *, only_watches: bool = False
    ) -> None:
        super().__init__(lambda text: log.info("%s", text))
        self._instance, self._memory, self._only_watches = instance, memory, only_watches
        self._writer, self._line = ThreadPoolExecutor(1), memory.line if memory else Line()
        self._writing: Future[None] | None = None
        self.latest: Story | None = None

    def seconds_between_stories(self) -> float:
        return _SECONDS_BETWEEN_WRITES if AIRFLOW_V_3_1_PLUS or self._memory else math.inf

    def report(self, event: events.Event) -> None:
        match event:
            case events.Told(story):
                self._write_soon(story)
            case events.Cancelled(story):
                self._write_soon(with_progress_of(self.latest, story))
        super().report(event)

    def tell(self, story: Story) -> None:
        """It returns when this story has been written."""
        self._write_soon(story)
        self.finish()

    def finish(self) -> None:
        wait([self._writing] if self._writing else [], _LAST_WRITE_SECONDS)

    def _write_soon(self, story: Story) -> None:
        if self._writing:
            self._writing.cancel()  # if it has yet to begin, it is out of date
        self.latest, self._writing = story, self._writer.submit(self._store, story)

    def _store(self, story: Story) -> None:
        if self._memory:
            self._memory.remember_story(story)
        self._line.ask(partial(_write, self._instance, story, only_watches=self._only_watches))


class TriggerReporter(Reporter):
    at_work = 0  # in this process

    def __init__(self, log: Any, instance: Instance | None, *, only_watches: bool = False) -> None:
        super().__init__(lambda text: log.info("%s", text))
        self._instance, self._only_watches = instance, only_watches
        self.line = Line()
        self._unwritten: Callable[[], None] | None = None
        self._writing: asyncio.Future[None] | None = None

    def seconds_between_stories(self) -> float:
        share = TriggerReporter.at_work / _WRITES_A_SECOND
        return max(share, _SECONDS_BETWEEN_WRITES) if AIRFLOW_V_3_1_PLUS else math.inf

    def report(self, event: events.Event) -> None:
        match event:
            case events.Told(story) if self._instance:
                self._write_soon(partial(_write, self._instance, story, only_watches=self._only_watches))
            case events.Cancelled(story) if self._instance:
                self._write_soon(partial(_write_over_live_story, self._instance, story))
        super().report(event)

    async def __aenter__(self) -> None:
        TriggerReporter.at_work += 1

    async def __aexit__(self, error_class: type | None, *_: object) -> None:
        TriggerReporter.at_work -= 1
        if error_class:
            self._unwritten = None
        elif self._writing:  # or it could overwrite the worker's
            await asyncio.wait([self._writing], timeout=_LAST_WRITE_SECONDS)

    def _write_soon(self, write: Callable[[], None]) -> None:
        self._unwritten = write
        if self._writing is None or self._writing.done():
            self._writing = asyncio.ensure_future(self._write_latest())

    async def _write_latest(self) -> None:
        while write := self._unwritten:
            self._unwritten = None
            await off_the_loop(partial(self.line.ask, write))


def _write_over_live_story(instance: Instance, cancelled: Story) -> None:
    """Unless the next try has begun, and so has erased it or told its own."""
    if not AIRFLOW_V_3_1_PLUS:
        return
    from airflow.sdk.bases.xcom import BaseXCom

    try:
        text = BaseXCom.get_one(key=STORY_KEY, **instance.address)
        if text and (live := Story.model_validate_json(text)).uid == cancelled.uid:
            _write(instance, with_progress_of(live, cancelled))
    except Exception:
        _log.debug("cannot read the story of %s", instance.step, exc_info=True)


def _write(instance: Instance, story: Story, *, only_watches: bool = False) -> None:
    """Past any custom XCom backend, which would make a new object of each version."""
    if not AIRFLOW_V_3_1_PLUS:
        return
    from airflow.sdk.bases.xcom import BaseXCom

    signed = story.model_copy(update={"try_number": instance.try_number, "only_watched": only_watches})
    try:
        BaseXCom.set(STORY_KEY, redacted(signed).model_dump_json(exclude_defaults=True), **instance.address)
    except Exception:  # a page that is out of date is no reason to disturb training
        _log.debug("cannot store the story of %s", instance.step, exc_info=True)
