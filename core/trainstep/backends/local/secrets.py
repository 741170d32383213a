"""A local job's Secret. Its values are in the supervisor's memory, and never in the job's folder.

Those that must be files are in a private folder until the job ends: in memory, if the machine has a place for that.
"""

import base64
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from trainstep.backends.local.store import Folder
from trainstep.spec import marks
from trainstep.spec.templates import Json

_IN_MEMORY = "/dev/shm"


def texts_in(secret: Json | None) -> dict[str, str]:
    return {key: base64.b64decode(data).decode() for key, data in (secret or {}).get("data", {}).items()}


def key_of(variable: Json) -> str | None:
    """None unless the variable comes from the job's own Secret."""
    reference = variable.get("valueFrom", {}).get("secretKeyRef", {})
    return str(reference["key"]) if marks.OWN_SECRET.fullmatch(reference.get("name", "")) else None


def mounted_keys(volume: Json) -> Iterator[str]:
    """Those of the job's own Secret that are files in this volume."""
    for source in volume.get("projected", {}).get("sources", [volume]):
        secret = source.get("secret", {})
        if marks.OWN_SECRET.fullmatch(secret.get("secretName") or secret.get("name", "")):
            yield from (item["key"] for item in secret.get("items", ()))


def write_files(folder: Folder, volumes: list[Json], texts: Mapping[str, str]) -> Path | None:
    """Returns the private folder, if the job needs one."""
    if not (keys := {key for volume in volumes for key in mounted_keys(volume) if key in texts}):
        return None
    private = Path(tempfile.mkdtemp(prefix="trainstep-", dir=_IN_MEMORY if os.access(_IN_MEMORY, os.W_OK) else None))
    folder.secrets.symlink_to(private)
    for key in keys:
        (private / key).write_bytes(texts[key].encode())
    return private


def remove_files(folder: Folder) -> None:
    with suppress(OSError):
        shutil.rmtree(folder.secrets.readlink(), ignore_errors=True)
        folder.secrets.unlink()
