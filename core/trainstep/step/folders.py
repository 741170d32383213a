"""Finds out what a step has worked on before, so that `outcome.checkpoints` can choose an attempt's folder."""

from trainstep.monitor.observe.observations import Job
from trainstep.monitor.outcome.checkpoints import Choice, choose_folder
from trainstep.monitor.state.history import History, Work, history_of, recorded_ending
from trainstep.spec import marks
from trainstep.step.identity import Identity
from trainstep.step.plan import Plan


class Folders:
    """For one attempt."""

    def __init__(self, identity: Identity, planned: Plan, backend_name: str) -> None:
        self._identity, self._planned = identity, planned
        self._parts = {**planned.work, "backend": backend_name}  # a laptop must not write into a cluster's folder
        self.earlier: Work | None = None

    def see(self, jobs: list[Job]) -> None:
        """Before any of them is deleted."""
        if own := [job for job in jobs if self._is_earlier_try(job)]:
            self.earlier = self.work_of(max(own, key=lambda job: (job.created, job.attempt)))

    def work_of(self, job: Job) -> Work | None:
        work, ending = history_of(job).work, recorded_ending(job)
        if work is None:
            return None
        if ending:
            work = work.after(ending.result)
        elif job.status.succeeded:
            work = work.model_copy(update={"has_succeeded": True})
        definition = job.annotations.get(marks.DEFINITION, "").partition("@")[0]
        is_same = definition in (self._planned.definition, self._planned.unscreened or None)
        parts = self._parts if is_same else work.parts  # a platform's defaults may have changed, and count for nothing
        return work.model_copy(update={"parts": parts})

    def choose(self, history: History) -> Choice:
        identity, earlier = self._identity, self.earlier
        if before := history.work:  # of the attempt that this one follows
            earlier = before.model_copy(update={"parts": before.parts or self._parts, "generation": identity.when})
        # A task that resumes after a clear has to find its folder again even when no trace of its last try is left.
        lasting = identity.keeps_checkpoints and earlier is None
        job, source = self._planned.job, history.source or ""
        folder = identity.folder(job, {**self._parts, "version": source}, lasting=lasting)
        wanted = Work(parts=self._parts, folder=folder, generation=identity.when, source=source)
        may_move = (job.checkpoint_dir or job.store) and not job.resume_from and job.source and not job.source.version
        if earlier and not may_move:
            earlier = earlier.model_copy(update={"source": ""})
        return choose_folder(wanted, earlier, keeps=identity.keeps_checkpoints)

    def _is_earlier_try(self, job: Job) -> bool:
        """A job that names no installation is taken for ours if we may be its clear, and are asked to resume."""
        identity = self._identity
        is_unclaimed = marks.INSTALLATION not in job.labels and recorded_ending(job) is not None
        may_be_cleared = is_unclaimed and identity.keeps_checkpoints and job.generation < identity.generation
        return identity.shares_installation(job) or may_be_cleared
