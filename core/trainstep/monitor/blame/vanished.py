"""A pod that was deleted while no waiter watched. It has left no status, so only its absence shows."""

import math
import re
from collections import Counter

from trainstep.monitor.observe.observations import Exit, Job
from trainstep.monitor.state.attempt import State

_FAILED_ROLE = re.compile(r"\d+ (\w+) replica\(s\) failed")
_REPLACED_WITHIN = 120  # seconds between a peer's crash and the creation of a deleted pod's successor


def vanished_replica(state: State, victims: list[Exit]) -> str | None:
    """Its name. `victims` are the only crashes that have been seen, and each had lost a peer or stopped with one."""
    job = _job_whose_pods_show(state)
    if job is None:
        return None
    return _missing(state, job, has_victims=bool(victims)) or _replaced(state, job, victims)


def vanished_culprit(state: State, failed_roles: set[str]) -> str | None:
    """Its name, if the operator failed the job for a role in which none of the pods that are left has failed."""
    job = _job_whose_pods_show(state)
    if job is None or _blamed_role(job) in failed_roles:
        return None
    return _missing(state, job, has_victims=False)


def _job_whose_pods_show(state: State) -> Job | None:
    job = state.job
    return None if job is None or job.gone or job.deleting or job.remote or not state.access.get("pods") else job


def _blamed_role(job: Job) -> str | None:
    failed = job.status.condition("Failed")
    blamed = _FAILED_ROLE.search(failed.message) if failed else None
    return blamed[1].lower() if blamed else None


def _missing(state: State, job: Job, *, has_victims: bool) -> str | None:
    """The operator keeps the pod for which it failed the job. Unless it cleans up, it keeps all the others too."""
    if job.removes_failed_pods or (has_victims and job.cleans_up):
        return None
    if (blamed := _blamed_role(job)) is None:
        return "a replica" if _has_counted_a_failure(job) and not _shows_a_failure(state) else None
    present = {(tracked.pod.role, tracked.pod.index) for tracked in state.replicas()}
    roles = [role for role in job.roles if has_victims or role.type == blamed]
    missing = (
        f"{role.name}-{index}" for role in roles for index in range(role.count) if (role.type, index) not in present
    )
    return next(missing, None)


def _has_counted_a_failure(job: Job) -> bool:
    """Kubernetes' own controller does not say whose, and has deleted all the other pods since."""
    failed = job.status.condition("Failed")
    return job.family.is_built_in and failed is not None and failed.reason == "BackoffLimitExceeded"


def _shows_a_failure(state: State) -> bool:
    return any(tracked.crashes for tracked in state.current())


def _replaced(state: State, job: Job, victims: list[Exit]) -> str | None:
    """A pod that was created as its peers lost it, or long after they had started, succeeds one that they lost."""
    pods_seen = Counter((tracked.pod.role, tracked.pod.index) for tracked in state.current())
    replicas = [tracked for tracked in state.replicas() if tracked.pod.role not in job.family.preparing_roles]
    first_start = min((tracked.started for tracked in replicas if tracked.started), default=math.inf)
    for pod in (tracked.pod for tracked in replicas if pods_seen[tracked.pod.role, tracked.pod.index] == 1):
        near = (crash for crash in victims if abs(crash.finished - pod.created) < _REPLACED_WITHIN)
        is_late = victims and pod.created > first_start + _REPLACED_WITHIN
        if is_late or any(crash.started < pod.created for crash in near):
            return state.label(pod)
    return None
