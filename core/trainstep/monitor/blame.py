"""Which replica failed first. Its victims end in the same second with the same code, so the logs decide."""

import signal
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum

from trainstep.monitor.observations import Exit, Pod
from trainstep.monitor.state import State, Tracked
from trainstep.result import Failure, Reason

_RECOVERY_SECONDS = 600
_NEVER_RAN = ("StartError", "ContainerCannotRun")


class Evidence(IntEnum):
    OWN = 0  # its own exception, a fatal signal, or the cluster's doing
    NONE = 1
    VICTIM = 2  # it reported the loss of a peer


@dataclass(frozen=True)
class Fault:
    pod: Pod
    at: float
    order: int
    evidence: Evidence
    exit: Exit | None = None
    lost: bool = False


@dataclass(frozen=True)
class Blame:
    reason: Reason
    message: str
    failure: Failure


def faults(state: State) -> list[Fault]:
    """Every crash and loss, the likeliest cause first."""
    horizon = _horizon(state)
    found = [fault for tracked in state.current() if (fault := _fault(state, tracked, horizon))]
    crashes = [(fault.at, fault.order) for fault in found if not fault.lost]
    first_crash = min(crashes, default=None)
    # A pod that was deleted after the first crash was being cleaned up.
    found = [f for f in found if not (f.lost and first_crash and not f.pod.ended_by and (f.at, f.order) > first_crash)]
    return sorted(found, key=lambda f: (f.evidence is Evidence.VICTIM, f.at, f.evidence, f.order))


def blame(state: State) -> Blame | None:
    found = faults(state)
    if not found:
        return None
    first = found[0]
    if first.evidence is Evidence.VICTIM and (hidden := _unfinished_culprit(state)):
        return hidden
    rivals = [f for f in found[1:] if abs(f.at - first.at) <= 1 and f.evidence <= first.evidence and not f.lost]
    reason, what = _lost(first.pod) if first.lost or first.exit is None else _crashed(state, first.pod, first.exit)
    message = f"{state.label(first.pod)} {what}{_where(first.pod)}"
    if first.evidence is Evidence.VICTIM:
        message += "; it had lost a peer, so the culprit is uncertain and probably another replica"
    elif rivals and not first.lost:
        names = ", ".join(state.label(rival.pod) for rival in rivals[:5])
        message += f"; {names} failed at the same moment, so the culprit is uncertain"
    certain = first.lost or not (rivals or first.evidence is Evidence.VICTIM)
    return Blame(reason, message, failure(state, first.pod, first.exit, certain=certain))


def suspect(state: State) -> Failure | None:
    """In a job that has stopped making progress: a replica that raised, or else the first to fall silent."""
    pods = [tracked.pod for tracked in state.replicas() if state.transcript(tracked.pod).tail]
    if not pods:
        return None
    pod = min(pods, key=lambda pod: (not state.transcript(pod).error, state.transcript(pod).written or 0))
    return failure(state, pod, None, certain=bool(state.transcript(pod).error))


def failure(state: State, pod: Pod, ended: Exit | None, *, certain: bool = True) -> Failure:
    return Failure(
        replica=state.label(pod),
        exit_code=ended.code if ended else None,
        signal=_signal(state, pod, ended),
        node=pod.node,
        log_tail=state.scrub(state.transcript(pod).excerpt),
        certain=certain,
    )


def _horizon(state: State) -> float:
    """A fault from before this time, of a replica that can come back, is one that the job got over."""
    times = [crash.finished for tracked in state.pods.values() for crash in tracked.crashes]
    times += [tracked.lost[0] for tracked in state.pods.values() if tracked.lost]
    failed = state.job and state.job.status.condition("Failed")
    times += [failed.last_transition_time.timestamp()] if failed and failed.last_transition_time else []
    return max(times, default=0) - _RECOVERY_SECONDS


def _fault(state: State, tracked: Tracked, horizon: float) -> Fault | None:
    pod = tracked.pod
    if not (tracked.crashes or tracked.lost):
        return None
    horizon = horizon if state.role(pod).restarts or (state.job and state.job.elastic) else 0
    crashes = {crash: order for crash, order in tracked.crashes.items() if crash.finished >= horizon}
    if crashes and not (tracked.lost and pod.ended_by):
        ended = max(crashes, key=lambda crash: crash.finished)
        # A replica that keeps crashing has been at fault since its first crash.
        at = min(crash.finished for crash in crashes)
        return Fault(pod, at, min(crashes.values()), _evidence(state, pod, ended), ended)
    if tracked.lost and tracked.lost[0] >= horizon:
        return Fault(pod, *tracked.lost, Evidence.OWN, lost=True)
    return None


def _evidence(state: State, pod: Pod, ended: Exit) -> Evidence:
    transcript = state.transcript(pod)
    if ended.reason == "OOMKilled" or transcript.error or _signal(state, pod, ended) in ("SIGKILL", "SIGSEGV"):
        return Evidence.OWN
    return Evidence.VICTIM if transcript.lost_peer else Evidence.NONE


def _unfinished_culprit(state: State) -> Blame | None:
    """Victims can exit before their culprit does, and a dead node never reports its pods' ends."""
    for tracked in state.replicas():
        pod, label = tracked.pod, state.label(tracked.pod)
        if (pod.uid, "NodeNotReady") in state.events:
            return Blame(Reason.REPLICA_LOST, f"{label} was lost with its node {pod.node}", failure(state, pod, None))
        if state.transcript(pod).error or state.transcript(pod).signal == signal.SIGKILL:
            message = f"{label} failed{_where(pod)}, and its peers failed before it had exited"
            return Blame(Reason.REPLICA_FAILED, message, failure(state, pod, None))
    return None


def _lost(pod: Pod) -> tuple[Reason, str]:
    if not pod.ended_by:
        return Reason.REPLICA_LOST, "was deleted"
    cause, detail = pod.ended_by
    if cause == "DeadlineExceeded":
        return Reason.DEADLINE_EXCEEDED, "passed its deadline"
    return Reason.REPLICA_LOST, f"was lost ({': '.join(filter(None, (cause, detail.strip())))})"


def _crashed(state: State, pod: Pod, ended: Exit) -> tuple[Reason, str]:
    within = "" if ended.container == pod.container else f" in its init container {ended.container}"
    if ended.reason == "OOMKilled":
        limit = f"its memory limit is {pod.memory_limit}" if pod.memory_limit else "it has no memory limit"
        return Reason.OUT_OF_MEMORY, f"ran out of memory{within} (OOMKilled; {limit})"
    if ended.reason in _NEVER_RAN:
        return Reason.REPLICA_FAILED, f"could not start its command{within} ({ended.message.strip()})"
    killed = _signal(state, pod, ended)
    return Reason.REPLICA_FAILED, f"exited with code {ended.code}{f' ({killed})' if killed else ''}{within}"


def _signal(state: State, pod: Pod, ended: Exit | None) -> str | None:
    with suppress(ValueError):
        if ended and ended.code > 128:
            return signal.Signals(ended.code - 128).name
        if ended and (number := state.transcript(pod).signal):
            return signal.Signals(number).name
    return None


def _where(pod: Pod) -> str:
    return f" on node {pod.node}" if pod.node else ""
