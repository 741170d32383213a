"""The engine: it runs the real step, blocking or deferred, and starts it again when its process has died."""

import math
from dataclasses import replace

from tests.simulator.session import Backend
from tests.simulator.timeline import DAY, HOUR, MINUTE, Process
from trainstep import ClusterError, TrainstepError, load
from trainstep.engine import Identity, Reporter, Step, plan
from trainstep.engine.jobs import Jobs
from trainstep.monitor.endings.verdict import CUT_OFF
from trainstep.step.pace import Pace
from trainstep.step.program import Sleep

_PACE = Pace(heartbeat=math.inf, bookmark=6 * HOUR, position=DAY)  # none decides anything


class Waiters:
    """What Airflow would have in its database is kept here."""

    def __init__(self, world):
        self.world, self.time, self.scenario = world, world.time, world.scenario
        planned = plan(load(self.scenario.job()), self.scenario.target)
        self.planned = replace(planned, needs_result=self.scenario.needs_result)
        self.result = None
        self._process = None
        self._job = self._after = self._kept = None

    def start(self):
        self.world.ledger.waiter_started(is_retry=not self.scenario.deferred or not (self._job or self._after))
        backend = Backend(self.world)
        step = Step(backend, Identity("run", "train"), Reporter(self.world.ledger.tell), _PACE)
        process = Process(
            self.time, self._run(step), self.world.latency, lambda result: self._ended(process, step, result)
        )
        self._process = process

    def replace(self, after):
        """If `after` is negative, the old waiter lives on for that long beside the new one."""
        old, self._process = self._process, None
        if old:
            self.world.ledger.blind(max(after, 0), f"the waiter is killed, and the next comes in {after} s")
            self.time.after(max(-after, 0) if not self.scenario.deferred else 0, old.kill)
            self.time.after(max(after, 0), self.start)
            self.world.weather.at("a waiter is killed")

    def sweep(self):
        def program():
            try:
                for leftover in (yield from Jobs(Backend(self.world), Reporter(lambda _: None)).leftovers(remove=True)):
                    self.world.ledger.tell(f"sweep: {leftover}")
            except ClusterError:
                pass

        Process(self.time, program(), self.world.latency, lambda _: None)

    def keep(self, ending):
        self._kept = ending

    def kept(self):
        return self._kept

    def _run(self, step):
        try:
            return (yield from self._deferred(step) if self.scenario.deferred else step.run(self.planned))
        except TrainstepError as error:
            return error.result or error

    def _deferred(self, step):
        """A worker submits, and a trigger waits."""
        while True:
            if self._job is None:
                self._job = yield from step.submit(self.planned, self._after)
                yield Sleep(self.world.chance.choice([0.5, 5, 20]))
            ending = yield from step.wait(self._job, self.planned.policy, deferred=True, keeper=self)
            if ending.restart is None:
                return ending.result
            self._job, self._after = None, ending.restart

    def _ended(self, process, step, result):
        if process is not self._process:
            return
        self._process = None
        self.world.ledger.tell(f"the step ends as {result.reason}")
        has_met_cluster = step.backend.client._login.has_answered
        if result.reason in CUT_OFF and not has_met_cluster:  # the one failure that the engine's retry is for
            self.world.ledger.blind(MINUTE, "the engine tries again in a minute")
            self.time.after(MINUTE, self.start)
        else:
            self.result = result
