"""How trials ended: in words, and as a colour."""

from collections import Counter
from collections.abc import Iterable, Sequence

from trainstep.report.markup import Markup, tag
from trainstep.report.runs.model import Run, Trial

_MOST_CAUSES = 3


def tone(trials: Iterable[Trial]) -> str:
    """A class of the page's style."""
    tones = set(map(_tone, trials))
    if len(tones) == 1:
        return tones.pop()
    return "tone-busy" if "tone-busy" in tones else "tone-mixed"


def _tone(trial: Trial) -> str:
    if trial.story and trial.story.is_under_way:
        return "tone-busy"
    if trial.outcome == "Succeeded":
        return "tone-good"
    return "tone-bad" if "Failed" in (trial.task_outcome, trial.story and trial.story.state) else "tone-idle"


def outcomes(trials: Sequence[Trial]) -> Markup:
    """Such as: Failed; or 7 succeeded, 1 failed."""
    return tag("span", tag("i", class_=f"dot {tone(trials)}"), outcomes_text(trials))


def outcomes_text(trials: Sequence[Trial]) -> str:
    if len(trials) == 1:
        return trials[0].outcome
    counts = Counter(trial.outcome for trial in trials).most_common()
    return ", ".join(f"{count:,} {outcome.lower()}" for outcome, count in counts)


def causes_text(trials: Sequence[Trial]) -> str:
    """The commonest first."""
    if len(trials) == 1:
        return trials[0].cause
    counts = Counter(trial.cause for trial in trials if trial.cause).most_common()
    texts = [f"{cause} ({count:,})" for cause, count in counts[:_MOST_CAUSES]]
    return ", ".join([*texts, "and others"] if counts[_MOST_CAUSES:] else texts)


def run_time(run: Run) -> str:
    return f"{run.time:%Y-%m-%d %H:%M}"
