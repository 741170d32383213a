"""One self-contained HTML file. It has no script, and its policy forbids every request."""

import json

from trainstep.events.text import hours_text, progress_text, rough_duration
from trainstep.report.charts import attempt_bar, curve_chart, progress_bar, split_bar
from trainstep.report.lines import ending_of, moment_text, seconds_of
from trainstep.report.markup import Markup, table, tag
from trainstep.spec.values import format_duration
from trainstep.story import Story, loss_name

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_NO_PROGRESS = "No steps have been seen in the log. A progress bar may need wrapper: true to get there."
_STYLE = Markup("""
:root{color-scheme:light dark;--ink:#1b2330;--dim:#5c6677;--paper:#fff;--card:#f4f6f9;--rule:#d9dee6;--blue:#1f6fe0;
--green:#157f3d;--red:#c92a2a;--amber:#b86e00;--grey:#9aa5b5}
@media(prefers-color-scheme:dark){:root{--ink:#e6eaf2;--dim:#9aa6b8;--paper:#10151f;--card:#1a2230;--rule:#303b4e;
--blue:#5ea0ff;--green:#4cc97a;--red:#ff7b72;--amber:#e9a93a;--grey:#5b687d}}
body{margin:0 auto;max-width:1180px;padding:16px 20px;background:var(--paper);color:var(--ink);
font:14px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
h1{font-size:18px;margin:0}h2{font-size:14px;margin:22px 0 8px}p{margin:6px 0}a{color:var(--blue)}
.dim,th,dt,.legend{color:var(--dim);font-weight:400}
.state{border-radius:12px;padding:2px 10px;margin-right:10px;font-size:14px;color:var(--paper);background:var(--amber)}
.Running{background:var(--blue)}.Succeeded{background:var(--green)}.Failed{background:var(--red)}
.cards{display:flex;flex-wrap:wrap;gap:10px;margin:14px 0 10px}dl{flex:auto}th{white-space:nowrap}
.charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(290px,1fr));gap:10px}
dl,figure,.failure{background:var(--card);border-radius:8px;margin:0;padding:10px 14px}
dd{margin:0;font-size:18px;font-weight:600}.failure{border-left:4px solid var(--red);margin-top:14px}
pre{white-space:pre-wrap;font-size:12px;margin:6px 0}summary{cursor:pointer;color:var(--dim)}
table{border-collapse:collapse;width:100%}td:has(.bar){width:28%}
td,th{text-align:left;padding:5px 12px 5px 0;border-bottom:1px solid var(--rule);min-width:5em}
.bar{display:flex;height:10px;border-radius:5px;overflow:hidden;background:var(--card)}
.legend span{margin-right:16px;white-space:nowrap}.legend i{display:inline-block;width:9px;height:9px;margin-right:5px}
.queue{background:var(--rule)}.startup{background:var(--grey)}.useful{background:var(--blue)}
.redone{background:var(--amber)}.stalled,.failed{background:var(--red)}
svg{display:block}svg text{fill:var(--dim);font-size:12px}.grid{stroke:var(--rule)}
polyline{fill:none;stroke:var(--blue);stroke-width:2;stroke-linejoin:round;stroke-linecap:round}
.earlier{opacity:.45}.restart{stroke:var(--amber);stroke-width:1.5;stroke-dasharray:4 3}
""")


def page(story: Story | str, *, reload_seconds: int | None = None) -> str:
    """Where there is no story, a text says why."""
    if isinstance(story, str):
        return _document("Training", (tag("p", story, class_="dim"),), reload_seconds)
    title = f"{story.kind} {story.namespace}/{story.name}" if story.name else "No job was submitted"
    body = (
        tag("h1", tag("span", story.state, class_=f"state {story.state}"), title),
        tag("p", story.waiting) if story.waiting else None,
        tag("p", f"As of {moment_text(story.told_at)}", class_="dim"),
        _failure(story),
        *_figures(story),
        *(tag("p", tag("b", "Warning: "), warning) for warning in story.warnings),
        *(tag("p", "Tracker: ", _link(address)) for address in story.links),
        *_section("Curves", _curves(story)),
        *_section("Where the time went", split_bar(story.time_split) if story.time_split else None),
        *_section("Attempts", _attempts(story)),
        *_section("Replicas", _replicas(story)),
        *_section("Outputs", _outputs(story)),
    )
    return _document(title, body, reload_seconds)


def _document(title: str, body: tuple[Markup | None, ...], reload_seconds: int | None) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width"),
        tag("meta", http_equiv="refresh", content=reload_seconds) if reload_seconds else None,
        Markup('<link rel="icon" href="data:,">'),  # or a browser would ask for one
        tag("title", title),
        tag("style", _STYLE),
    )
    return f"<!doctype html>{tag('html', head, tag('body', *body), lang='en')}\n"


def _section(title: str, content: Markup | None) -> tuple[Markup, ...]:
    return (tag("h2", title), content) if content else ()


def _failure(story: Story) -> Markup | None:
    if story.state not in ("Failed", "Restarting"):
        return None
    failure, message = story.failure, story.message
    advice = failure and failure.cause and tag("p", tag("b", f"{failure.cause}: "), f"{failure.advice}.")
    if failure and failure.cause:
        message = message.replace(f" [{failure.cause}] {failure.advice}.", "")
    texts = {"Stacks": failure.stack, "Last lines": failure.log_tail} if failure else {}
    folded = (tag("details", tag("summary", name), tag("pre", text)) for name, text in texts.items() if text)
    return tag("div", tag("p", tag("b", f"{story.reason}: "), message), advice, *folded, class_="failure")


def _figures(story: Story) -> tuple[Markup | None, ...]:
    standing = story.standing
    shown = {
        "Progress": progress_text(standing),
        "Loss": "" if standing.loss is None else f"{standing.loss:.4g}",
        "Time left": f"about {rough_duration(story.seconds_left)}" if story.seconds_left else "",
        "Time taken": format_duration(seconds_of(story)) if story.attempts else "",
        "GPU-hours": hours_text(story.gpu_hours) if story.attempts else "",
        "Goodput": "" if story.goodput is None else f"{story.goodput:.0%}",
    }
    cards = (tag("dl", tag("dt", name), tag("dd", value)) for name, value in shown.items() if value)
    return (
        tag("div", *cards, class_="cards"),
        None if standing.share_done is None else progress_bar(standing.share_done),
        tag("p", _NO_PROGRESS, class_="dim") if story.state == "Running" and not story.curves else None,
    )


def _link(address: str) -> Markup:
    """The address has been stored where others could change it."""
    if not address.startswith(("http://", "https://")):
        return tag("span", address)
    return tag("a", address, href=address, target="_blank", rel="noreferrer")


def _curves(story: Story) -> Markup | None:
    curves = [curve for curve in story.curves if curve.unit == story.curves[-1].unit]
    names = list(dict.fromkeys(name for curve in curves for name in curve.values))
    loss = loss_name(names)
    charts = [chart for name in sorted(names, key=lambda name: name != loss) if (chart := curve_chart(name, curves))]
    restarts = tag("p", "A dashed line marks the step from which a restart went on.", class_="dim")
    return tag("div", tag("div", *charts, class_="charts"), restarts if len(curves) > 1 else None) if charts else None


def _attempts(story: Story) -> Markup | None:
    rows: list[tuple[object, ...]] = [
        (
            each.number,
            attempt_bar(each, story.attempts),
            format_duration(each.run_seconds),
            hours_text(each.gpu_hours),
            ", ".join(each.nodes),
            ending_of(each),
        )
        for each in story.attempts
    ]
    return table(("Attempt", "Timeline", "Ran", "GPU-hours", "Nodes", "End"), rows) if rows else None


def _replicas(story: Story) -> Markup | None:
    rows: list[tuple[object, ...]] = [(r.name, r.state, r.node, r.exit_code, r.restarts) for r in story.replicas]
    avoided = tag("p", f"Bad nodes: {', '.join(story.bad_nodes)}") if story.bad_nodes else None
    return tag("div", table(("Replica", "State", "Node", "Exit code", "Restarts"), rows), avoided) if rows else None


def _outputs(story: Story) -> Markup | None:
    rows: list[tuple[object, ...]] = [
        (name, value if isinstance(value, str) else json.dumps(value)) for name, value in story.outputs.items()
    ]
    return table(("Name", "Value"), rows) if rows else None
