"""What a verdict comes to once the evidence is in: the reason, the headline and the culprit."""

from dataclasses import replace

from trainstep.monitor.blame.culprit import blame, failure, has_peers, suspect
from trainstep.monitor.blame.faults import Sign, faults
from trainstep.monitor.blame.finding import Finding
from trainstep.monitor.blame.hangs import explain_hang, may_leave_stacks
from trainstep.monitor.endings.success import never_ran, still_at_work
from trainstep.monitor.endings.verdict import CUT_OFF, Verdict
from trainstep.monitor.endings.watchdogs import rule_match
from trainstep.monitor.figures.outputs import outputs
from trainstep.monitor.outcome.free_restarts import free_restart
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import recorded_ending
from trainstep.monitor.state.preparation import wrong_source
from trainstep.monitor.state.storage import wrong_inputs
from trainstep.result import Failure, Reason

_HUNG = (Reason.STALLED, Reason.TIMEOUT, Reason.DEADLINE_EXCEEDED)


def explain(state: State, verdict: Verdict) -> Finding:
    if verdict.fallback:
        return Finding(verdict.reason, verdict.message, fallback=verdict.fallback)
    job, found = state.job, _by_rule(state, verdict) or _by_the_work(state, verdict) or _by_the_pods(state, verdict)
    if job is None or found.action:
        return found
    if excused := free_restart(state, job, found):
        return replace(excused, failure=found.failure)
    has_all_stacks = found.is_hang and not may_leave_stacks(state)
    return with_stacks(state, found) if has_all_stacks else found


def with_stacks(state: State, found: Finding) -> Finding:
    """For a hang, once its replicas have been stopped. A replica that had raised stays the culprit."""
    hang = explain_hang(state)
    if hang is None:
        return found
    earlier = found.failure or Failure(replica="", certain=False)
    if hang.culprit is None or _has_raised(state, earlier):
        return replace(found, failure=earlier.model_copy(update={"stack": hang.stack}))
    pod = hang.culprit.pod
    named = Failure(replica=state.label(pod), node=pod.node, log_tail=earlier.log_tail, stack=hang.stack)
    seen = found.message if found.reason in _HUNG else "a collective timed out"
    message = f"{seen}: {hang.message}" + (f" (node {pod.node})" if pod.node else "")
    return replace(found, message=message, failure=named, is_hang=False, is_nodes_fault=hang.culprit.is_frozen)


def _by_rule(state: State, verdict: Verdict) -> Finding | None:
    """Also if the job has ended before we read the line, so that a slow log changes nothing."""
    match = rule_match(state)
    if not match or verdict.reason in CUT_OFF or (state.job and recorded_ending(state.job)):
        return None
    pod, matched = match
    culprit = Failure(
        replica=state.label(pod), node=pod.node, log_tail="\n".join(matched.tail), error=matched.tail[-1].strip()
    )
    message = f"{culprit.replica} printed what a rule says to {matched.action} on"
    return Finding(Reason.RULE_MATCHED, message, culprit, action=matched.action)


def _by_the_work(state: State, verdict: Verdict) -> Finding | None:
    """A success is one only if all the work was done, by one version of the code, and its result can be had."""
    job = state.job
    if verdict.reason is not Reason.SUCCEEDED or job is None or recorded_ending(job):
        return None
    if unfinished := still_at_work(state, job):
        return Finding(Reason.TIMEOUT, unfinished)
    if why := never_ran(state, job) or wrong_source(state, job) or wrong_inputs(state, job):
        return Finding(Reason.START_FAILED, why)
    handed_on = outputs(state, job)
    if handed_on.reason is Reason.SUCCEEDED:
        return None
    return Finding(handed_on.reason, handed_on.message, Failure(replica=handed_on.replica))


def _by_the_pods(state: State, verdict: Verdict) -> Finding:
    silent_node = any(tracked.pod.unreachable for tracked in state.replicas())
    explains_stall = verdict.reason is Reason.STALLED and silent_node and not (state.job and state.job.elastic)
    # A waiter that comes late also finds what followed from the loss, such as a collective's timeout.
    only_effects = verdict.pod and all(fault.at > verdict.at for fault in faults(state))
    if (verdict.blames or explains_stall) and not only_effects and (found := blame(state)):
        if verdict.reason is Reason.CRASH_LOOP and found.reason is not Reason.REPLICA_LOST:
            return replace(found, reason=verdict.reason, message=f"{found.message}; {verdict.message}")
        is_hang = (
            found.reason is not Reason.REPLICA_LOST and _is_unsettled(state, found.failure) and _first_timed_out(state)
        )
        return replace(found, is_hang=is_hang)
    if verdict.pod:
        return Finding(
            verdict.reason,
            verdict.message,
            failure(state, verdict.pod, None),
            is_nodes_fault=verdict.reason is Reason.REPLICA_LOST,
        )
    culprit = suspect(state) if verdict.reason in _HUNG else None
    is_stall = verdict.reason is Reason.STALLED
    if culprit and culprit.replica and is_stall:
        return Finding(
            verdict.reason, f"{verdict.message}; {culprit.replica} had raised an error", culprit, is_hang=True
        )
    return Finding(verdict.reason, verdict.message, culprit, is_hang=is_stall)


def _has_raised(state: State, culprit: Failure | None) -> bool:
    pods = (tracked.pod for tracked in state.replicas() if culprit and state.label(tracked.pod) == culprit.replica)
    return any(state.transcript(pod).clues.raised for pod in pods)


def _is_unsettled(state: State, culprit: Failure | None) -> bool:
    """A job's only replica is certain to be the culprit, but which of its ranks is not."""
    return not (culprit and culprit.certain) or not has_peers(state)


def _first_timed_out(state: State) -> bool:
    first = faults(state)[0]
    return first.sign is Sign.VICTIM and bool(state.transcript(first.pod).clues.timed_out)
