"""The user's program: ranks that meet, train in step, save after each step, and give a result."""

import json
from collections import defaultdict

from tests.simulator.api import name_of, variable_of
from trainstep.spec import marks

_COLLECTIVE_TIMEOUT = 1800
_TRACEBACK = 'Traceback (most recent call last):\n  File "train.py", line 40, in step\n'
_PEER_CLOSED = "RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.1]:4711"
_NO_RENDEZVOUS = "RendezvousConnectionError: The connection to the C10d store has failed."
_TIMED_OUT = "RuntimeError: [gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms for recv operation"


class Training:
    def __init__(self, world):
        self.world, self.time, self.chance, self.scenario = world, world.time, world.chance, world.scenario
        self.ranks = []  # the living
        self.saved = defaultdict(int)  # steps, by folder
        self.mishaps = dict(self.scenario.mishaps)  # each happens once

    def start(self, sandbox):
        rank = Rank(self, sandbox)
        self.ranks.append(rank)
        self.world.ledger.rank_started(rank, self.ranks)
        return rank

    def meet(self, job):
        """An elastic gang takes a newcomer in at once."""
        ready = {rank.number: rank for rank in self.ranks if rank.job == job and rank.is_ready}
        waiting = [rank for rank in ready.values() if not rank.gang]
        if self.scenario.elastic and waiting and (gang := next((r.gang for r in ready.values() if r.gang), None)):
            gang.take_in(waiting)
        elif len(waiting) >= self.scenario.needed:
            Gang(self, waiting)


class Rank:
    def __init__(self, training, sandbox):
        self.training, self.sandbox, self.job = training, sandbox, sandbox.job
        self.scenario, self.chance, self.ledger = training.scenario, training.chance, training.world.ledger
        labels = sandbox.pod["metadata"]["labels"]
        index = int(next(value for key, value in labels.items() if key.endswith("-index")))
        self.number = index + ("-worker-" in name_of(sandbox.pod) and not self.scenario.elastic)
        self.folder = variable_of(sandbox.pod, marks.CHECKPOINT_VARIABLE)
        self.is_alive, self.is_ready, self.gang, self.step = True, False, None, 0
        self.started, self.has_met = training.time.now(), False
        self.later(self.scenario.import_seconds * self.chance.uniform(0.8, 1), self._get_ready)

    def later(self, seconds, action, *arguments):
        self.training.time.after(seconds, lambda: self.is_alive and action(*arguments))

    def terminate(self):
        habit, pause = self.scenario.on_sigterm, self.chance.uniform(0.1, 3)
        if habit == "dies":
            self.later(0.05, self.exit, 143)
        elif habit == "exits with 0":  # and claims what it has as its result
            self.later(pause, self.give_result)
        elif habit == "saves with its peers":
            gang = None if self.scenario.elastic else self.gang
            for rank in gang.ranks if gang else [self]:
                rank.gang = None if gang else rank.gang
                rank.later(pause, rank.exit, 143)
        self.is_ready = False

    def kill(self):
        if self.is_alive:
            self.exit(137)

    def fail(self, error):
        self.sandbox.write(_TRACEBACK + error)
        self.exit(1)

    def finish(self):
        """Its last work, such as an upload, of which it speaks."""
        self.is_ready, self.gang = False, None
        seconds = self.scenario.upload_seconds if self.number else 0
        for part in range(1, 4 if seconds else 0):
            self.later(seconds * part / 4, self.sandbox.write, "uploading")
        self.later(seconds + self.chance.uniform(0.1, 2), self._complete)

    def give_result(self):
        way = self.scenario.result_way if self.number == 0 or self.scenario.all_give_results else None
        result = json.dumps({"steps": self.step, "rank": self.number})
        if way == "printed":
            self.sandbox.write(f"TRAINSTEP_RESULT={result}")
        self.exit(0, result if way == "file" else "")

    def exit(self, code, message=""):
        self.ledger.tell(f"{name_of(self.sandbox.pod)} exits with {code}")
        self._leave(is_heard=True)
        self.sandbox.exit(code, message)

    def vanish(self):
        self.sandbox.process = None
        self._leave(is_heard=self.chance.random() < 0.5)

    def _get_ready(self):
        self.is_ready = not self.sandbox.is_stopping
        completed_at = self.ledger.jobs[self.job].completed_at
        if self.scenario.elastic and completed_at:  # the rendezvous is closed, or its host has gone
            self.later(1, *((self.fail, _NO_RENDEZVOUS) if self.started > completed_at + 4 else (self.exit, 0)))
            return
        self.training.meet(self.job)
        self.later(_COLLECTIVE_TIMEOUT, lambda: self.is_ready and not self.has_met and self.fail(_NO_RENDEZVOUS))

    def _complete(self):
        self.ledger.jobs[self.job].completed.add(self.number)
        self.give_result()
        self.training.world.weather.at("a rank has finished", self.sandbox)

    def _leave(self, *, is_heard):
        self.is_alive = False
        self.training.ranks.remove(self)
        if self.gang:
            self.gang.lose(self, is_heard=is_heard)


class Gang:
    def __init__(self, training, ranks):
        self.training, self.scenario, self.chance = training, training.scenario, training.chance
        self.ranks, self.job, self.folder = [], ranks[0].job, ranks[0].folder
        training.world.ledger.jobs[self.job].completed_at = None
        self.step = training.saved[self.folder] if self.folder else 0
        self.is_broken = False
        self.take_in(ranks)
        self._say("resuming")
        self._go_on()

    def take_in(self, ranks):
        self.ranks += ranks
        for rank in ranks:
            rank.gang, rank.step, rank.has_met = self, self.step, True

    def lose(self, lost, *, is_heard):
        self.ranks.remove(lost)
        if self.scenario.elastic and len(self.ranks) >= self.scenario.needed:
            return
        was_broken, self.is_broken = self.is_broken, True
        for rank in self.ranks:
            if self.scenario.elastic:
                rank.gang = None
            elif is_heard and not was_broken:
                rank.later(self.chance.uniform(0.01, 4), rank.fail, _PEER_CLOSED)
            else:
                rank.later(_COLLECTIVE_TIMEOUT, rank.fail, _TIMED_OUT)

    def _say(self, text):
        for rank in self.ranks:
            if rank.number == 0 or self.scenario.elastic:
                rank.sandbox.write(text)

    def _go_on(self):
        if self.step == self.scenario.steps:
            self.training.world.ledger.jobs[self.job].completed_at = self.training.time.now()
            for rank in self.ranks:
                rank.finish()
        else:
            self.training.time.after(self.scenario.step_seconds, self._end_step)

    def _end_step(self):
        if self.is_broken or any(rank.gang is not self for rank in self.ranks):
            return
        ledger, mishap = self.training.world.ledger, self.training.mishaps.pop(self.step, None)
        ledger.jobs[self.job].has_trained = True
        if mishap == "hang":
            ledger.befall(self.job, "hang")
            return
        if mishap == "crash":
            ledger.befall(self.job, "crash")
            self.chance.choice(self.ranks).fail("RuntimeError: the trainer's own")
            if not self.is_broken:
                self._go_on()
            return
        self.step += 1
        self.training.saved[self.folder] = self.step
        for rank in self.ranks:
            rank.step = self.step
        self._say(f"step {self.step}/{self.scenario.steps} loss {1 / self.step:.3f}")
        self._go_on()
