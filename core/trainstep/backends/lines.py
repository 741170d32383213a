"""Bytes from a log as lines of text, in bounded memory whatever the trainer writes."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

MAX_LINE = 64 * 1024
CHUNK = 16 * 1024
_RESULT = b"TRAINSTEP_RESULT={"
_SKIMMED_TAIL = 128 * 1024
_CUT = " [line cut]"
_CONTROL = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f]")


class Splitter:
    """Keeps the last state of a line that a progress bar redraws, and the start of one that is too long."""

    def __init__(self, prefix: int = 0) -> None:
        self._prefix = prefix  # bytes at the start of each line, such as a timestamp, that a redraw keeps
        self._line = b""
        self._cut = False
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
        line, length = self.unfinished + (_CUT.encode() if self._cut else b""), self.length
        self._line, self._cut, self.length = b"", False, 0
        return line, length

    @property
    def unfinished(self) -> bytes:
        return self._line.rstrip(b"\r")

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
            line, self._cut = kept + line[redraw + 1 :], False
        if len(line) > MAX_LINE:
            line, self._cut = line[:MAX_LINE] + (b"\r" if line.endswith(b"\r") else b""), True
        self._line = line


class Skipped(NamedTuple):
    lines: int
    length: int


def skimmed(chunks: Iterable[bytes], in_a_hurry: Callable[[], bool]) -> Iterator[bytes | Skipped]:
    """The chunks; and from when there is a hurry, only the lines with a result and the end of the log."""
    held: bytes | None = None
    for chunk in chunks:
        if held is None:
            end = chunk.find(b"\n") + 1 if in_a_hurry() else 0
            yield chunk[:end] if end else chunk
            held = chunk[end:] if end else None
            continue
        held += chunk
        if len(held) > 2 * _SKIMMED_TAIL:
            end = held.rfind(b"\n", 0, -_SKIMMED_TAIL) + 1 or len(held) - _SKIMMED_TAIL
            passed, held = held[:end], held[end:]
            results = (
                b"".join(line + b"\n" for line in passed.split(b"\n") if _RESULT in line) if _RESULT in passed else b""
            )
            yield Skipped(passed.count(b"\n") - results.count(b"\n"), len(passed) - len(results))
            yield results
    if held:
        yield held


def decode(line: bytes) -> str:
    """Text that is safe in a terminal and in a database."""
    return _CONTROL.sub("", line.decode(errors="replace"))
