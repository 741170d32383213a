"""Writes a local job's folder, and starts its supervisor."""

import base64
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from trainstep.backends.local import processes, store
from trainstep.backends.local.fit import first_template
from trainstep.errors import ClusterError
from trainstep.spec.templates import Json

# The supervisor imports trainstep from wherever we did, which need not be an installation.
_SUPERVISE = (
    "import sys; sys.path[:] = sys.argv[3:]; import trainstep.backends.local.supervisor as s; s.main(*sys.argv[1:3])"
)


def launch(folder: store.Folder, manifest: Json, config_map: Json | None, checkpoints: Path | None) -> bool:
    """False if the name is taken. The supervisor takes the name, so our death never leaves a job without one."""
    folder.path.parent.mkdir(parents=True, exist_ok=True)
    draft = store.Folder(Path(tempfile.mkdtemp(dir=folder.path.parent, prefix=".draft-")))  # private, as env values are
    try:
        record = {"manifest": manifest, "cwd": str(Path.cwd()), "checkpoints": checkpoints and str(checkpoints)}
        store.write(draft.job, record)
        if config_map:
            _unpack(config_map, first_template(manifest)["spec"]["volumes"], draft.source)
        with store.locked(draft.lock) as lock, draft.log("supervisor").open("w+") as log:
            code = subprocess.call(
                [sys.executable, "-c", _SUPERVISE, str(draft.path), str(folder.path), *map(os.path.abspath, sys.path)],
                env={**os.environ, processes.MARKER: f"{store.uid_in(record)}/"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lock],
                start_new_session=True,
            )
            if code not in (0, store.NAME_TAKEN):
                log.seek(0)
                raise ClusterError(f"a local job's supervisor did not start (exit code {code}): {log.read()[-500:]}")
        return code == 0
    finally:
        shutil.rmtree(draft.path, ignore_errors=True)


def _unpack(config_map: Json, volumes: list[Json], source: Path) -> None:
    name = config_map["metadata"]["name"]
    for item in next(v["configMap"]["items"] for v in volumes if v.get("configMap", {}).get("name") == name):
        file = source / item["path"]
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(base64.b64decode(config_map["binaryData"][item["key"]]))
        file.chmod(item["mode"])
