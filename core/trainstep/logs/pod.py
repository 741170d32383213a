"""A container's log through the API server. Timestamps make each line arrive once, across every reconnect.

The kubelet looks at a log every 10 s, and begins a new file if it has passed 10 MiB. A request reaches only the newest
file, though a stream that is open reads its own to the end. So nothing is lost as long as we stay less than 10 s
behind. A trainer can write faster than we can show, and then we skim: see `_Lag`.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Protocol

from trainstep.clock import Clock
from trainstep.logs.control import Control, Request
from trainstep.logs.lines import Skipped, Splitter, decode, skimmed
from trainstep.monitor.observe.jobs import timestamp
from trainstep.monitor.observe.observations import Line, Output
from trainstep.request_errors import Refused, Silence, Unavailable
from trainstep.wrapper.samples import USAGE

_STAMP = re.compile(rb"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d{1,9}))?(Z|[-+]\d\d:\d\d)(?: |$)")
_STAMP_BYTES = 40
_SAMPLE = USAGE.encode()
_NO_LOG = (b"unable to retrieve container logs", b"failed to try resolving symlinks")  # as the kubelet answers with 200
_READ_SECONDS = 10
_ROTATION_SECONDS = 10
_BEHIND_SECONDS = 2.0
_BACKLOG_BYTES = 256 * 1024
_FLOOD_BYTES = 4 * 1024 * 1024  # within _ROTATION_SECONDS
_END_OF_FILE_SECONDS = 1.5  # the kubelet may never move a stream on from a file that was rotated while it was behind


class Stream(Protocol):
    @property
    def was_cut(self) -> bool: ...

    def chunks(self) -> Iterator[bytes]: ...

    def cut(self) -> None: ...

    def allow_silence(self, seconds: float) -> None: ...


OpenStream = Callable[[Mapping[str, Any], float], Stream]  # takes a query, and the seconds of silence to allow


@dataclass(slots=True)
class _Position:
    """The latest line that has been read."""

    nanoseconds: int = 0
    lines: int = 0  # that had this very timestamp
    second: str | None = None  # as a request spells it


class PodLog:
    def __init__(self, open_stream: OpenStream, container: str, clock: Clock) -> None:
        self._open_stream, self._container, self._clock = open_stream, container, clock
        self._position = _Position()
        self._restarts = 0
        self._unfinished_bytes = 0
        self._expects_overlap = False  # the next answer should begin with a line that we have
        self._had_whole_file_at = -float("inf")

    def read(self, request: Request, control: Control) -> Iterator[Output]:
        pod = request.orders.pod
        if pod.gone:  # its name may belong to its replacement by now
            return
        if pod.restarts > self._restarts:
            with suppress(Refused):  # the kubelet has discarded that run
                yield from self._read(Request(request.orders, tail=request.tail, last=True), control, previous=True)
            self._restarts, self._expects_overlap = pod.restarts, False
        try:
            yield from self._read(request, control, previous=False)
        except Refused as error:
            raise Unavailable(f"cannot read the log of {pod.name}: {error}") from None
        except Silence:
            if not request.follow:
                raise

    def _read(self, request: Request, control: Control, *, previous: bool) -> Iterator[Output]:
        pod, began = request.orders.pod, self._clock.now()
        stream = self._open(request, previous=previous)
        splitter, lag = Splitter(_STAMP_BYTES), _Lag()
        answer = _Answer(self._position, splitter)
        errors: list[Unavailable] = []
        in_doubt, may_jump = self._may_have_missed(request, previous=previous), bool(request.tail)

        def in_a_hurry(chunk: bytes) -> bool:
            was_catching_up = lag.catching_up
            lag.measure(chunk, self._clock.now())
            if request.follow and lag.catching_up != was_catching_up:
                stream.allow_silence(_END_OF_FILE_SECONDS if lag.catching_up else request.follow)
                control.set_catching_up(lag.catching_up)
            flooded = lag.flooded and request.keep_up and pod.running
            return answer.has_new_lines and (flooded or control.orders.skim)  # old lines would count as left out

        with control.reading(request, stream.cut):
            for piece in skimmed(_until_error(stream, errors), in_a_hurry):
                if isinstance(piece, Skipped):
                    answer.skipped += piece.lines
                    yield Output(pod.uid, self._container, written=lag.written, skipped=piece.lines)
                elif lines := answer.new_lines(raw for raw, _ in splitter.feed(piece)):
                    self._unfinished_bytes = 0
                    rotated, in_doubt = in_doubt and not answer.overlaps, False
                    jumped, may_jump = may_jump and not answer.overlaps, False
                    written = lines[-1].written
                    yield Output(pod.uid, self._container, lines, written=written, rotated=rotated, jumped=jumped)
                elif request.follow:
                    yield from self._if_bar_moved(pod.uid, splitter)
        complete = not (errors or stream.was_cut)
        self._expects_overlap = answer.has_lines or (self._expects_overlap and not (complete and not request.follow))
        if (complete or request.follow) and lag.seconds < _ROTATION_SECONDS - _BEHIND_SECONDS:
            self._had_whole_file_at = self._clock.elapsed()
        if errors and not stream.was_cut:
            raise errors[0]
        if complete and splitter.unfinished.startswith(_NO_LOG) and not previous:
            raise Unavailable(f"cannot read the log of {pod.name}: {decode(splitter.unfinished)}")
        if request.follow and complete and not splitter.length:  # the kubelet ends a stream when the container ends
            yield Output(pod.uid, self._container, ended_run=pod.restarts)
        if request.follow or not complete:
            return
        if in_doubt and not (answer.has_lines or splitter.length):  # the new file is still empty
            yield Output(pod.uid, self._container, rotated=True)
        if (request.last or not pod.running) and (lines := answer.new_lines([splitter.flush()[0]])):
            yield Output(pod.uid, self._container, lines, written=lines[-1].written)
        yield from self._if_bar_moved(pod.uid, splitter)
        if not previous:
            yield Output(pod.uid, self._container, known_until=began, ended_run=pod.restarts if pod.exit else None)

    def _open(self, request: Request, *, previous: bool) -> Stream:
        query = {
            "container": self._container,
            "timestamps": "true",
            "sinceTime": self._position.second,
            "tailLines": request.tail,
            "previous": "true" if previous else None,
            "follow": "true" if request.follow else None,
        }
        try:
            return self._open_stream(query, request.follow or _READ_SECONDS)
        except Unavailable as error:
            if request.follow and "timed out" in str(error):  # the server holds back its headers until there is a line
                raise Silence(str(error)) from None
            raise

    def _may_have_missed(self, request: Request, *, previous: bool) -> bool:
        """Whether lines are lost if this answer turns out to come from a new file."""
        if previous or request.tail or request.orders.pod.deleted:
            return False
        return self._expects_overlap and self._clock.elapsed() - self._had_whole_file_at > 1

    def _if_bar_moved(self, pod_uid: str, splitter: Splitter) -> Iterator[Output]:
        """There is no new line, but the replica is not silent."""
        if splitter.length > self._unfinished_bytes and not _may_be_sample(_STAMP.match(splitter.unfinished)):
            self._unfinished_bytes = splitter.length
            drawn, wiped = decode(splitter.drawn), splitter.wiped_so_far
            yield Output(pod_uid, self._container, written=self._clock.now(), drawn=drawn, wiped=wiped)


class _Answer:
    """Picks the new lines out of one answer, which repeats the second in which the last one ended."""

    def __init__(self, position: _Position, splitter: Splitter) -> None:
        self._position, self._splitter = position, splitter
        self._known_until, self._repeats = position.nanoseconds, position.lines
        self.has_lines = self.has_new_lines = False
        self.skipped = 0  # since the last new line
        self.overlaps = False  # it began with a line that we had, so it comes from the same file

    def new_lines(self, raw_lines: Iterable[bytes]) -> tuple[Line, ...]:
        return tuple(line for raw in raw_lines if (line := self._if_new(raw)))

    def _if_new(self, raw: bytes) -> Line | None:
        stamp = _STAMP.match(raw)
        if stamp is None:  # the kubelet's own remark
            return None
        nanoseconds, position = _nanoseconds(stamp), self._position
        if not self.has_lines:
            self.has_lines, self.overlaps = True, nanoseconds <= self._known_until
        if nanoseconds < self._known_until:
            return None
        if nanoseconds == self._known_until and self._repeats:
            self._repeats -= 1
            return None
        if nanoseconds == position.nanoseconds:
            position.lines += self.skipped + 1
        elif nanoseconds > position.nanoseconds:  # the two streams of a container can be out of order
            position.nanoseconds, position.lines, position.second = nanoseconds, 1, (stamp[1] + stamp[3]).decode()
        self.has_new_lines, self.skipped = True, 0
        return Line(decode(raw[stamp.end() :]), nanoseconds / 1e9, nanoseconds / 1e9, self._splitter.wiped)


class _Lag:
    """How far one answer is behind the trainer, judged by one timestamp in each chunk."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.written: float | None = None  # by the trainer
        self._bytes_behind = 0
        self._window_start = 0.0
        self._bytes_in_window = 0

    def measure(self, chunk: bytes, now: float) -> None:
        if stamp := _STAMP.match(chunk, chunk.rfind(b"\n", 0, -_STAMP_BYTES) + 1):
            written = _nanoseconds(stamp) / 1e9
            self.seconds = now - written
            if not _may_be_sample(stamp):
                self.written = written
            if written - self._window_start > _ROTATION_SECONDS:
                self._window_start, self._bytes_in_window = written, 0
        self._bytes_in_window += len(chunk)
        self._bytes_behind = self._bytes_behind + len(chunk) if self.seconds > _BEHIND_SECONDS else 0

    @property
    def catching_up(self) -> bool:
        return self._bytes_behind > _BACKLOG_BYTES

    @property
    def flooded(self) -> bool:
        """The trainer writes fast enough to fill file after file, and we are falling behind it."""
        return self.catching_up and self._bytes_in_window > _FLOOD_BYTES


def _until_error(stream: Stream, errors: list[Unavailable]) -> Iterator[bytes]:
    """Ends quietly, so that the lines which skimming holds back are not lost with the stream."""
    try:
        yield from stream.chunks()
    except Unavailable as error:
        errors.append(error)


def _may_be_sample(stamp: re.Match[bytes] | None) -> bool:
    """Whether the line with this timestamp is the wrapper's, as far as it has arrived."""
    start = stamp.string[stamp.end() : stamp.end() + len(_SAMPLE)] if stamp else b""
    return bool(start) and _SAMPLE.startswith(start)


def _nanoseconds(stamp: re.Match[bytes]) -> int:
    return _unix_time(stamp[1] + stamp[3]) * 10**9 + int((stamp[2] or b"").ljust(9, b"0"))


@lru_cache(maxsize=64)
def _unix_time(second: bytes) -> int:
    with suppress(ValueError):  # a chunk may begin with a trainer's text that only looks like a timestamp
        return int(timestamp(second.decode()) or 0)
    return 0
