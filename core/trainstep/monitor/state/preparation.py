"""What comes before training in a pod: its source, its packages and its data. It counts as start-up."""

import json
from contextlib import suppress

from trainstep.monitor.observe.observations import Exit, Job
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.history import history_of
from trainstep.spec import marks
from trainstep.wrapper.pod import FAILED


def preparing_since(state: State, tracked: Tracked) -> float | None:
    """A download may rightly take hours, so its time counts from its last progress."""
    pod, transcript = tracked.pod, state.transcript(tracked.pod)
    if pod.running and transcript.preparing and tracked.started:
        return max(tracked.started, transcript.transferred)
    return pod.preparing


def training_since(state: State, tracked: Tracked) -> float | None:
    """When the user's own command started. If its log is not read, that is taken to be when its container did."""
    transcript = state.transcript(tracked.pod)
    if not tracked.started or transcript.preparing:
        return None
    return max(tracked.started, transcript.prepared or 0)


def failed_preparation(ended: Exit) -> str | None:
    """What our tools could not do, in the words of whatever they ran."""
    return ended.message.strip().removeprefix("trainstep: ") if ended.message.startswith(FAILED) else None


def source_versions(state: State) -> list[str]:
    """Those that the pods have reported, the oldest pod's first."""
    pods = sorted(state.owned(), key=lambda t: t.pod.scheduled or t.pod.created)
    reported = (each.pod.source_version or state.transcript(each.pod).source_version for each in pods)
    return list(dict.fromkeys(filter(None, reported)))


def code_versions(state: State, job: Job) -> dict[str, str]:
    reported = source_versions(state)
    versions = {"source": reported[0]} if reported else {}
    with suppress(KeyError, ValueError):
        versions |= json.loads(job.annotations[marks.CODE])
    return versions


def wrong_source(state: State, job: Job) -> str | None:
    """A branch or an archive can change between two pods, and between two tries."""
    versions = source_versions(state)
    if len(versions) > 1:
        return f"the source changed from {versions[0]} to {versions[1]} while the replicas fetched it"
    work = history_of(job).work if versions else None
    if work and work.source not in ("", versions[0]):
        return f"the source is now {versions[0]}, and the checkpoints were saved by {work.source}"
    return None
