"""Bytes from a log as lines of text, in bounded memory whatever the trainer writes."""

import re
from collections.abc import Iterator

MAX_LINE = 64 * 1024
CHUNK = 16 * 1024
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
        redraw = line.rstrip(b"\r").rfind(b"\r")
        if redraw >= 0:
            kept = line[: line.find(b" ", 0, self._prefix) + 1]
            line, self._cut = kept + line[redraw + 1 :], False
        if len(line) > MAX_LINE:
            line, self._cut = line[:MAX_LINE] + (b"\r" if line.endswith(b"\r") else b""), True
        self._line = line


def decode(line: bytes) -> str:
    """Text that is safe in a terminal and in a database."""
    return _CONTROL.sub("", line.decode(errors="replace"))
