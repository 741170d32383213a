"""The DAG's Training tab: task instances and their stories, in the terms of the page across runs."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote, urlencode

from sqlalchemy.orm import Session

from trainstep.engine import Story
from trainstep.engine.runs import Brief, Run, Task, Trial, runs_page, sweep_page, trials_to_read
from trainstep_airflow import _run_queries as queries
from trainstep_airflow._database import story_in
from trainstep_airflow._run_queries import TaskRun, TrialRow
from trainstep_airflow._shown import shown, without_story

_ALL_TASKS = "runs"  # links are relative, so that they hold under any base_url
_OUTCOMES = {None: "Not started", "success": "Succeeded"}  # Airflow's other words are kept


def page_of_runs(session: Session, dag_id: str, task_id: str | None, run_id: str | None, skip: int) -> str:
    """Of all tasks; of one, without its `skip` newest runs; or of the trials of one run of it."""
    latest = queries.latest_runs(session, dag_id)
    task_ids = [each for each in queries.training_tasks(session, dag_id, latest) if task_id in (None, each)]
    searched = {each: time for each, time in latest.items() if run_id in (None, each)}
    found = queries.runs_of(session, dag_id, task_ids, searched)
    counts = trials_to_read({task: [run.size for run in runs[skip:]] for task, runs in found.items()})
    tasks = [_task(session, dag_id, task, runs, skip, counts[task]) for task, runs in found.items()]
    if task_id and run_id and tasks and tasks[0].runs:
        return sweep_page(tasks[0], back=_ALL_TASKS)
    return runs_page(dag_id, tasks, back=_ALL_TASKS if task_id else None)


def _task(session: Session, dag_id: str, task_id: str, found: Sequence[TaskRun], skip: int, counts: list[int]) -> Task:
    end = skip + len(counts)
    chosen = found[skip:end]
    rows = queries.trials_of(session, dag_id, task_id, [run.run_id for run in chosen], sum(counts))
    stored = list(zip(rows, queries.stored_stories(session, dag_id, task_id, rows), strict=True))
    runs = []
    for run in chosen:
        if trials := [_trial(task_id, row, text) for row, text in stored if row.run_id == run.run_id]:
            link = _link(_ALL_TASKS, task_id=task_id, run_id=run.run_id)
            runs.append(Run(run.run_id, run.run_after, trials, link, max(run.size - len(trials), 0)))
    task = Task(task_id, _link(_ALL_TASKS, task_id=task_id), runs, len(found) - len(runs))
    return replace(task, older_link=_link(_ALL_TASKS, task_id=task_id, skip=end)) if found[end:] else task


def _trial(task_id: str, row: TrialRow, stored: object) -> Trial:
    in_loop = {} if row.iteration is None else {"iteration": row.iteration}
    link = _link("training", run_id=row.run_id, task_id=task_id, map_index=row.map_index, **in_loop)
    outcome = _OUTCOMES.get(row.state) or str(row.state).replace("_", " ").capitalize()
    if story := story_in(stored, Brief):
        return Trial(_name(row), link, shown(story, row.state, row.try_number), outcome)
    if stored is not None:
        return Trial(_name(row), link, None, outcome, "Its report cannot be read.")
    if isinstance(awaited := without_story(row.operator or "", row.state), Story):
        return Trial(_name(row), link, awaited, outcome)
    has_run = row.try_number and row.state in ("success", "failed")
    return Trial(_name(row), link, None, outcome, "It left no report; see its log." if has_run else "")


def _name(row: TrialRow) -> str:
    """Such as `3`, `loop 1`, or `loop 1: 3`. A `map_index_template` names the index."""
    iteration = "" if row.iteration is None else f"loop {row.iteration}"
    index = "" if row.map_index < 0 else row.map_name or str(row.map_index)
    return ": ".join(filter(None, (iteration, index)))


def _link(page: str, **query: object) -> str:
    return f"{page}?{urlencode(query, quote_via=quote)}"
