"""What a job used, as a part of its page."""

from trainstep.events.usage import coverage_text, usage_figures
from trainstep.report.markup import Markup, cards, note, tag, with_code
from trainstep.result import Usage


def usage_cards(usage: Usage | None) -> Markup | None:
    if usage is None:
        return None
    return tag(
        "div",
        cards({_capitalised(name): value for name, value in usage_figures(usage).items()}),
        note(_capitalised(coverage_text(usage))),
        *(tag("p", tag("b", "Advice: "), with_code(finding.message)) for finding in usage.findings),
    )


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
