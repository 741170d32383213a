"""A node that has stopped answering. Its pods look alive for five minutes, or for ever if they tolerate that."""

from collections.abc import Iterator
from dataclasses import replace

from trainstep.monitor.endings.verdict import Verdict
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import has_infra_restart
from trainstep.monitor.state.limits import GRACE
from trainstep.result import Reason

_NOTICING = 50.0  # about how long after a node's last word Kubernetes notices. The next two count from then
_BEFORE_A_RESTART = 20.0
_BEFORE_FAILING = 300.0  # as long as Kubernetes waits, since nothing is gained by failing sooner


def lost_nodes(state: State, job: Job) -> Iterator[Verdict]:
    replicas = state.replicas()
    silent = [tracked.pod for tracked in replicas if tracked.pod.unreachable and not tracked.succeeded]
    left = sum(tracked.pod.alive and not (tracked.pod.unreachable or tracked.lost) for tracked in replicas)
    if job.elastic and left >= job.needed:
        silent = [pod for pod in silent if pod.role != "worker"]
    if silent:
        yield Verdict(_given_up_at(state, job, silent), Reason.REPLICA_LOST, "", blames=True)


def lost_after_exit(state: State, job: Job, pod: Pod, exited: float) -> Verdict:
    """Its node died between its exit and the end of its pod. It is no longer Ready, so Kubernetes marks nothing."""
    lost = replace(pod, unreachable=exited + _NOTICING)
    message = f"{state.label(pod)} exited with code 0, but was lost with its node {pod.node} before its pod had ended"
    return Verdict(_given_up_at(state, job, [lost]), Reason.REPLICA_LOST, message, pod=lost)


def _given_up_at(state: State, job: Job, silent: list[Pod]) -> float:
    usual_patience = _BEFORE_A_RESTART if has_infra_restart(job, state.policy) else _BEFORE_FAILING
    earliest = min(_limit_of(pod, usual_patience) for pod in silent)
    # After an outage of the API server, healthy nodes need time to report again.
    return max(earliest, state.reconnected + GRACE)


def _limit_of(pod: Pod, usual_patience: float) -> float:
    patience = usual_patience if pod.node_patience is None else pod.node_patience
    return min((pod.unreachable or 0) + patience, pod.deleted or float("inf"))
