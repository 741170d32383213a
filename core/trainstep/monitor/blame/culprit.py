"""Which replica failed first. Its victims end in the same second with the same code, so the logs decide."""

import signal
from contextlib import suppress
from dataclasses import asdict, dataclass
from enum import IntEnum

from trainstep.monitor.blame.vanished import vanished_culprit, vanished_replica
from trainstep.monitor.logscan.causes import Diagnosis, diagnose
from trainstep.monitor.observe.observations import Exit, Pod
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.preparation import failed_preparation
from trainstep.result import Cause, Failure, Reason

NEVER_RAN = ("StartError", "ContainerCannotRun")
_RECOVERY_SECONDS = 600
_NOTICING_A_NODE = 75  # Kubernetes takes 40 to 55 s to notice a dead node, and a reboot takes about as long
_FATAL_SIGNALS = ("SIGKILL", "SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE")
_LAST_WORDS_SECONDS = 120
_MOST_QUOTED_REPLICAS = 64
_QUOTED_LINES = 60  # shared among the replicas of a hung job, with at least two for each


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
    with_node: bool = False  # then `at` is the earliest at which the node may have died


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
    deleted = [f for f in found if f.lost and not (f.pod.ended_by or f.with_node)]
    cleaned_up = {f.pod.uid for f in deleted if first_crash and (f.at, f.order) > first_crash}
    found = [fault for fault in found if fault.pod.uid not in cleaned_up]
    return sorted(found, key=lambda f: (f.evidence is Evidence.VICTIM, f.at, f.evidence, f.order))


def blame(state: State) -> Blame | None:
    found = faults(state)
    if not found:
        return _deleted_as_it_ended(state) or _vanished(state, found)
    first = found[0]
    if first.exit and (what := failed_preparation(first.exit)):
        message = f"{state.label(first.pod)} {what}"
        return Blame(Reason.REPLICA_FAILED, message, failure(state, first.pod, first.exit))
    if first.evidence is not Evidence.OWN and (hidden := _unfinished_culprit(state, first) or _vanished(state, found)):
        return hidden
    if not first.lost and (reported := _reported_by_launcher(state, first)):
        return reported
    rivals = [f for f in found[1:] if abs(f.at - first.at) <= 1 and f.evidence <= first.evidence and not f.lost]
    reason, what = _lost(first) if first.lost or first.exit is None else _crashed(state, first.pod, first.exit)
    message = f"{state.label(first.pod)} {what}{'' if first.with_node else _where(first.pod)}"
    follows_a_peer = first.evidence is Evidence.VICTIM and has_peers(state)
    if follows_a_peer:
        message += "; it had lost a peer, so the culprit is uncertain and probably another replica"
    elif rivals and not first.lost:
        names = ", ".join(state.label(rival.pod) for rival in rivals[:5])
        message += f"; {names} failed at the same moment, so the culprit is uncertain"
    certain = first.lost or not (rivals or follows_a_peer)
    return Blame(reason, message, failure(state, first.pod, first.exit, certain=certain))


def cause_awaited_until(state: State) -> float | None:
    """The failures so far may be the effects of one that has not shown yet: a dead node, or a slow exit."""
    found = faults(state)
    if not found or found[0].lost or _unfinished_culprit(state, found[0]) or _vanished(state, found):
        return None
    first = found[0]
    running = [t.pod for t in state.replicas() if t.pod.running and not (t.pod.gone or t.pod.uid == first.pod.uid)]
    logs = [state.transcript(pod) for pod in running]
    node_in_doubt = any(log.trouble for log in logs) and not state.transcript(first.pod).trouble
    only_victims = first.evidence is Evidence.VICTIM and any(not log.clues.lost_peer for log in logs)
    if state.transcript(first.pod).clues.timed_out and all(log.known_until > first.at + 1 for log in logs):
        only_victims = False  # their nodes have answered since, so one of them hangs, and will never say so
    # A kubelet that is shutting down gives its reason only when the whole pod has ended.
    stopping = first.pod.alive and first.pod.exit is not None and not state.role(first.pod).restarts
    if node_in_doubt or only_victims or (stopping and first.evidence is not Evidence.OWN):
        return first.at + _NOTICING_A_NODE
    return None


def suspect(state: State) -> Failure | None:
    """In a job that has stopped making progress: a replica that has raised, or else nobody, with everyone's last lines.

    The order of falling silent says nothing: often only rank 0 prints.
    """
    pods = [tracked.pod for tracked in state.replicas() if state.transcript(tracked.pod).tail]
    if not pods:
        return None
    culprit = next((pod for pod in pods if state.transcript(pod).clues.raised), None)
    each = max(_QUOTED_LINES // len(pods), 2)
    others = [pod for pod in pods if pod is not culprit][:_MOST_QUOTED_REPLICAS]
    lines = [f"[{state.label(pod)}] {line}" for pod in others for line in state.transcript(pod).tail[-each:]]
    if culprit is None:
        return Failure(replica="", log_tail="\n".join(lines), certain=False)
    own = failure(state, culprit, None)
    return own.model_copy(update={"log_tail": "\n".join([*lines, own.log_tail])})


def failure(state: State, pod: Pod, ended: Exit | None, *, certain: bool = True) -> Failure:
    return Failure(
        **asdict(diagnosis_of(state, pod, ended)),
        replica=state.label(pod),
        exit_code=ended.code if ended else None,
        signal=_signal(state, pod, ended),
        node=pod.node,
        log_tail=state.scrub(state.transcript(pod).excerpt),
        certain=certain,
    )


def diagnosis_of(state: State, pod: Pod, ended: Exit | None) -> Diagnosis:
    """Only of a replica that failed by itself, and soon after it spoke."""
    transcript, tracked = state.transcript(pod), state.pods[pod.uid]
    if ended and failed_preparation(ended):
        return Diagnosis()
    was_killed = tracked.lost or (ended and ended.reason == "OOMKilled") or _signal(state, pod, ended) == "SIGKILL"
    was_silent = ended is None or ended.finished - (transcript.written or 0) > _LAST_WORDS_SECONDS
    if pod.unreachable or (not transcript.clues.raised and (was_killed or was_silent)) or (tracked.lost and not ended):
        return Diagnosis()
    return diagnose(transcript.clues.last_words(transcript.tail))


def has_peers(state: State) -> bool:
    """The ranks of a job's only replica can lose each other, and it is the culprit all the same."""
    wanted = sum(role.count for role in state.job.roles) if state.job else 0
    return max(wanted, len(state.replicas())) > 1


def _horizon(state: State) -> float:
    """A fault from before this time, of a replica that can come back, is one that the job got over."""
    times = [crash.finished for tracked in state.pods.values() for crash in tracked.crashes]
    times += [tracked.lost.at for tracked in state.pods.values() if tracked.lost]
    times += [tracked.pod.unreachable for tracked in state.pods.values() if tracked.pod.unreachable]
    failed = state.job and state.job.status.condition("Failed")
    if failed and failed.last_transition_time:
        times.append(failed.last_transition_time.timestamp())
    return max(times, default=0) - _RECOVERY_SECONDS


def _fault(state: State, tracked: Tracked, horizon: float) -> Fault | None:
    pod = tracked.pod
    if not (tracked.crashes or tracked.lost or pod.unreachable or tracked.rebooted):
        return None
    can_come_back = state.role(pod).restarts or (state.job and state.job.elastic)
    horizon = horizon if can_come_back else 0
    if noticed := _node_fault_noticed(tracked, horizon):
        return Fault(pod, noticed - _NOTICING_A_NODE, 0, Evidence.OWN, lost=True, with_node=True)
    crashes = {crash: order for crash, order in tracked.crashes.items() if crash.finished >= horizon}
    if crashes and not (tracked.lost and pod.ended_by):
        ended = max(crashes, key=lambda crash: crash.finished)
        # A replica that keeps crashing has been at fault since its first crash.
        at = min(crash.finished for crash in crashes)
        return Fault(pod, at, min(crashes.values()), _evidence(state, pod, ended), ended)
    if tracked.lost and tracked.lost.at >= horizon:
        return Fault(pod, *tracked.lost, Evidence.OWN, lost=True)
    return None


def _node_fault_noticed(tracked: Tracked, horizon: float) -> float | None:
    """When Kubernetes noticed that the pod's node had died or restarted, if that still counts."""
    pod = tracked.pod
    if tracked.succeeded:
        return None
    if pod.unreachable:
        noticed = pod.unreachable
    elif tracked.lost and pod.ended_by and pod.ended_by.reason == "NodeRestarted":
        noticed = tracked.lost.at
    else:
        # Its container got over the reboot, so only what failed at about that time was the node's doing.
        noticed, horizon = tracked.rebooted or 0, horizon + _RECOVERY_SECONDS - 2 * _NOTICING_A_NODE
    return noticed if noticed >= horizon else None


def _evidence(state: State, pod: Pod, ended: Exit) -> Evidence:
    clues = state.transcript(pod).clues
    if (
        ended.reason == "OOMKilled"
        or failed_preparation(ended)
        or clues.raised
        or _signal(state, pod, ended) in _FATAL_SIGNALS
    ):
        return Evidence.OWN
    # NCCL reports a broken GPU in the same breath as the collective that it broke.
    if diagnosis_of(state, pod, ended).cause not in (None, Cause.NETWORK):
        return Evidence.OWN
    return Evidence.VICTIM if clues.lost_peer else Evidence.NONE


def _unfinished_culprit(state: State, first: Fault) -> Blame | None:
    """Victims can exit before their culprit does."""
    for pod in (tracked.pod for tracked in state.replicas() if not (tracked.crashes or tracked.succeeded)):
        label, clues = state.label(pod), state.transcript(pod).clues
        event = state.events.get((pod.uid, "NodeNotReady"))
        if event and event.last >= max(first.at - _NOTICING_A_NODE, pod.ready_since or 0):
            return Blame(Reason.REPLICA_LOST, f"{label} was lost with its node {pod.node}", failure(state, pod, None))
        if first.evidence is Evidence.VICTIM and (clues.raised or _signal(state, pod, None) in _FATAL_SIGNALS):
            message = f"{label} failed{_where(pod)}, and its peers failed before it had exited"
            return Blame(Reason.REPLICA_FAILED, message, failure(state, pod, None))
    return None


def _deleted_as_it_ended(state: State) -> Blame | None:
    """A pod ends a moment after its containers. If it is deleted in between, operators count it as failed."""
    failed = state.job and state.job.status.condition("Failed")
    if not (failed and failed.last_transition_time):
        return None
    for pod in (tracked.pod for tracked in state.current() if tracked.succeeded):
        if pod.deleted and pod.deleted <= failed.last_transition_time.timestamp():
            label = state.label(pod)
            message = f"{label} exited with code 0{_where(pod)}, but was deleted before the operator had counted that"
            return Blame(Reason.REPLICA_LOST, message, Failure(replica=label, node=pod.node))
    return None


def _vanished(state: State, found: list[Fault]) -> Blame | None:
    effects = [fault.exit for fault in found if fault.exit and _followed_a_peer(state, fault)]
    if len(effects) == len(found):
        label = vanished_replica(state, effects)
    else:
        label = vanished_culprit(state, failed_roles={fault.pod.role for fault in found})
    if label is None:
        return None
    message = f"{label} was deleted while no waiter was watching"
    return Blame(Reason.REPLICA_LOST, message, Failure(replica=label, certain=False))


def _followed_a_peer(state: State, fault: Fault) -> bool:
    """Ranks that save when any one of them is told to stop all exit as if they had been told."""
    stopped = fault.evidence is Evidence.NONE and _signal(state, fault.pod, fault.exit) == "SIGTERM"
    return stopped or fault.evidence is Evidence.VICTIM


def _reported_by_launcher(state: State, fault: Fault) -> Blame | None:
    """An MPI rank runs in a worker, whose pod lives on. Its host name is that pod's."""
    host = (state.transcript(fault.pod).clues.host or "").partition(".")[0]
    worker = next((t.pod for t in state.replicas() if t.pod.name == host and t.pod.uid != fault.pod.uid), None)
    if worker is None:
        return None
    found = failure(state, fault.pod, fault.exit)
    how = f"was killed by {found.signal}" if found.signal else "failed"
    message = f"a rank in {state.label(worker)} {how}{_where(worker)}, as {state.label(fault.pod)} reports"
    named = found.model_copy(update={"replica": state.label(worker), "node": worker.node})
    return Blame(Reason.REPLICA_FAILED, message, named)


def _lost(fault: Fault) -> tuple[Reason, str]:
    pod = fault.pod
    if fault.with_node:
        what = "stopped answering" if pod.unreachable else "restarted"
        return Reason.REPLICA_LOST, f"was lost with its node {pod.node}, which {what}"
    if not pod.ended_by:
        return Reason.REPLICA_LOST, "was deleted"
    cause, detail = pod.ended_by
    if cause == "DeadlineExceeded":
        return Reason.DEADLINE_EXCEEDED, "passed its deadline"
    return Reason.REPLICA_LOST, f"was lost ({': '.join(filter(None, (cause, detail.strip())))})"


def _crashed(state: State, pod: Pod, ended: Exit) -> tuple[Reason, str]:
    sort = "init container" if ended.init else "container"
    within = "" if ended.container == pod.container else f" in its {sort} {ended.container}"
    if ended.reason == "OOMKilled":
        limit = f"its memory limit is {pod.memory_limit}" if pod.memory_limit else "it has no memory limit"
        return Reason.OUT_OF_MEMORY, f"ran out of memory{within} (OOMKilled; {limit})"
    if ended.reason in NEVER_RAN:
        return Reason.REPLICA_FAILED, f"could not start its command{within} ({ended.message.strip()})"
    killed = _signal(state, pod, ended)
    return Reason.REPLICA_FAILED, f"exited with code {ended.code}{f' ({killed})' if killed else ''}{within}"


def _signal(state: State, pod: Pod, ended: Exit | None) -> str | None:
    """A launcher's exit code is its own, so its report comes first."""
    with suppress(ValueError):
        return signal.Signals(state.transcript(pod).clues.signal or (ended.code - 128 if ended else 0)).name
    return None


def _where(pod: Pod) -> str:
    return f" on node {pod.node}" if pod.node else ""
