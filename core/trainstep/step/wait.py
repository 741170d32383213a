"""Waits for one attempt: observe until there is a verdict, gather the evidence, clean up."""

import logging
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial

from trainstep import events
from trainstep.errors import ClusterError
from trainstep.events.waiting import Waiting
from trainstep.logs.reader import LogReader
from trainstep.monitor.blame.finding import Finding
from trainstep.monitor.endings.assess import assess, needs_fresh_look
from trainstep.monitor.endings.lost_nodes import pods_to_probe
from trainstep.monitor.endings.verdict import Verdict
from trainstep.monitor.figures.story import standing, story_at_verdict, story_of_ending, story_so_far
from trainstep.monitor.figures.summary import replicas
from trainstep.monitor.figures.trail import as_annotation
from trainstep.monitor.observe.observations import Contact, Job, Output, Position
from trainstep.monitor.outcome import cleanup
from trainstep.monitor.outcome.cleanup import CleanUp, Left
from trainstep.monitor.outcome.conclude import conclude
from trainstep.monitor.outcome.explain import explain, with_stacks
from trainstep.monitor.outcome.readings import live_readings
from trainstep.monitor.state.attempt import State
from trainstep.monitor.state.history import Ending, recorded_ending
from trainstep.monitor.state.limits import BETWEEN_WATCHES, CANNOT_PASS
from trainstep.monitor.state.phases import phases, waited
from trainstep.monitor.state.waiting import silent_seconds
from trainstep.request_errors import Denied, Unavailable
from trainstep.result import JobRef, Reason
from trainstep.spec import marks
from trainstep.spec.policy import StepPolicy
from trainstep.step import gathering, notes, stopping
from trainstep.step.agenda import Agenda
from trainstep.step.context import Context
from trainstep.step.keeper import Keeper
from trainstep.step.observing import Observations
from trainstep.step.program import Program, Sleep, call
from trainstep.story import Story

_log = logging.getLogger(__name__)

_GLANCE_SECONDS = 30
_HEARING_WATCHES = 10  # for the Events, the queue or the quota that explain why a job does not run


@dataclass(frozen=True, slots=True)
class WaitOptions:
    deferred: bool = False  # hold no thread or connection: poll the logs, and bookmark them for `owner`
    owner: str = ""
    not_after: float | None = None  # a deadline of the caller's own, in this machine's Unix time
    passive: bool = False  # change nothing: the job is somebody else's
    keeper: Keeper | None = None


def wait(context: Context, job: JobRef, policy: StepPolicy, options: WaitOptions) -> Program[Ending]:
    if options.deferred and policy.logs == "auto":
        policy = policy.model_copy(update={"logs": "lead"})
    state = State(job, policy, stays=True)
    with closing(_Waiter(context, state, options)) as waiter:
        verdict = yield from waiter.until_verdict()
        if state.job and verdict.reason is not Reason.SUCCEEDED:
            context.tell(partial(story_at_verdict, state, state.job, context.backend.clock.now()))
        found = yield from waiter.gather(verdict, may_wait=True)
        last_seen = state.job or Job.vanished(job)
        ending = conclude(state, found, context.backend.clock.now())
        if kept := (yield from _kept_ending(options.keeper, job, verdict)):
            ending, last_seen = kept, _with_its_start(last_seen, kept)
        elif not options.passive and cleanup.stops_before_concluding(state, found):
            ending = yield from waiter.hear_last_words(last_seen, found, ending)
    _log.debug("%s ended as %s; restart=%s", job, ending.result.reason, ending.restart is not None)
    context.report(events.Concluded(ending.result, ending.trail))
    if ending.result.attempts:
        context.tell(partial(story_of_ending, last_seen, ending, context.backend.clock.now()))
    if options.passive:
        return ending
    left = yield from waiter.clean_up(last_seen, cleanup.after_attempt(state, last_seen, ending), ending)
    return cleanup.with_leftovers(ending, left) if left else ending


def _kept_ending(keeper: Keeper | None, job: JobRef, verdict: Verdict) -> Program[Ending | None]:
    """How the job had ended, if it was an earlier waiter that deleted it."""
    if keeper is None or verdict.reason is not Reason.JOB_DELETED:
        return None
    kept = yield from call(keeper.kept)
    return kept if kept and kept.result.uid == job.uid else None


def _with_its_start(job: Job, ending: Ending) -> Job:
    """A TrainJob's pods are known by being younger than it, and may still be running."""
    submitted = ending.result.attempts[-1].submitted_at if ending.result.attempts else None
    return replace(job, created=submitted.timestamp()) if submitted and not job.created else job


def glance(context: Context, job: JobRef, policy: StepPolicy) -> Program[Ending | None]:
    """How the job has ended, or None if it has not. It changes nothing, and takes a few seconds at most."""
    state = State(job, policy)
    with closing(_Waiter(context, state, WaitOptions(passive=True))) as waiter:
        verdict = yield from waiter.verdict_so_far()
        found = (yield from waiter.gather(verdict, may_wait=False)) if verdict else None
    job_seen, now = state.job, context.backend.clock.now()
    ending = conclude(state, found, now) if found else None
    if job_seen:
        context.tell(lambda: story_of_ending(job_seen, ending, now) if ending else story_so_far(state, job_seen, now))
    return ending


def tell(context: Context, job: Job) -> Program[Story]:
    """The job's story. It changes nothing, and holds the job to no limit: its own step knows those."""
    policy = StepPolicy(logs="none", metric_pattern=job.annotations.get(marks.METRIC_PATTERN))
    state, clock = State(job.ref, policy), context.backend.clock
    with closing(_Waiter(context, state, WaitOptions(passive=True))) as waiter:
        verdict = yield from waiter.verdict_so_far()
        job = state.job or job
        if not (verdict and (state.ended_seen or recorded_ending(job))):
            yield from waiter.catch_up()
            return story_so_far(state, job, clock.now())
        ending = conclude(state, (yield from waiter.gather(verdict, may_wait=False)), clock.now())
    return story_of_ending(job, ending, clock.now())


def _worth_watching(state: State, coming: Verdict, now: float) -> float:
    """For how many seconds a caller that only looks has to hear the watches before it can judge."""
    job = state.job
    if job is None or job.suspended:
        return 0
    if state.ended_seen:  # the pods' news may be a moment behind the job's
        return coming.at - now if 0 < coming.at - now <= BETWEEN_WATCHES else 0
    may_be_stuck = now > min(state.deadline(job.created, CANNOT_PASS), coming.at)
    return _HEARING_WATCHES if may_be_stuck and not phases(state, job).running else 0


def _awaits_events(state: State) -> bool:
    """They may say why the job does not run, and a waiter that has only just come has yet to list them."""
    return bool(state.job) and "events" not in state.access and not (state.ended_seen or state.outage)


class _Waiter:
    def __init__(self, context: Context, state: State, options: WaitOptions) -> None:
        self._context, self._clock = context, context.backend.clock
        self._state, self._options = state, options
        self._observations = Observations(context.backend, state.ref)
        self._logs = LogReader(
            self._observations.open_feed, state, context.report, self._clock, follow=not options.deferred
        )
        self._agenda = Agenda.starting(
            context.pace, context.seconds_between_stories, self._clock.elapsed(), state.ref, deferred=options.deferred
        )
        self._reported: Waiting | None = None
        self._evictions_reported = 0
        self._bookmarked = 0  # a hash of the annotations that were written last

    def close(self) -> None:
        self._observations.close()
        self._logs.close()

    def verdict_so_far(self) -> Program[Verdict | None]:
        yield from self._context.retry(self._observations.rereading(self._state), _GLANCE_SECONDS)
        self._take()
        state, clock = self._state, self._clock
        verdict, waiting = self._assess()
        if seconds := _worth_watching(state, verdict, clock.now()):
            yield from call(self._observations.subscribe)
            yield from self._take_until(lambda: False, seconds)
            verdict, waiting = self._assess()
        self._report_state(waiting)
        return verdict if verdict.at <= clock.now() else None

    def catch_up(self) -> Program[None]:
        """Reads the lead's log so far. Without one, it hears what Events and queues have to say."""
        if readings := live_readings(self._state):
            yield from self._meet(gathering.ReadToEnd(readings))
        else:
            yield from call(self._observations.subscribe)
            yield from self._meet(gathering.Observe(BETWEEN_WATCHES))
            yield from self._ask_position()

    def until_verdict(self) -> Program[Verdict]:
        clock, agenda = self._clock, self._agenda
        yield from call(self._observations.subscribe)
        while True:
            self._take()
            if clock.elapsed() >= agenda.reread_at:
                yield from self._reread()
            if clock.elapsed() >= agenda.position_at:
                yield from self._ask_position()
            if agenda.is_assessment_due(clock.elapsed(), clock.now()):
                now, (verdict, waiting) = clock.now(), self._assess()
                if verdict.at <= now and needs_fresh_look(self._state, verdict):
                    yield from self._reread()
                    yield from self._take_until(lambda: not _awaits_events(self._state), _HEARING_WATCHES)
                    now, (verdict, waiting) = clock.now(), self._assess()
                if verdict.at <= now:
                    return verdict
                self._logs.open(live_readings(self._state))
                self._observations.probe(pods_to_probe(self._state))
                self._report_state(waiting)
            self._report_heartbeat()
            self._report_story()
            yield from self._save_bookmark()
            yield Sleep(agenda.seconds_to_next(clock.elapsed(), clock.now()), self._observations.inbox)

    def gather(self, verdict: Verdict, *, may_wait: bool) -> Program[Finding]:
        state, report = self._state, self._context.report
        _log.debug("verdict on %s: %s %s", state.ref, verdict.reason, state.scrub(verdict.message))
        report(events.Decided(state.ref, verdict.reason))
        for need in gathering.needs(state, verdict, self._clock.now, self._context.pace, may_wait=may_wait):
            _log.debug("gathering evidence on %s: %s", state.ref, type(need).__name__)
            yield from self._meet(need)
        return explain(state, verdict)

    def hear_last_words(self, job: Job, found: Finding, ending: Ending) -> Program[Ending]:
        """Stops the replicas, and concludes again. What the job itself shows from here on is our own doing."""
        state, context = self._state, self._context
        context.report(events.StoppingReplicas(job.save_grace))
        yield from self.clean_up(job, cleanup.to_hear_last_words(state, job, ending), ending)
        yield from self._reread()
        yield from self._take_until(lambda: not any(t.pod.running for t in state.replicas()), BETWEEN_WATCHES)
        yield from self._meet(gathering.ReadToEnd([]))
        state.job = job
        return conclude(state, with_stacks(state, found) if found.is_hang else found, self._clock.now())

    def clean_up(self, job: Job, decided: CleanUp, ending: Ending) -> Program[Left | None]:
        keep = None if job.gone else self._keep(job, ending, decided.patience)
        return stopping.carry_out(self._context, job, decided, before_deleting=keep)

    def _keep(self, job: Job, ending: Ending, patience: float) -> Program[None]:
        if self._options.keeper:
            yield from call(partial(self._options.keeper.keep, ending))
        yield from notes.leave(self._context, job, ending, patience)

    def _meet(self, need: gathering.Need) -> Program[None]:
        match need:
            case gathering.ReadToEnd(readings, only_new):
                self._logs.open(readings)
                self._logs.drain(only_new=only_new)
                yield from self._until_drained()
            case gathering.TryLogs(readings):
                self._logs.open(readings)
                self._logs.drain()
            case gathering.Observe(seconds, until):
                yield from self._take_until(until, seconds)
            case gathering.Reconnect(seconds):
                with suppress(ClusterError):
                    yield from self._context.retry(self._observations.rereading(self._state), seconds)
                self._take()
            case events.AwaitingCause():
                self._context.report(need)

    def _until_drained(self) -> Program[None]:
        logs, pace = self._logs, self._context.pace
        yield from self._take_until(lambda: logs.drained, pace.drain)
        if not logs.drained and logs.skim(heard_within=pace.flowing):
            yield from self._take_until(lambda: logs.drained, pace.skim)
        if not logs.drained:
            self._context.report(events.SkippingToEnd())
            logs.skip_to_end()
            yield from self._take_until(lambda: logs.drained, pace.drain_tail)
            logs.give_up()

    def _take_until(self, done: Callable[[], bool], seconds: float) -> Program[None]:
        give_up_at = self._clock.elapsed() + seconds
        self._take()
        while not done() and (left := give_up_at - self._clock.elapsed()) > 0:
            yield Sleep(left, self._observations.inbox)
            self._take()

    def _take(self) -> None:
        state, now, at = self._state, self._clock.now(), self._clock.elapsed()
        for seen in self._observations.inbox.take():
            if isinstance(seen, Job) and state.job is None and self._options.deferred:
                self._logs.resume(seen, self._options.owner)
            if not isinstance(seen, Output):
                state.record(seen, now)
            elif self._logs.take(seen) and not self._knows_progress():
                self._agenda.spoke(at)  # a heartbeat would have nothing to add to the log
            self._agenda.observed(seen, state, at)

    def _assess(self) -> tuple[Verdict, Waiting | None]:
        not_after = self._options.not_after
        verdict, waiting = assess(self._state, self._clock.now(), not_after and not_after + self._clock.skew)
        self._agenda.assessed(verdict, self._state, self._clock.elapsed())
        return verdict, waiting

    def _reread(self) -> Program[None]:
        try:
            yield from call(self._observations.rereading(self._state))
        except (Unavailable, Denied) as error:
            reason = error.reason if isinstance(error, Unavailable) else Reason.ACCESS_DENIED
            self._observations.inbox.put(Contact(str(error), reason))
            self._agenda.reread(self._clock.elapsed(), succeeded=False)
        else:
            self._agenda.reread(self._clock.elapsed(), succeeded=True)
        self._take()

    def _ask_position(self) -> Program[None]:
        job, number = self._state.job, None
        will_ask_again = bool(job and job.suspended and marks.KUEUE_QUEUE in job.labels)
        try:
            number = (yield from call(partial(self._context.backend.position, job))) if job and will_ask_again else None
        except Denied:
            will_ask_again = False
        self._observations.inbox.put(Position(number))
        self._take()
        self._agenda.asked_position(self._clock.elapsed(), again=will_ask_again)

    def _report_state(self, waiting: Waiting | None) -> None:
        for eviction in self._state.evictions[self._evictions_reported :]:
            self._context.report(events.Evicted(eviction.reason, self._state.scrub(eviction.message)))
        self._evictions_reported = len(self._state.evictions)
        is_known = self._state.outage or "pods" in self._state.access
        if is_known and waiting and waiting != self._reported:
            self._reported = waiting
            self._agenda.spoke(self._clock.elapsed())
            self._context.report(events.StateChanged(waiting))
        self._context.report(events.Assessed(waiting, partial(replicas, self._state)))

    def _report_heartbeat(self) -> None:
        if self._clock.elapsed() >= self._agenda.heartbeat_at:
            self._agenda.spoke(self._clock.elapsed())
            state, now = self._state, self._clock.now()
            self._context.report(events.Heartbeat(self._reported, silent_seconds(state, now), standing(state, now)))

    def _knows_progress(self) -> bool:
        return any(each.course and each.course.counter for each in self._state.transcripts.values())

    def _report_story(self) -> None:
        if self._clock.elapsed() >= self._agenda.story_at:
            self._agenda.told(self._clock.elapsed())
            if job := self._state.job:
                self._context.report(events.Told(story_so_far(self._state, job, self._clock.now())))

    def _save_bookmark(self) -> Program[None]:
        options, state = self._options, self._state
        if options.passive or not state.job or self._clock.elapsed() < self._agenda.bookmark_at:
            return
        self._agenda.bookmarked(self._clock.elapsed(), deferred=options.deferred)
        annotations = as_annotation(state, state.job)
        if state.turns:
            annotations[marks.WAITED] = waited(state, state.job).model_dump_json()
        if options.deferred and state.transcripts:
            annotations[marks.SHOWN] = self._logs.bookmark(options.owner)
        if annotations and (written := hash(tuple(annotations.values()))) != self._bookmarked:
            with suppress(Unavailable, ClusterError):
                yield from call(partial(self._context.backend.annotate, state.ref, annotations, routine=True))
                self._bookmarked = written
