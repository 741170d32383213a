"""What Kueue's webhooks do to a job as it is created, and what follows from that. No requests are made here."""

import warnings
from dataclasses import replace

from trainstep.builder.advice import advice
from trainstep.builder.manifest import Submission
from trainstep.errors import JobWarning
from trainstep.families.base import Target
from trainstep.monitor.observe.observations import Job
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob, uses_kueue
from trainstep.spec.templates import merge
from trainstep.step.plan import Plan

WITHOUT_OUR_FILES = (
    "use a queue that runs jobs on this cluster; or put the code and its packages in the image, start it with "
    "`command`, and take secrets from a Secret that the other clusters have"
)


def given_queue(job: TrainingJob, rehearsed: Job | None) -> str | None:
    """The queue that the cluster gives a job that names none, as it does in a namespace with a default LocalQueue."""
    return rehearsed.labels.get(marks.KUEUE_QUEUE) if rehearsed and not uses_kueue(job) else None


def in_queue(planned: Plan, queue: str, target: Target) -> Plan:
    """The plan as if its job had named the queue, with the same definition. It warns of what the queue changes."""
    template = merge(planned.job.job_template, {"metadata": {"labels": {marks.KUEUE_QUEUE: queue}}})
    job = planned.job.model_copy(update={"job_template": template})
    for text in sorted(set(advice(job, target)) - set(advice(planned.job, target))):
        warnings.warn(text, JobWarning, stacklevel=1)
    return replace(planned, job=job)


def ignored_queue(new: Job) -> str | None:
    """The job's queue, if Kueue does not hold it there. Kueue suspends every job that it manages as it is created."""
    return None if new.suspended else new.labels.get(marks.KUEUE_QUEUE)


def runs_elsewhere(job: TrainingJob, rehearsed: Job | None) -> bool:
    return rehearsed.remote if rehearsed else job.run_policy.managed_by == marks.MULTI_KUEUE


def left_behind(job: TrainingJob, submission: Submission) -> str:
    """Why a job that runs elsewhere could never start there. Empty if it could."""
    lost = []
    if submission.config_maps:
        needy = ("function", "source", "packages", "inputs", "store")
        settings = [f"`{name}`" for name in needy if getattr(job, name)]
        lost.append(f"the ConfigMaps for its {', '.join(settings) or '`working_dir`'}")
    if submission.services:
        lost.append("the Service by which its pods find each other")
    if submission.secret:
        lost.append("the Secret with its secret values")
    if not lost:
        return ""
    return f"MultiKueue would send the job to another cluster without {' and '.join(lost)}, so it could never start"
