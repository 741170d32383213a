"""A step's progress as a whole: what this waiter has read, joined to what is stored on the job."""

import math
from contextlib import suppress

from trainstep.monitor.logscan.progress.counter import Counter
from trainstep.monitor.logscan.progress.course import Course
from trainstep.monitor.logscan.progress.series import MOST_POINTS, points_to_keep
from trainstep.monitor.logscan.transcript import MOST_LINKS
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import history_of
from trainstep.result import Progress
from trainstep.spec import marks
from trainstep.story import Curve, Trail

_MOST_CURVES = 50


def course_of(state: State) -> Course:
    """That of the first replica which counts its steps; else what the job's status reports; else any."""
    logged = [state.transcript(tracked.pod).course for tracked in state.replicas()]
    known = [course for course in (*logged, state.reported) if course and (course.counter or course.metrics)]
    counting = (course for course in known if course.counter and course.counter.unit != "report")
    return next(counting, None) or next(iter(known), None) or Course()


def trail_of(state: State, job: Job) -> Trail:
    """Every attempt's curve, this one's last."""
    earlier, own = history_of(job).trail, _attempt_trail(state, job)
    curves = [*earlier.curves, *own.curves][-_MOST_CURVES:]
    each = max(2 * MOST_POINTS // max(len(curves), 1), 4)
    links = list(dict.fromkeys([*earlier.links, *own.links]))[-MOST_LINKS:]
    return Trail(curves=[_thinned(curve, each) for curve in curves], links=links)


def _attempt_trail(state: State, job: Job) -> Trail:
    """The log may have been rotated since an earlier waiter read it, so what that one stored comes first."""
    stored = Trail()
    with suppress(ValueError):
        stored = Trail.model_validate_json(state.stored_trail or "{}")
    own = _curve(course_of(state), job.attempt)
    curve = _joined(stored.curves[0], own) if stored.curves else own
    printed = (link for transcript in state.transcripts.values() for link in transcript.links)
    links = list(dict.fromkeys([*stored.links, *printed]))[:MOST_LINKS]
    return Trail(curves=[_thinned(curve, MOST_POINTS + 2)] if curve else [], links=links)


def as_annotation(state: State, job: Job) -> dict[str, str]:
    trail = _attempt_trail(state, job)
    return {marks.TRAIL: trail.model_dump_json(exclude_defaults=True)} if trail.curves or trail.links else {}


def last_values(state: State, trail: Trail) -> tuple[Progress | None, dict[str, float | None]]:
    curve = trail.curves[-1] if trail.curves else None
    progress = Progress(step=curve.steps[-1], total=curve.total) if curve and curve.unit != "report" else None
    # A curve that was stored without `latest` repeats each value until the next.
    stored = (curve.latest or {name: column[-1] for name, column in curve.values.items()}) if curve else {}
    read = {name: value if math.isfinite(value) else None for name, value in course_of(state).metrics.items()}
    return progress, read or stored


def seconds_left(state: State, course: Course, now: float) -> float | None:
    counter, reported = course.counter, state.job and state.job.reported
    if reported and reported.seconds_left is not None:
        return max(reported.seconds_left - max(now - reported.at, 0), 0)
    if counter is None or counter.total is None or counter.is_total_a_minimum:
        return None
    if counter.is_step_a_minimum and not _is_far_from_its_end(counter):
        return None
    return course.series.seconds_to(counter.total, now)


def _is_far_from_its_end(counter: Counter) -> bool:
    """So that one epoch more or less changes the time left by a tenth at most."""
    return bool(counter.limit and counter.total and counter.total - counter.step >= 10 * counter.limit)


def _curve(course: Course, attempt: int) -> Curve | None:
    counter, series = course.counter, course.series
    if counter is None or not series.times:
        return None
    began_at, began = series.beginning or (series.times[0], series.steps[0])
    return Curve(
        attempt=attempt,
        unit=counter.unit,
        total=counter.total,
        is_total_a_minimum=counter.is_total_a_minimum,
        is_step_a_minimum=counter.is_step_a_minimum,
        first_epoch=course.epochs.first,
        times=[round(at, 1) for at in (began_at, *series.times)],
        steps=[began, *series.steps],
        values={name: [None, *map(_short, column)] for name, column in series.values.items()},
        latest={name: _short(value) for name, value in course.metrics.items()},
        stalled=round(series.stalled, 1),
    )


def _short(value: float) -> float | None:
    short = float(f"{value:.4g}")
    return short if math.isfinite(short) else None


def _joined(stored: Curve, own: Curve | None) -> Curve:
    if own is None or own.unit != stored.unit:
        return own or stored
    if own.times[0] <= stored.times[0] + 1:  # we have read it all again, with its true times
        return own
    later = [index for index, step in enumerate(own.steps) if index and step > stored.steps[-1]]
    names = dict.fromkeys([*stored.values, *own.values])
    old_gap, new_gap = [None] * len(stored.steps), [None] * len(own.steps)
    columns = {
        "times": [*stored.times, *(own.times[index] for index in later)],
        "steps": [*stored.steps, *(own.steps[index] for index in later)],
        "values": {
            name: [*stored.values.get(name, old_gap), *(own.values.get(name, new_gap)[index] for index in later)]
            for name in names
        },
    }
    return own.model_copy(update={**columns, "stalled": max(stored.stalled, own.stalled)})


def _thinned(curve: Curve, most: int) -> Curve:
    """The first and the last point stay."""
    if len(curve.steps) <= most:
        return curve
    filled = (tuple(i for i, value in enumerate(column) if value is not None) for column in curve.values.values())
    kept = points_to_keep(curve.steps, filled, most)
    values = {name: [column[index] for index in kept] for name, column in curve.values.items()}
    times, steps = [curve.times[index] for index in kept], [curve.steps[index] for index in kept]
    return curve.model_copy(update={"times": times, "steps": steps, "values": values})
