"""Endings that the job would not have met under a plain `kubectl apply`. It is submitted again, outside any budget."""

from trainstep.monitor.blame.culprit import NEVER_RAN, faults
from trainstep.monitor.endings.cannot_start import crowded_out
from trainstep.monitor.endings.success import removed_by_suspension
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import Excuse, history_of
from trainstep.monitor.state.preparation import source_versions, wrong_source
from trainstep.result import Reason
from trainstep.spec import marks

_READMISSION_SECONDS = 60
_CLOCKS_DIFFER = 30  # between working out a job's deadline and the server's creating it
_REFUSED_BY_KUBELET = ("UnexpectedAdmissionError", "NodeAffinity", "OutOf")


def excuse_for(state: State, job: Job, reason: Reason, message: str) -> Excuse | None:
    found = faults(state)
    if reason in (Reason.JOB_FAILED, Reason.REPLICA_LOST) and not found and _ended_on_readmission(state, job):
        message = "its queue admitted the job again while its old pods were stopping, and the operator counted those"
        return Excuse(Reason.REPLICA_LOST, message)
    if reason is Reason.DEADLINE_EXCEEDED and outlived_deadline(job, state.policy.timeout):
        return Excuse(Reason.TIMEOUT, "the timeout with which this attempt was submitted has passed")
    if reason is Reason.START_FAILED and (why := wrong_source(state, job)):
        return Excuse(reason, f"{why}, so the next attempt is held to {source_versions(state)[0]}")
    if reason is Reason.START_FAILED and (unplaced := crowded_out(state, job)) and unplaced.message == message:
        return Excuse(reason, message, frees_nodes=True)
    if not found:
        return None
    pod, ended = found[0].pod, found[0].exit
    if pod.ended_by and pod.ended_by.reason.startswith(_REFUSED_BY_KUBELET) and not state.pods[pod.uid].started:
        message = f"node {pod.node} was not ready for {state.label(pod)} ({': '.join(filter(None, pod.ended_by))})"
        return Excuse(Reason.REPLICA_LOST, message)
    if ended and ended.reason in NEVER_RAN and not history_of(job).bare:
        ours = ended.container.startswith(marks.WAITING_CONTAINER) or (pod.wrapped and ended.container == pod.container)
        missing = next((name for name in ("sh", "python3") if f'"{name}"' in ended.message), None)
        if ours and missing and (missing, job.promise) != ("python3", "function"):
            message = f"the image has no `{missing}`, so the job runs without trainstep's helpers; set `wrapper: false`"
            return Excuse(Reason.START_FAILED, message, bare=True)
    return None


def outlived_deadline(job: Job, timeout: float | None) -> bool:
    """Whether the job's deadline is a copy of an earlier waiter's `timeout`, and this one's is longer."""
    submitted_with = float(job.annotations.get(marks.DEADLINE, 0))
    is_copy = bool(job.deadline) and abs(job.created + (job.deadline or 0) - submitted_with) <= _CLOCKS_DIFFER
    return is_copy and (timeout is None or history_of(job).started + timeout > submitted_with + 1)


def _ended_on_readmission(state: State, job: Job) -> bool:
    ended = job.status.condition("Failed", "Succeeded")
    if state.admitted <= job.created or not (ended and ended.last_transition_time):
        return False
    soon = ended.last_transition_time.timestamp() - state.admitted <= _READMISSION_SECONDS
    # A waiter that came late has not seen the old pods, but finds no new ones either.
    return removed_by_suspension(state) if state.replicas() else soon
