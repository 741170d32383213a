"""The real step in virtual time, fed from a recording or from observations that a test makes up."""

import math
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timezone

from tests.harness import recordings
from tests.harness.memory import MemoryBackend, WaitsForEver
from tests.harness.waiting import nanoseconds
from trainstep import JobCondition, JobStatus, StepPolicy
from trainstep.engine import Identity, Reporter, Step, describe, events
from trainstep.families.base import JobRole
from trainstep.monitor.observe.jobs import read_event, read_job
from trainstep.monitor.observe.observations import Exit, Explanation, Job, Line, Output, Pod
from trainstep.monitor.observe.pods import read_pod
from trainstep.monitor.observe.queues import read_workload
from trainstep.result import JobRef
from trainstep.step.pace import Pace

START = 1_800_000_000.0
REF = JobRef(api_version="kubeflow.org/v1", kind="PyTorchJob", namespace="ml", name="train", uid="job")


QUIET = Pace(heartbeat=math.inf)  # so that a wait with no end has nothing left to wake for


class Run(Reporter):
    """One wait, with what it reported. `ending` is None if it would go on for ever."""

    def __init__(self, timeline):
        self.backend, self.ending, self.events = MemoryBackend(timeline), None, []
        self.first_job = next(seen for _, seen in timeline if isinstance(seen, Job))

    def report(self, event):
        self.events.append((self.backend.clock.now() - self.first_job.created, event))

    def times_of(self, kind):
        """In seconds from the job's creation."""
        return [round(at, 1) for at, event in self.events if isinstance(event, kind)]

    @property
    def result(self):
        return self.ending.result

    @property
    def seconds(self):
        """Until a success was decided, or the cause of a failure was known."""
        if self.ending is None:
            return math.inf
        return self.times_of(events.Decided if self.result.state == "Succeeded" else events.Concluded)[0]

    @property
    def said(self):
        return [describe(event.waiting) for _, event in self.events if isinstance(event, events.StateChanged)]


def simulate(timeline, pace=QUIET, **policy):
    """`timeline` is (Unix time, observation) in order of delivery."""
    run = Run(timeline)
    step = Step(run.backend, Identity("run", "train"), run, pace)
    with suppress(WaitsForEver):
        run.ending = run.backend.clock.drive(step.wait(run.first_job.ref, StepPolicy(**policy)))
    return run


def recorded(name, logs=None):
    """A recording as a timeline. `logs` gives replicas whose pods were deleted the output that they had."""
    rows = recordings.rows(name)
    watched = [row for row in rows if "watch" in row]
    origin = max(nanoseconds(row["object"]["metadata"]["creationTimestamp"]) / 1e9 - row["t"] for row in watched)
    timeline, pods = [], {}
    for row in watched:
        item, gone = row["object"], row["watch"] == "DELETED"
        if item["kind"] == "Event":
            if item["type"] == "Warning" or item["reason"] == "Pulling":
                timeline.append((origin + row["t"], read_event(item)))
            continue
        if item["kind"] == "Workload":
            timeline.append((origin + row["t"], read_workload(item, gone)))
            continue
        seen = read_pod(item, gone=gone) if item["kind"] == "Pod" else read_job(item, gone=gone)
        timeline.append((origin + row["t"], seen))
        if isinstance(seen, Pod):
            if seen.uid not in pods.values() and (text := (logs or {}).get(f"{seen.role}-{seen.index}")):
                timeline.append((origin + row["t"], output(seen, text, origin + row["t"] - START)))
            pods[seen.name] = seen.uid
    for row in (row for row in rows if row.get("log")):
        uid = row.get("uid") or pods[row["pod"]]
        for stamp, _, text in (line.partition(" ") for line in row["log"].splitlines()):
            at = nanoseconds(stamp) / 1e9
            timeline.append((at, Output(uid, row["container"], (Line(text, at, at),), written=at)))
    return sorted(timeline, key=lambda entry: entry[0])


def job(*conditions, workers=1, version=1, restarts=False, **fields):
    """A PyTorchJob with a Master. A condition is its type, or (type, status, seconds)."""
    listed = [(each, "True", 1) if isinstance(each, str) else each for each in ("Created", *conditions)]
    status = JobStatus(
        conditions=[
            JobCondition(
                type=type_, status=value, last_transition_time=datetime.fromtimestamp(START + at, timezone.utc)
            )
            for type_, value, at in listed
        ]
    )
    roles = (
        JobRole("master", "master", 1, restarts, decides=True, finishes=True),
        JobRole("worker", "worker", workers, restarts, finishes=True),
    )
    return replace(Job(REF, version, START, status, roles, 1 + workers, {}, {}, reacted=True), **fields)


def pod(replica, version=1, **fields):
    """A pod that was scheduled at once, and has run from second 1."""
    role, index = replica.split("-")
    running = Pod(f"train-{replica}", replica, version, "job", role, int(index), START, "pytorch", node="node-1")
    fields |= {name: Explanation(*fields[name]) for name in ("waiting", "ended_by") if fields.get(name)}
    return replace(running, **{"phase": "Running", "scheduled": START, "started": START + 1, "running": True, **fields})


def pending(replica, version=1, **fields):
    return pod(replica, version, **{"phase": "Pending", "started": None, "running": False, **fields})


def exited(replica, code, at, version=2, reason="Error", message="", ran=None, **fields):
    ended = Exit("pytorch", code, reason, START + (1 if ran is None else at - ran), START + at, message)
    return pod(
        replica, version, **{"phase": "Failed" if code else "Succeeded", "running": False, "exit": ended, **fields}
    )


def output(of, text, at):
    uid, container = (of, "pytorch") if isinstance(of, str) else (of.uid, of.container)
    lines = tuple(Line(line, START + at, START + at) for line in text.splitlines())
    return Output(uid, container, lines, written=START + at)


def timeline_of(*steps):
    """`steps` are observations, and numbers that set the time in seconds from the job's creation."""
    timeline, at = [], 1
    for step in steps:
        if isinstance(step, int | float):
            at = step
        else:
            timeline.append((START + at, step))
    return timeline


def play(*steps, **policy):
    return simulate(timeline_of(*steps), **policy)
