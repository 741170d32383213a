"""The variables that each operator injects, with every address on loopback."""

import json
import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from trainstep.backends.local.fit import replica_specs, size
from trainstep.backends.local.secrets import key_of
from trainstep.backends.local.store import Folder
from trainstep.spec import marks
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.pods import main_container
from trainstep.spec.templates import Json
from trainstep.wrapper.storage.layout import OWN

HOST = "127.0.0.1"
# A caller that is itself a replica must not hand on its own position in another job.
_NOT_INHERITED = re.compile(
    r"RANK|LOCAL_RANK|WORLD_SIZE|MASTER_(ADDR|PORT)|TF_CONFIG|MX_CONFIG|PET_\w+|DMLC_\w+"
    r"|LOCAL_WORLD_SIZE|TRAINSTEP_(CHECKPOINT_DIR|FALLBACK|MODEL_DIR|INPUT_\w+)"
)
_CLUSTER_ONLY = ("PRTE_MCA_plm_ssh_agent",)


@dataclass(frozen=True)
class Slot:
    """One replica's position in its job."""

    manifest: Json
    role: str
    index: int
    ports: Mapping[tuple[str, int], int]  # one for every replica, in role order
    folder: Folder
    gpus: Mapping[str, list[dict[str, str]]] = field(default_factory=dict)  # as in `Shares.variables`
    secret: Mapping[str, str] = field(default_factory=dict, repr=False)  # the texts of the job's own Secret

    def relocated(self, text: str) -> str:
        """`text` with the paths that our folders have in a pod changed to those that they have here."""
        here = {
            marks.CODE_PATH: self.folder.source,
            marks.TOOLS_PATH: self.folder.tools,
            marks.SECRETS_PATH: self.folder.secrets,
            f"{marks.WORK_PATH}/{OWN}": self.folder.work / f"{self.role.lower()}-{self.index}",
            marks.WORK_PATH: self.folder.work,
        }
        return re.sub(rf"(?<![\w./-])({'|'.join(here)})(?![\w.-])", lambda found: str(here[found[0]]), text)


def hostfiles(manifest: Json) -> dict[str, str]:
    """Open MPI and MPICH each reject the other's format."""
    nodes, procs = size(manifest)
    return {"hostfile": f"localhost slots={nodes * procs}\n", "hostfile.hydra": f"localhost:{nodes * procs}\n"}


def image_variables(callers: Mapping[str, str]) -> dict[str, str]:
    """The caller's variables stand in for the image's."""
    kept = {name: value for name, value in callers.items() if not _NOT_INHERITED.fullmatch(name)}
    return {"OMP_NUM_THREADS": "1", "PYTHONUNBUFFERED": "1", **kept}


def pod_variables(slot: Slot, ours: Mapping[str, str]) -> dict[str, str]:
    """The job's variables, then the operator's. `ours` replace the job's own where they stand."""
    specs = replica_specs(slot.manifest)
    # On a cluster, MPI ranks have their worker's variables.
    roles = [WORKER, slot.role] if KINDS[slot.manifest["kind"]].launched and WORKER in specs else [slot.role]
    declared = {**(slot.gpus[slot.role][slot.index] if slot.role in slot.gpus else {}), **ours}
    for role in roles:
        for variable in main_container(specs[role]["template"])["env"]:
            name = variable.get("name", "")
            value = value_of({**variable, "value": slot.relocated(variable.get("value", ""))}, declared, slot.secret)
            if name not in (*ours, *_CLUSTER_ONLY, "") and value is not None:
                declared[name] = value
    return {**declared, **_INJECTED[slot.manifest["kind"]](slot)}


def value_of(variable: Json, earlier: Mapping[str, str], secret: Mapping[str, str]) -> str | None:
    """None if only a cluster has it."""
    if "valueFrom" in variable:
        return secret.get(key_of(variable) or "")
    return expand(variable.get("value", ""), earlier)


def expand(text: str, variables: Mapping[str, str]) -> str:
    """`$(NAME)` and `$$`, as the kubelet reads them."""
    return re.sub(r"\$\$|\$\(([^)]*)\)", lambda m: "$" if m[1] is None else variables.get(m[1], m[0]), text)


def _pytorch(slot: Slot) -> dict[str, str]:
    nodes, procs = size(slot.manifest)
    port = str(next(iter(slot.ports.values())))
    rank = str(list(slot.ports).index((slot.role, slot.index)))
    loopback = "lo0" if sys.platform == "darwin" else "lo"
    values = {
        "PET_NNODES": str(nodes),
        "PET_NPROC_PER_NODE": str(procs),
        "PET_LOCAL_ADDR": HOST,
        "PET_MASTER_PORT": port,  # even with no Master, or every job would take torchrun's default
        "GLOO_SOCKET_IFNAME": loopback,
        "NCCL_SOCKET_IFNAME": loopback,
    }
    if "Master" in replica_specs(slot.manifest):
        values |= {"MASTER_ADDR": HOST, "MASTER_PORT": port, "RANK": rank, "WORLD_SIZE": str(nodes * procs)}
        values |= {"PET_MASTER_ADDR": HOST, "PET_NODE_RANK": rank}
    if (elastic := slot.manifest["spec"].get("elasticPolicy")) is not None:
        least = elastic.get("minReplicas") or elastic.get("maxReplicas") or nodes
        most = elastic.get("maxReplicas") or elastic.get("minReplicas") or nodes
        conf = {"last_call_timeout": "1"} if most > nodes else {}
        conf |= {item.get("key"): item.get("value") for item in elastic.get("rdzvConf", ())}
        values |= {
            "PET_RDZV_ENDPOINT": f"{HOST}:{port}",
            "PET_RDZV_BACKEND": "c10d",
            "PET_NNODES": f"{least}:{most}",
        }
        optional = {
            "PET_RDZV_CONF": ",".join(f"{key}={value}" for key, value in conf.items()),
            "PET_RDZV_ID": elastic.get("rdzvId"),
            "PET_MAX_RESTARTS": elastic.get("maxRestarts"),
        }
        values |= {name: str(value) for name, value in optional.items() if value}
    return values


def _tensorflow(slot: Slot) -> dict[str, str]:
    if len(slot.ports) == 1:
        return {}
    cluster: dict[str, list[str]] = {}
    for (role, _), port in slot.ports.items():
        cluster.setdefault(role.lower(), []).append(f"{HOST}:{port}")
    task = {"type": slot.role.lower(), "index": slot.index}
    return {"TF_CONFIG": json.dumps({"cluster": cluster, "task": task, "environment": "cloud"})}


def _mxnet(slot: Slot) -> dict[str, str]:
    cluster: dict[str, list[Json]] = {}
    for (role, _), port in slot.ports.items():
        cluster.setdefault(role.lower(), []).append({"url": HOST, "port": port})
    task = {"type": slot.role.lower(), "index": slot.index}
    return {
        "MX_CONFIG": json.dumps({"cluster": cluster, "labels": dict.fromkeys(cluster, ""), "task": task}),
        "DMLC_PS_ROOT_URI": HOST,
        "DMLC_PS_ROOT_PORT": str(slot.ports.get(("Scheduler", 0), 0)),
        "DMLC_NUM_SERVER": str(len(cluster.get("server", ()))),
        "DMLC_NUM_WORKER": str(len(cluster.get("worker", ()))),
        "DMLC_ROLE": slot.role.lower(),
        "DMLC_NODE_HOST": HOST,  # in place of DMLC_USE_KUBERNETES, which would listen on every interface
        **({"DMLC_WORKER_ID": str(slot.index)} if slot.role == WORKER else {}),
    }


def _mpi(slot: Slot) -> dict[str, str]:
    open_mpi, hydra = (str(slot.folder.path / name) for name in hostfiles(slot.manifest))
    return {
        "OMPI_MCA_orte_default_hostfile": open_mpi,
        "PRTE_MCA_prte_default_hostfile": open_mpi,
        "HYDRA_HOST_FILE": hydra,
        "I_MPI_HYDRA_HOST_FILE": hydra,
        # There may be more ranks than cores.
        "OMPI_MCA_hwloc_base_binding_policy": "none",
        "PRTE_MCA_hwloc_default_binding_policy": "none",
        "OMPI_MCA_mpi_yield_when_idle": "1",
        "OMPI_ALLOW_RUN_AS_ROOT": "1",
        "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    }


_INJECTED: dict[str, Callable[[Slot], dict[str, str]]] = {
    "PyTorchJob": _pytorch,
    "TFJob": _tensorflow,
    "MXJob": _mxnet,
    "MPIJob": _mpi,
}
