"""A compiled step's command as the open-source KFP backend (2.17) would run it. Its rules differ from kfp.local's."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import uuid
from importlib import metadata
from pathlib import Path

import yaml
from kfp.compiler import Compiler
from packaging.requirements import Requirement

from trainstep_kfp.runtime.packages import REQUIREMENTS
from trainstep_kfp.runtime.start import ACCOUNT

# The rules of KFP's `pipeline-runner` Role that bear on training: no Events, and ConfigMaps only to read.
PIPELINE_RUNNER = [
    {"apiGroups": ["kubeflow.org"], "resources": ["*"], "verbs": ["*"]},
    {"apiGroups": [""], "resources": ["pods", "pods/exec", "pods/log", "services"], "verbs": ["*"]},
    {"apiGroups": [""], "resources": ["configmaps"], "verbs": ["get", "list", "watch"]},
    {"apiGroups": ["argoproj.io"], "resources": ["workflows"], "verbs": ["get", "list", "watch", "update", "patch"]},
]


def compiled_text(pipeline):
    with tempfile.NamedTemporaryFile("r", suffix=".yaml") as file:
        Compiler().compile(pipeline, file.name)
        return file.read()


def compiled(pipeline):
    return next(yaml.load_all(compiled_text(pipeline), yaml.CSafeLoader))


def tasks_of(spec):
    dags = [each["dag"] for each in (spec["root"], *spec["components"].values()) if "dag" in each]
    return {name: task for dag in dags for name, task in dag["tasks"].items()}


def container_of(spec, component):
    return spec["deploymentSpec"]["executors"][component["executorLabel"]]["container"]


def workflow_of(spec, name):
    """As much of the Workflow as a step reads. The backend keeps equal containers once."""
    containers = sorted({json.dumps(each["container"]) for each in spec["deploymentSpec"]["executors"].values()})
    parameters = [{"name": f"implementations-{index}", "value": text} for index, text in enumerate(containers)]
    parameters.append({"name": "components-root", "value": json.dumps(spec["root"])})
    return {"kind": "Workflow", "metadata": {"name": name}, "spec": {"arguments": {"parameters": parameters}}}


def copy_libraries(folder):
    """What deploy/Dockerfile's image has, less trainstep. There is no kfp either."""
    names, seen = list(REQUIREMENTS), set()
    while names:
        distribution = metadata.distribution(names.pop())
        if distribution.name not in seen:
            seen.add(distribution.name)
            needs = map(Requirement, distribution.requires or ())
            names += [need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
            for top in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
                origin = Path(distribution.locate_file(top))
                if origin.is_dir():
                    shutil.copytree(origin, folder / top, dirs_exist_ok=True)
                else:
                    shutil.copy(origin, folder)


def make_python(folder, *, libraries=True, pip=False):
    """A Python of its own. Returns the folder for PATH."""
    subprocess.run([sys.executable, "-m", "venv", *([] if pip else ["--without-pip"]), folder], check=True)
    if libraries:
        copy_libraries(next(folder.glob("lib/python*/site-packages")))
    return folder / "bin"


class Execution:
    """One try of one task. `values` has pipeline parameters and upstream outputs by name; an artifact is its URI."""

    def __init__(self, spec, name, folder, values=None, *, run="run-1", dag=7, root=None, replaces=True):
        task = tasks_of(spec)[name]
        self.spec, self.container = spec, container_of(spec, spec["components"][task["componentRef"]["name"]])
        # Of the components that have equal containers, the backend keeps only the first.
        leaves = (each for _, each in sorted(spec["components"].items()) if "executorLabel" in each)
        component = next(each for each in leaves if container_of(spec, each) == self.container)
        # Only a whole argument is replaced, and the task's "id" is that of its DAG.
        known = {"{{$.pipeline_job_uuid}}": run, "{{$.pipeline_task_uuid}}": str(dag), "{{$.pipeline_task_name}}": name}
        declared = component["inputDefinitions"]["parameters"]
        parameters = {key: each["defaultValue"] for key, each in declared.items() if "defaultValue" in each}
        for key, given in task["inputs"]["parameters"].items():
            value = given["runtimeValue"]["constant"] if "runtimeValue" in given else _looked_up(given, values)
            if value is not None:
                parameters[key] = known.get(value, value) if replaces and isinstance(value, str) else value
        artifacts = {
            key: _artifact(_looked_up(given, values)) for key, given in task["inputs"].get("artifacts", {}).items()
        }
        own = f"{name}/{uuid.uuid4()}"  # each try has new URIs
        self.output_file = Path(folder, own, "output_metadata.json")
        wanted = component.get("outputDefinitions", {}).get("artifacts", {})
        self.uris = {key: f"{root or folder}/{own}/{key}" for key in wanted}
        self.executor_input = {
            "inputs": {"parameterValues": _as_protojson(parameters), "artifacts": artifacts},
            "outputs": {
                "artifacts": {k: _artifact(v) for k, v in self.uris.items()},
                "outputFile": str(self.output_file),
            },
        }

    @property
    def command(self):
        """The launcher gets the command and the input as arguments of its own, so Argo and the kubelet see both."""
        *words, given = map(
            _expanded, [*self.container["command"], *self.container["args"], json.dumps(self.executor_input)]
        )
        words = [word.replace("{{$}}", given) for word in words]
        for key, value in self.executor_input["inputs"]["parameterValues"].items():
            text = value if isinstance(value, str) else json.dumps(value)
            words = [word.replace(f"{{{{$.inputs.parameters['{key}']}}}}", text) for word in words]
        return words

    def start(self, programs, account=None, **environment):
        """`account` is a folder that stands for the mount of the pod's service account."""
        return subprocess.Popen(
            [word.replace(ACCOUNT, str(account or ACCOUNT)) for word in self.command],
            env={"PATH": f"{programs}:/usr/bin:/bin", **environment},
            cwd="/",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    @property
    def parameters(self):
        return json.loads(self.output_file.read_text())["parameterValues"]

    @property
    def artifacts(self):
        return {
            key: each["artifacts"][0] for key, each in json.loads(self.output_file.read_text())["artifacts"].items()
        }


def ended(process):
    """The exit code and the log."""
    log = process.communicate(timeout=180)[0]
    print(log)
    return process.returncode, log


def _looked_up(given, values):
    source = next(each for key, each in given.items() if key != "parameterExpressionSelector")
    name = source if isinstance(source, str) else source.get("outputParameterKey") or source["outputArtifactKey"]
    return values[name.removeprefix("pipelinechannel--")]


def _artifact(uri):
    return {"artifacts": [{"uri": uri}]}


def _as_protojson(data):
    """Go writes a whole float without its fraction."""
    return json.loads(
        json.dumps(data), parse_float=lambda text: int(float(text)) if float(text).is_integer() else float(text)
    )


def _expanded(word):
    word = re.sub(r"\{\{\s*(inputs|workflow|pod)\.[^{}]*\}\}", "<an Argo variable>", word)
    return re.sub(r"\$\$|\$\(KFP_POD_NAME\)", lambda found: "$" if found[0] == "$$" else "<the pod's name>", word)
