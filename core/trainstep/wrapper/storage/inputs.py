"""Downloads a job's inputs, and gives each a version."""

from __future__ import annotations

import json
import shutil
from typing import Any

from ..pod import WORK, say
from .errors import doing
from .layout import DOWNLOADING, input_path, is_web, shown
from .progress import Progress
from .web_input import WebInput


def download_all(setup: dict[str, Any]) -> str:
    """Returns their versions, as JSON. Those in stores are all found first, so that a missing one fails at once."""
    inputs, limits = setup["inputs"], setup["limits"]
    found, versions = {}, {}
    for name, uri in inputs.items():
        with doing(f"find the input {name} at {shown(uri)}"):
            found[name] = _found(uri, limits)
    for name in sorted(inputs, key=lambda name: not is_web(inputs[name])):
        path = WORK / input_path(name, inputs[name])
        say(f"{DOWNLOADING}the input {name} from {shown(inputs[name])}")
        with doing(f"download the input {name} from {shown(inputs[name])}"):
            shutil.rmtree(path.parent, ignore_errors=True)  # a container that starts again finds the work half done
            path.parent.mkdir(parents=True)
            versions[name] = found[name].download(path, Progress("download", f"the input {name}", limits["every"]))[:12]
    return json.dumps(versions, sort_keys=True)


def _found(uri: str, limits: dict[str, float]) -> Any:
    if is_web(uri):
        return WebInput(uri, limits)
    from .stored_input import StoredInput

    return StoredInput(uri, limits)
