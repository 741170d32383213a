"""Tells pods where their inputs are, and where their saves and their model go. `wrapper.storage` does the work."""

from collections.abc import Iterator
from typing import NamedTuple

from trainstep.builder.runner import active_containers, why_no_wrapper
from trainstep.errors import Problem
from trainstep.families.base import Target
from trainstep.result import Stored
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob, groups_of, saves_to_store
from trainstep.spec.kinds import KINDS
from trainstep.spec.pods import main_container, present, with_container
from trainstep.spec.templates import Json
from trainstep.spec.topology import Group
from trainstep.wrapper.storage import layout

CREDENTIALS = ("AWS_*", "GOOGLE_*", "AZURE_*")  # the variables that the client reads
_OWN = f"{marks.WORK_PATH}/{layout.OWN}"
_PATIENCE = 600.0  # as the step's own, for an outage and for trainers that finish after the lead
_FIRST_CONTACT = 60.0  # a store that has never answered is more likely misspelt than down
_BETWEEN_LINES = 10.0


class Run(NamedTuple):
    """One attempt, as the store knows it."""

    folder: str  # of all attempts that go on from each other
    key: str  # of those with no clear between them
    attempt: str


def stored_for(job: TrainingJob, run: Run) -> Stored | None:
    """Each attempt has a folder of its own for the model, so that no pod of an earlier one can write into it."""
    if not job.store:
        return None
    folder = f"{job.store}/{run.folder}"
    # As a URI, which tells it from a folder in which a trainer saves by itself.
    own = f"file://{folder}/{layout.CHECKPOINTS}" if folder.startswith("/") else f"{folder}/{layout.CHECKPOINTS}"
    saves = (job.resume_from or own) if saves_to_store(job) else None
    return Stored(model=f"{folder}/{layout.MODEL}-{run.attempt}", saves=saves)


def setup_for(job: TrainingJob, target: Target, run: Run) -> Json:
    """What `wrapper.storage` reads."""
    taken = [name for name in job.inputs if job.function and job.function.takes(name)]
    setup = present(inputs=job.inputs, parameters={name: layout.input_variable(name) for name in taken})
    if stored := stored_for(job, run):
        attempt = {"id": run.attempt, "run": run.key, "resumes": bool(job.resume_from)}
        setup["store"] = {"model": stored.model, "saves": stored.saves, "attempt": attempt, **_replicas(job, target)}
    return setup


def limits_for(job: TrainingJob) -> Json:
    outage, finish = job.step.outage_timeout or _PATIENCE, job.step.finish_timeout
    return {
        "outage": outage,
        "contact": min(outage, _FIRST_CONTACT),
        "finish": _PATIENCE if finish is None else finish,
        "every": min(_BETWEEN_LINES, (job.step.stall_timeout or _PATIENCE) / 5, (finish or _PATIENCE) / 5),
    }


def _replicas(job: TrainingJob, target: Target) -> Json:
    """A job succeeds with its `deciders`, so these wait until the model is whole. Other jobs need every replica."""
    kind, groups = KINDS[job.kind], groups_of(job)
    if kind.launched or target.family.has_runtime:
        return {"names": "by rank" if kind.launched else "by index", "awaited": [], "deciders": []}
    trainers = [group for group in groups if group.type not in kind.support]
    leads = [group for group in groups if group.type in kind.leads]
    return {
        "names": "by pod" if target.family.names_pods_by_role else "by position",
        "trainers": _names(trainers),
        "awaited": _names([group for group in groups if group.role.wait and group not in trainers]),
        "deciders": sorted({*_names(leads)[:1], *_names(trainers)[:1]}) if kind.leads else [],
    }


def _names(groups: list[Group]) -> list[str]:
    return [f"{group.type.lower()}-{index}" for group in groups for index in range(group.count)]


def variables_for(job: TrainingJob) -> dict[str, str]:
    paths = {layout.input_variable(name): layout.input_path(name, uri) for name, uri in job.inputs.items()}
    variables = {name: f"{marks.WORK_PATH}/{path}".replace("$", "$$") for name, path in paths.items()}
    if job.store:
        variables[layout.MODEL_VARIABLE] = f"{_OWN}/{layout.MODEL}"
    if saves_to_store(job):
        variables[marks.CHECKPOINT_VARIABLE] = f"{_OWN}/{layout.CHECKPOINTS}"
    return variables


def with_own_name(template: Json, job: TrainingJob, target: Target) -> Json:
    if not (job.store and target.on_cluster and _replicas(job, target)["names"] == "by pod"):
        return template
    container = main_container(template)
    name = {"name": layout.POD_VARIABLE, "valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}}
    return with_container(template, {**container, "env": [*container["env"], name]})


def problems(job: TrainingJob) -> Iterator[Problem]:
    containers = active_containers(job)
    if (job.store or job.inputs) and not all(container.get("command") for container in containers):
        needy = "store" if job.store else "inputs"
        yield Problem(("command",), f"is required with `{needy}`: the image's own cannot be seen")
    elif job.store and (why := next(filter(None, map(why_no_wrapper, containers)), None)):
        yield Problem(("store",), f"needs the wrapper, and {why}")
