"""What really happened in a run, and its story."""

import json
from dataclasses import dataclass, field

from tests.simulator.api import JOBS, SUCCESSES, condition, is_deleting, is_finished, is_suspended, name_of, uid_of
from tests.simulator.timeline import START
from trainstep.spec import marks
from trainstep.spec.secrets import variables


@dataclass
class JobRecord:
    name: str
    created: float
    fallback: int = 0
    folder: str | None = None  # for its checkpoints
    has_trained: bool = False
    was_the_last: bool = False  # the step had ended with it. Once it is deleted, a retry has no trace of the step
    mishaps: set = field(default_factory=set)  # "harm" is the cluster's doing, and "crash" and "hang" are the trainer's
    completed: set = field(default_factory=set)  # the ranks that did all their work
    completed_at: float | None = None  # when its last step ended
    has_succeeded: bool = False  # by its condition
    # The seconds that it has waited since it last ran, and the most that these have been.
    waited: dict = field(default_factory=lambda: {"queued": 0, "starting": 0})
    longest: dict = field(default_factory=lambda: {"queued": 0, "starting": 0})
    phase: str = "queued"
    since: float = 0


class Ledger:
    def __init__(self, world):
        self.world, self.api, self.time = world, world.api, world.time
        self.story, self.jobs, self.overlaps = [], {}, []
        self.began = self.last_try_began = START
        self.blind_seconds, self.blind_spells = 0, 0  # in which no waiter could see the cluster
        self.api.listeners.append(self._changed)

    def tell(self, text):
        self.story.append((self.time.now() - START, text))

    def befall(self, job, mishap, text=None):
        self.jobs[job].mishaps.add(mishap)
        self.tell(text or f"{self.jobs[job].name} has its {mishap}")

    def harm(self, job, text):
        self.befall(job, "harm", text)

    def blind(self, seconds, text):
        self.blind_seconds += seconds
        self.blind_spells += 1
        self.tell(text)

    def waiter_started(self, *, is_retry):
        """An engine's retry that finds no live job has a new `timeout`, and whole budgets."""
        self.tell("a waiter starts")
        if is_retry and not any(map(is_live, self.api.all(*JOBS))):
            self.last_try_began = self.time.now()

    def rank_started(self, rank, living):
        self.tell(f"{name_of(rank.sandbox.pod)} starts on {rank.sandbox.kubelet.name}")
        for other in (each for each in living if each.job != rank.job):
            self.overlaps.append(f"{name_of(rank.sandbox.pod)} starts beside {name_of(other.sandbox.pod)}")
        self.settle()

    def settle(self):
        """Brings the time that each job has waited up to now."""
        for job in [] if self.world.weather.is_over else self.api.all(*JOBS):
            record, now = self.jobs[uid_of(job)], self.time.now()
            if record.phase in record.waited:
                record.waited[record.phase] += now - record.since
                record.longest[record.phase] = max(record.longest[record.phase], record.waited[record.phase])
            record.phase, record.since = self._phase(job, record), now
            if record.phase == "running":
                record.waited = dict.fromkeys(record.waited, 0)

    def _phase(self, job, record):
        if not is_live(job):
            return "over"
        if is_suspended(job):
            return "queued"
        needed = self.world.scenario.needed
        started = {
            rank.number
            for rank in self.world.training.ranks
            if rank.job == uid_of(job) and not rank.sandbox.is_stopping
        }
        if record.phase == "running" or len(started | record.completed) >= needed:
            return "running"
        placed = [pod for pod in self.api.pods_of(job) if pod["spec"].get("nodeName") and not is_deleting(pod)]
        return "starting" if record.phase == "starting" or len(placed) >= needed else "queued"

    def _changed(self, plural, change, item):
        if plural in JOBS and change == "ADDED":
            now, given = self.time.now(), dict(variables(item))
            fallback = int(given.get(marks.FALLBACK_VARIABLE, 0))
            self.jobs[uid_of(item)] = JobRecord(
                name_of(item), now, fallback, given.get(marks.CHECKPOINT_VARIABLE), since=now
            )
            if sum(map(is_live, self.api.all(*JOBS))) > 1:
                self.overlaps.append(f"{name_of(item)} is made beside a live job")
        if plural in JOBS and change == "DELETED":
            ending = json.loads(item["metadata"]["annotations"].get(marks.OUTCOME, "{}"))
            self.jobs[uid_of(item)].was_the_last = not ending.get("restart")
        if plural in JOBS:
            self._tell_conditions(item, self.jobs[uid_of(item)])
        if plural in (*JOBS, "pods"):
            self.settle()

    def _tell_conditions(self, job, record):
        if is_finished(job) and "end" not in record.mishaps:
            record.has_succeeded = bool(condition(job, *SUCCESSES))
            self.befall(
                uid_of(job),
                "end",
                f"the operator calls {record.name} {'succeeded' if record.has_succeeded else 'failed'}",
            )


def is_live(job):
    is_ended = marks.ENDED in job["metadata"].get("annotations", ()) and is_suspended(job)
    return not (is_finished(job) or is_deleting(job) or is_ended)
