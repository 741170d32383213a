"""Whether the attempt is over. Every way of ending has a time; the earliest that has passed is the verdict."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainstep.events.text import describe
from trainstep.events.waiting import OutOfContact, Waiting
from trainstep.monitor.blame.culprit import Evidence, Fault, faults
from trainstep.monitor.endings.cannot_end import cannot_end
from trainstep.monitor.endings.cannot_start import OTHER_WATCHES, cannot_start
from trainstep.monitor.endings.lost_nodes import lost_nodes
from trainstep.monitor.endings.success import after_success
from trainstep.monitor.endings.verdict import Verdict
from trainstep.monitor.endings.watchdogs import watchdogs
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import Outage, State
from trainstep.monitor.state.history import history_of, recorded_ending
from trainstep.monitor.state.limits import GRACE, REFUSAL_GRACE, SETTLE, outage_limit
from trainstep.monitor.state.phases import Phases, phases
from trainstep.monitor.state.waiting import waiting_for
from trainstep.result import Reason
from trainstep.spec.values import format_duration

_TERMINATED = 143
# Whole phrases, since the operators' messages also quote names, and a name has no spaces.
_PAST_DEADLINE = re.compile(r"^DeadlineExceeded\b|longer than specified deadline|past its deadline")
_PAST_BACKOFF = re.compile(r"^BackoffLimitExceeded\b| backoff limit")


@dataclass(frozen=True)
class Assessment:
    verdict: Verdict | None
    next_at: float  # nothing changes before this time without a new observation
    waiting: Waiting | None


def assess(state: State, now: float, not_after: float | None = None) -> Assessment:
    """`not_after` is a deadline of the caller's own, such as an engine's limit on the task."""
    job, endings = state.job, []
    waiting: Waiting | None = None
    if not_after:
        endings.append(Verdict(not_after, Reason.TIMEOUT, "the task's time limit passed"))
    if state.outage:
        waiting = OutOfContact(state.outage.contact.trouble or "")
        endings.append(_out_of_contact(state, state.outage))
    if job:
        reached = phases(state, job)
        waiting = waiting or waiting_for(state, job, reached)
        if state.policy.timeout:
            message = f"the step's timeout of {format_duration(state.policy.timeout)} passed ({describe(waiting)})"
            endings.append(Verdict(history_of(job).started + state.policy.timeout, Reason.TIMEOUT, message))
        reported = _reported(state, job, now)
        is_success_ahead = reported and reported.reason is Reason.SUCCEEDED and reported.at
        if reported and not is_success_ahead:  # what the job itself shows beats any limit of ours
            endings = [reported]
        elif not state.outage:  # in one, what we know of the pods is stale
            endings += filter(None, [reported])
            endings += _unreported(state, job, reached, describe(waiting))
    first = min(endings, key=lambda ending: ending.at, default=None)
    if first and first.at <= now:
        return Assessment(first, now, waiting)
    return Assessment(None, first.at if first else math.inf, waiting)


def seconds_worth_waiting(state: State, assessment: Assessment, now: float) -> float:
    """For a caller that only looks, and has found no verdict: how long to keep watching before it leaves."""
    job = state.job
    if job is None or job.suspended:
        return 0
    if state.ended_seen:  # the pods' news may be a moment behind the job's
        return assessment.next_at - now if assessment.next_at - now <= SETTLE else 0
    if now - job.created > GRACE and not phases(state, job).running:
        return OTHER_WATCHES + 1  # only Events can show that it will never start
    return 0


def _out_of_contact(state: State, outage: Outage) -> Verdict:
    since, limit, contact = outage.since, outage_limit(state.policy), outage.contact
    if contact.reason is Reason.ACCESS_DENIED and outage.same_reason_since + REFUSAL_GRACE < since + limit:
        since, limit = outage.same_reason_since, REFUSAL_GRACE
    return Verdict(since + limit, contact.reason, f"{contact.trouble} (for {format_duration(limit)})")


def needs_fresh_look(state: State, verdict: Verdict) -> bool:
    """Watches can lag or stall, but nothing newer can undo a success in which every trainer was seen to succeed."""
    if verdict.reason is not Reason.SUCCEEDED or state.job is None:
        return True
    expected = {role.type: role.count for role in state.job.roles if role.trains or role.decides}
    trainers = [tracked for tracked in state.replicas() if tracked.pod.role in expected]
    # Until its pod has ended too, an exit may turn out to be the cluster's doing.
    return len(trainers) != sum(expected.values()) or not all(t.succeeded and not t.pod.alive for t in trainers)


def _reported(state: State, job: Job, now: float) -> Verdict | None:
    """The ending that the job itself shows, if it has one."""
    seen = state.ended_seen or now
    recorded = recorded_ending(job)
    if recorded and (recorded.result.state == "Failed" or job.status.succeeded):
        return Verdict(0, recorded.result.reason, recorded.result.message)
    if job.status.succeeded:
        return after_success(state, job, seen)
    failed = job.status.condition("Failed")
    if not (failed or job.gone or job.deleting):
        return None
    found = faults(state)
    clear = bool(found) and found[0].evidence is not Evidence.VICTIM
    if failed:
        said = f"{failed.reason} {failed.message}"
        if _PAST_DEADLINE.search(said):
            return _past_deadline(state, job, now, 0)
        reason = Reason.CRASH_LOOP if job.backoff_limit and _PAST_BACKOFF.search(said) else Reason.JOB_FAILED
        at = 0 if clear or not state.sees_pods else seen + SETTLE
        return Verdict(at, reason, f"the operator failed the job: {failed.message or failed.reason}", blames=True)
    message = "the job was deleted before it had succeeded"
    # With a TTL of 0 the operator deletes a failed job without ever writing Failed.
    return Verdict(seen + SETTLE, Reason.JOB_DELETED, message, blames=any(map(_crashed_by_itself, found)))


def _crashed_by_itself(fault: Fault) -> bool:
    """A pod that is first seen as it goes shows only its final deletion, which comes after the exit that it caused."""
    stopped = fault.pod.deleted is not None and fault.exit is not None and fault.exit.code == _TERMINATED
    return not (fault.lost or fault.pod.running or stopped)


def _past_deadline(state: State, job: Job, now: float, at: float) -> Verdict:
    timeout = state.policy.timeout
    if timeout and history_of(job).started + timeout <= now + 1:  # the job's deadline was a copy of this one
        return Verdict(at, Reason.TIMEOUT, f"the step's timeout of {format_duration(timeout)} passed")
    limit = f" of {format_duration(job.deadline)}" if job.deadline else ""
    return Verdict(at, Reason.DEADLINE_EXCEEDED, f"the job ran past its active deadline{limit}")


def _unreported(state: State, job: Job, reached: Phases, waiting: str) -> Iterator[Verdict]:
    """The endings that the operator would never write."""
    policy = state.policy
    has_pods = not (job.suspended or job.remote)
    if has_pods:
        yield from lost_nodes(state, job)
    causes = []
    # After a success, `finish_timeout` bounds the wait for all but a role that the user awaits.
    if has_pods and (not job.status.succeeded or any(role.awaited for role in job.roles)):
        causes = list(cannot_start(state, job, reached))
        yield from causes
        for ending in cannot_end(state, job, reached):
            yield replace(ending, message=ending.message or "the operator did not fail the job")
    if policy.queue_timeout and not reached.scheduled:
        message = f"still not scheduled after the queue_timeout of {format_duration(policy.queue_timeout)}"
        yield Verdict(reached.queued + policy.queue_timeout, Reason.QUEUE_TIMEOUT, f"{message} ({waiting})")
    if policy.start_timeout and reached.scheduled and not reached.running:
        at = reached.scheduled + policy.start_timeout
        message = f"still not running after the start_timeout of {format_duration(policy.start_timeout)}"
        # A known cause says more than the limit does.
        yield (replace(causes[0], at=at) if causes else Verdict(at, Reason.START_TIMEOUT, f"{message} ({waiting})"))
    if job.deadline and reached.first_scheduled:
        at = reached.first_scheduled + job.deadline
        yield _past_deadline(state, job, at, at)
    yield from watchdogs(state, job, reached)
