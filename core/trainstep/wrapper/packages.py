"""Puts the installed packages within a command's reach."""

from __future__ import annotations

import os
from pathlib import Path
from typing import MutableMapping


def site_packages(environment: Path) -> Path:
    return next(environment.glob("lib/python*/site-packages"))


def use_packages(environment: Path, variables: MutableMapping[str, str]) -> None:
    """The image's own Python and programs stay in charge, and find these packages before their own."""
    variables["PYTHONPATH"] = os.pathsep.join(
        filter(None, (str(site_packages(environment)), variables.get("PYTHONPATH")))
    )
    variables["PATH"] = os.pathsep.join((variables.get("PATH", os.defpath), str(environment / "bin")))
