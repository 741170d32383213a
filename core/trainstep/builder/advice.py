"""Jobs that are valid, but probably do not do what was meant."""

import re
from collections.abc import Iterator

from trainstep.builder.helpers import wants_wrapper, why_no_wrapper
from trainstep.builder.pods import is_idle, main_container, pod_template
from trainstep.builder.policy import uses_kueue
from trainstep.builder.targets import LOCAL, MPI_OPERATOR, TRAINER, Target
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.kinds import WORKER
from trainstep.spec.resources import count_gpus
from trainstep.spec.templates import Json

_WORLD_SIZE_AS_NODES = re.compile(
    r"(nnodes|num[-_]?nodes|num[-_]machines)[= ]+[\"']?\$[({]?WORLD_SIZE\b", re.IGNORECASE
)


def advice(job: TrainingJob, target: Target) -> Iterator[str]:
    groups = groups_of(job)
    containers = [main_container(pod_template(job, group)) for group in groups if not is_idle(job, group)]
    yield from _about_the_import(job, target)
    yield from _about_the_wrapper(job, containers)
    yield from _about_world_size(job, containers, sum(group.count for group in groups))
    if job.kind == "PyTorchJob" and target is not TRAINER:
        if not job.elastic and groups[0].type == WORKER and groups[0].count > 1:
            yield "roles: without a Master the operator sets no MASTER_ADDR or RANK; add one, or use `nodes`"
        words = " ".join([*(job.command or ()), *(job.args or ())])
        gpus = job.gpus_per_node or count_gpus(job.resources)
        if gpus > 1 and not job.procs_per_node and re.match(r"(\S*/)?python[\d.]* (?!-m )", words):
            yield (
                f"command: WORLD_SIZE will count {gpus} processes a node, one for each GPU, but python starts "
                "one; use torchrun, or set procs_per_node"
            )
    if job.kind == "MPIJob" and target is TRAINER and not job.runtime:
        yield "runtime: an MPI TrainJob's other nodes run its runtime's image, not yours; name a runtime that has it"
    if job.success_policy and groups[0].type != WORKER:
        yield f"success_policy: it has no effect, since the job ends with its {groups[0].type}; use only Workers"
    if job.kind == "MXJob" and job.kueue_queue:
        yield "kueue_queue: Kueue 0.11 and later do not manage an MXJob, which then runs outside the quota"
    templates = (pod_template(job, group)["spec"] for group in groups)
    if target is TRAINER and uses_kueue(job) and any("terminationGracePeriodSeconds" in pod for pod in templates):
        yield (
            "pod_template: Kueue 0.19 drops terminationGracePeriodSeconds from a TrainJob as it admits it, and the "
            "job then never starts; set it in the runtime"
        )


def _about_the_import(job: TrainingJob, target: Target) -> Iterator[str]:
    if job.imported_from in (None, target.api_version) or target is LOCAL:
        return
    consequence = ""
    if job.imported_from == MPI_OPERATOR.api_version and target is not TRAINER:
        consequence = ", whose pods get no SSH keys: the launcher reaches the workers through kubectl"
    elif target.is_mpi_operator:
        consequence = ", whose launcher reaches the workers over SSH: the image needs sshd"
    yield f"apiVersion: the manifest is for {job.imported_from}, but runs as {target.api_version}{consequence}"


def _about_the_wrapper(job: TrainingJob, containers: list[Json]) -> Iterator[str]:
    missed = "stall_timeout will see only whole lines, and no progress bar"
    why = next(filter(None, map(why_no_wrapper, containers)), None) if wants_wrapper(job) else None
    if why:
        yield f"wrapper: it cannot be used, since {why}" + (f"; {missed}" if job.step.stall_timeout else "")


def _about_world_size(job: TrainingJob, containers: list[Json], nodes: int) -> Iterator[str]:
    procs = job.procs_per_node or job.gpus_per_node or count_gpus(job.resources)
    if job.kind != "PyTorchJob" or not isinstance(procs, int) or procs < 2:
        return
    for container in containers:
        settings = [f"{each.get('name')}={each.get('value')}" for each in container.get("env", ())]
        if _WORLD_SIZE_AS_NODES.search(
            " ".join([*container.get("command", ()), *container.get("args", ()), *settings])
        ):
            yield f"command: WORLD_SIZE counts processes here ({nodes * procs}), not nodes; use $TRAINSTEP_NODES"
            return
