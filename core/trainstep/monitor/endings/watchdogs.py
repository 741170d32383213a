"""Endings of a job that is running: a stall, a rule's line, a diverged loss, and a replica that is told to go."""

from collections.abc import Iterator

from trainstep.monitor.endings.verdict import AT_ONCE, Verdict
from trainstep.monitor.figures.trail import course_of
from trainstep.monitor.logscan.progress.course import Course
from trainstep.monitor.logscan.transcript import Matched
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.state import limits
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.followed_logs import steady_readings
from trainstep.monitor.state.phases import Phases
from trainstep.result import Reason
from trainstep.spec.values import format_duration

_DIVERGED_TIMES = 3


def watchdogs(state: State, job: Job, reached: Phases) -> Iterator[Verdict]:
    is_work_done = job.elastic and job.status.succeeded  # a replica that is silent now has come too late for it
    if state.policy.stall_timeout and reached.running and not is_work_done:
        yield from _stall(state, reached.running)
    if match := rule_match(state):
        yield Verdict(AT_ONCE, Reason.RULE_MATCHED, pod=match[0])
    if state.policy.stop_on_nan and (since := _diverged_since(course_of(state))):
        yield Verdict(state.deadline(since, limits.DIVERGENCE), Reason.DIVERGED, divergence(state) or "")
    if job.save_grace and not job.elastic and reached.running:
        yield from _notice(state)


def rule_match(state: State) -> tuple[Pod, Matched] | None:
    """The earliest."""
    found = ((t.pod, matched) for t in state.pods.values() if (matched := state.transcript(t.pod).matched))
    return min(found, key=lambda match: match[1].at, default=None) if state.patterns.rules else None


def _diverged_since(course: Course) -> float | None:
    return course.latest.diverged_at if course.latest.diverged_times >= _DIVERGED_TIMES else None


def divergence(state: State) -> str | None:
    course = course_of(state)
    if not _diverged_since(course):
        return None
    counter = course.counter
    where = f" at {counter.unit} {counter.step:,}" if counter and counter.unit in ("step", "epoch") else ""
    return f"the loss is not finite{where}, as in the last {course.latest.diverged_times} reports"


def _notice(state: State) -> Iterator[Verdict]:
    """The others would learn of it only when their peer is gone, and too late to save together."""
    for tracked in state.replicas():
        if tracked.lost and tracked.started and state.role(tracked.pod).trains:
            yield Verdict.blaming(AT_ONCE, Reason.REPLICA_LOST, "")


def _stall(state: State, running: float) -> Iterator[Verdict]:
    """Silence counts only as far as every log has been read, so a lost connection is no stall."""
    live = {tracked.pod.uid for tracked in state.current() if tracked.pod.running and not tracked.lost}
    read = (state.transcripts.get((r.pod.uid, r.container)) for r in steady_readings(state) if r.pod.uid in live)
    known_until = min((transcript.known_until if transcript else 0 for transcript in read), default=0)
    restarted, logs = _last_restart(state, running), state.transcripts.values()
    # A pod's times are cut to whole seconds.
    since = max([running + 1, restarted + 1, state.reported_rise, *(each.progressed or 0 for each in logs)])
    at = state.deadline(since, limits.SILENCE)
    trained = max([state.reported_rise, *(each.trained for each in logs)])
    if not trained or trained < restarted:
        imports = limits.IMPORTS.seconds(state.policy)
        at += imports if state.policy.start_timeout else min(imports, 9 * limits.SILENCE.seconds(state.policy))
    if known_until >= at:
        pattern = state.patterns.progress
        what = "a line that matches progress_pattern" if pattern and not pattern.too_slow else "anything"
        message = f"no replica has written {what} for {format_duration(known_until - since)}"
        yield Verdict(AT_ONCE, Reason.STALLED, message)


def _last_restart(state: State, running: float) -> float:
    """A replica that starts again has to import again, and its peers wait for it."""
    times = [state.admitted]
    for tracked in state.current():
        times += [crash.finished + 1 for crash in tracked.crashes if state.role(tracked.pod).restarts]
        if tracked.pod.restarts or (tracked.started or 0) > running:
            times.append(tracked.pod.ready_since or tracked.started or 0)
    return max(times)
