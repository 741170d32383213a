"""Where a local job keeps its checkpoints. `checkpoint_dir` often names a mount that only the cluster has."""

import os
from pathlib import Path

from trainstep.backends.local import store
from trainstep.backends.local.fit import first_template, replica_specs
from trainstep.spec import marks
from trainstep.spec.pods import main_container
from trainstep.spec.templates import Json


def folder_for(manifest: Json) -> tuple[Path | None, str]:
    """The folder, if the replicas share one on a disk; and a note if it is not the one that the job names."""
    template = first_template(manifest)
    variables = main_container(template)["env"]
    wanted = next((v.get("value", "") for v in variables if v.get("name") == marks.CHECKPOINT_VARIABLE), "")
    if not wanted.startswith("/") or wanted.startswith(f"{marks.WORK_PATH}/"):
        return None, ""
    folder = Path(os.path.normpath("/" + wanted.lstrip("/")))
    if os.access(folder, os.W_OK):  # as it is when `resume_from` names a folder that this machine mounts too
        return folder, ""
    if _belongs_here(folder.parent) and not any(map(folder.is_relative_to, _cluster_mounts(template))):
        return folder, ""
    moved = store.root() / "checkpoints" / folder.name
    return moved, f"checkpoint_dir is not a folder of this machine; checkpoints go to {moved}"


def move(manifest: Json, folder: Path) -> None:
    """Changes the manifest, from which a waiter learns the folder."""
    for replica in replica_specs(manifest).values():
        for variable in main_container(replica["template"])["env"]:
            if variable.get("name") == marks.CHECKPOINT_VARIABLE:
                variable["value"] = str(folder)


def _belongs_here(directory: Path) -> bool:
    """Nothing is created in `/`, nor a missing directory in `/mnt`, `/home` and the like."""
    base = next(path for path in (directory, *directory.parents) if os.access(path, os.F_OK))
    shallowest = 1 if base in (directory, Path("/tmp")) else 2
    return len(base.parents) >= shallowest and base.is_dir() and os.access(base, os.W_OK)


def _cluster_mounts(template: Json) -> list[str]:
    host_paths = {volume.get("name") for volume in template["spec"].get("volumes", ()) if "hostPath" in volume}
    mounts = main_container(template).get("volumeMounts", ())
    return [mount["mountPath"] for mount in mounts if mount.get("name") not in host_paths]
