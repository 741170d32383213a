"""The `spec` of a TrainJob, which has one trainer and patches to a runtime in place of pod templates."""

from collections.abc import Iterator

from trainstep.builder.pods import main_container, present
from trainstep.errors import Problem, invalid
from trainstep.spec.job import TrainingJob
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.templates import Json
from trainstep.spec.topology import Group, count_nodes

MANAGER = "trainstep/step"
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
    if problems := list(_problems(job, templates)):
        raise invalid(problems)
    container = main_container(lead)
    procs = own.get("nprocPerNode", own.get("slotsPerWorker"))
    trainer = present(
        image=container.get("image"),
        command=container.get("command"),
        args=container.get("args"),
        env=container.get("env"),
        num_nodes=count_nodes(kind, [group for group, _ in templates]) if job.nodes or job.roles else None,
        num_proc_per_node=int(procs) if procs not in (None, "auto") else None,
        resources_per_node=main_container(worker).get("resources"),
    )
    by_name = {"launcher": lead, "node": worker} if kind.launched else {"node": lead}
    jobs = [{"name": name, "template": {"spec": {"template": _patch(pod)}}} for name, pod in by_name.items()]
    patch = {"manager": MANAGER, "trainingRuntimeSpec": {"template": {"spec": {"replicatedJobs": jobs}}}}
    theirs = job.job_template.get("spec", {}).get("runtimePatches", ())
    # A TrainJob that we rendered has our patch already, with all that its job asked for.
    patched = any(isinstance(each, dict) and each.get("manager") == MANAGER for each in theirs)
    runtime = {"name": job.runtime or _DEFAULT_RUNTIMES[job.kind]}
    return present(runtime_ref=runtime, trainer=trainer, runtime_patches=None if patched else [patch])


def _patch(template: Json) -> Json:
    container = {k: v for k, v in main_container(template).items() if k in _PATCHED_CONTAINER_FIELDS}
    spec = {field: value for field, value in template["spec"].items() if field in _PATCHED_POD_FIELDS}
    containers = [{"name": "node", **container}] if container else None
    return present(metadata=template.get("metadata"), spec={**spec, **present(containers=containers)})


def _problems(job: TrainingJob, templates: list[tuple[Group, Json]]) -> Iterator[Problem]:
    advice = "set it in a TrainingRuntime and name that in `runtime`, or use another target"
    if str(job.procs_per_node) in ("cpu", "gpu"):
        yield Problem(("procs_per_node",), "a TrainJob takes a number")
    for group, template in templates:
        spec = template["spec"]
        lacking = [
            *(field for field in spec if field not in ("containers", *_PATCHED_POD_FIELDS)),
            *(f for f in main_container(template) if f not in (*_TRAINER_FIELDS, *_PATCHED_CONTAINER_FIELDS)),
            *(["a second container"] if len(spec["containers"]) > 1 else []),
            *(["restartPolicy"] if group.role.restart_policy or job.restart_policy else []),
        ]
        yield from (Problem((), f"a TrainJob cannot carry {field}; {advice}") for field in lacking)
        if group.role.wait:
            yield Problem(("roles", group.key, "wait"), "a TrainJob's runtime decides when it ends; remove this")
        if KINDS[job.kind].launched:
            own = {"image", "command", "args", "env"} if group.type == WORKER else {"resources"}
            for name in (name for name in sorted(own) if getattr(group.role, name)):
                yield Problem(("roles", group.key, name), f"a TrainJob has none for one role; {advice}")
        elif template != templates[0][1]:
            yield Problem(("roles", group.key), "a TrainJob's nodes are all alike; give every role the same settings")
