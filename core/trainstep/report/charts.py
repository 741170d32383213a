"""The page's drawings: a metric's curve, the pace, the timeline of attempts, and the split of the time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from trainstep.events.text import value_text
from trainstep.report.markup import Markup, tag
from trainstep.result import Attempt, Reason, Result
from trainstep.spec.values import format_duration
from trainstep.story import Curve

_WIDTH, _HEIGHT = 400, 170
_LEFT, _RIGHT, _TOP, _BOTTOM = 66, 392, 14, 150
_MOST_DIGITS = 7  # that fit beside the axis

Scale = Callable[[float], float]
Points = Sequence[tuple[float, float]]


@dataclass(frozen=True)
class _Axis:
    low: float
    high: float
    labels: tuple[str, str]


def curve_chart(name: str, last: float | None, curves: list[Curve], last_good: list[Curve]) -> Markup | None:
    """One line for each attempt, so work that was redone shows twice."""
    lines, behind = [points_of(curve, name) for curve in curves], [points_of(curve, name) for curve in last_good]
    if not any(lines):
        return None
    values = [value for points in (*lines, *behind) for _, value in points]
    drawn = [*curves, *(curve for curve, points in zip(last_good, behind, strict=True) if points)]
    first, end = min(curve.steps[0] for curve in drawn), max(curve.steps[-1] for curve in drawn)
    across = _Axis(first, end, (f"{first:,}", f"{curves[-1].unit} {end:,}"))
    up = _Axis(min(values), max(values), _told_apart(min(values), max(values)))
    x = _scale(first, end, _LEFT, _RIGHT)
    marks = [_restart_mark(curve, x) for curve in curves[1:]]
    latest = [points for points in lines if points][-1][-1][1] if last is None else last
    caption = tag("figcaption", name, " ", tag("b", value_text(latest)))
    return tag("figure", caption, _drawing(name, across, up, lines, behind, marks))


def pace_chart(curves: list[Curve], last_good: list[Curve]) -> Markup:
    """How far each run had got, by the time since its training began."""
    lines, behind = _by_time(curves), _by_time(last_good)
    points = [point for line in (*lines, *behind) for point in line]
    seconds, steps = max(at for at, _ in points), [int(step) for _, step in points]
    across = _Axis(0, seconds, ("0", format_duration(seconds)))
    up = _Axis(min(steps), max(steps), (f"{min(steps):,}", f"{max(steps):,}"))
    caption = tag("figcaption", f"pace: the {curves[-1].unit} by time")
    return tag("figure", caption, _drawing("pace", across, up, lines, behind, []))


def points_of(curve: Curve, name: str) -> list[tuple[int, float]]:
    pairs = zip(curve.steps, curve.values.get(name, ()), strict=False)
    return [(step, value) for step, value in pairs if value is not None]


def attempt_bar(attempt: Attempt, attempts: list[Attempt]) -> Markup:
    """On one axis with the other attempts."""
    offsets = [_offset(each, attempts) for each in (attempt, attempts[-1])]
    whole = max(offsets[1] + _seconds(attempts[-1]), 1)
    ran = "useful" if attempt.reason in (Reason.SUCCEEDED, Reason.SUBMITTED) else "failed"
    parts = (
        ("gap", offsets[0]),
        ("queued", attempt.queue_seconds),
        ("start-up", attempt.startup_seconds),
        (ran, attempt.run_seconds),
    )
    return tag("div", *(_piece(name, seconds / whole) for name, seconds in parts), class_="bar")


def time_parts(result: Result) -> dict[str, float]:
    """`time_split`, with its first two parts cut so that the log's figures for them are there too."""
    if (split := result.time_split) is None:
        return {}
    parts = {
        "queued": result.queue_seconds,
        "between attempts": split.queue - result.queue_seconds,
        "start-up": result.startup_seconds,
        "until the first step": split.startup - result.startup_seconds,
        "useful": split.useful,
        "redone": split.redone,
        "stalled": split.stalled,
    }
    return {name: seconds for name, seconds in parts.items() if seconds > 0.5}


def split_bar(parts: dict[str, float]) -> Markup:
    whole, colour = sum(parts.values()), {name: name.replace(" ", "-") for name in parts}
    keys = (tag("span", tag("i", class_=colour[name]), f"{name} {format_duration(parts[name])}") for name in parts)
    bar = tag("div", *(_piece(colour[name], seconds / whole) for name, seconds in parts.items()), class_="bar")
    return tag("div", bar, tag("p", *keys, class_="legend"))


def progress_bar(share: float) -> Markup:
    return tag("div", _piece("useful", share), class_="bar")


def share_between(value: float, low: float, high: float) -> float:
    span = high / 2 - low / 2  # halved, since the difference of two finite numbers need not be finite
    return (value / 2 - low / 2) / span if span else 0.5


def _piece(name: str, share: float) -> Markup:
    return tag("i", class_=name, style=f"width:{min(share, 1):.2%}")


def _offset(attempt: Attempt, attempts: list[Attempt]) -> float:
    if attempt.submitted_at and attempts[0].submitted_at:
        return (attempt.submitted_at - attempts[0].submitted_at).total_seconds()
    return sum(_seconds(each) for each in attempts if each.number < attempt.number)


def _seconds(attempt: Attempt) -> float:
    return attempt.queue_seconds + attempt.startup_seconds + attempt.run_seconds


def _scale(low: float, high: float, start: float, end: float) -> Scale:
    return lambda value: round(start + (end - start) * share_between(value, low, high), 1)


def _told_apart(low: float, high: float) -> tuple[str, str]:
    """With as many digits as it takes."""
    labels = [(f"{low:.{digits}g}", f"{high:.{digits}g}") for digits in range(3, _MOST_DIGITS + 1)]
    return next((pair for pair in labels if pair[0] != pair[1]), (value_text(low), value_text(low)))


def _by_time(curves: list[Curve]) -> list[Points]:
    began = curves[0].times[0]
    return [[(at - began, step) for at, step in zip(each.times, each.steps, strict=True)] for each in curves]


def _drawing(
    name: str, across: _Axis, up: _Axis, lines: Sequence[Points], behind: Sequence[Points], marks: list[Markup]
) -> Markup:
    x, y = _scale(across.low, across.high, _LEFT, _RIGHT), _scale(up.low, up.high, _BOTTOM, _TOP)
    heights = dict(zip(up.labels, (y(up.low), y(up.high)), strict=True))  # a flat line has one label
    return tag(
        "svg",
        tag("path", d=f"M{_LEFT} {_TOP}H{_RIGHT}M{_LEFT} {_BOTTOM}H{_RIGHT}", class_="grid"),
        *(tag("text", label, x=_LEFT - 6, y=height + 4, text_anchor="end") for label, height in heights.items()),
        tag("text", across.labels[0], x=_LEFT, y=_HEIGHT - 4),
        tag("text", across.labels[1], x=_RIGHT, y=_HEIGHT - 4, text_anchor="end"),
        *(_line(points, x, y, "last-good") for points in behind if points),
        *marks,
        *(_line(points, x, y, "latest" if points is lines[-1] else "earlier") for points in lines if points),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=name,
    )


def _line(points: Points, x: Scale, y: Scale, look: str) -> Markup:
    path = " ".join(f"{x(across)},{y(up)}" for across, up in (points[0], *points))  # so that one point is a dot
    return tag("polyline", points=path, class_=look)


def _restart_mark(curve: Curve, x: Scale) -> Markup:
    title = tag("title", f"attempt {curve.attempt} went on from {curve.unit} {curve.steps[0]:,}")
    return tag("path", title, d=f"M{x(curve.steps[0])} {_TOP}V{_BOTTOM}", class_="restart")
