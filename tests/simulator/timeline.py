"""Virtual time, in which several programs run at once and any can be killed."""

import heapq
from functools import lru_cache, partial

from tests.harness.memory import VirtualTime
from tests.harness.waiting import nanoseconds, timestamp
from trainstep.step.program import Sleep

START = 1_800_000_000.0
MINUTE, HOUR, DAY = 60, 3600, 86400
_TICK = 1e-4  # no sleep is shorter, or rounding could keep a deadline just ahead for ever


class Timeline(VirtualTime):
    def __init__(self):
        super().__init__(START)

    def after(self, seconds, action, *arguments):
        self.at(self._now + seconds, partial(action, *arguments))

    def run(self, until, done=lambda: False):
        while self._agenda and self._agenda[0][0] <= until and not done():
            moment, _, action = heapq.heappop(self._agenda)
            self._now = max(self._now, moment)
            action()
        if not done():
            self._now = until

    def stamp(self, moment=None):
        return _stamp(int(self._now if moment is None else moment))


@lru_cache(maxsize=1024)
def _stamp(second):
    return timestamp(second * 10**9)


@lru_cache(maxsize=1024)
def seconds_of(stamp):
    return nanoseconds(stamp) / 1e9


class Process:
    """Drives a program. A request takes time on its way there and back, so a kill can fall between the two."""

    def __init__(self, time, program, latency, on_end):
        self._time, self._program, self._latency, self._on_end = time, program, latency, on_end
        self.alive, self._sleeps = True, 0
        time.after(0, self._resume, None, None)

    def kill(self):
        self.alive = False
        self._program.close()

    def _resume(self, value, error):
        if not self.alive:
            return
        try:
            effect = self._program.throw(error) if error else self._program.send(value)
        except StopIteration as stop:
            self.alive = False
            self._on_end(stop.value)
            return
        if isinstance(effect, Sleep):
            self._sleep(effect)
        else:
            self._time.after(self._latency(), self._request, effect)

    def _request(self, effect):
        if not self.alive:
            return
        try:
            value, error = effect(), None
        except Exception as raised:
            value, error = None, raised
        self._time.after(self._latency(), self._resume, value, error)

    def _sleep(self, sleep):
        wake, inbox = partial(self._wake, self._sleeps), sleep.until_something_in
        must_wait = inbox is None or inbox.wake_on_arrival(partial(self._time.after, 0, wake))
        self._time.after(max(sleep.seconds, _TICK) if must_wait else 0, wake)

    def _wake(self, number):
        if number == self._sleeps:
            self._sleeps += 1
            self._resume(None, None)
