"""`kubeflow.org/v1`: training-operator 1.3 to 1.9, and the separate operators that came before it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from trainstep.errors import Problem
from trainstep.families.base import Replicas, Target, words
from trainstep.families.pod_security import INIT_PYTORCH
from trainstep.families.replica_specs import ReplicaSpecsFamily
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.resources import count_gpus
from trainstep.spec.templates import Json

BASIC_POLICY = "cleanPodPolicy ttlSecondsAfterFinished activeDeadlineSeconds backoffLimit"
SCHEDULING_POLICY = "minAvailable queue minResources priorityClass"
_LEGACY_FIELDS = f"{BASIC_POLICY} successPolicy enableDynamicWorker jobMode slotsPerWorker mainContainer"
# Kinds, and fields.
_ADDED_BY_RELEASE = {
    "1.3": ("TFJob PyTorchJob MXJob XGBoostJob", f"{_LEGACY_FIELDS} {SCHEDULING_POLICY}"),
    "1.4": ("MPIJob", "elasticPolicy"),
    "1.5": ("", "pod.os"),
    "1.6": ("PaddleJob", "scheduleTimeoutSeconds pod.hostUsers"),
    "1.7": ("", "suspend nprocPerNode pod.resourceClaims pod.schedulingGates container.resizePolicy"),
    "1.8": ("", "container.restartPolicy"),
    "1.9": ("JAXJob", "managedBy pod.resources pod.hostnameOverride pod.schedulingGroup container.restartPolicyRules"),
}
_REMOVED_IN = {"MXJob": "1.9"}
_QUIRKS: dict[str, Json] = {"1.7": {"ttl_breaks_suspension": True}}
# The field by which each release is recognised, newest first.
_FIRST_WITH = {
    "managedBy": "1.9",
    "container.restartPolicy": "1.8",
    "suspend": "1.7",
    "scheduleTimeoutSeconds": "1.6",
    "pod.os": "1.5",
}
# Those and the other fields that tell operators apart, for a job that is only ever sent as a dry run.
_PROBE: Json = {
    "cleanPodPolicy": "None",
    "undeclared": True,
    "elasticPolicy": {},
    "successPolicy": "",
    "enableDynamicWorker": False,
    "runPolicy": {
        "suspend": False,
        "managedBy": "kubeflow.org/training-operator",
        "schedulingPolicy": {"scheduleTimeoutSeconds": 1},
    },
}
_PROBE_POD = {"os": {"name": "linux"}, "initContainers": [{"name": "a", "image": "probe", "restartPolicy": "Always"}]}
_ONE_PYTHON_PROCESS = re.compile(r"(\S*/)?python[\d.]* (?!-m )")


class KubeflowV1(ReplicaSpecsFamily):
    api_version = "kubeflow.org/v1"
    product = "training-operator"
    kinds = frozenset(KINDS)
    mpi_transport = "kubectl"
    mpi_restart_policies = ("Never", "OnFailure", "Always")
    lead_waiters = (INIT_PYTORCH,)  # for 200 s at a time

    @property
    def targets(self) -> Sequence[Target]:
        return [*reversed(RELEASES.values()), LEGACY]

    def remark_on(self, resource: str) -> str:
        return f" ({resource} left training-operator in {_REMOVED_IN[resource]})" if resource in _REMOVED_IN else ""

    def ending_patch(self, labels: Mapping[str, str], *, suspended: bool) -> Json | None:
        """It fails a job whose deadline is cut short, since the change makes it look. A suspended job has no clock."""
        return None if suspended else {"spec": {"runPolicy": {"activeDeadlineSeconds": 1, "cleanPodPolicy": "Running"}}}

    def probe(self, resource: str) -> Json:
        kind = KINDS[resource]
        template = {"spec": {"containers": [{"name": kind.container, "image": "probe"}], **_PROBE_POD}}
        replicas = {role: {"replicas": 1, "template": template} for role in (*kind.usual, WORKER)}
        return {
            "apiVersion": self.api_version,
            "kind": resource,
            "metadata": {"name": "trainstep-probe"},
            "spec": {**_PROBE, **kind.defaults, kind.replica_key: replicas},
        }

    def identify(self, resource: str, declared: set[str] | None) -> Target:
        target = _release_with(resource, declared or set())
        return replace(target, kinds=target.kinds | {resource})  # its CRD may come from another release

    def problems(self, job: TrainingJob, target: Target, roles: Sequence[Replicas]) -> Iterator[Problem]:
        only_workers = roles[0].group.type == WORKER
        if KINDS[job.kind].torchrun and only_workers and not target.accepts(job.kind, "elasticPolicy"):
            yield Problem(("roles",), f"a PyTorchJob on {target.name} needs a Master; add one, or use `nodes`")
        yield from super().problems(job, target, roles)

    def advice(self, job: TrainingJob) -> Iterator[str]:
        if not KINDS[job.kind].torchrun:
            return
        first = groups_of(job)[0]
        if not job.elastic and first.type == WORKER and first.count > 1:
            yield "roles: without a Master the operator sets no MASTER_ADDR or RANK; add one, or use `nodes`"
        command = " ".join([*(job.command or ()), *(job.args or ())])
        gpus = job.gpus_per_node or count_gpus(job.resources)
        if gpus > 1 and not job.procs_per_node and _ONE_PYTHON_PROCESS.match(command):
            yield (
                f"command: WORLD_SIZE will count {gpus} processes a node, one for each GPU, but python starts "
                "one; use torchrun, or set procs_per_node"
            )


def _release_with(resource: str, declared: set[str]) -> Target:
    if "undeclared" in declared or not declared & {"runPolicy", "cleanPodPolicy"}:
        # The CRD keeps every field, and tf-operator 1.1 and 1.2 read runPolicy without declaring it.
        return replace(LEGACY, nested=True)
    if "runPolicy" not in declared:
        return replace(LEGACY, fields=LEGACY.fields - ({"successPolicy", "enableDynamicWorker"} - declared))
    # Only a PyTorchJob differs between 1.3 and 1.4.
    oldest = "1.3" if KINDS[resource].torchrun and "elasticPolicy" not in declared else "1.4"
    return RELEASES[next((release for field, release in _FIRST_WITH.items() if field in declared), oldest)]


def _releases() -> Iterator[Target]:
    kinds, fields = words(""), words("")
    for release, (new_kinds, new_fields) in _ADDED_BY_RELEASE.items():
        kinds = frozenset(kind for kind in kinds | words(new_kinds) if _REMOVED_IN.get(kind) != release)
        fields |= words(new_fields)
        yield Target(
            f"training-operator-{release}",
            KUBEFLOW_V1,
            kinds,
            fields,
            release,
            beyond_kueue=words("MPIJob"),
            workers_give_up_on_master=True,
            **_QUIRKS.get(release, {}),
        )


KUBEFLOW_V1 = KubeflowV1()
RELEASES = {target.release: target for target in _releases()}  # the oldest first
NEWEST = list(RELEASES.values())[-1]
LEGACY = Target(
    "legacy",
    KUBEFLOW_V1,
    words("TFJob PyTorchJob MXJob MPIJob"),
    words(_LEGACY_FIELDS),
    flat=True,
    nested=False,
    fields_of_kind={"MPIJob": words("cleanPodPolicy slotsPerWorker mainContainer")},  # it reads no other policy
    lists_pod_fields=False,
    workers_give_up_on_master=True,
)
# Fields of a pod template that some schemas lack. Deeper ones are left to the server's strict validation.
NEWER_POD_FIELDS = frozenset(field for field in NEWEST.fields if "." in field) | {"pod.workloadRef"}
