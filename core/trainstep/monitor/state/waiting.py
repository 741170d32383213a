"""What a job is waiting for, and the state of each replica."""

import re

from trainstep.events import waiting
from trainstep.monitor.observe.observations import ClusterEvent, Job, Pod
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.phases import Phases
from trainstep.monitor.state.preparation import preparing_since
from trainstep.spec import marks

SETUP_FAILURES = ("FailedMount", "FailedAttachVolume", "FailedCreatePodSandBox")
POD_REFUSALS = ("FailedCreatePod", "FailedCreate", "MPIJobFailed")
_OUR_FILES = re.compile(rf'"trainstep-(given|tools)" : \[?configmap|secrets? "{marks.OWN_SECRET.pattern}" not found')


def waiting_for(state: State, job: Job, reached: Phases) -> waiting.Waiting | None:
    if state.ended_seen:
        return _finishing(state, job)
    if not reached.running and (held := hold(state, job)):
        return held
    if job.remote:
        return waiting.Running(remote=True) if reached.running else waiting.Dispatching()
    replicas = [tracked for tracked in state.replicas() if tracked.pod.alive]
    for tracked in replicas:
        if trouble := _trouble(state, tracked):
            return trouble
    if reached.running:
        return waiting.Running()
    if unplaced := next((tracked.pod.unschedulable for tracked in replicas if tracked.pod.unschedulable), None):
        return waiting.Held("scheduler", unplaced)
    if any(preparing_since(state, tracked) for tracked in replicas):
        return waiting.Preparing()
    if reached.first_scheduled:
        return waiting.Starting()
    return waiting.AwaitingScheduler() if replicas else waiting.AwaitingPods()


def hold(state: State, job: Job) -> waiting.Held | waiting.Suspended | None:
    """The queue or quota that keeps the job's pods from being made or placed."""
    for held in state.holds.values():
        plausible = not held.guessed or (job.reacted and not job.suspended and not state.pods)
        if held.message and plausible and (job.suspended or held.source != "Kueue"):
            return waiting.Held(held.source, state.scrub(held.message), state.position)
    if job.suspended:
        return waiting.Suspended()
    refusal = quota_refusal(state)
    if refusal and len(state.replicas()) < job.needed:
        return waiting.Held("quota", refusal.message[refusal.message.index("exceeded quota") :])
    return None


def quota_refusal(state: State) -> ClusterEvent | None:
    events = (event for event in state.events.values() if event.reason in POD_REFUSALS)
    return next((event for event in events if "exceeded quota" in event.message), None)


def setup_trouble(state: State, pod: Pod) -> ClusterEvent | None:
    """A volume or a network that the kubelet cannot set up, unless it has since got past that."""
    pulling = state.events.get((pod.uid, "Pulling"))
    events = filter(None, (state.events.get((pod.uid, reason)) for reason in SETUP_FAILURES))
    standing = (e for e in events if not pod.initialising and not (pulling and pulling.last >= e.last))
    return max(standing, key=lambda event: event.last, default=None)


def is_about_our_files(message: str) -> bool:
    """Their ConfigMaps and our Secret are created after the job, so a pod may be there before they are."""
    return bool(_OUR_FILES.search(message))


def is_pulling(state: State, pod: Pod) -> bool:
    """Whether a pull has begun since the last one failed."""
    pulling, failed = (state.events.get((pod.uid, reason)) for reason in ("Pulling", "Failed"))
    return pulling is not None and failed is not None and pulling.last > failed.last


def silent_seconds(state: State, now: float) -> float | None:
    """Since any replica last wrote, or else since the first started."""
    written = max((transcript.written or 0 for transcript in state.transcripts.values()), default=0)
    since = written or min((tracked.started for tracked in state.pods.values() if tracked.started), default=0)
    return max(now - since, 0) if since else None


def replica_state(tracked: Tracked) -> str:
    pod = tracked.pod
    if tracked.succeeded:
        return "Succeeded"
    if pod.exit in tracked.crashes:
        return "Failed"
    if tracked.lost or not pod.alive:
        return "Stopped"
    if pod.running:
        return "Running"
    if pod.waiting and pod.waiting.reason:
        return pod.waiting.reason
    return "Starting" if pod.node else "Queued"


def _finishing(state: State, job: Job) -> waiting.Finishing | None:
    at_work = {tracked.pod.role for tracked in state.replicas() if tracked.pod.running}
    outlasting = filter(job.outlasts_lead, job.roles)
    roles = tuple(role.name for role in outlasting if role.awaited or role.type in at_work)
    return waiting.Finishing(roles) if roles and job.status.succeeded else None


def _trouble(state: State, tracked: Tracked) -> waiting.Waiting | None:
    pod = tracked.pod
    if pod.unreachable:
        return waiting.NodeSilent(pod.node, state.label(pod))
    if tracked.blocked_since and pod.cannot_pull:
        return waiting.PullFailed(state.scrub(pod.image), retrying=is_pulling(state, pod))
    if tracked.blocked_since and pod.waiting and not is_about_our_files(pod.waiting.message):
        return waiting.Blocked(state.label(pod), state.scrub(pod.waiting.message or pod.waiting.reason))
    if not tracked.started and (event := setup_trouble(state, pod)) and not is_about_our_files(event.message):
        return waiting.Blocked(state.label(pod), state.scrub(event.message))
    return None
