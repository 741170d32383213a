"""Keeps logs flowing: followed, with a thread each, or polled, by one small pool for the whole process."""

import heapq
import itertools
import os
import threading
import time

from trainstep.backends.base import Backend, Deliver, Denied, Unavailable, backoff
from trainstep.monitor.observations import Access, Output, Pod

REQUESTS_PER_SECOND = 10  # for the polled logs of all the running jobs of a process, and their bookmarks
_BURST = 40
_THREADS = 4  # and one more for each reading that is slow
_MOST_THREADS = 64
_SLOW_SECONDS = 1.0
_POLL_SECONDS = (2.0, 10.0)  # while it writes, and after a long silence
_TAIL_LINES = 700
_LAST_TRIES = 3
_AT_ONCE = -1.0


class Feed:
    """One container's log on its way to one waiter."""

    def __init__(
        self,
        backend: Backend,
        pod: Pod,
        container: str,
        deliver: Deliver,
        *,
        whole: bool,
        follow: bool,
        idle: float,
    ) -> None:
        """`idle` is the longest that a silent log goes without being checked."""
        self._log = backend.log(pod, container)
        self._pod, self._container, self._deliver, self._idle = pod, container, deliver, idle
        self._whole = whole
        self._skip = not whole
        self._closed = False
        self.asked = self._answered = 0  # calls of `drain`
        self._failures = self._silent = 0
        self._backoff = 0.0
        self._woken = woken = threading.Event() if follow and whole else None
        if woken:
            threading.Thread(target=self._follow, args=[woken], name=f"trainstep-log-{pod.name}", daemon=True).start()
        else:
            self._wake()

    def update(self, pod: Pod) -> None:
        """A container that has just ended is read at once: the operator may be about to delete its pod."""
        old, self._pod = self._pod, pod
        if (old.running, old.restarts, old.exit, old.deleted) != (pod.running, pod.restarts, pod.exit, pod.deleted):
            self._wake()

    @property
    def ending(self) -> bool:
        return self.asked > self._answered or not self._pod.running

    def drain(self, *, skip_to_end: bool = False) -> None:
        """Asks for a reading to the end, after which an Output is delivered whose `drained` is `asked`."""
        self._skip = self._skip or skip_to_end
        self.asked += 1
        self._log.interrupt(following_only=not skip_to_end)
        self._wake()

    def skim(self) -> None:
        self._log.skim()

    def close(self) -> None:
        self._closed = True
        self._log.interrupt(following_only=False)
        if woken := self._woken:
            woken.set()

    def poll(self) -> float | None:
        """Reads what is new. Returns how long to wait before the next reading, if one is due."""
        if self._closed:
            return None
        pod, asked, skip = self._pod, self.asked, self._skip
        last = asked > self._answered
        trouble = self._read(pod, last=last, tail=_TAIL_LINES if skip else None)
        if skip == self._skip and not trouble:
            self._skip = False
        elif not trouble:
            return 0
        if last and (not trouble or self._failures >= _LAST_TRIES or pod.gone):
            self._answered = asked
            self._deliver(Output(pod.uid, self._container, drained=asked, trouble=trouble))
            return None
        if trouble:
            return self._backoff
        if pod.gone or not (pod.running and self._whole):
            return None
        return min(_POLL_SECONDS[0] * (1 + self._silent), _POLL_SECONDS[1], self._idle)

    def _wake(self) -> None:
        if woken := self._woken:
            woken.set()
        if not self._woken:  # its thread may just have ended
            _pool.schedule(self, 0)

    def _follow(self, woken: threading.Event) -> None:
        while not self._closed:
            woken.clear()
            pause = self.poll()
            if pause and self._pod.running and not (self._failures or self.asked):
                self._read(self._pod, follow=self._idle)
                pause = 0.2 if self._pod.running else 0
            if self._pod.gone:  # the pool answers whatever is still asked
                self._woken = None
                _pool.schedule(self, 0)
                return
            if not self._closed:
                woken.wait(pause)

    def _read(
        self, pod: Pod, *, follow: float | None = None, tail: int | None = None, last: bool = False
    ) -> str | None:
        self._silent += 1
        try:
            for output in self._log.read(pod, follow=follow, tail=tail, last=last):
                if self._closed:
                    break
                self._silent = 0 if output.lines else self._silent
                self._deliver(output)
        except (Unavailable, Denied) as error:
            self._failures += _LAST_TRIES if isinstance(error, Denied) else 1
            self._backoff = backoff(self._failures, error)
            if isinstance(error, Denied):
                self._deliver(Access("logs", allowed=False))
            if self._failures >= _LAST_TRIES and not self._closed:
                self._deliver(Output(pod.uid, self._container, trouble=str(error)))
            return str(error)
        self._failures = 0
        return None


def spend_budget() -> None:
    """Counts a request that was made elsewhere."""
    _pool.spend()


class _Pool:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._changed = threading.Condition()
        self._queue: list[tuple[float, int, Feed]] = []
        self._due: dict[Feed, float] = {}
        self._busy: dict[Feed, float] = {}  # and since when
        self._order = itertools.count()
        self._threads = 0
        self._paid_until = 0.0

    def schedule(self, feed: Feed, pause: float) -> None:
        """A pause of 0 goes before every routine poll. A log's end does not even wait for the budget."""
        due = time.monotonic() + pause if pause else _AT_ONCE if feed.ending else 0
        with self._changed:
            if due < self._due.get(feed, float("inf")):
                self._due[feed] = due
                heapq.heappush(self._queue, (due, next(self._order), feed))
                self._changed.notify()
            self._keep_a_thread_free()

    def spend(self) -> None:
        with self._changed:
            self._paid_until = max(self._paid_until, time.monotonic()) + 1 / REQUESTS_PER_SECOND

    def _keep_a_thread_free(self) -> None:
        if self._threads <= len(self._busy) and self._threads < _MOST_THREADS:
            self._threads += 1
            threading.Thread(target=self._work, name="trainstep-logs", daemon=True).start()

    def _work(self) -> None:
        try:
            while feed := self._take():
                self._poll(feed)
        except BaseException:
            with self._changed:
                self._threads -= 1
                self._keep_a_thread_free()
            raise

    def _poll(self, feed: Feed) -> None:
        pause = None
        try:
            pause = feed.poll()
        finally:
            with self._changed:
                del self._busy[feed]
                if self._due.pop(feed, None) is not None:
                    pause = 0
            if pause is not None:
                self.schedule(feed, pause)

    def _take(self) -> Feed | None:
        """None if this thread is no longer needed."""
        with self._changed:
            while self._threads - len(self._busy) <= _THREADS + 1:
                now = time.monotonic()
                if not self._queue:
                    self._changed.wait()
                    continue
                due, _, feed = self._queue[0]
                start = now if due == _AT_ONCE else max(due, self._paid_until - _BURST / REQUESTS_PER_SECOND)
                quick = sorted(since for since in self._busy.values() if since > now - _SLOW_SECONDS)
                if len(quick) >= _THREADS:
                    start = max(start, quick[0] + _SLOW_SECONDS)
                if self._due.get(feed) != due or feed in self._busy:
                    heapq.heappop(self._queue)
                elif start > now:
                    self._changed.wait(start - now)
                else:
                    del self._due[heapq.heappop(self._queue)[2]]
                    self._busy[feed] = now
                    self._keep_a_thread_free()
                    self._changed.notify()  # another thread must mind the queue
                    if due != _AT_ONCE:
                        self.spend()
                    return feed
            self._threads -= 1
            self._changed.notify()
            return None


_pool = _Pool()
os.register_at_fork(after_in_child=_pool.reset)
