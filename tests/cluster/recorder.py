"""Writes down what a namespace's first PyTorchJob or TrainJob does, in the format of tests/recordings."""

import gzip
import json
import re
import threading
import time
from contextlib import suppress

from kubernetes import client, watch
from urllib3.exceptions import HTTPError

from tests.cluster.queues import KUEUE
from trainstep.monitor.observe.pods import job_name_of
from trainstep.spec import marks

_JOBS = {"PyTorchJob": "kubeflow.org/v1", "TrainJob": "trainer.kubeflow.org/v1alpha1"}
_POD_SPEC = ("nodeName", "restartPolicy", "terminationGracePeriodSeconds", "tolerations")
_CONTAINER = ("name", "image", "resources", "restartPolicy")
_NOISE = {"managedFields", "hostIP", "hostIPs", "podIP", "podIPs", "volumeMounts", "user", "containerID", "imageID"}
_NOISE |= {"reportingInstance"}  # the scheduler's has its host's name


class Recorder:
    """It ends where the step records its verdict or deletes the job, so a replay has to reach that verdict itself."""

    def __init__(self, cluster):
        self._cluster, self._rows, self._logs = cluster, [], {}
        self._began, self._ended = time.monotonic(), threading.Event()
        self._job = None  # the metadata of the first
        listings = (
            *(
                (cluster.custom.list_namespaced_custom_object, *api.split("/"), cluster.namespace, f"{kind.lower()}s")
                for kind, api in {**_JOBS, "Workload": KUEUE}.items()
                if kind in cluster.kinds(api)
            ),
            (cluster.core.list_namespaced_pod, cluster.namespace),
            (cluster.core.list_namespaced_event, cluster.namespace),
        )
        for listing in listings:
            threading.Thread(target=self._watch, args=listing, daemon=True).start()

    def save(self, path, names):
        """`names` maps this cluster's own names to examples."""
        self._ended.set()
        rows = [row for row in self._rows if self._is_of_the_job(row["object"])]
        pods = {row["object"]["metadata"]["uid"] for row in rows}
        logs = [row for row in self._logs.values() if row["uid"] in pods]
        text = "".join(json.dumps(row) + "\n" for row in (*rows, *logs))
        names = {self._cluster.namespace: "ml", **names}
        for own in sorted(names, key=len, reverse=True):
            text = re.sub(rf"(?<![a-z0-9-]){re.escape(own)}(?![a-z0-9-])", names[own], text)
        text = re.sub(r"\b\d+\.\d+\.\d+\.\d+\b", "192.0.2.1", text)
        path.write_bytes(gzip.compress(text.encode(), mtime=0))

    def _watch(self, listing, *where):
        for event in watch.Watch().stream(listing, *where, timeout_seconds=1200):
            item = _tidy(event["raw_object"])
            if item["kind"] in _JOBS:
                self._job = self._job or item["metadata"]
                if self._is_of_the_job(item) and _is_judged(item, event["type"]):
                    self._ended.set()
            if self._ended.is_set():
                return
            self._rows.append({"t": self._now(), "watch": event["type"], "object": item})
            if item["kind"] == "Pod":
                self._read_logs(item)

    def _is_of_the_job(self, item):
        """An Event may be about a JobSet, a batch Job or a Workload, each of which has the job's name in its own."""
        metadata, name = item["metadata"], self._job["name"]
        if item["kind"] == "Event":
            return name in item["involvedObject"]["name"]
        if item["kind"] == "Pod":
            return job_name_of(item) == name
        return self._job["uid"] in (metadata["uid"], *(owner["uid"] for owner in metadata.get("ownerReferences", ())))

    def _read_logs(self, pod):
        name, uid = pod["metadata"]["name"], pod["metadata"]["uid"]
        for container in (c["name"] for c in pod["status"].get("containerStatuses", ()) if "terminated" in c["state"]):
            with suppress(client.ApiException, HTTPError):
                log = self._cluster.core.read_namespaced_pod_log(
                    name, self._cluster.namespace, container=container, timestamps=True, _request_timeout=2
                )
                if not log.startswith("unable to retrieve container logs"):  # the kubelet says so with status 200
                    row = {"t": self._now(), "pod": name, "uid": uid, "container": container, "log": log}
                    self._logs[uid, container] = row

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
