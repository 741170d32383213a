"""One run: the parts put together, and played until the step has ended."""

import math
import random
import warnings

from tests.simulator.api import JOBS, Api, GarbageCollector, condition, is_deleting, name_of
from tests.simulator.job_controller import JobController
from tests.simulator.kueue import Kueue
from tests.simulator.ledger import Ledger
from tests.simulator.nodes import Nodes
from tests.simulator.timeline import DAY, HOUR, START, Timeline
from tests.simulator.trainer import Trainer
from tests.simulator.training import Training
from tests.simulator.training_operator import TrainingOperator
from tests.simulator.waiters import Waiters
from tests.simulator.weather import Weather
from trainstep import JobWarning

_AFTERMATH = HOUR
_OPERATORS = {"PyTorchJob": TrainingOperator, "TrainJob": Trainer, "Job": JobController}


class World:
    def __init__(self, scenario):
        self.scenario, self.chance, self.time = scenario, random.Random(f"world/{scenario.seed}"), Timeline()
        self.api = Api(self.time)
        self.watches, self.on_news, self.on_ready = [], {}, []
        self.ledger, self.training = Ledger(self), Training(self)
        self.operator = _OPERATORS[scenario.kind](self)
        self.kueue, self.nodes, self.collector = Kueue(self), Nodes(self), GarbageCollector(self)
        self.weather, self.waiters = Weather(self), Waiters(self)
        self.ended = None
        self.left_running = []
        self.api.listeners.append(self._changed)

    def play(self):
        scenario = self.scenario
        random.seed(scenario.seed)  # for the jitter of the step's own back-off
        has_full_queue = scenario.queued and self.chance.random() < 0.5
        (self.kueue if has_full_queue else self.nodes).fill(scenario.queue_seconds)
        if scenario.flaw == "no operator":
            self.operator.back_at = math.inf
        if scenario.after_outage:
            self.ledger.blind(scenario.after_outage, "the API server is starting after an outage")
            self.weather.end_outage(scenario.after_outage)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", JobWarning)
            self.waiters.start()
            self.time.run(START + 30 * scenario.steps * scenario.step_seconds + 2 * DAY, lambda: self.waiters.result)
        self.ledger.settle()
        self.ended, self.weather.is_over = self.time.now(), True
        self.left_running = self._running()
        self.time.run(self.ended + _AFTERMATH, self._has_started_again)
        self.left_running += self._running()
        return self

    def lag(self):
        """Of a controller."""
        return self.chance.uniform(0.5, 2) if self.chance.random() < self.scenario.sluggishness else self.latency() * 3

    def watch_lag(self):
        is_late = self.chance.random() < self.scenario.sluggishness
        return self.chance.choice([0.5, 1, 3, 30]) * self.chance.random() if is_late else self.latency()

    def latency(self):
        return self.chance.uniform(0.002, 0.03)

    def news(self):
        """A log has grown, or may have become readable or unreadable."""
        waiting, self.on_news = self.on_news, {}
        for wake in waiting.values():
            wake()

    def admit(self, plural, item, *, is_dry):
        if self.api.get(plural, name_of(item)):
            return 409, {"message": "already exists"}
        item = self.kueue.mutate(item) if plural in JOBS else item
        return 201, self.api.stamped(item) if is_dry else self.api.create(item)

    def _running(self):
        return [name_of(rank.sandbox.pod) for rank in self.training.ranks]

    def _has_started_again(self):
        return not self.left_running and self.training.ranks

    def _changed(self, plural, change, item):
        if plural in JOBS and change == "ADDED":
            self.weather.at("a job is made")
        elif plural in JOBS and is_deleting(item):
            self.weather.at("a job is deleted")
        elif plural == "pods" and name_of(item).endswith("master-0") and condition(item, "Ready"):
            for wake in self.on_ready:
                wake()
