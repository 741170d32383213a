"""Trainer's TrainJob. It becomes a job that names its runtime, and so renders as a TrainJob again."""

import copy
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from trainstep.errors import FieldPath
from trainstep.spec.formats.translation import Translation
from trainstep.spec.kinds import TRAIN_JOB, WORKER
from trainstep.spec.templates import Json, merge

MANAGER = "trainstep/step"  # of the runtime patch that holds what we made of a job's settings
_POLICY = {
    "suspend": "suspend",
    "activeDeadlineSeconds": "active_deadline_seconds",
    "managedBy": "managed_by",
}
_COUNTS = {"numNodes": "nodes", "numProcPerNode": "procs_per_node"}
_CONTAINER = {
    "image": "image",
    "command": "command",
    "args": "args",
    "env": "env",
    "resourcesPerNode": "resources",
}
_MPI_RUNTIMES = re.compile(r"mpi|deepspeed|mlx")


def recognises(data: dict[str, Any]) -> bool:
    return str(data.get("apiVersion")).startswith("trainer.kubeflow.org/") and data.get("kind") == "TrainJob"


def translate(data: dict[str, Any]) -> Translation:
    job = Translation()
    job.take_metadata(data)
    spec = job.mapping(data.get("spec"), ("spec",), ("runtimeRef", "trainer", *_POLICY, *TRAIN_JOB.other_fields))
    reference = job.mapping(spec.get("runtimeRef"), ("spec", "runtimeRef"), ("name", "kind", "apiGroup"))
    runtime = reference.pop("name", None)
    if runtime is None:
        job.refuse(("spec", "runtimeRef", "name"), "is required")
    job.put(("runtime",), runtime, ("spec", "runtimeRef", "name"))
    pods = _take_our_patch(spec)
    launched = "launcher" in pods if pods else _MPI_RUNTIMES.search(str(runtime))
    job.put(("kind",), "MPIJob" if launched else "PyTorchJob", ("kind",))
    job.put(("job_template", "spec", "runtimeRef"), reference or None, ("spec", "runtimeRef"))
    for key in TRAIN_JOB.other_fields:
        job.put(("job_template", "spec", key), spec.get(key) or None, ("spec", key))
    for key, name in _POLICY.items():
        job.put(("run_policy", name), spec.get(key), ("spec", key))

    trainer = job.mapping(spec.get("trainer"), ("spec", "trainer"), (*_COUNTS, *_CONTAINER))
    for key, name in _COUNTS.items():
        job.put((name,), trainer.get(key), ("spec", "trainer", key))
    if launched:
        _template(job, (), {}, trainer, ("image", "env"))
        _template(job, ("roles", "Launcher"), pods.get("launcher"), trainer, ("command", "args"))
        _template(job, ("roles", WORKER), pods.get("node"), trainer, ("resourcesPerNode",))
    else:
        _template(job, (), pods.get("node"), trainer, _CONTAINER)
    return job


def _template(job: Translation, path: FieldPath, pod: Json | None, trainer: Json, keys: Iterable[str]) -> None:
    container = {_CONTAINER[key]: trainer[key] for key in keys if key in trainer}
    job.put((*path, "pod_template"), merge(pod, {"spec": {"containers": [container]}}), ("spec", "trainer"))
    for key in keys:
        job.origins[(*path, "pod_template", "spec", "containers", 0, _CONTAINER[key])] = ("spec", "trainer", key)


def _take_our_patch(spec: Json) -> dict[str, Json]:
    """The pod templates in a TrainJob that we rendered. A patch of any other shape is passed on as it is."""
    with suppress(AttributeError, LookupError, TypeError, ValueError):
        [ours] = [patch for patch in spec["runtimePatches"] if patch["manager"] == MANAGER]
        jobs = ours["trainingRuntimeSpec"]["template"]["spec"]["replicatedJobs"]
        pods = {each["name"]: copy.deepcopy(each["template"]["spec"]["template"]) for each in jobs}
        if {**ours, "time": None} == {**patch_of(pods), "time": None} and pods.keys() <= {"launcher", "node"}:
            for container in (each for pod in pods.values() for each in pod.get("spec", {}).get("containers", ())):
                if container["name"] == TRAIN_JOB.container:
                    del container["name"]
            spec["runtimePatches"] = [patch for patch in spec["runtimePatches"] if patch is not ours]
            return pods
    return {}


def patch_of(pods: dict[str, Json]) -> Json:
    """Our runtime patch, from a pod template for each replicated job."""
    jobs = [{"name": name, "template": {"spec": {"template": pod}}} for name, pod in pods.items()]
    return {"manager": MANAGER, "trainingRuntimeSpec": {"template": {"spec": {"replicatedJobs": jobs}}}}
