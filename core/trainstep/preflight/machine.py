"""The check of a job on the local backend."""

import os
import shutil
from collections.abc import Iterator

from trainstep.backends.local import checkpoints, store
from trainstep.backends.local.fit import Caps, fit, is_idle, notes, replica_specs, size
from trainstep.backends.local.replica import search_path
from trainstep.builder.runner import program_of
from trainstep.preflight.findings import Finding
from trainstep.spec.job import TrainingJob
from trainstep.spec.pods import main_container
from trainstep.spec.templates import Json


def check_machine(job: TrainingJob, manifest: Json) -> Iterator[Finding]:
    fitted = fit(manifest, Caps.of(os.environ))
    (sized, ignored), (nodes, procs), cores = notes(manifest, fitted), size(fitted), os.cpu_count() or 1
    if nodes * procs > cores:
        fix = "set $TRAINSTEP_LOCAL_MAX_NODES and $TRAINSTEP_LOCAL_MAX_PROCS"
        yield Finding("size", "warning", f"{sized}, on {cores} cores", fix)
    else:
        yield Finding("size", "ok", sized)
    yield Finding("settings", "ok", ignored)
    if moved := checkpoints.folder_for(fitted)[1]:
        yield Finding("checkpoints", "ok", moved)

    programs = [("git", os.environ.get("PATH", os.defpath))] if job.source and job.source.git else []
    for role, replica in replica_specs(fitted).items():
        container = main_container(replica["template"])
        variables = {**os.environ, **{each["name"]: each["value"] for each in container["env"] if "value" in each}}
        if not is_idle(fitted, role):
            programs.append((program_of(container["command"]), variables.get("PATH", os.defpath)))
    yield from dict.fromkeys(_program(name, path) for name, path in programs)

    existing = next(path for path in (store.root(), *store.root().parents) if os.access(path, os.F_OK))
    if existing.is_dir() and os.access(existing, os.W_OK):
        yield Finding("folder", "ok", f"jobs are kept in {store.root()}")
    else:
        yield Finding("folder", "failed", f"{store.root()} cannot be written", "set $TRAINSTEP_LOCAL_DIR")


def _program(name: str, path: str) -> Finding:
    if "$(" in name or ("/" in name and not name.startswith("/")):
        return Finding("program", "unknown", f"{name} is looked for when the replica starts", "run the job to see")
    if found := shutil.which(name, path=search_path(name, path)):
        return Finding("program", "ok", f"{name} is {found}")
    return Finding("program", "failed", f"{name} is not installed here", "install it, or put its folder on $PATH")
