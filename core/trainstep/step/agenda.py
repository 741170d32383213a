"""When a waiter must next do something. Times are the clock's elapsed seconds, unless they are called `now`."""

import math
import zlib
from collections.abc import Callable
from dataclasses import dataclass

from trainstep.monitor.endings.verdict import Verdict
from trainstep.monitor.logscan.transcript import is_from_tools
from trainstep.monitor.observe.observations import Hold, Job, Observation, Output, Unlisted
from trainstep.monitor.state.attempt import State
from trainstep.result import JobRef
from trainstep.step.pace import Pace

_SECONDS_PER_POD = 0.002  # an assessment costs more for a larger job, so it is made less often
_REREAD_AFTER_FAILURE = 3.0


@dataclass(slots=True)
class Agenda:
    pace: Pace
    story_pause: Callable[[], float]
    heartbeat_at: float = 0
    bookmark_at: float = 0
    story_at: float = 0
    reread_at: float = math.inf  # the job is asked for by name, because the watch cannot be relied on
    position_at: float = math.inf  # Kueue is asked where the job stands
    _assess_at: float = 0  # because something was observed
    _rested_at: float = 0  # and no sooner than this
    _story_rested_at: float = math.inf  # news is told no sooner than this
    _bookmarks: int = 0
    _turns: int = 0
    _next_ending: float = 0  # on the cluster's clock

    @classmethod
    def starting(
        cls, pace: Pace, story_pause: Callable[[], float], at: float, job: JobRef, *, deferred: bool
    ) -> "Agenda":
        agenda = cls(pace, story_pause, story_at=at + story_pause())
        agenda.spoke(at)
        spread = zlib.crc32(job.uid.encode()) / 2**32  # a triggerer's waiters start together, and must not write so
        agenda.bookmark_at = at + (agenda._in_a_crowd(pace.bookmark) * spread if deferred else pace.first_bookmark)
        return agenda

    def observed(self, seen: Observation, state: State, at: float) -> None:
        if not isinstance(seen, Output) or seen.written:
            self.story_at = min(self.story_at, self._story_rested_at)
        if isinstance(seen, Job) and len(state.turns) != self._turns:  # the next waiter needs to know of it
            self.bookmark_at, self._turns = at, len(state.turns)
        if isinstance(seen, Hold) and seen.message and self.position_at == math.inf:
            self.position_at = at
        if isinstance(seen, Unlisted):
            self.reread_at = at
        if isinstance(seen, Output) and not (_reads_verdicts_from_logs(state) or _tools_spoke(seen)):
            return  # no verdict depends on it
        job_has_ended = isinstance(seen, Job) and state.ended_seen
        self._assess_at = 0 if job_has_ended else min(self._assess_at, self._rested_at)

    def assessed(self, coming: Verdict, state: State, at: float) -> None:
        self._assess_at, self._next_ending = math.inf, coming.at
        self._rested_at = at + _SECONDS_PER_POD * len(state.pods)

    def reread(self, at: float, *, succeeded: bool) -> None:
        self.reread_at = math.inf if succeeded else at + _REREAD_AFTER_FAILURE

    def asked_position(self, at: float, *, again: bool) -> None:
        self.position_at = at + self._in_a_crowd(self.pace.position) if again else math.inf

    def spoke(self, at: float) -> None:
        self.heartbeat_at = at + self._in_a_crowd(self.pace.heartbeat)

    def told(self, at: float) -> None:
        """Without news, only the times and the cost change."""
        pause = self.story_pause()
        self._story_rested_at, self.story_at = at + pause, at + max(pause, self.pace.heartbeat)

    def bookmarked(self, at: float, *, deferred: bool) -> None:
        """A blocking step has requests to spare, so it starts often, and `trainstep list` soon has its progress."""
        self._bookmarks += 1
        young = self.pace.first_bookmark * self._bookmarks
        self.bookmark_at = at + (self._in_a_crowd(self.pace.bookmark) if deferred else min(young, self.pace.bookmark))

    def is_assessment_due(self, at: float, now: float) -> bool:
        return at >= self._assess_at or now >= self._next_ending

    def seconds_to_next(self, at: float, now: float) -> float:
        """For how long to sleep if nothing is observed. A bookmark can wait for whatever comes next."""
        soonest = min(self._assess_at, self.heartbeat_at, self.story_at, self.reread_at, self.position_at)
        return max(min(soonest - at, self._next_ending - now), 0)

    def _in_a_crowd(self, seconds: float) -> float:
        """A reporter with very many waiters asks for stories rarely, and the other chores slow down with it."""
        pause = self.story_pause()
        return seconds if pause == math.inf else max(seconds, pause)


def _reads_verdicts_from_logs(state: State) -> bool:
    return bool(state.policy.stall_timeout or state.policy.stop_on_nan or state.patterns.rules)


def _tools_spoke(output: Output) -> bool:
    return any(is_from_tools(line.text) for line in output.lines)
