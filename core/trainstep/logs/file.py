"""A local replica's log, which is a file."""

import os
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from trainstep.logs.control import Control, Request
from trainstep.logs.lines import CHUNK, Skipped, Splitter, decode, skimmed
from trainstep.logs.times import Times
from trainstep.monitor.observe.observations import Line, Output

_BYTES_PER_TAIL_LINE = 200
_FOLLOW_SECONDS = 0.05


class FileLog:
    def __init__(self, file: Path, container: str) -> None:
        self._file, self._container = file, container
        self._splitter = Splitter()
        self._times = Times(file)
        self._line_start = 0

    def read(self, request: Request, control: Control) -> Iterator[Output]:
        pod, cut = request.orders.pod, threading.Event()
        quiet_since, has_ended = time.time(), pod.exit is not None and self._file.exists()
        with control.reading(request, cut.set):
            while True:
                began = time.time()
                for output in self._read_to_end(request, control, cut):
                    quiet_since = began
                    yield output
                if not request.follow or began - quiet_since >= request.follow or cut.wait(_FOLLOW_SECONDS):
                    break
        if cut.is_set():
            return
        if not request.follow and (request.last or not pod.running) and self._splitter.length:
            yield Output(pod.uid, self._container, (self._line(*self._splitter.flush(), began),))
        yield Output(pod.uid, self._container, known_until=began, ended_run=pod.restarts if has_ended else None)

    def _read_to_end(self, request: Request, control: Control, cut: threading.Event) -> Iterator[Output]:
        try:
            file = self._file.open("rb")
        except FileNotFoundError:  # an MPI worker, which is no process here, or a job that was deleted
            return
        with file:
            status, uid = os.fstat(file.fileno()), request.orders.pod.uid
            if self._seek(file, status.st_size, request.tail):
                yield Output(uid, self._container, jumped=True)
            for piece in skimmed(_chunks(file, status.st_size, cut), lambda _: control.orders.skim):
                if isinstance(piece, Skipped):
                    self._line_start += piece.length
                    yield Output(uid, self._container, skipped=piece.lines)
                    continue
                held = self._splitter.length // CHUNK
                lines = tuple(self._line(raw, length, status.st_mtime) for raw, length in self._splitter.feed(piece))
                # A container runtime shows nothing of an unfinished line until 16 KiB have gathered.
                if lines or self._splitter.length // CHUNK > held:
                    drawn = "" if lines else decode(self._splitter.drawn)
                    written = self._times.of(self._line_start + self._splitter.length, status.st_mtime)
                    yield Output(uid, self._container, lines, written=written, drawn=drawn)

    def _seek(self, file: BinaryIO, size: int, tail: int | None) -> bool:
        """Returns whether it has passed over any lines."""
        position = unread = self._line_start + self._splitter.length
        if tail and size - position > tail * _BYTES_PER_TAIL_LINE:
            file.seek(size - tail * _BYTES_PER_TAIL_LINE)
            file.readline()
            self._splitter.flush()
            position = self._line_start = file.tell()
        file.seek(position)
        return position > unread

    def _line(self, raw: bytes, length: int, latest: float) -> Line:
        self._line_start += length
        return Line(decode(raw), self._times.of(self._line_start, latest), self._line_start, self._splitter.wiped)


def _chunks(file: BinaryIO, end: int, cut: threading.Event) -> Iterator[bytes]:
    while file.tell() < end and not cut.is_set() and (chunk := file.read(CHUNK)):
        yield chunk
