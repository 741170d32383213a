"""Whether a failed attempt is followed by another, from which budget, and on which nodes."""

from dataclasses import dataclass
from typing import Literal

from trainstep.errors import TrainingFailed
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state.history import Ending, Excuse, History, Setback, history_of
from trainstep.result import Cause, Reason, Result
from trainstep.spec.policy import Action, StepPolicy

Budget = Literal["restarts", "infra_restarts", "excused"]

_LONGEST_BACKOFF = 300
_MOST_EXCUSES = 5
_MOST_BAD_NODES = 8
_MOST_REMEMBERED_NODES = 32
_TOO_SHORT_FOR_PROGRESS = 600  # for a trainer that prints no steps
_OF_THE_CLUSTER = (Cause.GPU_FAULT, Cause.NETWORK)
_MAY_BE_THE_NODES = (Reason.REPLICA_FAILED, Reason.CRASH_LOOP, Reason.REPLICA_LOST, Reason.STALLED)
_REPEATING = (Cause.CODE, Cause.SETUP, Cause.GPU_OUT_OF_MEMORY)
_WOULD_END_ALIKE = (Reason.DIVERGED, Reason.BAD_RESULT)
_OF_THE_JOB = (Cause.CODE, Cause.BAD_CHECKPOINT, Cause.GPU_OUT_OF_MEMORY, Cause.SHARED_MEMORY)


@dataclass(frozen=True)
class Circumstances:
    """What the decision needs to know of the attempt, beyond its result."""

    excuse: Excuse | None = None
    action: Action | None = None  # of the rule whose pattern matched
    progressed: bool = False  # by the user's `progress_pattern`
    is_on_one_node: bool = True  # no other node shows the same cause
    node_terms: str | None = None


def decide_restart(result: Result, job: Job, policy: StepPolicy, now: float, known: Circumstances) -> Ending:
    history = history_of(job)
    cause = result.failure.cause if result.failure else None
    action = known.action or next((rule.action for rule in policy.rules if cause and rule.cause == cause), None)
    history = _excusing(history, known.excuse) if known.excuse else _marking_nodes(history, result, action, known)
    result = result.model_copy(update={"bad_nodes": history.bad_nodes})
    limits = {
        "restarts": policy.max_restarts,
        "infra_restarts": policy.max_infra_restarts or 0,
        "excused": _MOST_EXCUSES,
    }
    budgets = _budgets(result, policy, action, excused=known.excuse is not None)
    budget = next((each for each in budgets if getattr(history, each) < limits[each]), None)
    # A job that we had to stop has waited out a limit already. It may also vanish, and with it this
    # history, so its successor must follow at once.
    doublings = min(history.restarts + history.infra_restarts + history.excused, 20)
    backoff = min(policy.restart_backoff * 2**doublings, max(_LONGEST_BACKOFF, policy.restart_backoff))
    pause = backoff if job.finished else 0
    if budget is None or (policy.timeout and now + pause >= history.started + policy.timeout):
        return Ending(result=result)
    setback = Setback(cause=cause, step=result.progress.step if result.progress else None) if cause else None
    if not action and _repeats(setback, history.setback, result, known):
        message = f"{result.message} It has failed like this twice with no progress between, so it is not restarted."
        return Ending(result=result.model_copy(update={"message": message}))
    changes = {budget: getattr(history, budget) + 1, "attempts": result.attempts, "setback": setback}
    restart = history.model_copy(update={**changes, "source": result.code.get("source")})
    return Ending(result=result, restart=restart, pause=pause)


def _budgets(result: Result, policy: StepPolicy, action: Action | None, *, excused: bool) -> list[Budget]:
    """Those that may pay for a restart, in the order in which they do."""
    if action:
        by_action: dict[Action, list[Budget]] = {
            "fail": [],
            "restart": ["restarts"],
            "move": ["infra_restarts", "restarts"],
        }
        return by_action[action]
    budgets: list[Budget] = ["excused"] if excused else []
    is_crash, failure = result.reason in TrainingFailed.reasons, result.failure
    has_clusters_cause = failure is not None and failure.cause in _OF_THE_CLUSTER
    if result.reason is Reason.REPLICA_LOST or (has_clusters_cause and (is_crash or result.reason is Reason.STALLED)):
        budgets.append("infra_restarts")
    codes = policy.retry_on_exit_codes
    is_wanted = codes is None or (failure is not None and failure.exit_code in codes)
    if result.reason is Reason.STALLED or (is_crash and is_wanted and result.reason not in _WOULD_END_ALIKE):
        budgets.append("restarts")
    return budgets


def _repeats(now: Setback | None, before: Setback | None, result: Result, known: Circumstances) -> bool:
    if not (now and before and now.cause == before.cause and now.cause in _REPEATING):
        return False
    if now.step is not None:
        return before.step is not None and now.step <= before.step
    return not known.progressed and result.attempts[-1].run_seconds < _TOO_SHORT_FOR_PROGRESS


def _excusing(history: History, excuse: Excuse) -> History:
    if excuse.frees_nodes:
        return history.model_copy(update={"avoided": [], "freed": history.freed + 1})
    return history.model_copy(update={"bare": history.bare or excuse.bare})


def _marking_nodes(history: History, result: Result, action: Action | None, known: Circumstances) -> History:
    failure = result.failure
    if not (failure and failure.node and failure.certain and known.is_on_one_node) or action in ("fail", "restart"):
        return history
    is_the_jobs = failure.cause in _OF_THE_JOB or result.reason not in _MAY_BE_THE_NODES
    if is_the_jobs and not action:
        return history
    node = failure.node
    if not (action or failure.cause is Cause.GPU_FAULT or node in history.failed_on):
        return history.model_copy(update={"failed_on": [*history.failed_on, node][-_MOST_REMEMBERED_NODES:]})
    lists = {
        name: list(dict.fromkeys([*getattr(history, name), node]))[-_MOST_BAD_NODES:]
        for name in ("bad_nodes", "avoided")
    }
    return history.model_copy(update={**lists, "node_terms": history.node_terms or known.node_terms})
