"""Serves the Training tab, in Airflow's API server. It reads Airflow's database, and never a cluster."""

from typing import Annotated

from airflow.api_fastapi.auth.managers.models.resource_details import DagAccessEntity
from airflow.api_fastapi.core_api.security import requires_access_dag
from airflow.models.taskinstance import TaskInstance
from airflow.models.xcom import XComModel
from airflow.utils.session import create_session
from fastapi import Depends, FastAPI, Query
from fastapi.responses import HTMLResponse
from sqlalchemy import select

from trainstep.engine import Story, notice_page, page
from trainstep_airflow._stories import STORY_KEY

_RELOAD_SECONDS = 5
_OVER = ("success", "failed", "skipped", "upstream_failed", "removed")
_AT_WORK = ("running", "deferred", "scheduled", "queued")
_MAY_READ = [
    Depends(requires_access_dag("GET", each)) for each in (DagAccessEntity.TASK_INSTANCE, DagAccessEntity.XCOM)
]

app = FastAPI(openapi_url=None)


@app.get("/", dependencies=_MAY_READ)
def training(
    dag_id: Annotated[str, Query(pattern=r"^[\w.-]+$")],  # the check of access takes `~` for "some DAG"
    run_id: str,
    task_id: str,
    map_index: str = "",  # for a task that is not mapped, the UI leaves its placeholder here
) -> HTMLResponse:
    index = int(map_index) if map_index.isdecimal() and len(map_index) < 10 else -1
    where = {"dag_id": dag_id, "run_id": run_id, "task_id": task_id, "map_index": index}
    with create_session() as session:
        state = session.scalar(select(TaskInstance.state).filter_by(**where))
        stored = session.scalar(select(XComModel.value).filter_by(**where, key=STORY_KEY))
    return HTMLResponse(_page_of(stored, state), headers={"Cache-Control": "no-store"})


def _page_of(stored: object, task_state: str | None) -> str:
    reload_seconds = None if task_state in _OVER else _RELOAD_SECONDS
    if not isinstance(stored, str):
        return notice_page("This task has no training job to show.", reload_seconds=reload_seconds)
    story = Story.model_validate_json(stored)
    if not story.has_ended and task_state not in _AT_WORK:
        unwatched = (
            f"The task is {task_state or 'cleared'}, and no longer follows the job. This is the last that it saw."
        )
        story = story.model_copy(update={"state": "Unwatched", "waiting": unwatched, "seconds_left": None})
    return page(story, reload_seconds=reload_seconds)
