"""The logs of one wait: which are open, what has been shown, and reading them to the end."""

import json
import time
from collections import Counter
from contextlib import closing, suppress

from trainstep.backends.base import Backend
from trainstep.backends.feeds import Feed
from trainstep.errors import refusal
from trainstep.monitor.observations import Job, Output
from trainstep.monitor.reading import Reading
from trainstep.monitor.state import State
from trainstep.spec import marks
from trainstep.spec.model import nearest
from trainstep.spec.policy import StepPolicy
from trainstep.step.program import Inbox, Program, Sleep, persist
from trainstep.step.reporter import Reporter

_LONGEST_UNCHECKED = 120.0
_SHOWN_WIDTH = 8192
_PATIENCE = 20.0
_FLOWING_SECONDS = 2.0


class Logs:
    def __init__(self, backend: Backend, state: State, inbox: Inbox, reporter: Reporter, *, follow: bool) -> None:
        self._backend, self._state, self._inbox = backend, state, inbox
        self._reporter, self._follow = reporter, follow
        self._feeds: dict[tuple[str, str], Feed] = {}
        self._shown: set[tuple[str, str]] = set()
        self._undrained: set[tuple[str, str]] = set()
        self._troubled = self._rotated = False
        self._skipped: Counter[str] = Counter()
        self._heard_at: dict[tuple[str, str], float] = {}
        self._skip: dict[str, float] = {}
        self._positions: dict[str, float] = {}

    def open(self, readings: list[Reading]) -> None:
        idle = min(max((self._state.policy.stall_timeout or float("inf")) / 5, 0.5), _LONGEST_UNCHECKED)
        for reading in readings:
            key = (reading.pod.uid, reading.container)
            if reading.shown:
                self._shown.add(key)
            if key not in self._feeds:
                self._feeds[key] = Feed(
                    self._backend,
                    reading.pod,
                    reading.container,
                    self._inbox.put,
                    whole=reading.whole,
                    follow=self._follow,
                    idle=idle,
                )
        for (uid, _), feed in self._feeds.items():
            feed.update(self._state.pods[uid].pod)

    def show(self, output: Output) -> bool:
        """Whether there was anything to show."""
        key, state = (output.pod_uid, output.container), self._state
        if output.drained == self._feeds[key].asked:
            self._undrained.discard(key)
        if output.trouble and not self._troubled and not state.outage:
            self._troubled = True
            self._reporter.note(f"some output is missing from this log: {output.trouble}")
        label, name = state.label(state.pods[output.pod_uid].pod), "/".join(key)
        if output.lines:
            self._heard_at[key] = time.monotonic()
        if key in self._shown:
            self._skipped[label] += output.skipped
            if output.rotated and not self._rotated:
                self._rotated = True
                self._reporter.note(
                    f"the log of {label} was rotated between two readings, so lines may be missing here"
                )
        lines = [line for line in output.lines if line.position > self._skip.get(name, 0)]
        if not lines or key not in self._shown:
            return False
        self._positions[name] = lines[-1].position
        texts = (state.scrub(line.text) for line in lines)
        self._reporter.lines(
            label,
            [text if len(text) <= _SHOWN_WIDTH else f"{text[:_SHOWN_WIDTH]} [line cut]" for text in texts],
        )
        return True

    def drain(self, *, only_new: bool = False) -> None:
        """Starts reading the logs to their ends: all, or those that have never been."""
        self._undrained = {key for key, feed in self._feeds.items() if not (only_new and feed.asked)}
        for key in self._undrained:
            self._feeds[key].drain()

    def skim(self) -> bool:
        """Hurries through the logs that are flowing and have an end. Returns whether there are any."""
        flowing = (key for key in self._undrained if self._heard_at.get(key, 0) > time.monotonic() - _FLOWING_SECONDS)
        ended = [key for key in flowing if not self._state.pods[key[0]].pod.running]
        for key in ended:
            self._feeds[key].skim()
        return bool(ended)

    def note_skipped(self) -> None:
        for label, count in (+self._skipped).items():
            self._reporter.note(f"{count} lines of {label} were left out, to get to the end of its log in time")
        self._skipped.clear()

    def skip_to_end(self) -> None:
        for key in self._undrained:
            self._feeds[key].drain(skip_to_end=True)

    def give_up(self) -> None:
        for uid, container in self._undrained:
            self._state.record(Output(uid, container, trouble="the end of the log did not arrive in time"), 0)

    @property
    def drained(self) -> bool:
        """A node that has stopped answering is not waited for."""
        return all(self._state.pods[uid].pod.unreachable for uid, _ in self._undrained)

    def resume(self, job: Job, owner: str) -> None:
        """Leaves out what this owner had shown before it was restarted."""
        with suppress(KeyError, ValueError):
            saved = json.loads(job.marks[marks.SHOWN])
            self._skip = saved["positions"] if saved["owner"] == owner else {}

    def bookmark(self, owner: str) -> str:
        return json.dumps({"owner": owner, "positions": {**self._skip, **self._positions}})

    def close(self) -> None:
        for feed in self._feeds.values():
            feed.close()


def print_logs(backend: Backend, job: Job, reporter: Reporter, replica: str | None) -> Program[None]:
    """What each replica, or one, has written so far, one replica after another."""
    state, inbox = State(job.ref, StepPolicy()), Inbox()
    state.record(job, backend.now())
    for pod in (yield from persist(lambda: backend.pods(job), _PATIENCE)):
        state.record(pod, backend.now())
    pods = {state.label(tracked.pod): tracked.pod for tracked in state.replicas() if tracked.started}
    if replica and replica not in pods:
        raise refusal(("replica",), f"{replica} has no log; {nearest(replica, pods) if pods else 'none has started'}")
    logs = Logs(backend, state, inbox, reporter, follow=False)
    with closing(inbox), closing(logs):
        for pod in [pods[replica]] if replica else pods.values():
            logs.open([Reading(pod, pod.container, shown=True, whole=True)])
            logs.drain(only_new=True)
            while not logs.drained:
                yield Sleep(_PATIENCE, inbox)
                for output in inbox.take():
                    if isinstance(output, Output):
                        logs.show(output)
