"""The names that the builder, the pod and the monitor share."""

from __future__ import annotations

from pathlib import PurePosixPath
from urllib.parse import urlsplit

MODEL_VARIABLE = "TRAINSTEP_MODEL_DIR"
POD_VARIABLE = "TRAINSTEP_POD"
# Below the work folder. Local replicas share that, and each has a folder of its own in place of this one.
OWN = "replica"
MODEL, CHECKPOINTS = "model", "checkpoints"  # in the replica's own folder

# How lines begin that the monitor reads.
DOWNLOADING = "trainstep: downloading "  # the command has yet to start
TRANSFERS = ("trainstep: download", "trainstep: upload")
INPUTS_ARE = "trainstep: the inputs are "
WARNING = "trainstep: warning: "
NO_MODEL = f"no replica wrote into ${MODEL_VARIABLE}, so there is no model_uri"


def input_variable(name: str) -> str:
    return f"TRAINSTEP_INPUT_{name.upper()}"


def input_path(name: str, uri: str) -> str:
    """Below the work folder. It keeps the last name in the URI, since programs tell a file's format by its suffix."""
    last = PurePosixPath(urlsplit(uri).path if is_web(uri) else uri).name
    return f"inputs/{name}/{last if last.strip('.') else name}"


def is_web(uri: str) -> bool:
    return uri.startswith(("http://", "https://"))


def shown(uri: str) -> str:
    """The query of a signed address is a secret."""
    return uri.partition("?")[0] if is_web(uri) else uri
