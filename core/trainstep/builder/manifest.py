"""The one builder: every kind, for every target."""

import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from trainstep.builder import code, policy
from trainstep.builder.defaults import with_defaults, with_step_variables
from trainstep.builder.helpers import with_helpers
from trainstep.builder.names import job_name
from trainstep.builder.pods import has_claims, main_container, pod_template, present
from trainstep.builder.targets import LEGACY, NEWER_POD_FIELDS, TARGETS, TRAINER, Target, describe, dropped
from trainstep.builder.trainjob import is_sized, train_job_problems, train_job_spec
from trainstep.errors import Problem, invalid, refusal
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.resources import SECTIONS, amount, count_gpus
from trainstep.spec.templates import Json, merge
from trainstep.spec.topology import Group, count_nodes


@dataclass(frozen=True)
class Stamp:
    """What makes a manifest one attempt of one step. The default is a preview."""

    suffix: str = ""
    attempt: int = 1
    checkpoint_folder: str = ""
    seconds_left: float | None = None
    bare: bool = False  # without our helpers, which the image cannot run
    labels: Mapping[str, str] = field(default_factory=dict)
    annotations: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Submission:
    manifest: Json
    config_map: Json | None  # the job's code; it is created once the job can own it


def build(job: TrainingJob, target: Target, stamp: Stamp | None = None) -> Submission:
    """The objects that run `job` on `target`. A `source` must have been read already."""
    stamp = stamp or Stamp()
    if job.kind not in target.kinds:
        others = describe(other for other in TARGETS.values() if job.kind in other.kinds)
        served = ", ".join(sorted(target.kinds))
        raise refusal(("kind",), f"{target.name} has no {job.kind}, only {served}; use {others}")
    name, groups = job_name(job, target, stamp.suffix), groups_of(job)
    limits = filter(None, (job.run_policy.active_deadline_seconds, stamp.seconds_left or job.step.timeout))
    deadline = min(map(math.ceil, limits), default=None)
    files = code.config_map(job.source, name, job.namespace) if job.source else None

    nodes = max(count_nodes(KINDS[job.kind], groups), 1) if is_sized(job) else None

    templates = []
    for group in groups:
        template = with_defaults(pod_template(job, group), job, group, target, deadline)
        template = with_step_variables(template, stamp.attempt, _checkpoints(job, stamp), nodes)
        if not stamp.bare:
            template = with_helpers(template, job, group, target)
        if job.source:
            template = code.with_code(template, job.source, files["metadata"]["name"] if files else None)
        if stamp.labels and target is not TRAINER:
            template = merge(template, {"metadata": {"labels": {marks.JOB: name}}})
        templates.append((group, template))
    if problems := [*policy.unsupported(job, target), *_template_problems(job, target, templates)]:
        raise invalid(problems)

    own = policy.own_fields(job, target, _gpus_per_node(job, target, templates))
    if target is TRAINER:
        spec = train_job_spec(job, templates, own)
    else:
        spec = {**own, KINDS[job.kind].replica_key: {g.type: _replica(job, g, t, target) for g, t in templates}}
    metadata = present(name=name, namespace=job.namespace, labels=job.labels, annotations=job.annotations)
    manifest = {
        "apiVersion": target.api_version,
        "kind": target.resource(job.kind).name,
        "metadata": metadata,
        "spec": {**policy.run_policy(job, target, groups, deadline), **spec},
    }
    labels = {**({marks.KUEUE_QUEUE: job.kueue_queue} if job.kueue_queue else {}), **stamp.labels}
    stamped = present(labels=labels, annotations=dict(stamp.annotations))
    manifest = merge(merge(manifest, job.job_template), {"metadata": stamped})
    # Roles share pieces with each other and with the job; the caller gets data of its own.
    return Submission(json.loads(json.dumps(manifest)), files)


def _checkpoints(job: TrainingJob, stamp: Stamp) -> str | None:
    if job.checkpoint_dir and stamp.checkpoint_folder:
        return f"{job.checkpoint_dir.rstrip('/')}/{stamp.checkpoint_folder}"
    return job.checkpoint_dir


def _replica(job: TrainingJob, group: Group, template: Json, target: Target) -> Json:
    restart = policy.restart_policy(job, group, template, target)
    spec = {field: value for field, value in template["spec"].items() if field != "restartPolicy"}
    return {"replicas": group.count, "restartPolicy": restart, "template": {**template, "spec": spec}}


def _gpus_per_node(job: TrainingJob, target: Target, templates: list[tuple[Group, Json]]) -> int | None:
    """None where the operator's own default must stay: a manifest or a runtime was written for it."""
    group, template = templates[-1]
    gpus = count_gpus(main_container(template).get("resources", {}))
    if job.gpus_per_node or count_gpus(job.resources) or count_gpus(group.role.resources):
        return gpus
    its_own = gpus or has_claims(main_container(template)) or job.imported_from
    return None if its_own or (target is TRAINER and job.runtime) else 0


def _template_problems(job: TrainingJob, target: Target, templates: list[tuple[Group, Json]]) -> Iterator[Problem]:
    if target is TRAINER:
        yield from train_job_problems(job, templates)
    elif job.kind == "PyTorchJob" and templates[0][0].type == WORKER and not target.accepts(job.kind, "elasticPolicy"):
        yield Problem(("roles",), f"a PyTorchJob on {target.name} needs a Master; add one, or use `nodes`")
    for group, template in templates:
        path, spec = ("roles", group.key), template["spec"]
        restart = policy.restart_policy(job, group, template, target)
        allowed = ("Never", "OnFailure", *(() if target.is_mpi_operator else ("Always",)))
        if job.kind == "MPIJob" and restart not in allowed:
            yield Problem((*path, "restart_policy"), f"an MPIJob cannot do {restart}; use Never or OnFailure")
        requests, limits = (main_container(template).get("resources", {}).get(section, {}) for section in SECTIONS)
        for name in (name for name in requests if amount(requests[name]) > amount(limits.get(name, requests[name]))):
            yield Problem((*path, "resources", name), "its request is above its limit; set both for this role")
        containers = (*spec["containers"], *spec.get("initContainers", ()))
        used = {*(f"pod.{name}" for name in spec), *(f"container.{name}" for each in containers for name in each)}
        if target.name not in (LEGACY.name, TRAINER.name):  # the first keep what they do not declare
            for name in sorted((used & NEWER_POD_FIELDS) - target.fields):
                yield dropped(target, job.kind, name, *(path if group.role.pod_template else ()), "pod_template")
