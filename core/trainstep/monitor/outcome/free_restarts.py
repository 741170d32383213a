"""Endings that the job would not have met under a plain `kubectl apply`. It is submitted again, outside any budget."""

from trainstep.monitor.blame.culprit import NEVER_RAN
from trainstep.monitor.blame.faults import faults
from trainstep.monitor.blame.finding import Finding
from trainstep.monitor.endings.cannot_end import left_behind
from trainstep.monitor.endings.cannot_start import crowded_out
from trainstep.monitor.endings.success import removed_by_suspension
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import history_of
from trainstep.monitor.state.preparation import source_versions, wrong_source
from trainstep.monitor.state.storage import inputs_differ
from trainstep.result import Reason
from trainstep.spec import marks
from trainstep.spec.status import SUCCESS

_READMISSION_SECONDS = 60
_CLOCKS_DIFFER = 30  # between working out a job's deadline and the server's creating it
_REFUSED_BY_KUBELET = ("UnexpectedAdmissionError", "NodeAffinity", "OutOf")


def free_restart(state: State, job: Job, finding: Finding) -> Finding | None:
    """What to say in place of this finding, if it is one of those."""
    reason, message, found = finding.reason, finding.message, faults(state)
    if reason in (Reason.JOB_FAILED, Reason.REPLICA_LOST) and not found and _ended_on_readmission(state, job):
        message = "its queue admitted the job again while its old pods were stopping, and the operator counted those"
        return Finding(Reason.REPLICA_LOST, message, free_restart="the same")
    if reason is Reason.REPLICA_LOST and left_behind(state, job):
        message = "its queue evicted the job when only some replicas had finished, and those are not run again"
        return Finding(reason, message, free_restart="the same")
    if reason is Reason.DEADLINE_EXCEEDED and outlived_deadline(job, state.policy.timeout):
        return Finding(
            Reason.TIMEOUT, "the timeout with which this attempt was submitted has passed", free_restart="the same"
        )
    if reason is Reason.START_FAILED and (why := wrong_source(state, job)):
        return Finding(
            reason, f"{why}, so the next attempt is held to {source_versions(state)[0]}", free_restart="the same"
        )
    if reason is Reason.START_FAILED and message == inputs_differ(state):
        return Finding(reason, message, free_restart="the same")
    if reason is Reason.START_FAILED and (unplaced := crowded_out(state, job)) and unplaced.message == message:
        return Finding(reason, message, free_restart="on any node")
    if not found:
        return None
    pod, ended = found[0].pod, found[0].exit
    if pod.ended_by and pod.ended_by.reason.startswith(_REFUSED_BY_KUBELET) and not state.pods[pod.uid].started:
        message = f"node {pod.node} was not ready for {state.label(pod)} ({': '.join(filter(None, pod.ended_by))})"
        return Finding(Reason.REPLICA_LOST, message, free_restart="the same")
    if ended and ended.reason in NEVER_RAN and not history_of(job).bare:
        ours = ended.container.startswith(marks.WAITING_CONTAINER) or (pod.wrapped and ended.container == pod.container)
        missing = next((name for name in ("sh", "python3") if f'"{name}"' in ended.message), None)
        if ours and missing and (missing, job.promise) != ("python3", "function") and not job.stored:
            message = f"the image has no `{missing}`, so the job runs without trainstep's helpers; set `wrapper: false`"
            return Finding(Reason.START_FAILED, message, free_restart="without helpers")
    return None


def outlived_deadline(job: Job, timeout: float | None) -> bool:
    """Whether the job's deadline is a copy of an earlier waiter's `timeout`, and this one's is longer."""
    submitted_with = float(job.annotations.get(marks.DEADLINE, 0))
    is_copy = bool(job.deadline) and abs(job.created + (job.deadline or 0) - submitted_with) <= _CLOCKS_DIFFER
    return is_copy and (timeout is None or history_of(job).started + timeout > submitted_with + 1)


def _ended_on_readmission(state: State, job: Job) -> bool:
    ended = job.status.since("Failed", *SUCCESS)
    if state.admitted <= job.created or not ended:
        return False
    soon = ended - state.admitted <= _READMISSION_SECONDS
    # A waiter that came late has not seen the old pods, but finds no new ones either.
    return removed_by_suspension(state) if state.replicas() else soon
