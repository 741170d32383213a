"""The one builder: every kind, for every target."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from trainstep.builder import code, connections, policy, storage, tools
from trainstep.builder.defaults import with_defaults, with_step_variables
from trainstep.builder.helpers import with_helpers
from trainstep.builder.names import job_name
from trainstep.builder.placement import avoiding, preferring_others
from trainstep.builder.runner import with_runner
from trainstep.builder.secrets import Vault
from trainstep.errors import Problem, invalid, refusal
from trainstep.families import TARGETS, describe, dropped
from trainstep.families.base import Replicas, Target
from trainstep.families.kubeflow import NEWER_POD_FIELDS
from trainstep.spec import marks
from trainstep.spec.connections import UNREAD, Connections
from trainstep.spec.job import TrainingJob, groups_of, node_count
from trainstep.spec.lowering import is_idle, pod_template
from trainstep.spec.names import digest
from trainstep.spec.pods import has_claims, main_container, present
from trainstep.spec.resources import SECTIONS, amount, count_gpus
from trainstep.spec.templates import Json, merge


@dataclass(frozen=True)
class Stamp:
    """What makes a manifest one attempt of one step. The default is a preview."""

    suffix: str = ""
    attempt: int = 1
    began: float = 0  # tells this job from an earlier one of its name
    checkpoint_folder: str = ""
    seconds_left: float | None = None
    bare: bool = False  # without our helpers, which the image cannot run
    source_version: str | None = None  # that earlier attempts ran
    bad_nodes: Sequence[str] = ()  # others are preferred
    avoided: Sequence[str] = ()  # those of them that are ruled out
    node_terms: str | None = None  # the node affinity that the pods of earlier attempts had
    variables: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)  # labels of the job and its pods, unless the user sets them
    labels: Mapping[str, str] = field(default_factory=dict)
    annotations: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Submission:
    manifest: Json
    config_maps: list[Json]  # the job's code and our tools; they are created once the job can own them
    secret: Json | None = field(default=None, repr=False)  # and so is this
    displaced: Sequence[str] = ()  # variables that a local job must not take over from its caller
    services: Sequence[Json] = ()  # these too wait for their owner

    @property
    def owned(self) -> list[Json]:
        """All that is created after the job."""
        return [*self.config_maps, *self.services, *filter(None, [self.secret])]


def build(
    job: TrainingJob,
    target: Target,
    stamp: Stamp | None = None,
    withheld: Sequence[str] = (),
    read: Connections = UNREAD,
) -> Submission:
    """The objects that run `job` on `target`, with its `source` read.

    Only a Secret holds what is `withheld`, and what was `read` from connections.
    """
    stamp = stamp or Stamp()
    if job.kind not in target.kinds:
        others = describe(other for other in TARGETS.values() if job.kind in other.kinds)
        served = ", ".join(sorted(target.kinds))
        raise refusal(("kind",), f"{target.name} has no {job.kind}, only {served}; use {others}")
    name, deadline = job_name(job, target, stamp.suffix), _deadline(job, stamp)
    if job.source and stamp.source_version:
        job = job.model_copy(update={"source": job.source.pinned(stamp.source_version)})
    source_maps = code.config_maps(job.source, target, name) if job.source else []
    vault = Vault(f"{name}-secret-{digest(str(stamp.began), 8)}", withheld)
    run = _run(stamp, name)
    toolbox = tools.tools_for(job, target, name, source_maps, vault, run)
    roles = []
    for group in groups_of(job):
        template = connections.with_connections(vault.withheld_from(pod_template(job, group)), read, vault)
        if not is_idle(job, group):
            template = connections.with_exports(template, job, target, read)
        template = with_defaults(template, job, group, target, deadline)
        template = storage.with_own_name(with_step_variables(template, _step_variables(job, stamp)), job, target)
        if stamp.names:
            template = merge({"metadata": {"labels": dict(stamp.names)}}, template)
        if job.source:
            template = code.with_code(template, job.source, target, source_maps)
        if toolbox:
            template = tools.with_tools(template, toolbox, job)
        if not is_idle(job, group):
            prepares = toolbox is not None and tools.must_prepare(toolbox, job)
            template = with_runner(template, job, prepares=prepares, bare=stamp.bare and not job.store)
        if not stamp.bare:
            template = with_helpers(template, job, group, target, name)
        if stamp.avoided:
            template = avoiding(template, stamp.avoided, stamp.node_terms if target.family.has_runtime else None)
        if last_resort := [node for node in stamp.bad_nodes if node not in stamp.avoided]:
            template = preferring_others(template, last_resort)
        if stamp.labels and target.family.adds_our_job_label:
            template = merge(template, {"metadata": {"labels": {marks.JOB: name}}})
        roles.append(Replicas(group, template, policy.restart_policy(job, group, template, target)))
    if problems := [*_problems(job, target, roles), *(tools.problems(job, target, toolbox) if toolbox else ())]:
        raise invalid(problems)

    own_fields = policy.own_fields(job, target, _gpus_per_node(job, roles[-1]))
    labels = {**stamp.names, **job.labels}
    manifest = {
        "apiVersion": target.api_version,
        "kind": target.family.resource(job.kind),
        "metadata": present(name=name, namespace=job.namespace, labels=labels, annotations=job.annotations),
        "spec": {**policy.run_policy(job, target, deadline), **target.family.spec(job, name, roles, own_fields)},
    }
    queue = {marks.KUEUE_QUEUE: job.kueue_queue} if job.kueue_queue else {}
    annotations = {**stamp.annotations, **target.family.annotations(job)} if stamp.annotations else {}
    if stamp.annotations and (ttl := policy.ttl_left_to_us(job, target)) is not None:
        annotations[marks.TTL] = str(ttl)
    if stored := storage.stored_for(job, run):
        annotations[marks.STORED] = stored.model_dump_json()
    stamped = present(labels={**queue, **stamp.labels}, annotations=annotations)
    manifest = merge(merge(manifest, job.job_template), {"metadata": stamped})
    # Roles share pieces with each other and with the job; the caller gets data of its own.
    maps = [*source_maps, toolbox.config_map] if toolbox else source_maps
    in_namespace = {"metadata": present(namespace=job.namespace)}
    text = json.dumps(manifest)
    texts = {**connections.secret_texts(read), **(toolbox.secret_files if toolbox else {})}
    secret = vault.secret(texts) if vault.name in text else None
    maps = [merge(each, in_namespace) for each in maps]
    services = [merge(each, in_namespace) for each in target.family.services(job, name)]
    return Submission(json.loads(text), maps, secret, connections.displaced(job, read), services)


def _run(stamp: Stamp, name: str) -> storage.Run:
    attempt = f"{stamp.attempt}-{digest(f'{stamp.suffix}/{stamp.began}', 6)}"
    return storage.Run(stamp.checkpoint_folder or name, stamp.suffix.rpartition("-")[0], attempt)


def _deadline(job: TrainingJob, stamp: Stamp) -> int | None:
    """The shorter of the job's own limit and what is left of the step's `timeout`."""
    limits = (job.run_policy.active_deadline_seconds, stamp.seconds_left or job.step.timeout)
    return min((math.ceil(limit) for limit in limits if limit), default=None)


def _step_variables(job: TrainingJob, stamp: Stamp) -> dict[str, str]:
    values = {
        marks.ATTEMPT_VARIABLE: str(stamp.attempt),
        marks.NODES_VARIABLE: str(node_count(job) or ""),
        marks.CHECKPOINT_VARIABLE: _checkpoints(job, stamp),
        **storage.variables_for(job),
        **{name: text.replace("$", "$$") for name, text in stamp.variables.items()},  # or Kubernetes would expand it
    }
    return {name: value for name, value in values.items() if value}


def _checkpoints(job: TrainingJob, stamp: Stamp) -> str | None:
    if job.resume_from:
        return job.resume_from
    if job.checkpoint_dir and stamp.checkpoint_folder:
        return f"{job.checkpoint_dir.rstrip('/')}/{stamp.checkpoint_folder}"
    return job.checkpoint_dir


def _gpus_per_node(job: TrainingJob, workers: Replicas) -> int | None:
    """None where the operator's own default must stay: a manifest or a runtime was written for it."""
    container = main_container(workers.template)
    gpus = count_gpus(container.get("resources", {}))
    if job.gpus_per_node or count_gpus(job.resources) or count_gpus(workers.group.role.resources):
        return gpus
    return None if gpus or has_claims(container) or job.imported_from or job.runtime else 0


def _problems(job: TrainingJob, target: Target, roles: list[Replicas]) -> Iterator[Problem]:
    yield from policy.unsupported(job, target)
    yield from storage.problems(job)
    yield from target.family.problems(job, target, roles)
    for role in roles:
        path = ("roles", role.group.key)
        for name in _requested_above_limit(main_container(role.template)):
            yield Problem((*path, "resources", name), "its request is above its limit; set both for this role")
        if target.lists_pod_fields:
            where = (*path, "pod_template") if role.group.role.pod_template else ("pod_template",)
            for name in sorted(_newer_fields(role.template["spec"]) - target.fields):
                yield dropped(target, job.kind, name, *where)


def _requested_above_limit(container: Json) -> list[str]:
    requests, limits = (container.get("resources", {}).get(section, {}) for section in SECTIONS)
    return [name for name in requests if name in limits and amount(requests[name]) > amount(limits[name])]


def _newer_fields(pod: Json) -> frozenset[str]:
    used = {f"pod.{name}" for name in pod}
    for container in (*pod["containers"], *pod.get("initContainers", ())):
        used.update(f"container.{name}" for name in container)
    return NEWER_POD_FIELDS & used
