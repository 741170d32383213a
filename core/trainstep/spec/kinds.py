"""The kinds of job. All that differs between them is in this table."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from trainstep.spec.model import fold, nearest

WORKER = "Worker"


@dataclass(frozen=True)
class Kind:
    name: str
    aliases: tuple[str, ...]
    replica_key: str
    container: str
    roles: tuple[str, ...]  # lead first: this is "role order"
    usual: tuple[str, ...] = ("Master",)  # what `nodes` gives one replica each, beside the workers
    leads: tuple[str, ...] = ("Master",)  # the job ends when its lead does
    one_lead: bool = True  # the lead is a single replica
    support: tuple[str, ...] = ()  # roles that do not train: no shared GPUs, and not counted as nodes
    required: tuple[str, ...] = ()
    settings: Mapping[str, str] = field(default_factory=dict)  # its own settings -> fields of `spec`
    defaults: Mapping[str, str] = field(default_factory=dict)  # fields of `spec` that the schema requires
    other_fields: tuple[str, ...] = ()  # of `spec`, with no setting of ours: `job_template` carries them
    restart_policy: str = "Never"  # the operator's default
    launched: bool = False  # the lead starts the ranks inside workers that are otherwise idle
    torchrun: bool = False  # its operator sets the variables of torch.distributed
    first_worker_decides: bool = False  # in a job without a lead
    lead_is_rendezvous: bool = False  # replicas find each other only through the lead, unless they merely tune
    managed_by_kueue: bool = True
    launcher: str = "python"  # what starts a `function`; see wrapper/launch.py

    def is_idle(self, role: str | None) -> bool:
        """Whether a role only hosts ranks that the launcher starts in it."""
        return self.launched and role == WORKER

    def finishes(self, role: str, beside: Collection[str]) -> bool:
        """Whether a role trains and ends by itself. Beside a TensorFlow parameter server, workers may only serve."""
        return role not in self.support and not self.launched and "PS" not in beside


_KINDS = (
    Kind(
        "PyTorchJob",
        ("pytorch", "torch"),
        "pytorchReplicaSpecs",
        "pytorch",
        roles=("Master", WORKER),
        restart_policy="OnFailure",
        settings={"procs_per_node": "nprocPerNode", "elastic": "elasticPolicy", "runtime": "runtimeRef"},
        torchrun=True,
        launcher="torchrun",
    ),
    Kind(
        "TFJob",
        ("tensorflow", "tf"),
        "tfReplicaSpecs",
        "tensorflow",
        roles=("Chief", "Master", WORKER, "PS", "Evaluator"),
        usual=("Chief",),
        leads=("Chief", "Master"),
        support=("PS", "Evaluator"),
        settings={"success_policy": "successPolicy", "dynamic_workers": "enableDynamicWorker"},
        first_worker_decides=True,
    ),
    Kind(
        "MXJob",
        ("MXNetJob", "mxnet", "mx"),
        "mxReplicaSpecs",
        "mxnet",
        roles=(WORKER, "Scheduler", "Server", "Tuner", "TunerTracker", "TunerServer"),
        usual=("Scheduler", "Server"),
        leads=("Scheduler",),
        support=("Scheduler", "Server", "TunerTracker"),
        settings={"job_mode": "jobMode"},
        defaults={"jobMode": "MXTrain"},
        lead_is_rendezvous=True,
        managed_by_kueue=False,
    ),
    Kind(
        "MPIJob",
        ("mpi",),
        "mpiReplicaSpecs",
        "mpi",
        roles=("Launcher", WORKER),
        usual=("Launcher",),
        leads=("Launcher",),
        support=("Launcher",),
        required=("Launcher",),
        settings={
            "procs_per_node": "slotsPerWorker",
            "mpi_implementation": "mpiImplementation",
            "runtime": "runtimeRef",
        },
        other_fields=("mainContainer", "sshAuthMountPath", "launcherCreationPolicy", "runLauncherAsWorker"),
        launched=True,
        launcher="mpirun",
    ),
    Kind("XGBoostJob", ("xgboost",), "xgbReplicaSpecs", "xgboost", ("Master", WORKER), required=("Master",)),
    Kind(
        "PaddleJob",
        ("paddle", "paddlepaddle"),
        "paddleReplicaSpecs",
        "paddle",
        roles=("Master", WORKER),
        usual=(),
        one_lead=False,
        restart_policy="OnFailure",
        support=("Master",),  # its Masters are parameter servers
        other_fields=("elasticPolicy",),
        launcher="paddle",
    ),
    Kind("JAXJob", ("jax",), "jaxReplicaSpecs", "jax", (WORKER,), usual=(), leads=()),
)
KINDS = {kind.name: kind for kind in _KINDS}

_SPELLINGS = {fold(name): kind for kind in _KINDS for name in (kind.name, *kind.aliases)}
_ROLE_SYNONYMS = (
    ("Chief", "Master", "Launcher", "Scheduler", "Leader", "Lead"),
    (WORKER, "Workers", "Node", "Nodes"),
    ("PS", "Server", "Servers", "ParameterServer", "ParameterServers"),
    ("Evaluator", "Evaluators", "Eval"),
)


def is_kind(name: object) -> bool:
    return isinstance(name, str) and fold(name) in _SPELLINGS


def kind_named(name: str) -> Kind:
    if not is_kind(name):
        raise ValueError(f"unknown kind {name[:60]!r}; {nearest(name, KINDS)}")
    return _SPELLINGS[fold(name)]


def role_type(kind: Kind, name: str) -> str | None:
    """The operator's spelling of the role that `name` means in this kind."""
    synonyms = next((group for group in _ROLE_SYNONYMS if fold(name) in map(fold, group)), ())
    exact = (role for role in kind.roles if fold(role) == fold(name))
    return next(exact, None) or next((role for role in synonyms if role in kind.roles), None)
