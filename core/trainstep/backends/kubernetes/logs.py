"""A container's log through the API server. Timestamps make each line arrive once, across every reconnect."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache

import urllib3

from trainstep.backends.base import Unavailable
from trainstep.backends.kubernetes.client import Client, Refused, Silence, interrupt, path
from trainstep.backends.lines import Splitter, decode
from trainstep.monitor.objects import timestamp
from trainstep.monitor.observations import Line, Output, Pod

_STAMP_BYTES = 40
_READ_SECONDS = 10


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

    def read(self, pod: Pod, *, follow: float | None, tail: int | None, last: bool) -> Iterator[Output]:
        if pod.gone:  # its name may belong to its replacement by now
            return
        if pod.restarts > self._restarts:
            with suppress(Refused):  # the kubelet has discarded that run
                yield from self._read(pod, previous=True, follow=None, tail=tail, whole=True)
            self._restarts = pod.restarts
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
        if (current := self._open) and (current[1] or not following_only):
            interrupt(current[0])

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
        splitter, (latest, repeats) = Splitter(_STAMP_BYTES), self._cursor

        def fresh(raw: bytes) -> Line | None:
            nonlocal repeats
            stamp, _, text = raw.partition(b" ")
            if (nanoseconds := _nanoseconds(stamp)) is None:
                return None  # the kubelet's own remark, such as "unable to retrieve container logs"
            if nanoseconds == latest:
                repeats -= 1
            if nanoseconds < latest or (nanoseconds == latest and repeats >= 0):
                return None
            if nanoseconds >= self._cursor[0]:
                self._cursor = (nanoseconds, self._cursor[1] + 1 if nanoseconds == self._cursor[0] else 1)
                self._since = _second(stamp)
            self._unfinished = 0
            return Line(decode(text), nanoseconds / 1e9, nanoseconds / 1e9)

        try:
            for chunk in self._client.chunks(response):
                if lines := tuple(filter(None, (fresh(raw) for raw, _ in splitter.feed(chunk)))):
                    yield Output(pod.uid, self._container, lines, written=lines[-1].written)
                elif follow and splitter.length > self._unfinished:
                    yield self._stirred(pod, splitter.length)
        except Unavailable:
            if self._may_follow or not follow:
                raise
        finally:
            self._open = None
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
