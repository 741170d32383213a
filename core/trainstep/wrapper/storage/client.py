"""Finds the client of the stores in the image, or installs it where the trainer does not see it."""

from __future__ import annotations

import json
import sys
from importlib import metadata

from ..install import install
from ..packages import site_packages
from ..pod import WORK, PreparationError

_NAME = "obstore"
_OLDEST, _TOO_NEW = (0, 8), (0, 13)
_REQUIREMENT = f"{_NAME}>={_OLDEST[0]}.{_OLDEST[1]},<{_TOO_NEW[0]}.{_TOO_NEW[1]}"


def provide() -> str:
    """Returns the folders from which to import it, as JSON. Later actions run without the image's `site`."""
    versions = (tuple(map(int, each.version.split(".")[:2])) for each in metadata.distributions(name=_NAME))
    if next(versions, (0, 0)) >= _OLDEST:
        return json.dumps(sys.path)
    if sys.version_info < (3, 9):
        raise PreparationError(f"reach its stores: their client, {_NAME}, needs Python 3.9 or later in the image")
    environment = WORK / "client-environment"
    try:
        install([_REQUIREMENT], environment)
    except PreparationError as error:
        why = str(error).partition(": ")[2]
        raise PreparationError(f"install {_NAME}, the client of its stores; add it to the image: {why}") from None
    return json.dumps([str(site_packages(environment)), *sys.path])
