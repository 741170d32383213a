"""One list-and-watch for each cluster, namespace, resource and selector, shared by every waiter in the process."""

import json
import os
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import urllib3

from trainstep.backends.base import Denied, Unavailable, backoff
from trainstep.backends.kubernetes.client import Client, Refused, interrupt
from trainstep.spec.templates import Json

SILENCE_SECONDS = 75  # the server sends a bookmark each minute, so longer silence is a half-open connection
_WATCH_SECONDS = 1800
_POLL_SECONDS = 3
_POLLS_BEFORE_ASKING_AGAIN = 40
_PAGE = 100  # parsing a page blocks every other thread, and the memory that it takes is seldom given back


@dataclass(frozen=True, slots=True)
class Subject:
    """What to watch, and how to reduce each object to the little that is cached."""

    url: str
    labels: str | None
    fields: str | None
    key: Callable[[Json], str] = field(compare=False)  # what listeners subscribe by
    read: Callable[[Json, bool], Any] = field(compare=False)  # (object, whether it is gone) -> its view
    gone: Callable[[Any], Any] = field(compare=False)  # the last view -> that view once it is gone
    order: Callable[[Any], Any] = field(compare=False, default=lambda view: 0)  # of views that are found together


@dataclass(frozen=True, eq=False, slots=True)
class Listener:
    change: Callable[[Any], None]
    listed: Callable[[bool], None] = lambda found: None  # the cache is complete; is anything under the key?
    failed: Callable[[Exception], None] = lambda error: None


def list_all(client: Client, url: str, labels: str | None = None, fields: str | None = None) -> Iterator[Json]:
    """The pages of a list."""
    token = None
    while True:
        page = client.get(url, labelSelector=labels, fieldSelector=fields, limit=_PAGE, **{"continue": token})
        yield page
        if not (token := page["metadata"].get("continue") or None):
            return


def locked() -> threading.RLock:
    """The lock under which listeners are called."""
    return _lock


def subscribe(client: Client, subject: Subject, key: str, listener: Listener) -> None:
    """Calls `listener`, which must not block, until `unsubscribe`."""
    with _lock:
        watch = _watches.get((client, subject))
        if watch is None:
            watch = _watches[client, subject] = _Watch(client, subject)
        watch.add(key, listener)


def unsubscribe(client: Client, subject: Subject, key: str, listener: Listener) -> None:
    with _lock:
        if watch := _watches.get((client, subject)):  # a forked process has none of its parent's
            watch.remove(key, listener)


class _Watch:
    def __init__(self, client: Client, subject: Subject) -> None:
        self._listeners: dict[str, tuple[Listener, ...]] = {}
        self._closed = threading.Event()
        self._client, self._subject = client, subject
        self._cache: dict[str, dict[str, Any]] = {}  # by key, then by UID
        self._version: str | None = None
        self._health: Exception | bool = False  # True once it is in step with the server
        self._response: urllib3.BaseHTTPResponse | None = None
        threading.Thread(target=self._run, name="trainstep-watch", daemon=True).start()

    def add(self, key: str, listener: Listener) -> None:
        self._listeners[key] = (*self._listeners.get(key, ()), listener)
        for view in sorted(self._cache.get(key, {}).values(), key=self._subject.order):
            listener.change(view)
        self._tell_health(key, listener)

    def remove(self, key: str, listener: Listener) -> None:
        if others := tuple(each for each in self._listeners.pop(key, ()) if each is not listener):
            self._listeners[key] = others
        if not self._listeners:
            del _watches[self._client, self._subject]
            self._closed.set()
            interrupt(self._response)

    def _run(self) -> None:
        failures = polls = 0
        while not self._closed.is_set():
            try:
                if self._version is None or polls:
                    self._list()
                if polls:
                    polls -= 1
                elif not self._watch():
                    polls = _POLLS_BEFORE_ASKING_AGAIN
                failures, pause = 0, _POLL_SECONDS if polls else 0.2
            except Exception as error:  # whatever went wrong, the waiters must hear of it, or they would hang
                failures += 1
                self._set_health(error)
                pause = backoff(failures, error)
                if not isinstance(error, Unavailable):
                    self._version = None
            self._closed.wait(pause)

    def _list(self) -> None:
        subject = self._subject
        found: dict[str, dict[str, Any]] = {}
        for page in list_all(self._client, subject.url, subject.labels, subject.fields):
            for item in page["items"] or ():
                found.setdefault(subject.key(item), {})[item["metadata"]["uid"]] = subject.read(item, False)
        with _lock:
            old, self._cache, self._version = self._cache, found, page["metadata"]["resourceVersion"]
            for key in list(self._listeners):
                before, after = old.get(key, {}), found.get(key, {})
                vanished = [subject.gone(view) for uid, view in before.items() if uid not in after]
                changed = (view for uid, view in after.items() if before.get(uid) != view)
                for view in (*vanished, *sorted(changed, key=subject.order)):
                    self._tell(key, view)
            self._set_health(True)

    def _watch(self) -> bool:
        """Follows changes until the stream ends. False if we may list but not watch."""
        query: Mapping[str, Any] = {
            "watch": "true",
            "resourceVersion": self._version,
            "allowWatchBookmarks": "true",
            "timeoutSeconds": _WATCH_SECONDS,
            "labelSelector": self._subject.labels,
            "fieldSelector": self._subject.fields,
        }
        try:
            self._response = self._client.open("GET", self._subject.url, None, query, SILENCE_SECONDS)
        except Denied:
            return False
        except Refused:  # too old a version, most likely
            self._version = None
            return True
        if self._closed.is_set():
            interrupt(self._response)
        if self._health is not True:
            self._set_health(True)
        rest = b""
        with suppress(Unavailable):  # a broken stream is routine; only failing to open the next is trouble
            for chunk in self._client.chunks(self._response):
                *lines, rest = (rest + chunk).split(b"\n")
                if not all(self._apply(json.loads(line)) for line in lines if line.strip()):
                    break
        return True

    def _apply(self, event: Json) -> bool:
        item, subject = event["object"], self._subject
        if event["type"] == "ERROR":
            self._version = None
            return False
        if event["type"] != "BOOKMARK":
            key, uid, gone = subject.key(item), item["metadata"]["uid"], event["type"] == "DELETED"
            view = subject.read(item, gone)
            with _lock:
                views = self._cache.setdefault(key, {})
                views[uid] = view
                if gone:
                    del views[uid]
                if not views:
                    del self._cache[key]
                self._tell(key, view)
        self._version = item["metadata"]["resourceVersion"]
        return True

    def _tell(self, key: str, view: Any) -> None:
        for listener in self._listeners.get(key, ()):
            listener.change(view)

    def _set_health(self, health: Exception | bool) -> None:
        with _lock:
            self._health = health
            for key, listeners in list(self._listeners.items()):
                for listener in listeners:
                    self._tell_health(key, listener)

    def _tell_health(self, key: str, listener: Listener) -> None:
        if isinstance(self._health, Exception):
            listener.failed(self._health)
        elif self._health:
            listener.listed(key in self._cache)


def _forget_parents_watches() -> None:
    global _lock
    _lock = threading.RLock()
    _watches.clear()


_lock = threading.RLock()  # a listener may subscribe to more
_watches: dict[tuple[Client, Subject], _Watch] = {}
os.register_at_fork(after_in_child=_forget_parents_watches)
