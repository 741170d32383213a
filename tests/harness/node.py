"""A stand-in for a kubelet: it serves logs to the API server and finishes deletions. It runs nothing."""

import json
import re
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit

import urllib3

from tests.harness.client import ApiError
from tests.harness.loopback import HOST, Handler, Server
from tests.harness.waiting import nanoseconds, timestamp

# A runtime stores a long line as several entries, and tailLines counts those.
ENTRY = re.compile(rb"[^\n]{0,16383}\n|[^\n]{1,16384}")
PULL_ERRORS = {
    "ErrImagePull": "image can't be pulled",
    "ImagePullBackOff": "trying and failing to pull image",
}


@dataclass
class Log:
    """The output of one run of one container."""

    entries: list = field(default_factory=list)  # (nanoseconds, bytes)
    ended: bool = False


def containers(status):
    return status.get("initContainerStatuses", []) + status.get("containerStatuses", [])


def terminate(container, code, reason=None, message=None):
    """Change a container's status to that of one that has just exited."""
    ended = {
        "exitCode": code,
        "reason": reason or ("Error" if code else "Completed"),
        "startedAt": container["state"].get("running", {}).get("startedAt", timestamp()),
        "finishedAt": timestamp(),
    }
    if message:
        ended["message"] = message
    container.update(state={"terminated": ended}, ready=False, started=False)


def set_condition(status, kind, value, **details):
    """Set a pod's condition."""
    conditions = {condition["type"]: condition for condition in status.get("conditions", [])}
    old = conditions.get(kind, {})
    since = old["lastTransitionTime"] if old.get("status") == str(value) else timestamp()
    conditions[kind] = {"type": kind, "status": str(value), "lastTransitionTime": since, **details}
    status["conditions"] = list(conditions.values())


class Node:
    name = "node-1"

    def __init__(self, apiserver):
        self.api = apiserver.api
        self.lost = False
        self.held = set()  # UIDs of pods whose deletion somebody else finishes
        self.output = threading.Condition()
        self._logs = defaultdict(lambda: defaultdict(Log))  # pod UID -> (container, run) -> Log
        self._updating = defaultdict(threading.Lock)  # by pod UID
        self._finishing = ThreadPoolExecutor(16)  # one at a time, a hundred deletions outlast their grace period
        self._closed = threading.Event()
        self._server = Server(self, _Logs, apiserver.certificate_file, apiserver.key_file)
        status = {
            "addresses": [{"type": "InternalIP", "address": HOST}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": self._server.port}},
            "conditions": [{"type": "Ready", "status": "True"}],
        }
        self.api.create({"kind": "Node", "metadata": {"name": self.name}, "status": status})
        threading.Thread(target=self._watch, daemon=True).start()

    def lose(self):
        """Deleted pods stay Terminating, and new requests for logs fail."""
        self.lost = True

    def recover(self):
        self.lost = False
        self.finish_deletions()

    def finish_deletions(self):
        for pod in self.api.list("Pod", fieldSelector=f"spec.nodeName={self.name}"):
            self._finish_deletion(pod)

    def close(self):
        self._closed.set()
        self._server.close()

    def bind(self, pod):
        binding = {"metadata": {"name": pod["metadata"]["name"]}, "target": {"name": self.name}}
        self.api.request("POST", f"{self.api.path_of(pod)}/binding", binding)

    def update(self, pod, change):
        """Let change(status) edit the pod's status. As on a real node, logs end first."""
        with self._updating[pod["metadata"]["uid"]]:
            current = self.api.reread(pod)
            if not current:
                raise ApiError(404, f"pod {pod['metadata']['name']} is gone")
            change(current["status"])
            self._end_logs(current)
            self.api.set_status(current, current["status"])

    def log(self, pod, container, run):
        with self.output:
            return self._logs[pod["metadata"]["uid"]][container, run]

    def write(self, pod, container, run, data, at=None):
        with self.output:
            entries = self.log(pod, container, run).entries
            first = max(time.time_ns(), entries[-1][0] + 1 if entries else 0)
            entries.extend((at or first + n, entry) for n, entry in enumerate(ENTRY.findall(data)))
            self.output.notify_all()

    def _end_logs(self, pod, gone=False):
        with self.output:
            for container in containers(pod["status"]):
                state = container["state"]
                over = "terminated" in state or ("waiting" in state and bool(container.get("lastState")))
                for run in range(container["restartCount"] + over):
                    self.log(pod, container["name"], run).ended = True
            if gone:
                for log in self._logs.pop(pod["metadata"]["uid"], {}).values():
                    log.ended = True
            self.output.notify_all()

    def _watch(self):
        path = f"/api/v1/pods?watch=true&fieldSelector=spec.nodeName%3D{self.name}"
        while not self._closed.wait(0.1):
            with suppress(urllib3.exceptions.HTTPError, ApiError):  # The API server may be down.
                response = self.api.send("GET", path, preload_content=False, timeout=None)
                for event in map(json.loads, response):
                    if event.get("type") == "DELETED":
                        self._end_logs(event["object"], gone=True)
                    elif event.get("type") in ("ADDED", "MODIFIED"):
                        self._finishing.submit(self._finish_deletion, event["object"])

    def _finish_deletion(self, pod):
        metadata = pod["metadata"]
        if self.lost or metadata["uid"] in self.held or not metadata.get("deletionGracePeriodSeconds"):
            return

        def stop(status):
            for container in containers(status):
                if "running" in container["state"]:
                    terminate(container, 143)
            if status["phase"] != "Succeeded":
                status["phase"] = "Failed"
            for kind in ("Ready", "ContainersReady"):
                set_condition(status, kind, False, reason="PodFailed")

        with suppress(ApiError):  # It may have gone meanwhile.
            self.update(pod, stop)
        self.api.delete(pod, gracePeriodSeconds=0)


class _Logs(Handler):
    """GET /containerLogs/{namespace}/{pod}/{container}"""

    def do_GET(self):
        node, url = self.server.owner, urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        namespace, name, container = url.path.split("/")[2:]
        if node.lost:
            return self.reset()
        try:
            pod = node.api.get("Pod", name, namespace)
        except (urllib3.exceptions.HTTPError, ApiError):  # The API server is being restarted.
            return self.reset()
        if not pod:
            return self.answer(404, f'pod "{name}" does not exist\n'.encode())
        try:
            run = _run_to_read(pod, container, query.get("previous") == "true")
        except LookupError as error:
            return self.answer(400, str(error).encode())
        self.begin_stream(200, [("Content-Type", "text/plain")])
        room = int(query.get("limitBytes", 2**62))
        for data in _read(node.log(pod, container, run), node.output, query):
            if data:
                self.chunk(data[:room])
            room -= len(data)
            if room <= 0:
                break
        return self.chunk(b"")


def _run_to_read(pod, name, previous):
    which = f'container "{name}" in pod "{pod["metadata"]["name"]}"'
    container = next((c for c in containers(pod["status"]) if c["name"] == name), None)
    if not container:
        raise LookupError(f"{which} is not available")
    waiting, ran_before = container["state"].get("waiting"), container.get("lastState")
    if previous and not ran_before:
        raise LookupError(f"previous terminated {which} not found")
    if waiting and not ran_before:
        raise LookupError(f"{which} is waiting to start: {PULL_ERRORS.get(waiting['reason'], waiting['reason'])}")
    # Between two runs, the current log and the previous one are the same.
    return container["restartCount"] - (previous and not waiting)


def _read(log, output, query):
    since = nanoseconds(query["sinceTime"]) if "sinceTime" in query else 0
    if "sinceSeconds" in query:
        since = time.time_ns() - int(query["sinceSeconds"]) * 10**9
    position = max(0, len(log.entries) - int(query["tailLines"])) if "tailLines" in query else 0
    follow, stamped = query.get("follow") == "true", query.get("timestamps") == "true"
    new_line, done = True, False
    while not done:
        with output:
            while follow and not log.ended and position == len(log.entries):
                output.wait()
            entries, done = log.entries[position:], log.ended or not follow
        position += len(entries)
        parts = []
        for at, data in entries:
            if at >= since:
                parts.append(f"{timestamp(at, 9)} ".encode() + data if stamped and new_line else data)
            new_line = data.endswith(b"\n")
        yield b"".join(parts)
