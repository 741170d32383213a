"""A container's log through the API server. Timestamps make each line arrive once, across every reconnect.

The kubelet begins a new file every 10 MiB, and a request reaches only the newest. An open stream reads on, so one that
is behind is not closed early.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache

import urllib3

from trainstep.backends.base import Unavailable
from trainstep.backends.kubernetes.client import Client, Refused, Silence, interrupt, path
from trainstep.backends.lines import Skipped, Splitter, decode, skimmed
from trainstep.monitor.objects import timestamp
from trainstep.monitor.observations import Line, Output, Pod

_STAMP_BYTES = 40
_READ_SECONDS = 10
_BEHIND_SECONDS = 1.0
_IDLE_SECONDS = 0.3


class PodLog:
    def __init__(self, client: Client, namespace: str, pod: Pod, container: str, now: Callable[[], float]) -> None:
        self._client, self._container, self._now = client, container, now
        self._url = path("v1", namespace, "pods", pod.name, "log")
        self._since: str | None = None
        self._cursor = (0, 0)  # the latest timestamp in nanoseconds, and how many lines had it
        self._restarts = 0
        self._unfinished = 0
        self._open: tuple[urllib3.BaseHTTPResponse, bool] | None = None
        self._may_follow = True
        self._skimming = self._behind = False
        self._waiting_since: float | None = None  # for the server's next bytes
        self._expects_overlap = False  # the next answer should begin with a line that we have
        self._followed_until = 0.0

    def read(self, pod: Pod, *, follow: float | None, tail: int | None, last: bool) -> Iterator[Output]:
        if pod.gone:  # its name may belong to its replacement by now
            return
        if pod.restarts > self._restarts:
            with suppress(Refused):  # the kubelet has discarded that run
                yield from self._read(pod, previous=True, follow=None, tail=tail, whole=True)
            self._restarts, self._expects_overlap = pod.restarts, False
        try:
            began = self._now()
            yield from self._read(pod, previous=False, follow=follow, tail=tail, whole=last or not pod.running)
            if not follow:
                yield Output(pod.uid, self._container, known_until=began)
        except Refused as error:
            raise Unavailable(f"cannot read the log of {pod.name}: {error}") from None
        except Silence:
            if not follow:
                raise

    def interrupt(self, *, following_only: bool) -> None:
        self._may_follow = False
        current = self._open
        if current and current[1] and following_only and self._behind:
            threading.Thread(target=self._interrupt_once_idle, args=[current], daemon=True).start()
        elif current and (current[1] or not following_only):
            interrupt(current[0])

    def skim(self) -> None:
        self._skimming = True

    def _interrupt_once_idle(self, stream: tuple[urllib3.BaseHTTPResponse, bool]) -> None:
        while self._open is stream:
            since = self._waiting_since
            if not self._behind or (since and time.monotonic() - since > _IDLE_SECONDS):
                interrupt(stream[0])
                return
            time.sleep(_IDLE_SECONDS / 3)

    def _chunks(self, response: urllib3.BaseHTTPResponse, *, following: bool) -> Iterator[bytes]:
        try:
            self._waiting_since = time.monotonic()
            for chunk in self._client.chunks(response):
                self._waiting_since = None
                yield chunk
                self._waiting_since = time.monotonic()
        except Unavailable:
            if self._may_follow or not following:
                raise
        finally:
            self._open = None
            self._followed_until = time.monotonic() if following else self._followed_until

    def _read(
        self, pod: Pod, *, previous: bool, follow: float | None, tail: int | None, whole: bool
    ) -> Iterator[Output]:
        query = {
            "container": self._container,
            "timestamps": "true",
            "sinceTime": self._since,
            "tailLines": tail,
            "previous": "true" if previous else None,
            "follow": "true" if follow else None,
        }
        if follow and not self._may_follow:
            return
        try:
            response = self._client.open("GET", self._url, None, query, follow or _READ_SECONDS)
        except Unavailable as error:
            # The server holds back its headers until there is a line to send.
            raise Silence(str(error)) if follow and "timed out" in str(error) else error from None
        self._open = (response, bool(follow))
        if follow and not self._may_follow:
            interrupt(response)
        splitter, known = Splitter(_STAMP_BYTES), self._cursor
        latest, repeats = known

        # A stream that has only just ended had all that the old file held.
        may_have_missed = time.monotonic() - self._followed_until > _BEHIND_SECONDS and not (previous or tail)
        in_doubt, rotated = self._expects_overlap and may_have_missed and not pod.deleted, False

        def fresh(raw: bytes) -> Line | None:
            nonlocal repeats, in_doubt, rotated
            stamp, _, text = raw.partition(b" ")
            if (nanoseconds := _nanoseconds(stamp)) is None:
                return None  # the kubelet's own remark, such as "unable to retrieve container logs"
            rotated, in_doubt = rotated or (in_doubt and nanoseconds > latest), False
            self._expects_overlap = True
            if nanoseconds == latest:
                repeats -= 1
            if nanoseconds < latest or (nanoseconds == latest and repeats >= 0):
                return None
            if nanoseconds >= self._cursor[0]:
                self._cursor = (nanoseconds, self._cursor[1] + 1 if nanoseconds == self._cursor[0] else 1)
                self._since = _second(stamp)
            self._unfinished = 0
            return Line(decode(text), nanoseconds / 1e9, nanoseconds / 1e9)

        self._expects_overlap = self._expects_overlap and bool(follow)
        chunks = self._chunks(response, following=bool(follow))
        # Lines that we had already would be counted as left out.
        for piece in skimmed(chunks, lambda: self._skimming and self._cursor != known):
            if isinstance(piece, Skipped):
                yield Output(pod.uid, self._container, skipped=piece.lines)
            elif lines := tuple(filter(None, (fresh(raw) for raw, _ in splitter.feed(piece)))):
                self._behind = self._now() - lines[-1].written > _BEHIND_SECONDS
                yield Output(pod.uid, self._container, lines, written=lines[-1].written, rotated=rotated)
                rotated = False
            elif follow and splitter.length > self._unfinished:
                yield self._stirred(pod, splitter.length)
        self._behind = False
        if in_doubt and not (follow or splitter.length):  # the new file is still empty
            yield Output(pod.uid, self._container, rotated=True)
        if whole and not follow and splitter.length and (line := fresh(splitter.flush()[0])):
            yield Output(pod.uid, self._container, (line,), written=line.written)
        elif splitter.length > self._unfinished:
            yield self._stirred(pod, splitter.length)

    def _stirred(self, pod: Pod, length: int) -> Output:
        """A progress bar has moved: there is no new line, but the replica is not silent."""
        self._unfinished = length
        return Output(pod.uid, self._container, written=self._now())


def _second(stamp: bytes) -> str:
    whole, _, rest = stamp.partition(b".")
    return (whole + rest.lstrip(b"0123456789")).decode()


def _nanoseconds(stamp: bytes) -> int | None:
    try:
        fraction = stamp.partition(b".")[2]
        digits = fraction[: len(fraction) - len(fraction.lstrip(b"0123456789"))]
        return _epoch(_second(stamp)) * 10**9 + int(digits.ljust(9, b"0"))
    except ValueError:
        return None


@lru_cache(maxsize=64)
def _epoch(second: str) -> int:
    if not (seconds := timestamp(second)):
        raise ValueError(second)
    return int(seconds)
