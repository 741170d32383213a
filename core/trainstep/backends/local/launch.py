"""Writes a local job's folder, and starts its supervisor."""

import base64
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from trainstep.backends.local import processes, secrets, store
from trainstep.backends.local.fit import first_template
from trainstep.builder.code import GIVEN_VOLUME
from trainstep.builder.manifest import Submission
from trainstep.builder.tools import TOOLS_VOLUME
from trainstep.errors import ClusterError
from trainstep.spec.templates import Json

# The supervisor imports trainstep from wherever we did, which need not be an installation.
_SUPERVISE = (
    "import sys; sys.path[:] = sys.argv[3:]; import trainstep.backends.local.supervisor as s; s.main(*sys.argv[1:3])"
)


def launch(folder: store.Folder, manifest: Json, submission: Submission, checkpoints: Path | None, gpus: Json) -> bool:
    """False if the name is taken. The supervisor takes the name, so our death never leaves a job without one."""
    folder.path.parent.mkdir(parents=True, exist_ok=True)
    draft = store.Folder(Path(tempfile.mkdtemp(dir=folder.path.parent, prefix=".draft-")))  # private, as env values are
    try:
        record = {"manifest": manifest, "cwd": str(Path.cwd()), "checkpoints": checkpoints and str(checkpoints)}
        store.write(draft.job, {**record, "gpus": gpus})
        _fill_volumes(draft, first_template(manifest)["spec"].get("volumes", []), submission.config_maps)
        inherited = {name: value for name, value in os.environ.items() if name not in submission.displaced}
        with store.locked(draft.lock) as lock, draft.log("supervisor").open("w+") as log:
            code = subprocess.run(
                [sys.executable, "-c", _SUPERVISE, str(draft.path), str(folder.path), *map(os.path.abspath, sys.path)],
                env={**inherited, processes.MARKER: f"{store.uid_in(record)}/"},
                input=json.dumps(secrets.texts_in(submission.secret)).encode(),
                check=False,
                stdout=log,
                stderr=log,
                pass_fds=[lock],
                start_new_session=True,
            ).returncode
            if code not in (0, store.NAME_TAKEN):
                log.seek(0)
                raise ClusterError(f"a local job's supervisor did not start (exit code {code}): {log.read()[-500:]}")
        return code == 0
    finally:
        shutil.rmtree(draft.path, ignore_errors=True)


def _fill_volumes(folder: store.Folder, volumes: list[Json], config_maps: list[Json]) -> None:
    """Ours become folders, which the job's replicas share."""
    content = {key: text.encode() for each in config_maps for key, text in each.get("data", {}).items()}
    content |= {key: base64.b64decode(text) for each in config_maps for key, text in each.get("binaryData", {}).items()}
    for volume in volumes:
        if volume.get("name") == TOOLS_VOLUME:
            files = volume["projected"]["sources"][0] if "projected" in volume else volume
            _write(folder.tools, files["configMap"]["items"], content)
            for key in secrets.mounted_keys(volume):
                (folder.tools / key).symlink_to(Path("..", folder.secrets.name, key))
            folder.work.mkdir()
            (folder.work / "packages").symlink_to(store.root() / "packages")
        elif volume.get("name") == GIVEN_VOLUME and "configMap" in volume:  # in place of its init container's copy
            _write(folder.source, volume["configMap"]["items"], content)
        elif volume.get("name") == GIVEN_VOLUME and "projected" in volume:
            names = {each["configMap"]["name"] for each in volume["projected"]["sources"]}
            parts = (key for each in config_maps if each["metadata"]["name"] in names for key in each["binaryData"])
            _write(folder.given, [{"key": key, "path": key} for key in parts], content)


def _write(folder: Path, items: list[Json], content: dict[str, bytes]) -> None:
    for item in items:
        file = folder / item["path"]
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content[item["key"]])
        file.chmod(item.get("mode", 0o644))
