"""Whether a failed attempt is followed by another, and from which budget. Falling back costs none."""

from typing import Literal

from trainstep.errors import TrainingFailed
from trainstep.monitor.blame.finding import Finding
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.outcome.bad_nodes import OF_THE_HARDWARE, with_bad_node
from trainstep.monitor.state import limits
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.fallbacks import Entry, next_for_a_failure
from trainstep.monitor.state.history import Ending, History, Setback, Taken, history_of
from trainstep.result import Cause, Reason, Result
from trainstep.spec.policy import Action, StepPolicy
from trainstep.spec.values import format_duration

Budget = Literal["restarts", "infra_restarts", "excused"]

_LONGEST_BACKOFF = 300
_MOST_FREE_RESTARTS = 5
_REPEATING = (Cause.CODE, Cause.SETUP, Cause.GPU_OUT_OF_MEMORY)
_WOULD_END_ALIKE = (Reason.DIVERGED, Reason.BAD_RESULT)


def decide_restart(state: State, job: Job, found: Finding, result: Result, now: float) -> Ending:
    history, policy = history_of(job), state.policy
    cause = result.failure.cause if result.failure else None
    action = found.action or next((rule.action for rule in policy.rules if cause and rule.cause == cause), None)
    if found.free_restart == "on any node":
        history = history.model_copy(update={"avoided": [], "freed": history.freed + 1})
    elif found.free_restart == "without helpers":
        history = history.model_copy(update={"bare": True})
    elif not found.free_restart:
        history = with_bad_node(history, state, found, action)
    result = result.model_copy(update={"bad_nodes": history.bad_nodes})
    entry = found.fallback or (None if found.free_restart else next_for_a_failure(job, result))
    if entry and now < state.deadline(history.started, limits.WHOLE_STEP):
        return Ending(result=result, restart=_following(history, result, fallback=_taken(entry, result), setback=None))
    allowed = {
        "restarts": policy.max_restarts,
        "infra_restarts": policy.max_infra_restarts or 0,
        "excused": _MOST_FREE_RESTARTS,
    }
    budgets = _budgets(result, policy, action, is_free=found.free_restart is not None)
    budget = next((each for each in budgets if getattr(history, each) < allowed[each]), None)
    # A job that we had to stop has waited out a limit already. It may also vanish, and with it this
    # history, so its successor must follow at once.
    doublings = min(history.restarts + history.infra_restarts + history.excused, 20)
    backoff = min(policy.restart_backoff * 2**doublings, max(_LONGEST_BACKOFF, policy.restart_backoff))
    pause = backoff if job.finished else 0
    if budget is None or now + pause >= state.deadline(history.started, limits.WHOLE_STEP):
        return Ending(result=result)
    setback = Setback(cause=cause, step=result.progress.step if result.progress else None) if cause else None
    if not action and _repeats(state, setback, history.setback, result):
        message = f"{result.message} It has failed like this twice with no progress between, so it is not restarted."
        return Ending(result=result.model_copy(update={"message": message}))
    restart = _following(history, result, setback=setback, **{budget: getattr(history, budget) + 1})
    return Ending(result=result, restart=restart, pause=pause)


def _following(history: History, result: Result, **changes: object) -> History:
    """The history of the attempt after the one with this result."""
    changes |= {"attempts": result.attempts, "source": result.code.get("source") or history.source}
    changes |= {"work": history.work and history.work.trained_on(result), "usage": result.usage}
    return history.model_copy(update=changes)


def _taken(entry: Entry, result: Result) -> Taken:
    last = result.attempts[-1]
    what = f"ended with {entry.when}" if entry.when else f"had waited {format_duration(last.queue_seconds)} for a place"
    return Taken(number=entry.number, changes=entry.changes, why=f"attempt {last.number} {what}")


def _budgets(result: Result, policy: StepPolicy, action: Action | None, *, is_free: bool) -> list[Budget]:
    """Those that may pay for a restart, in the order in which they do."""
    if action:
        by_action: dict[Action, list[Budget]] = {
            "fail": [],
            "restart": ["restarts"],
            "move": ["infra_restarts", "restarts"],
        }
        return by_action[action]
    budgets: list[Budget] = ["excused"] if is_free else []
    is_crash, failure = result.reason in TrainingFailed.reasons, result.failure
    has_clusters_cause = failure is not None and failure.cause in OF_THE_HARDWARE
    if result.reason is Reason.REPLICA_LOST or (has_clusters_cause and (is_crash or result.reason is Reason.STALLED)):
        budgets.append("infra_restarts")
    codes = policy.retry_on_exit_codes
    is_wanted = codes is None or (failure is not None and failure.exit_code in codes)
    if result.reason is Reason.STALLED or (is_crash and is_wanted and result.reason not in _WOULD_END_ALIKE):
        budgets.append("restarts")
    return budgets


def _repeats(state: State, now: Setback | None, before: Setback | None, result: Result) -> bool:
    if not (now and before and now.cause == before.cause and now.cause in _REPEATING):
        return False
    if now.step is not None:
        return before.step is not None and now.step <= before.step
    has_progressed = state.patterns.progress and any(each.trained for each in state.transcripts.values())
    return not has_progressed and result.attempts[-1].run_seconds < limits.SHORT_RUN.seconds(state.policy)
