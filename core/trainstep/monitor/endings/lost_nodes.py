"""A node that has stopped answering. Its pods look alive for five minutes, or for ever if they tolerate that."""

from collections.abc import Iterator
from dataclasses import replace

from trainstep.monitor.endings.verdict import Verdict
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.state import limits
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.fallbacks import has_infra_restart
from trainstep.result import Reason

_MOST_PROBED = 64


def lost_nodes(state: State, job: Job) -> Iterator[Verdict]:
    replicas = state.replicas()
    left = sum(t.pod.alive and not (t.pod.unreachable or t.unanswered or t.lost) for t in replicas)
    for tracked in replicas:
        pod = tracked.pod
        if tracked.succeeded or (job.elastic and left >= job.needed and pod.role == "worker"):
            continue
        if pod.unreachable:
            yield Verdict.blaming(_given_up_at(state, job, pod, pod.unreachable), Reason.REPLICA_LOST, "")
        elif tracked.unanswered and not tracked.started:
            first, last = tracked.unanswered
            noticed = first + limits.NOTICING_A_NODE
            if (at := _given_up_at(state, job, pod, noticed)) <= last:
                message = f"{state.label(pod)} was starting on its node {pod.node}, which stopped answering"
                yield Verdict(at, Reason.REPLICA_LOST, message, replace(pod, unreachable=noticed))


def pods_to_probe(state: State) -> list[Pod]:
    """Kubernetes marks only a pod that was Ready, so a starting one shows nothing of its node's death."""
    starting = [t.pod for t in state.pods.values() if t.pod.alive and t.pod.node and not (t.started or t.pod.deleted)]
    return starting[:_MOST_PROBED] if starting and state.job and has_infra_restart(state.job, state.policy) else []


def lost_after_exit(state: State, job: Job, pod: Pod, exited: float) -> Verdict:
    """Its node died between its exit and the end of its pod. It is no longer Ready, so Kubernetes marks nothing."""
    noticed = exited + limits.NOTICING_A_NODE
    message = f"{state.label(pod)} exited with code 0, but was lost with its node {pod.node} before its pod had ended"
    at = _given_up_at(state, job, pod, noticed)
    return Verdict(at, Reason.REPLICA_LOST, message, replace(pod, unreachable=noticed))


def _given_up_at(state: State, job: Job, pod: Pod, noticed: float) -> float:
    limit = limits.LOST_NODE if has_infra_restart(job, state.policy) else limits.LAST_LOST_NODE
    if pod.node_patience is not None:
        limit = replace(limit, default=limits.NOTICING_A_NODE + pod.node_patience)
    if pod.deleted:  # it will not go on, whatever becomes of its node
        limit = replace(limit, default=min(limit.seconds(state.policy), limits.NOTICING_A_NODE + pod.deleted - noticed))
    return state.deadline(noticed - limits.NOTICING_A_NODE, limit)
