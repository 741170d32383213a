"""Tables as lines of names and values: those with a header, and those with one name and its value to a row."""

import re

from trainstep.metric_names import EVALUATION, TRAINING, Sort, sort_of
from trainstep.monitor.logscan.progress.fields import NUMBER

_MOST_CELLS = 40
_MOST_ROWS = 100
_WORDS_IN_A_ROW = TRAINING | EVALUATION | {"-", "all"}
_BETWEEN_CELLS = re.compile(r"[|│┃\t,]|  ")
_HEADING = re.compile(r"[a-z][\w/@.() %-]{0,30}")
_BOXED = re.compile(r"[|│] *([a-z][\w/@. -]{0,60})[|│] *([^\s|│]{0,30}) *[|│] *")


class Tables:
    __slots__ = ("_group", "_headers", "_rows")

    def __init__(self) -> None:
        self._headers: dict[int, list[str]] = {}  # by their length
        self._rows: list[str] = []
        self._group = ""

    @property
    def is_open(self) -> bool:
        """Whether a line without any telling word may still be a row."""
        return bool(self._headers or self._rows)

    def spelled_out(self, line: str) -> str:
        """The line itself, if it is no part of a table. A box is held back until it closes."""
        if line.startswith(("|", "│")) and (boxed := _BOXED.fullmatch(line)):
            self._add_row(boxed[1].strip(), boxed[2])
            return ""
        if self._rows:
            rows, self._rows, self._group = self._rows, [], ""
            if not any(map(str.isalnum, line)):
                return " | ".join(rows)
        if self._headers and (row := self._row(line)):
            return row
        return line

    def note_header(self, line: str) -> bool:
        """Of a line without numbers. Returns whether it is a header."""
        cells = _cells(line)
        if len(cells) == 1 and line.startswith(("epoch ", "step ", "iter ")):
            cells = line.split()
        is_header = 1 < len(cells) <= _MOST_CELLS and all(map(_HEADING.fullmatch, cells))
        if is_header and any(sort_of(cell) <= Sort.NAMED_LOSS for cell in cells):
            self._headers[len(cells)] = [cell if "(" in cell else cell.rstrip(")") for cell in cells]
            return True
        return False

    def _add_row(self, name: str, value: str) -> None:
        if not value:
            self._group = name if name.endswith("/") else ""
        elif len(self._rows) < _MOST_ROWS:
            self._rows.append(f"{self._group}{name}={value}")

    def _row(self, line: str) -> str | None:
        cells = [cell.strip("[]") for cell in _BETWEEN_CELLS.sub(" ", line).split()]
        header = self._headers.get(len(cells))
        if header is None or not all(NUMBER.match(cell) or cell in _WORDS_IN_A_ROW for cell in cells):
            return None
        return " | ".join(f"{name}={cell}" for name, cell in zip(header, cells, strict=True))


def _cells(line: str) -> list[str]:
    return [cell for piece in _BETWEEN_CELLS.split(line) if (cell := piece.strip())]
