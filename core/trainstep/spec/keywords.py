"""The keywords that the engines take. The command line's flags and KFP's inputs and signatures are made from these."""

from dataclasses import dataclass
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from trainstep.spec.policy import Rule, StepPolicy

Form = Literal["text", "duration", "count", "list", "records", "mapping", "switch"]
_FORMS: dict[type, Form] = {float: "duration", int: "count", list: "list", dict: "mapping", bool: "switch"}


@dataclass(frozen=True)
class Keyword:
    name: str
    form: Form
    help: str


def _form(annotation: Any) -> Form:
    if get_origin(annotation) in (Annotated, Union, UnionType):
        return _form(get_args(annotation)[0])
    if annotation == list[Rule]:
        return "records"
    return _FORMS.get(get_origin(annotation) or annotation, "text")


STEP_KEYWORDS = tuple(
    Keyword(name, _form(field.annotation), field.description or "") for name, field in StepPolicy.model_fields.items()
)
KEYWORDS = (
    Keyword("job", "mapping", "a TrainingJob, a mapping, a manifest or a file; the other keywords override it"),
    Keyword("parameters", "mapping", "values for the parameters that the job declares"),
    Keyword("name", "text", "the start of the job's name"),
    Keyword("image", "text", "the training image"),
    Keyword("command", "list", "the command, as words"),
    Keyword("args", "list", "its arguments"),
    Keyword("env", "mapping", "variables: text, or {secret: NAME, key: KEY}"),
    Keyword("env_from", "list", "Secrets and ConfigMaps whose keys all become variables"),
    Keyword("working_dir", "text", "where the command runs; a relative path is inside `source`"),
    Keyword("nodes", "count", "how many replicas train"),
    Keyword("gpus_per_node", "count", "GPUs for each of them"),
    Keyword("procs_per_node", "count", "processes in each of them; by default one for each GPU"),
    Keyword("replica_resources", "mapping", "requests and limits of each replica"),
    Keyword("roles", "mapping", "the size and settings of single roles"),
    Keyword("source", "text", "code that is in no image: a file, a folder, or the URL of an archive or of git"),
    Keyword("packages", "list", "requirements to install in each pod before training"),
    Keyword("volumes", "list", "what to mount, as in {pvc: NAME, mount_path: PATH}"),
    Keyword("node_selector", "mapping", "labels that the pods' nodes must have"),
    Keyword("tolerations", "list", "taints that the pods tolerate"),
    Keyword("labels", "mapping", "for the job and its pods"),
    Keyword("service_account", "text", "the pods' account"),
    Keyword("inputs", "mapping", "names and URIs of files or folders, which each pod downloads before training"),
    Keyword("store", "text", "a URI under which each run keeps its model and, with no `checkpoint_dir`, its saves"),
    Keyword("checkpoint_dir", "text", "where attempts save and resume"),
    Keyword("resume_from", "text", "the `checkpoint_dir` of an earlier result, which this run goes on from"),
    Keyword("save_grace", "duration", "the time that a trainer gets to save when it is told to stop"),
    Keyword("run_policy", "mapping", "the operator's policy"),
    Keyword("job_queue", "text", "the gang scheduler's queue"),
    Keyword("kueue_queue", "text", "Kueue's LocalQueue"),
    Keyword("fallbacks", "records", "keywords to try next, as in [{after: 30m, kueue_queue: spot}]"),
    Keyword("pod_template", "mapping", "raw Kubernetes fields to lay over every pod"),
    Keyword("wrapper", "text", "run the command under trainstep's wrapper: auto (default), true or false"),
    Keyword("namespace", "text", "where the job runs"),
    Keyword("target", "text", "the operator to build for; by default the cluster is asked"),
    Keyword("backend", "text", "kubernetes (default) or local"),
    *STEP_KEYWORDS,
)
