"""A verdict and the evidence, put together as the step's result."""

from trainstep.monitor.blame.culprit import blame, suspect
from trainstep.monitor.blame.finding import Finding
from trainstep.monitor.endings.success import cut_off
from trainstep.monitor.endings.watchdogs import divergence
from trainstep.monitor.figures.outputs import Outputs, outputs
from trainstep.monitor.figures.summary import result_about, summarise
from trainstep.monitor.figures.trail import trail_of
from trainstep.monitor.outcome.checkpoints import with_way_back
from trainstep.monitor.outcome.restarts import decide_restart
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import Ending, history_of, recorded_ending
from trainstep.monitor.state.preparation import code_versions
from trainstep.monitor.state.storage import input_versions, model_uri, storage_warnings
from trainstep.result import Reason, Result


def conclude(state: State, found: Finding, now: float) -> Ending:
    job, reason, culprit = state.job, found.reason, found.failure
    if job is None or not job.created:
        return Ending(result=result_about(state.ref, reason, found.message))
    handed_on = outputs(state, job) if reason is Reason.SUCCEEDED else Outputs()
    warnings = [state.scrub(warning) for warning in handed_on.warnings]
    if reason is Reason.SUCCEEDED:
        warnings += cut_off(state, job)
    if reason is not Reason.DIVERGED:
        warnings += filter(None, [divergence(state)])
    warnings += [*state.patterns.warnings(), *storage_warnings(state)]
    if history_of(job).freed and not history_of(job).avoided:
        warnings.append("the job could not be placed without its bad nodes, so it no longer avoided them")
    message = state.scrub("; ".join(warnings) if reason is Reason.SUCCEEDED else found.headline)
    trail = trail_of(state, job)
    code = code_versions(state, job)
    found_out: dict[str, object] = {"outputs": handed_on.values, "failure": culprit, "warnings": warnings, "code": code}
    found_out["input_versions"] = input_versions(state)
    found_out["model_uri"] = model_uri(state, job) if reason is Reason.SUCCEEDED else None
    result = summarise(state, job, trail, reason, message, now).model_copy(update=found_out)
    recorded = recorded_ending(job)
    if recorded is None or recorded.result.reason is not reason:
        ending = decide_restart(state, job, found, result, now).with_trail(trail)
        return ending if ending.restart else Ending(result=with_way_back(ending.result), trail=trail)
    return _with_what_is_not_stored(recorded, result, state)


def _with_what_is_not_stored(recorded: Ending, result: Result, state: State) -> Ending:
    """Another waiter was here first, and saw evidence that may be gone by now. Its record holds no logs."""
    seen_here: dict[str, object] = {"replicas": recorded.result.replicas or result.replicas}
    if result.outputs and not recorded.result.outputs:
        seen_here |= {"outputs": result.outputs, "warnings": result.warnings, "message": result.message}
    known, blamed = recorded.result.failure, blame(state)
    found = blamed.failure if blamed else None
    hung = suspect(state) if recorded.result.reason is Reason.STALLED else None
    if known and found and found.replica == known.replica and found.log_tail:
        seen_here["failure"] = known.model_copy(update={"log_tail": found.log_tail})
    elif hung:
        seen_here["failure"] = known.model_copy(update={"log_tail": hung.log_tail}) if known else hung
    return recorded.model_copy(update={"result": recorded.result.model_copy(update=seen_here)})
