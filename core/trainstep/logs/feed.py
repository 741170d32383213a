"""One container's log on its way to one waiter."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from trainstep.logs.control import Control, Log, Orders, Request
from trainstep.logs.samples import with_samples_apart
from trainstep.logs.schedulers import AT_ONCE, OwnThread, Pool, Scheduler
from trainstep.monitor.observe.observations import Access, Observation, Output, Pod
from trainstep.request_errors import Denied, Unavailable, backoff

_log = logging.getLogger(__name__)

_POLL_SECONDS = 2.0  # while it writes; the pause grows with its silence
_LONGEST_POLL_SECONDS = 10.0
_REFOLLOW_SECONDS = 0.2
_TAIL_LINES = 700
_LAST_TRIES = 3


@dataclass(frozen=True, slots=True)
class FeedOptions:
    container: str
    whole: bool  # from the first line, and live; otherwise only its end
    follow: bool  # with a connection and a thread of its own; otherwise by polling
    idle: float  # the longest that a silent log goes without being checked
    keep_up: bool = True
    searched: bool = False  # what comes before its end is skimmed, not passed over


class Feed(Protocol):
    """The waiter's handle. None of these blocks."""

    def update(self, pod: Pod) -> None: ...

    def drain(self, *, skip_to_end: bool = False) -> int:
        """Asks for a reading to the end. An Output whose `drained` is the number returned will say that it is done."""

    def skim(self) -> None:
        """From now on, passes over all but results and the last lines, and counts what it leaves out."""

    def close(self) -> None: ...


class LogFeed:
    def __init__(
        self, log: Log, pod: Pod, options: FeedOptions, deliver: Callable[[Observation], None], pool: Pool
    ) -> None:
        follows = options.follow and options.whole
        self._control = Control(Orders(pod, skips=0 if options.whole or options.searched else 1, skim=options.searched))
        self._reader = _Reader(log, self._control, options, deliver)
        self._scheduler: Scheduler = OwnThread(f"trainstep-log-{pod.name}") if follows else pool
        self._wake(urgent=not pod.running)

    def update(self, pod: Pod) -> None:
        """A container that has just ended is read at once: the operator may be about to delete its pod."""
        old = self._control.orders.pod
        if pod is old:
            return
        self._control.change(pod=pod)
        if (old.running, old.restarts, old.exit, old.deleted) != (pod.running, pod.restarts, pod.exit, pod.deleted):
            self._wake(urgent=not pod.running)

    def drain(self, *, skip_to_end: bool = False) -> int:
        orders = self._control.orders
        self._control.change(drains=orders.drains + 1, skips=orders.skips + 1 if skip_to_end else orders.skips)
        self._wake(urgent=True)
        return orders.drains + 1

    def skim(self) -> None:
        self._control.change(skim=True)

    def close(self) -> None:
        self._control.change(closed=True)
        self._scheduler.cancel(self._reader)

    def _wake(self, *, urgent: bool) -> None:
        self._scheduler.schedule(self._reader, AT_ONCE if urgent else 0)


class _Reader:
    """The feed's other half. Only the thread that runs its turn touches it."""

    def __init__(
        self, log: Log, control: Control, options: FeedOptions, deliver: Callable[[Observation], None]
    ) -> None:
        self._log, self._control, self._options, self._deliver = log, control, options, deliver
        self._drained = self._skipped = 0  # the requests that it has answered
        self._failures = self._silent_readings = 0
        self._backoff = 0.0
        self._flooded = False

    def take_turn(self) -> float | None:
        """Reads what is new. Returns the pause before the next turn, or None if only new orders call for one."""
        orders = self._control.orders
        if orders.closed:
            return None
        pod, last = orders.pod, orders.drains > self._drained
        trouble = self._read(orders, last=last, tail=_TAIL_LINES if orders.skips > self._skipped else None)
        if self._control.orders.skips > orders.skips:  # that reading was cut off
            return AT_ONCE
        if not trouble:
            self._skipped = orders.skips
        if last and (not trouble or self._failures >= _LAST_TRIES or pod.gone):
            self._drained = orders.drains
            self._deliver(Output(pod.uid, self._options.container, drained=orders.drains, trouble=trouble))
            return None
        if trouble:
            return self._backoff
        if pod.gone or not (pod.running and self._options.whole):
            return None
        return self._follow_or_pause()

    def _follow_or_pause(self) -> float:
        orders, idle = self._control.orders, self._options.idle
        if self._options.follow and orders.pod.running and not (orders.drains or orders.closed):
            self._read(orders, follow=idle)
            return _REFOLLOW_SECONDS
        if self._flooded:
            return 0
        return min(_POLL_SECONDS * (1 + self._silent_readings), _LONGEST_POLL_SECONDS, idle)

    def _read(
        self, orders: Orders, *, follow: float | None = None, tail: int | None = None, last: bool = False
    ) -> str | None:
        """Returns what went wrong, if anything did."""
        self._silent_readings += 1
        self._flooded = False
        try:
            request = Request(orders, follow, tail, last, self._options.keep_up)
            for output in map(with_samples_apart, self._log.read(request, self._control)):
                if output.lines:
                    self._silent_readings = 0
                if output.skipped:
                    self._flooded = True
                self._deliver(output)
        except (Unavailable, Denied) as error:
            self._failed(orders.pod, error)
            return str(error)
        self._failures = 0
        return None

    def _failed(self, pod: Pod, error: Exception) -> None:
        if isinstance(error, Denied):
            self._failures += _LAST_TRIES
            self._deliver(Access("logs", allowed=False))
        else:
            self._failures += 1
        self._backoff = backoff(self._failures, error)
        _log.debug("the log of %s will be read again in %.1f s: %s", pod.name, self._backoff, error)
        if self._failures >= _LAST_TRIES:
            self._deliver(Output(pod.uid, self._options.container, trouble=str(error)))
