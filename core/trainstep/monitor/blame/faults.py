"""Every crash and loss of an attempt, in order. Victims end in the same second as their culprit, so the logs decide."""

import signal
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum

from trainstep.monitor.logscan.causes import Diagnosis, diagnose
from trainstep.monitor.observe.observations import Exit, Pod
from trainstep.monitor.state import limits
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.preparation import failed_preparation
from trainstep.result import Cause

FATAL_SIGNALS = ("SIGKILL", "SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE")
_LAST_WORDS_SECONDS = 120


class Sign(IntEnum):
    """What a replica shows of the cause of its end."""

    OWN = 0  # its own exception, a fatal signal, or the cluster's doing
    NONE = 1
    VICTIM = 2  # it reported the loss of a peer


@dataclass(frozen=True)
class Fault:
    pod: Pod
    at: float
    order: int
    sign: Sign
    exit: Exit | None = None
    lost: bool = False
    with_node: bool = False  # then `at` is the earliest at which the node may have died

    @property
    def is_undated(self) -> bool:
        """Its pod was found gone, or at its final deletion. So it may have been lost long before `at`."""
        pod = self.pod
        return self.lost and not self.with_node and (pod.deleted == pod.killed_by if pod.deleted else pod.gone)


def faults(state: State) -> list[Fault]:
    """Every crash and loss, the likeliest cause first."""
    latest = _latest_fault(state)
    found = [fault for tracked in state.current() if (fault := _fault(state, tracked, latest))]
    crashes = [(fault.at, fault.order) for fault in found if not fault.lost]
    first_crash = min(crashes, default=None)
    # A pod that was deleted after the first crash was being cleaned up.
    deleted = [f for f in found if f.lost and not (f.pod.ended_by or f.with_node)]
    if state.job and not ((state.job.cleans_up and state.job.finished) or state.job.deleting or state.job.gone):
        deleted = [fault for fault in deleted if not fault.is_undated]
    cleaned_up = {f.pod.uid for f in deleted if first_crash and (f.at, f.order) > first_crash}
    found = [fault for fault in found if fault.pod.uid not in cleaned_up]
    return sorted(found, key=lambda f: (f.sign is Sign.VICTIM, f.at, f.sign, f.order))


def diagnosis_of(state: State, pod: Pod, ended: Exit | None) -> Diagnosis:
    """Only of a replica that failed by itself, and soon after it spoke."""
    transcript, tracked = state.transcript(pod), state.pods[pod.uid]
    if ended and failed_preparation(ended):
        return Diagnosis()
    was_killed = tracked.lost or (ended and ended.reason == "OOMKilled") or signal_of(state, pod, ended) == "SIGKILL"
    was_silent = ended is None or ended.finished - (transcript.written or 0) > _LAST_WORDS_SECONDS
    if pod.unreachable or (not transcript.clues.raised and (was_killed or was_silent)) or (tracked.lost and not ended):
        return Diagnosis()
    return diagnose(transcript.clues.last_words(transcript.tail))


def _latest_fault(state: State) -> float:
    times = [crash.finished for tracked in state.pods.values() for crash in tracked.crashes]
    times += [tracked.lost.at for tracked in state.pods.values() if tracked.lost]
    times += [tracked.pod.unreachable for tracked in state.pods.values() if tracked.pod.unreachable]
    return max([*times, (state.job and state.job.status.since("Failed")) or 0])


def _fault(state: State, tracked: Tracked, latest: float) -> Fault | None:
    """A replica that can come back has got over what happened long before the latest fault."""
    pod = tracked.pod
    if not (tracked.crashes or tracked.lost or pod.unreachable or tracked.rebooted):
        return None
    can_come_back = state.role(pod).restarts or (state.job and state.job.elastic)
    latest = latest if can_come_back else 0
    horizon, unnoticed = latest - limits.SHORT_RUN.seconds(state.policy), limits.UNKNOWN_CAUSE.seconds(state.policy)
    # A container that runs again is at fault only if the job failed at about that time.
    just_before = latest - 2 * unnoticed
    if noticed := _node_fault_noticed(tracked, horizon, reboots_since=just_before):
        return Fault(pod, noticed - unnoticed, 0, Sign.OWN, lost=True, with_node=True)
    if pod.running and state.job and state.job.elastic:  # its peers did not have to wait for it
        horizon = just_before
    crashes = {crash: order for crash, order in tracked.crashes.items() if crash.finished >= horizon}
    if crashes and not (tracked.lost and pod.ended_by):
        ended = max(crashes, key=lambda crash: crash.finished)
        # A replica that keeps crashing has been at fault since its first crash.
        at = min(crash.finished for crash in crashes)
        return Fault(pod, at, min(crashes.values()), _sign(state, pod, ended), ended)
    if tracked.lost and tracked.lost.at >= horizon:
        return Fault(pod, *tracked.lost, Sign.OWN, lost=True)
    return None


def _node_fault_noticed(tracked: Tracked, horizon: float, reboots_since: float) -> float | None:
    """When Kubernetes noticed that the pod's node had died or restarted, if that still counts."""
    pod = tracked.pod
    if tracked.succeeded:
        return None
    if pod.unreachable:
        noticed = pod.unreachable
    elif tracked.lost and pod.ended_by and pod.ended_by.reason == "NodeRestarted":
        noticed = tracked.lost.at
    else:
        noticed, horizon = tracked.rebooted or 0, reboots_since
    return noticed if noticed >= horizon else None


def _sign(state: State, pod: Pod, ended: Exit) -> Sign:
    clues = state.transcript(pod).clues
    if (
        ended.reason == "OOMKilled"
        or failed_preparation(ended)
        or clues.raised
        or signal_of(state, pod, ended) in FATAL_SIGNALS
    ):
        return Sign.OWN
    # NCCL reports a broken GPU in the same breath as the collective that it broke.
    if diagnosis_of(state, pod, ended).cause not in (None, Cause.NETWORK):
        return Sign.OWN
    return Sign.VICTIM if clues.lost_peer else Sign.NONE


def signal_of(state: State, pod: Pod, ended: Exit | None) -> str | None:
    """A launcher's exit code is its own, so its report comes first."""
    with suppress(ValueError):
        return signal.Signals(state.transcript(pod).clues.signal or (ended.code - 128 if ended else 0)).name
    return None
