"""Jobs that can never end. The operator leaves every one of these as it is, for ever."""

import math
from collections.abc import Iterator

from trainstep.monitor.endings.lost_nodes import lost_after_exit
from trainstep.monitor.endings.verdict import AT_ONCE, Verdict
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.state import limits
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.fallbacks import has_infra_restart
from trainstep.monitor.state.phases import Phases
from trainstep.monitor.state.preparation import failed_preparation
from trainstep.monitor.state.waiting import quota_refusal
from trainstep.result import Reason
from trainstep.spec import marks

_QUICK_CRASHES = 3
_MOST_RESTARTS = 6
_SSH_SECONDS = 10


def cannot_end(state: State, job: Job, reached: Phases) -> Iterator[Verdict]:
    if left_behind(state, job):
        yield Verdict(AT_ONCE, Reason.REPLICA_LOST)
    if marks.FIRST_CRASH_ENDS in job.annotations:
        yield from _first_crash(state, job, reached)
        yield from _started_again_alone(state, job, reached)
    yield from _made_too_late(state, job)
    yield from _crash_loops(state, job, reached)
    yield from _failures_that_stand(state, job)
    yield from _unreported_success(state, job)
    yield from _overdue_replacements(state, job)


def _first_crash(state: State, job: Job, reached: Phases) -> Iterator[Verdict]:
    """Until all replicas run, one may crash for want of a peer. That is left to the job's own restarts."""
    for tracked in state.current():
        if tracked.pod.role not in job.family.preparing_roles and not _may_await_ssh(tracked):
            for crash in tracked.crashes:
                if failed_preparation(crash) or (reached.running and crash.finished >= int(reached.running)):
                    yield Verdict.blaming(crash.finished + limits.BETWEEN_WATCHES, Reason.JOB_FAILED)


def _started_again_alone(state: State, job: Job, reached: Phases) -> Iterator[Verdict]:
    """Its peers may never notice, and wait in a collective while it waits for them to start."""
    replicas = [tracked for tracked in state.current() if tracked.pod.role not in job.family.preparing_roles]
    finished = {tracked.pod.role for tracked in replicas if tracked.succeeded}
    if not reached.running or job.status.succeeded:
        return
    nodes = {tracked.pod.node for tracked in replicas if tracked.started}
    # Once a launcher has finished, its workers are only being removed.
    for tracked in (each for each in replicas if not each.succeeded and finished <= {each.pod.role}):
        at = tracked.rebooted if len(nodes) > 1 or finished else None  # or else all start again together
        # The peers of a deleted pod usually do notice. So that ends the attempt only if another can follow.
        if tracked.lost and tracked.started and job.needed > 1 and has_infra_restart(job, state.policy):
            at = tracked.lost.at
        if at and at >= int(reached.running):
            message = f"{state.label(tracked.pod)} was lost on node {tracked.pod.node}, and cannot start again alone"
            yield Verdict(at + limits.BETWEEN_WATCHES, Reason.REPLICA_LOST, message, tracked.pod, blames=True)


def _made_too_late(state: State, job: Job) -> Iterator[Verdict]:
    """A pod that was deleted as the job ended is made again, and its peers have left. A quota may explain it too."""
    gang = [each for each in state.current() if (role := state.role(each.pod)).finishes or role.all_decide]
    first_end = min((each.pod.exit.finished for each in gang if each.pod.exit and each.succeeded), default=math.inf)
    late = next((each.pod for each in gang if each.pod.created > first_end and each.pod.alive), None)
    if late and job.needed > 1 and not (job.elastic or job.finished or quota_refusal(state)):
        message = f"{state.label(late)} was deleted as the job ended, and cannot start again alone"
        yield Verdict(AT_ONCE if has_infra_restart(job, state.policy) else math.inf, Reason.REPLICA_LOST, message)


def left_behind(state: State, job: Job) -> bool:
    """A Job that is resumed does not run its finished replicas again, and the others cannot start without them."""
    replicas = [tracked for tracked in state.replicas() if state.role(tracked.pod).all_decide]
    earlier = [each for each in replicas if state.is_from_earlier_admission(each.pod)]
    return any(each.succeeded for each in earlier) and len(earlier) < len(replicas) and not job.finished


def _may_await_ssh(tracked: Tracked) -> bool:
    """A launcher is run again until its workers answer, which is a moment after they have started."""
    crashes = tracked.crashes
    return tracked.pod.role == "launcher" and all(crash.finished - crash.started < _SSH_SECONDS for crash in crashes)


def _failures_that_stand(state: State, job: Job) -> Iterator[Verdict]:
    """A replica that will not be run again has failed, and the operator has not failed the job."""
    for tracked in state.current():
        role = state.role(tracked.pod)
        failed = [crash.finished for crash in tracked.crashes]
        if tracked.lost:
            failed.append(tracked.lost.at)
        tolerated = job.elastic and role.type == "worker"
        if failed and not role.restarts and not tolerated and (tracked.started or tracked.crashes):
            yield Verdict.blaming(state.deadline(min(failed), limits.NO_FAILURE), Reason.JOB_FAILED)


def _unreported_success(state: State, job: Job) -> Iterator[Verdict]:
    deciding = [tracked for tracked in state.replicas() if state.role(tracked.pod).is_needed_for_success]
    expected = sum(role.count for role in job.roles if role.is_needed_for_success)
    ends = [end for tracked in deciding if tracked.succeeded and (end := _end(tracked))]
    if job.status.succeeded or not ends or len(ends) < max(len(deciding), expected):
        return
    alive = [tracked.pod for tracked in deciding if tracked.pod.alive]
    if stranded := next((pod for pod in alive if pod.all_exited), None):
        yield lost_after_exit(state, job, stranded, max(ends))
        return
    why = "another container keeps its pod running" if alive else "is the operator running?"
    message = f"{state.label(deciding[0].pod)} has finished, but the job was never marked Succeeded; {why}"
    yield Verdict(
        state.deadline(max(ends), limits.NO_FAILURE if alive else limits.NO_SUCCESS), Reason.OPERATOR_SILENT, message
    )


def _overdue_replacements(state: State, job: Job) -> Iterator[Verdict]:
    """The old pod is stuck on a lost node, or the operator has given up on it."""
    replicas = state.replicas()
    down = [each for each in replicas if not each.succeeded and (each.lost or not each.pod.alive)]
    if down and not (job.elastic and len(replicas) - len(down) >= job.needed) and not quota_refusal(state):
        since = min(max(_end(each) or 0, each.pod.killed_by or 0) for each in down)
        yield Verdict.blaming(state.deadline(since, limits.NO_FAILURE), Reason.JOB_FAILED)


def _end(tracked: Tracked) -> float | None:
    if tracked.lost:
        return tracked.lost.at
    if tracked.pod.exit:
        return tracked.pod.exit.finished or tracked.pod.created
    return None if tracked.pod.alive else tracked.pod.created


def _crash_loops(state: State, job: Job, reached: Phases) -> Iterator[Verdict]:
    """The operator has no limit on restarts by default, and ignores the one that is set under the ExitCode policy."""
    replicas: dict[tuple[str, int], list[Tracked]] = {}
    for tracked in state.current():
        if tracked.crashes and state.role(tracked.pod).restarts:
            replicas.setdefault((tracked.pod.role, tracked.pod.index), []).append(tracked)
    if job.backoff_limit is not None:
        if (total := sum(_crashes_in(tracked) for pods in replicas.values() for tracked in pods)) > job.backoff_limit:
            message = f"replicas failed {total} times, past the backoff limit of {job.backoff_limit}"
            yield Verdict.blaming(AT_ONCE, Reason.CRASH_LOOP, message)
        return
    # Replicas may crash for want of a peer that has yet to start.
    on_their_way = (t for t in state.replicas() if not (t.started or t.crashes or t.pod.awaits_lead))
    if replicas and not reached.running and any(on_their_way):
        return
    for pods in replicas.values():
        if _is_looping(state, pods, since=reached.running or 0):
            yield Verdict.blaming(AT_ONCE, Reason.CRASH_LOOP, f"a replica failed {sum(map(_crashes_in, pods))} times")


def _is_looping(state: State, pods: list[Tracked], since: float) -> bool:
    crashes = sorted((crash for tracked in pods for crash in tracked.crashes), key=lambda crash: crash.finished)
    window_opens = crashes[-1].finished - limits.CRASH_WINDOW.seconds(state.policy)
    count = sum(crash.finished >= max(since, window_opens) for crash in crashes)
    # Of those that no waiter saw, we know only that they came after the pod's creation.
    count += sum(_crashes_in(each) - len(each.crashes) for each in pods if each.pod.created >= window_opens)
    runs = (crash.finished - crash.started for crash in crashes[-_QUICK_CRASHES:])
    return count > _MOST_RESTARTS or (count >= _QUICK_CRASHES and max(runs) < limits.SHORT_RUN.seconds(state.policy))


def _crashes_in(tracked: Tracked) -> int:
    """The kubelet counts a restart when the container runs again, not when it crashes."""
    awaits_restart = not (tracked.pod.running or tracked.succeeded)
    return tracked.pod.restarts + awaits_restart
