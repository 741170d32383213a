"""Writes down what a namespace's first PyTorchJob does, in the format of tests/recordings."""

import gzip
import json
import re
import threading
import time
from contextlib import suppress

from kubernetes import client, watch
from urllib3.exceptions import HTTPError

from trainstep.spec import marks

_POD_SPEC = ("nodeName", "restartPolicy", "terminationGracePeriodSeconds", "tolerations")
_CONTAINER = ("name", "image", "resources", "restartPolicy")
_NOISE = {"managedFields", "hostIP", "hostIPs", "podIP", "podIPs", "volumeMounts", "user", "containerID", "imageID"}


class Recorder:
    """It ends where the step records its verdict or deletes the job, so a replay has to reach that verdict itself."""

    def __init__(self, cluster):
        self._cluster, self._rows, self._logs = cluster, [], {}
        self._began, self._ended = time.monotonic(), threading.Event()
        listings = (
            (cluster.custom.list_namespaced_custom_object, "kubeflow.org", "v1", cluster.namespace, "pytorchjobs"),
            (cluster.core.list_namespaced_pod, cluster.namespace),
            (cluster.core.list_namespaced_event, cluster.namespace),
        )
        for listing in listings:
            threading.Thread(target=self._watch, args=listing, daemon=True).start()

    def save(self, path, names):
        """`names` maps this cluster's own names to examples."""
        self._ended.set()
        text = "".join(json.dumps(row) + "\n" for row in (*self._rows, *self._logs.values()))
        names = {self._cluster.namespace: "ml", **names}
        for own in sorted(names, key=len, reverse=True):
            text = re.sub(rf"(?<![a-z0-9-]){re.escape(own)}(?![a-z0-9-])", names[own], text)
        text = re.sub(r"\b\d+\.\d+\.\d+\.\d+\b", "192.0.2.1", text)
        path.write_bytes(gzip.compress(text.encode(), mtime=0))

    def _watch(self, listing, *where):
        for event in watch.Watch().stream(listing, *where, timeout_seconds=1200):
            item = _tidy(event["raw_object"])
            if item["kind"] == "PyTorchJob" and _is_judged(item, event["type"]):
                self._ended.set()
            if self._ended.is_set():
                return
            self._rows.append({"t": self._now(), "watch": event["type"], "object": item})
            if item["kind"] == "Pod":
                self._read_logs(item)

    def _read_logs(self, pod):
        name = pod["metadata"]["name"]
        for container in (c["name"] for c in pod["status"].get("containerStatuses", ()) if "terminated" in c["state"]):
            with suppress(client.ApiException, HTTPError):
                log = self._cluster.core.read_namespaced_pod_log(
                    name, self._cluster.namespace, container=container, timestamps=True, _request_timeout=2
                )
                self._logs[name, container] = {"t": self._now(), "pod": name, "container": container, "log": log}

    def _now(self):
        return round(time.monotonic() - self._began, 2)


def _is_judged(job, change):
    metadata = job["metadata"]
    return change == "DELETED" or "deletionTimestamp" in metadata or marks.OUTCOME in metadata.get("annotations", ())


def _tidy(item):
    if item["kind"] == "Pod":
        spec = {key: item["spec"][key] for key in _POD_SPEC if key in item["spec"]}
        for group in ("initContainers", "containers"):
            spec[group] = [{key: c[key] for key in _CONTAINER if key in c} for c in item["spec"].get(group, ())]
        item = {**item, "spec": spec}
    return _without_noise(item)


def _without_noise(data):
    if isinstance(data, dict):
        return {key: _without_noise(value) for key, value in data.items() if key not in _NOISE}
    return [_without_noise(each) for each in data] if isinstance(data, list) else data
