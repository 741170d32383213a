"""Whose logs are read while a job runs, and which of them are shown."""

from dataclasses import dataclass

from trainstep.monitor.observe.observations import Pod
from trainstep.monitor.state.attempt import State

ALL_UP_TO = 8


@dataclass(frozen=True)
class Reading:
    pod: Pod
    container: str
    shown: bool
    whole: bool  # from the first line, and live; otherwise only its end
    searched: bool = False  # all of it for results, and its end for anything else


def steady_readings(state: State) -> list[Reading]:
    """The lead's log is read whatever the setting, since it may hold the result or show a stall."""
    if state.job is None:
        return []
    mode, lead_role = state.policy.logs, state.lead_role()
    watched = [(lead_role.type, 0)] if lead_role else []
    if state.policy.stall_timeout and not state.job.finished:  # a TrainJob goes on when its lead has finished
        at_work = (t.pod for t in state.replicas() if lead_role and t.pod.role == lead_role.type and not t.succeeded)
        watched += [(pod.role, pod.index) for pod in at_work][:1]
    small = sum(role.count for role in state.job.roles) <= ALL_UP_TO
    everyone = mode == "all" or (mode == "auto" and small)
    readings = []
    for pod in (tracked.pod for tracked in state.owned() if tracked.started):
        is_wanted = everyone or (pod.role, pod.index) in watched
        if is_wanted or state.patterns.rules:  # any replica may print what a rule looks for
            readings.append(Reading(pod, pod.container, shown=is_wanted and mode != "none", whole=True))
    return readings
