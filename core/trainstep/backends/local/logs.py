"""A local replica's log, which is a file."""

import os
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from trainstep.backends.lines import CHUNK, Skipped, Splitter, decode, skimmed
from trainstep.monitor.observations import Line, Output, Pod

_BYTES_PER_TAIL_LINE = 200
_FOLLOW_SECONDS = 0.05


class FileLog:
    def __init__(self, file: Path, container: str) -> None:
        self._file, self._container = file, container
        self._splitter = Splitter()
        self._line_start = 0
        self._unfollowed = threading.Event()
        self._interrupted = self._skimming = False

    def read(self, pod: Pod, *, follow: float | None, tail: int | None, last: bool) -> Iterator[Output]:
        self._interrupted = False
        quiet_since = time.time()
        while True:
            began = time.time()
            for output in self._read_to_end(pod, tail):
                quiet_since = began
                yield output
            if not follow or began - quiet_since >= follow or self._unfollowed.wait(_FOLLOW_SECONDS):
                break
        if not follow and (last or not pod.running) and self._splitter.length and not self._interrupted:
            yield Output(pod.uid, self._container, (self._line(*self._splitter.flush(), began),))
        yield Output(pod.uid, self._container, known_until=began)

    def interrupt(self, *, following_only: bool) -> None:
        self._unfollowed.set()
        self._interrupted = self._interrupted or not following_only

    def skim(self) -> None:
        self._skimming = True

    def _read_to_end(self, pod: Pod, tail: int | None) -> Iterator[Output]:
        try:
            file = self._file.open("rb")
        except FileNotFoundError:  # an MPI worker, which is no process here, or a job that was deleted
            return
        with file:
            status = os.fstat(file.fileno())
            position = self._line_start + self._splitter.length
            if tail and status.st_size - position > tail * _BYTES_PER_TAIL_LINE:
                file.seek(status.st_size - tail * _BYTES_PER_TAIL_LINE)
                file.readline()
                self._splitter.flush()
                position = self._line_start = file.tell()
            file.seek(position)
            for piece in skimmed(self._chunks(file, status.st_size), lambda: self._skimming):
                if isinstance(piece, Skipped):
                    self._line_start += piece.length
                    yield Output(pod.uid, self._container, skipped=piece.lines)
                    continue
                held = self._splitter.length // CHUNK
                lines = tuple(self._line(raw, length, status.st_mtime) for raw, length in self._splitter.feed(piece))
                # A container runtime shows nothing of an unfinished line until 16 KiB have gathered.
                if lines or self._splitter.length // CHUNK > held:
                    yield Output(pod.uid, self._container, lines, written=status.st_mtime)

    def _chunks(self, file: BinaryIO, end: int) -> Iterator[bytes]:
        while file.tell() < end and not self._interrupted and (chunk := file.read(CHUNK)):
            yield chunk

    def _line(self, raw: bytes, length: int, written: float) -> Line:
        self._line_start += length
        return Line(decode(raw), written, self._line_start)
