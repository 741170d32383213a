"""Small drawings with one place for each run, the oldest on the left."""

import math
from collections import defaultdict
from collections.abc import Sequence

from trainstep.report.charts import share_between
from trainstep.report.markup import Markup, tag
from trainstep.report.runs.measures import Measure
from trainstep.report.runs.model import Run
from trainstep.report.runs.outcomes import outcomes_text, run_time, tone


def outcome_strip(runs: Sequence[Run]) -> Markup:
    def cell(run: Run) -> Markup:
        text = f"{run_time(run)}: {outcomes_text(run.trials)}"
        return tag("a", href=run.link, title=text, class_=tone(run.trials))

    return tag("div", *map(cell, reversed(runs)), class_="strip")


def trend_chart(measure: Measure, runs: Sequence[Run]) -> Markup | None:
    """A dot for each trial, or for a sweep's sum. A line joins the successes, if each run has one dot."""
    dots: list[tuple[int, float, str]] = []
    for place, run in enumerate(reversed(runs)):
        for trials in [run.trials] if measure.adds_up else [[trial] for trial in run.trials]:
            if values := [value for value in measure.values(trials) if math.isfinite(value)]:
                dots.append((place, sum(values), tone(trials)))
    values, places = [value for _, value, _ in dots], {place for place, _, _ in dots}
    if len(places) < 2 or (measure.starts_at_zero and not any(values)):
        return None
    low, high = 0 if measure.starts_at_zero else min(values), max(values)
    by_tone = defaultdict(list)
    for place, value, its_tone in dots:
        by_tone[its_tone].append(
            f"{100 * place / (len(runs) - 1):.1f},{100 - 100 * share_between(value, low, high):.0f}"
        )
    drawing = tag(
        "svg",
        tag("polyline", points=" ".join(by_tone.get("tone-good", ()))) if len(dots) == len(places) else None,
        *(tag("path", d="".join(f"M{at}h0" for at in points), class_=name) for name, points in by_tone.items()),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=f"{measure.name}, from {measure.write(min(values))} to {measure.write(high)}",
    )
    axis = tag("div", *(tag("span", text) for text in dict.fromkeys(map(measure.write, (high, low)))), class_="axis")
    return tag("figure", tag("figcaption", measure.name), axis, drawing)
