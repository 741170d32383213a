"""The one owner of a cluster's client, watches and threads."""

import os
import threading
from weakref import WeakSet

from trainstep.backends.base import Credentials
from trainstep.backends.kubernetes.client import Client, Timeouts
from trainstep.backends.kubernetes.credentials import last_edited, with_source
from trainstep.backends.kubernetes.discovery import Discovery
from trainstep.backends.kubernetes.positions import Positions
from trainstep.backends.kubernetes.watch import Watches
from trainstep.clock import Clock
from trainstep.logs.schedulers import Pool

_MOST_SESSIONS = 16


class Session:
    """It needs no closing: a watch ends with its last listener, and a log thread when no reading is due."""

    def __init__(self, credentials: Credentials, timeouts: Timeouts | None = None) -> None:
        self.clock = Clock()
        self.client = Client(with_source(credentials), self.clock, timeouts or Timeouts())
        self.discovery = Discovery(self.client)
        self.positions = Positions(self.client, self.discovery, self.clock)
        self.watches = Watches(self.client)
        self.log_pool = Pool()
        _all.add(self)

    def forget_threads(self) -> None:
        """A forked child has none of them, and must leave their connections to its parent."""
        self.watches.abandon()
        self.watches, self.log_pool = Watches(self.client), Pool()


def session_for(credentials: Credentials) -> Session:
    """The session that every waiter with these credentials shares."""
    credentials = with_source(credentials)
    key = (credentials, last_edited(credentials))  # a kubeconfig that has been edited may name another cluster
    with _lock:
        session = _shared.pop(key) if key in _shared else Session(credentials)
        _shared[key] = session  # the last used is the last here
        if len(_shared) > _MOST_SESSIONS:
            del _shared[next(iter(_shared))]  # whoever still uses it keeps it
        return session


def _after_fork() -> None:
    global _lock
    _lock = threading.Lock()
    _shared.clear()
    for session in _all:
        session.forget_threads()


_lock = threading.Lock()
_shared: dict[tuple[Credentials, float], Session] = {}
_all: WeakSet[Session] = WeakSet()
os.register_at_fork(after_in_child=_after_fork)
