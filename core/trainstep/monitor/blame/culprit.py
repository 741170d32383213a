"""Which replica is to blame, and what to say of it."""

from dataclasses import asdict

from trainstep.monitor.blame.faults import FATAL_SIGNALS, Fault, Sign, diagnosis_of, faults, signal_of
from trainstep.monitor.blame.finding import Finding
from trainstep.monitor.blame.vanished import vanished_culprit, vanished_replica
from trainstep.monitor.observe.observations import Exit, Pod
from trainstep.monitor.state import limits
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.preparation import failed_preparation
from trainstep.result import Failure, Reason

NEVER_RAN = ("StartError", "ContainerCannotRun")
_MOST_QUOTED_REPLICAS = 64
_QUOTED_LINES = 60  # shared among the replicas of a hung job, with at least two for each


def blame(state: State) -> Finding | None:
    found = faults(state)
    if not found:
        return _deleted_as_it_ended(state) or _vanished(state, found)
    first = found[0]
    if first.sign is not Sign.OWN:
        first = next((fault for fault in found if fault.is_undated), first)
    if first.exit and (what := failed_preparation(first.exit)):
        message = f"{state.label(first.pod)} {what}"
        return Finding(Reason.REPLICA_FAILED, message, failure(state, first.pod, first.exit))
    if first.sign is not Sign.OWN and (hidden := _unfinished_culprit(state, first) or _vanished(state, found)):
        return hidden
    if not first.lost and (reported := _reported_by_launcher(state, first)):
        return reported
    rivals = [f for f in found[1:] if abs(f.at - first.at) <= 1 and f.sign <= first.sign and not f.lost]
    reason, what = _lost(first) if first.lost or first.exit is None else _crashed(state, first.pod, first.exit)
    message = f"{state.label(first.pod)} {what}{'' if first.with_node else _where(first.pod)}"
    follows_a_peer = first.sign is Sign.VICTIM and has_peers(state)
    if follows_a_peer:
        message += "; it had lost a peer, so the culprit is uncertain and probably another replica"
    elif rivals and not first.lost:
        names = ", ".join(state.label(rival.pod) for rival in rivals[:5])
        message += f"; {names} failed at the same moment, so the culprit is uncertain"
    certain = first.lost or not (rivals or follows_a_peer)
    return Finding(
        reason, message, failure(state, first.pod, first.exit, certain=certain), is_nodes_fault=first.with_node
    )


def cause_awaited_until(state: State) -> float | None:
    """The failures so far may be the effects of one that has not shown yet: a dead node, or a slow exit."""
    found = faults(state)
    if not found or found[0].lost or _unfinished_culprit(state, found[0]) or _vanished(state, found):
        return None
    first = found[0]
    running = [t.pod for t in state.replicas() if t.pod.running and not (t.pod.gone or t.pod.uid == first.pod.uid)]
    logs = [state.transcript(pod) for pod in running]
    node_in_doubt = any(log.trouble for log in logs) and not state.transcript(first.pod).trouble
    only_victims = first.sign is Sign.VICTIM and any(not log.clues.lost_peer for log in logs)
    if state.transcript(first.pod).clues.timed_out and all(log.known_until > first.at + 1 for log in logs):
        only_victims = False  # their nodes have answered since, so one of them hangs, and will never say so
    # A kubelet that is shutting down gives its reason only when the whole pod has ended.
    stopping = first.pod.alive and first.pod.exit is not None and not state.role(first.pod).restarts
    if node_in_doubt or only_victims or (stopping and first.sign is not Sign.OWN):
        return state.deadline(first.at, limits.UNKNOWN_CAUSE)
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
        signal=signal_of(state, pod, ended),
        node=pod.node,
        log_tail=state.scrub(state.transcript(pod).excerpt),
        certain=certain,
    )


def has_peers(state: State) -> bool:
    """The ranks of a job's only replica can lose each other, and it is the culprit all the same."""
    wanted = sum(role.count for role in state.job.roles) if state.job else 0
    return max(wanted, len(state.replicas())) > 1


def _unfinished_culprit(state: State, first: Fault) -> Finding | None:
    """Victims can exit before their culprit does."""
    for pod in (tracked.pod for tracked in state.replicas() if not (tracked.crashes or tracked.succeeded)):
        label, clues = state.label(pod), state.transcript(pod).clues
        event = state.events.get((pod.uid, "NodeNotReady"))
        if event and event.last >= max(first.at - limits.UNKNOWN_CAUSE.seconds(state.policy), pod.ready_since or 0):
            message = f"{label} was lost with its node {pod.node}"
            return Finding(Reason.REPLICA_LOST, message, failure(state, pod, None), is_nodes_fault=True)
        if first.sign is Sign.VICTIM and (clues.raised or signal_of(state, pod, None) in FATAL_SIGNALS):
            message = f"{label} failed{_where(pod)}, and its peers failed before it had exited"
            return Finding(Reason.REPLICA_FAILED, message, failure(state, pod, None))
    return None


def _deleted_as_it_ended(state: State) -> Finding | None:
    """A pod ends a moment after its containers. If it is deleted in between, operators count it as failed."""
    job = state.job
    if not (job and (failed := job.status.since("Failed"))):
        return None
    for pod in (tracked.pod for tracked in state.current() if tracked.succeeded):
        if (pod.deleted or pod.gone) and (pod.deleted or 0) <= failed:
            label = state.label(pod)
            message = f"{label} exited with code 0{_where(pod)}, but was deleted before the operator had counted that"
            return Finding(Reason.REPLICA_LOST, message, Failure(replica=label, node=pod.node))
    return None


def _vanished(state: State, found: list[Fault]) -> Finding | None:
    effects = [fault.exit for fault in found if fault.exit and _followed_a_peer(state, fault)]
    if len(effects) == len(found):
        label = vanished_replica(state, effects)
    else:
        label = vanished_culprit(state, failed_roles={fault.pod.role for fault in found})
    if label is None:
        return None
    message = f"{label} was deleted while no waiter was watching"
    return Finding(Reason.REPLICA_LOST, message, Failure(replica=label, certain=False))


def _followed_a_peer(state: State, fault: Fault) -> bool:
    """Ranks that save when any one of them is told to stop all exit as if they had been told."""
    stopped = fault.sign is Sign.NONE and signal_of(state, fault.pod, fault.exit) == "SIGTERM"
    return stopped or fault.sign is Sign.VICTIM


def _reported_by_launcher(state: State, fault: Fault) -> Finding | None:
    """An MPI rank runs in a worker, whose pod lives on. Its host name is that pod's."""
    host = (state.transcript(fault.pod).clues.host or "").partition(".")[0]
    worker = next((t.pod for t in state.replicas() if t.pod.name == host and t.pod.uid != fault.pod.uid), None)
    if worker is None:
        return None
    found = failure(state, fault.pod, fault.exit)
    how = f"was killed by {found.signal}" if found.signal else "failed"
    message = f"a rank in {state.label(worker)} {how}{_where(worker)}, as {state.label(fault.pod)} reports"
    named = found.model_copy(update={"replica": state.label(worker), "node": worker.node})
    return Finding(Reason.REPLICA_FAILED, message, named)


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
    killed = signal_of(state, pod, ended)
    return Reason.REPLICA_FAILED, f"exited with code {ended.code}{f' ({killed})' if killed else ''}{within}"


def _where(pod: Pod) -> str:
    return f" on node {pod.node}" if pod.node else ""
