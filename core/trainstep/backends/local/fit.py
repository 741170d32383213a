"""Fits a manifest that was written for a cluster onto one machine, and says what that changes."""

import copy
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pydantic.alias_generators import to_snake

from trainstep.backends.local.secrets import key_of
from trainstep.builder.runner import split_runner
from trainstep.errors import refusal
from trainstep.spec import marks
from trainstep.spec.kinds import KINDS, WORKER
from trainstep.spec.pods import main_container
from trainstep.spec.templates import Json

_LAUNCHERS = re.compile(r"(.*/)?(mpirun|mpiexec|horovodrun|torchrun|torch\.distributed\.run)")
_SHELL_OPTION = re.compile(r"-[a-z]*c")
# Any other field of a pod is named as ignored. Some of these are too, by rules of their own.
_HANDLED_IN_POD = (
    *("containers", "initContainers", "volumes", "imagePullSecrets"),
    *("activeDeadlineSeconds", "terminationGracePeriodSeconds"),
)


@dataclass(frozen=True)
class Caps:
    nodes: int | None
    procs: int | None

    @classmethod
    def of(cls, environment: Mapping[str, str]) -> "Caps":
        def read(name: str) -> int | None:
            text = environment.get(name, "").strip()
            if text and not (text.isdecimal() and int(text)):
                raise refusal((name,), f"should be a whole number from 1 up, not {text!r}")
            return int(text) if text else None

        return cls(read("TRAINSTEP_LOCAL_MAX_NODES"), read("TRAINSTEP_LOCAL_MAX_PROCS"))


def replica_specs(manifest: Json) -> dict[str, Json]:
    specs: dict[str, Json] = manifest["spec"][KINDS[manifest["kind"]].replica_key]
    return specs


def first_template(manifest: Json) -> Json:
    template: Json = next(iter(replica_specs(manifest).values()))["template"]
    return template


def is_idle(manifest: Json, role: str) -> bool:
    return KINDS[manifest["kind"]].is_idle(role)


def size(manifest: Json) -> tuple[int, int]:
    """Nodes, and processes on each."""
    kind, spec = KINDS[manifest["kind"]], manifest["spec"]
    nodes = sum(replica["replicas"] for role, replica in replica_specs(manifest).items() if role not in kind.support)
    nodes += bool(spec.get("runLauncherAsWorker"))
    procs = spec.get("nprocPerNode") or spec.get("slotsPerWorker") or spec.get("elasticPolicy", {}).get("nProcPerNode")
    return max(nodes, 1), int(procs) if str(procs).isdecimal() else 1


def fit(manifest: Json, caps: Caps) -> Json:
    manifest = copy.deepcopy(manifest)
    kind, spec, replicas = KINDS[manifest["kind"]], manifest["spec"], replica_specs(manifest)
    wanted_nodes, wanted_procs = size(manifest)
    nodes, procs = min(wanted_nodes, caps.nodes or wanted_nodes), min(wanted_procs, caps.procs or wanted_procs)
    is_cut = nodes * procs < wanted_nodes * wanted_procs
    ranks = nodes * procs if is_cut else caps.procs and nodes * caps.procs
    limits = {
        "--nnodes": caps.nodes and nodes,
        **dict.fromkeys(("--nproc-per-node", "-ppn", "-npernode", "--npernode"), caps.procs),
        **dict.fromkeys(("-np", "--np", "-n"), ranks),
    }
    for role, replica in list(replicas.items()):
        container = main_container(replica["template"])
        if not (container.get("command") or is_idle(manifest, role)):
            raise refusal(("command",), f"is required for {role}: the local backend has no image to take it from")
        runner, command = split_runner([*container.get("command", ()), *container.pop("args", ())])
        container["command"] = [*runner, *_capped(command, limits)]
        for variable in (each for each in container["env"] if each.get("name") == marks.NODES_VARIABLE):
            variable["value"] = str(nodes)
        count = replica["replicas"] - (wanted_nodes - nodes if role == WORKER else 0)
        replica["replicas"] = min(count, caps.nodes or count)
        if count <= 0:
            del replicas[role]
    if kind.torchrun:
        spec["nprocPerNode"] = str(procs)
    elif kind.launched:
        spec["slotsPerWorker"] = procs
    for bound in {"minReplicas", "maxReplicas"} & set(spec.get("elasticPolicy", ())):
        spec["elasticPolicy"][bound] = min(spec["elasticPolicy"][bound], nodes)
    spec["runPolicy"].pop("suspend", None)
    return manifest


def _capped(words: list[str], limits: Mapping[str, int | None]) -> Iterator[str]:
    """A launcher's own flags would otherwise wait for the nodes that were cut, or start every process."""
    launching, previous = False, ""
    for word in words:
        name, equals, value = word.rpartition("=")
        limit = limits.get((name if equals else previous).replace("_", "-")) if launching else None
        if limit and re.fullmatch(r"\d+(:\d+)?", value):
            word = name + equals + ":".join(str(min(int(count), limit)) for count in value.split(":"))
        elif limit and value in ("auto", "cpu", "gpu"):
            word = f"{name}{equals}{limit}"
        elif words[0].endswith("sh") and _SHELL_OPTION.fullmatch(previous):
            word = "".join(_capped(["", *re.split(r"(\s+)", word)], limits))
        # What follows the script's name is the script's.
        launching = bool(_LAUNCHERS.fullmatch(word)) or (launching and not re.search(r"python[\d.]*$|\.py$", word))
        previous = previous if word.isspace() else word
        yield word


def notes(manifest: Json, fitted: Json) -> tuple[str, str]:
    """The size at which the job runs here, and what is ignored."""
    (nodes, procs), wanted = size(fitted), size(manifest)
    capped = "" if wanted == (nodes, procs) else " (capped from {} x {})".format(*wanted)
    node_word, process_word = "node" if nodes == 1 else "nodes", "process" if procs == 1 else "processes"
    return (
        f"on this machine, as {nodes} {node_word} x {procs} {process_word}{capped}",
        f"the local backend ignores: {', '.join(dict.fromkeys(_ignored(manifest)))}",
    )


def _ignored(manifest: Json) -> Iterator[str]:
    """What the job asks for that has no meaning on one machine."""
    yield "image"
    policy = manifest["spec"]["runPolicy"]
    if "schedulingPolicy" in policy or marks.KUEUE_QUEUE in manifest["metadata"].get("labels", ()):
        yield "queue and scheduling policy"
    if policy.get("suspend"):
        yield "suspend"
    if "runtimeRef" in manifest["spec"]:
        yield "runtime"
    for replica in replica_specs(manifest).values():
        yield from _ignored_in_pod(replica["template"])


def _ignored_in_pod(template: Json) -> Iterator[str]:
    pod, container = template["spec"], main_container(template)
    if "resources" in container:
        yield "resources"
    yield from (
        to_snake(field).removesuffix("_name").replace("_", " ") for field in pod if field not in _HANDLED_IN_POD
    )
    if any(not volume.get("name", "").startswith("trainstep-") for volume in pod.get("volumes", ())):
        yield "volumes"
    for other in (*pod["containers"][1:], *pod.get("initContainers", ())):
        if other["name"] != marks.SOURCE_CONTAINER:
            yield f"container {other['name']}"
    if "envFrom" in container or any("valueFrom" in each and not key_of(each) for each in container["env"]):
        yield "Secrets and ConfigMaps (export such variables yourself)"
