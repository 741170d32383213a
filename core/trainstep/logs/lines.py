"""Bytes from a log as lines of text, in bounded memory whatever the trainer writes."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from trainstep.wrapper.results import CUT, MARK, exact_text

MAX_LINE = 64 * 1024
CHUNK = 16 * 1024
_RESULT = MARK.encode()
_SKIMMED_TAIL = 384 * 1024  # an error may have overtaken 128 KiB of output, to which each line's timestamp adds
_LONGEST_BAR = 2000
_MOST_WIPES = 200
_CONTROL = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f]")


class Wipes:
    """tqdm wipes its bar to let a line through, and draws it again. That shows at which step the line was printed,
    even if the line went to the other stream and the bar was held back."""

    def __init__(self) -> None:
        self.bars: tuple[str, ...] = ()  # one for each wipe
        self._last = b""
        self._is_wiped = False

    def see(self, state: bytes) -> None:
        if state.isspace():
            self._is_wiped = bool(self._last)
        elif state:
            is_bar = b"%|" in state and len(state) <= _LONGEST_BAR
            if self._is_wiped:
                self.bars = (*self.bars[1 - _MOST_WIPES :], decode(state if is_bar else self._last))
            self._last, self._is_wiped = state if is_bar else b"", False


class Splitter:
    """Keeps the last state of a line that a progress bar redraws, and the start of one that is too long."""

    def __init__(self, prefix: int = 0) -> None:
        self._prefix = prefix  # bytes at the start of each line, such as a timestamp, that a redraw keeps
        self._line = b""
        self._cut = False
        self.drawn = b""  # the state of the unfinished line before its last redraw
        self._wipes: Wipes | None = None  # in the unfinished line
        self.wiped: tuple[str, ...] = ()  # the bars of those in the last whole line
        self.length = 0  # of the unfinished line, as it was written

    def feed(self, chunk: bytes) -> Iterator[tuple[bytes, int]]:
        """The lines that `chunk` completes, each with the number of bytes that it took in the log."""
        *complete, rest = chunk.split(b"\n")
        for piece in complete:
            self._add(piece)
            self.length += 1
            yield self.flush()
        self._add(rest)

    def flush(self) -> tuple[bytes, int]:
        line, length = self.unfinished + (CUT.encode() if self._cut else b""), self.length
        if self._wipes:
            self._wipes.see(line[line.find(b" ", 0, self._prefix) + 1 :])
        self.wiped, self._wipes = self._wipes.bars if self._wipes else (), None
        self._line, self.drawn, self._cut, self.length = b"", b"", False, 0
        return line, length

    @property
    def unfinished(self) -> bytes:
        return self._line.rstrip(b"\r")

    @property
    def wiped_so_far(self) -> tuple[str, ...]:
        return self._wipes.bars if self._wipes else ()

    def _add(self, piece: bytes) -> None:
        self.length += len(piece)
        line = self._line + piece
        # A result stays, whatever is drawn over it and however much came before it.
        result = line.find(_RESULT)
        redraw = line.rstrip(b"\r").rfind(b"\r", 0, result if result >= 0 else None)
        if len(line) > MAX_LINE and result > max(redraw, 0) + self._prefix + CHUNK:
            redraw = result - 1
        if redraw >= 0:
            kept = line[: line.find(b" ", 0, self._prefix) + 1]
            self.drawn = line[max(line.rfind(b"\r", 0, redraw) + 1, len(kept), redraw - _LONGEST_BAR) : redraw]
            self._wipes = self._wipes or Wipes()
            for state in line[len(kept) : redraw].split(b"\r"):
                self._wipes.see(state)
            line, self._cut = kept + line[redraw + 1 :], False
        if len(line) > MAX_LINE:
            line, self._cut = line[:MAX_LINE] + (b"\r" if line.endswith(b"\r") else b""), True
        self._line = line


class Skipped(NamedTuple):
    lines: int
    length: int


def skimmed(chunks: Iterable[bytes], in_a_hurry: Callable[[bytes], bool]) -> Iterator[bytes | Skipped]:
    """The chunks. Of those that come in a hurry, only the lines with a result and the last few thousand are kept."""
    held: bytes | None = None  # it begins with a whole line
    for chunk in chunks:
        if not in_a_hurry(chunk):
            yield from _in_chunks((held or b"") + chunk)
            held = None
        elif held is not None:
            held += chunk
            if len(held) > 2 * _SKIMMED_TAIL:
                end = held.rfind(b"\n", 0, -_SKIMMED_TAIL) + 1 or len(held) - _SKIMMED_TAIL
                yield from _results_in(held[:end])
                held = held[end:]
        elif end := chunk.find(b"\n") + 1:
            yield chunk[:end]  # the rest of a line that has been begun
            held = chunk[end:]
        else:
            yield chunk
    yield from _in_chunks(held or b"")


def _results_in(lines: bytes) -> Iterator[bytes | Skipped]:
    results = b""
    if _RESULT in lines:
        results = b"".join(line + b"\n" for line in lines.split(b"\n") if _RESULT in line)
    yield Skipped(lines.count(b"\n") - results.count(b"\n"), len(lines) - len(results))
    yield from _in_chunks(results)


def _in_chunks(data: bytes) -> Iterator[bytes]:
    return (data[start : start + CHUNK] for start in range(0, len(data), CHUNK))


def decode(line: bytes) -> str:
    """Text that is safe in a terminal and in a database."""
    before, mark, result = line.partition(_RESULT)
    text = _CONTROL.sub("", before.decode(errors="replace"))
    return text + _CONTROL.sub(_escaped, exact_text(mark + result)) if mark else text


def _escaped(found: re.Match[str]) -> str:
    """As JSON would have it, so that a result keeps its value."""
    return " " if found[0] == "\r" else f"\\u{ord(found[0]):04x}"
