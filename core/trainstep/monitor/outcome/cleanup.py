"""What to stop and what to delete: after an attempt, on a cancellation, and after a step that died."""

from dataclasses import dataclass, replace

from trainstep.monitor.blame.finding import Finding
from trainstep.monitor.blame.hangs import may_leave_stacks
from trainstep.monitor.endings.assess import step_deadline
from trainstep.monitor.endings.verdict import CUT_OFF
from trainstep.monitor.figures.summary import summarise
from trainstep.monitor.figures.trail import trail_of
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.outcome.checkpoints import with_way_back
from trainstep.monitor.outcome.free_restarts import outlived_deadline
from trainstep.monitor.state import limits
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import Ending, recorded_ending
from trainstep.monitor.state.phases import phases
from trainstep.result import Reason
from trainstep.spec import marks
from trainstep.spec.values import format_duration

_PAST_TIMEOUT = 60.0  # for stopping a job that has timed out; it outlasts a request that hangs
_PAST_GRACE = 30.0  # a busy node is this slow to confirm a kill
_RECORD_SECONDS = 10.0
_LONGEST_WAIT = 600.0
_COLLECTOR_SECONDS = 2.0
_KUBELET_SECONDS = 5.0
_NOBODY_TO_ASK = (*CUT_OFF, Reason.OPERATOR_SILENT, Reason.JOB_DELETED)


@dataclass(frozen=True)
class CleanUp:
    """Whatever else it says, no replica is left running, unless `stop_pods` is off because none is."""

    patience: float  # for each request
    record: Ending | None = None  # write this on the job first, for any other waiter
    record_patience: float = 0  # a cancellation may have only seconds, and the deletion matters more
    delete: bool = False
    keep_record: bool = False  # another attempt follows, and the job holds the step's history until then
    stop_pods: bool = True
    end_in_place: bool = False  # if its operator can be made to end it, the job stays, with its story


@dataclass(frozen=True)
class Left:
    """What could not be removed, with the command that removes it."""

    message: str
    deleted: bool  # the job is gone, and only pods that their node never confirmed dead remain


def after_attempt(state: State, job: Job, ending: Ending) -> CleanUp:
    result, policy = ending.result, state.policy
    patience = limits.OUTAGE.seconds(policy)
    if result.reason is Reason.TIMEOUT:
        patience = min(patience, _PAST_TIMEOUT)
    elif result.reason in CUT_OFF:
        patience = 0
    unrecorded = not (job.gone or recorded_ending(job) or result.reason in CUT_OFF)
    unwanted = _is_unwanted(state, job, succeeded=result.state == "Succeeded")
    # Unless it has finished the job itself, the operator would recreate the pods.
    delete = not job.finished or (unwanted and not ending.restart)
    pods_are_known = state.access.get("pods") and not state.outage
    known_idle = pods_are_known and not any(tracked.pod.alive for tracked in state.pods.values())
    return CleanUp(
        patience,
        record=ending if unrecorded else None,
        record_patience=min(patience, _RECORD_SECONDS),
        delete=delete,
        keep_record=ending.restart is not None,
        stop_pods=delete or not known_idle,
        end_in_place=ending.restart is not None or not (unwanted or result.reason in _NOBODY_TO_ASK),
    )


def _is_unwanted(state: State, job: Job, *, succeeded: bool) -> bool:
    asked_for = state.policy.on_finish == "delete" or (succeeded and state.policy.on_finish == "delete_on_success")
    return asked_for or _would_block_its_queue(state, job)


def _would_block_its_queue(state: State, job: Job) -> bool:
    """Volcano holds a queue's share for a PodGroup until all of its pods have succeeded. MPI's workers never do."""
    keeps_a_group = job.family.keeps_pod_groups and any(each.pod.in_pod_group for each in state.owned())
    return keeps_a_group and not all(each.succeeded for each in state.replicas())


def stops_before_concluding(state: State, found: Finding) -> bool:
    """Replicas leave their stacks, or say that they have saved, only as they stop."""
    job = state.job
    if job is None or found.reason in (*CUT_OFF, Reason.SUCCEEDED) or recorded_ending(job):
        return False
    may_save = job.save_grace and any(tracked.pod.running for tracked in state.replicas())
    return bool(may_save or (found.is_hang and may_leave_stacks(state)))


def to_hear_last_words(state: State, job: Job, ending: Ending) -> CleanUp:
    """The ending is recorded first, in case this waiter dies before it has heard them."""
    return replace(after_attempt(state, job, ending), delete=not job.finished, keep_record=True, end_in_place=True)


def with_leftovers(ending: Ending, left: Left) -> Ending:
    result = ending.result
    message = "; ".join(filter(None, (result.message, left.message)))
    result = result.model_copy(update={"message": message, "warnings": [*result.warnings, left.message]})
    if left.deleted:
        return ending.model_copy(update={"result": result})
    # No restart: a successor must not start beside a job that could not be deleted.
    return Ending(result=with_way_back(result), trail=ending.trail)


def before_attempt(earlier: Job, patience: float) -> CleanUp:
    """No attempt starts beside an earlier one, with which it would share its checkpoints."""
    return CleanUp(patience, delete=not (earlier.finished or earlier.deleting), keep_record=True, end_in_place=True)


def once_superseded(earlier: Job, patience: float) -> CleanUp:
    """It lives on in its successor's history.

    One that is being deleted would stay for as long as a pod on a lost node, and Trainer would then make its pods anew.
    """
    return CleanUp(patience, delete=earlier.finished or earlier.deleting, stop_pods=earlier.finished)


def on_cancel(
    state: State, job: Job, why: str, patience: float, now: float, reason: Reason = Reason.CANCELLED
) -> CleanUp:
    """A job that the operator has finished is kept."""
    outlasting = {role.type for role in job.roles if job.outlasts_lead(role)}
    works_on = job.status.succeeded and any(t.pod.running and t.pod.role in outlasting for t in state.replicas())
    record = None
    if marks.OUTCOME not in job.annotations and (works_on or not job.finished):
        trail = trail_of(state, job)
        record = Ending(result=with_way_back(summarise(state, job, trail, reason, why, now)), trail=trail)
    return CleanUp(patience, record, delete=not job.finished)


def on_sweep(job: Job, pods: list[Pod] | None, why: str, patience: float, now: float) -> CleanUp:
    recorded = recorded_ending(job)
    if job.finished and (recorded is None or recorded.restart):  # a step that comes back goes on from the job
        return CleanUp(patience)
    return replace(on_cancel(State.of(job, pods, now), job, f"it was swept: {why}", patience, now), delete=True)


def pods_to_delete(alive: list[Pod], waited: float, *, job_deleted: bool) -> list[Pod]:
    """A deleted job's pods are first left to the garbage collector, which needs no request for each."""
    if job_deleted and waited < _COLLECTOR_SECONDS:
        return []
    # A pod ends a moment after its containers. If it is left to, its log stays for as long as the job.
    may_end = not job_deleted and waited < _KUBELET_SECONDS
    return [pod for pod in alive if pod.deleted is None and not (pod.all_exited and may_end)]


def is_done_waiting(alive: list[Pod], waited: float, now: float, save_grace: int | None) -> bool:
    """A node that does not answer will never confirm a kill."""

    def is_given_up(pod: Pod) -> bool:
        if pod.killed_by is None or pod.unreachable:
            return pod.killed_by is not None
        # After an outage its kubelet may only now hear of the deletion, and then grants the whole grace period.
        may_have_just_heard = pod.running and waited < pod.killed_by - (pod.deleted or pod.killed_by) + _PAST_GRACE
        return now > pod.killed_by + _PAST_GRACE and not may_have_just_heard

    return all(map(is_given_up, alive)) or waited > _LONGEST_WAIT + (save_grace or 0)


def must_delete_to_stop(job: Job) -> bool:
    """For an account that may not touch pods."""
    ends_by_itself = job.status.succeeded and all(role.finishes for role in job.roles)
    return not (job.cleans_up or ends_by_itself)


def why_left_over(job: Job, pods: list[Pod] | None, now: float) -> str | None:
    """Why the job should not be running any more, if it should not. `pods` is None if they may not be read."""
    unstopped = {pod.role for pod in pods or () if pod.alive and job.owns(pod) and pod.deleted is None}
    if job.deleting or (job.finished and not unstopped):
        return None
    state = State.of(job, pods, now)
    if recorded_ending(job) or (job.finished and not _is_awaited(state, job, unstopped, now)):
        return "finished, with replicas still running"
    deadline = _deadline(state, job)
    return f"{format_duration(now - deadline)} past its deadline" if now > deadline else None


def _is_awaited(state: State, job: Job, roles_at_work: set[str], now: float) -> bool:
    ended = job.status.completion_time
    in_time = ended is not None and now < state.deadline(ended.timestamp(), limits.FINISHING)
    outlasting = (role for role in job.roles if role.type in roles_at_work and job.outlasts_lead(role))
    return job.status.succeeded and any(role.awaited or in_time for role in outlasting)


def _deadline(state: State, job: Job) -> float:
    """The step's `timeout`, or the job's own limit, which like a waiter we count from when it got a node."""
    began = phases(state, job).first_scheduled
    if began and job.deadline and not outlived_deadline(job, state.policy.timeout):
        return min(began + job.deadline, step_deadline(state, job))
    return step_deadline(state, job)
