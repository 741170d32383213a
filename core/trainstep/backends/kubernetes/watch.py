"""One list-and-watch for each namespace, resource and selector, shared by every waiter of a session."""

import json
import logging
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from trainstep.backends.kubernetes.client import Client, Stream
from trainstep.request_errors import Denied, Refused, Unavailable, backoff
from trainstep.spec.templates import Json

_log = logging.getLogger(__name__)

_WATCH_SECONDS = 1800
_POLL_SECONDS = 3
_POLLS_BEFORE_ASKING_AGAIN = 40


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


class Watches:
    def __init__(self, client: Client) -> None:
        # It guards every watch's listeners, cache, health and stream. Listeners are called under it, and may subscribe.
        self.lock = threading.RLock()
        self._client = client
        self._watches: dict[Subject, Watch] = {}

    def subscribe(self, subject: Subject, key: str, listener: Listener) -> None:
        """Calls `listener`, which must not block, until `unsubscribe`."""
        with self.lock:
            if subject not in self._watches:
                self._watches[subject] = self._start(subject)
            self._watches[subject].add(key, listener)

    def unsubscribe(self, subject: Subject, key: str, listener: Listener) -> None:
        with self.lock:
            if (watch := self._watches.get(subject)) and not watch.remove(key, listener):
                self._watches.pop(subject).close()

    def abandon(self) -> None:
        """Forgets the watches without touching their connections."""
        self.lock, self._watches = threading.RLock(), {}

    def _start(self, subject: Subject) -> "Watch":
        watch = Watch(self._client, subject, self.lock)
        threading.Thread(target=watch.run, name="trainstep-watch", daemon=True).start()
        return watch


class Watch:
    """It has one thread, which alone knows the resource version."""

    def __init__(self, client: Client, subject: Subject, lock: threading.RLock) -> None:
        self._client, self._subject, self._lock = client, subject, lock
        self._listeners: dict[str, tuple[Listener, ...]] = {}
        self._cache: dict[str, dict[str, Any]] = {}  # by key, then by UID
        self._health: Exception | bool = False  # True once it is in step with the server
        self._stream: Stream | None = None
        self._closed = threading.Event()
        self._version: str | None = None

    def add(self, key: str, listener: Listener) -> None:
        self._listeners[key] = (*self._listeners.get(key, ()), listener)
        for view in sorted(self._cache.get(key, {}).values(), key=self._subject.order):
            listener.change(view)
        self._tell_health(key, listener)

    def remove(self, key: str, listener: Listener) -> bool:
        """Returns whether any listener is left."""
        if others := tuple(each for each in self._listeners.pop(key, ()) if each is not listener):
            self._listeners[key] = others
        return bool(self._listeners)

    def close(self) -> None:
        self._closed.set()
        if self._stream:
            self._stream.cut()

    def run(self) -> None:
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
                _log.debug("the watch of %s reconnects in %.1f s: %s", self._subject.url, pause, error)
                if not isinstance(error, Unavailable):
                    self._version = None
            self._closed.wait(pause)

    def _list(self) -> None:
        subject = self._subject
        found: dict[str, dict[str, Any]] = {}
        for page in self._client.pages(subject.url, subject.labels, subject.fields):
            for item in page["items"]:
                found.setdefault(subject.key(item), {})[item["metadata"]["uid"]] = subject.read(item, False)
        with self._lock:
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
            stream = self._client.open("GET", self._subject.url, None, query, self._client.timeouts.watch)
        except Denied:
            _log.debug("%s may not be watched, so it is polled", self._subject.url)
            return False
        except Refused:  # too old a version, most likely
            self._version = None
            return True
        with self._lock:
            self._stream = stream
            if self._closed.is_set():
                stream.cut()
            if self._health is not True:
                self._set_health(True)
        rest = b""
        with suppress(Unavailable):  # a broken stream is routine; only failing to open the next is trouble
            for chunk in stream.chunks():
                *lines, rest = (rest + chunk).split(b"\n")
                if not all(self._apply(json.loads(line)) for line in lines if line.strip()):
                    break
        _log.debug("the watch of %s has ended at version %s", self._subject.url, self._version)
        return True

    def _apply(self, event: Json) -> bool:
        item, subject = event["object"], self._subject
        if event["type"] == "ERROR":
            self._version = None
            return False
        if event["type"] != "BOOKMARK":
            key, uid, gone = subject.key(item), item["metadata"]["uid"], event["type"] == "DELETED"
            view = subject.read(item, gone)
            with self._lock:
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
        with self._lock:
            self._health = health
            for key, listeners in list(self._listeners.items()):
                for listener in listeners:
                    self._tell_health(key, listener)

    def _tell_health(self, key: str, listener: Listener) -> None:
        if isinstance(self._health, Exception):
            listener.failed(self._health)
        elif self._health:
            listener.listed(key in self._cache)
