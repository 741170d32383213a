"""The logs of one wait: which are open, what has been shown, and whether they have been read to the end."""

import json
import math
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from trainstep import events
from trainstep.clock import Clock
from trainstep.logs.feed import Feed, FeedOptions
from trainstep.monitor.logscan.transcript import without_seal
from trainstep.monitor.observe.observations import Job, Output, Pod
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.followed_logs import Reading
from trainstep.spec import marks
from trainstep.wrapper.results import CUT, SEALED

_LONGEST_UNCHECKED = 120.0
_LONGEST_UNCHECKED_OF_THE_FIRST = 20.0  # a page says "Silent" only once a reading has shown it
_SHOWN_WIDTH = 8192
_SECONDS_BETWEEN_COUNTS = 10.0

_Key = tuple[str, str]  # a pod's UID and a container's name


class LogReader:
    def __init__(
        self,
        open_feed: Callable[[Pod, FeedOptions], Feed],
        state: State,
        report: Callable[[events.Event], None],
        clock: Clock,
        *,
        follow: bool,
        keep_up: bool = True,
    ) -> None:
        self._open_feed, self._state, self._report, self._clock = open_feed, state, report, clock
        self._follow, self._keep_up = follow, keep_up
        self._feeds: dict[_Key, Feed] = {}
        self._shown: set[_Key] = set()
        self._drains: dict[_Key, int] = {}  # the number of each log's latest
        self._undrained: set[_Key] = set()
        self._heard_at: dict[_Key, float] = {}
        self._trouble_reported = False
        self._skipped: Counter[str] = Counter()
        self._skipped_reported_at = -math.inf
        self._shown_earlier: dict[str, float] = {}  # by a waiter that this one takes over from
        self._positions: dict[str, float] = {}

    def open(self, readings: list[Reading]) -> None:
        """Opens the logs that are new among these, and tells every open one about its pod."""
        stall_timeout = self._state.policy.stall_timeout or math.inf
        for reading in readings:
            key = (reading.pod.uid, reading.container)
            if reading.shown:
                self._shown.add(key)
            if key not in self._feeds:
                longest = _LONGEST_UNCHECKED if self._feeds else _LONGEST_UNCHECKED_OF_THE_FIRST
                idle = min(max(stall_timeout / 5, 0.5), longest)
                options = FeedOptions(
                    reading.container, reading.whole, self._follow, idle, self._keep_up, reading.searched
                )
                self._feeds[key] = self._open_feed(reading.pod, options)
        for (uid, _), feed in self._feeds.items():
            feed.update(self._state.pods[uid].pod)

    def take(self, output: Output) -> bool:
        """Records a piece of log, and reports what is to be shown of it. Returns whether any line was."""
        key = (output.pod_uid, output.container)
        if output.drained == self._drains.get(key):
            self._undrained.discard(key)
        if output.lines or output.skipped:
            self._heard_at[key] = self._clock.elapsed()
        if output.trouble and not (self._trouble_reported or self._state.outage):
            self._trouble_reported = True
            self._report(events.LogUnreadable(output.trouble))
        shown = key in self._shown and self._show(key, output)
        self._state.record(output, self._clock.now())
        return shown

    def drain(self, *, only_new: bool = False) -> None:
        """Starts reading the logs to their ends: all, or those that have never been."""
        self._undrained = {key for key in self._feeds if not (only_new and key in self._drains)}
        for key in sorted(self._undrained):
            self._drains[key] = self._feeds[key].drain()

    @property
    def drained(self) -> bool:
        """A node that has stopped answering is not waited for."""
        return all(self._state.pods[uid].pod.unreachable for uid, _ in self._undrained)

    def skim(self, heard_within: float) -> bool:
        """Hurries through the logs that are flowing and whose containers have ended. Returns whether there are any."""
        since = self._clock.elapsed() - heard_within
        flowing = (key for key in self._undrained if self._heard_at.get(key, -math.inf) > since)
        ended = [key for key in flowing if not self._state.pods[key[0]].pod.running]
        for key in ended:
            self._feeds[key].skim()
        return bool(ended)

    def skip_to_end(self) -> None:
        for key in sorted(self._undrained):
            self._drains[key] = self._feeds[key].drain(skip_to_end=True)

    def give_up(self) -> None:
        for uid, container in self._undrained:
            self._state.record(Output(uid, container, trouble="the end of the log did not arrive in time"), 0)

    def resume(self, job: Job, owner: str) -> None:
        """Leaves out what this owner had shown before it was restarted."""
        with suppress(KeyError, ValueError):
            saved = json.loads(job.annotations[marks.SHOWN])
            self._shown_earlier = saved["positions"] if saved["owner"] == owner else {}

    def bookmark(self, owner: str) -> str:
        return json.dumps({"owner": owner, "positions": {**self._shown_earlier, **self._positions}})

    def close(self) -> None:
        for feed in self._feeds.values():
            feed.close()
        self._report_skipped()

    def _show(self, key: _Key, output: Output) -> bool:
        state, name = self._state, "/".join(key)
        label = state.label(state.pods[output.pod_uid].pod)
        if output.skipped:
            self._skipped[label] += output.skipped
        if output.rotated and key in state.transcripts:
            until = output.lines[0].written if output.lines else self._clock.now()
            self._report(events.LogRotated(label, until - state.transcripts[key].known_until))
        lines = [line for line in output.lines if line.position > self._shown_earlier.get(name, 0)]
        if not lines:
            return False
        if self._skipped and self._clock.elapsed() - self._skipped_reported_at >= _SECONDS_BETWEEN_COUNTS:
            self._report_skipped()
        self._positions[name] = lines[-1].position
        texts = [_shortened(state.scrub(without_seal(line.text))) for line in lines if not line.text.startswith(SEALED)]
        if texts:
            self._report(events.Lines(label, texts))
        return bool(texts)

    def _report_skipped(self) -> None:
        for label, count in self._skipped.items():
            self._report(events.LinesSkipped(label, count))
        self._skipped.clear()
        self._skipped_reported_at = self._clock.elapsed()


def _shortened(text: str) -> str:
    return text if len(text) <= _SHOWN_WIDTH else text[:_SHOWN_WIDTH] + CUT
