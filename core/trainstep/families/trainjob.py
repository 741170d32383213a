"""Kubeflow Trainer's TrainJob. It has no pod templates: it names a runtime, and has one trainer and patches to that."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic.alias_generators import to_snake

from trainstep.errors import ClusterError, FieldPath, Problem
from trainstep.families.base import COMPLETION_INDEX, Controls, Family, JobRole, Replicas, StatusReport, Target, words
from trainstep.result import Reason
from trainstep.spec import marks
from trainstep.spec.formats import trainjob
from trainstep.spec.job import TrainingJob, groups_of, node_count, uses_kueue
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.lowering import pod_template
from trainstep.spec.pods import main_container, present
from trainstep.spec.templates import Json, merge
from trainstep.spec.topology import Group

_FIELDS = words(
    "runtimeRef initializer runtimePatches activeDeadlineSeconds suspend managedBy nprocPerNode slotsPerWorker"
)
_ELSEWHERE = "set it in a TrainingRuntime and name that in `runtime`, or use another target"
_DEFAULT_RUNTIMES = {"PyTorchJob": "torch-distributed", "MPIJob": "deepspeed-distributed"}
_GRACE = "terminationGracePeriodSeconds"
_SAME_IF_EMPTY = words("value readOnly subPath subPathExpr medium")
_TRAINER_FIELDS = ("name", "image", "command", "args", "env", "resources")
_PATCHED_CONTAINER_FIELDS = ("securityContext", "volumeMounts")
_PATCHED_POD_FIELDS = (
    "affinity",
    "imagePullSecrets",
    "nodeSelector",
    "schedulingGates",
    "securityContext",
    "serviceAccountName",
    _GRACE,
    "tolerations",
    "volumes",
)


class Trainer(Family):
    api_version = "trainer.kubeflow.org/v1alpha1"
    product = "Kubeflow Trainer 2.2 or later"
    kinds = frozenset(_DEFAULT_RUNTIMES)
    has_runtime = True
    template_fields = ("runtimeRef", *trainjob.OTHER_FIELDS)
    container = trainjob.CONTAINER
    job_label = "jobset.sigs.k8s.io/jobset-name"
    role_label = "jobset.sigs.k8s.io/replicatedjob-name"
    index_label = COMPLETION_INDEX
    adds_our_job_label = False
    batch_jobs = ("-launcher-0", "-node-0")
    preparing_roles = ("dataset-initializer", "model-initializer")
    keeps_pod_groups = True
    revives_deleted_jobs = True
    reports_running = False
    knows_its_size = False

    @property
    def targets(self) -> Sequence[Target]:
        return [Target("trainer-2", self, self.kinds, _FIELDS, flat=True, nested=False, lists_pod_fields=False)]

    def resource(self, kind: str) -> str:
        return "TrainJob"

    def is_required_by(self, job: TrainingJob) -> bool:
        return bool(job.runtime)

    def identify(self, resource: str, declared: set[str] | None) -> Target:
        if declared and "runtimePatches" not in declared:
            why = f"the cluster's TrainJob has no runtimePatches, so it is too old. Install {self.product}"
            raise ClusterError(f"{why}, or training-operator 1.9 beside it", Reason.KIND_NOT_SERVED)
        return self.targets[0]

    def carries(self, field: str) -> bool:
        return field in (*_TRAINER_FIELDS, *_PATCHED_CONTAINER_FIELDS, *_PATCHED_POD_FIELDS)

    def spec(self, job: TrainingJob, name: str, roles: Sequence[Replicas], own_fields: Json) -> Json:
        lead, worker = roles[0].template, roles[-1].template
        container = main_container(lead)
        procs = own_fields.get("nprocPerNode", own_fields.get("slotsPerWorker"))
        trainer = present(
            image=container.get("image"),
            command=container.get("command"),
            args=container.get("args"),
            env=_as_kueue_writes(container.get("env")),
            num_nodes=node_count(job),
            num_proc_per_node=int(procs) if procs not in (None, "auto") else None,
            resources_per_node=main_container(worker).get("resources"),
        )
        by_name = {"launcher": lead, "node": worker} if KINDS[job.kind].launched else {"node": lead}
        left_out = _GRACE if uses_kueue(job) and job.save_grace else None  # see `advice`
        patch = trainjob.patch_of({name: _patch(pod, left_out) for name, pod in by_name.items()})
        runtime = {"name": job.runtime or _DEFAULT_RUNTIMES[job.kind]}
        return present(runtime_ref=runtime, trainer=trainer, runtime_patches=[patch])

    def templates(self, manifest: Json) -> dict[str, Json]:
        return templates_in(*(each.get("trainingRuntimeSpec", {}) for each in manifest["spec"]["runtimePatches"]))

    def annotations(self, job: TrainingJob) -> dict[str, str]:
        """Runtimes restart a failed container. An imported TrainJob counts on that, and other jobs have to ask."""
        chosen = {job.restart_policy, *(role.restart_policy for role in job.roles.values())} - {None}
        ends = chosen == {"Never"} or (not chosen and job.imported_from != self.api_version)
        return {marks.FIRST_CRASH_ENDS: "true"} if ends else {}

    def status(self, job: Json) -> Json:
        """A job that its step has suspended for good counts as failed, once the controller has acted on that."""
        status = super().status(job)
        is_ended = marks.ENDED in (job["metadata"].get("annotations") or ()) and job["spec"].get("suspend")
        conditions = {each["type"]: each for each in status.get("conditions") or ()}
        if is_ended and conditions.get("Suspended", {}).get("status") == "True":
            failed = {**conditions["Suspended"], "type": "Failed", "message": "its step stopped it"}
            return {**status, "conditions": [failed]}
        return status

    def controls(self, spec: Json) -> Controls:
        return Controls(
            suspended=bool(spec.get("suspend")),
            deadline=spec.get("activeDeadlineSeconds"),
            managed_by=spec.get("managedBy"),
            cleans_up=True,
            removes_failed_pods=True,
        )

    def status_report(self, job: Json) -> StatusReport | None:
        if not (told := (job.get("status") or {}).get("trainerStatus")):
            return None
        return StatusReport(
            updated=told.get("lastUpdatedTime"),
            percent=told.get("progressPercentage"),
            seconds_left=told.get("estimatedRemainingSeconds"),
            metrics={each.get("name", ""): each.get("value", "") for each in told.get("metrics") or ()},
        )

    def ending_patch(self, labels: Mapping[str, str], *, suspended: bool) -> Json | None:
        """Its deadline cannot be changed, so it is suspended. Kueue would resume it."""
        if marks.KUEUE_QUEUE in labels:
            return None
        return {"metadata": {"annotations": {marks.ENDED: "true"}}, "spec": {"suspend": True}}

    def problems(self, job: TrainingJob, target: Target, roles: Sequence[Replicas]) -> Iterator[Problem]:
        if str(job.procs_per_node) in ("cpu", "gpu"):
            yield Problem(("procs_per_node",), "a TrainJob takes a number")
        for role in roles:
            yield from _role_problems(job, role.group, role.template, roles[0].template)

    def advice(self, job: TrainingJob) -> Iterator[str]:
        if KINDS[job.kind].launched and not job.runtime:
            yield (
                "runtime: an MPI TrainJob's other nodes run its runtime's image, not yours; name a runtime that has it"
            )
        pods = (pod_template(job, group)["spec"] for group in groups_of(job))
        if uses_kueue(job) and job.save_grace:
            yield f"save_grace: under Kueue a TrainJob cannot set its pods' {_GRACE}; set that in the runtime"
        elif uses_kueue(job) and any(_GRACE in pod for pod in pods):
            yield (
                "pod_template: Kueue 0.19 drops terminationGracePeriodSeconds from a TrainJob as it admits it, and the "
                "job then never starts; set it in the runtime"
            )

    def longest_suffix(self, job: TrainingJob, most_replicas: int) -> str:
        longest_role = "dataset-initializer" if "initializer" in job.job_template.get("spec", ()) else "launcher"
        return f"-{longest_role}-0-{most_replicas}-xxxxx"

    def roles(self, resource: str, spec: Json, chosen: Mapping[str, Json]) -> Iterator[JobRole]:
        """Its runtime, which we do not read, decides whether there is a launcher and whether pods are restarted."""
        yield JobRole("launcher", "launcher", 0, restarts=True)
        yield JobRole(
            "node", "node", (spec.get("trainer") or {}).get("numNodes", 1), restarts=True, decides=True, all_decide=True
        )


def templates_in(*layers: Json) -> dict[str, Json]:
    """Of the `spec` of a runtime, or of patches to one."""
    templates: dict[str, Json] = {}
    for layer in layers:
        for job in layer.get("template", {}).get("spec", {}).get("replicatedJobs", ()):
            pod = job.get("template", {}).get("spec", {}).get("template", {})
            templates[job["name"]] = merge(templates.get(job["name"], {}), pod)
    return templates


def _patch(template: Json, left_out: str | None) -> Json:
    container = {k: v for k, v in main_container(template).items() if k in _PATCHED_CONTAINER_FIELDS}
    spec = {
        field: value for field, value in template["spec"].items() if field in _PATCHED_POD_FIELDS and field != left_out
    }
    containers = [{"name": trainjob.CONTAINER, **container}] if container else None
    return present(metadata=template.get("metadata"), spec=_as_kueue_writes({**spec, **present(containers=containers)}))


def _as_kueue_writes(data: Any) -> Any:
    """Kueue drops empty fields as it resumes the job. The server refuses that as a change, so the job never starts."""
    if isinstance(data, list):
        return [_as_kueue_writes(item) for item in data]
    if isinstance(data, dict):
        kept = (key for key, value in data.items() if value != [] and (value or key not in _SAME_IF_EMPTY))
        return {key: _as_kueue_writes(data[key]) for key in kept}
    return data


def _role_problems(job: TrainingJob, group: Group, template: Json, lead: Json) -> Iterator[Problem]:
    path = ("roles", group.key)
    for field in _cannot_carry(job, group, template):
        yield Problem(_setting_of(job, field), f"a TrainJob cannot carry {field}; {_ELSEWHERE}")
    if group.role.wait:
        yield Problem((*path, "wait"), "a TrainJob's runtime decides when it ends; remove this")
    if KINDS[job.kind].launched:
        for name in _lost_from_mpi_role(group, main_container(template), main_container(lead)):
            yield Problem((*path, name), f"a TrainJob has none for one role; {_ELSEWHERE}")
    elif template != lead:
        yield Problem(path, "a TrainJob's nodes are all alike; give every role the same settings")


def _cannot_carry(job: TrainingJob, group: Group, template: Json) -> Iterator[str]:
    pod, container = template["spec"], main_container(template)
    yield from (field for field in pod if field not in ("containers", *_PATCHED_POD_FIELDS))
    yield from (field for field in container if field not in (*_TRAINER_FIELDS, *_PATCHED_CONTAINER_FIELDS))
    if len(pod["containers"]) > 1:
        yield "a second container"
    if (group.role.restart_policy or job.restart_policy) not in (None, "Never", "OnFailure"):
        yield "restartPolicy"


def _setting_of(job: TrainingJob, field: str) -> FieldPath:
    return (to_snake(field) if getattr(job, to_snake(field), None) else "pod_template",)


def _lost_from_mpi_role(group: Group, container: Json, launcher: Json) -> Iterator[str]:
    """The trainer has the launcher's container, with the workers' resources."""
    if group.type != WORKER:
        overlays = group.role.pod_template.get("spec", {}).get("containers", ())
        if group.role.resources or any(each.get("resources") for each in overlays):
            yield "resources"
        return
    yield from (name for name in ("command", "args") if name in container)
    if container.get("image") != launcher.get("image"):
        yield "image"
    if any(variable not in launcher["env"] for variable in container["env"]):
        yield "env"


TRAINER = Trainer()
