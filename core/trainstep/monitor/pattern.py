"""The user's `progress_pattern`, which may backtrack for hours on a line that does not match."""

_SECONDS_PER_LINE = 0.25


class ProgressPattern:
    def __init__(self, pattern: str) -> None:
        import regex  # unlike `re`, it can give up; few jobs need it

        self._compiled = regex.compile(pattern)
        self.too_slow = False

    def matches(self, text: str) -> bool:
        """Once it has been too slow, every line counts: a job is not stopped on a doubt."""
        try:
            return self.too_slow or bool(self._compiled.search(text, timeout=_SECONDS_PER_LINE))
        except TimeoutError:
            self.too_slow = True
            return True
