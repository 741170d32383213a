"""When each part of a local replica's log was written, in a file beside it.

The replica writes straight into its log, so nothing can hold it up or lose its last words. Its supervisor notes how
long the log was at what time. A log without such notes, as under an earlier release, has only its file's time.
"""

import struct
from contextlib import suppress
from pathlib import Path

_SUFFIX = ".times1"  # with the format's version
_NOTE = struct.Struct("<Qd")  # the log's length, and the Unix time of its last write
_NOTES_AT_ONCE = 256


class Timekeeper:
    def __init__(self, log: Path) -> None:
        self._log, self._length = log, 0

    def note(self) -> None:
        with suppress(OSError):  # no log yet, a job that was deleted, or a full disk
            status = self._log.stat()
            if status.st_size > self._length:
                with self._log.with_suffix(_SUFFIX).open("ab") as notes:
                    notes.write(_NOTE.pack(status.st_size, status.st_mtime))
                self._length = status.st_size


class Times:
    """For a reader that only moves forward."""

    def __init__(self, log: Path) -> None:
        self._file = log.with_suffix(_SUFFIX)
        self._notes: list[tuple[int, float]] = []  # the next one last
        self._read = 0
        self._asked_at: float | None = None

    def of(self, length: int, latest: float) -> float:
        """When the log reached this length. `latest` is its file's time, which holds for what has no note yet."""
        while self._notes or self._read_more(latest):
            if self._notes[-1][0] >= length:
                return min(self._notes[-1][1], latest)
            self._notes.pop()
        return latest

    def _read_more(self, latest: float) -> bool:
        if latest == self._asked_at:  # there were none, and the log has not grown since
            return False
        data = b""
        with suppress(OSError), self._file.open("rb") as file:
            file.seek(self._read)
            data = file.read(_NOTES_AT_ONCE * _NOTE.size)
        whole = len(data) - len(data) % _NOTE.size
        self._read += whole
        self._notes = list(_NOTE.iter_unpack(data[:whole]))[::-1]
        self._asked_at = None if self._notes else latest
        return bool(self._notes)
