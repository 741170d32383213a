"""The job: one definition for every kind, operator and backend."""

import unicodedata
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, WrapValidator, model_validator

from trainstep.errors import InvalidJob, Problem, invalid
from trainstep.spec import marks
from trainstep.spec.fallback import Fallback
from trainstep.spec.function import Arguments, FunctionOrCallable
from trainstep.spec.kinds import KINDS, WORKER, Kind, kind_named
from trainstep.spec.model import Model, closest, field_name
from trainstep.spec.packages import Packages
from trainstep.spec.policy import RunPolicy, SchedulingPolicy, StepPolicy
from trainstep.spec.settings import RoleOrCount, Settings
from trainstep.spec.source import SourceOrText
from trainstep.spec.storage import Inputs, Store
from trainstep.spec.templates import JobTemplate, Json, shaped
from trainstep.spec.topology import Group, count_nodes, groups
from trainstep.spec.values import (
    Count,
    LabelValue,
    Name,
    Namespace,
    PositiveCount,
    PositiveSeconds,
    Text,
    matching,
    one_of,
    to_text,
)

_INFRA_RESTARTS_WITH_CHECKPOINTS = 2
_COUNTED_BY_TORCHRUN = ("auto", "cpu", "gpu")
_STRUCTURE = ("kind", "image", "pod_template", "runtime", "roles", "nodes", "replicas", "elastic", "job_mode")
_CODE = {"source", "function", "function_kwargs", "inputs"}  # without one, the others would seem wrong


class ElasticPolicy(Model):
    """Elastic PyTorch. The fields are those of the operator's `elasticPolicy`."""

    _synonyms: ClassVar = {"min_nodes": "min_replicas", "max_nodes": "max_replicas"}

    min_replicas: PositiveCount | None = None
    max_replicas: PositiveCount | None = None
    max_restarts: Count | None = None
    n_proc_per_node: PositiveCount | None = None
    rdzv_backend: Name | None = None
    rdzv_host: Name | None = None
    rdzv_port: Annotated[PositiveCount, Field(le=65535)] | None = None
    rdzv_id: Name | None = None
    rdzv_conf: Annotated[list[Json], shaped([{"key": to_text, "value": to_text}])] | None = None
    standalone: bool | None = None
    metrics: Annotated[list[Json], shaped([{str: Any}])] | None = None


def _procs(value: Any, as_count: Any) -> Any:
    return value if isinstance(value, str) and value in _COUNTED_BY_TORCHRUN else as_count(value)


def _switch(value: Any) -> str:
    text = to_text(value)
    return {"yes": "true", "on": "true", "no": "false", "off": "false"}.get(text.lower(), text)


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip())


def _unless_blank(value: Any) -> Any:
    """A parameter for the rare run that needs it is empty in all others."""
    return value.strip() or None if isinstance(value, str) else value


_Folder = Annotated[Text, matching(r"(/|\w+://).*", "an absolute path or a URI such as s3://bucket")]
_KIND_NAMES = [name for kind in KINDS.values() for name in (kind.name, *kind.aliases)]
_KindName = Annotated[
    str, BeforeValidator(lambda name: kind_named(to_text(name)).name), WithJsonSchema({"enum": _KIND_NAMES})
]
_Procs = Annotated[PositiveCount, WrapValidator(_procs)]
_SuccessPolicy = Literal["", "AllWorkers"]
_JobMode = Literal["MXTrain", "MXTune"]
_Mpi = Literal["OpenMPI", "Intel", "MPICH"]
_Wrapper = Literal["auto", "true", "false"]


class TrainingJob(Settings):
    """A distributed training job. docs/job-file.md describes every field."""

    _synonyms: ClassVar = {
        **Settings._synonyms,
        "nproc_per_node": "procs_per_node",
        "slots_per_worker": "procs_per_node",
        "elastic_policy": "elastic",
        "enable_dynamic_worker": "dynamic_workers",
    }
    _misplaced: ClassVar = {
        **Settings._misplaced,
        **dict.fromkeys(("replicas", "workers", "num_nodes"), "nodes"),
        **{name: f"step.{name}" for name in StepPolicy.model_fields},
        **{name: f"run_policy.{name}" for name in RunPolicy.model_fields},
        **{name: f"run_policy.scheduling_policy.{name}" for name in SchedulingPolicy.model_fields},
    }

    kind: _KindName
    name: Annotated[Text, AfterValidator(_tidy), matching(r"(?s).+", "a name that is not blank")] | None = None
    namespace: Namespace | None = None
    nodes: PositiveCount | None = None
    gpus_per_node: Count | None = None
    procs_per_node: _Procs | None = None
    roles: dict[Annotated[Text, matching(r"\S[ \S]{0,62}", "one short line")], RoleOrCount] = {}
    source: SourceOrText | None = None
    packages: Packages = []
    function: FunctionOrCallable | None = None
    function_kwargs: Arguments = Field(default={}, repr=False)
    inputs: Inputs = Field(default={}, repr=False)
    store: Store | None = None
    checkpoint_dir: _Folder | None = None
    resume_from: Annotated[_Folder | None, BeforeValidator(_unless_blank)] = None
    save_grace: PositiveSeconds | None = None
    run_policy: RunPolicy = RunPolicy.model_construct()
    kueue_queue: LabelValue | None = None
    fallbacks: list[Fallback] = Field(default=[], repr=False)
    step: StepPolicy = StepPolicy.model_construct()
    job_template: JobTemplate = Field(default={}, repr=False)

    elastic: ElasticPolicy | None = None
    success_policy: Annotated[_SuccessPolicy, one_of(get_args(_SuccessPolicy))] | None = None
    dynamic_workers: bool | None = None
    job_mode: Annotated[_JobMode, one_of(get_args(_JobMode))] | None = None
    mpi_implementation: Annotated[_Mpi, one_of(get_args(_Mpi))] | None = None
    runtime: Name | None = None
    wrapper: Annotated[_Wrapper, one_of(get_args(_Wrapper)), BeforeValidator(_switch)] = "auto"
    imported_from: Name | None = None  # the apiVersion of the manifest that it was read from
    filled_parameters: dict[str, Any] = Field(default={}, repr=False)  # the values that went into it, for reports

    def __init__(self, /, **fields: Any) -> None:
        try:
            super().__init__(**fields)
        except InvalidJob as error:
            raise invalid([*error.problems, *_other_problems(fields, error.problems)]) from None

    @model_validator(mode="after")
    def _can_run(self) -> "TrainingJob":
        kind = KINDS[self.kind]
        problems = list(_foreign_settings(self, kind))
        try:
            found = groups_of(self)
        except InvalidJob as error:
            raise invalid([*problems, *error.problems]) from None
        problems += [*_container_problems(self, kind, found), *_size_problems(self, found), *_code_problems(self)]
        problems += _storage_problems(self, kind, found)
        if problems:
            raise invalid(problems)
        return self


def groups_of(job: TrainingJob) -> list[Group]:
    return groups(KINDS[job.kind], job.roles, job.nodes, elastic=job.elastic is not None)


def node_count(job: TrainingJob) -> int | None:
    """None if the job leaves it to its runtime."""
    if job.runtime and not job.nodes and all(role.replicas is None for role in job.roles.values()):
        return None
    return max(count_nodes(KINDS[job.kind], groups_of(job)), 1)


def policy_of(job: TrainingJob) -> StepPolicy:
    """The job's `step`, with nothing left that depends on the job."""
    if job.step.max_infra_restarts is None and (job.checkpoint_dir or job.resume_from or job.store):
        return job.step.model_copy(update={"max_infra_restarts": _INFRA_RESTARTS_WITH_CHECKPOINTS})
    return job.step


def saves_to_store(job: TrainingJob) -> bool:
    """Whether its checkpoints are local folders, of which `trainstep-save` stores copies."""
    on_a_volume = job.resume_from and job.resume_from.startswith("/")
    return bool(job.store) and not (job.checkpoint_dir or on_a_volume)


def uses_kueue(job: TrainingJob) -> bool:
    labels = {**job.labels, **job.job_template.get("metadata", {}).get("labels", {})}
    return bool(job.kueue_queue) or marks.KUEUE_QUEUE in labels


def container_name(kind: Kind, group: Group) -> str:
    return group.role.container or kind.container


def _other_problems(fields: Json, found: tuple[Problem, ...]) -> tuple[Problem, ...]:
    """Bad fields stop the checks of the whole job. Where those can do without them, they run on the rest."""
    bad = {str(problem.path[0]) for problem in found if problem.path}
    rest = {key: value for key, value in fields.items() if field_name(TrainingJob, key) not in bad}
    if len(rest) < len(fields) and not bad & _CODE and not any(closest(name, _STRUCTURE) for name in bad):
        try:
            TrainingJob(**rest)
        except InvalidJob as error:
            return error.problems
    return ()


def _foreign_settings(job: TrainingJob, kind: Kind) -> Iterator[Problem]:
    for setting in dict.fromkeys(name for other in KINDS.values() for name in other.settings):
        value = getattr(job, setting)
        if setting not in kind.settings and value is not None and (setting, value) != ("procs_per_node", 1):
            owners = " and ".join(other.name for other in KINDS.values() if setting in other.settings)
            yield Problem((setting,), f"{kind.name} has no such setting (it is for {owners}); remove it")
    if kind.launched and isinstance(job.procs_per_node, str):
        yield Problem(("procs_per_node",), "should be a number of slots")
    if job.procs_per_node and job.elastic and job.elastic.n_proc_per_node:
        yield Problem(("elastic", "n_proc_per_node"), "repeats procs_per_node; keep one")


def _container_problems(job: TrainingJob, kind: Kind, found: list[Group]) -> Iterator[Problem]:
    for group in found:
        main = container_name(kind, group)
        if main != kind.container and not kind.launched:
            yield Problem(("roles", group.key, "container"), f"must be {kind.container} in every {kind.name}")
        images = {main: group.role.image or job.image or job.runtime}
        for settings in (job, group.role):
            for container in settings.pod_template.get("spec", {}).get("containers", ()):
                name = container.get("name", main)
                images[name] = container.get("image") or images.get(name)
        for name in (name for name, image in images.items() if not image):
            if name != main:
                advice = f"to change the training container, call it {main} or leave its name out"
                yield Problem(("pod_template",), f"the container {name} has no image; {advice}")
            else:
                own = any(role.image or role.pod_template for role in job.roles.values())
                yield Problem(("roles", group.key, "image") if own else ("image",), "is required")


def _code_problems(job: TrainingJob) -> Iterator[Problem]:
    if isinstance(job.packages, str) and not job.source:
        advice = "add a `source` that has it, or give a list of requirements"
        yield Problem(("packages",), f"is taken for the path of a requirements file; {advice}")
    if not job.function:
        if job.function_kwargs:
            yield Problem(("function_kwargs",), "goes with `function` only; remove it")
        return
    yield from job.function.problems_with(job.function_kwargs, job.inputs)
    for name in ("command", "args"):
        if getattr(job, name):
            yield Problem((name,), "cannot go with `function`, which has its own; use function_kwargs")
    if job.function.relative_import and not job.source:
        advice = f"add a `source` that holds the package {job.function.package or 'around it'}"
        yield Problem(("function",), f"{job.function.relative_import} needs other files; {advice}")


def _storage_problems(job: TrainingJob, kind: Kind, found: list[Group]) -> Iterator[Problem]:
    if kind.launched and not job.function:
        for name in (name for name in ("inputs", "store") if getattr(job, name)):
            yield Problem((name,), "cannot reach the ranks that your own mpirun starts; train with a `function`")
    if not job.store:
        return
    instead = "use a volume, and `checkpoint_dir`"
    if job.elastic:
        yield Problem(("store",), f"needs a part from every replica, and an elastic job can lose one; {instead}")
    if not kind.launched and not any(kind.finishes(group.type, [each.type for each in found]) for group in found):
        yield Problem(("store",), f"needs replicas that end, and parameter servers never do; {instead}")
    if job.wrapper == "false":
        yield Problem(("wrapper",), "cannot be false with a `store`, since the wrapper uploads the model; remove it")


def _size_problems(job: TrainingJob, found: list[Group]) -> Iterator[Problem]:
    counts = {group.type: group.count for group in found}
    total, workers = sum(counts.values()), counts.get(WORKER, 0)
    scheduling = job.run_policy.scheduling_policy
    if scheduling and (scheduling.min_available or 0) > total:
        path = ("run_policy", "scheduling_policy", "min_available")
        yield Problem(path, f"can never be met: the job has {total} replicas; lower it")
    if job.elastic:
        least = job.elastic.min_replicas or job.elastic.max_replicas or workers
        if not workers:
            yield Problem(("elastic",), f"needs a {WORKER} role")
        elif least > (job.elastic.max_replicas or least):
            yield Problem(("elastic", "min_replicas"), "is above max_replicas; lower it")
        elif least > total:
            yield Problem(("elastic", "min_replicas"), f"can never be met by {total} replicas; raise `nodes`")
    kind = KINDS[job.kind]
    if kind.lead_is_rendezvous and job.job_mode != "MXTune" and total > 1 and kind.leads[0] not in counts:
        yield Problem(("roles",), f"an {kind.name} without a {kind.leads[0]} never ends; add one, or use `nodes`")
