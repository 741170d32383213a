"""Keeps the packages in reach of a script that sets or unsets PYTHONPATH.

The image's Python and each program that it runs get a *starter* of their name, in a folder that comes first on PATH. It
puts the packages back, and becomes the real program. So the trainer has the image's own `sys.executable` and
`sys.prefix`, which a virtual environment would change, and its Python loads nothing of ours.
"""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import sys
from functools import lru_cache
from pathlib import Path

from .packages import STARTERS, import_paths

_PYTHONS = ("python", "python3", f"python3.{sys.version_info[1]}")
# In Python, since a shell drops variables with names such as `model.lr`.
_STARTER = """\
import os, sys
packages, command = {!a}, {!a}
try:  # as they were before Python set LC_CTYPE
    with open("/proc/self/environ", "rb") as file:
        variables = dict(each.split(b"=", 1) for each in file.read().split(b"\\0") if b"=" in each[1:])
except OSError:
    variables = os.environb
given = os.environ.get("PYTHONPATH")
others = [path for path in given.split(":") if path not in packages] if given else []
variables[b"PYTHONPATH"] = os.fsencode(":".join(packages + others))
os.execve(command[0], command + sys.argv[1:], variables)
"""


def write_starters(environment: Path) -> None:
    folder, packages = environment / STARTERS, import_paths(environment)
    folder.mkdir(parents=True)
    for name, command in _commands(environment / "bin").items():
        (folder / name).write_bytes(os.fsencode(first_lines() + _STARTER.format(packages, command)))
        (folder / name).chmod(0o755)
    for name in ("lib", "lib64", "include", "share"):  # scripts look for `$(dirname $(which python))/../lib`
        if (original := Path(sys.prefix, name)).is_dir():
            folder.with_name(name).symlink_to(original)


def _commands(installed: Path) -> dict[str, list[str]]:
    """A package's program takes the place of the image's Python program of that name, as it would under pip."""
    found: dict[str, Path] = {}
    for folder in filter(os.path.isabs, os.get_exec_path()):
        found = {**_programs(Path(folder)), **found}
    commands = {name: [sys.executable] for name in _PYTHONS if name not in found}
    for name, file in found.items():
        if _is_our_python(file) or _runs_our_python(file):
            commands[name] = [str(file)]
    for name, file in _programs(installed).items():
        if (name in commands or name not in found) and str(installed / "python") in _head(file):
            commands[name] = [sys.executable, str(file)]
    return commands


def _programs(folder: Path) -> dict[str, Path]:
    files = folder.glob("*") if os.access(folder, os.R_OK | os.X_OK) else ()
    return {file.name: file for file in files if os.access(file, os.X_OK) and file.is_file()}


def _head(file: Path) -> str:
    """The start of a script, or nothing."""
    if not os.access(file, os.R_OK):
        return ""
    with file.open("rb") as content:
        head = os.fsdecode(content.read(1024))
    return head if head.startswith("#!") else ""


def _runs_our_python(file: Path) -> bool:
    head = _head(file)
    if "\n'''exec' " in head:  # how installers name a Python whose path is long or has a space
        return file.resolve().parent == Path(sys.executable).parent.resolve()
    named = re.match(r"#!\s*(/\S+)", head)
    return bool(named and _is_our_python(Path(named[1])))


@lru_cache(maxsize=None)
def _is_our_python(file: Path) -> bool:
    """Only it can tell: the same file may be another environment, and a script may lead to this one."""
    if file.name not in _PYTHONS:
        return False
    question = (
        f"import os, sys; sys.exit(sys.version != {sys.version!a} or not os.path.samefile(sys.prefix, {sys.prefix!a}))"
    )
    try:
        return subprocess.run([file, "-Ec", question], cwd="/", capture_output=True).returncode == 0
    except OSError:
        return False


def first_lines() -> str:
    if re.fullmatch(r"\S{1,120}", sys.executable):  # all that an older kernel reads
        return f"#!{sys.executable} -IS\n"
    return f"#!/bin/sh\n'''exec' {shlex.quote(sys.executable)} -IS \"$0\" \"$@\"\n'''\n"
