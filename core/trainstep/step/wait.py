"""Waits for one attempt: observe until there is a verdict, collect the evidence, clean up."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from trainstep.backends.base import Backend, Denied, Subscription, Unavailable
from trainstep.backends.feeds import spend_budget
from trainstep.errors import ClusterError
from trainstep.monitor.assess import OUTAGE_TIMEOUT, Assessment, assess, needs_fresh_look
from trainstep.monitor.blame import cause_awaited_until
from trainstep.monitor.conclude import conclude, replicas
from trainstep.monitor.history import Ending, history_of, recorded_ending
from trainstep.monitor.observations import Access, Contact, Job, JobRef, Output, Unlisted, deleted_last
from trainstep.monitor.progress import progress
from trainstep.monitor.reading import Reading, last_readings, live_readings, result_may_be_unread, result_may_follow
from trainstep.monitor.starting import OTHER_WATCHES
from trainstep.monitor.state import State
from trainstep.monitor.verdict import GRACE, Verdict
from trainstep.result import Reason
from trainstep.spec import marks
from trainstep.spec.policy import StepPolicy
from trainstep.spec.values import format_duration
from trainstep.step import stopping
from trainstep.step.logs import Logs
from trainstep.step.program import Inbox, Program, Sleep, call, persist
from trainstep.step.reporter import Reporter

_HEARTBEAT = 60.0
_BOOKMARK = 120.0
_ASK_AGAIN = 3.0
_DRAIN = 10.0  # for the rest of the logs; after that, only their last lines are read
_SKIM = 60.0  # for the rest of an ended container's log, without showing it
_DRAIN_TAIL = 4.0
_LINGER = 2.0  # for a replica that is about to exit
_UNREAD_PAUSES = (1.0, 3.0)  # before further tries at a log that may hold the result
_SECONDS_PER_POD = 0.002  # an assessment costs more for a larger job, so it is made less often
_PAST_TIMEOUT = 60.0  # for stopping a job that has timed out; it outlasts a request that hangs
_CUT_OFF = (Reason.CLUSTER_UNREACHABLE, Reason.ACCESS_DENIED)


@dataclass(frozen=True)
class Manner:
    deferred: bool = False  # hold no thread or connection: poll the logs, and bookmark them for `owner`
    owner: str = ""
    not_after: float | None = None  # a deadline of the caller's own, in Unix time
    passive: bool = False  # change nothing: the job is somebody else's
    once: bool = False  # look, and do not wait


def wait(
    backend: Backend, ref: JobRef, policy: StepPolicy, reporter: Reporter, manner: Manner
) -> Program[Ending | None]:
    """None only with `manner.once`, if the job has not ended."""
    if manner.deferred and policy.logs == "auto":
        policy = policy.model_copy(update={"logs": "lead"})
    waiter = _Waiter(backend, State(ref, policy), reporter, manner)
    try:
        verdict = yield from (waiter.look() if manner.once else waiter.until_verdict())
        if verdict is None:
            return None
        yield from waiter.collect_evidence(verdict)
    finally:
        waiter.close()
    ending = conclude(waiter.state, verdict, backend.now())
    if not manner.passive and (left := (yield from _clean_up(backend, waiter.state, ending))):
        result = ending.result
        message = "; ".join(filter(None, (result.message, left.message)))
        result = result.model_copy(update={"message": message, "warnings": [*result.warnings, left.message]})
        # A successor must not start beside a job that could not be deleted.
        return ending.model_copy(update={"result": result}) if left.deleted else Ending(result=result)
    return ending


def _clean_up(backend: Backend, state: State, ending: Ending) -> Program[stopping.Left | None]:
    job, result, policy = state.job or Job.vanished(state.ref), ending.result, state.policy
    patience = policy.outage_timeout or OUTAGE_TIMEOUT
    if result.reason is Reason.TIMEOUT:
        patience = min(patience, _PAST_TIMEOUT)
    elif result.reason in _CUT_OFF:
        patience = 0
    if not job.gone and not recorded_ending(job) and result.reason not in _CUT_OFF:
        yield from stopping.record(backend, job.ref, ending, patience)
    unwanted = policy.on_finish == "delete" or (policy.on_finish == "delete_on_success" and result.state == "Succeeded")
    # Unless it has finished the job itself, the operator would recreate the pods.
    delete = not job.finished or (unwanted and not ending.restart)
    known_idle = state.access.get("pods") and not state.outage and not any(t.pod.alive for t in state.pods.values())
    if known_idle and not delete:
        return None
    return (yield from stopping.clear(backend, job, patience, delete=delete, keep_record=bool(ending.restart)))


class _Waiter:
    def __init__(self, backend: Backend, state: State, reporter: Reporter, manner: Manner) -> None:
        self.state, self._backend, self._reporter, self._manner = state, backend, reporter, manner
        self._inbox = Inbox()
        self._logs = Logs(backend, state, self._inbox, reporter, follow=not manner.deferred)
        self._subscription: Subscription | None = None
        self._closed = False
        self._ask_at: float | None = None  # when to read the job by name, because the watch cannot be relied on
        self._assess_at = self._rested_at = 0.0
        self._said, self._said_at = "", time.monotonic()
        self._bookmark, self._bookmark_at = "", time.monotonic()

    def close(self) -> None:
        self._closed = True
        self._inbox.close()
        self._logs.close()
        if self._subscription:
            self._subscription.close()

    def look(self) -> Program[Verdict | None]:
        yield from persist(self._read, 30, self._reporter.note)
        self._take()
        assessment = self._assess()
        if self.state.ended_seen and assessment.next_at - self._backend.now() <= _LINGER:
            yield Sleep(max(assessment.next_at - self._backend.now(), 0))
            assessment = self._assess()
        self._say(assessment)
        job = self.state.job
        if assessment.verdict is None and job and self._backend.now() - job.created > GRACE and not job.suspended:
            reached = progress(self.state, job)
            if not (reached.running or self.state.ended_seen):  # only Events can show that it never will
                return (yield from self.until_verdict(time.monotonic() + OTHER_WATCHES + 1))
        return assessment.verdict

    def until_verdict(self, give_up: float = math.inf) -> Program[Verdict | None]:
        yield from call(self._subscribe)
        next_at = 0.0
        while time.monotonic() < give_up:
            self._take()
            if self._ask_at is not None and time.monotonic() >= self._ask_at:
                yield from self._refresh()
            if time.monotonic() >= self._assess_at or self._backend.now() >= next_at:
                assessment = self._assess()
                if assessment.verdict and needs_fresh_look(self.state, assessment.verdict):
                    yield from self._refresh()
                    assessment = self._assess()
                if assessment.verdict:
                    return assessment.verdict
                self._logs.open(live_readings(self.state))
                self._say(assessment)
                next_at = assessment.next_at
            yield from self._keep_in_touch()
            soonest = min(self._assess_at, self._said_at + _HEARTBEAT, self._ask_at or math.inf, give_up)
            yield Sleep(max(min(soonest - time.monotonic(), next_at - self._backend.now()), 0), self._inbox)
        return None

    def collect_evidence(self, verdict: Verdict) -> Program[None]:
        state, waits = self.state, not self._manner.once
        if verdict.reason in _CUT_OFF:
            return
        if state.outage and state.ended_seen:
            yield from self._reconnect()
        succeeded = verdict.reason is Reason.SUCCEEDED
        if succeeded and waits:
            yield from self._take_until(lambda: not result_may_follow(state), _LINGER)
        yield from self._drain(live_readings(state))
        if further := last_readings(state, verdict):
            yield from self._drain(further, only_new=True)
        if verdict.blames and waits:
            yield from self._await_cause()
        for pause in _UNREAD_PAUSES:
            if succeeded and result_may_be_unread(state):
                yield Sleep(pause)
                yield from self._reconnect()
                yield from self._drain([])

    def _await_cause(self) -> Program[None]:
        state, waited = self.state, False
        limit = history_of(state.job).started + state.policy.timeout if state.job and state.policy.timeout else math.inf
        while (until := cause_awaited_until(state)) and (left := min(until, limit) - self._backend.now()) > 0:
            if not waited:
                waited = True
                self._reporter.note("the job has failed; waiting for the cause, which may be a replica or a lost node")
            self._logs.open(live_readings(state))
            self._logs.drain()
            yield from self._take_until(lambda: not cause_awaited_until(state), min(left, _ASK_AGAIN))
        if waited:
            yield from self._drain(live_readings(state))

    def _reconnect(self) -> Program[None]:
        """The result of a job that has ended is worth some waiting."""
        with suppress(ClusterError):
            yield from persist(self._read, min(self.state.policy.outage_timeout or OUTAGE_TIMEOUT, 120))
        self._take()

    def _subscribe(self) -> None:
        self._subscription = self._backend.observe(self.state.ref, self._inbox.put)
        if self._closed:  # cancelled while this ran in another thread
            self._subscription.close()

    def _take(self) -> None:
        now = self._backend.now()
        for seen in self._inbox.take():
            if isinstance(seen, Job) and self.state.job is None and self._manner.deferred:
                self._logs.resume(seen, self._manner.owner)
            self.state.record(seen, now)
            if isinstance(seen, Unlisted):
                self._ask_at = time.monotonic()
            if isinstance(seen, Output) and self._logs.show(seen):
                self._said_at = time.monotonic()
            if not isinstance(seen, Output) or self.state.policy.stall_timeout:
                ended = isinstance(seen, Job) and self.state.ended_seen
                self._assess_at = 0 if ended else min(self._assess_at, self._rested_at)

    def _assess(self) -> Assessment:
        self._assess_at = float("inf")
        self._rested_at = time.monotonic() + _SECONDS_PER_POD * len(self.state.pods)
        not_after = self._manner.not_after
        now = self._backend.now()
        return assess(self.state, now, not_after and not_after + now - time.time())

    def _refresh(self) -> Program[None]:
        self._ask_at = None
        try:
            yield from call(self._read)
        except (Unavailable, Denied) as error:
            reason = error.reason if isinstance(error, Unavailable) else Reason.ACCESS_DENIED
            self._inbox.put(Contact(str(error), reason))
            self._ask_at = time.monotonic() + _ASK_AGAIN
        self._take()

    def _read(self) -> None:
        """Reads the job and its pods afresh. It runs in another thread while the program waits for it."""
        put, known = self._inbox.put, self.state.job
        job = self._backend.get(self.state.ref) or (
            replace(known, gone=True) if known else Job.vanished(self.state.ref)
        )
        put(job)
        if self._subscription and not job.gone:
            self._subscription.saw_job(job)
        try:
            pods = {pod.uid: pod for pod in self._backend.pods(job)}
        except Denied:
            put(Access("pods", allowed=False))
        else:
            vanished = (replace(t.pod, gone=True) for uid, t in self.state.pods.items() if uid not in pods)
            for pod in (*vanished, *sorted(pods.values(), key=deleted_last)):
                put(pod)
            put(Access("pods", allowed=True))
        put(Contact())

    def _say(self, assessment: Assessment) -> None:
        known = self.state.outage or "pods" in self.state.access
        if known and assessment.waiting_for not in ("", self._said):
            self._said, self._said_at = assessment.waiting_for, time.monotonic()
            self._reporter.note(self.state.scrub(self._said))
        self._reporter.replicas(assessment.waiting_for, partial(replicas, self.state))

    def _keep_in_touch(self) -> Program[None]:
        now, state = time.monotonic(), self.state
        if now >= self._said_at + _HEARTBEAT:
            self._said_at = now
            written = max((each.written or 0 for each in state.transcripts.values()), default=0)
            since = written or min((t.started for t in state.pods.values() if t.started), default=0)
            silence = f"; replicas silent for {format_duration(max(self._backend.now() - since, 0))}" if since else ""
            self._reporter.note(state.scrub(f"still {self._said or 'waiting'}{silence}"))
        if self._manner.deferred and not self._manner.passive and now >= self._bookmark_at + _BOOKMARK:
            self._bookmark_at, bookmark = now, self._logs.bookmark(self._manner.owner)
            with suppress(Unavailable, ClusterError):
                if bookmark != self._bookmark and state.transcripts:
                    spend_budget()
                    yield from call(partial(self._backend.annotate, state.ref, {marks.SHOWN: bookmark}))
                    self._bookmark = bookmark

    def _drain(self, readings: list[Reading], *, only_new: bool = False) -> Program[None]:
        self._logs.open(readings)
        self._logs.drain(only_new=only_new)
        yield from self._take_until(lambda: self._logs.drained, _DRAIN)
        if not self._logs.drained and self._logs.skim():
            yield from self._take_until(lambda: self._logs.drained, _SKIM)
            self._logs.note_skipped()
        if not self._logs.drained:
            self._reporter.note("skipping to the last lines of the logs, which are too long or too slow to wait for")
            self._logs.skip_to_end()
            yield from self._take_until(lambda: self._logs.drained, _DRAIN_TAIL)
            self._logs.give_up()

    def _take_until(self, done: Callable[[], bool], seconds: float) -> Program[None]:
        give_up = time.monotonic() + seconds
        self._take()
        while not done() and (left := give_up - time.monotonic()) > 0:
            yield Sleep(left, self._inbox)
            self._take()
