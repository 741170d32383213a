"""Serves the Training tab, in Airflow's API server. It reads Airflow's database, and never a cluster."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import Annotated, Any
from urllib.parse import parse_qs, unquote, urlsplit

from airflow.api_fastapi.auth.managers.models.resource_details import DagAccessEntity
from airflow.api_fastapi.core_api.security import requires_access_dag
from airflow.models.dagrun import DagRun
from airflow.models.taskinstance import TaskInstance
from airflow.models.xcom import XComModel
from airflow.utils.session import create_session
from fastapi import Depends, FastAPI, Path, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from sqlalchemy import select
from sqlalchemy.orm import Session

from trainstep.engine import Story, page
from trainstep_airflow._instance import Iteration
from trainstep_airflow._stories import STORY_KEY

_RELOAD_SECONDS = 5
_OVER = ("success", "failed", "skipped", "upstream_failed", "removed")
_AT_WORK = ("running", "deferred", "scheduled", "queued")
_MAY_READ = [
    Depends(requires_access_dag("GET", each)) for each in (DagAccessEntity.TASK_INSTANCE, DagAccessEntity.XCOM)
]
_FROM_3_4 = hasattr(TaskInstance, "region_id")
_NO_STORE = {"Cache-Control": "no-store"}
# Airflow 3.1's UI does not encode the run's id, so a usual parser would lose its `+` and cut it at an `&`.
_QUERY = re.compile(
    r"(?P<instance>run_id=(?P<run>.*)&task_id=(?P<task>[^&]*)&map_index=(?P<index>[^&]*))"
    r"(&iteration=(?P<iteration>[0-9]{1,9}))?"
)

app = FastAPI(openapi_url=None)


@dataclass(frozen=True)
class _Stored:
    """A task instance in the database."""

    state: str | None
    xcoms: dict[str, Any]  # the columns that pick them
    iteration: Iteration | None = None

    @property
    def number(self) -> int | None:
        return self.iteration.index if self.iteration else None


# The DAG is in the path, since up to Airflow 3.1.6 the check of access looks nowhere else.
@app.get("/dags/{dag_id}/training", dependencies=_MAY_READ)
def training(
    dag_id: Annotated[str, Path(pattern=r"^[\w.-]+$")],  # the check of access takes `~` for "some DAG"
    request: Request,
) -> Response:
    query = _QUERY.fullmatch(request.url.query)
    if not query:
        return HTMLResponse(page("This address names no task. A # in a run's id cuts it short."), 400)
    # For a task that is not mapped, the UI leaves its placeholder.
    map_index = int(query["index"]) if re.fullmatch("[0-9]{1,9}", query["index"]) else -1
    with create_session() as session:
        task = {"dag_id": dag_id, "run_id": _run_id(session, dag_id, query["run"]), "task_id": unquote(query["task"])}
        instances = _in_loop(session, task, map_index) or [_outside_loops(session, task, map_index)]
        if query["iteration"]:
            shown = next((each for each in instances if each.number == int(query["iteration"])), instances[-1])
        elif selected := _selected_in_ui(request, instances):  # the page's own reloads will not say so again
            return RedirectResponse(f"?{query['instance']}&iteration={selected.number}", headers=_NO_STORE)
        else:
            shown = instances[-1]
        story = session.scalar(select(XComModel.value).filter_by(**shown.xcoms, key=STORY_KEY))
    text = _page_of(story, shown.state)
    if shown.iteration:
        text = text.replace("<body>", f"<body>{_iteration_links(query['instance'], instances, shown)}", 1)
    return HTMLResponse(text, headers=_NO_STORE)


def _run_id(session: Session, dag_id: str, sent: str) -> str:
    """A `%` is the id's own if the UI did not encode it."""
    decoded = unquote(sent)
    return decoded if session.scalar(select(DagRun.id).filter_by(dag_id=dag_id, run_id=decoded)) else sent


def _outside_loops(session: Session, task: dict[str, str], map_index: int) -> _Stored:
    address = {**task, "map_index": map_index}
    ti_id, state = session.execute(select(TaskInstance.id, TaskInstance.state).filter_by(**address)).first() or (
        None,
        None,
    )
    # Airflow 3.4 also keeps the XComs of earlier tries.
    return _Stored(state, {"task_instance_id": ti_id} if _FROM_3_4 else address)


def _in_loop(session: Session, task: dict[str, str], map_index: int) -> list[_Stored]:
    """The task's instance in each iteration, in order. Nothing if it is in no loop."""
    if not _FROM_3_4:
        return []
    from airflow.models.dynamic_region import DynamicRegion  # type: ignore[import-not-found]

    ti: Any = TaskInstance
    rows = select(ti.id, ti.state, ti.region_id, ti.region_index).filter_by(**task)
    rows = rows.join(DynamicRegion, DynamicRegion.id == ti.region_id)
    if map_index < 0:  # the region is the loop's
        rows = rows.add_columns(ti.region_index).where(DynamicRegion.node_id != ti.task_id)
    else:  # the region is the mapped task's, within the loop's
        rows = rows.add_columns(DynamicRegion.parent_region_index)
        rows = rows.where(ti.region_index == map_index, DynamicRegion.parent_region_id.is_not(None))
    return [
        _Stored(state, {"task_instance_id": ti_id}, Iteration(index, str(region_id), region_index))
        for ti_id, state, region_id, region_index, index in sorted(session.execute(rows), key=lambda row: row[-1])
    ]


def _selected_in_ui(request: Request, instances: Iterable[_Stored]) -> _Stored | None:
    """The UI has no placeholder for the iteration, but the address of the page around our frame names it."""
    around = parse_qs(urlsplit(request.headers.get("referer", "")).query)
    selected = (around.get("region_id"), around.get("region_index"))
    for each in instances:
        if each.iteration and selected == ([each.iteration.region_id], [str(each.iteration.region_index)]):
            return each
    return None


def _iteration_links(query: str, instances: Iterable[_Stored], shown: _Stored) -> str:
    def link(each: _Stored) -> str:
        if each is shown:
            return f"<b>{each.number}</b>"
        return f'<a href="?{escape(query)}&amp;iteration={each.number}">{each.number}</a>'

    return f"<nav>Iteration: {' '.join(map(link, instances))}</nav>"


def _page_of(stored: object, task_state: str | None) -> str:
    reload_seconds = None if task_state in _OVER else _RELOAD_SECONDS
    if not isinstance(stored, str):
        return page("This task has no training job to show.", reload_seconds=reload_seconds)
    story = Story.model_validate_json(stored)
    if not story.has_ended and task_state not in _AT_WORK:
        unwatched = (
            f"The task is {task_state or 'cleared'}, and no longer follows the job. This is the last that it saw."
        )
        story = story.model_copy(update={"state": "Unwatched", "waiting": unwatched, "seconds_left": None})
    return page(story, reload_seconds=reload_seconds)
