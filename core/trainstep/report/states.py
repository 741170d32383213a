"""The one word for where a step stands, and what to do about a hang."""

from trainstep.report.markup import Markup, tag
from trainstep.result import Reason
from trainstep.story import Story

_TIMED_OUT = (Reason.TIMEOUT, Reason.QUEUE_TIMEOUT, Reason.START_TIMEOUT, Reason.DEADLINE_EXCEEDED)
_MAY_BE_HEALTHY = "If it was busy with something that prints nothing, such as a long save, raise stall_timeout"
_WITH_CULPRIT = (
    "See under Stacks what {replica} was doing. If it was reading or writing, check the storage and the data loader. "
    "If it was in another collective than its peers, make every rank take the same branches and as many batches"
)
_WITH_STACKS = (
    "Compare the ranks under Stacks. If all wait in the same collective, look at the network, and run again with "
    "NCCL_DEBUG=INFO in env"
)
_WITHOUT_STACKS = "No rank left its stack, which only a Python trainer under the wrapper does"


def state_word(story: Story) -> str:
    if story.state == "Failed" and story.reason is Reason.CANCELLED:
        return "Stopped"
    if story.state == "Failed" and story.reason in _TIMED_OUT:
        return "Timed out"
    if story.state == "Submitted":
        return "Waiting" if story.only_watched and not story.name else "Starting"
    if story.is_under_way and story.is_ending:
        return "Ending"
    if story.state == "Running" and story.is_silent:
        return "Silent"
    return story.state


def badge(story: Story) -> Markup:
    word = state_word(story)
    return tag("span", word, class_=f"state {word.replace(' ', '-')}")


def hang_advice(story: Story) -> str:
    """Empty unless the attempt hung, and no error of its own says what to do."""
    failure, is_stall = story.failure, story.reason is Reason.STALLED
    if failure and failure.error and not failure.stack:
        return ""
    if failure and failure.stack:
        advice = _WITH_CULPRIT.format(replica=failure.replica) if failure.certain else _WITH_STACKS
        return f"{advice}. {_MAY_BE_HEALTHY}." if is_stall else f"{advice}."
    return f"{_WITHOUT_STACKS}. {_MAY_BE_HEALTHY}." if is_stall else ""
