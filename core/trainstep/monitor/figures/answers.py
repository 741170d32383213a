"""What each replica of a succeeded job has given as its result, as far as that is known."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from trainstep.monitor.logscan.transcript import Transcript
from trainstep.monitor.observe.observations import Job, Pod
from trainstep.monitor.state.attempt import State, Tracked
from trainstep.monitor.state.finishing import finishing
from trainstep.result import Reason
from trainstep.wrapper.pod import STACKS
from trainstep.wrapper.results import PRINTED, RETURNED, WROTE, Given, pieces_in, unsealed


class Doubt(NamedTuple):
    """Why a replica's result is not known, and how the step ends if it needs that result."""

    reason: Reason
    why: str
    may_pass: bool = False  # reading its log again may settle it


@dataclass(frozen=True)
class Answer:
    replica: str
    given: tuple[Given, ...] = ()  # more than one have to agree
    doubt: Doubt | None = None
    has_one: bool = False  # it has given a result, even if that is in doubt
    unread: Pod | None = None  # its log has a say, and has not been asked for


_BETWEEN_READINGS = 12  # seconds, in a log that is polled
_DELETED = Doubt(Reason.REPLICA_LOST, "its pod was deleted before the step had read it")
_GAP = Doubt(Reason.BAD_RESULT, "a part of its log was gone before it was read; set `wrapper: true`")
_TORN = Doubt(Reason.BAD_RESULT, "only a part of it reached the log; see that the replica's output is not redirected")
_OF_WHICH_RUN = Doubt(
    Reason.BAD_RESULT,
    "it was printed in the second in which the container was restarted; write it to $TRAINSTEP_RESULT",
)
_UNFINISHED = Doubt(Reason.BAD_RESULT, "the replica was still at work when the job ended; set `wait: true` on its role")


def answers(state: State, job: Job) -> Iterator[Answer]:
    """In role order, up to the first replica that has given a result."""
    if job.remote:
        yield Answer("the lead", doubt=Doubt(Reason.BAD_RESULT, "the job ran on another cluster"))
        return
    if state.access.get("pods") is False:
        yield Answer("the lead", doubt=Doubt(Reason.BAD_RESULT, "pods may not be read; grant `list` on them"))
        return
    lead, idle = _lead(state), {tracked.pod.uid for tracked in finishing(state, job)}
    for name, tracked in _replicas(state, job):
        if tracked is None:
            yield Answer(name, doubt=_DELETED)
            continue
        is_done = name == lead or tracked.pod.uid in idle  # though it may not have exited
        answer = _answer(state, job, tracked, is_done=is_done)
        yield answer
        if answer.has_one:
            return


def _lead(state: State) -> str | None:
    role = state.lead_role()
    return f"{role.name}-0" if role else None


def _replicas(state: State, job: Job) -> Iterator[tuple[str, Tracked | None]]:
    """None for a pod that is missing, and that may have run to its end. The operator deletes only the others."""
    present = {(tracked.pod.role, tracked.pod.index): tracked for tracked in state.replicas()}
    lead = state.lead_role()
    for role in (role for role in job.roles if not role.idle):
        would_be_kept = role is lead or role.decides or job.outlasts_lead(role)
        for index in sorted({*range(role.count), *(index for type_, index in present if type_ == role.type)}):
            if (role.type, index) in present or would_be_kept:
                yield f"{role.name}-{index}", present.get((role.type, index))


def _answer(state: State, job: Job, tracked: Tracked, *, is_done: bool) -> Answer:
    pod = tracked.pod
    answer = Answer(state.label(pod))
    has_failed = pod.exit in tracked.crashes or pod.ended_by or (job.elastic and pod.deleted and tracked.lost)
    if has_failed or not (tracked.started or tracked.succeeded):
        return answer
    message = _message(job, pod)
    sealed = pieces_in(message)
    if sealed and (given := unsealed(sealed)) is not None:
        return _giving(answer, job, given)

    log = _log_of_last_run(state, pod)
    if (pod.uid, pod.container) not in state.transcripts and not (pod.gone or pod.unreachable):
        answer = replace(answer, unread=pod)
    has_vanished = pod.gone and not (pod.exit or pod.deleted)  # so it may have succeeded
    has_ended = tracked.succeeded or has_vanished
    doubt = _doubt(state, pod, log)
    if pieces := [*sealed, *log.pieces]:
        given = unsealed(pieces)
        return replace(answer, doubt=doubt or _TORN, has_one=True) if given is None else _giving(answer, job, given)

    given = [Given(way, text) for way, text in ((WROTE, message or None), (PRINTED, log.printed)) if text is not None]
    answer = _giving(answer, job, given)
    if not has_ended:
        return replace(answer, doubt=_UNFINISHED) if answer.has_one and not is_done else answer
    if answer.has_one and message:  # the file is whole, whatever became of the log
        return answer
    return replace(answer, doubt=doubt or (_OF_WHICH_RUN if answer.has_one and _is_between_runs(pod, log) else None))


def _giving(answer: Answer, job: Job, given: list[Given]) -> Answer:
    """A function's result is what it returned, whatever else it wrote or printed."""
    counted = tuple(each for each in given if each.way == RETURNED or job.promise != "function")
    return replace(answer, given=counted, has_one=bool(counted))


def _message(job: Job, pod: Pod) -> str:
    """Somebody else's trainer was never told that this file is for results. After a failure the kubelet may fill it."""
    message = pod.exit.message if pod.exit and pod.exit.container == pod.container else ""
    may_be_other_words = not job.ref.ours or (pod.exit is not None and pod.exit.code != 0)
    if message.startswith(STACKS) or (may_be_other_words and not (message.startswith("{") or pieces_in(message))):
        return ""
    return message if message.strip() else ""


def _log_of_last_run(state: State, pod: Pod) -> Transcript:
    log = state.transcripts.get((pod.uid, pod.container)) or Transcript()
    if not pod.restarts:
        return log
    began = pod.exit.started if pod.exit else pod.last_exit.finished if pod.last_exit else 0
    printed = log.printed if log.printed_at >= began else None
    # A new run has a new file, which looks like a rotation until the pod shows the restart.
    has_gap = log.has_gap_after_result and abs(began - log.gap_began) > _BETWEEN_READINGS
    pieces = log.pieces if log.sealed_at >= began else []
    return replace(log, printed=printed, pieces=pieces, has_gap_after_result=has_gap)


def _is_between_runs(pod: Pod, log: Transcript) -> bool:
    """A pod's times are cut to whole seconds."""
    if not (pod.exit and pod.last_exit):
        return False
    return pod.last_exit.finished == pod.exit.started and log.printed_at < pod.exit.started + 1


def _doubt(state: State, pod: Pod, log: Transcript) -> Doubt | None:
    """Why the log may have held a later result than any that was read."""
    if log.ended_run == pod.restarts:
        return _GAP if log.has_gap_after_result else None
    if pod.gone or pod.deleted:
        return _DELETED
    if state.outage:
        return Doubt(state.outage.contact.reason, state.outage.contact.trouble or "", may_pass=True)
    if state.access.get("logs") is False:
        return Doubt(Reason.BAD_RESULT, "its log may not be read; grant `get` on pods/log")
    return Doubt(Reason.REPLICA_LOST, log.trouble or "its node does not answer", may_pass=not pod.unreachable)
