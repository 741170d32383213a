"""What the DAG's Training tab reads from Airflow's database.

No query sorts or groups rows that hold a story: MySQL runs out of sort memory on JSON, and the others are slow.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from airflow.models.dagrun import DagRun
from airflow.models.serialized_dag import SerializedDagModel
from airflow.models.taskinstance import TaskInstance
from airflow.models.xcom import XComModel
from sqlalchemy import case, func, null, or_, select
from sqlalchemy.orm import Session

from trainstep.engine.runs import MOST_RUNS, MOST_RUNS_SEARCHED
from trainstep_airflow._database import FROM_3_4, story_of_the_try_before
from trainstep_airflow._stories import STORY_KEY

_MARK_OF_OUR_OPERATORS = "replica_resources"  # a template field, which subclasses and the decorators have too
_ti: Any = TaskInstance
_xcom: Any = XComModel


@dataclass(frozen=True)
class TaskRun:
    """A run of the DAG, and how many instances one task has in it."""

    run_id: str
    run_after: datetime
    size: int


@dataclass(frozen=True)
class TrialRow:
    """A task instance."""

    id: Any
    run_id: str
    state: str | None
    try_number: int
    operator: str | None
    map_name: str | None  # from `map_index_template`
    map_index: int
    iteration: int | None


def latest_runs(session: Session, dag_id: str) -> dict[str, datetime]:
    """Their ids and times, the newest first."""
    rows = select(DagRun.run_id, DagRun.run_after).filter_by(dag_id=dag_id)
    rows = rows.order_by(DagRun.run_after.desc(), DagRun.id.desc()).limit(MOST_RUNS_SEARCHED)
    return {row.run_id: row.run_after for row in session.execute(rows)}


def training_tasks(session: Session, dag_id: str, runs: dict[str, datetime]) -> list[str]:
    """Those that the DAG has now, and any other with a recent story: a sensor, or a task that was removed."""
    serialized = SerializedDagModel.get(dag_id, session=session)
    tasks = [each["__var"] for each in serialized.data["dag"]["tasks"]] if serialized and serialized.data else []
    defined = {task["task_id"] for task in tasks if _MARK_OF_OUR_OPERATORS in task.get("template_fields", ())}
    told = select(_xcom.task_id).filter_by(dag_id=dag_id, key=STORY_KEY).where(_xcom.run_id.in_(list(runs)[:MOST_RUNS]))
    return sorted(defined.union(session.scalars(told.distinct())))


def runs_of(session: Session, dag_id: str, tasks: Sequence[str], runs: dict[str, datetime]) -> dict[str, list[TaskRun]]:
    """The last runs of each task, the newest first. A run in which it was skipped, or has yet to start, is none."""
    took_part = or_(_ti.try_number > 0, _ti.state.in_(("success", "failed", "upstream_failed")))
    counts = select(_ti.task_id, _ti.run_id, func.count()).filter_by(dag_id=dag_id).group_by(_ti.task_id, _ti.run_id)
    counts = counts.having(func.max(case((took_part, 1), else_=0)) == 1)
    found: dict[str, list[TaskRun]] = {task: [] for task in tasks}
    for batch in _growing_batches(list(runs)):
        if not (short := [task for task in tasks if len(found[task]) < MOST_RUNS]):
            break
        rows = session.execute(counts.where(_ti.task_id.in_(short), _ti.run_id.in_(batch)))
        sizes = {(task, run): size for task, run, size in rows}
        for task in short:
            found[task] += [TaskRun(run, runs[run], sizes[task, run]) for run in batch if (task, run) in sizes]
    return {task: its_runs[:MOST_RUNS] for task, its_runs in found.items() if its_runs}


def trials_of(session: Session, dag_id: str, task_id: str, run_ids: Sequence[str], most: int) -> list[TrialRow]:
    """By iteration, and then by index."""
    rows: Any = select(_ti.id, _ti.run_id, _ti.state, _ti.try_number, _ti.operator, _ti._rendered_map_index)
    rows = rows.filter_by(dag_id=dag_id, task_id=task_id).where(_ti.run_id.in_(run_ids)).limit(most)
    if not FROM_3_4:
        return [
            TrialRow(*row) for row in session.execute(rows.add_columns(_ti.map_index, null()).order_by(_ti.map_index))
        ]
    from airflow.models.dynamic_region import DynamicRegion as Region  # type: ignore[import-not-found]

    # An instance's region is its loop, or else its own expansion, which may be within a loop. A plain one has none.
    is_of_the_loop = Region.node_id != _ti.task_id
    map_index = case((is_of_the_loop, -1), else_=_ti.region_index).label("trial_index")
    iteration = case((is_of_the_loop, _ti.region_index), else_=Region.parent_region_index).label("iteration")
    rows = rows.outerjoin(Region, Region.id == _ti.region_id).add_columns(map_index, iteration)
    return [TrialRow(*row) for row in session.execute(rows.order_by(iteration, map_index))]


def stored_stories(session: Session, dag_id: str, task_id: str, trials: Sequence[TrialRow]) -> list[object]:
    """That of each trial, or None."""
    rows = select(_xcom.value).filter_by(dag_id=dag_id, task_id=task_id, key=STORY_KEY)
    rows = rows.where(_xcom.run_id.in_({trial.run_id for trial in trials}))
    if FROM_3_4:  # which also keeps the XComs of earlier tries
        rows = rows.add_columns(_xcom.task_instance_id).where(_xcom.task_instance_id.in_([each.id for each in trials]))
        by_id = {row.task_instance_id: row.value for row in session.execute(rows)}
        awaited = (trial for trial in trials if trial.id not in by_id and trial.try_number > 1)
        by_id |= {trial.id: story_of_the_try_before(session, trial.id) for trial in awaited}
        return [by_id.get(trial.id) for trial in trials]
    rows = rows.add_columns(_xcom.run_id, _xcom.map_index)
    rows = rows.where(_xcom.map_index <= max((trial.map_index for trial in trials), default=0))
    by_place = {(row.run_id, row.map_index): row.value for row in session.execute(rows)}
    return [by_place.get((trial.run_id, trial.map_index)) for trial in trials]


def _growing_batches(run_ids: list[str]) -> Iterator[list[str]]:
    """The first is enough for most DAGs."""
    start, size = 0, MOST_RUNS
    while batch := run_ids[start : start + size]:
        yield batch
        start, size = start + size, size * 2
