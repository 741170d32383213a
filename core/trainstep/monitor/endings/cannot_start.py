"""Jobs that do not start. The operator leaves every one of these as it is, for ever.

A cause that cannot pass by itself, such as a missing Secret, gets `GRACE`. Any other gets a long limit, and a pull
that is under way a longer one. A `start_timeout` takes the place of them all.
"""

import math
import re
from collections.abc import Iterator

from trainstep.monitor.endings.verdict import Verdict
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.history import history_of
from trainstep.monitor.state.limits import GRACE, OPERATOR_RETURNS
from trainstep.monitor.state.phases import Phases
from trainstep.monitor.state.preparation import preparing_since, wrong_source
from trainstep.monitor.state.waiting import POD_REFUSALS, hold, is_about_our_files, is_pulling, setup_trouble
from trainstep.result import Reason

OTHER_WATCHES = 10  # for a waiter that has just attached to hear of the Events, queue or quota that explain the job
_WITHOUT_BAD_NODES = 120
_WITHOUT_BAD_NODES_AGAIN = 1800
_MAY_PASS = 900.0
_SLOWEST_PULL = 3600  # without Events, a volume that never mounts looks like a pull that never ends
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
    causes = [cause for tracked in replicas if tracked.pod.alive and (cause := _pod_cause(state, tracked, replicas))]
    # An elastic job that is training can do without one replica.
    if not (job.elastic and reached.running and len(causes) <= len(replicas) - job.needed):
        yield from causes
    yield from filter(None, [crowded_out(state, job)])
    if why := wrong_source(state, job):
        yield Verdict(0, Reason.START_FAILED, why)
    missing = len(replicas) < job.needed and state.sees_pods
    if (missing or not job.reacted) and not hold(state, job):
        yield from _job_causes(state, job, replicas, missing=missing)


def crowded_out(state: State, job: Job) -> Verdict | None:
    """A pod that waits for a node while some are avoided. Who has gone back to a bad node once is more patient."""
    waiting = [t.pod for t in state.replicas() if t.pod.alive and t.pod.unschedulable and not t.pod.node]
    history = history_of(job) if waiting else None
    if not (history and history.avoided):
        return None
    patience = min(
        _WITHOUT_BAD_NODES_AGAIN if history.freed else _WITHOUT_BAD_NODES, (state.policy.queue_timeout or math.inf) / 2
    )
    message = (
        f"the job could not be placed without {', '.join(history.avoided)}, so the next attempt may go there again"
    )
    return Verdict(state.after(min(pod.created for pod in waiting), patience), Reason.START_FAILED, message)


def _due(state: State, since: float, limit: float) -> float:
    limit = state.policy.start_timeout or limit
    return max(state.after(since, limit), state.first_seen + min(OTHER_WATCHES, limit))


def _pod_cause(state: State, tracked: Tracked, replicas: list[Tracked]) -> Verdict | None:
    pod, label = tracked.pod, state.label(tracked.pod)
    if pod.stranded:  # a reboot has failed none of the containers that count, so the pod stays Pending
        message = f"{label} was lost with its node {pod.node}, which restarted while the pod was starting"
        return Verdict(state.after(pod.stranded, GRACE), Reason.REPLICA_LOST, message, pod)
    if tracked.blocked_since and pod.waiting:
        reason, detail = pod.waiting
        if pod.cannot_pull:
            message = f"{label} cannot pull {pod.image}: {tracked.pull_error or detail or reason}"
            at = 0 if reason in _NEVER_PULLED else _due(state, tracked.blocked_since, _pull_limit(state, tracked))
            return Verdict(at, Reason.IMAGE_UNAVAILABLE, message, pod)
        passing = reason == "SidecarRestarting" or _PASSING.search(detail)
        at = _due(state, tracked.blocked_since, _MAY_PASS if passing else GRACE)
        return _refused(at, f"{label} cannot start: {detail or reason}", pod)
    if (since := preparing_since(state, tracked)) and not state.policy.start_timeout:
        message = f"{label} has been fetching code or installing packages for an hour; set start_timeout to wait longer"
        return Verdict(since + _SLOWEST_PULL, Reason.START_FAILED, message, pod)
    if tracked.started:
        return None
    if _MISSING.search(pod.unschedulable):
        return _refused(_due(state, pod.created, GRACE), f"{label} cannot start: {pod.unschedulable}", pod)
    if not pod.scheduled:
        return None
    if not pod.waiting:
        return _never_taken(state, pod, pod.scheduled)
    if cause := _setup_cause(state, pod):
        return cause
    lead_started = replicas[0].started
    if pod.awaits_lead and pod.initialising and lead_started:
        message = f"{label} cannot find {state.label(replicas[0].pod)} by name; is it Ready, and does DNS work?"
        return Verdict(_due(state, max(lead_started, pod.scheduled), _SLOWEST_PULL), Reason.START_FAILED, message, pod)
    idle_since = pod.between_containers if pod.initialising else pod.scheduled
    if idle_since and not state.policy.start_timeout:
        message = f"{label} has had no container for an hour on node {pod.node}; set start_timeout to wait longer"
        return Verdict(idle_since + _SLOWEST_PULL, Reason.START_FAILED, message, pod)
    return None


def _setup_cause(state: State, pod: Pod) -> Verdict | None:
    """An Event outlives its cause if the node dies. So it counts only once the kubelet has kept on repeating it."""
    event = setup_trouble(state, pod)
    if event is None:
        return None
    if is_about_our_files(event):  # a waiter supplies them as it attaches, and the kubelet needs time to try again
        since, limit = max(event.first, state.first_seen), _MAY_PASS
    else:
        since, limit = event.first, GRACE if _MISSING.search(event.message) else _MAY_PASS
    # The kubelet's pauses double, so it has always spoken in the last two thirds of a wait.
    if event.last - since < min(limit, state.policy.start_timeout or limit) / 3:
        return None
    return _refused(_due(state, since, limit), f"{state.label(pod)} cannot start: {event.message}", pod)


def _never_taken(state: State, pod: Pod, scheduled: float) -> Verdict | None:
    """A pod that tolerates every taint can be placed on a dead node, and nothing ever evicts it."""
    if pod.initialising or pod.exit or state.policy.start_timeout:
        return None
    message = f"{state.label(pod)} was placed on node {pod.node}, whose kubelet has never reported on it"
    return Verdict(_due(state, scheduled, _MAY_PASS), Reason.REPLICA_LOST, message, pod)


def _pull_limit(state: State, tracked: Tracked) -> float:
    """A pod says ImagePullBackOff all through a retried pull. Only Events show that one is under way."""
    if is_pulling(state, tracked.pod):
        return _SLOWEST_PULL
    if tracked.no_such_image:
        return GRACE
    return _MAY_PASS if state.access.get("events") else _SLOWEST_PULL


def _refused(at: float, message: str, pod: Pod | None = None) -> Verdict:
    return Verdict(at, Reason.MISSING_DEPENDENCY if _MISSING.search(message) else Reason.START_FAILED, message, pod)


def _job_causes(state: State, job: Job, replicas: list[Tracked], *, missing: bool) -> Iterator[Verdict]:
    since = max([state.admitted, *(tracked.pod.created for tracked in replicas)])
    # A later attempt may follow an outage that it knows nothing of, and the cluster has accepted this job before.
    has_run = any(attempt.nodes for attempt in history_of(job).attempts)
    grace = OPERATOR_RETURNS if has_run else GRACE
    for event in state.events.values():
        passing = _PASSING.search(event.message)
        at = _due(state, max(event.first, since), _MAY_PASS if passing else grace)
        if _JOB_REFUSALS.search(event.reason):
            transient = passing or (event.reason == "FailedCreateService" and "is invalid" not in event.message)
            message = f"the operator cannot run the job: {event.message}"
            if transient:
                yield _refused(at, message)
            else:
                yield Verdict(min(at, state.after(max(event.first, since), grace)), Reason.INVALID_JOB, message)
            return
        if missing and event.reason in POD_REFUSALS and "already exists" not in event.message:
            yield _refused(at, f"the job's pods cannot be created: {event.message}")
            return
    blind = state.access.get("events") is False
    # A quota shows only in Events. A job that has pods has an operator, so its missing ones are likely held.
    if blind and (replicas or job.reacted or state.policy.queue_timeout):
        return
    # A large namespace is slow to list. The old pods of a suspended job keep their names until they have stopped.
    stopped = (t.pod.killed_by or 0 for t in state.pods.values() if t.pod.created < state.admitted)
    since = max(since, state.released, 0 if "pods" in state.access else state.first_seen, *stopped)
    patience = GRACE if replicas else grace
    if not replicas and not job.reacted:
        doubt = " (or a quota refuses its pods: we may not read Events; set queue_timeout to wait)" if blind else ""
        message = f"no operator has reacted to the job{doubt}; is one running for this kind and namespace?"
        yield Verdict(_due(state, since, patience), Reason.OPERATOR_SILENT, message)
    elif missing and all(tracked.started for tracked in replicas) and (job.family.knows_its_size or not replicas):
        since = max([since, *(tracked.started or 0 for tracked in replicas)])
        message = f"the operator has created {len(replicas)} of the job's {job.needed} pods, and gives no reason"
        yield Verdict(_due(state, since, patience), Reason.OPERATOR_SILENT, message)
