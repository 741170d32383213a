"""A stored story, squared with what has become of its task since. Both tabs show this, never the bare story."""

import re
import time

from trainstep.engine import Story, format_duration
from trainstep_airflow._instance import ENDED_STATES

_AT_WORK = ("scheduled", "queued", "running", "deferred", "up_for_reschedule")
_CLEARED = (None, "restarting")
_OUR_OPERATORS = re.compile("_?(Training|PyTorch|TF|MXNet|MPI)Job(Operator|Task)")  # the decorators' end in Task
_LONG_UNTOLD = 900  # a triggerer with a thousand tasks tells of each in half of that
_WHEN_ENDED = {
    ("Failed", "up_for_retry"): "Airflow will try the task again.",
    ("Failed", "success"): "The task was marked successful, though its job did not succeed.",
    ("Succeeded", "failed"): "The job succeeded, and the task failed or was marked so afterwards.",
}


def shown(story: Story, task_state: str | None, try_number: int) -> Story:
    if task_state in _CLEARED:
        return _not_followed(story, "Cleared", "The task was cleared. This is what its last try saw.")
    if task_state in _AT_WORK and 0 < story.try_number < try_number:
        return story.before_next_try()
    if not story.name and not story.has_ended and task_state not in _AT_WORK:
        return _not_followed(story, "Unwatched", f"The task's state is {task_state}, and it has seen no job.")
    if story.has_ended:
        return story.model_copy(update={"waiting": _WHEN_ENDED.get((story.state, str(task_state)), "")})
    if story.state == "Restarting" and task_state in ENDED_STATES:  # there was no job to stop
        return _not_followed(story, "Stopped", f"The task's state became {task_state} in the pause before a restart.")
    if task_state not in _AT_WORK:
        why = f"The task's state is {task_state}, so it no longer follows the job. This is the last that it saw."
        return _not_followed(story, "Unwatched", why)
    untold = time.time() - story.told_at.timestamp()
    if story.state == "Running" and untold > _LONG_UNTOLD:
        why = f"The task has told nothing for {format_duration(untold)}; see whether its worker or the triggerer runs."
        return _not_followed(story, "Unwatched", why)
    return story


def without_story(operator: str, task_state: str | None) -> Story | str:
    """A task tells its first story as it begins. Until then, only its class shows that it will."""
    is_sensor = operator == "TrainingJobSensor"
    if task_state in (*_CLEARED, "up_for_retry"):
        return "This task has yet to run."
    if task_state not in _AT_WORK:
        return "This task had no training job."
    if is_sensor or _OUR_OPERATORS.fullmatch(operator):
        return Story.without_job(time.time(), waiting="The task is starting.", only_watched=is_sensor)
    return "This task has no training job so far."


def _not_followed(story: Story, state: str, why: str) -> Story:
    """Nobody knows any more what the replicas are doing."""
    replicas = story.replicas if story.has_ended else []
    return story.model_copy(update={"state": state, "waiting": why, "seconds_left": None, "replicas": replicas})
