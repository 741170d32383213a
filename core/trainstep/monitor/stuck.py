"""Jobs that can never start or never end. The operator leaves every one of these as it is, for ever."""

import re
from collections import Counter
from collections.abc import Iterator

from trainstep.monitor.observations import Job
from trainstep.monitor.progress import POD_REFUSALS, Progress, hold, quota_refusal, setup_trouble
from trainstep.monitor.state import State, Tracked
from trainstep.monitor.verdict import GRACE, Verdict
from trainstep.result import Reason
from trainstep.spec.kinds import TRAIN_JOB

_QUICK_RUN = 600
_QUICK_CRASHES = 3
_MOST_RESTARTS = 6
_SLOWEST_PULL = 3600  # without Events, a volume that never mounts looks like a pull that never ends
_OTHER_WATCHES = 10  # for a waiter that has just attached to hear of the queue or the quota that holds the job
_MISSING = re.compile(r"not found|couldn't find key|non-existent|being deleted")
_SLOW = re.compile(r"timed out waiting|deadline exceeded")
_NEVER_PULLED = ("InvalidImageName", "ErrImageNeverPull")
_JOB_REFUSALS = re.compile(r"FailedValidation$|^ValidationError$|^FailedCreateService$|ResourcesCreationFailed$")


def cannot_start(state: State, job: Job, reached: Progress) -> Iterator[Verdict]:
    grace = min(GRACE, state.policy.start_timeout or GRACE)
    replicas = state.replicas()
    causes = [cause for tracked in replicas if tracked.pod.alive and (cause := _pod_cause(state, tracked, grace))]
    # An elastic job that is training can do without one replica.
    if not (job.elastic and reached.running and len(causes) <= len(replicas) - job.needed):
        yield from causes
    missing = len(replicas) < job.needed and state.access.get("pods") is not False
    if (missing or not job.reacted) and not hold(state, job):
        yield from _job_causes(state, job, replicas, grace, missing=missing)


def cannot_end(state: State, job: Job) -> Iterator[Verdict]:
    yield from _crash_loops(state, job)
    for tracked in state.current():
        role = state.role(tracked.pod)
        failed = [crash.finished for crash in tracked.crashes] + list((tracked.lost or ())[:1])
        tolerated = job.elastic and role.type == "worker"
        if failed and not role.restarts and not tolerated and (tracked.started or tracked.crashes):
            yield Verdict(_after(state, min(failed), GRACE), Reason.JOB_FAILED, "", blames=True)
    replicas = state.replicas()
    deciding = [tracked for tracked in replicas if state.role(tracked.pod).decides]
    if deciding and len(deciding) >= sum(role.count for role in job.roles if role.decides):
        ends = [_end(tracked) for tracked in deciding]
        if None not in ends and all(tracked.succeeded for tracked in deciding):
            sidecar = any(tracked.pod.alive for tracked in deciding)
            why = "another container keeps its pod running" if sidecar else "is the operator running?"
            message = f"{state.label(deciding[0].pod)} has finished, but the job was never marked Succeeded; {why}"
            yield Verdict(_after(state, max(filter(None, ends)), GRACE), Reason.OPERATOR_SILENT, message)
    # Replacements that are overdue: the pod is stuck on a lost node, or the operator has given up on it.
    down = [each for each in replicas if not each.succeeded and (each.lost or not each.pod.alive)]
    if down and not (job.elastic and len(replicas) - len(down) >= job.needed) and not quota_refusal(state):
        since = min(max(_end(each) or 0, each.pod.killed_by or 0) for each in down)
        yield Verdict(_after(state, since, GRACE), Reason.JOB_FAILED, "", blames=True)


def _after(state: State, since: float, grace: float) -> float:
    # Controllers need time to catch up after an outage.
    return max(since, state.reconnected) + grace


def _end(tracked: Tracked) -> float | None:
    if tracked.lost:
        return tracked.lost[0]
    if tracked.pod.exit:
        return tracked.pod.exit.finished or tracked.pod.created
    return None if tracked.pod.alive else tracked.pod.created


def _pod_cause(state: State, tracked: Tracked, grace: float) -> Verdict | None:
    pod, label = tracked.pod, state.label(tracked.pod)
    if tracked.blocked_since and pod.waiting:
        reason, detail = pod.waiting
        at = _after(state, tracked.blocked_since, 0 if reason in _NEVER_PULLED else grace)
        if "Image" in reason or reason == "RegistryUnavailable":
            return Verdict(at, Reason.IMAGE_UNAVAILABLE, f"{label} cannot pull {pod.image}: {detail or reason}", pod)
        return _refused(at, f"{label} cannot start: {detail or reason}", tracked)
    if tracked.started:
        return None
    if "persistentvolumeclaim" in pod.unschedulable and _MISSING.search(pod.unschedulable):
        return _refused(_after(state, pod.created, grace), f"{label} cannot start: {pod.unschedulable}", tracked)
    if pod.scheduled and pod.waiting:
        if event := setup_trouble(state, pod):
            # What is not plainly missing counts only if the kubelet keeps repeating it.
            repeated = event.last - event.first >= 2 * grace / 3 and not _SLOW.search(event.message)
            if repeated or _MISSING.search(event.message):
                return _refused(_after(state, event.first, grace), f"{label} cannot start: {event.message}", tracked)
        if not pod.initialising and not state.policy.start_timeout:
            message = f"{label} has had no container for an hour on node {pod.node}"
            return Verdict(pod.scheduled + _SLOWEST_PULL, Reason.START_FAILED, message, pod)
    return None


def _refused(at: float, message: str, tracked: Tracked | None = None) -> Verdict:
    reason = Reason.MISSING_DEPENDENCY if _MISSING.search(message) else Reason.START_FAILED
    return Verdict(at, reason, message, tracked.pod if tracked else None)


def _job_causes(state: State, job: Job, replicas: list[Tracked], grace: float, *, missing: bool) -> Iterator[Verdict]:
    since = max([state.admitted, *(tracked.pod.created for tracked in replicas)])
    for event in state.events.values():
        at = _after(state, max(event.first, since), grace)
        if _JOB_REFUSALS.search(event.reason):
            transient = event.reason == "FailedCreateService" and "is invalid" not in event.message
            message = f"the operator cannot run the job: {event.message}"
            yield _refused(at, message) if transient else Verdict(at, Reason.INVALID_JOB, message)
            return
        if missing and event.reason in POD_REFUSALS and "already exists" not in event.message:
            yield _refused(at, f"the job's pods cannot be created: {event.message}")
            return
    blind = state.access.get("events") is False
    # A quota shows only in Events. A job that has pods has an operator, so its missing ones are likely held.
    if blind and (replicas or job.reacted or state.policy.queue_timeout):
        return
    hearing = min(_OTHER_WATCHES, grace) if "pods" in state.access else grace  # a large namespace is slow to list
    since = max(since, state.released, state.first_seen + hearing - grace)
    if not replicas and not job.reacted:
        doubt = " (or a quota refuses its pods: we may not read Events; set queue_timeout to wait)" if blind else ""
        message = f"no operator has reacted to the job{doubt}; is one running for this kind and namespace?"
        yield Verdict(_after(state, since, grace), Reason.OPERATOR_SILENT, message)
    elif missing and all(tracked.started for tracked in replicas) and not (replicas and job.ref.kind == TRAIN_JOB.name):
        since = max([since, *(tracked.started or 0 for tracked in replicas)])
        message = f"the operator has created {len(replicas)} of the job's {job.needed} pods, and gives no reason"
        yield Verdict(_after(state, since, grace), Reason.OPERATOR_SILENT, message)


def _crash_loops(state: State, job: Job) -> Iterator[Verdict]:
    """The operator ignores its limit under ExitCode, and has none by default."""
    counts: Counter[tuple[str, int]] = Counter()
    runs: dict[tuple[str, int], list[tuple[float, float]]] = {}
    for tracked in state.current():
        pod = tracked.pod
        if tracked.crashes and state.role(pod).restarts:
            # The kubelet counts a restart when the container runs again, not when it crashes.
            counts[pod.role, pod.index] += pod.restarts + (not pod.running and not tracked.succeeded)
            runs.setdefault((pod.role, pod.index), []).extend((c.finished, c.started) for c in tracked.crashes)
    if job.backoff_limit is not None:
        if counts.total() > job.backoff_limit:
            message = f"replicas failed {counts.total()} times, past the backoff limit of {job.backoff_limit}"
            yield Verdict(0, Reason.CRASH_LOOP, message, blames=True)
        return
    for replica, count in counts.items():
        quick = all(end - start < _QUICK_RUN for end, start in sorted(runs[replica])[-_QUICK_CRASHES:])
        if count > _MOST_RESTARTS or (count >= _QUICK_CRASHES and quick):
            yield Verdict(0, Reason.CRASH_LOOP, f"a replica failed {count} times", blames=True)
