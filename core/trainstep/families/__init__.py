"""The resources that can run a job, with one adapter for each family of them.

Three words are used with care:

- A *kind* is what the user trains: a PyTorchJob, an MPIJob. `spec.kinds` has them.
- A *family* is an API that holds such jobs. `kubeflow.org/v1` has a resource for each kind, while Trainer runs two
  kinds as one, the TrainJob. Its adapter says how a job is built, named, selected and read: see `base.Family`.
- A *target* is one release of a family's operator. It is a row that lists the fields which that release accepts, and
  its quirks. The user may name one; otherwise the cluster is asked.

No other code asks which family or target it has. It reads their fields. To add a family, write its file and add it to
`FAMILIES`.
"""

from collections.abc import Iterable

from trainstep.errors import Problem, refusal
from trainstep.families.base import Family, Target
from trainstep.families.batch_job import BATCH_JOB
from trainstep.families.kubeflow import KUBEFLOW_V1, LEGACY
from trainstep.families.mpi_operator import MPI_OPERATOR
from trainstep.families.trainjob import TRAINER
from trainstep.spec.job import TrainingJob

# A job goes to the first that can run it. Of two versions of one resource, the later here is used.
FAMILIES: tuple[Family, ...] = (KUBEFLOW_V1, MPI_OPERATOR, TRAINER, BATCH_JOB)
TARGETS = {target.name: target for family in FAMILIES for target in family.targets}
# The local backend takes every field, and says which of them it ignores.
LOCAL = Target(
    "the local backend",
    KUBEFLOW_V1,
    LEGACY.kinds,
    frozenset(field for target in TARGETS.values() for field in target.fields),
    on_cluster=False,
)
_BY_API_VERSION = {family.api_version: family for family in FAMILIES}


def family_of(api_version: str | None) -> Family:
    """The versions before `kubeflow.org/v1` are read as it is."""
    return _BY_API_VERSION.get(api_version or "", KUBEFLOW_V1)


def families_for(job: TrainingJob) -> list[Family]:
    """Those that could run the job, the best first."""
    required = [family for family in FAMILIES if family.is_required_by(job)]
    return required or [family for family in FAMILIES if job.kind in family.kinds]


def default_target(job: TrainingJob) -> Target:
    """The target to assume where there is no cluster to ask: the newest release of the likeliest family."""
    candidates = families_for(job)
    family = next((family for family in candidates if family.is_implied_by(job)), candidates[0])
    return next(target for target in family.targets if job.kind in target.kinds)


def target_named(name: str) -> Target:
    if str(name) not in TARGETS:
        raise refusal(("target",), f"unknown target {name!r}; expected one of: {', '.join(TARGETS)}")
    return TARGETS[name]


def dropped(target: Target, kind: str, field: str, *path: str) -> Problem:
    """Says that `target` lacks a field which the user set, and who has it."""
    others = [other for other in TARGETS.values() if kind in other.kinds and other.accepts(kind, field)]
    if any(other.name == target.name for other in others):  # detection found an early release
        advice = f"remove it, or upgrade {target.name}"
    else:
        advice = f"remove it, or use {describe(others)}" if others else "remove it"
    return Problem(path, f"{kind} on {target.name} has no {field.rpartition('.')[2]}, so it would be dropped; {advice}")


def describe(targets: Iterable[Target]) -> str:
    """Their names, with the releases of one operator as a range: `training-operator 1.7 to 1.9 or mpi-operator`."""
    releases: dict[str, list[str]] = {}
    for target in targets:
        releases.setdefault(target.name.removesuffix(f"-{target.release}"), []).append(target.release)
    names = []
    for operator, found in releases.items():
        span = " to ".join(dict.fromkeys((min(found), max(found))))
        names.append(f"{operator} {span}".rstrip())
    return " or ".join(names)


def what_serves(resource: str) -> str:
    """What to install so that a cluster serves this kind of object."""
    installable = (target for target in TARGETS.values() if not target.family.is_built_in)
    if named := describe(target for target in installable if resource in target.kinds):
        return named + "".join(family.remark_on(resource) for family in FAMILIES)
    return " or ".join(family.product for family in FAMILIES if resource in family.resources)
