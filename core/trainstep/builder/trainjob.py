"""The `spec` of a TrainJob, which has one trainer and patches to a runtime in place of pod templates."""

from collections.abc import Iterator

from pydantic.alias_generators import to_snake

from trainstep.builder.pods import main_container, present
from trainstep.errors import FieldPath, Problem
from trainstep.spec.formats.trainjob import patch_of
from trainstep.spec.job import TrainingJob
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.templates import Json
from trainstep.spec.topology import Group, count_nodes

_DEFAULT_RUNTIMES = {"PyTorchJob": "torch-distributed", "MPIJob": "deepspeed-distributed"}
_TRAINER_FIELDS = ("name", "image", "command", "args", "env", "resources")
_PATCHED_CONTAINER_FIELDS = ("securityContext", "volumeMounts")
_PATCHED_POD_FIELDS = (
    "affinity",
    "imagePullSecrets",
    "nodeSelector",
    "schedulingGates",
    "securityContext",
    "serviceAccountName",
    "terminationGracePeriodSeconds",
    "tolerations",
    "volumes",
)


def train_job_spec(job: TrainingJob, templates: list[tuple[Group, Json]], own: Json) -> Json:
    kind = KINDS[job.kind]
    lead, worker = templates[0][1], templates[-1][1]
    container = main_container(lead)
    procs = own.get("nprocPerNode", own.get("slotsPerWorker"))
    trainer = present(
        image=container.get("image"),
        command=container.get("command"),
        args=container.get("args"),
        env=container.get("env"),
        num_nodes=max(count_nodes(kind, [group for group, _ in templates]), 1) if is_sized(job) else None,
        num_proc_per_node=int(procs) if procs not in (None, "auto") else None,
        resources_per_node=main_container(worker).get("resources"),
    )
    by_name = {"launcher": lead, "node": worker} if kind.launched else {"node": lead}
    patch = patch_of({name: _patch(pod) for name, pod in by_name.items()})
    runtime = {"name": job.runtime or _DEFAULT_RUNTIMES[job.kind]}
    return present(runtime_ref=runtime, trainer=trainer, runtime_patches=[patch])


def is_sized(job: TrainingJob) -> bool:
    """If not, its runtime says how many nodes it has."""
    return bool(job.nodes or not job.runtime or any(role.replicas is not None for role in job.roles.values()))


def _patch(template: Json) -> Json:
    container = {k: v for k, v in main_container(template).items() if k in _PATCHED_CONTAINER_FIELDS}
    spec = {field: value for field, value in template["spec"].items() if field in _PATCHED_POD_FIELDS}
    containers = [{"name": "node", **container}] if container else None
    return present(metadata=template.get("metadata"), spec={**spec, **present(containers=containers)})


def train_job_problems(job: TrainingJob, templates: list[tuple[Group, Json]]) -> Iterator[Problem]:
    advice = "set it in a TrainingRuntime and name that in `runtime`, or use another target"
    if str(job.procs_per_node) in ("cpu", "gpu"):
        yield Problem(("procs_per_node",), "a TrainJob takes a number")
    if job.source:
        yield Problem(("source",), "a TrainJob cannot add the container that fetches it; put the code in the image")
        return
    for group, template in templates:
        path, spec = ("roles", group.key), template["spec"]
        lacking = [
            *(field for field in spec if field not in ("containers", *_PATCHED_POD_FIELDS)),
            *(f for f in main_container(template) if f not in (*_TRAINER_FIELDS, *_PATCHED_CONTAINER_FIELDS)),
            *(["a second container"] if len(spec["containers"]) > 1 else []),
            *(["restartPolicy"] if group.role.restart_policy or job.restart_policy else []),
        ]
        yield from (Problem(_setting_of(job, f), f"a TrainJob cannot carry {f}; {advice}") for f in lacking)
        if group.role.wait:
            yield Problem((*path, "wait"), "a TrainJob's runtime decides when it ends; remove this")
        if KINDS[job.kind].launched:
            for name in _lost_from_mpi_role(group, main_container(template), main_container(templates[0][1])):
                yield Problem((*path, name), f"a TrainJob has none for one role; {advice}")
        elif template != templates[0][1]:
            yield Problem(path, "a TrainJob's nodes are all alike; give every role the same settings")


def _setting_of(job: TrainingJob, field: str) -> FieldPath:
    return (to_snake(field) if getattr(job, to_snake(field), None) else "pod_template",)


def _lost_from_mpi_role(group: Group, container: Json, launcher: Json) -> list[str]:
    """The trainer has the launcher's container, with the workers' resources."""
    if group.type != WORKER:
        overlays = group.role.pod_template.get("spec", {}).get("containers", ())
        return ["resources"] if group.role.resources or any(each.get("resources") for each in overlays) else []
    lost: list[str] = [name for name in ("command", "args") if name in container]
    lost += ["image"] if container.get("image") != launcher.get("image") else []
    return lost + (["env"] if any(variable not in launcher["env"] for variable in container["env"]) else [])
