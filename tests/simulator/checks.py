"""The night's six checks and the rule for results, judged by the ledger and not by anything that the step believes."""

from tests.simulator.fallback_checks import broken_promises, entry_after_waiting, moved_on
from tests.simulator.timeline import HOUR, MINUTE

_SLACK = 5 * MINUTE  # for the cause of a failure, the last logs and the clean-up
_CATCHING_UP = 400  # what the step allows controllers after each spell in which it could not see
_ROUNDING = 5
_CRASHES = ("ReplicaFailed", "CrashLoop")


def violations(world):
    result, ledger = world.waiters.result, world.ledger
    if result is None:
        return ["a step outlived its limits: it never ended"]
    if isinstance(result, Exception):
        return [] if _is_past_timeout(world) else [f"a job that could have finished was failed: {result}"]
    checks = {
        "success without a Succeeded condition": _unfounded_success(result, ledger),
        "two live jobs for one step": ledger.overlaps,
        "a step outlived its limits": _outlived(world),
        "something runs after the verdict": _left_running(world),
        "a job that could have finished was failed": _needless_failures(world),
        "a success has the wrong weights": _undone_work(world),
        "the result breaks the rule for results": _wrong_result(world),
        "a promise of fallbacks is broken": broken_promises(world, _slack(ledger)),
    }
    return [f"{promise}: {detail}" for promise, details in checks.items() for detail in details]


def _unfounded_success(result, ledger):
    if result.state == "Succeeded" and not ledger.jobs[result.uid].has_succeeded:
        yield result.name


def _slack(ledger):
    return _SLACK + ledger.blind_seconds + _CATCHING_UP * ledger.blind_spells


def _outlived(world):
    ledger, policy = world.ledger, world.waiters.planned.policy
    slack = _slack(ledger)
    if policy.timeout and world.ended > ledger.last_try_began + policy.timeout + slack:
        yield "timeout"
    # A waiter that has missed a suspension cannot know that the job had not run, so each spell may cost a whole limit.
    for phase, limit in {"queued": policy.queue_timeout, "starting": policy.start_timeout or HOUR}.items():
        for job in ledger.jobs.values():
            times = 1 + (ledger.blind_spells if "suspension" in job.mishaps else 0)
            if (
                limit
                and job.longest[phase] > times * limit + slack
                and (policy.start_timeout or "harm" not in job.mishaps)
            ):
                yield f"{job.name} was {phase} for {job.longest[phase]:.0f} s"


def _left_running(world):
    """Unless the step could not reach the cluster, or gives the command that removes what is left."""
    result = world.waiters.result
    return [] if result.reason == "ClusterUnreachable" or "kubectl delete" in result.message else world.left_running


def _needless_failures(world):
    """Each attempt fails only for what befell it, and the last only when its budget is spent."""
    result, policy, ledger = world.waiters.result, world.waiters.planned.policy, world.ledger
    jobs = {(job.name, int(job.created)): job for job in ledger.jobs.values()}  # a retry may use a name again
    is_out_of_time = policy.timeout and world.ended + _SLACK >= ledger.began + policy.timeout
    losses, moves = 0, moved_on(result)
    for attempt in result.attempts:
        job = jobs[attempt.name, attempt.submitted_at.timestamp()]
        # With no restart to spend on it, the step lets a harmed job try to go on, and that may end in any way.
        was_doomed = "harm" in job.mishaps and losses >= (policy.max_infra_restarts or 0)
        was_doomed |= bool(is_out_of_time) and attempt is result.attempts[-1]  # to learn why its replicas crashed
        losses += attempt.reason == "ReplicaLost" and attempt.number not in moves
        if attempt.reason == "Succeeded" or (was_doomed and attempt.reason in (*_CRASHES, "Stalled", "JobFailed")):
            continue
        if not _is_founded(attempt.reason, job, world):
            mishaps = sorted(job.mishaps)
            yield f"{attempt.name} ended as {attempt.reason} after {mishaps}: {attempt.message}"
    if not (result.attempts or _is_past_timeout(world)):
        yield f"{result.reason}: {result.message}"
    reasons = [attempt.reason for attempt in result.attempts if attempt.number not in moves]
    if result.state == "Succeeded" or is_out_of_time:
        return
    if result.reason == "ReplicaLost" and reasons.count("ReplicaLost") <= (policy.max_infra_restarts or 0):
        yield f"it had restarts left for a lost replica: {result.message}"
    own = sum(reason in (*_CRASHES, "Stalled") for reason in reasons)
    if result.reason in (*_CRASHES, "Stalled") and own <= policy.max_restarts:
        yield f"it had restarts left for a crash: {result.message}"


def _is_past_timeout(world):
    timeout = world.scenario.policy.get("timeout")
    return timeout and world.ended + _ROUNDING >= world.ledger.began + timeout


def _is_founded(reason, job, world):
    scenario, policy, mishaps = world.scenario, world.waiters.planned.policy, job.mishaps
    is_slow = job.longest["starting"] + _ROUNDING >= (policy.start_timeout or HOUR)
    unseen = MINUTE if "harm" in mishaps else _ROUNDING  # a pod may have come and gone in an instant
    is_founded = {
        "ReplicaLost": mishaps & {"harm", "early admission", "late suspension"},
        "ReplicaFailed": "crash" in mishaps and not scenario.elastic,
        "CrashLoop": "crash" in mishaps and scenario.step_seconds < HOUR,
        # Trainer removes the pods of a job that it fails, so a waiter that was away finds no cause.
        "JobFailed": scenario.kind == "TrainJob" and "crash" in mishaps and world.ledger.blind_spells,
        "Stalled": "hang" in mishaps,
        "Timeout": _is_past_timeout(world) or scenario.upload_seconds > policy.finish_timeout,
        "QueueTimeout": job.longest["queued"] + unseen >= entry_after_waiting(world, job)[1],
        "StartTimeout": is_slow or "unreported start" in mishaps,
        "StartFailed": is_slow,
        "ImageUnavailable": scenario.flaw == "no such image" or (is_slow and scenario.failed_pulls),
        "OperatorSilent": scenario.flaw == "no operator",
    }
    return bool(is_founded.get(reason))


def _undone_work(world):
    """One doubt is allowed, if the step names it: a worker's pod went unwatched, and no restart could settle it."""
    result, scenario = world.waiters.result, world.scenario
    if result.state == "Succeeded":
        completed = world.ledger.jobs[result.uid].completed
        losses = sum(attempt.reason == "ReplicaLost" for attempt in result.attempts)
        has_no_restart = losses >= (world.waiters.planned.policy.max_infra_restarts or 0)
        cannot_know = has_no_restart and any("we cannot tell that it finished" in each for each in result.warnings)
        if len(completed) < (1 if scenario.elastic else scenario.nodes) and not cannot_know:
            yield f"only the ranks {sorted(completed)} did all their work"


def _wrong_result(world):
    """It is the first rank's that finished, whole. It may be missing only if nothing needs it, and the step says so."""
    result, scenario = world.waiters.result, world.scenario
    if result.state != "Succeeded":
        return
    job = world.ledger.jobs[result.uid]
    may_be_any = scenario.elastic and job.mishaps & {"harm", "late suspension"}  # a rank that is stopped gives none
    ranks = range(scenario.nodes) if may_be_any else sorted(job.completed)[:1]
    right = [{"steps": scenario.steps, "rank": rank} if scenario.result_way else {} for rank in ranks]
    is_said_lost = any("that is lost" in warning for warning in result.warnings)
    may_be_lost = is_said_lost and not scenario.needs_result and not result.outputs and "harm" in job.mishaps
    if result.outputs not in right and not may_be_lost:
        yield f"{result.outputs} for {right}; {result.warnings}"
