"""Where a step's time went."""

import math
from collections import Counter
from itertools import pairwise

from trainstep.monitor.logscan.progress.series import is_stall
from trainstep.result import Attempt, Reason, TimeSplit
from trainstep.story import Curve


def time_split(attempts: list[Attempt], curves: list[Curve]) -> TimeSplit | None:
    """None if no steps were seen."""
    by_attempt = {curve.attempt: curve for curve in curves if curve.unit != "report"}
    if not by_attempt:
        return None
    seconds: Counter[str] = Counter()
    resumed_from = math.inf  # the lowest step from which a later attempt went on
    for attempt in reversed(attempts):
        curve = by_attempt.get(attempt.number)
        seconds.update(_of_attempt(attempt, curve, resumed_from))
        resumed_from = min(resumed_from, curve.steps[0]) if curve else resumed_from
    seconds.update({"queue": sum(_pause_between(*pair) for pair in pairwise(attempts))})
    return TimeSplit(**{name: round(value, 1) for name, value in seconds.items()})


def goodput(split: TimeSplit | None) -> float | None:
    whole = sum(split.model_dump().values()) if split else 0
    return round(split.useful / whole, 3) if split and whole else None


def _of_attempt(attempt: Attempt, curve: Curve | None, resumed_from: float) -> dict[str, float]:
    held = attempt.startup_seconds + attempt.run_seconds
    if curve is None or attempt.ended_at is None:
        return {"queue": attempt.queue_seconds, "startup": held}
    end, last = attempt.ended_at.timestamp(), curve.times[-1]
    after = min(max(end - last, 0), attempt.run_seconds)
    training = min(max(last - curve.times[0], 0), attempt.run_seconds - after)
    stalled = min(curve.stalled, training)
    redone = min(max(last - _time_of(curve, resumed_from), 0), training - stalled)
    finishing = after if _is_at_work_after(attempt, curve, after) else 0
    return {
        "queue": attempt.queue_seconds,
        "startup": max(held - training - after, 0),
        "useful": training - stalled - redone + finishing,
        "redone": redone,
        "stalled": stalled + after - finishing,
    }


def _is_at_work_after(attempt: Attempt, curve: Curve, seconds: float) -> bool:
    """After its last step, an attempt that succeeds is saving or evaluating. One that fails has got nothing done."""
    if attempt.reason is not Reason.SUBMITTED:
        return attempt.reason is Reason.SUCCEEDED
    usual_gap = (curve.times[-1] - curve.times[0]) / len(curve.times)
    return curve.steps[-1] == curve.total or not is_stall(seconds, usual_gap)


def _time_of(curve: Curve, step: float) -> float:
    """When the attempt passed this step."""
    if step <= curve.steps[0]:
        return curve.times[0]
    for (earlier_at, earlier), (later_at, later) in pairwise(zip(curve.times, curve.steps, strict=True)):
        if earlier < step <= later:
            return earlier_at + (later_at - earlier_at) * (step - earlier) / (later - earlier)
    return curve.times[-1]


def _pause_between(earlier: Attempt, later: Attempt) -> float:
    if earlier.ended_at is None or later.submitted_at is None:
        return 0
    return max((later.submitted_at - earlier.ended_at).total_seconds(), 0)
