"""A row for each task, for each run of a task, or for each trial of a sweep."""

from collections.abc import Mapping, Sequence

from trainstep.report.markup import Markup, tag
from trainstep.report.runs.charts import outcome_strip
from trainstep.report.runs.measures import DURATION, GOODPUT, GPU_HOURS, Measure, overall_goodput_text, shortened
from trainstep.report.runs.model import Task, Trial
from trainstep.report.runs.outcomes import causes_text, outcomes, outcomes_text, run_time

Row = Sequence[str]


def tasks_table(tasks: Sequence[Task]) -> Markup:
    def row(task: Task) -> Row:
        hours = "only watches" if task.only_watches else GPU_HOURS.text(task.trials)
        latest = outcomes(task.runs[0].trials) if task.runs else ""
        return tag("a", task.id, href=task.link), outcome_strip(task.runs), latest, hours

    return _table(("Task", "Runs", "Latest"), (GPU_HOURS.name,), [row(task) for task in tasks])


def runs_table(task: Task, measures: Sequence[Measure]) -> Markup:
    runs = task.runs
    rows = [(tag("a", run_time(run), href=run.link, title=run.id), *_cells(run.trials, measures)) for run in runs]
    outcome, cause, *sums = _total(task.trials, measures)
    total = ("Total", outcome, cause, *([""] * len(sums) if task.only_watches else sums))
    return _table(("Run (UTC)", "Outcome", "Cause"), [each.name for each in measures], rows, total)


def trials_table(trials: Sequence[Trial], arguments: Mapping[str, Row], measures: Sequence[Measure]) -> Markup:
    def row(place: int, trial: Trial) -> Row:
        outcome, cause, *figures = _cells([trial], measures)
        given = (shortened(texts[place]) for texts in arguments.values())
        return tag("a", shortened(trial.name), href=trial.link), outcome, cause, *given, *figures

    outcome, cause, *sums = _total(trials, measures)
    return _table(
        ("Trial", "Outcome", "Cause", *map(shortened, arguments)),
        [each.name for each in measures],
        [row(place, trial) for place, trial in enumerate(trials)],
        ("Total", outcome, cause, *[""] * len(arguments), *sums),
    )


def _cells(trials: Sequence[Trial], measures: Sequence[Measure]) -> Row:
    return outcomes(trials), causes_text(trials), *(measure.text(trials) for measure in measures)


def _total(trials: Sequence[Trial], measures: Sequence[Measure]) -> Row:
    sums = {
        DURATION: DURATION.total(trials),
        GOODPUT: overall_goodput_text(trials),
        GPU_HOURS: GPU_HOURS.total(trials),
    }
    return outcomes_text(trials), "", *(sums.get(measure, "") for measure in measures)


def _table(texts: Row, figures: Row, rows: Sequence[Row], total: Row | None = None) -> Markup:
    """Empty columns are left out. A narrow page has no header, and labels each cell after the first two."""
    names = [*texts, *figures]
    columns = [place for place in range(len(names)) if any(row[place] for row in rows)]
    kinds = ["text" if place < len(texts) else "figure" for place in range(len(names))]
    labels = [{"data_label": name} if place > 1 else {} for place, name in enumerate(names)]

    def line(row: Row) -> Markup:
        return tag("tr", *(tag("td", row[at], class_=kinds[at], **labels[at]) for at in columns))

    head = tag("thead", tag("tr", *(tag("th", names[at], class_=kinds[at]) for at in columns)))
    foot = tag("tfoot", line(total)) if total and len(rows) > 1 else None
    return tag("div", tag("table", head, tag("tbody", *map(line, rows)), foot), class_="sheet")
