"""The page: the totals, and for each task its charts, its runs and its newest sweep. It says what it leaves out."""

from collections import Counter
from collections.abc import Sequence

from trainstep.report.document import document
from trainstep.report.markup import Markup, cards, note, tag
from trainstep.report.runs.charts import outcome_strip, trend_chart
from trainstep.report.runs.measures import (
    GOODPUT,
    GPU_HOURS,
    MOST_ARGUMENTS,
    differing_arguments,
    measures_of,
    overall_goodput_text,
)
from trainstep.report.runs.model import MOST_RUNS, MOST_RUNS_SEARCHED, Run, Task, Trial
from trainstep.report.runs.outcomes import run_time
from trainstep.report.runs.tables import runs_table, tasks_table, trials_table

_REFRESH_SECONDS = 30
_MOST_UNFOLDED_TASKS = 3
_SCOPE = (
    f"The last {MOST_RUNS} runs in which each task took part, among the last {MOST_RUNS_SEARCHED:,}. "
    "In the charts, the oldest is on the left."
)
_STYLE = """
.tone-good{--tone:var(--green)}.tone-bad{--tone:var(--red)}.tone-busy{--tone:var(--blue)}
.tone-mixed{--tone:var(--amber)}.tone-idle{--tone:var(--grey)}
.dot{display:inline-block;width:9px;height:9px;margin-right:6px;border-radius:50%;background:var(--tone)}
.strip{display:flex;align-items:flex-end;gap:2px;height:18px}
.strip a{flex:none;width:8px;height:12px;border-radius:2px;background:var(--tone)}
.strip .tone-bad,.strip .tone-mixed{height:18px}
.task{font-size:16px;margin:28px 0 6px}h3,summary{margin:12px 0 4px}h3{font-size:14px}
.trends{display:grid;grid-template-columns:repeat(auto-fill,minmax(155px,1fr));gap:8px;margin-top:10px}
.trends figure{display:grid;grid-template:1fr 56px/auto minmax(0,1fr);gap:6px 8px;padding:8px 12px 12px 10px}
.trends figcaption{grid-column:1/3}.trends svg{width:100%;height:100%;overflow:visible}
.trends svg *{fill:none;vector-effect:non-scaling-stroke;stroke-linecap:round}
.trends polyline{stroke:var(--grey);stroke-width:1}.trends path{stroke:var(--tone);stroke-width:4}
.trends .tone-bad{stroke-width:6;stroke-linecap:square}
.axis{display:flex;flex-direction:column;justify-content:space-between;margin:-5px 0;text-align:right;
font-size:11px;line-height:1;white-space:nowrap;color:var(--dim)}.axis :only-child{margin:auto}
.sheet{overflow-x:auto;overflow-wrap:break-word}.sheet td,.sheet th{min-width:0;white-space:normal}
.sheet .figure{text-align:right;font-variant-numeric:tabular-nums}.sheet td.figure{white-space:nowrap}
.sheet tfoot{font-weight:600}.sheet tfoot tr{border:0}
@media(max-width:620px){.sheet table,.sheet tbody,.sheet tfoot{display:block}
.sheet td{overflow-wrap:anywhere}.sheet td.figure{text-align:left;white-space:normal}}
"""


def runs_page(workflow: str, tasks: Sequence[Task], *, back: str | None = None) -> str:
    """`back` leads to the page of all tasks, if this is that of one."""
    title = f"Training in {workflow}"
    if not tasks:
        return _document(title, back, note("There is no run of a training task to show."))
    return _document(
        title,
        back,
        note(_SCOPE),
        *_totals(tasks),
        tasks_table(tasks) if len(tasks) > 1 else None,
        *(part for task in tasks for part in _task(task, folded=len(tasks) > _MOST_UNFOLDED_TASKS)),
    )


def sweep_page(task: Task, *, back: str) -> str:
    """The trials of the task's first run."""
    run = task.runs[0]
    return _document(f"Trials of {task.id}", back, note(f"Run {run.id}"), *_totals([task]), *_sweep(run))


def _document(title: str, back: str | None, *body: Markup | None) -> str:
    way_back = tag("nav", tag("a", "All training tasks", href=back)) if back else None
    return document(title, (way_back, tag("h1", title), *body), live=_REFRESH_SECONDS, style=_STYLE)


def _totals(tasks: Sequence[Task]) -> tuple[Markup | None, ...]:
    trials = [trial for task in tasks if not task.only_watches for trial in task.trials]
    counts = Counter(trial.outcome for trial in trials)
    figures = {
        **{outcome: f"{count:,}" for outcome, count in counts.most_common()},
        GOODPUT.name: overall_goodput_text(trials),
        GPU_HOURS.name: GPU_HOURS.total(trials),
    }
    missing = _missing_from_totals(tasks, trials)
    return cards(figures), note(f"Not in these totals: {'; '.join(missing)}.") if missing else None


def _missing_from_totals(tasks: Sequence[Task], counted: Sequence[Trial]) -> list[str]:
    training = [task for task in tasks if not task.only_watches]
    counts = {
        "the jobs that {} only watched": (len(tasks) - len(training), "sensor"),
        "GPU-hours of {} that left no final figures": (
            sum(_may_hide_hours(trial) for trial in counted),
            "task instance",
        ),
        "{} that did not fit on this page": (sum(task.runs_left_out for task in training), "run"),
        "{} that did not fit": (sum(run.trials_left_out for task in training for run in task.runs), "trial"),
    }
    return [text.format(_counted(count, noun)) for text, (count, noun) in counts.items() if count]


def _may_hide_hours(trial: Trial) -> bool:
    """It may have had a job, of whose time not all is known. That is so with `wait=False`, too."""
    if trial.story is None:
        return bool(trial.why_no_story)
    return bool(trial.story.name) and (trial.story.state == "Unwatched" or not GPU_HOURS.values([trial]))


def _task(task: Task, *, folded: bool) -> tuple[Markup | None, ...]:
    measures, more_outputs = measures_of(task.trials)
    runs = (runs_table(task, measures), _left_out(more_outputs, "more output"))
    sweep = next((run for run in task.runs if len(run.trials) > 1 or run.trials_left_out), None)
    return (
        tag("h2", task.id, class_="task"),
        note("A sensor. These are the figures of the jobs that it watched.") if task.only_watches else None,
        outcome_strip(task.runs),
        tag("div", *(trend_chart(measure, task.runs) for measure in measures), class_="trends"),
        _part(_counted(len(task.runs), "run"), runs, folded=folded) if task.runs else None,
        _left_out(task.runs_left_out, "run", task.older_link),
        _part(f"The trials of {run_time(sweep)}", _sweep(sweep, sweep.sweep_link), folded=folded) if sweep else None,
    )


def _sweep(run: Run, more: str | None = None) -> tuple[Markup | None, ...]:
    measures, more_outputs = measures_of(run.trials)
    differing = differing_arguments(run.trials)
    is_unexplained = len(run.trials) > 1 and not differing
    return (
        _left_out(run.trials_left_out, "more trial", more),
        note("No recorded argument differs between these trials.") if is_unexplained else None,
        trials_table(run.trials, dict(list(differing.items())[:MOST_ARGUMENTS]), measures),
        _left_out(max(len(differing) - MOST_ARGUMENTS, 0), "more differing argument"),
        _left_out(more_outputs, "more output"),
    )


def _part(title: str, content: Sequence[Markup | None], *, folded: bool) -> Markup:
    return tag("details", tag("summary", title), *content) if folded else tag("div", tag("h3", title), *content)


def _left_out(count: int, noun: str, more: str | None = None) -> Markup | None:
    if not count:
        return None
    return note(f"Left out: {_counted(count, noun)}. ", tag("a", "Show more", href=more) if more else None)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
