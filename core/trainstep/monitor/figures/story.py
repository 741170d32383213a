"""What can be told of a step that is under way."""

from trainstep.events import waiting
from trainstep.events.text import describe
from trainstep.metric_names import loss_name
from trainstep.monitor.figures.goodput import goodput, time_split
from trainstep.monitor.figures.summary import gpu_hours, summarise
from trainstep.monitor.figures.trail import course_of, seconds_left, trail_of
from trainstep.monitor.logscan.progress.course import Course
from trainstep.monitor.logscan.progress.series import is_stall
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import Ending, History, history_of
from trainstep.monitor.state.phases import phases
from trainstep.monitor.state.waiting import silent_seconds, waiting_for
from trainstep.result import Reason
from trainstep.spec.values import format_duration
from trainstep.story import Standing, Story

_SHORTEST_PAUSE = 30
_UNKNOWN_GAP = 60  # between the lines of a trainer whose pace has yet to show


def story_so_far(state: State, job: Job, now: float) -> Story:
    reached, trail, course = phases(state, job), trail_of(state, job), course_of(state)
    waits = (
        waiting.OutOfContact(state.outage.contact.trouble or "") if state.outage else waiting_for(state, job, reached)
    )
    is_running = waits == waiting.Running()
    silence = _unusual(silent_seconds(state, _read_until(state)), course) if is_running else None
    said = _what_has_paused(silence, _pause(state, course, now)) if is_running else describe(waits)
    return Story.of(
        summarise(state, job, trail, Reason.SUBMITTED, "", now),
        trail,
        now,
        state="Running" if reached.running else "Starting" if reached.scheduled else "Queued",
        reason=None,
        waiting=said,
        is_silent=silence is not None,
        seconds_left=_seconds_left(state, course, now) if isinstance(waits, waiting.Running) else None,
        bad_nodes=history_of(job).bad_nodes,
    )


def story_at_submission(job: Job, now: float) -> Story:
    """Before its pods have been looked at."""
    story = story_so_far(State.of(job, None, now), job, now)
    return story.model_copy(update={"state": "Submitted", "waiting": ""})


def story_at_verdict(state: State, job: Job, now: float) -> Story:
    said = "The attempt is over. The step is finding out why, and stopping the replicas."
    return story_so_far(state, job, now).model_copy(update={"is_ending": True, "waiting": said, "seconds_left": None})


def story_of_ending(job: Job, ending: Ending, now: float) -> Story:
    result = ending.result.model_copy(update={"outputs": job.secrets.masked_data(ending.result.outputs)})
    if ending.restart is None:
        return Story.of(result, ending.trail, now)
    after = f" after a pause of {format_duration(ending.pause)}" if ending.pause else ""
    said = f"Attempt {job.attempt} has failed. The next one follows{after}."
    if ending.moves_to:
        said = f"Attempt {job.attempt} has ended. The next one runs fallback {ending.moves_to}."
    return Story.of(result, ending.trail, now, state="Restarting", waiting=said)


def with_progress_of(live: Story | None, cancelled: Story) -> Story:
    """Whoever cancels a job does not read its log, but the last story of its waiter has."""
    if live is None or live.uid != cancelled.uid or not live.curves:
        return cancelled
    split = time_split(cancelled.attempts, live.curves)
    read = {name: getattr(live, name) for name in ("curves", "links", "progress", "metrics", "usage")}
    return cancelled.model_copy(update={**read, "time_split": split, "goodput": goodput(split)})


def standing(state: State, now: float) -> Standing:
    """Far cheaper than a story."""
    course = course_of(state)
    history = history_of(state.job) if state.job else History(started=now)
    hours = gpu_hours(state, now) + sum(each.gpu_hours for each in history.all_attempts)
    counter, loss = course.counter, course.metrics.get(loss_name(course.metrics) or "")
    if counter is None or counter.unit == "report":
        return Standing(loss=loss, gpu_hours=hours)
    left = _seconds_left(state, course, now)
    return Standing(
        counter.unit,
        counter.step,
        counter.total,
        counter.is_step_a_minimum,
        counter.is_total_a_minimum,
        loss,
        left,
        hours,
    )


def _seconds_left(state: State, course: Course, now: float) -> float | None:
    """The pace so far says nothing of a trainer that has paused."""
    return None if _pause(state, course, now) else seconds_left(state, course, now)


def _pause(state: State, course: Course, now: float) -> float | None:
    """The seconds since the last step, if that is unusually long."""
    known_until = now if course is state.reported else _read_until(state)
    return _unusual(known_until - course.series.times[-1], course) if course.series.times else None


def _read_until(state: State) -> float:
    """A log that we have not read lately, as in a crowded triggerer, is not a silent one."""
    return max((transcript.known_until for transcript in state.transcripts.values()), default=0)


def _unusual(seconds: float | None, course: Course) -> float | None:
    usual = course.series.usual_gap if course.series.has_pace else _UNKNOWN_GAP
    return seconds if seconds and seconds >= _SHORTEST_PAUSE and is_stall(seconds, usual) else None


def _what_has_paused(silence: float | None, pause: float | None) -> str:
    if silence:
        return f"The log has been silent for {format_duration(silence)}."
    return f"The log goes on, but has shown no new step for {format_duration(pause)}." if pause else ""
