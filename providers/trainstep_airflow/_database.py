"""What the Training tabs read from Airflow's database, in its API server."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from airflow.models.dagrun import DagRun
from airflow.models.taskinstance import TaskInstance
from airflow.models.xcom import XComModel
from pydantic import ValidationError
from sqlalchemy import select
from sqlalchemy.orm import Session

from trainstep.engine import Story
from trainstep_airflow._instance import Iteration
from trainstep_airflow._stories import STORY_KEY

FROM_3_4 = hasattr(TaskInstance, "region_id")
_MOST_RUNS_TRIED = 3  # a task that was marked successful may have no good story


@dataclass(frozen=True)
class InstanceRow:
    """A task instance in the database."""

    state: str | None
    try_number: int
    operator: str
    xcoms: dict[str, Any]  # the columns that pick them
    iteration: Iteration | None = None

    @property
    def number(self) -> int | None:
        return self.iteration.index if self.iteration else None


def run_id_of(session: Session, dag_id: str, sent: str) -> str:
    """A `%` is the id's own if the UI did not encode it."""
    decoded = unquote(sent)
    return decoded if session.scalar(select(DagRun.id).filter_by(dag_id=dag_id, run_id=decoded)) else sent


def instances_of(session: Session, task: dict[str, str], map_index: int) -> list[InstanceRow]:
    """Of a task in one run: one, or one for each iteration of its loop, in order."""
    return _in_loop(session, task, map_index) or _outside_loops(session, task, map_index)


def story_of(session: Session, instance: InstanceRow) -> Story | None:
    """Until a new try has told its own, it is that of the try before."""
    stored = session.scalar(select(XComModel.value).filter_by(**instance.xcoms, key=STORY_KEY))
    if stored is None and FROM_3_4:
        stored = story_of_the_try_before(session, instance.xcoms["task_instance_id"])
    return story_in(stored)


def story_of_the_try_before(session: Session, ti_id: object) -> object:
    """Airflow 3.4 gives a task a new row as soon as it is cleared or is to be retried. The old XComs stay behind."""
    ti: Any = TaskInstance
    place = select(ti.dag_id, ti.run_id, ti.task_id, ti.region_id, ti.region_index).filter_by(id=ti_id)
    if (same := session.execute(place).mappings().first()) is None:
        return None
    tries = select(ti.id).filter_by(**same).where(ti.id != ti_id).order_by(ti.try_number.desc()).limit(1)
    if (before := session.scalar(tries.execution_options(include_all_attempts=True))) is None:
        return None
    story = select(XComModel.value).filter_by(task_instance_id=before, key=STORY_KEY)
    return session.scalar(story.execution_options(include_all_attempts=True))


def story_in(text: object, form: type[Story] = Story) -> Story | None:
    try:
        return form.model_validate_json(text) if isinstance(text, str) else None
    except ValidationError:  # whoever may edit XComs has done so
        return None


def last_good_story(session: Session, task: dict[str, str], map_index: int, iteration: int | None) -> Story | None:
    """That of the same task, in the latest run before this one in which it succeeded."""
    ti: Any = TaskInstance
    this_run = select(DagRun.run_after).filter_by(dag_id=task["dag_id"], run_id=task["run_id"])
    has_succeeded = select(ti.id).where(
        ti.dag_id == DagRun.dag_id, ti.run_id == DagRun.run_id, ti.task_id == task["task_id"], ti.state == "success"
    )
    runs = select(DagRun.run_id).where(DagRun.dag_id == task["dag_id"], has_succeeded.exists())
    runs = runs.where(DagRun.run_after < this_run.correlate(None).scalar_subquery())
    for run_id in session.scalars(runs.order_by(DagRun.run_after.desc()).limit(_MOST_RUNS_TRIED)).all():
        for each in instances_of(session, {**task, "run_id": run_id}, map_index):
            story = story_of(session, each) if each.number == iteration and each.state == "success" else None
            if story and story.state == "Succeeded":
                return story
    return None


def _outside_loops(session: Session, task: dict[str, str], map_index: int) -> list[InstanceRow]:
    ti, address = TaskInstance, {**task, "map_index": map_index}
    rows = session.execute(select(ti.id, ti.state, ti.try_number, ti.operator).filter_by(**address).limit(1))
    # Airflow 3.4 also keeps the XComs of earlier tries.
    return [
        InstanceRow(state, try_number, operator or "", {"task_instance_id": ti_id} if FROM_3_4 else address)
        for ti_id, state, try_number, operator in rows
    ]


def _in_loop(session: Session, task: dict[str, str], map_index: int) -> list[InstanceRow]:
    if not FROM_3_4:
        return []
    from airflow.models.dynamic_region import DynamicRegion  # type: ignore[import-not-found]

    ti: Any = TaskInstance
    rows = select(ti.id, ti.state, ti.try_number, ti.operator, ti.region_id, ti.region_index).filter_by(**task)
    rows = rows.join(DynamicRegion, DynamicRegion.id == ti.region_id)
    if map_index < 0:  # the region is the loop's
        rows = rows.add_columns(ti.region_index.label("iteration")).where(DynamicRegion.node_id != ti.task_id)
    else:  # the region is the mapped task's, within the loop's
        rows = rows.add_columns(DynamicRegion.parent_region_index.label("iteration"))
        rows = rows.where(ti.region_index == map_index, DynamicRegion.parent_region_id.is_not(None))
    return [
        InstanceRow(
            row.state,
            row.try_number,
            row.operator or "",
            {"task_instance_id": row.id},
            Iteration(row.iteration, str(row.region_id), row.region_index),
        )
        for row in session.execute(rows.order_by("iteration"))
    ]
