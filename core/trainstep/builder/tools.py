"""Gives pods the whole runner (see `trainstep.wrapper`) and its work, if the job has a function or needs preparing.

These *tools* come in a ConfigMap. On a cluster they fetch and install in init containers, so that Kubernetes itself
shows that time as start-up. A TrainJob's pods can have none, and nor can local replicas: there the runner does the
same before it starts the command.
"""

import base64
import json
from collections.abc import Iterator
from dataclasses import dataclass

from trainstep.builder import code, storage
from trainstep.builder.runner import active_containers
from trainstep.builder.secrets import Vault
from trainstep.errors import Problem
from trainstep.families.base import Target
from trainstep.spec import marks
from trainstep.spec.job import TrainingJob, groups_of
from trainstep.spec.kinds import KINDS
from trainstep.spec.lowering import is_tools_command, pod_template, tools_command
from trainstep.spec.model import written
from trainstep.spec.names import digest
from trainstep.spec.pods import init_container, main_container, present, with_container, with_volume
from trainstep.spec.secrets import without_values
from trainstep.spec.templates import Json, merge
from trainstep.wrapper import MAIN, ZIP, as_zip

TOOLS_VOLUME = "trainstep-tools"
_SHARED_WITH_INIT = ("env", "envFrom", "volumeMounts", "terminationMessagePath")


@dataclass(frozen=True)
class Tools:
    setup: Json  # what wrapper/prepare.py reads
    config_map: Json
    secret_files: dict[str, str]
    volume: Json
    in_init_containers: bool

    @property
    def precede_command(self) -> bool:
        """Whether init containers leave some preparing to the training container."""
        return bool({"packages", "inputs", "store"} & self.setup.keys()) or not self.in_init_containers


def tools_for(
    job: TrainingJob, target: Target, job_name: str, source_maps: list[Json], vault: Vault, run: storage.Run
) -> Tools | None:
    setup = _setup(job, target, source_maps) | storage.setup_for(job, target, run)
    if not (setup or job.function):
        return None
    setup |= present(forwarded=_forwarded(job))
    limits = {"limits": storage.limits_for(job)} if job.inputs or job.store else {}  # they are not in the name below
    files = {"__main__.py": MAIN, "setup.json": json.dumps(setup | limits)}
    if job.function:
        files["function.json"] = json.dumps(written(job.function))
        files["arguments.json"] = json.dumps(job.function_kwargs)
    # Like the job's definition, the name changes neither with trainstep's version nor when the function moves.
    given = without_values({"setup": setup, "function_kwargs": job.function_kwargs}, vault.values)
    version = digest(json.dumps([given["setup"], job.function and job.function.version, given["function_kwargs"]]), 8)
    secret_files = {
        name: files.pop(name) for name in ("setup.json", "arguments.json") if _is_secret(files, name, vault)
    }
    items = [{"key": path, "path": path} for path in (ZIP, *files)]
    in_init_containers = target.family.carries("initContainers") and target.on_cluster
    name = f"{job_name}-tools-{version}"
    volume: Json = {"configMap": {"name": name, "items": items}}
    if secret_files:
        secret = {"name": vault.name, "items": [{"key": path, "path": path} for path in secret_files]}
        volume = {"projected": {"sources": [volume, {"secret": secret}]}}
    config_map = code.config_map(name, data=files, binaryData={ZIP: base64.b64encode(as_zip()).decode()})
    return Tools(setup, config_map, secret_files, volume, in_init_containers)


def _is_secret(files: dict[str, str], name: str, vault: Vault) -> bool:
    return any(json.dumps(value)[1:-1] in files.get(name, "") for value in vault.values)


def with_tools(template: Json, tools: Tools, job: TrainingJob) -> Json:
    template = with_volume(template, TOOLS_VOLUME, marks.TOOLS_PATH, tools.volume)
    template = with_volume(template, "trainstep-work", marks.WORK_PATH, {"emptyDir": {}})
    container = dict(main_container(template))
    if tools.in_init_containers and "source" in tools.setup:  # before the user's own, which may need the code
        template = merge({"spec": {"initContainers": [_init(marks.SOURCE_CONTAINER, container, "fetch")]}}, template)
    if tools.in_init_containers and job.packages:  # after the user's own, which may bring wheels or credentials
        template = merge(
            template, {"spec": {"initContainers": [_init(marks.PACKAGES_CONTAINER, container, "install")]}}
        )
    if "working_dir" in tools.setup:
        container.pop("workingDir", None)
    return with_container(template, container)


def problems(job: TrainingJob, target: Target, tools: Tools) -> Iterator[Problem]:
    commands = [container.get("command") or [] for container in active_containers(job)]
    if job.function and not any(map(is_tools_command, commands)):
        yield Problem(("function",), "no replica would run it, since every role has a command; remove those")
    needy = next((name for name in ("packages", "source", "working_dir") if name in tools.setup), None)
    if needy and tools.precede_command and not all(commands):
        yield Problem(("command",), f"is required with `{needy}` on {target.name}: the image's own cannot be seen")
    has_work_for_ranks = "source" in tools.setup or "packages" in tools.setup
    reaches_ranks = job.function or target.family.carries("initContainers")
    if KINDS[job.kind].launched and has_work_for_ranks and not reaches_ranks:
        advice = "train with a `function`, put it in the runtime's image, or use another target"
        yield Problem((str(needy),), f"cannot reach the other nodes of an MPI job on {target.name}; {advice}")


def _setup(job: TrainingJob, target: Target, source_maps: list[Json]) -> Json:
    setup = present(packages=job.packages)
    if job.source and code.way_of(job.source, target) == "tools":
        setup["source"] = code.for_tools(job.source, source_maps)
    if not target.family.carries("workingDir"):
        folder = main_container(pod_template(job, groups_of(job)[0])).get("workingDir", "")
        if job.source or folder:
            setup["working_dir"] = code.working_dir(folder) if job.source else folder
    return setup


def _forwarded(job: TrainingJob) -> list[str]:
    """MPI ranks that are started over SSH have none of their pod's variables."""
    if not (KINDS[job.kind].launched and (job.function or job.packages)):
        return []
    names = ["PYTHONPATH"] if job.packages else []
    if job.function:
        overridden = {name for role in job.roles.values() for name in role.env}
        ours: tuple[str, ...] = (marks.ATTEMPT_VARIABLE, marks.NODES_VARIABLE, marks.CHECKPOINT_VARIABLE)
        ours += (marks.RUN_ID_VARIABLE, marks.STEP_VARIABLE, marks.STEP_KEY_VARIABLE)
        if job.fallbacks:
            ours += (marks.FALLBACK_VARIABLE,)
        if job.inputs or job.store:
            ours += (*storage.variables_for(job), *storage.CREDENTIALS)
        names += [name for name in dict.fromkeys((*ours, *job.env)) if name not in overridden and name not in names]
    return names


def must_prepare(tools: Tools, job: TrainingJob) -> bool:
    """Whether the runner has something to do in the training container."""
    return bool(job.function) or tools.precede_command


def _init(name: str, main: Json, action: str) -> Json:
    """With the training container's variables and mounts, which may name an index, a proxy or certificates."""
    shared: Json = {field: value for field, value in main.items() if field in _SHARED_WITH_INIT}
    return init_container(name, main, {"command": tools_command(action, "alone"), **shared})
