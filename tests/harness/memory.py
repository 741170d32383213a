"""A backend in memory and a driver in virtual time, on which the real step runs days of waiting in milliseconds."""

import heapq
import itertools
import math
from contextlib import closing
from dataclasses import replace

from trainstep.clock import Clock
from trainstep.monitor.observe.observations import Access, Contact, Job, Output, Pod
from trainstep.request_errors import Denied, Unavailable
from trainstep.step.program import Sleep

_TICK = 1e-6  # no sleep is shorter, or rounding could keep a deadline just ahead for ever


class WaitsForEver(Exception):
    pass


class VirtualTime(Clock):
    def __init__(self, start):
        super().__init__()
        self._start = self._now = start
        self._agenda, self._order = [], itertools.count()

    def now(self):
        return self._now

    def elapsed(self):
        return self._now - self._start

    def at(self, moment, action):
        heapq.heappush(self._agenda, (moment, next(self._order), action))

    def drive(self, program):
        """Calls take no time. During a sleep, what was put on the agenda happens."""
        value = error = None
        with closing(program):
            while True:
                self._run_what_is_due()
                try:
                    effect = program.throw(error) if error else program.send(value)
                except StopIteration as stop:
                    return stop.value
                value = error = None
                if isinstance(effect, Sleep):
                    self._sleep(effect)
                    continue
                try:
                    value = effect()
                except Exception as raised:
                    error = raised

    def _sleep(self, sleep):
        until, woken, inbox = self._now + max(sleep.seconds, _TICK), [], sleep.until_something_in
        if inbox and not inbox.wake_on_arrival(lambda: woken.append(True)):
            return
        while not woken and self._agenda and self._agenda[0][0] <= until:
            self._now = max(self._now, self._agenda[0][0])
            self._run_what_is_due()
        if not woken:
            if until == math.inf:
                raise WaitsForEver
            self._now = until

    def _run_what_is_due(self):
        while self._agenda and self._agenda[0][0] <= self._now:
            heapq.heappop(self._agenda)[2]()


class MemoryBackend:
    """One job, whose story is a timeline of (Unix time, observation). What the step does to it takes effect at once."""

    name, namespace = "memory", "ml"

    def __init__(self, timeline):
        self.clock = VirtualTime(timeline[0][0])
        self.job = None
        self.annotations, self.deleted, self.deleted_at = {}, False, {}
        self._pods, self._logs, self._feeds = {}, {}, {}
        self._so_far = [Access("pods", allowed=True), Access("events", allowed=True)]
        self._deliver = self._outage = None
        for at, seen in timeline:
            self.clock.at(at, lambda seen=seen: self._happen(seen))

    def get(self, ref):
        self._require_contact()
        return None if self.job is None or self.job.gone else self.job

    def find(self, labels=None, name=None, kind=""):
        return [job] if (job := self.get(None)) else []

    def pods(self, ref):
        self._require_contact()
        if Access("pods", allowed=False) in self._so_far:
            raise Denied("pods may not be read")
        return [pod for pod in self._pods.values() if not pod.gone]

    def observe(self, ref, deliver):
        self._deliver = deliver
        for seen in self._so_far:
            deliver(seen)
        return _Subscription()

    def feed(self, pod, options, deliver):
        key = (pod.uid, options.container)
        self._feeds[key] = _Feed(key, self._logs.setdefault(key, []), deliver, self.clock, self._pods)
        return self._feeds[key]

    def probe(self, pod, deliver):
        return _Subscription()

    def position(self, job):
        return None

    def annotate(self, ref, annotations, *, routine=False):
        self._require_contact()
        self.annotations |= annotations

    def ask_to_end(self, ref):
        return False

    def delete(self, ref, *, keep_record=False):
        self._require_contact()
        self.deleted = True

    def delete_pod(self, pod):
        """A pod on a node that does not answer is only marked."""
        now = self.deleted_at[pod.name] = self.clock.now()
        self._pods[pod.uid] = replace(pod, deleted=now, killed_by=now + 30, gone=not pod.unreachable)

    def removal_command(self, ref):
        return f"remove {ref.name}"

    def _require_contact(self):
        if self._outage:
            raise Unavailable(self._outage.trouble, reason=self._outage.reason)

    def _happen(self, seen):
        if isinstance(seen, Output):
            key = (seen.pod_uid, seen.container)
            self._logs.setdefault(key, []).append(seen)
            if key in self._feeds:
                self._feeds[key].flush()
            return
        if isinstance(seen, Job):
            self.job = _newer(self.job, seen)
        elif isinstance(seen, Pod):
            self._pods[seen.uid] = _newer(self._pods.get(seen.uid), seen)
        elif isinstance(seen, Contact):
            self._outage = seen if seen.trouble else None
        self._so_far.append(seen)
        if self._deliver:
            self._deliver(seen)


def _newer(known, seen):
    """Observations may be out of order, but a server's own state never goes back."""
    return known if known and (known.gone or (known.version > seen.version and not seen.gone)) else seen


class _Subscription:
    def saw_job(self, job):
        pass

    def close(self):
        pass


class _Feed:
    """It delivers all that is unread as one piece, since nothing here may wait for room in an inbox."""

    def __init__(self, key, unread, deliver, clock, pods):
        self._pods = pods
        self._key, self._unread, self._deliver, self._clock = key, unread, deliver, clock
        self._drains, self._trouble, self._due, self._exit = 0, None, False, None
        self.flush()

    def flush(self):
        if not self._due:
            self._due = True
            self._clock.at(self._clock.now(), self._deliver_unread)

    def _deliver_unread(self):
        pieces, self._due, pod = list(self._unread), False, self._pods[self._key[0]]
        self._unread.clear()
        if gap := max((place for place, piece in enumerate(pieces) if piece.rotated or piece.jumped), default=0):
            self._deliver(Output(*self._key, lines=tuple(line for piece in pieces[:gap] for line in piece.lines)))
            pieces = pieces[gap:]
        self._trouble = pieces[-1].trouble if pieces else self._trouble
        self._deliver(
            Output(
                *self._key,
                lines=tuple(line for piece in pieces for line in piece.lines),
                written=max((piece.written for piece in pieces if piece.written), default=None),
                known_until=max((piece.known_until for piece in pieces if piece.known_until), default=None),
                drawn=pieces[-1].drawn if pieces else "",
                skipped=sum(piece.skipped for piece in pieces),
                rotated=any(piece.rotated for piece in pieces),
                jumped=any(piece.jumped for piece in pieces),
                drained=self._drains,
                trouble=self._trouble,
                ended_run=pod.restarts if pod.exit and not (pod.gone or self._trouble) else None,
            )
        )

    def drain(self, *, skip_to_end=False):
        self._drains += 1
        self.flush()
        return self._drains

    def update(self, pod):
        if pod.exit and pod.exit != self._exit:
            self._exit = pod.exit
            self.flush()

    def skim(self):
        pass

    def close(self):
        pass
