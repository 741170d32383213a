"""Passes the command's output on, byte for byte, and ends a line that a container's log would hold back."""

from __future__ import annotations

import os
import re
import select
import selectors
import time
from contextlib import suppress

from .results import MARK, Piece, exact_text, joined, pieces_in, printed_in

_RESULT = MARK.encode()
_TIMED_OUT = re.compile(rb"Timed out waiting \d+ms|collective operation timeout")
_LONGEST_REPEATED = 1000
_LONGEST_KEPT = _LARGEST_PIPE = 1 << 20
# Waking for each write keeps two pipes in order, but would cost a trainer that prints all the time over 1%.
_WAKES_AT_ONCE, _WAKES_A_SECOND = 300, 10
_FLOOD_BYTES = 1 << 14  # so much is read at once in any case, or the trainer would wait for us


class Stream:
    def __init__(self, target: int, unshown: float, aside: bytearray) -> None:
        self.target, self.unshown = target, unshown
        self._aside = aside  # a line of ours, which the first stream to end one of the trainer's takes along
        self.unfinished = b""
        self.show_at: float | None = None
        self.printed: str | None = None
        self.printed_in_round = -2
        self.pieces: list[Piece] = []

    def write(self, data: bytes) -> None:
        with suppress(OSError):
            while data:
                data = data[os.write(self.target, data) :]

    def add(self, data: bytes, round_: int) -> bytes:
        """Returns the lines that are now whole."""
        if self._aside and (cut := data.rfind(b"\n") + 1):
            self.write(data[:cut] + self.take_aside() + data[cut:])
        else:
            self.write(data)
        lines, end, rest = (self.unfinished + data).rpartition(b"\n")
        if _RESULT in lines:
            self.note_results(lines, round_)
        if _RESULT in rest:
            self.unfinished = rest[:_LONGEST_KEPT]
        else:  # of a bar, only its last state
            self.unfinished = rest[max(rest.rstrip(b"\r").rfind(b"\r"), 0) :][-_LONGEST_KEPT:]
        if not self.unfinished:
            self.show_at = None
        elif end or not self.show_at:
            self.show_at = time.monotonic() + self.unshown
        return lines

    def take_aside(self) -> bytes:
        line = bytes(self._aside)
        self._aside.clear()
        return line

    def note_results(self, lines: bytes, round_: int) -> None:
        for line in (line for line in lines.split(b"\n") if _RESULT in line):
            text = exact_text(line[max(line.find(_RESULT) - 20, 0) :])
            if pieces := pieces_in(text):
                self.pieces = joined(self.pieces, pieces)
            elif (printed := printed_in(text)) is not None:
                self.printed, self.printed_in_round = printed, round_

    def show_progress(self, now: float) -> None:
        """The line begins again, so that it is still whole when the trainer ends it."""
        if self.show_at and self.show_at <= now:
            self.show_at = None
            again = self.unfinished if len(self.unfinished) <= _LONGEST_REPEATED else b""
            self.write(b"\n" + self.take_aside() + again)


class Output:
    """Standard output and standard error. If they lead to one place they share a pipe, which keeps their order."""

    def __init__(self, unshown: float) -> None:
        out = os.pipe()
        self._pipes = {1: out, 2: out if os.path.sameopenfile(1, 2) else os.pipe()}
        self._aside = bytearray()
        self.streams = [Stream(target, unshown, self._aside) for target in (1, 2)]
        self.heard_at = self._paced_at = time.monotonic()
        self.timed_out_at: float | None = None  # when a line last told of a collective's timeout
        self._round, self._wakes = 0, float(_WAKES_AT_ONCE)

    def connect_child(self) -> None:
        for target, (_, writing) in self._pipes.items():
            os.dup2(writing, target)

    def connect_parent(self, alarm: int) -> None:
        """Something to read at `alarm` ends any wait."""
        self._alarm, self._selector = alarm, selectors.DefaultSelector()
        self._selector.register(alarm, selectors.EVENT_READ)
        for (reading, writing), stream in zip(dict.fromkeys(self._pipes.values()), self.streams):
            os.close(writing)
            self._selector.register(reading, selectors.EVENT_READ, stream)

    def relay(self, patience: float) -> bytes:
        """One round of reading both pipes. Returns what there was at the alarm."""
        if any(stream.printed_in_round == self._round for stream in self.streams):
            patience = 0  # an empty round shows that a result on the other stream is a later one
        elif self._wakes < 1:
            select.select([self._alarm], [], [], min(1 / _WAKES_A_SECOND, patience))
        ready = self._selector.select(patience)
        now, self._round = time.monotonic(), self._round + 1
        earned, self._paced_at = (now - self._paced_at) * _WAKES_A_SECOND, now
        self._wakes = min(max(self._wakes - 1, 0) + earned * 0.9, _WAKES_AT_ONCE)
        for key, _ in ready:
            if key.data:
                self._read(key.fd, key.data, now)
        for stream in self.streams:
            stream.show_progress(now)
        return os.read(self._alarm, 4096) if any(key.fd == self._alarm for key, _ in ready) else b""

    def add_between_lines(self, line: bytes) -> None:
        """Now, or else when the trainer's unfinished line ends. It replaces one that is still waiting for that."""
        self._aside[:] = line
        if not any(stream.unfinished for stream in self.streams):
            self.streams[1].write(self.streams[1].take_aside())

    def finish(self, patience: float) -> None:
        """A `tee` may have more to say, but a daemon may write on for ever."""
        self._selector.unregister(self._alarm)
        self._round += 1
        for key, _ in self._selector.select(0):  # all that the command itself wrote, however long that takes
            self._read(key.fd, key.data, time.monotonic(), _LARGEST_PIPE)
        give_up = time.monotonic() + patience
        while self._selector.get_map() and (left := give_up - time.monotonic()) > 0:
            self._wakes = _WAKES_AT_ONCE
            self.relay(left)
        for stream in self.streams:
            stream.note_results(stream.unfinished, self._round)

    def _read(self, pipe: int, stream: Stream, now: float, most: int = 1 << 16) -> None:
        data = os.read(pipe, most)
        if not data:
            self._selector.unregister(pipe)
            return
        self.heard_at = now
        if len(data) >= _FLOOD_BYTES:
            self._wakes = _WAKES_AT_ONCE
        if _TIMED_OUT.search(stream.add(data, self._round)):
            self.timed_out_at = now
