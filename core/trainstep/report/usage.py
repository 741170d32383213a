"""What a job used, as a part of its page."""

from trainstep.events.usage import coverage_text, usage_figures
from trainstep.report.markup import Markup, tag, with_code
from trainstep.result import Usage


def usage_cards(usage: Usage | None) -> Markup | None:
    if usage is None:
        return None
    figures = usage_figures(usage).items()
    cards = (tag("dl", tag("dt", _capitalised(name)), tag("dd", value)) for name, value in figures)
    return tag(
        "div",
        tag("div", *cards, class_="cards"),
        tag("p", _capitalised(coverage_text(usage)), class_="dim"),
        *(tag("p", tag("b", "Advice: "), with_code(finding.message)) for finding in usage.findings),
    )


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
