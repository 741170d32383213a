"""The figures and the arguments by which trials are compared."""

import json
import math
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from trainstep.events.text import hours_text, value_text
from trainstep.report.lines import seconds_of
from trainstep.report.runs.model import Trial
from trainstep.spec.values import format_duration
from trainstep.story import Story

MOST_OUTPUTS = 6
MOST_ARGUMENTS = 8
_LONGEST_TEXT = 60


@dataclass(frozen=True)
class Measure:
    """One figure of a story: a column of the tables, and a chart."""

    name: str
    read: Callable[[Story], float | None]
    write: Callable[[float], str]
    starts_at_zero: bool = False
    adds_up: bool = False  # a sweep has the sum of its trials, and otherwise their range

    def values(self, trials: Iterable[Trial]) -> list[float]:
        found = (self.read(trial.story) for trial in trials if trial.story)
        return [value for value in found if value is not None]

    def text(self, trials: Iterable[Trial]) -> str:
        """Such as `0.31`, or for a sweep `0.29 to 0.4, NaN`."""
        if self.adds_up:
            return self.total(trials)
        values = self.values(trials)
        finite = sorted(filter(math.isfinite, values))
        span = " to ".join(dict.fromkeys(map(self.write, finite[:1] + finite[-1:])))
        return ", ".join(filter(None, (span, "NaN" if len(finite) < len(values) else "")))

    def total(self, trials: Iterable[Trial]) -> str:
        finite = list(filter(math.isfinite, self.values(trials)))
        return self.write(sum(finite)) if finite else ""


def _number_text(value: float) -> str:
    return f"{value:,.0f}" if 1000 <= abs(value) < 1e12 else value_text(value)


def _gpu_hours(story: Story) -> float | None:
    return story.gpu_hours if story.all_attempts else None


LOSS = Measure("Last loss", lambda story: story.standing.loss, value_text)
DURATION = Measure(
    "Duration", lambda story: seconds_of(story) if story.attempts else None, format_duration, starts_at_zero=True
)
GOODPUT = Measure("Goodput", lambda story: story.goodput, "{:.0%}".format, starts_at_zero=True)
GPU_HOURS = Measure("GPU-hours", _gpu_hours, hours_text, starts_at_zero=True, adds_up=True)


def measures_of(trials: Sequence[Trial]) -> tuple[list[Measure], int]:
    """Those that some trial has, and how many more outputs there are. The outputs of the first trials come first."""
    outputs = {id(trial.story): _numeric_outputs(trial.story) for trial in trials if trial.story}
    names = list(dict.fromkeys(name for numbers in outputs.values() for name in numbers))

    def output(name: str) -> Measure:
        return Measure(shortened(name), lambda story: outputs[id(story)].get(name), _number_text)

    measures = [LOSS, *map(output, names[:MOST_OUTPUTS]), DURATION, GOODPUT, GPU_HOURS]
    return [measure for measure in measures if measure.values(trials)], len(names[MOST_OUTPUTS:])


def overall_goodput_text(trials: Iterable[Trial]) -> str:
    """The useful share of all their time, so that a long run weighs more than a short one."""
    splits = [trial.story.time_split for trial in trials if trial.story and trial.story.time_split]
    whole = sum(sum(split.model_dump().values()) for split in splits)
    return GOODPUT.write(sum(split.useful for split in splits) / whole) if whole else ""


def differing_arguments(trials: Sequence[Trial]) -> dict[str, list[str]]:
    """For each argument that is not the same in all trials, its text in each. A trial that recorded none has no say."""
    arguments = [_flat(trial.story.arguments) if trial.story else {} for trial in trials]
    recorded = [each for each in arguments if each]
    differing = {}
    for name in dict.fromkeys(name for each in recorded for name in each):
        if len({json.dumps(each[name], sort_keys=True) if name in each else None for each in recorded}) > 1:
            differing[name] = [_argument_text(each[name]) if name in each else "" for each in arguments]
    return differing


def shortened(text: str) -> str:
    """The ends are kept, since paths and names mostly differ at one of them."""
    half = _LONGEST_TEXT // 2
    return text if len(text) <= _LONGEST_TEXT else f"{text[: half - 1]}…{text[-half:]}"


def _argument_text(value: Any) -> str:
    return value if isinstance(value, str) and value else json.dumps(value, ensure_ascii=False)


def _numeric_outputs(story: Story) -> dict[str, float]:
    outputs = _flat({**story.outputs, **dict.fromkeys(story.not_finite(), math.nan)})
    return {name: value for name, value in outputs.items() if _is_drawable(value)}


def _is_drawable(value: object) -> bool:
    """A bool is no figure, and a JSON integer can be too large for a float."""
    return type(value) is float or (type(value) is int and abs(value) <= sys.float_info.max)


def _flat(data: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """`{"eval": {"f1": 1}}` becomes `{"eval.f1": 1}`."""
    flat: dict[str, Any] = {}
    for name, value in data.items():
        flat |= _flat(value, f"{prefix}{name}.") if isinstance(value, dict) and value else {prefix + name: value}
    return flat
