"""Shares this machine's GPUs among a job's replicas. Otherwise the first rank of each would take GPU 0."""

import re
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle, islice, takewhile

from trainstep.backends.local.fit import replica_specs, size
from trainstep.spec.kinds import KINDS
from trainstep.spec.pods import main_container
from trainstep.spec.resources import count_gpus
from trainstep.spec.templates import Json

_VARIABLES = ("CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES")
_NVIDIA_SMI_SECONDS = 10  # it takes a few on a large machine whose driver is not kept loaded


@dataclass(frozen=True)
class Shares:
    # By role, the variables of each of its replicas. A role that is missing keeps what it inherits.
    variables: dict[str, list[dict[str, str]]] = field(default_factory=dict)
    note: str = ""


def share_gpus(manifest: Json, environment: Mapping[str, str]) -> Shares:
    """Those that the caller has listed, or else all that `nvidia-smi` lists."""
    if names := [name for name in _VARIABLES if name in environment]:
        return divide(manifest, _listed_in(environment[names[0]]), names)
    found = _ask_nvidia_smi()
    if found is None:
        return Shares(note=f"nvidia-smi lists no GPUs; to share some among the replicas, list them in {_VARIABLES[0]}")
    return divide(manifest, found, _VARIABLES[:1])


def divide(manifest: Json, gpus: Sequence[str], names: Sequence[str]) -> Shares:
    """`names` are the variables that are to hold each replica's share of `gpus`."""
    if not gpus:
        return Shares()
    kind, specs, (nodes, procs) = KINDS[manifest["kind"]], replica_specs(manifest), size(manifest)
    containers = {role: main_container(spec["template"]) for role, spec in specs.items()}
    own_lists = {role: listed for role, each in containers.items() if (listed := _own_list(each)) is not None}
    if kind.launched:  # all ranks are the launcher's children on one host, so their local ranks differ already
        return Shares(note="" if own_lists else _shortage(len(gpus), nodes * procs))
    taken = {gpu for listed in own_lists.values() for gpu in listed}
    free = [gpu for gpu in gpus if gpu not in taken]
    asked = {role: count_gpus(each.get("resources", {})) for role, each in containers.items()}
    users = [role for role in specs if asked[role]] or [role for role in specs if role not in kind.support]
    ranks = {role: 1 if role in kind.support else procs for role in users if role not in own_lists}
    replicas = sum(specs[role]["replicas"] for role in ranks)
    needed = sum(specs[role]["replicas"] * count for role, count in ranks.items())
    pool = free if len(free) >= needed else gpus
    spare_each = max(len(pool) - needed, 0) // max(replicas, 1)
    # Even if replicas must overlap, each sees a GPU for each of its ranks, so that `cuda:LOCAL_RANK` exists.
    widths = {
        role: min(count + spare_each, max(asked[role] or len(pool), count), len(pool)) for role, count in ranks.items()
    }
    in_turn = cycle(pool)
    variables = {
        role: [dict.fromkeys(names, ",".join(islice(in_turn, widths.get(role, 0)))) for _ in range(spec["replicas"])]
        for role, spec in specs.items()
        if role not in own_lists
    }
    return Shares(variables, _shortage(len(free), needed))


def _shortage(gpus: int, ranks: int) -> str:
    if gpus >= ranks:
        return ""
    return (
        f"there are fewer GPUs ({gpus}) than ranks ({ranks}), and NCCL refuses ranks that share one; "
        "if the job uses it, set TRAINSTEP_LOCAL_MAX_NODES or TRAINSTEP_LOCAL_MAX_PROCS"
    )


def _own_list(container: Json) -> list[str] | None:
    values = (each.get("value", "") for each in container["env"] if _sets_the_list(each))
    return next(map(_listed_in, values), None)


def _sets_the_list(variable: Json) -> bool:
    return variable.get("name") in _VARIABLES and "valueFrom" not in variable


def _listed_in(value: str) -> list[str]:
    """Numbers or UUIDs. CUDA stops at the first entry that is neither, so `-1` hides every GPU."""
    entries = (entry.strip() for entry in value.split(","))
    return list(
        dict.fromkeys(takewhile(lambda entry: entry.isdecimal() or entry.startswith(("GPU-", "MIG-")), entries))
    )


def _ask_nvidia_smi() -> list[str] | None:
    """No GPUs if it is not installed, and None if it is broken."""
    # With a broken driver it can outlive SIGKILL. So it gets no pipe, and no wait is without a limit.
    try:
        with tempfile.TemporaryFile() as answer:
            command = ["nvidia-smi", "--query-gpu=index", "--format=csv,noheader"]
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=answer, stderr=subprocess.DEVNULL)
            try:
                process.wait(_NVIDIA_SMI_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
            answer.seek(0)
            numbers = re.findall(r"^(\d+)\s*$", answer.read(4096).decode(errors="replace"), re.MULTILINE)
    except FileNotFoundError:
        return []
    except OSError:
        return None
    return numbers if numbers and process.returncode == 0 else None
