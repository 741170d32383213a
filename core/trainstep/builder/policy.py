"""The fields of `spec` around the replicas: the run policy and each kind's own, placed as the target wants."""

from collections.abc import Iterator
from typing import Any

from pydantic.alias_generators import to_camel

from trainstep.errors import Problem
from trainstep.families import FAMILIES, dropped
from trainstep.families.base import Target
from trainstep.spec.job import TrainingJob, groups_of, uses_kueue
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.model import Model, nearest, written
from trainstep.spec.policy import DEFAULT_TTL, RestartPolicy
from trainstep.spec.templates import Json
from trainstep.spec.topology import Group

_TTL = "ttlSecondsAfterFinished"


def run_policy(job: TrainingJob, target: Target, deadline: int | None) -> Json:
    """The part of `spec` that holds the policy: what the user set, over those of our defaults that fit."""
    policy = {name: value for name, value in _default_policy(job, target).items() if target.accepts(job.kind, name)}
    policy.update(_camel(job.run_policy))
    if deadline and target.accepts(job.kind, "activeDeadlineSeconds"):
        policy["activeDeadlineSeconds"] = deadline
    if not target.accepts(job.kind, "suspend"):
        policy.pop("suspend", None)  # only `false` gets this far
    if ttl_left_to_us(job, target) is not None:
        policy.pop(_TTL, None)
    if job.run_policy.scheduling_policy and (scheduling := _camel(job.run_policy.scheduling_policy)):
        policy["schedulingPolicy"] = scheduling
    else:
        policy.pop("schedulingPolicy", None)
    placed = dict(policy) if target.flat else {}
    if target.nested:
        placed["runPolicy"] = policy
    return placed


def ttl_left_to_us(job: TrainingJob, target: Target) -> int | None:
    """The job's TTL, if the operator cannot be given it. Later steps and `sweep` then remove the job."""
    chosen = job.run_policy.ttl_seconds_after_finished
    if not target.accepts(job.kind, _TTL):
        return DEFAULT_TTL if chosen is None else chosen
    would_break = target.ttl_breaks_suspension and (job.run_policy.suspend or uses_kueue(job))
    return DEFAULT_TTL if would_break and chosen is None else None


def _default_policy(job: TrainingJob, target: Target) -> Json:
    # `Running` frees the GPUs even if the step is dead, but would cut short whoever works on after the lead.
    policy: Json = {"cleanPodPolicy": "None" if _may_outlast_the_lead(job) else "Running"}
    policy[_TTL] = DEFAULT_TTL
    if target.family.launcher_is_batch_job and not _keeps_its_defaults(job, target):
        policy["backoffLimit"] = 0  # the launcher would be rerun six times
    return policy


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
    """Never by default, since the operator would restart for ever. An imported manifest keeps its own default."""
    if chosen := group.role.restart_policy or job.restart_policy or template["spec"].get("restartPolicy"):
        return str(chosen)
    if job.elastic is not None or job.run_policy.backoff_limit:
        return str(RestartPolicy.ON_FAILURE)
    if not _keeps_its_defaults(job, target):
        return str(RestartPolicy.NEVER)
    if target.family.launcher_is_batch_job and group.type != WORKER:
        return str(RestartPolicy.ON_FAILURE)
    return KINDS[job.kind].restart_policy


def _keeps_its_defaults(job: TrainingJob, target: Target) -> bool:
    """Whether it is a manifest that this operator could run as it was written."""
    return job.imported_from == target.api_version


def _may_outlast_the_lead(job: TrainingJob) -> bool:
    groups = groups_of(job)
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
    # Settings that only say what the target does anyway, or that we see to ourselves.
    harmless = {
        _TTL: True,
        "suspend": not job.run_policy.suspend,
        "mpiImplementation": job.mpi_implementation == "OpenMPI",
        "nprocPerNode": job.procs_per_node == 1 or _procs_go_in_elastic_policy(job, target),
    }
    for path, field in asked:
        if not target.accepts(job.kind, field) and not harmless.get(field):
            yield dropped(target, job.kind, field, *path)
    yield from _template_fields(job, target)
    if job.kueue_queue and (job.kind in target.beyond_kueue or not target.accepts(job.kind, "suspend")):
        launched = KINDS[job.kind].launched
        needed = "mpi-operator 0.4 or later, or trainer-2" if launched else "training-operator 1.7 or later"
        yield Problem(("kueue_queue",), f"Kueue cannot hold this {job.kind} on {target.name}; it needs {needed}")


def _template_fields(job: TrainingJob, target: Target) -> Iterator[Problem]:
    """`job_template.spec` may hold the fields that have no setting, and nothing that the target lacks."""
    of_families = (field for family in FAMILIES if job.kind in family.kinds for field in family.template_fields)
    known = (*KINDS[job.kind].other_fields, *of_families)
    for field in job.job_template.get("spec", ()):
        path = ("job_template", "spec", field)
        if field not in known:
            yield Problem(path, f"unknown field; {nearest(field, known) if known else 'use the settings of the job'}")
        elif not target.accepts(job.kind, field):
            yield dropped(target, job.kind, field, *path)


def _procs_go_in_elastic_policy(job: TrainingJob, target: Target) -> bool:
    older = not target.accepts(job.kind, "nprocPerNode")
    return job.elastic is not None and older and not isinstance(job.procs_per_node, str)


def _camel(model: Model) -> Json:
    return {to_camel(name): value for name, value in written(model).items()}
