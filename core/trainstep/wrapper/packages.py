"""Puts the installed packages within a command's reach."""

from __future__ import annotations

import os
from pathlib import Path
from typing import MutableMapping

IMAGE_PATHS = "_image.pth"  # shows the image's packages to the installer
STARTERS = "starters/bin"  # see starters.py


def site_packages(environment: Path) -> Path:
    return next(environment.glob("lib/python*/site-packages"))


def import_paths(environment: Path) -> list[str]:
    """The packages' folder, and those that their `.pth` files list, as an editable install's does."""
    site = site_packages(environment)
    files = sorted(file for file in site.glob("*.pth") if file.name != IMAGE_PATHS)
    listed = [site / line.strip() for file in files for line in file.read_text("utf-8", "replace").splitlines()]
    return list(dict.fromkeys(filter(os.path.isdir, map(str, [site, *listed]))))


def use_packages(environment: Path, variables: MutableMapping[str, str]) -> None:
    """The image's own Python stays in charge, and finds these packages before its own."""
    variables["PYTHONPATH"] = os.pathsep.join(filter(None, (*import_paths(environment), variables.get("PYTHONPATH"))))
    folders = (environment / STARTERS, variables.get("PATH", os.defpath), environment / "bin")
    variables["PATH"] = os.pathsep.join(map(str, folders))
