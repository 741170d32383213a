"""A session with the simulated server. The client, watches and log readers are the real ones, without threads."""

import io
import json
import math
import re
from dataclasses import replace
from types import SimpleNamespace
from unittest import mock
from urllib.parse import parse_qsl

import urllib3

from tests.simulator.api import JOBS, name_of, uid_of
from trainstep.backends.base import Credentials
from trainstep.backends.kubernetes import client, logins
from trainstep.backends.kubernetes.backend import KubernetesBackend
from trainstep.backends.kubernetes.discovery import Discovery
from trainstep.backends.kubernetes.positions import Positions
from trainstep.backends.kubernetes.watch import Watch, Watches
from trainstep.monitor.observe.jobs import read_job
from trainstep.monitor.state.history import recorded_ending
from trainstep.request_errors import Denied, Unavailable, backoff

_URL = re.compile(r"/namespaces/ml/(\w+)(?:/([^/]+))?(/log)?$")
_KINDS = {
    "kubeflow.org/v1": "PyTorchJob",
    "trainer.kubeflow.org/v1alpha1": "TrainJob",
    "batch/v1": "Job",
    "kueue.x-k8s.io/v1beta2": "Workload",
}
_MOST_UNTAKEN = 8  # pieces of log. A real reader blocks on a full inbox, and here nothing may


class Backend(KubernetesBackend):
    """Each process has its own."""

    def __init__(self, world):
        own = Client(world)
        parts = {"discovery": Discovery(own), "watches": LaggingWatches(world, own), "log_pool": LogPool(world)}
        parts["positions"] = Positions(own, parts["discovery"], world.time)
        super().__init__(SimpleNamespace(client=own, clock=world.time, **parts), "ml")

    def feed(self, pod, options, deliver):
        self.session.log_pool.inbox = deliver.__self__
        return super().feed(pod, replace(options, follow=False), deliver)


class Client(client.Client):
    def __init__(self, world):
        without_token = SimpleNamespace(auth_settings=dict)
        connection = SimpleNamespace(namespace="ml", host="https://simulated", configuration=without_token)
        with mock.patch.object(logins, "connect", lambda _: connection):
            super().__init__(Credentials(), world.time, client.Timeouts())
        self._world = world

    def _request(self, shown, method, url, body, silence):
        if self._world.api.state == "down" or self._world.weather.is_cut_off:
            raise self._unreachable()
        status, answer = _answer(self._world, method, url, body)
        if method != "GET" and self._world.weather.loses_answer():
            raise self._unreachable()
        raw = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        return urllib3.HTTPResponse(io.BytesIO(raw), status=status, preload_content=False)

    def _unreachable(self):
        error = Unavailable("cannot reach the cluster: connection refused")
        error.never_answered = not self._login.has_answered
        return error


def _answer(world, method, url, body):
    api, (path, _, query) = world.api, url.partition("?")
    query = dict(parse_qsl(query))
    if api.state == "starting":
        return 403, {"message": f'User "trainstep" cannot get path "{path}"'}
    if (found := _URL.search(path)) is None:
        return _discovery(path)
    plural, name, is_log = found.groups()
    if method == "POST":
        return world.admit(plural, body, is_dry="dryRun" in query)
    if name is None:
        items = [
            item for item in api.all(plural) if selects(query.get("labelSelector"), query.get("fieldSelector"), item)
        ]
        return 200, {"items": items, "metadata": {"resourceVersion": str(api.version)}}
    if (item := api.get(plural, name)) is None:
        return 404, {"message": "not found", "details": {"name": name}}
    if is_log:
        return world.nodes.log(item, query)
    if body and (body.get("metadata") or body["preconditions"]).get("uid", uid_of(item)) != uid_of(item):
        return 409, {"message": "the UID differs"}
    if method == "DELETE":
        world.ledger.tell(f"the step deletes {name_of(item)}")
        api.delete(item, foreground=body.get("propagationPolicy") == "Foreground")
        if plural in JOBS and world.scenario.dies_at_each_move and _is_left_for_a_fallback(item):
            world.time.after(world.chance.choice([0.001, 0.1, 0.3]), world.waiters.replace, 15)
    return 200, api.patch(item, body) if method == "PATCH" else item


def _is_left_for_a_fallback(job):
    ending = recorded_ending(read_job(job))
    return ending and ending.moves_to


def _discovery(path):
    if path == "/readyz":
        return 200, b"ok"
    if path == "/apis":
        return 200, {"groups": [{"versions": [{"groupVersion": version}]} for version in _KINDS]}
    kind = _KINDS[path.removeprefix("/apis/")]
    return 200, {"resources": [{"kind": kind, "name": f"{kind.lower()}s"}]}


def selects(labels, fields, item):
    own = item["metadata"].get("labels", {})
    terms = (term.partition("=") for term in (labels or "").split(",") if term)
    field, _, wanted = (fields or "").partition("=")
    return all(own.get(key) == value if value else key in own for key, _, value in terms) and (
        not field or item[field] == wanted
    )


class LaggingWatches(Watches):
    def __init__(self, world, own_client):
        super().__init__(own_client)
        self._world = world

    def _start(self, subject):
        return LaggingWatch(self._world, self._client, subject, self.lock)


class LaggingWatch(Watch):
    """Its changes arrive late and in order, so those of two watches overtake each other. It lists again when cut."""

    def __init__(self, world, *arguments):
        super().__init__(*arguments)
        self._world, self._plural = world, self._subject.url.rpartition("/")[2]
        self._arrives_at, self._connections = 0, 0
        world.time.after(world.lag(), self._connect, 0)

    def close(self):
        super().close()
        self._hang_up()

    def cut(self):
        self._hang_up()
        self._world.time.after(0.2, self._connect, 0)

    def _hang_up(self):
        self._connections += 1
        if self in self._world.watches:
            self._world.watches.remove(self)
            self._world.api.listeners.remove(self._changed)

    def _connect(self, failures):
        if self._closed.is_set():
            return
        try:
            self._list()
        except (Unavailable, Denied) as error:
            self._set_health(error)
            self._world.time.after(backoff(failures + 1, error), self._connect, failures + 1)
        else:
            self._world.watches.append(self)
            self._world.api.listeners.append(self._changed)

    def _changed(self, plural, change, item):
        if plural == self._plural and selects(self._subject.labels, self._subject.fields, item):
            time, connection = self._world.time, self._connections
            self._arrives_at = max(self._arrives_at, time.now() + self._world.watch_lag())
            event = {"type": change, "object": item}
            time.at(self._arrives_at, lambda: connection == self._connections and self._apply(event))


class LogPool:
    """It polls as asked while there is news. Then it slows down, until a log grows or the weather changes."""

    def __init__(self, world):
        self._world, self.inbox = world, None
        self._due, self._pauses = {}, {}

    def spend(self):
        pass

    def schedule(self, task, pause):
        time = self._world.time
        due = time.now() + max(pause, 0) + self._world.latency()
        if due < self._due.get(task, math.inf):
            self._due[task] = due
            time.at(due, lambda: self._due.get(task) == due and self._take_turn(task))

    def cancel(self, task):
        self._due.pop(task, None)
        self._pauses.pop(task, None)

    def _take_turn(self, task):
        del self._due[task]
        if self.inbox and len(self.inbox._outputs) >= _MOST_UNTAKEN:
            self.schedule(task, 1)
        elif (pause := task.take_turn()) is not None:
            self._pauses[task] = min(max(pause, 4 * self._pauses.get(task, 0)), self._world.scenario.longest_poll)
            self.schedule(task, max(pause, self._pauses[task]))
            self._world.on_news[task] = lambda: self._hurry(task, pause)

    def _hurry(self, task, pause):
        if self._pauses.pop(task, None) is not None:
            self.schedule(task, self._world.chance.uniform(0, pause))
