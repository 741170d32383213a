"""The triggers. Airflow stores their class paths, and imports this module on its event loop, so it is light."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any

from airflow.triggers.base import BaseTrigger, TriggerEvent


class _Trigger(BaseTrigger):
    """Arguments and events are JSON text, which every Airflow stores without looking inside."""

    def __init__(self, spec: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.spec = spec

    def serialize(self) -> tuple[str, dict[str, Any]]:
        return f"{__name__}.{type(self).__name__}", {"spec": self.spec}


class TrainingJobTrigger(_Trigger):
    """Waits for an attempt and cleans up after it. It never submits, so it needs nothing of the job's definition."""

    _fired = False
    _killed = not hasattr(BaseTrigger, "on_kill")  # before Airflow 3.3, any end may be a kill

    async def run(self) -> AsyncIterator[TriggerEvent]:
        event = await (await _watching()).watch_job(self.spec, self.log)
        self._fired = True
        yield TriggerEvent(event)  # type: ignore[no-untyped-call]

    async def on_kill(self) -> None:
        # Airflow gives this method 30 seconds, and a busy triggerer's first question to Airflow can take longer.
        self._killed = True

    async def cleanup(self) -> None:
        if self._killed and not self._fired:
            stopping = asyncio.ensure_future(self._stop())
            while not stopping.done():
                with suppress(asyncio.CancelledError):  # Airflow cancels a trigger again and again until it has ended
                    await asyncio.shield(stopping)

    async def _stop(self) -> None:
        await (await _watching()).stop_job(self.spec, self.log)


class TrainingJobSensorTrigger(_Trigger):
    """Waits for a job to appear and to end, and changes nothing."""

    async def run(self) -> AsyncIterator[TriggerEvent]:
        event = await (await _watching()).search_for_job(self.spec, self.log)
        yield TriggerEvent(event)  # type: ignore[no-untyped-call]


async def _watching() -> ModuleType:
    return await asyncio.to_thread(import_module, "trainstep_airflow._watching")
