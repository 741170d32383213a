"""The components: their inputs and outputs, and the command that runs the carried code."""

import os
from collections.abc import Iterator, Mapping
from typing import Any

from kfp.dsl import structures
from kfp.dsl.base_component import BaseComponent
from kfp.dsl.structures import InputSpec, OutputSpec

from trainstep.spec.policy import StepPolicy
from trainstep_kfp.archive import archive
from trainstep_kfp.runtime.inputs import IDENTITY, NOT_GIVEN
from trainstep_kfp.runtime.packing import SAFE, UNSAFE

_IMAGE = "python:3.12-slim"
KINDS = {
    "training-job": None,
    "pytorch-job": "PyTorchJob",
    "tf-job": "TFJob",
    "mxnet-job": "MXJob",
    "mpi-job": "MPIJob",
}
KEYWORDS = {
    **dict.fromkeys(("name", "image", "source", "checkpoint_dir", "job_queue", "kueue_queue"), "String"),
    **dict.fromkeys(("namespace", "target", "backend", *StepPolicy.model_fields), "String"),
    **dict.fromkeys(("nodes", "gpus_per_node", "procs_per_node", "max_restarts", "max_infra_restarts"), "Integer"),
    **dict.fromkeys(("command", "args", "retry_on_exit_codes"), "List"),
    **dict.fromkeys(("job", "parameters", "env", "replica_resources", "roles", "run_policy", "pod_template"), "Dict"),
}
OUTPUTS = {
    "result": "Dict",
    "outputs": "Dict",
    "state": "String",
    "model_uri": "String",
    "metrics": "system.Metrics@0.0.1",
    "model": "system.Model@0.0.1",
    "report": "system.Markdown@0.0.1",
}
# kfp.local takes a command for a Python program only if it names KFP's executor: hence the comment.
_START = f"""\
# In place of kfp.dsl.executor_main: unpack trainstep from the next argument, and run it.
import base64, bz2, importlib, pathlib, sys, tempfile
if sys.version_info < (3, 10):
    sys.exit("trainstep: the step's image needs Python 3.10 or later")
archive, entry, *arguments = sys.argv[1:]
base85 = archive.encode().translate(bytes.maketrans(b"{SAFE}", bytes({list(UNSAFE.encode())})))
parts = bz2.decompress(base64.b85decode(base85)).split(bytes(1))
with tempfile.TemporaryDirectory(prefix="trainstep-") as folder:
    for name, source in zip(parts[::2], parts[1::2]):
        path = pathlib.Path(folder, name.decode())
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source)
    sys.path[:] = [folder, *filter(None, sys.path)]
    importlib.import_module("trainstep_kfp.runtime.packages").ensure("pydantic", "pyyaml")
    importlib.import_module(entry).main(*arguments)
"""


class Component(BaseComponent):  # type: ignore[misc]  # kfp has no types
    def __init__(
        self, name: str, program: str, inputs: Mapping[str, InputSpec], outputs: Mapping[str, str], *words: str
    ) -> None:
        entry = f"trainstep_kfp.runtime.{program}"
        container = structures.ContainerSpecImplementation(
            image=os.environ.get("TRAINSTEP_KFP_IMAGE") or _IMAGE,
            command=["python3", "-c", _START, archive(entry), entry],
            args=["{{$}}", *words],
        )
        spec = structures.ComponentSpec(
            name=name,
            implementation=structures.Implementation(container=container),
            inputs=dict(inputs),
            outputs={output: OutputSpec(type_) for output, type_ in outputs.items()} or None,
        )
        super().__init__(spec)

    def execute(self, **kwargs: Any) -> None:
        raise NotImplementedError("run it in a pipeline, or under kfp.local")


def training_component(name: str, inputs: Mapping[str, InputSpec], promised: Mapping[str, str]) -> Component:
    identity = {each: InputSpec("String") for each in IDENTITY}
    return Component(name, "train", {**identity, **inputs}, {**OUTPUTS, **promised}, *filter(None, [KINDS[name]]))


def stopping_component(inputs: Mapping[str, InputSpec]) -> Component:
    return Component("stop-jobs", "stop", {"run_id": InputSpec("String"), **inputs}, {})


def stored_components() -> Iterator[Component]:
    """The components that are kept as YAML, with an input for each keyword."""
    inputs = {
        name: InputSpec(type_, NOT_GIVEN if type_ == "Integer" else None, optional=True)
        for name, type_ in KEYWORDS.items()
    }
    yield from (training_component(name, inputs, {}) for name in KINDS)
    yield stopping_component({name: inputs[name] for name in ("namespace", "backend")})
