"""What trainstep adds to a pod template. Where the user has set the same thing, the user wins."""

from collections.abc import Mapping

from trainstep.builder.placement import may_want_gke_spot
from trainstep.builder.runner import wants_wrapper
from trainstep.families.base import Target
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob
from trainstep.spec.kinds import KINDS
from trainstep.spec.lowering import is_idle
from trainstep.spec.pods import has_claims, main_container, with_container, with_volume
from trainstep.spec.resources import amount, count_gpus
from trainstep.spec.templates import Json, merge
from trainstep.spec.topology import Group

_MIB = 2**20
_SHM_PATH = "/dev/shm"
_SHM_WITHOUT_MEMORY_LIMIT = "8Gi"
_ISTIO = "sidecar.istio.io/inject"
_LINKERD = "linkerd.io/inject"
_AS_ROOT = {"OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1"}
# Open MPI 5 ignores the operators' variables, and would run every rank inside the launcher.
_HOSTFILE = {"PRTE_MCA_prte_default_hostfile": "/etc/mpi/hostfile"}
_TRANSPORTS = {
    "kubectl": {"PRTE_MCA_plm_ssh_agent": "/etc/mpi/kubexec.sh"},
    "ssh": {"PRTE_MCA_prte_keep_fqdn_hostnames": "true", "PRTE_MCA_plm_ssh_args": "-o ConnectionAttempts=10"},
}
# Autoscalers evict pods to save nodes, unless they are told not to.
_NOT_FOR_KARPENTER = {"karpenter.sh/do-not-disrupt": "true"}
_NOT_FOR_AUTOSCALER = {"cluster-autoscaler.kubernetes.io/safe-to-evict": "false"}


def with_defaults(template: Json, job: TrainingJob, group: Group, target: Target, deadline: int | None) -> Json:
    metadata = merge(_no_mesh(template.get("metadata", {})), {"annotations": _undisturbed(template)})
    template = merge({"metadata": metadata}, template)
    if target.family.carries("activeDeadlineSeconds"):
        template = _with_time_limits(template, deadline, idle=is_idle(job, group))
    if KINDS[job.kind].launched and not is_idle(job, group) and job.mpi_implementation in (None, "OpenMPI"):
        transport = _TRANSPORTS[target.family.mpi_transport]
        template = _with_missing_variables(template, {**_HOSTFILE, **transport, **_AS_ROOT})
    if job.save_grace:
        template = _with_time_to_save(template, job)
    has_wrapper = wants_wrapper(job, main_container(template))
    if job.step.stall_timeout or has_wrapper:  # what Python holds back would look like silence
        template = _with_missing_variables(template, {"PYTHONUNBUFFERED": "1"})
    if has_wrapper:  # for the stacks of a hung job
        template = _with_missing_variables(template, {"PYTHONFAULTHANDLER": "1"})
    return _with_shm(template, job.shm_size if group.role.shm_size is None else group.role.shm_size)


def with_step_variables(template: Json, values: Mapping[str, str]) -> Json:
    """Ours come first, so that the user's variables can refer to them as `$(NAME)`."""
    container = main_container(template)
    ours = {marks.RESULT_VARIABLE: container.get("terminationMessagePath", "/dev/termination-log"), **values}
    theirs = [variable for variable in container.get("env", ()) if variable.get("name") not in ours]
    return with_container(template, {**container, "env": [*_variables(ours), *theirs]})


def _with_time_limits(template: Json, deadline: int | None, *, idle: bool) -> Json:
    pod = dict(template["spec"])
    if deadline:  # the kubelet enforces a pod's deadline, while the operator may overlook the job's
        pod.setdefault("activeDeadlineSeconds", deadline)
    if idle and not main_container(template).get("command"):  # its `sleep` ignores SIGTERM, and would hold the GPUs
        pod.setdefault("terminationGracePeriodSeconds", 2)
    return {**template, "spec": pod}


def _with_time_to_save(template: Json, job: TrainingJob) -> Json:
    """torchrun would kill its ranks 30 s after SIGTERM, whatever the pod allows."""
    seconds = max(job.save_grace or 0, template["spec"].get("terminationGracePeriodSeconds", 0))
    if KINDS[job.kind].torchrun:
        template = _with_missing_variables(template, {"TORCH_ELASTIC_SHUTDOWN_TIMEOUT": str(job.save_grace)})
    return {**template, "spec": {**template["spec"], "terminationGracePeriodSeconds": seconds}}


def _variables(values: Mapping[str, str]) -> list[Json]:
    return [{"name": name, "value": value} for name, value in values.items()]


def _with_missing_variables(template: Json, values: Mapping[str, str]) -> Json:
    container = main_container(template)
    theirs = container.get("env", [])
    names = {variable.get("name") for variable in theirs}
    missing = _variables({name: value for name, value in values.items() if name not in names})
    return with_container(template, {**container, "env": [*theirs, *missing]})


def _undisturbed(template: Json) -> dict[str, str]:
    """GKE Autopilot makes no spot node for a pod that its autoscaler may not evict."""
    return _NOT_FOR_KARPENTER if may_want_gke_spot(template) else {**_NOT_FOR_KARPENTER, **_NOT_FOR_AUTOSCALER}


def _no_mesh(metadata: Json) -> Json:
    """A mesh's sidecar breaks the rendezvous and keeps finished pods running."""
    if any(_ISTIO in metadata.get(where, ()) for where in ("labels", "annotations")):
        return {"annotations": {_LINKERD: "disabled"}}
    return {"labels": {_ISTIO: "false"}, "annotations": {_ISTIO: "false", _LINKERD: "disabled"}}


def _with_shm(template: Json, size: str | None) -> Json:
    container = main_container(template)
    resources = container.get("resources", {})
    if size is None and (count_gpus(resources) or has_claims(container)):
        memory = resources.get("limits", {}).get("memory")
        size = f"{max(int(amount(memory)) // _MIB // 2, 64)}Mi" if memory else _SHM_WITHOUT_MEMORY_LIMIT
    mounted = any(mount.get("mountPath", "").rstrip("/") == _SHM_PATH for mount in container.get("volumeMounts", ()))
    if not size or not amount(size) or mounted:
        return template
    return with_volume(template, "trainstep-shm", _SHM_PATH, {"emptyDir": {"medium": "Memory", "sizeLimit": size}})
