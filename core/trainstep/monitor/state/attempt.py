"""All that is known about one attempt. Observations may come late, twice or out of order."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from trainstep.families.base import JobRole
from trainstep.monitor.logscan.patterns import Patterns
from trainstep.monitor.logscan.progress.course import Course
from trainstep.monitor.logscan.progress.sightings import sighting_of
from trainstep.monitor.logscan.transcript import Transcript
from trainstep.monitor.observe.observations import (
    UNSTARTED,
    Access,
    ClusterEvent,
    Contact,
    Eviction,
    Exit,
    Hold,
    Job,
    NodeAnswer,
    Observation,
    Output,
    Pod,
    Position,
    Reported,
)
from trainstep.monitor.state.history import Waited, stored_first_epoch, stored_policy, stored_wait
from trainstep.monitor.state.limits import NO_FAILURE, Gap, Limit
from trainstep.result import JobRef
from trainstep.spec import marks
from trainstep.spec.policy import StepPolicy
from trainstep.spec.secrets import NO_SECRETS

_JUST_SUBMITTED = 10
_TERMINATED = 143
_ON_ITS_WAY = ("ContainerCreating", "PodInitializing", UNSTARTED, "CrashLoopBackOff")
_NO_SUCH_IMAGE = re.compile(
    r"not found|manifest unknown|name unknown|does not exist|unauthorized|authorization failed|authentication required"
    r"|denied|forbidden|no basic auth|no such host|x509:|no match for platform|no matching manifest",
    re.IGNORECASE,
)
_REGISTRY_BUSY = re.compile(r"too ?many ?requests|rate limit|QPS exceeded|quota exceeded", re.IGNORECASE)
_ADDRESS = re.compile(r'"[^"]*"|\S*/\S*')  # they hold names that the user chose


class Loss(NamedTuple):
    at: float
    order: int  # in which we saw it, which tells apart what happened within one second


class Outage(NamedTuple):
    since: float
    contact: Contact  # the latest trouble
    same_reason_since: float


@dataclass
class Tracked:
    """A pod, with what its latest state no longer shows."""

    pod: Pod
    started: float | None = None
    blocked_since: float | None = None  # when the kubelet first reported that it cannot start it
    pull_error: str = ""  # the registry's last answer
    crashes: dict[Exit, int] = field(default_factory=dict)  # its own, each with the order in which we saw it
    lost: Loss | None = None  # something other than its own code ended it
    rebooted: float | None = None  # when its node came back, and its container was started again
    runs_own_init: bool = False  # when last seen before its deletion: an init container of the user's was at work
    has_answered: bool = False  # its kubelet, to a probe
    unanswered: tuple[float, float] | None = None  # the first and the last of the probes since then

    @property
    def no_such_image(self) -> bool:
        """Whether the registry has said what asking again will not change."""
        said = _ADDRESS.sub("", self.pull_error.replace(self.pod.image, "") if self.pod.image else self.pull_error)
        return bool(_NO_SUCH_IMAGE.search(said)) and not _REGISTRY_BUSY.search(said)

    @property
    def succeeded(self) -> bool:
        ended = self.pod.exit
        return not self.lost and (self.pod.phase == "Succeeded" or (ended is not None and ended.code == 0))


@dataclass
class State:
    ref: JobRef
    policy: StepPolicy
    stays: bool = False  # until the job ends. Whoever only looks is new each time, and must still come to a verdict
    job: Job | None = None
    ended_seen: float | None = None  # when we learnt that the job had ended or gone
    pods: dict[str, Tracked] = field(default_factory=dict)
    events: dict[tuple[str, str], ClusterEvent] = field(default_factory=dict)
    holds: dict[str, Hold] = field(default_factory=dict)
    position: int | None = None  # in Kueue's queue
    evictions: list[Eviction] = field(default_factory=list)  # those that we saw
    times_evicted: Counter[str] = field(default_factory=Counter)  # by reason, and with those that we missed
    access: dict[str, bool] = field(default_factory=dict)
    transcripts: dict[tuple[str, str], Transcript] = field(default_factory=dict)
    outage: Outage | None = None
    gap: Gap = field(default_factory=Gap)
    attached: float = 0  # when we first saw the job
    waited: Waited = field(default_factory=lambda: Waited(until=0))  # before the `turns`
    turns: list[tuple[float, bool]] = field(default_factory=list)  # when it was suspended (True) or admitted (False)
    released: float = 0  # when we learnt that a queue had let it go; the first time, until an operator has reacted
    stored_trail: str | None = None  # what an earlier waiter had left on the job
    first_epoch: int | None = None  # the trainer's number for it, if an earlier attempt or waiter has seen that
    reported: Course | None = None  # from the job's status
    reported_rise: float = 0
    patterns: Patterns = field(init=False)
    _order: int = 0

    def __post_init__(self) -> None:
        self.patterns = Patterns.of(self.policy)

    @classmethod
    def of(cls, job: Job, pods: list[Pod] | None, now: float) -> "State":
        """From one reading, for whoever does not wait. `pods` is None if they may not be read."""
        state = cls(job.ref, stored_policy(job))
        state.record(job, now)
        state.record(Access("pods", allowed=pods is not None), now)
        for pod in pods or ():
            state.record(pod, now)
        return state

    def record(self, seen: Observation, now: float) -> None:
        """Takes in one observation, at a cost that does not grow with the job."""
        if isinstance(seen, Job):
            self._record_job(seen, now)
        elif isinstance(seen, Pod):
            self._record_pod(seen, now)
        elif isinstance(seen, ClusterEvent):
            self._record_event(seen)
        elif isinstance(seen, Hold):
            self._record_hold(seen, now)
        elif isinstance(seen, Position):
            self.position = seen.number
        elif isinstance(seen, Access):
            self.access[seen.resource] = seen.allowed
        elif isinstance(seen, Output):
            transcript = self.transcripts.setdefault(
                (seen.pod_uid, seen.container), Transcript(first_epoch=self.first_epoch)
            )
            transcript.add(seen, self.patterns, self.job.secrets if self.job else NO_SECRETS)
            if seen.lines:  # an earlier refusal came from a server that was starting
                self.access["logs"] = True
        elif isinstance(seen, Contact):
            self._record_contact(seen, now)
        elif isinstance(seen, NodeAnswer) and not self.outage:
            _record_answer(self.pods[seen.pod_uid], seen, now)

    def owned(self) -> list[Tracked]:
        """Every pod that this job has had, without those of a namesake before it."""
        return [tracked for tracked in self.pods.values() if self.job and self.job.owns(tracked.pod)]

    def current(self) -> list[Tracked]:
        """This job's pods, without those that a suspension removed, and spares."""
        return _without_spares([tracked for tracked in self.owned() if not self.suspension_removed(tracked.pod)])

    def suspension_removed(self, pod: Pod) -> bool:
        removed = pod.deleted is not None or pod.gone
        return removed and self.job is not None and (self.job.suspended or self.is_from_earlier_admission(pod))

    def is_from_earlier_admission(self, pod: Pod) -> bool:
        """Its age does not tell: a controller may make a resumed job's pods first, and only then note the time."""
        ends = [at for at in (pod.deleted, pod.exit and pod.exit.finished) if at]
        return pod.created < self.admitted and (min(ends) <= self.admitted if ends else not pod.alive)

    def is_replacement(self, pod: Pod) -> bool:
        """Whether it was made too long after the job's admission to be one of the first."""
        return pod.created > self.admitted + NO_FAILURE.default

    def replicas(self) -> list[Tracked]:
        """The newest pod of each replica, in role order."""
        newest: dict[tuple[str, int], Tracked] = {}
        for tracked in sorted(self.current(), key=lambda each: (each.pod.created, not each.pod.gone)):
            newest[tracked.pod.role, tracked.pod.index] = tracked
        order = {role.type: place for place, role in enumerate(self.job.roles if self.job else ())}
        return [newest[key] for key in sorted(newest, key=lambda key: (order.get(key[0], len(order)), key))]

    @property
    def sees_pods(self) -> bool:
        return self.access.get("pods") is not False and not (self.job and self.job.remote)

    def deadline(self, since: float, limit: Limit) -> float:
        """When trouble that began at `since` has lasted for too long."""
        return max(since + limit.seconds(self.policy), self.gap.earliest_end(limit, self.policy))

    @property
    def admitted(self) -> float:
        """When the job was created, or last resumed."""
        return (self.job.status.since("Suspended", status="False") or self.job.created) if self.job else 0

    def role(self, pod: Pod) -> JobRole:
        roles = (role for role in (self.job.roles if self.job else ()) if role.type == pod.role)
        return next(roles, None) or JobRole(pod.role, pod.role, 0, restarts=True, trains=False)

    def lead_role(self) -> JobRole | None:
        """Its first replica is the lead. A runtime may add a role that the job does not count."""
        present = {tracked.pod.role for tracked in self.current()}
        return next((role for role in (self.job.roles if self.job else ()) if role.count or role.type in present), None)

    def label(self, pod: Pod) -> str:
        return f"{self.role(pod).name}-{pod.index}"

    def transcript(self, pod: Pod) -> Transcript:
        ended = pod.exit or pod.last_exit
        return self.transcripts.get((pod.uid, ended.container if ended else pod.container)) or Transcript()

    def scrub(self, text: str) -> str:
        return self.job.secrets.masked(text) if self.job else text

    def _record_contact(self, contact: Contact, now: float) -> None:
        known = self.outage
        if contact.trouble:
            known = known or Outage(now, contact, now)
            is_same = known.contact.reason is contact.reason
            self.outage = Outage(known.since, contact, known.same_reason_since if is_same else now)
        elif known:
            self.outage, self.gap = None, self.gap.followed_by(known.since, now)

    def _record_hold(self, hold: Hold, now: float) -> None:
        known = self.holds.get(hold.source)
        if not hold.message and (known is None or known.message):
            self.released = now if self.job and self.job.reacted else self.released or now
            self.position = None
        self.holds[hold.source] = hold
        if hold.eviction and hold.eviction not in self.evictions:
            self.evictions.append(hold.eviction)
        self.times_evicted |= Counter(dict(hold.times_evicted)) | Counter(each.reason for each in self.evictions)

    def _record_event(self, event: ClusterEvent) -> None:
        known = self.events.get((event.about, event.reason))
        if known is None or known.last <= event.last:
            self.events[event.about, event.reason] = event
        # Between pulls, an older kubelet keeps the registry's answer only here.
        if event.message.startswith("Failed to pull") and event.about in self.pods:
            self.pods[event.about].pull_error = event.message

    def _record_job(self, job: Job, now: float) -> None:
        known = self.job
        if job.ref.uid != self.ref.uid:
            return
        if known:
            newer = job if job.version >= known.version else known
            job = replace(newer, gone=True) if known.gone or job.gone else newer
        else:
            self.attached, self.waited = now, stored_wait(job)
            self.stored_trail, self.first_epoch = job.annotations.get(marks.TRAIL), stored_first_epoch(job)
            if self.stays and now - job.created > _JUST_SUBMITTED:  # for all we know, there was an outage until now
                self.gap = self.gap.followed_by(job.created, now)
        self._record_turn(job)
        if job.reported and job.reported != (known and known.reported):
            self._record_reported(job.reported)
        self.job = job
        if job.gone or job.deleting or job.status.succeeded or job.status.failed:
            self.ended_seen = self.ended_seen or now
        else:
            self.ended_seen = None

    def _record_turn(self, job: Job) -> None:
        suspended = job.status.since("Suspended")
        at = suspended or job.status.since("Suspended", status="False")
        if at is None or (at, bool(suspended)) in self.turns[-1:] or (at == self.waited.until and not self.turns):
            return
        if self.outage or at < int(max(self.attached, self.gap.kubelets_back)):  # it may have run while we were away
            was_evicted = job.spec_changes > (0 if suspended else 1)
            self.waited, self.turns = Waited(until=at, may_have_run=was_evicted), []
        else:
            self.turns.append((at, bool(suspended)))

    def _record_reported(self, reported: Reported) -> None:
        percent = {} if reported.percent is None else {"step": str(reported.percent), "total": "100"}
        if seen := sighting_of({**reported.metrics, **percent}):
            self.reported = self.reported or Course()
            if self.reported.add(seen, reported.at, unit="percent" if percent else "step"):
                self.reported_rise = reported.at

    def _record_pod(self, pod: Pod, now: float) -> None:
        is_new = pod.uid not in self.pods
        tracked = self.pods.setdefault(pod.uid, Tracked(pod))
        known = tracked.pod
        self._order += 1
        # The kubelet's final deletion moves the timestamp to after the container's end.
        pod = replace(pod, deleted=min(filter(None, (pod.deleted, known.deleted)), default=None))
        self._record_exits(tracked, pod)
        tracked.started = min(filter(None, (tracked.started, pod.started)), default=None)
        newer = pod if pod.version >= known.version else replace(known, deleted=pod.deleted)
        tracked.pod = replace(newer, gone=True, unreachable=None) if known.gone or pod.gone else newer
        self._record_loss(tracked, now, had_exited=known.exit is not None and not (known.deleted or known.ended_by))
        if not (pod.deleted or pod.gone):
            is_ours = newer.awaits_lead or newer.preparing or newer.between_containers
            tracked.runs_own_init = newer.initialising and not (newer.started or is_ours)
        # A waiter that comes late cannot know since when a pod is blocked, and one that only looks must still end.
        _record_blockage(tracked, since=(pod.scheduled or now) if is_new else now)

    def _record_loss(self, tracked: Tracked, now: float, *, had_exited: bool) -> None:
        pod = tracked.pod
        if pod.ended_by and pod.exit:  # a kubelet that shuts down reports the exit before its cause
            tracked.crashes.pop(pod.exit, None)
        removed = pod.deleted or pod.gone
        ended_by_itself = (
            had_exited or pod.exit in tracked.crashes or (_ended_before_removal(pod) and not _was_stopped(pod))
        )
        if pod.ended_by or (removed and not ended_by_itself):
            finished = pod.exit.finished if pod.exit else None
            loss = Loss(pod.disrupted or pod.deleted or finished or now, self._order)
            tracked.lost = min(tracked.lost or loss, loss)
        elif not removed:  # a disruption can be called off
            tracked.lost = None

    def _record_exits(self, tracked: Tracked, pod: Pod) -> None:
        removed = pod.disrupted or pod.deleted
        for ended in filter(None, (pod.last_exit, pod.exit)):
            its_own = not pod.ended_by and (removed is None or ended.finished < removed) and not _was_stopped(pod)
            if ended.reason == "Unknown":
                tracked.rebooted = ended.finished
            elif ended.code and not ended.unrecorded and (its_own or ended is pod.last_exit):
                tracked.crashes.setdefault(ended, self._order)


def _without_spares(pods: list[Tracked]) -> list[Tracked]:
    """When its cache lags, Kubernetes' Job controller can start a replica again that it has counted as succeeded."""
    finished = (tracked.pod for tracked in pods if tracked.pod.phase == "Succeeded" and not tracked.lost)
    first = {(pod.role, pod.index): pod for pod in sorted(finished, key=lambda pod: pod.created, reverse=True)}
    return [each for each in pods if not _is_spare(each.pod, first.get((each.pod.role, each.pod.index)))]


def _is_spare(pod: Pod, finished: Pod | None) -> bool:
    """A true replacement is made only once the pod before it is being deleted."""
    if finished is None or finished.exit is None or finished is pod or pod.created < finished.exit.finished:
        return False
    return finished.deleted > pod.created if finished.deleted else not finished.gone


def _record_blockage(tracked: Tracked, since: float) -> None:
    waiting = tracked.pod.waiting
    if waiting is None or waiting.reason in _ON_ITS_WAY:
        tracked.blocked_since = None
        return
    tracked.blocked_since = tracked.blocked_since or since
    quotes_registry = waiting.reason != "ImagePullBackOff" or "ErrImagePull" in waiting.message
    if tracked.pod.cannot_pull and quotes_registry:
        tracked.pull_error = waiting.message


def _record_answer(tracked: Tracked, answer: NodeAnswer, now: float) -> None:
    """Some clusters never let the server reach a kubelet. So silence counts only if it is new, or the pod shows it."""
    if answer.has_answered:
        tracked.has_answered, tracked.unanswered = True, None
    elif tracked.has_answered or not (tracked.pod.waiting or tracked.pod.initialising):
        tracked.unanswered = (tracked.unanswered[0] if tracked.unanswered else now, now)


def _ended_before_removal(pod: Pod) -> bool:
    """If both fall in one second, a success is taken to have come first, and a failure second."""
    if pod.exit is None:
        return pod.phase == "Succeeded"
    if pod.deleted is None:
        return pod.exit.code == 0
    return pod.exit.finished <= pod.deleted if pod.exit.code == 0 else 0 < pod.exit.finished < pod.deleted


def _was_stopped(pod: Pod) -> bool:
    """A pod that is first seen as it goes shows only its final deletion, which comes after the exit that it caused."""
    return pod.deleted is not None and pod.exit is not None and pod.exit.code == _TERMINATED
