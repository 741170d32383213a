"""The user's regular expressions, which may backtrack for hours on a line that does not match."""

import re
from dataclasses import dataclass

from trainstep.errors import refusal
from trainstep.spec.policy import Action, StepPolicy

_SECONDS_PER_LINE = 0.25
# `regex` takes cubic time to prepare its search for a stretch of plain text, and no timeout covers that.
_LONGEST_TEXT = 1000


class UserPattern:
    def __init__(self, pattern: str, *field: str | int) -> None:
        import regex  # unlike `re`, it can give up; few jobs need it

        try:
            self._compiled = regex.compile(pattern)
        except (regex.error, ValueError, RecursionError) as error:  # it gives braces more meanings than `re` does
            advice = "put a backslash before a brace or a bracket that stands for itself"
            raise refusal(("step", *field), f"should be a regular expression: {error}; {advice}") from None
        self.too_slow = any(len(text) > _LONGEST_TEXT for text in re.split(r"[|(\[]", pattern))

    def groups_in(self, text: str) -> dict[str, str | None] | None:
        """None if it does not match. Once it has been too slow, it is not tried again."""
        try:
            found = None if self.too_slow else self._compiled.search(text, timeout=_SECONDS_PER_LINE)
        except TimeoutError:
            self.too_slow, found = True, None
        return dict(found.groupdict()) if found else None


@dataclass(frozen=True, slots=True)
class Patterns:
    progress: UserPattern | None
    metric: UserPattern | None
    rules: tuple[tuple[UserPattern, Action], ...]

    @classmethod
    def of(cls, policy: StepPolicy) -> "Patterns":
        """Refuses a pattern that cannot be used."""
        progress = UserPattern(policy.progress_pattern, "progress_pattern") if policy.progress_pattern else None
        metric = UserPattern(policy.metric_pattern, "metric_pattern") if policy.metric_pattern else None
        matching = ((index, rule.match, rule.action) for index, rule in enumerate(policy.rules) if rule.match)
        rules = tuple((UserPattern(match, "rules", index, "match"), action) for index, match, action in matching)
        return cls(progress, metric, rules)

    def is_progress(self, text: str) -> bool:
        """Once the pattern has been too slow, every line counts: a job is not stopped on a doubt."""
        return self.progress is None or self.progress.groups_in(text) is not None or self.progress.too_slow

    def action_for(self, text: str) -> Action | None:
        return next((action for pattern, action in self.rules if pattern.groups_in(text) is not None), None)

    def warnings(self) -> list[str]:
        lost = (
            (self.progress, "progress_pattern took too long on a line, so all output counted as progress"),
            (self.metric, "metric_pattern took too long on a line, so it was given up"),
            *((pattern, "a rule's pattern took too long on a line, so it was given up") for pattern, _ in self.rules),
        )
        return [f"{text}; simplify it" for pattern, text in lost if pattern and pattern.too_slow]
