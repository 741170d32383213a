"""Serves the Training tabs, in Airflow's API server. It reads Airflow's database, and never a cluster."""

import re
from collections.abc import Iterable
from html import escape
from typing import Annotated
from urllib.parse import parse_qs, unquote, urlsplit

from airflow.api_fastapi.auth.managers.models.resource_details import DagAccessEntity
from airflow.api_fastapi.core_api.security import requires_access_dag
from airflow.utils.session import create_session
from fastapi import Depends, FastAPI, Path, Query, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from trainstep.engine import page
from trainstep_airflow._database import InstanceRow, instances_of, last_good_story, run_id_of, story_of
from trainstep_airflow._runs import page_of_runs
from trainstep_airflow._shown import shown, without_story

_LIVE_SECONDS = 5  # also once the task has ended, since it may be cleared
_MAY_READ = [
    Depends(requires_access_dag("GET", each)) for each in (DagAccessEntity.TASK_INSTANCE, DagAccessEntity.XCOM)
]
_NO_STORE = {"Cache-Control": "no-store"}
# Airflow 3.1's UI does not encode the run's id, so a usual parser would lose its `+` and cut it at an `&`.
_QUERY = re.compile(
    r"(?P<instance>run_id=(?P<run>.*)&task_id=(?P<task>[^&]*)&map_index=(?P<index>[^&]*))"
    r"(&iteration=(?P<iteration>[0-9]{1,9}))?"
)

# The DAG is in the path, since up to Airflow 3.1.6 the check of access looks nowhere else. It takes `~` for "some DAG".
_DagId = Annotated[str, Path(pattern=r"^[\w.-]+$")]

app = FastAPI(openapi_url=None)


@app.get("/dags/{dag_id}/runs", dependencies=_MAY_READ)
def runs(
    dag_id: _DagId, task_id: str | None = None, run_id: str | None = None, skip: Annotated[int, Query(ge=0)] = 0
) -> Response:
    with create_session() as session:
        return HTMLResponse(page_of_runs(session, dag_id, task_id, run_id, skip), headers=_NO_STORE)


@app.get("/dags/{dag_id}/training", dependencies=_MAY_READ)
def training(dag_id: _DagId, request: Request) -> Response:
    query = _QUERY.fullmatch(request.url.query)
    if not query:
        return HTMLResponse(page("This address names no task. A # in a run's id cuts it short."), 400)
    # For a task that is not mapped, the UI leaves its placeholder.
    map_index = int(query["index"]) if re.fullmatch("[0-9]{1,9}", query["index"]) else -1
    with create_session() as session:
        task = {"dag_id": dag_id, "run_id": run_id_of(session, dag_id, query["run"]), "task_id": unquote(query["task"])}
        if not (instances := instances_of(session, task, map_index)):
            return HTMLResponse(page("This run has no such task.", live=_LIVE_SECONDS), headers=_NO_STORE)
        if query["iteration"]:
            chosen = next((each for each in instances if each.number == int(query["iteration"])), instances[-1])
        elif selected := _selected_in_ui(request, instances):  # the page's own updates will not say so again
            return RedirectResponse(f"?{query['instance']}&iteration={selected.number}", headers=_NO_STORE)
        else:
            chosen = instances[-1]
        stored = story_of(session, chosen)
        last_good = last_good_story(session, task, map_index, chosen.number) if stored and stored.curves else None
    story = shown(stored, chosen.state, chosen.try_number) if stored else without_story(chosen.operator, chosen.state)
    text = page(story, last_good=last_good, live=_LIVE_SECONDS)
    if chosen.iteration:
        text = text.replace("<body>", f"<body>{_iteration_links(query['instance'], instances, chosen)}", 1)
    return HTMLResponse(text, headers=_NO_STORE)


def _selected_in_ui(request: Request, instances: Iterable[InstanceRow]) -> InstanceRow | None:
    """The UI has no placeholder for the iteration, but the address of the page around our frame names it."""
    around = parse_qs(urlsplit(request.headers.get("referer", "")).query)
    selected = (around.get("region_id"), around.get("region_index"))
    for each in instances:
        if each.iteration and selected == ([each.iteration.region_id], [str(each.iteration.region_index)]):
            return each
    return None


def _iteration_links(query: str, instances: Iterable[InstanceRow], chosen: InstanceRow) -> str:
    def link(each: InstanceRow) -> str:
        if each is chosen:
            return f"<b>{each.number}</b>"
        return f'<a href="?{escape(query)}&amp;iteration={each.number}">{each.number}</a>'

    return f"<nav>Iteration: {' '.join(map(link, instances))}</nav>"
