"""Whether a job that the operator calls succeeded has done all its work. The operator looks at one replica only."""

from collections import Counter

from trainstep.families.base import JobRole
from trainstep.monitor.endings.verdict import AT_ONCE, Verdict
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state import limits
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.fallbacks import has_infra_restart
from trainstep.monitor.state.finishing import finishing, unfinished_trainers
from trainstep.result import Reason
from trainstep.spec.status import SUCCESS
from trainstep.spec.values import format_duration

_MOST_NAMED = 10
_FINDING_THE_LEAD = 60  # seconds. A worker starts only once DNS knows the running lead, so it misses a quicker one


def after_success(state: State, job: Job, seen: float) -> Verdict | None:
    """None while the step must wait with no limit. While trainers finish, the success is due at `finish_timeout`."""
    replicas = state.replicas()
    deciding = [tracked for tracked in replicas if state.role(tracked.pod).decides]
    ends = _ends(state)
    stopped = [tracked.pod for tracked in deciding if tracked.lost and (tracked.pod.ended_by or tracked.pod.deleted)]
    if any(not ends or state.role(pod).all_decide for pod in stopped):
        # It exited 0 when it was told to stop. The rest of an elastic job can still do the work.
        if job.elastic and sum(tracked.pod.running and not tracked.lost for tracked in deciding) >= job.needed:
            return None
        return Verdict.blaming(AT_ONCE, Reason.REPLICA_LOST, "")
    if not deciding and removed_by_suspension(state, deciding_only=True):
        return Verdict(AT_ONCE, Reason.REPLICA_LOST)
    end = min(ends, default=_succeeded_at(job) or seen)
    if any(_spoils(state, job, tracked, end) for tracked in replicas):
        return Verdict.blaming(AT_ONCE, Reason.JOB_FAILED, "the operator reported success all the same")
    for role in _with_missing_pods(state, job):
        if role.awaited or has_infra_restart(job, state.policy):
            return Verdict(seen + limits.BETWEEN_WATCHES, Reason.REPLICA_LOST, f"the job succeeded, but {_doubt(role)}")
    if not all(tracked.succeeded for tracked in replicas if state.role(tracked.pod).awaited):
        return None
    if finishing(state, job):
        return Verdict(state.deadline(end, limits.FINISHING), Reason.SUCCEEDED)
    # Just after a gap, a trainer that seems never to have started may be at work.
    reported_by = state.gap.earliest_end(limits.FINISHING, state.policy)
    unstarted = (each.pod for each in unfinished_trainers(state) if not each.started and each.pod.node)
    is_in_doubt = seen < reported_by and any(pod.alive and job.outlasts_lead(state.role(pod)) for pod in unstarted)
    return Verdict(reported_by if is_in_doubt else AT_ONCE, Reason.SUCCEEDED)


def after_the_lead(state: State, job: Job) -> Verdict | None:
    """A job that succeeds only with its last replica would wait for ever for a worker that idles."""
    others, ends = unfinished_trainers(state), _ends(state)
    roles = [state.role(tracked.pod) for tracked in others]
    are_only_workers = all(role.all_decide and not (role.decides or role.awaited) for role in roles)
    if not (ends and others and are_only_workers and len(state.replicas()) == job.needed):
        return None
    ran_beside_it = all(each.pod.running and (each.started or 0) <= min(ends) for each in others)
    if not ran_beside_it or others != finishing(state, job) or any(each.crashes for each in others):
        return None
    return Verdict(state.deadline(min(ends), limits.FINISHING), Reason.SUCCEEDED)


def still_at_work(state: State, job: Job) -> str | None:
    """The trainers whose work `finish_timeout` would cut off. One that has been silent since the lead ended is idle."""
    second_after = int(min(_ends(state), default=_succeeded_at(job) or state.ended_seen or 0)) + 1

    def is_at_work(tracked: Tracked) -> bool:
        return job.promise == "function" or (state.transcript(tracked.pod).written or 0) > second_after

    names = [state.label(tracked.pod) for tracked in finishing(state, job) if is_at_work(tracked)]
    if not names:
        return None
    limit = format_duration(state.policy.finish_timeout)
    return f"{_listed(names)} still at work {limit} after the lead had finished; raise finish_timeout"


def never_ran(state: State, job: Job) -> str | None:
    """The trainers that the lead has finished without. It cannot have needed them, so their share is undone."""
    runs = [each.pod.exit for each in state.replicas() if state.role(each.pod).decides and each.succeeded]
    lead = next((run for run in runs if run and run.finished - run.started > _FINDING_THE_LEAD), None)
    if lead is None or job.elastic:
        return None
    names = [
        state.label(tracked.pod)
        for tracked in unfinished_trainers(state)
        if not tracked.started
        and job.lets_finish(state.role(tracked.pod))
        and tracked.pod.created <= lead.started + limits.BETWEEN_WATCHES  # a later pod replaces one that may have run
    ]
    if not names:
        return None
    remedy = "start the trainer with torchrun or a barrier, so that the lead waits for its peers"
    return f"{_listed(names)} never started, and the lead finished alone; {remedy}"


def cut_off(state: State, job: Job) -> list[str]:
    """Warnings about the trainers of a succeeded job that did not get to their own end."""
    waited_for = {tracked.pod.uid for tracked in finishing(state, job)}
    names: dict[str, list[str]] = {}
    for tracked in unfinished_trainers(state):
        if tracked.pod.uid in waited_for:
            why = f"silent for all of the finish_timeout of {format_duration(state.policy.finish_timeout)}"
        elif not tracked.started:
            why = "not yet started when the job ended"
        elif job.elastic and (tracked.crashes or tracked.pod.ended_by):
            continue  # the job got over it
        else:
            why = "still at work when the job ended" + (" (see clean_pod_policy)" if job.cleans_up else "")
        names.setdefault(why, []).append(state.label(tracked.pod))
    doubts = map(_doubt, _with_missing_pods(state, job))
    return [*(f"{_listed(each)} cut off: {why}" for why, each in names.items()), *doubts]


def _with_missing_pods(state: State, job: Job) -> list[JobRole]:
    """The roles whose work may have gone on after the lead's, and of which a pod went while no waiter watched."""
    present = Counter(tracked.pod.role for tracked in state.replicas())
    keeps_pods = not (job.elastic or job.gone or job.deleting)
    roles = (
        role for role in job.roles if role.awaited or (keeps_pods and job.outlasts_lead(role) and not role.decides)
    )
    return [role for role in roles if present[role.type] < role.count and state.sees_pods]


def _doubt(role: JobRole) -> str:
    return f"a pod of {role.name} is missing, so we cannot tell that it finished"


def removed_by_suspension(state: State, *, deciding_only: bool = False) -> bool:
    """Whether pods from before the job was last admitted have been seen."""
    earlier = (each.pod for each in state.owned() if each.pod.deleted and state.is_from_earlier_admission(each.pod))
    return any(state.role(pod).decides or not deciding_only for pod in earlier)


def _ends(state: State) -> list[float]:
    """When the replicas that decide the job's end succeeded."""
    deciding = (tracked for tracked in state.replicas() if state.role(tracked.pod).decides)
    return [tracked.pod.exit.finished for tracked in deciding if tracked.pod.exit and tracked.succeeded]


def _spoils(state: State, job: Job, tracked: Tracked, end: float) -> bool:
    """Whether this replica crashed, or was taken away, while its work still counted. Times are whole seconds."""
    role, pod = state.role(tracked.pod), tracked.pod
    crashes = [crash.finished for crash in tracked.crashes if not (job.elastic and crash.started > end)]
    if role.awaited:
        return bool(tracked.lost or (pod.exit in tracked.crashes and not role.restarts))
    if not (role.trains or role.decides) or role.idle or tracked.succeeded or not tracked.started:
        return False
    is_being_removed = job.cleans_up or job.gone or job.deleting
    cleaned_up = is_being_removed and (pod.deleted or 0) >= (_succeeded_at(job) or end)
    taken_away = pod.ended_by or (pod.deleted and not cleaned_up)
    losses = [tracked.lost.at] if tracked.lost and taken_away else []
    last_counted = float("inf") if role.finishes else end
    if any(end <= at <= last_counted for at in (*crashes, *losses)):
        return True
    if job.elastic:  # it has got over whatever came before its end
        return False
    not_got_over = losses if role.restarts else [*crashes, *losses]
    return any(at < end for at in not_got_over)


def _succeeded_at(job: Job) -> float | None:
    return job.status.since(*SUCCESS)


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return f"{', '.join(names[:_MOST_NAMED])}{more} {'was' if len(names) == 1 else 'were'}"
