"""The operators that a job can be built for, and what each one accepts."""

from collections.abc import Iterable
from dataclasses import dataclass

from trainstep.errors import Problem, refusal
from trainstep.spec.job import TrainingJob
from trainstep.spec.kinds import KINDS, TRAIN_JOB, Kind


@dataclass(frozen=True)
class Target:
    name: str
    api_version: str
    kinds: frozenset[str]
    fields: frozenset[str]  # of `spec` and its policies by their own names, and those of NEWER_POD_FIELDS
    flat: bool = False  # policy fields go directly under `spec`
    nested: bool = True  # policy fields go under `spec.runPolicy`

    @property
    def is_mpi_operator(self) -> bool:
        return self.name == "mpi-operator"

    def resource(self, kind: str) -> Kind:
        """The kind of the object that holds a job of this kind."""
        return TRAIN_JOB if self is TRAINER else KINDS[kind]

    def accepts(self, kind: str, field: str) -> bool:
        if self.name == "legacy" and kind == "MPIJob":  # it parses the other policies, and never reads them
            return field in ("cleanPodPolicy", "slotsPerWorker", "mainContainer")
        return field in self.fields


_BASIC = "cleanPodPolicy ttlSecondsAfterFinished activeDeadlineSeconds backoffLimit"
_LEGACY = f"{_BASIC} successPolicy enableDynamicWorker jobMode slotsPerWorker mainContainer"
_SCHEDULING = "minAvailable queue minResources priorityClass"
_ADDED_BY_RELEASE = {
    "1.3": ("TFJob PyTorchJob MXJob XGBoostJob", f"{_LEGACY} {_SCHEDULING}"),
    "1.4": ("MPIJob", "elasticPolicy"),
    "1.5": ("", "pod.os"),
    "1.6": ("PaddleJob", "scheduleTimeoutSeconds pod.hostUsers"),
    "1.7": ("", "suspend nprocPerNode pod.resourceClaims pod.schedulingGates container.resizePolicy"),
    "1.8": ("", "container.restartPolicy"),
    "1.9": ("JAXJob", "managedBy pod.resources pod.hostnameOverride pod.schedulingGroup container.restartPolicyRules"),
}
_REMOVED_KINDS = {"1.9": {"MXJob"}}


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _training_operators() -> list[Target]:
    targets, kinds, fields = [], _words(""), _words("")
    for release, (new_kinds, new_fields) in _ADDED_BY_RELEASE.items():
        kinds = (kinds | _words(new_kinds)) - _REMOVED_KINDS.get(release, set())
        fields |= _words(new_fields)
        targets.append(Target(f"training-operator-{release}", "kubeflow.org/v1", kinds, fields))
    return targets[::-1]


TRAINING_OPERATORS = _training_operators()  # newest first
# Fields of a pod template that some schemas lack. Deeper ones are left to the server's strict validation.
NEWER_POD_FIELDS = frozenset(field for field in TRAINING_OPERATORS[0].fields if "." in field) | {"pod.workloadRef"}
LEGACY = Target(
    "legacy",
    "kubeflow.org/v1",
    _words("TFJob PyTorchJob MXJob MPIJob"),
    _words(_LEGACY),
    flat=True,
    nested=False,
)
MPI_OPERATOR = Target(
    "mpi-operator",
    "kubeflow.org/v2beta1",
    _words("MPIJob"),
    _words(
        f"{_BASIC} {_SCHEDULING} scheduleTimeoutSeconds suspend managedBy slotsPerWorker "
        "mpiImplementation sshAuthMountPath launcherCreationPolicy runLauncherAsWorker"
    )
    | NEWER_POD_FIELDS - {"pod.schedulingGroup"},
)
TRAINER = Target(
    "trainer-2",
    "trainer.kubeflow.org/v1alpha1",
    _words("PyTorchJob MPIJob"),
    _words("runtimeRef initializer runtimePatches activeDeadlineSeconds suspend managedBy nprocPerNode slotsPerWorker"),
    flat=True,
    nested=False,
)
TARGETS = {target.name: target for target in (*TRAINING_OPERATORS, LEGACY, MPI_OPERATOR, TRAINER)}
# The local backend takes every field, and says which of them it ignores.
LOCAL = Target(
    "the local backend",
    "kubeflow.org/v1",
    LEGACY.kinds,
    frozenset(field for target in TARGETS.values() for field in target.fields),
)


def target_named(name: str) -> Target:
    if str(name) not in TARGETS:
        raise refusal(("target",), f"unknown target {name!r}; expected one of: {', '.join(TARGETS)}")
    return TARGETS[name]


def default_target(job: TrainingJob) -> Target:
    """The target to assume where there is no cluster to ask."""
    if job.runtime:
        return TRAINER
    only_in_v2 = MPI_OPERATOR.fields - TRAINING_OPERATORS[0].fields
    uses_v2 = (
        job.imported_from == MPI_OPERATOR.api_version
        or job.mpi_implementation not in (None, "OpenMPI")
        or only_in_v2 & set(job.job_template.get("spec", ()))
    )
    return (
        MPI_OPERATOR if job.kind == "MPIJob" and uses_v2 else next(t for t in TARGETS.values() if job.kind in t.kinds)
    )


def dropped(target: Target, kind: str, field: str, *path: str) -> Problem:
    """Says that `target` lacks a field which the user set, and who has it."""
    others = [t for t in TARGETS.values() if kind in t.kinds and t.accepts(kind, field)]
    if any(other.name == target.name for other in others):  # detection found an early release
        advice = f"remove it, or upgrade {target.name}"
    else:
        advice = f"remove it, or use {describe(others)}" if others else "remove it"
    return Problem(path, f"{kind} on {target.name} has no {field.rpartition('.')[2]}, so it would be dropped; {advice}")


def describe(targets: Iterable[Target]) -> str:
    names = [target.name for target in targets]
    releases = sorted(name.rpartition("-")[2] for name in names if name.startswith("training-operator"))
    span = " to ".join(dict.fromkeys(releases[:1] + releases[-1:]))
    others = [name for name in names if not name.startswith("training-operator")]
    return " or ".join([f"training-operator {span}"] * bool(releases) + others)
