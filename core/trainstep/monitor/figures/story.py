"""What can be told of a step that is under way."""

from trainstep.events import waiting
from trainstep.events.text import describe
from trainstep.monitor.figures.summary import gpu_hours, summarise
from trainstep.monitor.figures.trail import course_of, seconds_left, trail_of
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import history_of
from trainstep.monitor.state.phases import phases
from trainstep.monitor.state.waiting import waiting_for
from trainstep.result import Reason
from trainstep.story import Standing, Story, loss_name


def story_so_far(state: State, job: Job, now: float) -> Story:
    reached, trail = phases(state, job), trail_of(state, job)
    waits = (
        waiting.OutOfContact(state.outage.contact.trouble or "") if state.outage else waiting_for(state, job, reached)
    )
    phase = "Running" if reached.running else "Starting" if reached.scheduled else "Queued"
    return Story.of(
        summarise(state, job, trail, Reason.SUBMITTED, "", now),
        trail,
        now,
        state=phase,
        reason=None,
        waiting="" if waits == waiting.Running() else describe(waits),
        seconds_left=seconds_left(state, course_of(state), now),
        bad_nodes=history_of(job).bad_nodes,
    )


def standing(state: State, now: float) -> Standing:
    """Far cheaper than a story."""
    course = course_of(state)
    earlier = history_of(state.job).attempts if state.job else []
    hours = gpu_hours(state, now) + sum(attempt.gpu_hours for attempt in earlier)
    counter, loss = course.counter, course.metrics.get(loss_name(course.metrics) or "")
    if counter is None or counter.unit == "report":
        return Standing(loss=loss, gpu_hours=hours)
    left = seconds_left(state, course, now)
    return Standing(counter.unit, counter.step, counter.total, counter.is_total_a_minimum, loss, left, hours)
