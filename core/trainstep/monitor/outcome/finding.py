"""What a verdict comes to once the evidence is in: the reason, the headline and the culprit."""

from dataclasses import dataclass, field, replace

from trainstep.monitor.blame.culprit import Evidence, blame, diagnosis_of, failure, faults, has_peers, suspect
from trainstep.monitor.blame.hangs import explain_hang, may_leave_stacks
from trainstep.monitor.endings.success import still_at_work
from trainstep.monitor.endings.verdict import CUT_OFF, Verdict
from trainstep.monitor.endings.watchdogs import rule_match
from trainstep.monitor.figures.outputs import outputs
from trainstep.monitor.outcome.free_restarts import excuse_for
from trainstep.monitor.outcome.restarts import Circumstances
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import recorded_ending
from trainstep.monitor.state.preparation import wrong_source
from trainstep.result import Cause, Failure, Reason

_HUNG = (Reason.STALLED, Reason.TIMEOUT, Reason.DEADLINE_EXCEEDED)
_LOCAL_NODE = "localhost"


@dataclass(frozen=True)
class Finding:
    reason: Reason
    message: str
    failure: Failure | None = None
    known: Circumstances = field(default_factory=Circumstances)
    is_hang: bool = False

    @property
    def headline(self) -> str:
        failure = self.failure
        if failure is None or not failure.error:
            return self.message
        diagnosis = f" [{failure.cause}] {failure.advice}." if failure.cause else ""
        return f"{self.message}: {failure.error}{diagnosis}"


def find(state: State, verdict: Verdict) -> Finding:
    job, found = state.job, _by_rule(state, verdict) or _by_the_work(state, verdict) or _by_evidence(state, verdict)
    if job is None or found.known.action:
        return found
    if excuse := excuse_for(state, job, found.reason, found.message):
        return Finding(excuse.reason, excuse.message, found.failure, Circumstances(excuse))
    # A rank that timed out says nothing about its node, even in a job that has no other.
    has_suspect = not found.is_hang or _has_raised(state, found.failure)
    found = replace(found, known=_circumstances(state, found.failure, may_be_its_node=has_suspect))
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
    return replace(found, message=message, failure=named, known=_circumstances(state, named), is_hang=False)


def _by_rule(state: State, verdict: Verdict) -> Finding | None:
    """Also if the job has ended before we read the line, so that a slow log changes nothing."""
    match = rule_match(state)
    if not match or verdict.reason in CUT_OFF or (state.job and recorded_ending(state.job)):
        return None
    pod, matched = match
    culprit = Failure(
        replica=state.label(pod), node=pod.node, log_tail="\n".join(matched.tail), error=matched.tail[-1].strip()
    )
    known = replace(_circumstances(state, culprit), action=matched.action)
    return Finding(
        Reason.RULE_MATCHED, f"{culprit.replica} printed what a rule says to {matched.action} on", culprit, known
    )


def _by_the_work(state: State, verdict: Verdict) -> Finding | None:
    """A success is one only if all the work was done, by one version of the code, and its result can be had."""
    job = state.job
    if verdict.reason is not Reason.SUCCEEDED or job is None or recorded_ending(job):
        return None
    if unfinished := still_at_work(state, job):
        return Finding(Reason.TIMEOUT, unfinished)
    if why := wrong_source(state, job):
        return Finding(Reason.START_FAILED, why)
    handed_on = outputs(state, job)
    if handed_on.reason is Reason.SUCCEEDED:
        return None
    return Finding(handed_on.reason, handed_on.message, Failure(replica=handed_on.replica))


def _by_evidence(state: State, verdict: Verdict) -> Finding:
    silent_node = any(tracked.pod.unreachable for tracked in state.replicas())
    explains_stall = verdict.reason is Reason.STALLED and silent_node and not (state.job and state.job.elastic)
    if (verdict.blames or explains_stall) and (found := blame(state)):
        if verdict.reason is Reason.CRASH_LOOP and found.reason is not Reason.REPLICA_LOST:
            return Finding(verdict.reason, f"{found.message}; {verdict.message}", found.failure)
        is_hang = (
            found.reason is not Reason.REPLICA_LOST and _is_unsettled(state, found.failure) and _first_timed_out(state)
        )
        return Finding(found.reason, found.message, found.failure, is_hang=is_hang)
    if verdict.pod:
        return Finding(verdict.reason, verdict.message, failure(state, verdict.pod, None))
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


def _is_unsettled(state: State, culprit: Failure) -> bool:
    """A job's only replica is certain to be the culprit, but which of its ranks is not."""
    return not culprit.certain or not has_peers(state)


def _first_timed_out(state: State) -> bool:
    first = faults(state)[0]
    return first.evidence is Evidence.VICTIM and bool(state.transcript(first.pod).clues.timed_out)


def _circumstances(state: State, culprit: Failure | None, *, may_be_its_node: bool = True) -> Circumstances:
    pods = [tracked.pod for tracked in state.replicas()]
    node = culprit.node if culprit else None
    # An NVLink or InfiniBand error can appear on every node at once.
    shared = culprit is not None and culprit.cause in (Cause.GPU_FAULT, Cause.NETWORK)
    others = (pod for pod in pods if shared and pod.node != node)
    elsewhere = any(culprit and diagnosis_of(state, pod, pod.exit).cause is culprit.cause for pod in others)
    return Circumstances(
        progressed=bool(state.patterns.progress) and any(each.has_begun for each in state.transcripts.values()),
        is_on_one_node=may_be_its_node and not elsewhere and node != _LOCAL_NODE,
        node_terms=next((pod.node_terms for pod in pods if pod.node == node), None),
    )
