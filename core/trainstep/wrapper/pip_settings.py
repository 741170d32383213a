"""Reads what the image's pip is told by its files and variables. The image need not have pip."""

from __future__ import annotations

import configparser
import os
import sys
from pathlib import Path

from .pod import PreparationError

SITE_FILE = Path(sys.prefix, "pip.conf")
YES = ("1", "true", "t", "yes", "y", "on")


def read_settings() -> dict[str, str]:
    """By the names of pip's long options."""
    sections: dict[str, dict[str, str]] = {"global": {}, "install": {}}
    for file in _files():
        parser = configparser.RawConfigParser()
        try:
            parser.read(file, "utf-8")
        except (configparser.Error, UnicodeError):  # its text would quote a line, which may have a password
            raise PreparationError(f"install its packages: {file} is not a valid configuration of pip's") from None
        for name in filter(parser.has_section, sections):
            sections[name].update((_option(key), value) for key, value in parser.items(name))
    variables = {_option(name[4:]): value for name, value in os.environ.items() if name.startswith("PIP_")}
    return {name: value for layer in (*sections.values(), variables) for name, value in layer.items() if value}


def _option(name: str) -> str:
    return name.lower().replace("_", "-").lstrip("-")


def _files() -> list[str]:
    """The last one wins."""
    named = os.environ.get("PIP_CONFIG_FILE", "")
    if named == os.devnull:
        return []
    machines = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)
    users = [os.environ.get("XDG_CONFIG_HOME") or "~/.config"]
    if sys.platform == "darwin":
        machines.append("/Library/Application Support")
        users.append("~/Library/Application Support")
    files = [*(f"{folder}/pip/pip.conf" for folder in machines), "/etc/pip.conf"]
    if not os.path.exists(named):  # noqa: PTH110 (an empty path is no folder)
        files += ["~/.pip/pip.conf", *(f"{folder}/pip/pip.conf" for folder in users)]
    return [*map(os.path.expanduser, files), str(SITE_FILE), named]
