"""What the triggers store, and what they do. A stored record changes only with a new `version`."""

import asyncio
import socket
import time
from functools import partial
from typing import Any, Literal

from trainstep import ClusterError, Result, StepPolicy, TrainstepError
from trainstep.engine import (
    Backend,
    Ending,
    Identity,
    JobRef,
    Jobs,
    Program,
    Record,
    Step,
    Wanted,
    Work,
    drive_async,
    local_folder,
    unwatched_result,
)
from trainstep_airflow._instance import ENDED_STATES, SHORTEST_DEFERRAL, Instance
from trainstep_airflow._keeper import TriggerKeeper
from trainstep_airflow._stories import TriggerReporter
from trainstep_airflow._threads import off_the_loop
from trainstep_airflow.hooks import TrainingJobHook


class Location(Record):
    """Where a job is. Credentials stay in the connection, which the triggerer reads for itself."""

    backend: str
    kubernetes_conn_id: str
    namespace: str
    local_store: str | None = None

    @classmethod
    def of(cls, hook: TrainingJobHook, namespace: str) -> "Location":
        return cls(
            backend=hook.backend,
            kubernetes_conn_id=hook.kubernetes_conn_id,
            namespace=namespace,
            local_store=_local_store() if hook.backend == "local" else None,
        )

    def open(self) -> Backend:
        if self.local_store not in (None, _local_store()):
            raise ClusterError(
                f"the local job is in {self.local_store}, and this process sees {_local_store()}; run workers and "
                "the triggerer on one host with one $TRAINSTEP_LOCAL_DIR, or set deferrable=False"
            )
        return TrainingJobHook(self.kubernetes_conn_id, self.backend).get_conn(self.namespace)


class Watch(Record):
    """One attempt of a task's own job."""

    version: Literal[1] = 1
    place: Location
    job: JobRef
    policy: dict[str, Any]
    identity: Identity
    instance: Instance
    not_before: float = 0  # for the event
    not_after: float | None
    work: Work | None = None  # to hand over if the trigger deletes the job


class Report(Record):
    """The event. It repeats the watch because `dag.test()` passes nothing else on to the task."""

    watch: Watch
    ending: Ending
    watched: bool = True  # if not, the job has not ended: the trigger could not reach it


class Search(Record):
    """A job that something else submits."""

    version: Literal[1] = 1
    place: Location
    wanted: Wanted
    interval: float
    not_before: float = 0
    not_after: float
    instance: Instance | None = None  # whose tab shows the job


async def watch_job(spec: str, log: Any) -> str:
    """The spec is parsed again at the end, so that thousands of waiters do not each hold it for hours."""
    try:
        reporter, waiting = await off_the_loop(partial(_wait, spec, log, asyncio.get_running_loop()))
        async with reporter:
            ending = await drive_async(waiting)
        report = Report(watch=Watch.model_validate_json(spec), ending=ending)
    except TrainstepError as error:
        watch = Watch.model_validate_json(spec)
        result = unwatched_result(watch.job, error.result.reason, error.result.message)
        report = Report(watch=watch, ending=Ending(result=result), watched=False)
    await _until(report.watch.not_before)
    return report.model_dump_json()


async def stop_job(spec: str, log: Any) -> None:
    """Only the very job that was watched: by now this try may have restarted it, or another try adopted it."""
    watch = Watch.model_validate_json(spec)
    reporter = TriggerReporter(log, watch.instance)
    try:
        # A task that is still deferred has only moved to another triggerer.
        if (state := await off_the_loop(watch.instance.latest_state)) != "deferred":
            step = Step(await off_the_loop(watch.place.open), watch.identity, reporter)
            is_over = state in ENDED_STATES
            why = f"the task's state became {state}" if is_over else "the task was cleared, or gave up this try"
            keeper = _keeper_of(watch, asyncio.get_running_loop(), reporter)
            cancelling = step.cancel(why, only=watch.job, keep=keeper.keep_attempts)
            async with reporter:
                for left in await drive_async(cancelling):
                    reporter.note(left)
    except Exception as error:  # Airflow would drop it without a word
        reporter.note(f"{watch.job} may still be running: {error}")


async def search_for_job(spec: str, log: Any) -> str:
    """The result, or nothing at the timeout."""
    search = await off_the_loop(partial(Search.model_validate_json, spec))
    reporter = TriggerReporter(log, search.instance, only_watches=True)
    try:
        following = _find_and_follow(Jobs(await off_the_loop(search.place.open), reporter), search)
        async with reporter:
            event = (await asyncio.wait_for(drive_async(following), search.not_after - time.time())).model_dump_json()
    except asyncio.TimeoutError:
        event = ""
    except TrainstepError as error:
        event = error.result.model_dump_json()
    await _until(search.not_before)
    return event


def _keeper_of(watch: Watch, loop: asyncio.AbstractEventLoop, reporter: TriggerReporter) -> TriggerKeeper:
    return TriggerKeeper(watch.instance, watch.identity, loop, reporter.line, watch.work)


async def _until(not_before: float) -> None:
    await asyncio.sleep(min(not_before - time.time(), SHORTEST_DEFERRAL))  # the worker's clock may be ahead of ours


def _wait(spec: str, log: Any, loop: asyncio.AbstractEventLoop) -> tuple[TriggerReporter, Program[Ending]]:
    watch = Watch.model_validate_json(spec)
    reporter = TriggerReporter(log, watch.instance)
    step = Step(watch.place.open(), watch.identity, reporter)
    known = {name: value for name, value in watch.policy.items() if name in StepPolicy.model_fields}
    for name in watch.policy.keys() - known.keys():
        step.reporter.note(f"warning: this triggerer's trainstep is older than the worker's, and ignores {name}")
    keeper = _keeper_of(watch, loop, reporter)
    return reporter, step.wait(watch.job, StepPolicy(**known), deferred=True, not_after=watch.not_after, keeper=keeper)


def _find_and_follow(jobs: Jobs, search: Search) -> Program[Result]:
    job = yield from jobs.await_job(search.wanted, search.interval)
    return (yield from jobs.follow(job, search.wanted.logs, deferred=True))


def _local_store() -> str:
    return f"{socket.gethostname()}:{local_folder()}"
