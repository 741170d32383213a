"""For a front end that keeps the stories of many runs: the page that compares them. A KFP step's code leaves it out."""

from trainstep.report.runs.model import MOST_RUNS, MOST_RUNS_SEARCHED, Brief, Run, Task, Trial, trials_to_read
from trainstep.report.runs.page import runs_page, sweep_page

__all__ = [
    "MOST_RUNS",
    "MOST_RUNS_SEARCHED",
    "Brief",
    "Run",
    "Task",
    "Trial",
    "runs_page",
    "sweep_page",
    "trials_to_read",
]
