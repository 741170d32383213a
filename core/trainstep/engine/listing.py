"""One job as a row of `trainstep list`."""

import json
from dataclasses import dataclass

from trainstep.events.text import hours_text, progress_text
from trainstep.monitor.figures.story import story_so_far
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import recorded_ending
from trainstep.report.lines import seconds_of
from trainstep.spec import marks
from trainstep.spec.values import format_duration
from trainstep.story import Story, moment


@dataclass(frozen=True)
class JobListing:
    name: str
    namespace: str
    kind: str
    state: str
    reason: str | None
    attempt: int
    age: str
    run: str
    step: str
    progress: dict[str, int | None] | None
    progress_text: str
    duration_seconds: float
    gpu_hours: float
    created_at: str
    ended_at: str | None

    def cells(self) -> dict[str, object]:
        """New columns go last, since scripts read the first ones by their place."""
        return {
            "NAME": self.name,
            "KIND": self.kind,
            "STATE": self.state,
            "ATTEMPT": self.attempt,
            "AGE": self.age,
            "RUN": self.run,
            "STEP": self.step,
            "REASON": self.reason or "-",
            "DURATION": format_duration(self.duration_seconds),
            "GPU-HOURS": hours_text(self.gpu_hours),
            "PROGRESS": self.progress_text or "-",
        }


def listing(job: Job, pods: list[Pod] | None, now: float) -> JobListing:
    """`pods` matter only for a job with no recorded ending."""
    ending, names = recorded_ending(job), run_and_step(job)
    story = Story.of(ending.result, ending.trail, now) if ending else story_so_far(State.of(job, pods, now), job, now)
    ended = story.attempts[-1].ended_at if story.attempts and (ending or job.finished) else None
    ended = ended or job.status.completion_time
    return JobListing(
        name=job.ref.name,
        namespace=job.ref.namespace,
        kind=job.ref.kind,
        state=_state(job, story),
        reason=story.reason and str(story.reason),
        attempt=job.attempt,
        age=format_duration(max(now - job.created, 0)),
        run=names.get("run", ""),
        step=names.get("step", ""),
        progress=story.progress.model_dump() if story.progress else None,
        progress_text=progress_text(story.standing),
        duration_seconds=round(seconds_of(story), 1),
        gpu_hours=story.gpu_hours,
        created_at=moment(job.created).isoformat(),
        ended_at=ended.isoformat() if ended else None,
    )


def run_and_step(job: Job) -> dict[str, str]:
    return dict(json.loads(job.annotations.get(marks.STEP, "{}")))


def _state(job: Job, story: Story) -> str:
    if job.deleting:
        return "Stopping"
    if story.has_ended:
        return story.state
    if job.status.failed:
        return "Failed"
    if job.status.succeeded:
        return "Succeeded"
    if job.suspended:
        return "Suspended"
    return "Running" if job.status.condition("Running") or story.state == "Running" else "Pending"
