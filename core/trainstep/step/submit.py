"""Gets the step its one job: the one that is there, or a new one. `outcome.claim` decides each move."""

import logging
import math
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from trainstep import events
from trainstep.builder.manifest import Submission
from trainstep.builder.names import job_name
from trainstep.builder.placement import can_exclude_nodes
from trainstep.errors import ClusterError, InfrastructureFailed, InvalidJob, StepTimeout, TrainstepError
from trainstep.events.text import sentences
from trainstep.families.base import Target
from trainstep.monitor.endings.verdict import CUT_OFF
from trainstep.monitor.figures.story import story_at_submission
from trainstep.monitor.observe.observations import Job
from trainstep.monitor.outcome import cleanup, tries
from trainstep.monitor.outcome.checkpoints import Choice
from trainstep.monitor.outcome.claim import Attach, Create, GiveWay, Judge, Stop, claim
from trainstep.monitor.outcome.cleanup import CleanUp, Left
from trainstep.monitor.outcome.free_restarts import outlived_deadline
from trainstep.monitor.state.history import History, Limits, after_failed_try, history_of, recorded_ending
from trainstep.monitor.state.limits import request_patience
from trainstep.request_errors import Denied
from trainstep.result import Attempt, JobRef, Reason
from trainstep.spec import marks
from trainstep.spec.connections import UNREAD
from trainstep.spec.values import format_duration
from trainstep.step import kueue, notes, stopping
from trainstep.step.context import Context
from trainstep.step.folders import Folders
from trainstep.step.identity import Identity
from trainstep.step.memory import Memory
from trainstep.step.plan import Plan
from trainstep.step.program import Program, Sleep, T, call
from trainstep.step.wait import WaitOptions, wait

_log = logging.getLogger(__name__)

_NAME_RELEASE_SECONDS = 300.0
_NAME_HELD_WORTH_REPORTING = 2.0


def target_of(context: Context, planned: Plan) -> Program[Target]:
    return _first_request(context, planned, partial(context.backend.target, planned.job, planned.target))


def _first_request(context: Context, planned: Plan, request: Callable[[], T]) -> Program[T]:
    """One that may be the first that this cluster has ever had from us."""
    policy = planned.policy
    unanswered = policy.outage_timeout or context.pace.first_contact
    return context.retry(request, request_patience(policy), unanswered=unanswered)


class Submitter:
    """For one attempt."""

    def __init__(
        self, context: Context, identity: Identity, planned: Plan, target: Target, memory: Memory | None
    ) -> None:
        self._context, self._backend, self._identity = context, context.backend, identity
        self._planned, self._target, self._memory = planned, target, memory
        self._folders = Folders(identity, planned, context.backend.name)
        self._definition = f"{planned.definition}@{identity.epoch}" if identity.epoch else planned.definition
        self._unscreened = self._definition.replace(planned.definition, planned.unscreened or planned.definition, 1)
        self._patience = request_patience(planned.policy)
        self._began = self._backend.clock.elapsed()
        self._accounts: list[list[Attempt]] = []  # what the jobs of earlier tries knew
        self._name_held_reported = False
        self._name_refused: float | None = None  # when the cluster first said that our name is taken

    def submit(self, after: History | None) -> Program[JobRef]:
        """After every move the jobs are listed again, since another waiter of this step may have moved too."""
        resource = self._target.family.resource(self._planned.job.kind)
        find = partial(self._backend.find, self._identity.labels, kind=resource)
        created: Job | None = None
        while True:
            found = yield from _first_request(self._context, self._planned, find)
            jobs = [job for job in found if self._identity.shares_installation(job)]
            self._folders.see(found)
            ended = (recorded_ending(job) for job in jobs if job.deleting and self._identity.has_tried(job))
            self._accounts += (ending.result.all_attempts for ending in ended if ending)
            now = self._backend.clock.now()
            move = claim(jobs, self._identity.generation, self._definition, after, now, self._unscreened)
            _log.debug("found %s, so the next move is %s", [job.ref.name for job in jobs], type(move).__name__)
            match move:
                case Attach(job):
                    return (yield from self._adopt(job, jobs, is_new=created is not None and created.ref == job.ref))
                case Create() if created:  # it has come and gone already
                    return (yield from self._adopt(created, jobs, is_new=True))
                case Create() if after is None and (noted := (yield from self._noted())):
                    after = noted
                case Create(attempt, history):
                    after = self._at_its_fallback(history)
                    yield from self._read_connections()
                    created = yield from self._create(attempt, after, jobs)
                case Judge(job):
                    after = yield from self._judge(job)
                case Stop(job, why):
                    yield from self._read_connections()
                    yield from self._replace(job, why)
                case GiveWay(job):
                    why = f"a later run of this step has taken over, with {job.ref}"
                    if created:
                        yield from stopping.cancel(self._context, created, why, self._patience)
                    raise InfrastructureFailed(why, Reason.CANCELLED)

    def _noted(self) -> Program[History | None]:
        if not self._planned.job.fallbacks:
            return None
        return (yield from notes.read(self._context, self._identity.note(self._definition), self._patience))

    def _at_its_fallback(self, history: History) -> History:
        """Plans for the entry that the history names. The list may have been cut short since."""
        if history.fallback and history.fallback.number > len(self._planned.job.fallbacks):
            history = history.model_copy(update={"fallback": None})
        self._planned = self._planned.at(history.fallback.number if history.fallback else 0)
        return history

    def _read_connections(self) -> Program[None]:
        """Once for each attempt, and before anything is stopped or created."""
        if self._planned.read_connections and self._planned.connections is UNREAD:
            self._planned = yield from call(self._planned.with_connections)
            self._planned.build(self._target)  # it may refuse what they hold

    def _replace(self, job: Job, why: str) -> Program[None]:
        self._context.report(events.Replacing(job.ref, why))
        why = f"it was replaced by {self._signature}: {why}"
        keep = self._count if self._identity.has_tried(job) else None
        _require_gone((yield from stopping.make_way(self._context, job, why, self._patience, keep)))

    def _count(self, attempts: list[Attempt]) -> None:
        """They are remembered at once, since this try may never create the job that would hold them."""
        self._accounts.append(attempts)
        if self._memory:
            self._memory.remember_attempts(tries.merged(self._remembered, *self._accounts))

    def _with_earlier_tries(self, history: History) -> Program[History]:
        remembered = (yield from call(lambda: self._remembered)) if self._memory else []
        earlier = tries.earlier_than(history.attempts, [history.earlier_attempts, remembered, *self._accounts])
        return history.model_copy(update={"earlier_attempts": earlier})

    @cached_property
    def _remembered(self) -> list[Attempt]:
        """Asked for only after a look at the cluster: an earlier try that is still stopping its job writes first."""
        return self._memory.recall_attempts() if self._memory else []

    def _create(self, attempt: int, history: History, jobs: list[Job]) -> Program[Job | None]:
        """None if the name is not free yet."""
        context = self._context
        for earlier in (job for job in jobs if job.generation <= self._identity.generation):
            decided = cleanup.before_attempt(earlier, self._patience)
            _require_gone((yield from stopping.carry_out(context, earlier, decided)))
        name = job_name(self._planned.job, self._target, self._identity.suffix(attempt))
        if self._target.on_cluster and not jobs and (yield from self._has_namesakes_pods(name)):
            yield from self._wait_for_name(name)
            return None
        history = yield from self._with_earlier_tries(history)
        choice = yield from self._choose_folder(history)
        submission = yield from self._build_for_kueue(attempt, history.model_copy(update={"work": choice.work}))
        create = partial(self._backend.create, submission, lambda text: context.report(events.Notice(text)))
        if created := (yield from _first_request(context, self._planned, create)):
            context.report(events.Submitted(created.ref, attempt))
            if self._target.on_cluster and (queue := kueue.ignored_queue(created)):
                context.report(events.QueueIgnored(created.ref.kind, queue))
            if choice.notice:
                context.report(choice.notice)
            return created
        if same := (yield from self._find_same_job(submission)):
            context.report(events.Attached(same.ref))
            return same
        self._name_refused = self._name_refused or self._backend.clock.now()
        if self._backend.clock.now() - self._name_refused > _NAME_RELEASE_SECONDS:
            raise ClusterError(sentences(events.NameHeld(name))[0])
        yield from self._wait_for_name(name)
        return None

    def _build_for_kueue(self, attempt: int, history: History) -> Program[Submission]:
        """Kueue may give the job a queue, which changes how it must be built, or send it to another cluster."""
        job, submission = self._planned.job, self._build(attempt, history)
        if not self._target.on_cluster:
            return submission
        rehearsed = yield from _first_request(self._context, self._planned, partial(self._backend.rehearse, submission))
        if kueue.runs_elsewhere(job, rehearsed) and (why := kueue.left_behind(job, submission)):
            raise InvalidJob(f"{why}; {kueue.WITHOUT_OUR_FILES}")
        if queue := kueue.given_queue(job, rehearsed):
            self._context.report(events.QueueGiven(queue))
            self._planned = kueue.in_queue(self._planned, queue, self._target)
            return self._build(attempt, history)
        return submission

    def _build(self, attempt: int, history: History) -> Submission:
        planned, now = self._planned, self._backend.clock.now()
        if history.avoided and not can_exclude_nodes(planned.job, self._target):
            history = history.model_copy(update={"avoided": []})  # its `bad_nodes` still come last
        return planned.build(self._target, self._identity.stamp(planned, self._definition, attempt, history, now))

    def _choose_folder(self, history: History) -> Program[Choice]:
        has_checkpoints = self._planned.job.checkpoint_dir or self._planned.job.store
        if self._memory and has_checkpoints and not (history.work or self._folders.earlier):
            self._folders.earlier = yield from call(self._memory.recall)
        return self._folders.choose(history)

    @property
    def _signature(self) -> str:
        """For whoever waits for a job that we replace."""
        who = "@".join(filter(None, (os.environ.get("USER"), socket.gethostname())))
        which_try = f" ({self._identity.owner})" if self._identity.owner else ""
        return f"{who}, for the run {self._identity.run}{which_try}"

    def _find_same_job(self, submission: Submission) -> Program[Job | None]:
        """The job that has our name, if it is the one that we meant to create: an answer was lost, or a race."""
        manifest = submission.manifest
        find = partial(self._backend.find, name=manifest["metadata"]["name"])
        for job in (yield from self._context.retry(find, self._patience)):
            if job.ref.kind != manifest["kind"]:
                continue
            if not self._identity.labels.items() <= job.labels.items():
                raise ClusterError(f"{job.ref} exists and is not this step's; rename the job", Reason.ACCESS_DENIED)
            if job.annotations.get(marks.DEFINITION) == self._definition and not job.deleting:
                return job
        return None

    def _has_namesakes_pods(self, name: str) -> Program[bool]:
        """An earlier try may have deleted its job and died. Those pods would share our checkpoints until they stop."""
        job, target, backend, pods = self._planned.job, self._target, self._backend, []
        kind = target.family.resource(job.kind)
        namesake = JobRef(api_version=target.api_version, kind=kind, name=name, namespace=backend.namespace, uid="")
        with suppress(Denied):
            pods = yield from self._context.retry(partial(backend.pods, namesake), self._patience)
        alive, waited = [pod for pod in pods if pod.alive], backend.clock.elapsed() - self._began
        return not cleanup.is_done_waiting(alive, waited, backend.clock.now(), job.save_grace)

    def _wait_for_name(self, name: str) -> Program[None]:
        waited, timeout = self._backend.clock.elapsed() - self._began, self._planned.policy.timeout
        held = events.NameHeld(name)
        if timeout and waited > timeout:
            raise StepTimeout(f"the step's timeout of {format_duration(timeout)} passed ({sentences(held)[0]})")
        if waited > _NAME_HELD_WORTH_REPORTING and not self._name_held_reported:
            self._name_held_reported = True
            self._context.report(held)
        yield Sleep(0.5)

    def _judge(self, job: Job) -> Program[History]:
        """Concludes an attempt that failed while nobody waited. Returns the history with which to go on."""
        quiet = self._planned.policy.model_copy(update={"logs": "none"})
        untold = replace(self._context, seconds_between_stories=lambda: math.inf)  # this is not how this try ends
        ending = yield from wait(untold, job.ref, quiet, WaitOptions())
        if ending.result.reason in CUT_OFF:
            raise TrainstepError.of(ending.result)
        self._context.report(events.FoundFailed(job.attempt, ending.result))
        return ending.restart or after_failed_try(ending, history_of(job), self._backend.clock.now())

    def _adopt(self, job: Job, jobs: list[Job], *, is_new: bool) -> Program[JobRef]:
        context = self._context
        if not is_new:
            context.report(events.Attached(job.ref, job.status.succeeded))
            if not job.finished and outlived_deadline(job, self._planned.policy.timeout):
                context.report(events.DeadlineFixed())
        if job.checkpoint_dir:
            context.report(events.Checkpoints(job.checkpoint_dir))
            if self._memory and (work := self._folders.work_of(job)):
                yield from call(partial(self._memory.remember, work))
        history = self._at_its_fallback(history_of(job))
        if taken := history.fallback:
            context.report(events.OnFallback(taken.number, tuple(taken.changes), taken.why))
        if is_new and history.avoided:
            context.report(events.Avoiding(tuple(history.avoided)))
        yield from self._take_over(job)
        yield from self._supply(job, is_new=is_new)
        yield from notes.hand_over(context, job, self._patience)
        context.tell(partial(story_at_submission, job, self._backend.clock.now()))
        for earlier in (other for other in jobs if other.attempt < job.attempt):
            yield from stopping.carry_out(context, earlier, cleanup.once_superseded(earlier, self._patience))
        return job.ref

    def _take_over(self, job: Job) -> Program[None]:
        ours = {marks.OWNER: self._identity.owner, marks.LIMITS: Limits.of(self._planned.policy).as_annotation()}
        if all(job.annotations.get(mark, "") == value for mark, value in ours.items()):
            return
        try:
            yield from self._context.retry(partial(self._backend.annotate, job.ref, ours), self._patience)
        except ClusterError as error:
            self._context.report(events.NotTakenOver(str(error)))

    def _supply(self, job: Job, *, is_new: bool) -> Program[None]:
        """Also for a job that was there: the waiter that submitted it may have died before it supplied the code."""
        if marks.SECRETS not in job.annotations:  # it holds its values itself, and the account may lack the right
            self._planned = replace(self._planned, withheld=())
        has_secret = bool(self._planned.withheld or self._planned.read_connections)
        if job.family.is_built_in:  # whatever operator has been installed since
            self._target = job.family.targets[0]
        is_running = job.status.condition("Running")  # a role that needs no Secret can make it so
        if job.finished or (is_running and not has_secret):
            return
        try:
            yield from self._read_connections()
            submission = self._build(job.attempt, history_of(job))
            if submission.secret:
                yield from self._add_fingerprints(job)
            if submission.owned:
                yield from self._context.retry(partial(self._backend.supply, job, submission), self._patience)
        except TrainstepError as error:
            if is_new:
                yield from stopping.carry_out(self._context, job, CleanUp(patience=0, delete=True))
            if is_new or not has_secret:
                raise
            # It nearly always has all that it needs. If not, its pods will say so.
            self._context.report(events.Notice(f"cannot make sure that the job has its Secret: {error}"))

    def _add_fingerprints(self, job: Job) -> Program[None]:
        """If the Secret is only now created, it may hold newer values than the job was submitted with."""
        stored = job.annotations.get(marks.SECRETS, "")
        if (wanted := self._identity.fingerprints(self._planned, stored)) != stored:
            with suppress(Denied):
                annotate = partial(self._backend.annotate, job.ref, {marks.SECRETS: wanted})
                yield from self._context.retry(annotate, self._patience)


def _require_gone(left: Left | None) -> None:
    if left and not left.deleted:
        raise ClusterError(left.message)
