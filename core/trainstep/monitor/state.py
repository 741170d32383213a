"""All that is known about one attempt. Observations may come late, twice or out of order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from trainstep.monitor.observations import (
    Access,
    Contact,
    Event,
    Exit,
    Hold,
    Job,
    JobRef,
    Observation,
    Output,
    Pod,
    Role,
)
from trainstep.monitor.transcript import Transcript
from trainstep.spec.policy import StepPolicy

_ON_ITS_WAY = ("ContainerCreating", "PodInitializing", "CrashLoopBackOff")


@dataclass
class Tracked:
    """A pod, with what its latest state no longer shows."""

    pod: Pod
    started: float | None = None
    blocked_since: float | None = None  # when the kubelet first reported that it cannot start it
    crashes: dict[Exit, int] = field(default_factory=dict)  # its own, each with the order in which we saw it
    lost: tuple[float, int] | None = None  # when something else ended it, and that order

    @property
    def succeeded(self) -> bool:
        ended = self.pod.exit
        return not self.lost and (self.pod.phase == "Succeeded" or (ended is not None and ended.code == 0))


@dataclass
class State:
    ref: JobRef
    policy: StepPolicy
    job: Job | None = None
    ended_seen: float | None = None  # when we learnt that the job had ended or gone
    pods: dict[str, Tracked] = field(default_factory=dict)
    events: dict[tuple[str, str], Event] = field(default_factory=dict)
    holds: dict[str, Hold] = field(default_factory=dict)
    access: dict[str, bool] = field(default_factory=dict)
    transcripts: dict[tuple[str, str], Transcript] = field(default_factory=dict)
    outage: tuple[float, Contact] | None = None
    reconnected: float = 0
    first_seen: float = 0  # when we first saw the job
    released: float = 0  # when we learnt that a queue had let it go
    _order: int = 0

    def record(self, seen: Observation, now: float) -> None:
        """Takes in one observation, at a cost that does not grow with the job."""
        if isinstance(seen, Job):
            self._record_job(seen, now)
        elif isinstance(seen, Pod):
            self._record_pod(seen, now)
        elif isinstance(seen, Event):
            known = self.events.get((seen.about, seen.reason))
            if known is None or known.last <= seen.last:
                self.events[seen.about, seen.reason] = seen
        elif isinstance(seen, Hold):
            if not seen.message and seen != self.holds.get(seen.source):
                self.released = now
            self.holds[seen.source] = seen
        elif isinstance(seen, Access):
            self.access[seen.resource] = seen.allowed
        elif isinstance(seen, Output):
            pattern = re.compile(self.policy.progress_pattern) if self.policy.progress_pattern else None
            self.transcripts.setdefault((seen.pod_uid, seen.container), Transcript()).add(seen, pattern)
        elif isinstance(seen, Contact) and seen.trouble:
            self.outage = (self.outage[0] if self.outage else now, seen)
        elif isinstance(seen, Contact) and self.outage:
            self.outage, self.reconnected = None, now

    def current(self) -> Iterator[Tracked]:
        """This job's pods, without those of a namesake before it or those that a suspension removed."""
        if self.job is None:
            return
        admitted = self.admitted
        for tracked in self.pods.values():
            pod = tracked.pod
            removed = pod.deleted is not None or pod.gone
            if self.owns(pod) and not (removed and (self.job.suspended or pod.created < admitted)):
                yield tracked

    def owns(self, pod: Pod) -> bool:
        return self.job is not None and self.job.owns(pod)

    def replicas(self) -> list[Tracked]:
        """The newest pod of each replica, in role order."""
        newest: dict[tuple[str, int], Tracked] = {}
        for tracked in sorted(self.current(), key=lambda each: (each.pod.created, not each.pod.gone)):
            newest[tracked.pod.role, tracked.pod.index] = tracked
        order = {role.type: place for place, role in enumerate(self.job.roles if self.job else ())}
        return [newest[key] for key in sorted(newest, key=lambda key: (order.get(key[0], len(order)), key))]

    @property
    def admitted(self) -> float:
        """When the job was created, or last resumed."""
        resumed = self.job and self.job.status.condition("Suspended", status="False")
        if resumed and resumed.last_transition_time:
            return resumed.last_transition_time.timestamp()
        return self.job.created if self.job else 0

    def role(self, pod: Pod) -> Role:
        roles = (role for role in (self.job.roles if self.job else ()) if role.type == pod.role)
        return next(roles, None) or Role(pod.role, pod.role, 0, restarts=True, trains=False)

    def label(self, pod: Pod) -> str:
        return f"{self.role(pod).name}-{pod.index}"

    def transcript(self, pod: Pod) -> Transcript:
        ended = pod.exit or pod.last_exit
        return self.transcripts.get((pod.uid, ended.container if ended else pod.container)) or Transcript()

    def scrub(self, text: str) -> str:
        """`text` without the values of variables whose names say that they are secret."""
        for secret in self.job.secrets if self.job else ():
            text = text.replace(secret, "***")
        return text

    def _record_job(self, job: Job, now: float) -> None:
        known = self.job
        if job.ref.uid != self.ref.uid:
            return
        if known:
            newer = job if job.version >= known.version else known
            job = replace(newer, gone=True) if known.gone or job.gone else newer
        self.job, self.first_seen = job, self.first_seen or now
        if job.gone or job.deleting or job.status.succeeded or job.status.failed:
            self.ended_seen = self.ended_seen or now
        else:
            self.ended_seen = None

    def _record_pod(self, pod: Pod, now: float) -> None:
        tracked = self.pods.setdefault(pod.uid, Tracked(pod))
        self._order += 1
        # The kubelet's final deletion moves the timestamp to after the container's end.
        pod = replace(pod, deleted=min(filter(None, (pod.deleted, tracked.pod.deleted)), default=None))
        removed = pod.disrupted or pod.deleted
        for ended in filter(None, (pod.last_exit, pod.exit)):
            its_own = not pod.ended_by and (removed is None or ended.finished < removed)
            if ended.code and (its_own or (ended is pod.last_exit and ended.reason != "ContainerStatusUnknown")):
                tracked.crashes.setdefault(ended, self._order)
        tracked.started = min(filter(None, (tracked.started, pod.started)), default=None)
        was_done = tracked.pod.exit is not None and not (tracked.pod.deleted or tracked.pod.ended_by)
        newer = pod if pod.version >= tracked.pod.version else tracked.pod
        tracked.pod = pod = replace(newer, gone=True) if tracked.pod.gone or pod.gone else newer

        done = was_done or pod.exit in tracked.crashes or _finished_first(pod)
        if (pod.ended_by or pod.deleted or pod.gone) and not done and not tracked.lost and not tracked.succeeded:
            finished = pod.exit.finished if pod.exit else None
            tracked.lost = (pod.disrupted or pod.deleted or finished or now, self._order)
        if pod.waiting and pod.waiting[0] not in _ON_ITS_WAY:
            tracked.blocked_since = tracked.blocked_since or now
        else:
            tracked.blocked_since = None


def _finished_first(pod: Pod) -> bool:
    return pod.exit is not None and pod.deleted is not None and not pod.ended_by and pod.exit.finished < pod.deleted
