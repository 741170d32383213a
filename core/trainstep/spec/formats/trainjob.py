"""Trainer's TrainJob. It becomes a job that names its runtime, and so renders as a TrainJob again."""

import re
from typing import Any

from trainstep.spec.formats.translation import Translation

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
_PASSED_ON = ("initializer", "runtimePatches")
_MPI_RUNTIMES = re.compile(r"mpi|deepspeed|mlx")


def recognises(data: dict[str, Any]) -> bool:
    return str(data.get("apiVersion")).startswith("trainer.kubeflow.org/") and data.get("kind") == "TrainJob"


def translate(data: dict[str, Any]) -> Translation:
    job = Translation()
    job.take_metadata(data)
    spec = job.mapping(data.get("spec"), ("spec",), ("runtimeRef", "trainer", *_POLICY, *_PASSED_ON))
    reference = job.mapping(spec.get("runtimeRef"), ("spec", "runtimeRef"), ("name", "kind", "apiGroup"))
    runtime = reference.pop("name", None)
    if runtime is None:
        job.refuse(("spec", "runtimeRef", "name"), "is required")
    job.put(("runtime",), runtime, ("spec", "runtimeRef", "name"))
    job.put(("kind",), "MPIJob" if _MPI_RUNTIMES.search(str(runtime)) else "PyTorchJob", ("kind",))
    job.put(("job_template", "spec", "runtimeRef"), reference or None, ("spec", "runtimeRef"))
    for key in _PASSED_ON:
        job.put(("job_template", "spec", key), spec.get(key), ("spec", key))
    for key, name in _POLICY.items():
        job.put(("run_policy", name), spec.get(key), ("spec", key))

    trainer = job.mapping(spec.get("trainer"), ("spec", "trainer"), (*_COUNTS, *_CONTAINER))
    for key, name in _COUNTS.items():
        job.put((name,), trainer.get(key), ("spec", "trainer", key))
    container = {name: trainer[key] for key, name in _CONTAINER.items() if key in trainer}
    job.put(("pod_template",), {"spec": {"containers": [container]}}, ("spec", "trainer"))
    for key, name in _CONTAINER.items():
        job.origins["pod_template", "spec", "containers", 0, name] = ("spec", "trainer", key)
    return job
