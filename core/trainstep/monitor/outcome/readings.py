"""Whose logs to read, and which of them to show."""

from trainstep.monitor.blame.faults import Sign, faults
from trainstep.monitor.endings.verdict import Verdict
from trainstep.monitor.figures.answers import answers
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.finishing import finishing
from trainstep.monitor.state.followed_logs import Reading, steady_readings
from trainstep.result import Reason

_MOST_FAILED = 8
_MOST_SEARCHED = 32
_MOST_IN_A_STALL = 64


def live_readings(state: State) -> list[Reading]:
    return steady_readings(state) + _crash_readings(state)


def _crash_readings(state: State) -> list[Reading]:
    """At once, since the operator may be about to delete the pod. Victims are read too, to be ruled out."""
    readings = []
    crashed = [(f.pod, f.exit.container) for f in sorted(faults(state), key=lambda f: (f.at, f.order)) if f.exit]
    for place, (pod, container) in enumerate(crashed[:_MOST_SEARCHED]):
        shown = state.policy.logs != "none" and place < _MOST_FAILED
        readings.append(Reading(pod, container, shown=shown, whole=shown))
    return readings


def result_may_follow(state: State, job: Job) -> bool:
    """An MXJob, or a job without a lead, can be marked Succeeded just before the replica with the result exits."""
    pods = [tracked.pod for tracked in state.replicas()]
    is_running = any(pod.running and not pod.gone for pod in pods if pod.role == pods[0].role)
    return is_running and not any(answer.has_one and not answer.doubt for answer in answers(state, job))


def result_may_be_unread(state: State, job: Job) -> bool:
    return any(answer.doubt and answer.doubt.may_pass for answer in answers(state, job))


def result_readings(state: State, job: Job) -> list[Reading]:
    """The next few logs that have a say in the result."""
    unread = [answer.unread for answer in answers(state, job) if answer.unread]
    return [Reading(pod, pod.container, shown=False, whole=False, searched=True) for pod in unread[:_MOST_SEARCHED]]


def last_readings(state: State, verdict: Verdict) -> list[Reading]:
    """The ends of further logs, where the culprit is not in those read so far."""
    stalled = verdict.reason is Reason.STALLED
    if not (stalled or (verdict.blames and _culprit_is_in_doubt(state))):
        return []
    pods = [t.pod for t in state.replicas() if t.started and not (t.pod.gone or t.pod.unreachable)]
    unread = [pod for pod in pods if (pod.uid, pod.container) not in state.transcripts]
    most = _MOST_IN_A_STALL if stalled else _MOST_SEARCHED
    return [Reading(pod, pod.container, shown=False, whole=False) for pod in unread[:most]]


def finishing_readings(state: State, job: Job) -> list[Reading]:
    """The ends of the logs of trainers that are about to be cut off, which show whether those are at work."""
    pods = (tracked.pod for tracked in finishing(state, job) if tracked.pod.running)
    return [Reading(pod, pod.container, shown=False, whole=False, searched=True) for pod in pods]


def _culprit_is_in_doubt(state: State) -> bool:
    found = faults(state)
    return not found or found[0].sign is not Sign.OWN
