"""An HTTPS proxy in front of the API server, which records requests and breaks them on demand."""

import http.client
import json
import re
import select
import ssl
import threading
from dataclasses import dataclass, field
from http import HTTPStatus
from urllib.parse import parse_qsl, unquote, urlsplit

from tests.harness.loopback import HOST, Handler, Port, Server, sever

JSON = ("Content-Type", "application/json")
PER_HOP = {"connection", "content-length", "host", "transfer-encoding"}


@dataclass
class Request:
    method: str
    path: str
    query: dict
    target: str = field(repr=False)  # path and query, percent-decoded: what patterns are searched in
    body: bytes = field(repr=False)
    token: str = field(repr=False)
    status: int | None = None  # None until, and unless, the client is answered

    def matches(self, method=None, path=""):
        return method in (None, self.method) and bool(re.search(path, self.target, re.IGNORECASE))

    @property
    def streams(self):
        return any(self.query.get(key, "").lower() in ("true", "1") for key in ("watch", "follow"))


@dataclass
class Fault:
    """Hits the next `times` matching requests, or with None all of them until it is cleared."""

    act: object
    method: str | None = None
    path: str = ""
    times: int | None = 1
    token: str | None = None  # only requests that carry this token
    hits: int = 0

    def clear(self):
        self.times = 0

    def applies(self, request):
        spent = self.times is not None and self.hits >= self.times
        return not spent and self.token in (None, request.token) and request.matches(self.method, self.path)


class Proxy:
    """Each fault takes Fault's `method`, `path`, `times` and `token`. The oldest that applies is used."""

    def __init__(self, apiserver):
        self.apiserver = apiserver
        self.tls = ssl.create_default_context(cafile=apiserver.certificate_file)
        self.requests = []
        self.streams = set()
        self._faults = []
        self._lock = threading.Lock()
        self._port = Port()
        self._server = None
        self.url = f"https://{HOST}:{self._port.number}"
        self.up()

    def seen(self, method=None, path=""):
        return [request for request in self.requests if request.matches(method, path)]

    def fail(self, status, *, retry_after=None, message="injected by the proxy", **match):
        """Answer with this status, without forwarding."""
        headers = [JSON] if retry_after is None else [JSON, ("Retry-After", retry_after)]
        body = json.dumps(_status(status, HTTPStatus(status).phrase.replace(" ", ""), message)).encode()
        return self._add(lambda relay: relay.answer(status, body, headers), match)

    def answer(self, body, **match):
        """Answer in the server's place, as an aggregated API would."""
        return self._add(lambda relay: relay.answer(200, json.dumps(body).encode(), [JSON]), match)

    def reset(self, **match):
        """Reset the connection, without forwarding."""
        return self._add(_Relay.reset, match)

    def drop_answer(self, **match):
        """Forward, wait for the answer, and reset the connection in its place."""
        return self._add(_Relay.drop_answer, match)

    def hang(self, **match):
        """Neither forward nor answer."""
        return self._add(_Relay.hang, match)

    def expire_watch(self, *, path="", **match):
        """Answer a new watch with an ERROR event of code 410. cut_streams() makes clients start one."""
        return self._add(_Relay.expire_watch, {"path": f"^(?=.*[?&]watch=(true|1)).*(?:{path})", **match})

    def clear(self):
        with self._lock:
            self._faults.clear()

    def open_streams(self, path=""):
        """The requests of the watches and followed logs that clients are still listening to."""
        return [relay.seen for relay in self._streams(path) if not relay.client_left()]

    def cut_streams(self, path=""):
        for relay in self._streams(path):
            sever(relay.connection)
            sever(relay.upstream_socket)

    def freeze_streams(self, path=""):
        """Leave the open streams half-open: never closed, and nothing more relayed. New ones work."""
        for relay in self._streams(path):
            relay.frozen = True

    def down(self):
        """End every connection and refuse new ones."""
        if self._server:
            self._server.close()
            self._server = None
            self.cut_streams()

    def up(self):
        if not self._server:
            files = self.apiserver.certificate_file, self.apiserver.key_file
            self._server = Server(self, _Relay, *files, self._port.number)

    def close(self):
        self.down()
        self._port.release()

    def action_for(self, request):
        with self._lock:
            self.requests.append(request)
            for fault in self._faults:
                if fault.applies(request):
                    fault.hits += 1
                    return fault.act
        return _Relay.forward

    def _add(self, act, match):
        fault = Fault(act, **match)
        with self._lock:
            self._faults.append(fault)
        return fault

    def _streams(self, path):
        return [relay for relay in list(self.streams) if relay.seen.matches(path=path)]


def _status(code, reason, message):
    return {
        "kind": "Status",
        "apiVersion": "v1",
        "status": "Failure",
        "code": code,
        "reason": reason,
        "message": message,
    }


class _Relay(Handler):
    def do_GET(self):
        self.proxy, self.frozen, url = self.server.owner, False, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        self.seen = Request(self.command, url.path, dict(parse_qsl(url.query)), unquote(self.path), body, token)
        self.upstream = http.client.HTTPSConnection(HOST, self.proxy.apiserver.port, context=self.proxy.tls)
        try:
            self.proxy.action_for(self.seen)(self)
        except (OSError, http.client.HTTPException):  # One side has gone, so the other loses its connection.
            if self.frozen:
                self.hang()
            self.reset()
        finally:
            self.proxy.streams.discard(self)
            self.upstream.close()

    do_POST = do_PUT = do_PATCH = do_DELETE = do_GET

    def begin(self, status, headers):
        self.seen.status = status
        super().begin(status, headers)

    def ask(self):
        headers = {name: value for name, value in self.headers.items() if name.lower() not in PER_HOP}
        self.upstream.request(self.command, self.path, self.seen.body or None, headers)
        self.upstream_socket = self.upstream.sock
        return self.upstream.getresponse()

    def forward(self):
        response = self.ask()
        headers = [(name, value) for name, value in response.getheaders() if name.lower() not in PER_HOP]
        if not response.chunked:
            return self.answer(response.status, response.read(), headers)
        if self.seen.streams:
            self.proxy.streams.add(self)
        self.begin_stream(response.status, headers)
        while (data := response.read1(65536)) and not self.frozen:
            self.chunk(data)
        return self.hang() if self.frozen else self.chunk(b"")

    def drop_answer(self):
        self.ask()
        self.reset()

    def hang(self):
        self.close_connection = True
        self.client_left(wait_ms=None)

    def expire_watch(self):
        event = {"type": "ERROR", "object": _status(410, "Expired", "too old resource version")}
        self.begin_stream(200, [JSON])
        self.chunk(json.dumps(event).encode() + b"\n")
        self.chunk(b"")

    def client_left(self, wait_ms=0):
        """A client that awaits an answer sends nothing, so anything to read is its leaving."""
        descriptor, poll = self.connection.fileno(), select.poll()
        if descriptor < 0:
            return True
        poll.register(descriptor, select.POLLIN)
        return bool(poll.poll(wait_ms))
