"""The page of one step."""

import json
from typing import Any

from trainstep.events.text import hours_text, progress_text, rough_duration, value_text
from trainstep.metric_names import loss_name
from trainstep.report.charts import attempt_bar, curve_chart, pace_chart, progress_bar, split_bar, time_parts
from trainstep.report.document import document
from trainstep.report.lines import ending_of, moment_text, seconds_of
from trainstep.report.markup import Markup, cards, note, table, tag, with_code
from trainstep.report.states import badge, hang_advice
from trainstep.report.usage import usage_cards
from trainstep.result import Attempt, Reason
from trainstep.spec.values import format_duration
from trainstep.story import Curve, Story

_NO_PROGRESS = "No steps have been seen in the log. A progress bar may need wrapper: true to get there."
_ATTEMPT_COLUMNS = ("Attempt", "Timeline", "Queued", "Ran", "GPU-hours", "Nodes", "End")
_STYLE = """
.failure{background:var(--card);border-radius:8px;border-left:4px solid var(--red);margin-top:14px;padding:10px 14px}
.bar{display:flex;height:10px;border-radius:5px;overflow:hidden;background:var(--card)}
.legend span{display:inline-block;margin-right:16px}
.legend i{display:inline-block;width:9px;height:9px;margin-right:5px}
.queued{background:var(--rule)}.start-up{background:var(--grey)}.until-the-first-step{background:var(--dim)}
.between-attempts{background:var(--amber);opacity:.4}
.useful{background:var(--blue)}.redone{background:var(--amber)}.stalled,.failed{background:var(--red)}
.earlier{opacity:.45}.last-good{stroke:var(--grey);stroke-width:1.5}
.restart{stroke:var(--amber);stroke-width:1.5;stroke-dasharray:4 3}
.attempts tr{display:grid;grid-template-columns:6.5em 3fr 5.5em 5.5em 6.5em 2fr;align-items:baseline}
.attempts td,.attempts th{min-width:0}.attempts th:last-child{display:none}
.attempts td:last-child{grid-column:2/-1;flex-basis:100%;padding-top:0;color:var(--dim)}
.attempts td:is(:last-child,:nth-child(2))::before{content:none}.attempts td:has(.bar){flex:1 0 55%}
.named{table-layout:fixed}.named tr>:first-child{width:25%;color:var(--dim)}.named td::before{content:none!important}
@media(max-width:620px){.named tr>:first-child{width:auto}.attempts td:has(.bar){align-self:center}}
"""


def page(story: Story | str, *, last_good: Story | None = None, live: int | None = None) -> str:
    """Where there is no story, a text says why. The curves of `last_good` are drawn behind the story's own."""
    if isinstance(story, str):
        return document("Training", [note(story)], live=live)
    no_job = "No job was submitted" if story.has_ended else "No job yet"
    title = f"{story.kind} {story.namespace}/{story.name}" if story.name else no_job
    parts = time_parts(story)
    body = (
        tag("h1", badge(story), title),
        tag("p", story.waiting) if story.waiting else None,
        tag("p", tag("b", f"Fallback {story.fallback}: "), f"{story.fallback_reason}.") if story.fallback else None,
        note(f"As of {moment_text(story.told_at)}"),
        _failure(story),
        *_figures(story),
        tag("div", *(tag("p", tag("b", "Warning: "), with_code(warning)) for warning in story.warnings)),
        tag("div", *(tag("p", "Tracker: ", _link(address)) for address in story.links)),
        _section("Curves", _curves(story, last_good)),
        _section("Where the time went", split_bar(parts) if parts else None),
        _section("Usage", usage_cards(story.usage)),
        _section("Attempts", _attempts(story)),
        _section("Replicas", _replicas(story)),
        _section("Arguments", _named_values(story.arguments)),
        _section("Outputs", _named_values(story.outputs)),
        _section("Model", tag("p", story.model_uri) if story.model_uri else None),
    )
    return document(title, body, live=live, style=_STYLE)


def _section(title: str, content: Markup | None) -> Markup | None:
    return tag("section", tag("h2", title), content) if content else None


def _failure(story: Story) -> Markup | None:
    if story.reason is Reason.SUCCEEDED or not story.message:
        return None
    failure, message, advice = story.failure, story.message, None
    if failure and failure.cause:
        message = message.replace(f" [{failure.cause}] {failure.advice}.", "")
        advice = tag("p", tag("b", f"{failure.cause}: "), with_code(f"{failure.advice}."))
    if not advice and (for_a_hang := hang_advice(story)):
        advice = tag("p", tag("b", "What to do: "), for_a_hang)
    texts = {"Stacks": failure.stack, "Last lines": failure.log_tail} if failure else {}
    folded = (tag("details", tag("summary", name), tag("pre", text)) for name, text in texts.items() if text)
    return tag("div", tag("p", tag("b", f"{story.reason}: "), with_code(message)), advice, *folded, class_="failure")


def _figures(story: Story) -> tuple[Markup | None, ...]:
    standing = story.standing
    shown = {
        "Progress": progress_text(standing),
        "Loss": "" if standing.loss is None else value_text(standing.loss),
        "Time taken": format_duration(seconds_of(story)) if story.attempts else "",
        "GPU-hours": hours_text(story.gpu_hours) if story.all_attempts else "",
        "Goodput": "" if story.goodput is None else f"{story.goodput:.0%}",
        "Time left": f"about {rough_duration(story.seconds_left)}" if story.seconds_left else "",
    }
    could_show_steps = story.state == "Running" and not story.only_watched
    return (
        cards(shown),
        None if standing.share_done is None else progress_bar(standing.share_done),
        note(_NO_PROGRESS) if could_show_steps and not story.curves else None,
    )


def _link(address: str) -> Markup:
    """The address has been stored where others could change it."""
    if not address.startswith(("http://", "https://")):
        return tag("span", address)
    return tag("a", address, href=address, target="_blank", rel="noreferrer")


def _curves(story: Story, last_good: Story | None) -> Markup | None:
    if not story.curves:
        return None
    unit = story.curves[-1].unit
    curves, behind = _counted_in(unit, story), _counted_in(unit, last_good) if last_good else []
    names = list(dict.fromkeys(name for curve in curves for name in curve.values))
    loss = loss_name(names)
    ordered = sorted(names, key=lambda name: name != loss)
    charts = [curve_chart(name, story.last_value(name), curves, behind) for name in ordered]
    charts.insert(1, pace_chart(curves, behind) if behind else None)
    notes = ["A dashed line marks the step from which a restart went on."] if len(curves) > 1 else []
    if last_good and behind:
        notes.append(f"Grey is the last good run, which ended at {moment_text(last_good.told_at)}.")
    if not any(charts):
        return None
    return tag("div", tag("div", *charts, class_="charts"), note(" ".join(notes)))


def _counted_in(unit: str, story: Story) -> list[Curve]:
    return [curve for curve in story.curves if curve.unit == unit]


def _attempts(story: Story) -> Markup | None:
    earlier = [("earlier", _submitted(each), *_cells(each, is_earlier=True)) for each in story.earlier_attempts]
    own = [(each.number, attempt_bar(each, story.attempts), *_cells(each)) for each in story.attempts]
    rows: list[tuple[object, ...]] = [*earlier, *own]
    return table(_ATTEMPT_COLUMNS, rows, class_="attempts") if rows else None


def _submitted(attempt: Attempt) -> str:
    return f"from {moment_text(attempt.submitted_at)}" if attempt.submitted_at else ""


def _cells(attempt: Attempt, *, is_earlier: bool = False) -> tuple[str, ...]:
    times = map(format_duration, (attempt.queue_seconds, attempt.run_seconds))
    ending = with_code(ending_of(attempt, is_earlier=is_earlier))
    return (*times, hours_text(attempt.gpu_hours), ", ".join(attempt.nodes), ending)


def _replicas(story: Story) -> Markup | None:
    rows: list[tuple[object, ...]] = [(r.name, r.state, r.node, r.exit_code, r.restarts) for r in story.replicas]
    avoided = tag("p", f"Bad nodes: {', '.join(story.bad_nodes)}") if story.bad_nodes else None
    return tag("div", table(("Replica", "State", "Node", "Exit code", "Restarts"), rows), avoided) if rows else None


def _named_values(values: dict[str, Any]) -> Markup | None:
    rows: list[tuple[object, ...]] = [
        (name, value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
        for name, value in values.items()
    ]
    return table(("Name", "Value"), rows, class_="named") if rows else None
