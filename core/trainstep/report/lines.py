"""A story as plain text."""

import json
from datetime import datetime

from trainstep.events.text import hours_text, standing_text
from trainstep.events.usage import usage_rows
from trainstep.metric_names import loss_name
from trainstep.report.charts import points_of, time_parts
from trainstep.report.states import hang_advice
from trainstep.result import Attempt, Reason
from trainstep.spec.values import format_duration
from trainstep.story import Story

_BLOCKS = "▁▂▃▄▅▆▇█"
_CURVE_WIDTH = 40


def story_text(story: Story) -> str:
    parts = ", ".join(f"{name} {format_duration(seconds)}" for name, seconds in time_parts(story).items())
    submitted = story.attempts[0].submitted_at if story.attempts else None
    facts = {
        "reason": story.reason if story.state != "Succeeded" else None,
        "message": story.message,
        "advice": hang_advice(story),
        "waiting": story.waiting,
        "fallback": story.fallback and f"{story.fallback}, since {story.fallback_reason}",
        "arguments": story.arguments and json.dumps(story.arguments),
        "submitted": submitted and moment_text(submitted),
        "time taken": format_duration(seconds_of(story)),
        "progress": standing_text(story.standing, with_cost=False),
        "loss": loss_curve(story),
        "GPU-hours": hours_text(story.gpu_hours),
        "goodput": parts and f"{story.goodput or 0:.0%} ({parts})",
        "model": story.model_uri,
        "checkpoints": story.checkpoint_dir,
        "bad nodes": ", ".join(story.bad_nodes),
        "tracker": " ".join(story.links),
        "outputs": story.outputs and json.dumps(story.outputs),
    }
    rows = [(name, str(value)) for name, value in facts.items() if value]
    rows += usage_rows(story.usage)
    rows += [("warning", warning) for warning in story.warnings]
    rows += [("earlier try", _attempt_text(each, is_earlier=True)) for each in story.earlier_attempts]
    rows += [(f"attempt {each.number}", _attempt_text(each)) for each in story.attempts]
    rows += [(each.name, " on ".join(filter(None, (each.state, each.node)))) for each in story.replicas]
    width = max(len(name) for name, _ in rows)
    title = f"{story.kind} {story.namespace}/{story.name}: {story.state}"
    return "\n".join([title, *(f"  {name:{width}}  {value}" for name, value in rows), *story.evidence()])


def loss_curve(story: Story) -> str:
    """In block characters, over all attempts."""
    name = loss_name(story.metrics) or ""
    values = [value for curve in story.curves for _, value in points_of(curve, name)]
    if len(values) < 2:
        return ""
    width = min(len(values), _CURVE_WIDTH)
    halves = [values[round(place * (len(values) - 1) / (width - 1))] / 2 for place in range(width)]
    low, span = min(halves), (max(halves) - min(halves)) or 1
    return "".join(_BLOCKS[round((half - low) / span * (len(_BLOCKS) - 1))] for half in halves)


def seconds_of(story: Story) -> float:
    """From the first submission to the end, or to now."""
    began, ended = (story.attempts[0].submitted_at, story.attempts[-1].ended_at) if story.attempts else (None, None)
    if began and ended:
        return max((ended - began).total_seconds(), 0)
    return story.queue_seconds + story.startup_seconds + story.run_seconds


def ending_of(attempt: Attempt, *, is_earlier: bool = False) -> str:
    """With what else sets the attempt apart."""
    facts = [f"fallback {attempt.fallback}"] if attempt.fallback else []
    for reason, times in attempt.evictions.items():
        facts.append(f"evicted {'once' if times == 1 else f'{times} times'} as {reason}")
    end = ": ".join(filter(None, (attempt.reason, attempt.message)))
    if attempt.reason is Reason.SUBMITTED:
        end = "its end was not seen, so its figures may be too low" if is_earlier else "no end so far"
    return "; ".join([*facts, end])


def moment_text(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S} UTC"


def _attempt_text(attempt: Attempt, *, is_earlier: bool = False) -> str:
    nodes = f" on {', '.join(attempt.nodes)}" if attempt.nodes else ""
    queued, ran = format_duration(attempt.queue_seconds), format_duration(attempt.run_seconds)
    return f"queued {queued}, ran {ran}{nodes}; {ending_of(attempt, is_earlier=is_earlier)}"
