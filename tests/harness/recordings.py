"""The recordings of the real operator in tests/recordings, and their replay into the API server."""

import gzip
import json
import re
import time
from functools import partial
from pathlib import Path

from tests.harness.client import ApiError
from tests.harness.node import containers
from tests.harness.operator import LABEL
from tests.harness.waiting import nanoseconds, timestamp

DIRECTORY = Path(__file__).resolve().parents[1] / "recordings"
TIME = re.compile(r'(?<=")\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.(\d+))?Z(?=")')


def names(folder=""):
    return sorted(path.name.removesuffix(".jsonl.gz") for path in (DIRECTORY / folder).glob("*.jsonl.gz"))


def rows(name):
    return [json.loads(line) for line in gzip.decompress((DIRECTORY / f"{name}.jsonl.gz").read_bytes()).splitlines()]


def submitted(name):
    """The manifest with which the recording began."""
    return next(row["submit"] for row in rows(name) if "submit" in row)


def replay(name, cluster, job, speed=10, logs=None):
    """Play a recording onto `job`, which should be of the same kind. Blocks.

    Returns True at the end, or False as soon as somebody else has deleted the job or the test is over.
    Timestamps shrink with `speed`, so those in whole seconds may tie where the recorded ones did not.
    `logs`, such as {"master-0": b"boom\\n"}, gives every run of a replica's container that output.
    """
    return _Replay(rows(name), cluster, job, speed, logs or {}).play()


class _Replay:
    def __init__(self, recorded, cluster, job, speed, logs):
        self.cluster, self.api, self.node = cluster, cluster.api, cluster.node
        self.job, self.speed = job, speed
        self.watched = [row for row in recorded if "watch" in row]
        old = next(row["object"] for row in self.watched if row["object"]["kind"].endswith("Job"))["metadata"]
        self.words = {old["name"]: job.name, old["namespace"]: job.namespace, old["uid"]: job.uid}
        # Creation times are rounded down, so the latest of these estimates of t = 0 is the best.
        self.origin = max(
            nanoseconds(row["object"]["metadata"]["creationTimestamp"]) - int(row["t"] * 1e9) for row in self.watched
        )
        self.pods, self.events, self.early_events = {}, {}, []  # the first two by recorded UID
        self.ours, self.started_runs = set(), set()
        self.suspended = self.job_deleted = False
        self.output = {f"{job.name}-{replica}": data for replica, data in logs.items()}
        self.repeated = {}
        steps = [
            step
            for row in recorded
            if row.get("log") and row["pod"].removeprefix(f"{old['name']}-") not in logs
            for step in self.log_steps(row)
        ]
        handlers = {"Pod": self.pod, "Event": self.event}
        for row in self.watched:
            handler = handlers.get(row["object"]["kind"], self.job_changed)
            steps.append((row["t"], partial(handler, row["object"], row["watch"] == "DELETED")))
        self.steps = sorted(steps, key=lambda step: step[0])

    def play(self):
        self.start = time.time_ns()
        try:
            for t, step in self.steps:
                if not self.wait_until(self.start + t * 1e9 / self.speed):
                    return False
                try:
                    step()
                except ApiError:
                    if self.interrupted():
                        return False
                    raise
            return True
        finally:
            self.node.held -= self.ours
            self.node.finish_deletions()

    def interrupted(self):
        if self.job_deleted:
            return False
        current = self.job.read()
        return not current or "deletionTimestamp" in current["metadata"]

    def wait_until(self, due):
        while not (self.cluster.closed.is_set() or self.interrupted()):
            left = (due - time.time_ns()) / 1e9
            time.sleep(min(max(left, 0), 0.2))
            if left <= 0.2:
                return True
        return False

    def now_for(self, recorded):
        return self.start + int((nanoseconds(recorded) - self.origin) / self.speed)

    def translate(self, obj):
        words = re.compile(rf"(?<![a-z0-9-])({'|'.join(map(re.escape, self.words))})(?![a-z0-9])")
        text = words.sub(lambda match: self.words[match[0]], json.dumps(obj))
        return json.loads(TIME.sub(lambda match: timestamp(self.now_for(match[0]), len(match[1] or "")), text))

    def job_changed(self, recorded, deleted):
        suspended = recorded["spec"].get("runPolicy", {}).get("suspend", False)
        if suspended != self.suspended:
            self.suspended = suspended
            self.api.patch(self.job.manifest, {"spec": {"runPolicy": {"suspend": suspended}}})
        if "status" in recorded:
            self.api.set_status(self.job.manifest, self.translate(recorded["status"]))
        if deleted:
            self.job_deleted = True
            self.job.delete()

    def pod(self, recorded, deleted):
        key, wanted = recorded["metadata"]["uid"], self.translate(recorded)
        if key not in self.pods:
            self.create_pod(key, wanted)
        pod = self.api.reread(self.pods[key])
        if not pod or ("deletionTimestamp" in pod["metadata"] and pod["metadata"]["uid"] not in self.ours):
            return  # Somebody else has deleted it, and the node sees to that.
        if "deletionTimestamp" in pod["metadata"]:
            # The server stamped the deletion by its own clock, and what the deletion ended must not precede it.
            for was, status in zip(containers(pod["status"]), containers(wanted["status"]), strict=False):
                if ended := status["state"].get("terminated"):
                    ended["finishedAt"] = was["state"].get("terminated", {}).get("finishedAt") or timestamp()
        try:
            self.change_pod(key, pod, wanted, deleted)
        except ApiError:
            current = self.api.reread(pod)
            if current and "deletionTimestamp" not in current["metadata"]:
                raise

    def create_pod(self, key, wanted):
        metadata = {field: wanted["metadata"][field] for field in ("name", "labels", "ownerReferences")}
        metadata["ownerReferences"][0].update(kind=self.job.kind, apiVersion=self.job.manifest["apiVersion"])
        for role, spec in self.job.roles.items():
            if role.lower() == metadata["labels"][f"{LABEL}replica-type"]:
                own = spec["template"].get("metadata", {})
                metadata["labels"] = {**own.get("labels", {}), **metadata["labels"]}
                metadata["annotations"] = own.get("annotations", {})
        # Two recorded watches are not in step: the old pod's removal may still be on its way.
        for old in self.pods.values():
            if old["metadata"]["name"] == metadata["name"]:
                self.api.delete(old, gracePeriodSeconds=0)
        pod = {"kind": "Pod", "metadata": metadata, "spec": {**wanted["spec"], "nodeName": None}}
        self.pods[key] = self.api.create(pod, self.job.namespace)
        self.words[key] = self.pods[key]["metadata"]["uid"]
        early, self.early_events = self.early_events, []
        for event in early:
            self.event(event, False)

    def change_pod(self, key, pod, wanted, deleted):
        uid = pod["metadata"]["uid"]
        if wanted["spec"].get("nodeName") and not pod["spec"].get("nodeName"):
            self.node.bind(pod)
        if "deletionTimestamp" in wanted["metadata"] and uid not in self.ours:
            self.ours.add(uid)
            self.node.held.add(uid)
            self.api.delete(pod)
        for container in wanted["status"].get("containerStatuses", []):
            run = (key, container["name"], container["restartCount"])
            if "waiting" not in container["state"] and run not in self.started_runs:
                self.started_runs.add(run)
                self.node.write(pod, *run[1:], self.output.get(pod["metadata"]["name"], self.repeated.get(run, b"")))

        def change(status):
            status.clear()
            status.update(wanted["status"])

        self.node.update(pod, change)
        if deleted:
            self.api.delete(pod, gracePeriodSeconds=0)

    def event(self, recorded, deleted):
        key = recorded["metadata"]["uid"]
        if recorded["involvedObject"]["uid"] not in self.words:
            self.early_events.append(recorded)
        elif not deleted:
            event = self.translate(recorded)
            event["metadata"] = {"name": event["metadata"]["name"]}
            if key in self.events:
                self.api.patch(self.events[key], event)
            else:
                self.events[key] = self.api.create(event, self.job.namespace)

    def log_steps(self, row):
        """A recorded log is that of the last run of the last pod. That pod's earlier runs repeat it."""
        history = [
            (seen["t"], seen["object"]["metadata"]["uid"], container)
            for seen in self.watched
            if seen["object"]["kind"] == "Pod" and seen["object"]["metadata"]["name"] == row["pod"]
            for container in containers(seen["object"]["status"])
            if container["name"] == row["container"]
        ]
        _, key, last = history[-1]
        name, run = last["name"], last["restartCount"]
        ends = [t for t, uid, c in history if (uid, c["restartCount"]) == (key, run) and "terminated" in c["state"]]
        lines = [line.split(" ", 1) for line in re.findall(r"[^\n]+\n?", row["log"])]
        for earlier in range(run):
            self.repeated[key, name, earlier] = "".join(text for _, text in lines).encode()

        def write(at, text):
            self.node.write(self.pods[key], name, run, text.encode(), self.now_for(at))

        for at, text in lines:
            yield min([(nanoseconds(at) - self.origin) / 1e9, *ends]), partial(write, at, text)
