"""Whether the attempt is over. Every way of ending has a time, and the earliest is the verdict once it has passed."""

import re
from collections.abc import Iterator
from dataclasses import replace

from trainstep.events.text import describe
from trainstep.events.waiting import OutOfContact, Waiting
from trainstep.monitor.blame.faults import Sign, faults
from trainstep.monitor.endings.cannot_end import cannot_end
from trainstep.monitor.endings.cannot_start import cannot_start
from trainstep.monitor.endings.lost_nodes import lost_nodes
from trainstep.monitor.endings.success import after_success, after_the_lead
from trainstep.monitor.endings.verdict import AT_ONCE, NEVER, Verdict
from trainstep.monitor.endings.watchdogs import watchdogs
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state import limits
from trainstep.monitor.state.attempt import Outage, State
from trainstep.monitor.state.fallbacks import next_for_a_place
from trainstep.monitor.state.history import history_of, recorded_ending
from trainstep.monitor.state.phases import Phases, phases
from trainstep.monitor.state.waiting import hold, waiting_for
from trainstep.result import Reason
from trainstep.spec.values import format_duration

# Whole phrases, since the operators' messages also quote names, and a name has no spaces.
_PAST_DEADLINE = re.compile(r"^DeadlineExceeded\b|longer than specified deadline|past its deadline")
_PAST_BACKOFF = re.compile(r"^BackoffLimitExceeded\b| backoff limit")


def assess(state: State, now: float, not_after: float | None = None) -> tuple[Verdict, Waiting | None]:
    """The verdict that comes first if nothing more is observed, and what the job waits for until then.

    `not_after` is a deadline of the caller's own, such as an engine's limit on the task.
    """
    job, verdicts = state.job, [NEVER]
    waiting: Waiting | None = None
    if not_after:
        verdicts.append(Verdict(not_after, Reason.TIMEOUT, "the task's time limit passed"))
    if state.outage:
        waiting = OutOfContact(state.outage.contact.trouble or "")
        verdicts.append(_out_of_contact(state, state.outage))
    if job:
        reached = phases(state, job)
        waiting = waiting or waiting_for(state, job, reached)
        if state.policy.timeout:
            message = f"the step's timeout of {format_duration(state.policy.timeout)} passed ({describe(waiting)})"
            verdicts.append(Verdict(step_deadline(state, job), Reason.TIMEOUT, message))
        reported = _reported(state, job, now)
        is_success_ahead = reported and reported.reason is Reason.SUCCEEDED and reported.at != AT_ONCE
        if reported and not is_success_ahead:  # what the job itself shows beats any limit of ours
            verdicts = [reported]
        elif not state.outage:  # in one, what we know of the pods is stale
            verdicts += [reported or NEVER, *_unreported(state, job, reached, describe(waiting))]
    return min(verdicts, key=lambda verdict: verdict.at), waiting


def step_deadline(state: State, job: Job) -> float:
    return state.deadline(history_of(job).started, limits.WHOLE_STEP)


def needs_fresh_look(state: State, verdict: Verdict) -> bool:
    """Watches can lag or stall, but nothing newer can undo a success in which every trainer was seen to succeed."""
    if verdict.reason is not Reason.SUCCEEDED or state.job is None:
        return True
    expected = {role.type: role.count for role in state.job.roles if role.trains or role.decides}
    trainers = [tracked for tracked in state.replicas() if tracked.pod.role in expected]
    # Until its pod has ended too, an exit may turn out to be the cluster's doing.
    return len(trainers) != sum(expected.values()) or not all(t.succeeded and not t.pod.alive for t in trainers)


def _out_of_contact(state: State, outage: Outage) -> Verdict:
    contact, clocks = outage.contact, [(outage.since, limits.OUTAGE)]
    if contact.reason is Reason.ACCESS_DENIED:
        clocks.append((outage.same_reason_since, limits.REFUSED_CREDENTIALS))
    at, seconds = min((state.deadline(since, limit), limit.seconds(state.policy)) for since, limit in clocks)
    return Verdict(at, contact.reason, f"{contact.trouble} (for {format_duration(seconds)})")


def _reported(state: State, job: Job, now: float) -> Verdict | None:
    """The ending that the job itself shows, if it has one."""
    pods_have_spoken = (state.ended_seen or now) + limits.BETWEEN_WATCHES
    recorded = recorded_ending(job)
    if recorded:
        return Verdict(AT_ONCE, recorded.result.reason, recorded.result.message)
    if job.status.succeeded:
        return after_success(state, job, state.ended_seen or now)
    failed = job.status.condition("Failed")
    if not (failed or job.gone or job.deleting):
        return None
    found = faults(state)
    if not failed:
        message = "the job was deleted before it had succeeded"
        # With a TTL of 0 the operator deletes a failed job without ever writing Failed.
        has_crashed = any(not (fault.lost or fault.pod.running) for fault in found)
        return Verdict(pods_have_spoken, Reason.JOB_DELETED, message, blames=has_crashed)
    said = f"{failed.reason} {failed.message}"
    if _PAST_DEADLINE.search(said):
        return replace(_past_deadline(state, job, now), at=AT_ONCE)
    reason = Reason.CRASH_LOOP if job.backoff_limit and _PAST_BACKOFF.search(said) else Reason.JOB_FAILED
    has_culprit = bool(found) and found[0].sign is not Sign.VICTIM
    at = AT_ONCE if has_culprit or not state.sees_pods else pods_have_spoken
    return Verdict.blaming(at, reason, f"the operator failed the job: {failed.message or failed.reason}")


def _past_deadline(state: State, job: Job, at: float) -> Verdict:
    if (timeout := state.policy.timeout) and step_deadline(state, job) <= at + 1:  # the job's was a copy of this one
        return Verdict(at, Reason.TIMEOUT, f"the step's timeout of {format_duration(timeout)} passed")
    limit = f" of {format_duration(job.deadline)}" if job.deadline else ""
    return Verdict(at, Reason.DEADLINE_EXCEEDED, f"the job ran past its active deadline{limit}")


def _unreported(state: State, job: Job, reached: Phases, waiting: str) -> Iterator[Verdict]:
    """The endings that the operator would never write."""
    policy = state.policy
    has_pods = not (job.suspended or job.remote)
    if has_pods:
        yield from lost_nodes(state, job)
        yield from filter(None, [after_the_lead(state, job)])
    causes = []
    # After a success, `finish_timeout` bounds the wait for all but a role that the user awaits.
    if has_pods and (not job.status.succeeded or any(role.awaited for role in job.roles)):
        causes = list(cannot_start(state, job, reached))
        yield from causes
        yield from cannot_end(state, job, reached)
    if not (reached.scheduled or _is_being_suspended(job)):
        yield from _without_a_place(state, job, reached, waiting)
    if policy.start_timeout and reached.scheduled and not reached.running:
        at = state.deadline(reached.scheduled - reached.waited.starting, limits.STARTING)
        message = f"still not running after the start_timeout of {format_duration(policy.start_timeout)} ({waiting})"
        # A known cause says more than the limit does.
        yield replace(causes[0], at=at) if causes else Verdict(at, Reason.START_TIMEOUT, message)
    if job.deadline and reached.first_scheduled:
        yield _past_deadline(state, job, reached.first_scheduled + job.deadline)
    yield from watchdogs(state, job, reached)


def _without_a_place(state: State, job: Job, reached: Phases, waiting: str) -> Iterator[Verdict]:
    """`queue_timeout` fails only a job that has no fallback to go to."""
    seconds, entry = limits.QUEUED.seconds(state.policy), next_for_a_place(state, job, reached)
    since = _queued_since(state, job, reached)
    if entry and entry.after:
        seconds = min(seconds, entry.after)
        message = f"still not scheduled after {format_duration(seconds)} ({waiting})"
        yield Verdict(since + seconds, Reason.QUEUE_TIMEOUT, message, fallback=entry)
    elif state.policy.queue_timeout:
        message = f"still not scheduled after the queue_timeout of {format_duration(seconds)} ({waiting})"
        yield Verdict(state.deadline(since, limits.QUEUED), Reason.QUEUE_TIMEOUT, message)


def _queued_since(state: State, job: Job, reached: Phases) -> float:
    """A job may have run before we came, and have lost a pod since. Not if it is held, or has only its first pods."""
    since, replicas = reached.waited.until - reached.waited.queued, state.replicas()
    has_first_pods = replicas and not any(each.started or state.is_replacement(each.pod) for each in replicas)
    is_held = job.suspended or (not replicas and hold(state, job))
    return since if has_first_pods or is_held or not state.gap.kubelets_back else max(since, state.attached)


def _is_being_suspended(job: Job) -> bool:
    """A job's spec changes a moment before its status, and only that says since when it has been suspended."""
    return job.suspended and job.reacted and not job.status.condition("Suspended")
