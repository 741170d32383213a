"""What the page is drawn from, and how much of it is read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import Field

from trainstep.report.states import state_word
from trainstep.result import Replica
from trainstep.story import Curve, Story

MOST_RUNS = 30  # of each task
MOST_RUNS_SEARCHED = 1000  # of the workflow, for those of a task that is mostly skipped
MOST_TRIALS = 1200  # on one page. Airflow maps a task over at most 1,024 values by default


class Brief(Story):
    """A stored story, read without the curves and the replicas. They are most of it, and the page shows neither."""

    curves: list[Curve] = Field([], validation_alias="unread")
    replicas: list[Replica] = Field([], validation_alias="unread")


@dataclass(frozen=True)
class Trial:
    """One instance of a task."""

    name: str  # which trial of a sweep it is; empty outside sweeps
    link: str
    story: Story | None
    task_outcome: str  # the engine's word, such as Failed
    why_no_story: str = ""

    @property
    def outcome(self) -> str:
        return state_word(self.story) if self.story else self.task_outcome

    @property
    def cause(self) -> str:
        """Why it did not succeed, and why its task and its job differ if they do."""
        if (story := self.story) is None:
            return self.why_no_story
        words = (story.reason, story.failure.cause if story.failure else None)
        why = ": ".join(filter(None, words)) if story.state in ("Failed", "Restarting") else ""
        return ". ".join(filter(None, (why, story.waiting)))


@dataclass(frozen=True)
class Run:
    id: str
    time: datetime  # in UTC
    trials: Sequence[Trial]  # at least one
    sweep_link: str  # to a page of this run's trials alone
    trials_left_out: int = 0

    @property
    def is_sweep(self) -> bool:
        return bool(self.trials[0].name)

    @property
    def link(self) -> str:
        return self.sweep_link if self.is_sweep else self.trials[0].link


@dataclass(frozen=True)
class Task:
    id: str
    link: str  # to a page of this task alone
    runs: Sequence[Run]  # the newest first
    runs_left_out: int = 0
    older_link: str | None = None  # to the older ones of those

    @property
    def trials(self) -> list[Trial]:
        return [trial for run in self.runs for trial in run.trials]

    @property
    def only_watches(self) -> bool:
        return any(trial.story and trial.story.only_watched for trial in self.trials)


def trials_to_read(sizes: Mapping[str, Sequence[int]], most: int = MOST_TRIALS) -> dict[str, list[int]]:
    """Given how many trials each run of each task has, newest first: how many of them to read, for the runs that fit.

    Tasks share `most` equally, and the large ones get what the small ones leave. So a sweep crowds out no plain task.
    """
    chosen: dict[str, list[int]] = {}
    for task in sorted(sizes, key=lambda task: sum(sizes[task])):
        chosen[task] = _newest_within(sizes[task], most // (len(sizes) - len(chosen)))
        most -= sum(chosen[task])
    return chosen


def _newest_within(sizes: Sequence[int], share: int) -> list[int]:
    """Whole runs, since part of a sweep has misleading sums. Only the newest is cut, if nothing else could be shown."""
    if sizes and sizes[0] > share > 0:
        return [share]
    return [size for place, size in enumerate(sizes) if sum(sizes[: place + 1]) <= share]
