"""Requests to one API server, in plain HTTP. Its errors become those of `request_errors` here, and nowhere else."""

import json
import logging
import math
import re
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import partial
from http.client import HTTPException
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

import urllib3

from trainstep.backends.base import Credentials
from trainstep.backends.kubernetes.logins import Pass, login_for
from trainstep.clock import Clock
from trainstep.logs.lines import CHUNK
from trainstep.request_errors import Denied, Refused, Silence, Unavailable
from trainstep.result import Reason
from trainstep.spec.templates import Json

_log = logging.getLogger(__name__)

_NETWORK_ERRORS = (urllib3.exceptions.HTTPError, HTTPException, OSError)
_ERROR_CHUNKS = 16  # a gateway's error page can be of any length
_PAGE = 100  # parsing a page blocks every other thread, and the memory that it takes is seldom given back
ROLES_LOAD_SECONDS = 30.0  # how long a server that has just started is given to read its roles, unless it says more
_CACHES_FILLING = b"[-]informer-sync"  # the check of /readyz that fails while roles are being read
_MOST_DENIALS_KEPT = 4096  # each pod's log has a path of its own


@dataclass(frozen=True)
class Timeouts:
    connect: float = 10
    read: float = 20
    watch: float = 75  # the server sends a bookmark each minute, so longer silence is a half-open connection


class _Right(NamedTuple):
    """The part of a request by which the server decides whether we may make it."""

    method: str
    path: str
    watch: bool


def path(api_version: str, namespace: str | None = None, *rest: str) -> str:
    parts = [*(("namespaces", namespace) if namespace else ()), *rest]
    root = f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"
    return "/".join([root, *(quote(part, safe="") for part in parts)])


class Stream:
    """The body of a response. One thread reads it, and any other may cut it off."""

    def __init__(self, response: urllib3.BaseHTTPResponse, host: str) -> None:
        self._response, self._host = response, host
        self._lock = threading.Lock()
        self._cut = self._released = False

    @property
    def was_cut(self) -> bool:
        with self._lock:
            return self._cut

    def chunks(self) -> Iterator[bytes]:
        try:
            # Cutting drops the socket's TLS, so what is read after it would be ciphertext.
            while (chunk := self._response.read1(CHUNK)) and not self.was_cut:
                yield chunk
            if self.was_cut:
                raise Unavailable("the reading was interrupted")
        except urllib3.exceptions.ReadTimeoutError:
            raise Silence(f"{self._host} stopped answering") from None
        except _NETWORK_ERRORS as error:
            raise _unreachable(self._host, error) from None
        finally:
            self.release()

    def cut(self) -> None:
        with self._lock, suppress(ValueError, RuntimeError, OSError):  # it has ended already
            if not self._released:
                self._cut = True
                self._response.shutdown()

    def allow_silence(self, seconds: float) -> None:
        """For the thread that reads it."""
        if sock := getattr(self._response.connection, "sock", None):
            sock.settimeout(seconds)

    def release(self) -> None:
        with self._lock:
            self._released = True
        self._response.close()  # of a response that was read to its end, this leaves the connection open
        self._response.release_conn()


class _Denials:
    """What the server has denied for certain, and for how long it has left us in doubt about the rest."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._lock = clock, threading.Lock()
        self._certain: set[_Right] = set()
        self._first_doubt = self._last_doubt = -math.inf

    def is_certain(self, right: _Right) -> bool:
        with self._lock:
            return right in self._certain

    def confirm(self, right: _Right) -> None:
        with self._lock:
            if len(self._certain) >= _MOST_DENIALS_KEPT:
                self._certain.clear()
            self._certain.add(right)

    def forget(self, right: _Right) -> None:
        with self._lock:
            self._certain.discard(right)

    def doubt(self) -> bool:
        """Notes a 403 that nothing confirms. False once those have gone on for longer than a server's start takes."""
        with self._lock:
            now = self._clock.elapsed()
            if now - self._last_doubt > ROLES_LOAD_SECONDS:  # the earlier ones were of another start
                self._first_doubt = now
            self._last_doubt = now
            return now - self._first_doubt < ROLES_LOAD_SECONDS

    def doubt_afresh(self) -> None:
        with self._lock:
            self._last_doubt = -math.inf


class Client:
    def __init__(self, credentials: Credentials, clock: Clock, timeouts: Timeouts) -> None:
        self.timeouts = timeouts
        self._clock = clock
        self._denials = _Denials(clock)
        self._login = login_for(credentials, clock)
        self.namespace = self._login.namespace

    @property
    def host(self) -> str:
        return self._login.host

    def get(self, url: str, **query: Any) -> Json:
        return self.send("GET", url, **query)

    def pages(self, url: str, labels: str | None = None, fields: str | None = None) -> Iterator[Json]:
        token = None
        while True:
            page = self.get(url, labelSelector=labels, fieldSelector=fields, limit=_PAGE, **{"continue": token})
            # The items of a built-in kind do not say what they are.
            what = {"apiVersion": page.get("apiVersion"), "kind": page.get("kind", "").removesuffix("List")}
            yield {**page, "items": [{**what, **item} for item in page["items"] or ()]}
            if not (token := page["metadata"].get("continue") or None):
                return

    def items(self, url: str, labels: str | None = None) -> list[Json]:
        return [item for page in self.pages(url, labels) for item in page["items"]]

    def send(self, method: str, url: str, body: Json | None = None, **query: Any) -> Json:
        raw = b"".join(self.open(method, url, body, query).chunks())
        with suppress(ValueError):
            if isinstance(answer := json.loads(raw), dict):
                return answer
        raise Unavailable(f"{self.host} sent something that is not a Kubernetes object")

    def open(
        self, method: str, url: str, body: Json | None, query: Mapping[str, Any], silence: float | None = None
    ) -> Stream:
        """A server that has just started denies everything until it has read its roles. That is `Unavailable`."""
        given = urlencode({name: value for name, value in query.items() if value is not None})
        ask = partial(self._ask, method, f"{url}?{given}" if given else url, body, silence or self.timeouts.read)
        right = _Right(method, url, "watch" in query)
        try:
            stream = ask()
        except Denied as denial:
            if self._denials.is_certain(right):
                raise
            if self._may_be_starting():
                raise Unavailable(f"{self.host} may be starting, and answered 403: {denial}") from None
            try:
                stream = ask()  # it may have read its roles only since the first answer
            except Denied:
                self._denials.confirm(right)
                raise
        self._denials.forget(right)
        return stream

    def require_ready(self) -> None:
        """A server that has just started does not yet list all that it serves."""
        if self._readiness()[0] >= 500:
            raise Unavailable(f"{self.host} is not ready")

    def _may_be_starting(self) -> bool:
        status, checks = self._readiness()
        if status == 200 or _CACHES_FILLING in checks:
            self._denials.doubt_afresh()
            return status != 200
        # /readyz is itself refused in a server's first moments, but a gateway may refuse it for ever.
        return self._denials.doubt()

    def _readiness(self) -> tuple[int, bytes]:
        response = self._reach(self._login.current(), "GET", "/readyz", None, self.timeouts.read)
        return response.status, _start_of(Stream(response, self.host))

    def _ask(self, method: str, url: str, body: Json | None, silence: float) -> Stream:
        response = self._reach(shown := self._login.current(), method, url, body, silence)
        if response.status == 401:
            Stream(response, self.host).release()
            self._login.refused(shown)
            response = self._reach(shown := self._login.current(), method, url, body, silence)
        if response.status != 401:
            self._login.has_answered = True
        with suppress(KeyError, ValueError):
            skew = parsedate_to_datetime(response.headers["Date"]).timestamp() + 0.5 - time.time()
            self._clock.skew = skew if abs(skew) > 3 else 0  # the header has whole seconds
        stream = Stream(response, self.host)
        if response.status >= 300:
            raise self._error(response, _start_of(stream), shown, method, url)
        return stream

    def _reach(self, shown: Pass, method: str, url: str, body: Json | None, silence: float) -> urllib3.BaseHTTPResponse:
        try:
            return self._request(shown, method, url, body, silence)
        except Unavailable:
            self._denials.doubt_afresh()  # whoever answers next may have just started
            raise

    def _request(
        self, shown: Pass, method: str, url: str, body: Json | None, silence: float
    ) -> urllib3.BaseHTTPResponse:
        content = "application/merge-patch+json" if method == "PATCH" else "application/json"
        headers = {"Accept": "application/json, */*", "Content-Type": content, "User-Agent": "trainstep"}
        if shown.authorization:
            headers["Authorization"] = shown.authorization
        began = time.monotonic()
        try:
            response = shown.connection.pool.request(
                method,
                shown.host + url,
                body=None if body is None else json.dumps(body).encode(),
                headers=headers,
                preload_content=False,
                retries=False,
                timeout=urllib3.Timeout(connect=self.timeouts.connect, read=silence),
            )
        except _NETWORK_ERRORS as error:
            unreachable = _unreachable(shown.host, error)
            unreachable.never_answered = not self._login.has_answered
            self._login.unreachable(shown, error)
            _log.debug("%s %s: %s", method, url, unreachable)
            raise unreachable from None
        _log.debug("%s %s: %d in %.0f ms", method, url, response.status, (time.monotonic() - began) * 1000)
        return response

    def _error(self, response: urllib3.BaseHTTPResponse, raw: bytes, shown: Pass, method: str, url: str) -> Exception:
        status: Json = {}
        with suppress(ValueError, TypeError):
            status = dict(json.loads(raw))
        code, said = response.status, str(status.get("message") or response.reason)
        if code == 401:
            return self._login.refusal(shown)
        if code == 403 and '"system:anonymous"' in said:  # as after an exec plugin has failed
            self._login.refused(shown)
            return Unavailable(f"{self.host} got no credentials from us: {said}", reason=Reason.ACCESS_DENIED)
        if code == 403 and "admission webhook" not in said and "exceeded quota" not in said:
            # The server's own sentence names the account, the verb, the resource and the namespace.
            asked = "" if " cannot " in said else f" ({method} {url.partition('?')[0]})"
            return Denied(f"{said}{asked}; {_file_of_rights(said)} has the rights that trainstep needs")
        if code in (408, 429) or code >= 500 or code < 400:
            wait = response.headers.get("Retry-After", "")
            return Unavailable(f"{self.host} answered {code}: {said}", float(wait) if wait.isdecimal() else 0)
        return Refused(code, said, bool((status.get("details") or {}).get("name")))


def _file_of_rights(refusal: str) -> str:
    """KFP's accounts have most of them already, but only in their own namespace."""
    is_kfps = re.search(r'account:(.+):(pipeline-runner(-.+)?|default-editor)" .* in the namespace "\1"', refusal)
    return "deploy/kfp-rights.yaml" if is_kfps else "deploy/role.yaml"


def _start_of(stream: Stream) -> bytes:
    return b"".join(islice(stream.chunks(), _ERROR_CHUNKS))


def _unreachable(host: str, error: Exception) -> Unavailable:
    return Unavailable(f"cannot reach the cluster at {host}: {error.__cause__ or error.__context__ or error}")
