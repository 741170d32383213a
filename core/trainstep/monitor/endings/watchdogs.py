"""Endings of a job that is running: a stall, a rule's line, a diverged loss, and a replica that is told to go."""

from collections.abc import Iterator

from trainstep.monitor.endings.verdict import Verdict
from trainstep.monitor.figures.trail import course_of
from trainstep.monitor.logscan.progress.course import Course
from trainstep.monitor.logscan.transcript import Matched
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.followed_logs import steady_readings
from trainstep.monitor.state.phases import Phases
from trainstep.result import Reason
from trainstep.spec.values import format_duration

_MOST_FOR_IMPORTS = 600
_DIVERGED_SECONDS = 10  # mixed precision overflows now and then, and gets over it
_DIVERGED_TIMES = 3


def watchdogs(state: State, job: Job, reached: Phases) -> Iterator[Verdict]:
    if state.policy.stall_timeout and reached.running:
        yield from _stall(state, reached.running, state.policy.stall_timeout)
    if match := rule_match(state):
        yield Verdict(0, Reason.RULE_MATCHED, "", match[0])
    if state.policy.stop_on_nan and (since := diverged_since(course_of(state))):
        yield Verdict(since + _DIVERGED_SECONDS, Reason.DIVERGED, divergence(state) or "")
    if job.save_grace and not job.elastic and reached.running:
        yield from _notice(state)


def rule_match(state: State) -> tuple[Pod, Matched] | None:
    """The earliest."""
    found = ((t.pod, matched) for t in state.pods.values() if (matched := state.transcript(t.pod).matched))
    return min(found, key=lambda match: match[1].at, default=None) if state.patterns.rules else None


def diverged_since(course: Course) -> float | None:
    return course.diverged_at if course.diverged_times >= _DIVERGED_TIMES else None


def divergence(state: State) -> str | None:
    course = course_of(state)
    if not diverged_since(course):
        return None
    counter = course.counter
    where = f" at {counter.unit} {counter.step:,}" if counter and counter.unit in ("step", "epoch") else ""
    return f"the loss is not finite{where}, as in the last {course.diverged_times} reports"


def _notice(state: State) -> Iterator[Verdict]:
    """The others would learn of it only when their peer is gone, and too late to save together."""
    for tracked in state.replicas():
        if tracked.lost and tracked.started and state.role(tracked.pod).trains:
            yield Verdict(0, Reason.REPLICA_LOST, "", blames=True)


def _stall(state: State, running: float, limit: float) -> Iterator[Verdict]:
    """Silence counts only as far as every log has been read, so a lost connection is no stall."""
    live = {tracked.pod.uid for tracked in state.current() if tracked.pod.running and not tracked.lost}
    read = (state.transcripts.get((r.pod.uid, r.container)) for r in steady_readings(state) if r.pod.uid in live)
    known = [transcript.known_until if transcript else 0 for transcript in read]
    # A pod's times are cut to whole seconds.
    since = max([running + 1, state.reported_rise, *(each.progressed or 0 for each in state.transcripts.values())])
    if not (state.reported_rise or any(each.has_begun for each in state.transcripts.values())):
        limit += state.policy.start_timeout or min(9 * limit, _MOST_FOR_IMPORTS)
    if known and min(known) - since >= limit:
        pattern = state.patterns.progress
        what = "a line that matches progress_pattern" if pattern and not pattern.too_slow else "anything"
        yield Verdict(0, Reason.STALLED, f"no replica has written {what} for {format_duration(min(known) - since)}")
