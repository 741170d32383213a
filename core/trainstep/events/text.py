"""Events in English."""

import json
import math

from trainstep import events
from trainstep.events import waiting
from trainstep.events.usage import usage_rows
from trainstep.result import Result
from trainstep.spec.values import format_duration
from trainstep.story import Standing

_SILENCE_WORTH_TELLING = 59


def sentences(event: events.Event) -> list[str]:
    """What a log says of an event, apart from the replicas' own lines."""
    if isinstance(event, events.Ended):
        result = event.result
        # A failure's warnings would stand between the log and its cause.
        warnings = [] if result.state == "Failed" else [f"warning: {warning}" for warning in result.warnings]
        return [*map(": ".join, usage_rows(result.usage)), *warnings, summary(result)]
    if isinstance(event, events.AttemptFailed):
        return [*event.result.evidence(), f"attempt {event.result.attempts[-1].number} failed: {event.result.message}"]
    text = _sentence(event)
    return [text] if text else []


def _sentence(event: events.Event) -> str | None:
    match event:
        case events.NoOperator(kind, target):
            return f"the cluster has no operator for a {kind}, so it runs as a plain Job (the target {target})"
        case events.Submitted(job, attempt):
            return f"submitted {job}, attempt {attempt}" if attempt > 1 else f"submitted {job}"
        case events.Attached(job, has_succeeded):
            return f"attached to {job}, which has succeeded" if has_succeeded else f"attached to {job}"
        case events.QueueGiven(queue):
            return f"the job names no queue, so the cluster puts it into the LocalQueue {queue}"
        case events.QueueIgnored(kind, queue):
            return f"warning: {ignored_by_kueue(kind, queue)}; {have_kueue_manage(kind)}"
        case events.Checkpoints(folder):
            return f"the trainer's folder for checkpoints is {folder}"
        case events.EarlierCheckpoints():
            return _earlier_checkpoints(event)
        case events.OnFallback(number, changes, why):
            return f"this attempt runs fallback {number}, which changes {', '.join(changes)}, since {why}"
        case events.Evicted(reason, message):
            return f"Kueue has evicted the job ({reason}): {message}"
        case events.FallingBack(number):
            return f"moving on to fallback {number}, which costs no restart"
        case events.Avoiding(nodes):
            return f"this attempt stays off {', '.join(nodes)}, where earlier ones failed"
        case events.StoppingReplicas(save_grace):
            why = (
                f"they have {format_duration(save_grace)} to save" if save_grace else "each shows where its ranks stand"
            )
            return f"stopping every replica; {why}"
        case events.Replacing(job, why):
            return f"replacing {job}: {why}"
        case events.FoundFailed(attempt, result):
            return f"attempt {attempt} had failed, so training starts again: {result.message}"
        case events.NameHeld(name):
            return f"an older job named {name} is still being deleted; see whether a finalizer holds it"
        case events.DeadlineFixed():
            return (
                "Kubernetes cannot extend the timeout with which this attempt was submitted; if that passes, the job "
                "is submitted again for the rest of the new one"
            )
        case events.NotTakenOver(trouble):
            return f"cannot take the job over from the last try, so it may not be stopped: {trouble}"
        case events.Retrying(trouble):
            return f"still trying: {trouble}"
        case events.StateChanged(state):
            return describe(state)
        case events.Heartbeat():
            return _heartbeat(event)
        case events.LinesSkipped(replica, count):
            return f"{count} lines of {replica} were left out, to keep up with its log"
        case events.LogRotated(replica, seconds):
            span = format_duration(max(seconds, 1))
            return f"the log of {replica} was rotated between two readings, so up to {span} of it may be missing here"
        case events.LogUnreadable(trouble):
            return f"some output is missing from this log: {trouble}"
        case events.SkippingToEnd():
            return "skipping to the last lines of the logs, which are too long or too slow to wait for"
        case events.AwaitingCause():
            return "the job has failed; waiting for the cause, which may be a replica or a lost node"
        case events.Restarting(pause):
            return f"restarting every replica in {format_duration(pause)}" if pause else "restarting every replica"
        case events.Stopping(job, why):
            return f"stopping {job}: {why}"
        case events.Notice(text):
            return text
    return None


def ignored_by_kueue(kind: str, queue: str) -> str:
    return f"Kueue does not manage this {kind}, so the job runs at once, outside the quota of the queue {queue}"


def have_kueue_manage(kind: str) -> str:
    return f"Kueue must be installed, have {kind} under integrations.frameworks, and manage this namespace"


def _earlier_checkpoints(event: events.EarlierCheckpoints) -> str:
    what = f"the work has changed ({', '.join(event.changed)})" if event.changed else "the step was started anew"
    if event.goes_on:
        return f"{what}, and goes on in its earlier folder, as resume_after_clear asks"
    return f"{what}, so it gets a new folder; to go on from the earlier one, set resume_from={json.dumps(event.folder)}"


def _heartbeat(event: events.Heartbeat) -> str:
    standing, silent = event.standing, event.silent_seconds
    is_plain = standing.is_training and event.waiting == waiting.Running()
    parts = [] if is_plain else [f"still {describe(event.waiting) or 'waiting'}"]
    parts.append(standing_text(standing))
    if silent is not None and (silent >= _SILENCE_WORTH_TELLING or not standing.is_training):
        parts.append(f"replicas silent for {format_duration(silent)}")
    return "; ".join(filter(None, parts))


def standing_text(standing: Standing, *, with_cost: bool = True) -> str:
    """Such as: step 4,200 of 10,000, loss 0.31, about 1h50m left, 37 GPU-hours so far."""
    parts = [progress_text(standing)]
    if standing.loss is not None:
        parts.append(f"loss {value_text(standing.loss)}")
    if standing.seconds_left:
        parts.append(f"about {rough_duration(standing.seconds_left)} left")
    if with_cost and standing.gpu_hours >= 0.01:
        parts.append(f"{hours_text(standing.gpu_hours)} GPU-hours so far")
    return ", ".join(filter(None, parts))


def progress_text(standing: Standing) -> str:
    if standing.step is None:
        return ""
    if standing.unit == "percent":
        return f"{standing.step}%"
    at_least = "at least " if standing.is_total_a_minimum else ""
    of = f" of {at_least}{standing.total:,}" if standing.total else ""
    return f"{'at least ' if standing.is_step_a_minimum else ''}{standing.unit} {standing.step:,}{of}"


def rough_duration(seconds: float) -> str:
    return format_duration(round(seconds / 60) * 60 if seconds >= 600 else max(seconds, 1))


def value_text(value: float) -> str:
    """A result cannot tell an infinity from NaN, so neither does a log."""
    return f"{value:.4g}" if math.isfinite(value) else "NaN"


def hours_text(hours: float) -> str:
    return f"{hours:,.0f}" if hours >= 10 else f"{hours:.2f}"


def describe(state: waiting.Waiting | None) -> str:
    match state:
        case waiting.OutOfContact(trouble):
            return f"no contact with the cluster, still trying: {trouble}"
        case waiting.Held(by, detail, position):
            return f"queued: {by}: {detail}" + (f"; position {position:,} in the queue" if position else "")
        case waiting.Suspended():
            return "queued: the job is suspended"
        case waiting.Dispatching():
            return "queued: MultiKueue is sending it to a cluster"
        case waiting.AwaitingPods():
            return "waiting for the replicas to be created"
        case waiting.AwaitingScheduler():
            return "queued: waiting for the scheduler"
        case waiting.Starting():
            return "starting: pulling images and creating containers"
        case waiting.Preparing():
            return "starting: fetching code, packages or data"
        case waiting.PullFailed(image, retrying):
            return f"starting: {'trying again to pull' if retrying else 'cannot pull'} the image {image}"
        case waiting.Blocked(replica, detail):
            return f"starting: {replica} cannot start: {detail}"
        case waiting.Running(remote):
            return "running on another cluster" if remote else "running"
        case waiting.NodeSilent(node, replica):
            return f"node {node} of {replica} has stopped answering"
        case waiting.Finishing(roles):
            return f"waiting for {', '.join(roles)} to finish"
        case None:
            return ""


def summary(result: Result) -> str:
    """One line on how a step ended, without the cause of a failure."""
    job = f"{result.kind} {result.namespace}/{result.name}" if result.name else "the step"
    if not result.attempts:
        return f"{job}: {result.reason}"
    times = (("queued", result.queue_seconds), ("start-up", result.startup_seconds), ("ran", result.run_seconds))
    parts = [f"{label} {format_duration(seconds)}" for label, seconds in times]
    if len(result.attempts) > 1:
        parts.append(f"{len(result.attempts)} attempts")
    if result.fallback:
        parts.append(f"fallback {result.fallback}")
    if result.gpu_hours:
        earlier = sum(attempt.gpu_hours for attempt in result.earlier_attempts)
        shares = {"failed attempts": result.failed_gpu_hours, "earlier tries": earlier}
        of_which = ", ".join(f"{hours_text(hours)} in {name}" for name, hours in shares.items() if hours)
        parts.append(f"{hours_text(result.gpu_hours)} GPU-hours" + (f" ({of_which})" if of_which else ""))
    if result.goodput is not None:
        parts.append(f"goodput {result.goodput:.0%}")
    return f"{job}: {result.reason} ({', '.join(parts)})"
