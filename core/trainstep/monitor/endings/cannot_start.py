"""Jobs that do not start. The operator leaves every one of these as it is, for ever."""

import re
from collections.abc import Iterator
from dataclasses import replace

from trainstep.families.pod_security import with_remedy
from trainstep.monitor.endings.verdict import AT_ONCE, Verdict
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.state import limits
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.history import history_of
from trainstep.monitor.state.limits import CANNOT_PASS, MAY_PASS, NO_PODS, SLOW_START, Limit
from trainstep.monitor.state.phases import Phases
from trainstep.monitor.state.preparation import preparing_since, wrong_source
from trainstep.monitor.state.storage import wrong_inputs
from trainstep.monitor.state.waiting import POD_REFUSALS, hold, is_about_our_files, is_pulling, setup_trouble
from trainstep.result import Reason

_MISSING = re.compile(
    r'(secret|configmap|persistentvolumeclaim|serviceaccount|priorityclass|runtimeclass)s? "[^"]*" '
    r"(not found|is being deleted)|couldn't find key|references non-existent|no PriorityClass with name",
    re.IGNORECASE,
)
_PASSING = re.compile(
    r"timed out|deadline exceeded|failed to sync|failed calling webhook|is reserved for|too many req"
    r'|Job(Set)?\.[\w.-]+ "[^"]*" not found'  # Kueue's webhooks look for an object's owner in a cache, which can lag
)
_NEVER_PULLED = ("InvalidImageName", "ErrImageNeverPull")
_JOB_REFUSALS = re.compile(r"FailedValidation$|^ValidationError$|^FailedCreateService$|ResourcesCreationFailed$")


def cannot_start(state: State, job: Job, reached: Phases) -> Iterator[Verdict]:
    replicas = state.replicas()
    earlier = 0 if reached.running else reached.waited.starting
    causes = [cause for each in replicas if each.pod.alive and (cause := _pod_cause(state, each, replicas[0], earlier))]
    # An elastic job that is training can do without one replica.
    if not (job.elastic and reached.running and len(causes) <= len(replicas) - job.needed):
        yield from causes
    yield from filter(None, [crowded_out(state, job)])
    if why := wrong_source(state, job) or wrong_inputs(state, job):
        yield Verdict(AT_ONCE, Reason.START_FAILED, why)
    missing = len(replicas) < job.needed and state.sees_pods
    if (missing or not job.reacted) and not hold(state, job):
        since = max([state.admitted, *(tracked.pod.created for tracked in replicas)])
        cause = _refusal(state, job, since, missing=missing) or _silence(state, job, since, missing=missing)
        yield from filter(None, [cause])


def crowded_out(state: State, job: Job) -> Verdict | None:
    """A pod that waits for a node while some are avoided."""
    waiting = [t.pod for t in state.replicas() if t.pod.alive and t.pod.unschedulable and not t.pod.node]
    history = history_of(job) if waiting else None
    if not (history and history.avoided):
        return None
    limit = limits.NO_GOOD_NODE_AGAIN if history.freed else limits.NO_GOOD_NODE
    limit = replace(limit, default=min(limit.seconds(state.policy), limits.QUEUED.seconds(state.policy) / 2))
    nodes = ", ".join(history.avoided)
    message = f"the job could not be placed without {nodes}, so the next attempt may go there again"
    return Verdict(state.deadline(min(pod.created for pod in waiting), limit), Reason.START_FAILED, message)


def _pod_cause(state: State, tracked: Tracked, lead: Tracked, earlier: float) -> Verdict | None:
    """`earlier` is for how long the job had been starting before its queue evicted it."""
    pod, label = tracked.pod, state.label(tracked.pod)
    if pod.stranded:  # a reboot has failed none of the containers that count, so the pod stays Pending
        message = f"{label} was lost with its node {pod.node}, which restarted while the pod was starting"
        return Verdict(state.deadline(pod.stranded, limits.NO_FAILURE), Reason.REPLICA_LOST, message, pod)
    if tracked.blocked_since and pod.waiting:
        reason, detail = pod.waiting
        if pod.cannot_pull:
            limit = _pull_limit(state, tracked)
            since = tracked.blocked_since - (earlier if limit is SLOW_START else 0)
            message = f"{label} cannot pull {pod.image}: {tracked.pull_error or detail or reason}"
            at = AT_ONCE if reason in _NEVER_PULLED else state.deadline(since, limit)
            return Verdict(at, Reason.IMAGE_UNAVAILABLE, message, pod)
        limit = MAY_PASS if reason == "SidecarRestarting" or _PASSING.search(detail) else CANNOT_PASS
        since = tracked.blocked_since
        if is_about_our_files(detail):
            since, limit = max(since, state.attached), MAY_PASS
        return _refused(state.deadline(since, limit), f"{label} cannot start: {detail or reason}", pod)
    if preparing := preparing_since(state, tracked):
        return _slow(state, pod, preparing - earlier, "has been fetching code, packages or data for an hour")
    if tracked.started:
        return None
    if _MISSING.search(pod.unschedulable):
        return _refused(state.deadline(pod.created, CANNOT_PASS), f"{label} cannot start: {pod.unschedulable}", pod)
    if not pod.scheduled:
        return None
    if not pod.waiting:
        return _never_taken(state, pod, pod.scheduled)
    if cause := _setup_cause(state, pod):
        return cause
    if pod.awaits_lead and pod.initialising and lead.started:
        message = f"{label} cannot find {state.label(lead.pod)} by name; is it Ready, and does DNS work?"
        return Verdict(state.deadline(max(lead.started, pod.scheduled), SLOW_START), Reason.START_FAILED, message, pod)
    idle = pod.between_containers if pod.initialising else pod.scheduled
    return _slow(state, pod, idle - earlier, f"has had no container for an hour on node {pod.node}") if idle else None


def _slow(state: State, pod: Pod, since: float, what: str) -> Verdict | None:
    if state.policy.start_timeout:  # that has an ending of its own
        return None
    message = f"{state.label(pod)} {what}; set start_timeout to wait longer"
    return Verdict(state.deadline(since, SLOW_START), Reason.START_FAILED, message, pod)


def _setup_cause(state: State, pod: Pod) -> Verdict | None:
    """An Event outlives its cause if the node dies. So it counts only once the kubelet has kept on repeating it."""
    event = setup_trouble(state, pod)
    if event is None:
        return None
    if is_about_our_files(event.message):
        # A waiter supplies them as it attaches, and the kubelet needs time to try again.
        since, limit = max(event.first, state.attached), MAY_PASS
    else:
        since, limit = event.first, CANNOT_PASS if _MISSING.search(event.message) else MAY_PASS
    # The kubelet's pauses double, so it has always spoken in the last two thirds of a wait.
    if event.last - since < min(limit.default, limit.seconds(state.policy)) / 3:
        return None
    return _refused(state.deadline(since, limit), f"{state.label(pod)} cannot start: {event.message}", pod)


def _never_taken(state: State, pod: Pod, scheduled: float) -> Verdict | None:
    """A pod that tolerates every taint can be placed on a dead node, and nothing ever evicts it."""
    if pod.initialising or pod.exit or state.policy.start_timeout:
        return None
    message = f"{state.label(pod)} was placed on node {pod.node}, whose kubelet has never reported on it"
    return Verdict(state.deadline(scheduled, MAY_PASS), Reason.REPLICA_LOST, message, pod)


def _pull_limit(state: State, tracked: Tracked) -> Limit:
    """A pod says ImagePullBackOff all through a retried pull. Only Events show that one is under way."""
    if is_pulling(state, tracked.pod):
        return SLOW_START
    if tracked.no_such_image:
        return CANNOT_PASS
    failed = state.events.get((tracked.pod.uid, "Failed"))
    last_heard = failed.last if failed else tracked.pod.created
    may_have_missed_one = last_heard < state.gap.kubelets_back  # a kubelet drops the Events that it cannot send
    return MAY_PASS if state.access.get("events") and not may_have_missed_one else SLOW_START


def _refused(at: float, message: str, pod: Pod | None = None) -> Verdict:
    message = with_remedy(message)
    return Verdict(at, Reason.MISSING_DEPENDENCY if _MISSING.search(message) else Reason.START_FAILED, message, pod)


def _refusal(state: State, job: Job, since: float, *, missing: bool) -> Verdict | None:
    """The operator has said why it makes no pods."""
    was_accepted_before = any(attempt.nodes for attempt in history_of(job).attempts)
    usual = NO_PODS if was_accepted_before else CANNOT_PASS
    for event in state.events.values():
        may_pass, began = _PASSING.search(event.message), max(event.first, since)
        at = state.deadline(began, MAY_PASS if may_pass else usual)
        if _JOB_REFUSALS.search(event.reason):
            message = f"the operator cannot run the job: {event.message}"
            if may_pass or (event.reason == "FailedCreateService" and "is invalid" not in event.message):
                return _refused(at, message)
            # No `start_timeout`, however long, will mend the job.
            return Verdict(min(at, state.deadline(began, replace(usual, setting=None))), Reason.INVALID_JOB, message)
        if missing and event.reason in POD_REFUSALS and "already exists" not in event.message:
            return _refused(at, f"the job's pods cannot be created: {event.message}")
    return None


def _silence(state: State, job: Job, since: float, *, missing: bool) -> Verdict | None:
    replicas, blind = state.replicas(), state.access.get("events") is False
    # A quota shows only in Events. A job that has pods has an operator, so its missing ones are likely held.
    if blind and (replicas or job.reacted or state.policy.queue_timeout):
        return None
    # The old pods of a suspended job keep their names until they have stopped.
    stopped = (t.pod.killed_by or 0 for t in state.pods.values() if t.pod.created < state.admitted)
    since = max([since, state.released, *stopped, *(tracked.started or 0 for tracked in replicas)])
    if not replicas and not job.reacted:
        doubt = " (or a quota refuses its pods: we may not read Events; set queue_timeout to wait)" if blind else ""
        message = f"no operator has reacted to the job{doubt}; is one running for this kind and namespace?"
    elif missing and all(tracked.started for tracked in replicas) and (job.family.knows_its_size or not replicas):
        message = f"the operator has created {len(replicas)} of the job's {job.needed} pods, and gives no reason"
    else:
        return None
    return Verdict(state.deadline(since, NO_PODS), Reason.OPERATOR_SILENT, message)
