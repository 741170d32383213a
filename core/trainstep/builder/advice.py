"""Jobs that are valid, but probably do not do what was meant."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from posixpath import normpath

from trainstep.builder.runner import active_containers, wants_wrapper, why_no_wrapper
from trainstep.errors import FieldPath, Problem
from trainstep.families import family_of
from trainstep.families.base import Target
from trainstep.spec.job import TrainingJob, groups_of, policy_of
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.lowering import pod_template
from trainstep.spec.pods import main_container
from trainstep.spec.resources import count_gpus
from trainstep.spec.settings import Settings
from trainstep.spec.templates import POD_TEMPLATE, TOLERATION, Json, unknown_fields

_WORLD_SIZE_AS_NODES = re.compile(
    r"(nnodes|num[-_]?nodes|num[-_]machines)[= ]+[\"']?\$[({]?WORLD_SIZE\b", re.IGNORECASE
)
_GO_WITH_THE_POD = {"emptyDir", "ephemeral", "configMap", "secret", "projected", "downwardAPI"}
_NEW_TRANSPORT = {
    "kubectl": ", whose pods get no SSH keys: the launcher reaches the workers through kubectl",
    "ssh": ", whose launcher reaches the workers over SSH: the image needs sshd",
}


def advice(job: TrainingJob, target: Target) -> Iterator[str]:
    groups, containers = groups_of(job), active_containers(job)
    yield from _about_the_import(job, target)
    yield from _about_the_wrapper(job, containers)
    yield from _about_world_size(job, containers, sum(group.count for group in groups))
    yield from _about_unknown_fields(job)
    yield from target.family.advice(job)
    yield from _about_the_rules(job)
    yield from _about_the_checkpoints(job, target)
    yield from about_imports(job) if target.on_cluster else ()
    if job.function and job.function.left_behind:
        yield f"function: these stay behind; move in any that it relies on: {', '.join(job.function.left_behind)}"
    if job.success_policy and groups[0].type != WORKER:
        yield f"success_policy: it has no effect, since the job ends with its {groups[0].type}; use only Workers"
    if job.kueue_queue and not KINDS[job.kind].managed_by_kueue:
        yield f"kueue_queue: Kueue 0.11 and later do not manage an {job.kind}, which then runs outside the quota"


def about_imports(job: TrainingJob) -> Iterator[str]:
    """No refusal, since the image may have them."""
    if job.function and job.function.siblings and not job.source:
        names = ", ".join(job.function.siblings)
        yield f"function: it imports {names} from its own folder; give that as `source`, unless the image has them"


def _about_the_checkpoints(job: TrainingJob, target: Target) -> Iterator[str]:
    """No refusal, since a webhook or a runtime may add the volume."""
    setting, folder = ("resume_from", job.resume_from) if job.resume_from else ("checkpoint_dir", job.checkpoint_dir)
    if not (folder and folder.startswith("/") and target.on_cluster):
        return
    trainers = [group for group in groups_of(job) if group.type not in KINDS[job.kind].support]
    if lacking := [group.name for group in trainers if not _outlasts_pod(folder, pod_template(job, group))]:
        whose = f" of the role {lacking[0]}" if len(lacking) < len(trainers) else ""
        yield (
            f"{setting}: {folder} is on no lasting, writable volume{whose}. Unless the cluster adds one, checkpoints "
            "go with their pod, and a restart begins from nothing; add it to `volumes`"
        )


def _outlasts_pod(folder: str, template: Json) -> bool:
    mounts = main_container(template).get("volumeMounts", ())
    around = [mount for mount in mounts if PurePosixPath(normpath(folder)).is_relative_to(mount.get("mountPath", "."))]
    mount = max(around, key=lambda mount: len(mount["mountPath"]), default=None)
    if mount is None or mount.get("readOnly"):
        return False
    volumes = (volume for volume in template["spec"].get("volumes", ()) if volume.get("name") == mount.get("name"))
    return not any(_GO_WITH_THE_POD & volume.keys() for volume in volumes)


def _about_the_rules(job: TrainingJob) -> Iterator[str]:
    step = policy_of(job)
    for index, rule in enumerate(step.rules):
        restarts = step.max_restarts or (rule.action == "move" and step.max_infra_restarts)
        if rule.action != "fail" and not restarts:
            yield f"step.rules[{index}]: there is no restart to spend on `{rule.action}`; set max_restarts"


def _about_the_import(job: TrainingJob, target: Target) -> Iterator[str]:
    if job.imported_from in (None, target.api_version) or not target.on_cluster:
        return
    message = f"apiVersion: the manifest is for {job.imported_from}, but runs as {target.api_version}"
    transport = target.family.mpi_transport
    if KINDS[job.kind].launched and transport != family_of(job.imported_from).mpi_transport:
        message += _NEW_TRANSPORT[transport]
    yield message


def _about_unknown_fields(job: TrainingJob) -> Iterator[str]:
    by_path: dict[FieldPath, Settings] = {(): job, **{("roles", key): role for key, role in job.roles.items()}}
    for path, settings in by_path.items():
        in_template = unknown_fields(settings.pod_template, POD_TEMPLATE, (*path, "pod_template"))
        in_tolerations = unknown_fields(settings.tolerations, [TOLERATION], (*path, "tolerations"))
        for field in (*in_template, *in_tolerations):
            yield str(Problem(field, "trainstep does not know this field, and leaves it to the cluster to check"))


def _about_the_wrapper(job: TrainingJob, containers: list[Json]) -> Iterator[str]:
    missed = "stall_timeout will see only whole lines, and no progress bar"
    if why := next(filter(None, (why_no_wrapper(each) for each in containers if wants_wrapper(job, each))), None):
        yield f"wrapper: it cannot be used, since {why}" + (f"; {missed}" if job.step.stall_timeout else "")


def _about_world_size(job: TrainingJob, containers: list[Json], nodes: int) -> Iterator[str]:
    procs = job.procs_per_node or job.gpus_per_node or count_gpus(job.resources)
    if not KINDS[job.kind].torchrun or not isinstance(procs, int) or procs < 2:
        return
    for container in containers:
        settings = [f"{each.get('name')}={each.get('value')}" for each in container.get("env", ())]
        text = " ".join([*container.get("command", ()), *container.get("args", ()), *settings])
        if _WORLD_SIZE_AS_NODES.search(text):
            yield f"command: WORLD_SIZE counts processes here ({nodes * procs}), not nodes; use $TRAINSTEP_NODES"
            return
