"""Learns where an upstream artifact is, without making it an input of the step.

KFP downloads every input artifact into a task's pod before the task starts, and has no way to pass only its URI. So
the step takes an importer's own arguments, and a Python component or a training step gets one more output, which is
the artifact's record.
"""

from dataclasses import replace
from typing import Any

from kfp import dsl
from kfp.dsl.pipeline_channel import PipelineChannel, create_pipeline_channel
from kfp.dsl.structures import OutputSpec

from trainstep_kfp.runtime.storage import RECORD_OF
from trainstep_kfp.steps import TrainingTask

_GIVEN = "--executor_input"
_RECORDER = f"""\
import json, os, subprocess, sys
name, *command = sys.argv[1:]
code = subprocess.call(command)
if code:
    sys.exit(code if code > 0 else 128 - code)
outputs = json.loads(command[command.index("{_GIVEN}") + 1])["outputs"]
with open(outputs["outputFile"]) as file:
    record = dict(json.load(file)["artifacts"][name]["artifacts"][0], name=name)
path = outputs["parameters"]["{RECORD_OF}" + name]["outputFile"]
os.makedirs(os.path.dirname(path), exist_ok=True)
with open(path, "w") as file:
    json.dump(record, file)
"""


def record_of(artifact: PipelineChannel) -> PipelineChannel | dict[str, Any] | None:
    """Its `uri`, `name` and `metadata`, or an output that has them as JSON. None if its producer cannot tell."""
    artifact = vars(artifact).get("stands_for", artifact)  # a training step's model, by way of its importer
    task = artifact.task
    if not isinstance(task, dsl.PipelineTask) or not any(each is artifact for each in task.outputs.values()):
        return None
    if task.importer_spec and list(task.inputs) == ["uri"]:  # otherwise its metadata has run-time values
        return {"uri": task.inputs["uri"], "name": artifact.name, "metadata": task.importer_spec.metadata or {}}
    container, name = task.container_spec, RECORD_OF + artifact.name
    if not isinstance(task, TrainingTask) and not _is_python_component(container):
        return None
    if name not in task.component_spec.outputs:
        # The backend gives components with equal containers the same outputs, so each record changes the container.
        if isinstance(task, TrainingTask):
            program, code, interface, *rest = container.args
            container.args = [program, code, f"{interface}+{artifact.name}", *rest]
        else:
            container.command = ["python3", "-c", _RECORDER, artifact.name, *container.command]
        # The task's own list of outputs stays as it is, so that `task.output` still has one to choose.
        outputs = {**task.component_spec.outputs, name: OutputSpec("String")}
        task.component_spec = replace(task.component_spec, outputs=outputs)
    return create_pipeline_channel(name, "String", task.name)


def _is_python_component(container: Any) -> bool:
    return bool(container) and _GIVEN in (container.args or ()) and "kfp.dsl.executor_main" in str(container.command)
