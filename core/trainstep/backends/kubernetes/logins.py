"""Keeps a client's credentials fresh: those in files, or those that a cloud issues."""

import logging
import math
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

import urllib3

from trainstep.backends.base import Cloud, Credentials
from trainstep.backends.kubernetes.credentials import Connection, connect, connect_to
from trainstep.clock import Clock
from trainstep.errors import ClusterError
from trainstep.request_errors import Unavailable
from trainstep.result import Reason

T = TypeVar("T")

_log = logging.getLogger(__name__)

# However many requests fail, these are the least seconds between two questions to a cloud.
_URGENT_PAUSE = 2.0  # nothing can be done without the answer
_IDLE_PAUSE = 30.0  # what we have may well be good


@dataclass(frozen=True)
class Pass:
    """What one request is made with."""

    host: str
    connection: Connection
    authorization: str = field(repr=False)


class Login(Protocol):
    """Any thread may call its methods, and they may block."""

    namespace: str
    has_answered: bool  # if not, the address or the credentials are more likely wrong than the server down

    @property
    def host(self) -> str: ...

    def current(self) -> Pass: ...

    def refused(self, shown: Pass) -> None: ...

    def unreachable(self, shown: Pass, error: Exception) -> None: ...

    def refusal(self, shown: Pass) -> Unavailable:
        """What it means that the server still answers 401 after `refused`."""


def login_for(credentials: Credentials, clock: Clock) -> Login:
    return _CloudLogin(credentials.cloud, credentials, clock) if credentials.cloud else _FileLogin(credentials)


class _FileLogin:
    """A kubeconfig, or a pod's own account."""

    has_answered = False

    def __init__(self, credentials: Credentials) -> None:
        self._credentials = credentials
        self._lock = threading.Lock()  # guards the connection, which is replaced when credentials are read again
        self._connection = connect(credentials)
        self.namespace, self.host = self._connection.namespace, self._connection.host

    def current(self) -> Pass:
        with self._lock:  # reading the token may run an exec plugin to refresh it
            token = self._connection.configuration.auth_settings().get("BearerToken", {}).get("value")
            return Pass(self.host, self._connection, (token or "").strip())

    def refused(self, shown: Pass) -> None:
        self.has_answered = True
        self._reload()

    def unreachable(self, shown: Pass, error: Exception) -> None:
        if isinstance(error, urllib3.exceptions.SSLError):
            self._reload()  # a client certificate may have been renewed

    def refusal(self, shown: Pass) -> Unavailable:
        return Unavailable(f"{self.host} does not accept our credentials (401)", reason=Reason.ACCESS_DENIED)

    def _reload(self) -> None:
        _log.debug("reading the credentials for %s again", self.host)
        with self._lock, suppress(ClusterError):  # a file that is being rewritten will be whole next time
            self._connection = connect(self._credentials)


class _CloudLogin:
    """It asks the cloud nothing before the first request, so that a step waits out this outage like any other."""

    namespace = "default"
    has_answered = False

    def __init__(self, cloud: Cloud, credentials: Credentials, clock: Clock) -> None:
        def locate() -> tuple[Connection, float]:
            return connect_to(cloud.address(), credentials), math.inf

        def authorize() -> tuple[str, float]:
            token = cloud.token()
            # Early, which leaves time to get over a failure.
            return f"Bearer {token.text}", token.seconds / 2

        self._cloud = cloud
        self._connection = _Kept(f"the address of {cloud}", locate, clock)
        self._authorization = _Kept(f"a token for {cloud}", authorize, clock)

    @property
    def host(self) -> str:
        return self._connection.value.host if self._connection.value else str(self._cloud)

    def current(self) -> Pass:
        if (connection := self._connection.get()) is None:
            raise self._outage(self._connection.failure)
        if (authorization := self._authorization.get()) is None:
            raise self._outage(self._authorization.failure)
        return Pass(connection.host, connection, authorization)

    def refused(self, shown: Pass) -> None:
        self._authorization.replace(shown.authorization, _URGENT_PAUSE)

    def unreachable(self, shown: Pass, error: Exception) -> None:
        self._connection.replace(shown.connection, _IDLE_PAUSE)  # its address or its authority may have changed

    def refusal(self, shown: Pass) -> Unavailable:
        """An outage: the server also answers 401 when it cannot ask its cloud, and before a new key has spread."""
        self._connection.replace(shown.connection, _IDLE_PAUSE)  # the keys may now be those of another account
        advice = "check that connection's keys, and that its identity has access to the cluster"
        return self._outage(self._authorization.failure or f"{self._cloud} does not accept a new token (401); {advice}")

    def _outage(self, message: str) -> Unavailable:
        outage = Unavailable(message)
        outage.never_answered = not self.has_answered
        return outage


class _Kept(Generic[T]):
    """An answer of a cloud. One thread asks for all, and the last answer serves until there is a new one."""

    def __init__(self, name: str, ask: Callable[[], tuple[T, float]], clock: Clock) -> None:
        """`ask` gives the value, and the seconds after which to ask again."""
        self.value: T | None = None
        self.failure = ""  # of the last question
        self._name, self._ask, self._clock = name, ask, clock
        self._lock = threading.Lock()
        self._asked = self._due = -math.inf

    def get(self) -> T | None:
        if self._lock.acquire(blocking=self.value is None):
            try:
                if self._clock.elapsed() >= self._due:
                    self._renew()
            finally:
                self._lock.release()
        return self.value

    def replace(self, doubted: T, pause: float) -> None:
        with self._lock:
            if doubted is self.value and self._clock.elapsed() >= self._asked + pause:
                self._renew()

    def _renew(self) -> None:
        _log.debug("asking for %s", self._name)
        try:
            self.value, seconds = self._ask()
            self.failure = ""
        except Exception as error:
            detail = str(error).partition("\n")[0][:400]  # after that, AWS quotes the request with its session token
            self.failure = f"cannot get {self._name}: {detail or type(error).__name__}"
            seconds = 0 if self.value is None else _IDLE_PAUSE
            _log.debug("%s", self.failure)
        self._asked = self._clock.elapsed()
        self._due = self._asked + max(seconds, _URGENT_PAUSE)
