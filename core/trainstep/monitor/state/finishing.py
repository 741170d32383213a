"""The trainers that have work left when the lead has succeeded."""

import math

from trainstep.families.base import JobRole
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State, Tracked


def finishing(state: State, job: Job) -> list[Tracked]:
    """The trainers that may work on after the lead. One that still waits for the lead's name never will."""
    return [
        tracked
        for tracked in unfinished_trainers(state)
        if _may_finish(job, state.role(tracked.pod))
        and tracked.pod.alive
        and not (tracked.lost or tracked.pod.awaits_lead or (job.elastic and _came_too_late(job, tracked)))
    ]


def unfinished_trainers(state: State) -> list[Tracked]:
    """MPI workers only host ranks, so they have no end of their own."""
    trainers = (t for t in state.replicas() if (role := state.role(t.pod)).trains and not role.idle)
    return [tracked for tracked in trainers if not tracked.succeeded]


def _came_too_late(job: Job, tracked: Tracked) -> bool:
    """An elastic job has done its work without a replica that was down as it ended."""
    return not tracked.pod.running or (tracked.pod.ready_since or 0) > (job.status.since("Succeeded") or math.inf)


def _may_finish(job: Job, role: JobRole) -> bool:
    return job.lets_finish(role) and not (job.gone or job.deleting)
