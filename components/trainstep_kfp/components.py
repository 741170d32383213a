"""The components: their names, inputs and outputs."""

from collections.abc import Mapping

from kfp.dsl.structures import ComponentSpec, InputSpec

from trainstep.engine.drafts import KEYWORDS
from trainstep_kfp.bundles import code_bundle
from trainstep_kfp.containers import component_spec
from trainstep_kfp.runtime.inputs import IDENTITY
from trainstep_kfp.runtime.start import digest_of
from trainstep_kfp.runtime.storage import METRICS

KINDS = {
    "training-job": None,
    "pytorch-job": "PyTorchJob",
    "tf-job": "TFJob",
    "mxnet-job": "MXJob",
    "mpi-job": "MPIJob",
}
_TYPES = {
    "text": "String",
    "duration": "String",
    "count": "Integer",
    "list": "List",
    "records": "List",
    "mapping": "Dict",
    "switch": "String",
}
INPUTS = {keyword.name: _TYPES[keyword.form] for keyword in KEYWORDS} | {"allow_failure": "String"}
OUTPUTS = {
    "result": "Dict",
    "outputs": "Dict",
    "state": "String",
    "model_uri": "String",
    "metrics": METRICS,
    "model": "system.Model@0.0.1",
    "report": "system.Markdown@0.0.1",
    "report_html": "system.HTML@0.0.1",
}


def training_component(name: str, inputs: Mapping[str, InputSpec], promised: Mapping[str, str]) -> ComponentSpec:
    identity = {each: InputSpec("String") for each in IDENTITY}
    return _step(name, "train", {**identity, **inputs}, {**OUTPUTS, **promised}, *filter(None, [KINDS[name]]))


def stopping_component(inputs: Mapping[str, InputSpec]) -> ComponentSpec:
    return _step("stop-jobs", "stop", {"run_id": InputSpec("String"), **inputs}, {})


def _step(
    name: str, program: str, inputs: Mapping[str, InputSpec], outputs: Mapping[str, str], *words: str
) -> ComponentSpec:
    # The backend takes components with equal containers for one, and gives them all the first's inputs and outputs.
    interface = digest_of([{key: (spec.type, spec.is_artifact_list) for key, spec in inputs.items()}, outputs])
    return component_spec(name, [program, code_bundle().digest, interface, "{{$}}", *words], inputs, outputs)
