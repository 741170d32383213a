"""Whose logs to read, and which of them to show."""

from dataclasses import dataclass

from trainstep.monitor.answers import answers
from trainstep.monitor.blame import Evidence, faults
from trainstep.monitor.observations import Job, Pod
from trainstep.monitor.state import State
from trainstep.monitor.success import finishing
from trainstep.monitor.verdict import Verdict
from trainstep.result import Reason

ALL_UP_TO = 8
_MOST_FAILED = 8
_MOST_SEARCHED = 32
_MOST_IN_A_STALL = 64


@dataclass(frozen=True)
class Reading:
    pod: Pod
    container: str
    shown: bool
    whole: bool  # from the first line, and live; otherwise only its end
    searched: bool = False  # all of it for results, and its end for anything else


def live_readings(state: State) -> list[Reading]:
    return steady_readings(state) + _crash_readings(state)


def steady_readings(state: State) -> list[Reading]:
    """The lead's log is read whatever the setting, since it may hold the result or show a stall."""
    if state.job is None:
        return []
    mode, lead_role = state.policy.logs, state.lead_role()
    lead = lead_role and (lead_role.type, 0)
    small = sum(role.count for role in state.job.roles) <= ALL_UP_TO
    everyone = mode == "all" or (mode == "auto" and small)
    pods = (tracked.pod for tracked in state.pods.values() if state.owns(tracked.pod) and tracked.started)
    readings = []
    for pod in pods:
        is_wanted = everyone or (pod.role, pod.index) == lead
        if is_wanted or state.patterns.rules:  # any replica may print what a rule looks for
            readings.append(Reading(pod, pod.container, shown=is_wanted and mode != "none", whole=True))
    return readings


def _crash_readings(state: State) -> list[Reading]:
    """At once, since the operator may be about to delete the pod. Victims are read too, to be ruled out."""
    readings = []
    crashed = sorted((f for f in faults(state) if f.exit), key=lambda fault: (fault.at, fault.order))
    for place, fault in enumerate(crashed[:_MOST_SEARCHED]):
        shown = state.policy.logs != "none" and place < _MOST_FAILED
        container = fault.exit.container if fault.exit else fault.pod.container
        readings.append(Reading(fault.pod, container, shown=shown, whole=shown))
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
    return not found or found[0].evidence is not Evidence.OWN
