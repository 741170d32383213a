"""The fields of `spec` around the replicas: the run policy and each kind's own, placed as the target wants."""

from collections.abc import Iterator
from typing import Any

from pydantic.alias_generators import to_camel

from trainstep.builder.targets import LOCAL, TRAINER, Target, dropped
from trainstep.errors import Problem
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob
from trainstep.spec.kinds import KINDS, TRAIN_JOB, WORKER
from trainstep.spec.model import Model, nearest, written
from trainstep.spec.policy import RestartPolicy
from trainstep.spec.templates import Json
from trainstep.spec.topology import Group

_DEFAULT_TTL = 24 * 3600


def run_policy(job: TrainingJob, target: Target, groups: list[Group], deadline: int | None) -> Json:
    """The part of `spec` that holds the policy: what the user set, over those of our defaults that fit."""
    defaults: Json = {
        # `Running` frees the GPUs even if the step is dead, but would cut short whoever works on after the lead.
        "cleanPodPolicy": "None" if _may_outlast_the_lead(job, groups) else "Running",
        "ttlSecondsAfterFinished": _DEFAULT_TTL,
        # mpi-operator's launcher is otherwise rerun six times.
        "backoffLimit": 0 if target.is_mpi_operator and not _keeps_its_defaults(job, target) else None,
    }
    if target.name == "training-operator-1.7" and (job.run_policy.suspend or uses_kueue(job)):
        del defaults["ttlSecondsAfterFinished"]  # 1.7 cannot handle a suspended job that has a TTL
    policy = {k: v for k, v in defaults.items() if v is not None and target.accepts(job.kind, k)}
    policy.update(_camel(job.run_policy))
    if deadline and target.accepts(job.kind, "activeDeadlineSeconds"):
        policy["activeDeadlineSeconds"] = deadline  # the shorter of the user's and what is left of `timeout`
    if not target.accepts(job.kind, "suspend"):
        policy.pop("suspend", None)  # only `false` gets this far
    if job.run_policy.scheduling_policy and (scheduling := _camel(job.run_policy.scheduling_policy)):
        policy["schedulingPolicy"] = scheduling
    else:
        policy.pop("schedulingPolicy", None)
    return {**(policy if target.flat else {}), **({"runPolicy": policy} if target.nested else {})}


def own_fields(job: TrainingJob, target: Target, gpus: int | None) -> Json:
    """The fields that only this kind has. `gpus` is None where a raw template decides them."""
    kind = KINDS[job.kind]
    values: dict[str, Any] = {setting: getattr(job, setting) for setting in kind.settings}
    elastic_procs = job.elastic and job.elastic.n_proc_per_node
    if "procs_per_node" in values and not job.procs_per_node and not elastic_procs and gpus is not None:
        values["procs_per_node"] = gpus or 1  # the operator's `auto` counts the machine's cores
    if job.elastic:
        values["elastic"] = _camel(job.elastic)
        if _procs_go_in_elastic_policy(job, target) and values["procs_per_node"]:
            values["elastic"]["nProcPerNode"] = values["procs_per_node"]
    fields = {kind.settings[name]: value for name, value in values.items() if value is not None}
    if "nprocPerNode" in fields:
        fields["nprocPerNode"] = str(fields["nprocPerNode"])
    return {k: v for k, v in {**kind.defaults, **fields}.items() if target.accepts(job.kind, k)}


def restart_policy(job: TrainingJob, group: Group, template: Json, target: Target) -> str:
    """Never, unless the job relies on restarts, or is a manifest that may: the operator's own restarts for ever."""
    if chosen := group.role.restart_policy or job.restart_policy or template["spec"].get("restartPolicy"):
        return str(chosen)
    if job.elastic is not None or job.run_policy.backoff_limit:
        return str(RestartPolicy.ON_FAILURE)
    if not _keeps_its_defaults(job, target):
        return str(RestartPolicy.NEVER)
    return "OnFailure" if target.is_mpi_operator and group.type != WORKER else KINDS[job.kind].restart_policy


def _keeps_its_defaults(job: TrainingJob, target: Target) -> bool:
    """Whether it is a manifest that this operator could run as it was written."""
    return job.imported_from == target.api_version


def _may_outlast_the_lead(job: TrainingJob, groups: list[Group]) -> bool:
    types = [group.type for group in groups]
    finishing = sum(group.count for group in groups if KINDS[job.kind].finishes(group.type, types))
    return finishing > 1 or any(group.role.wait for group in groups)


def unsupported(job: TrainingJob, target: Target) -> Iterator[Problem]:
    """Everything that the user set and the target would drop."""
    policy = written(job.run_policy)
    asked = [
        *((("run_policy", name), to_camel(name)) for name in policy if name != "scheduling_policy"),
        *((("run_policy", "scheduling_policy", name), to_camel(name)) for name in policy.get("scheduling_policy", ())),
        *(((name,), field) for name, field in KINDS[job.kind].settings.items() if getattr(job, name) is not None),
    ]
    # Settings that only say what the target does anyway.
    harmless = {
        "suspend": not job.run_policy.suspend,
        "mpiImplementation": job.mpi_implementation == "OpenMPI",
        "nprocPerNode": job.procs_per_node == 1 or _procs_go_in_elastic_policy(job, target),
    }
    for path, field in asked:
        if not target.accepts(job.kind, field) and not harmless.get(field):
            yield dropped(target, job.kind, field, *path)
    yield from _template_fields(job, target)
    first_mpi = job.kind == "MPIJob" and not target.is_mpi_operator and target not in (TRAINER, LOCAL)
    if job.kueue_queue and (first_mpi or not target.accepts(job.kind, "suspend")):
        needed = "mpi-operator 0.4 or later, or trainer-2" if job.kind == "MPIJob" else "training-operator 1.7 or later"
        yield Problem(("kueue_queue",), f"Kueue cannot hold this {job.kind} on {target.name}; it needs {needed}")


def _template_fields(job: TrainingJob, target: Target) -> Iterator[Problem]:
    """`job_template.spec` may hold the fields that have no setting, and nothing that the target lacks."""
    known = (*KINDS[job.kind].other_fields, *(("runtimeRef", *TRAIN_JOB.other_fields) * (job.kind in TRAINER.kinds)))
    for field in job.job_template.get("spec", ()):
        path = ("job_template", "spec", field)
        if field not in known:
            yield Problem(path, f"unknown field; {nearest(field, known) if known else 'use the settings of the job'}")
        elif not target.accepts(job.kind, field):
            yield dropped(target, job.kind, field, *path)


def _procs_go_in_elastic_policy(job: TrainingJob, target: Target) -> bool:
    older = not target.accepts(job.kind, "nprocPerNode")
    return job.elastic is not None and older and not isinstance(job.procs_per_node, str)


def uses_kueue(job: TrainingJob) -> bool:
    labels = {**job.labels, **job.job_template.get("metadata", {}).get("labels", {})}
    return bool(job.kueue_queue) or marks.KUEUE_QUEUE in labels


def _camel(model: Model) -> Json:
    return {to_camel(name): value for name, value in written(model).items()}
