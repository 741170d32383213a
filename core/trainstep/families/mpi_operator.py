"""`kubeflow.org/v2beta1`: the MPIJob of mpi-operator, whose launcher reaches its workers over SSH."""

from collections.abc import Sequence
from dataclasses import replace

from trainstep.families.base import Target, words
from trainstep.families.kubeflow import BASIC_POLICY, NEWER_POD_FIELDS, NEWEST, SCHEDULING_POLICY
from trainstep.families.replica_specs import ReplicaSpecsFamily
from trainstep.spec.job import TrainingJob
from trainstep.spec.kinds import WORKER
from trainstep.spec.templates import Json

_FIELDS = words(
    f"{BASIC_POLICY} {SCHEDULING_POLICY} scheduleTimeoutSeconds suspend managedBy slotsPerWorker "
    "mpiImplementation sshAuthMountPath launcherCreationPolicy runLauncherAsWorker"
)
_POD_FIELDS = NEWER_POD_FIELDS - {"pod.schedulingGroup"}


class MpiOperator(ReplicaSpecsFamily):
    api_version = "kubeflow.org/v2beta1"
    product = "mpi-operator"
    kinds = words("MPIJob")
    launcher_is_batch_job = True
    mpi_restart_policies = ("Never", "OnFailure")
    batch_jobs = ("-launcher",)

    @property
    def targets(self) -> Sequence[Target]:
        return [Target("mpi-operator", self, self.kinds, _FIELDS | _POD_FIELDS)]

    def is_implied_by(self, job: TrainingJob) -> bool:
        uses_own_fields = not (_FIELDS - NEWEST.fields).isdisjoint(job.job_template.get("spec", ()))
        uses_another_mpi = job.mpi_implementation not in (None, "OpenMPI")
        return job.imported_from == self.api_version or uses_own_fields or uses_another_mpi

    def identify(self, resource: str, declared: set[str] | None) -> Target:
        """Its releases differ only in the fields that they have."""
        newest = self.targets[0]
        return replace(newest, fields=(_FIELDS & declared) | _POD_FIELDS) if declared else newest

    def recreates(self, role: str, spec: Json) -> bool:
        backoff_limit = (spec.get("runPolicy") or {}).get("backoffLimit")
        return role == WORKER or backoff_limit != 0


MPI_OPERATOR = MpiOperator()
