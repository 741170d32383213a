"""Installs a job's packages into a folder of their own, beside those of the image.

The folder is a virtual environment that also sees the image's packages. So the installer adds only what is missing,
and writes nowhere else.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from contextlib import contextmanager
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Iterator

from .packages import site_packages
from .pod import SOURCE, WORK, PreparationError, locked, say

# An image is built around these, with its own CUDA and MPI. No other package's wishes may replace them.
_FRAMEWORKS = (
    "torch",
    "torchvision",
    "torchaudio",
    "triton",
    "tensorflow",
    "jax",
    "jaxlib",
    "mxnet",
    "horovod",
    "mpi4py",
)
_INSTALL_ELSEWHERE = ("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_USER", "PIP_PYTHON", "UV_SYSTEM_PYTHON")
_UV_INDEXES = ("UV_DEFAULT_INDEX", "UV_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS")
_REFERS_TO_FILES = re.compile(r"^\s*(-[rce]|--requirement|--constraint|--editable|[^#@:\s]*/|\.|\S*\.whl)|file:", re.M)
_FIRST_ERROR = re.compile(r"^(ERROR:|error:|\s*\u00d7)", re.M)  # uv draws a cross


def install(packages: list[str] | str) -> Path:
    """Returns the environment. On the local backend `WORK/packages` is a cache that all jobs share."""
    requirements = _requirements_file(packages)
    wanted = requirements.read_text("utf-8-sig", "replace")
    present = _distributions()
    if _REFERS_TO_FILES.search(wanted):  # they can change under their names, so no other job may use this
        environment = WORK / "own-packages"
    else:
        environment = (WORK / "packages").resolve() / _key(wanted, present)
    environment.mkdir(parents=True, exist_ok=True)
    with locked(environment):
        if (environment / "complete").exists():
            say(f"trainstep: the packages are in {environment} already")
        else:
            with tempfile.TemporaryDirectory(dir=WORK) as scratch:
                constraints = Path(scratch, "constraints.txt")
                constraints.write_text("".join(_pins(wanted, present)))
                _fill(environment, ["-r", str(requirements), "-c", str(constraints)], present, scratch)
            (environment / "complete").touch()
    return environment


def _requirements_file(packages: list[str] | str) -> Path:
    if isinstance(packages, list):
        # Installers read a line's relative path from their working directory, which will be the source.
        file = WORK / "requirements.txt"
        file.write_text("\n".join(packages) + "\n", "utf-8")
        return file
    if not (SOURCE / packages).is_file():
        raise PreparationError(f"install its packages: the source has no file {packages}")
    return SOURCE / packages


def _distributions() -> dict[str, metadata.Distribution]:
    """By their normal names. Of two with one name, the one that Python imports."""
    named = [(each.metadata["Name"], each) for each in metadata.distributions() if "Name" in each.metadata]
    return {_normal(name): each for name, each in reversed(named)}


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def _key(wanted: str, present: dict[str, metadata.Distribution]) -> str:
    versions = sorted((name, each.version) for name, each in present.items())
    return hashlib.sha256(repr((wanted, sys.prefix, sys.version, versions)).encode()).hexdigest()[:16]


def _pins(wanted: str, present: dict[str, metadata.Distribution]) -> Iterator[str]:
    asked_for = {_normal(name) for name in re.findall(r"^\s*(\w[\w.-]*)", wanted, re.M)}
    for name in _FRAMEWORKS:
        if name in present and name not in asked_for:
            yield f"{name}=={present[name].version}\n"


def _fill(environment: Path, options: list[str], present: dict[str, metadata.Distribution], scratch: str) -> None:
    uv = shutil.which("uv")
    try:
        venv.create(environment, clear=True, symlinks=True, with_pip=not (uv or find_spec("pip")))
    except (subprocess.CalledProcessError, SystemExit):  # Debian leaves out the pip that comes with Python
        raise PreparationError("install its packages: the image has neither uv nor pip") from None
    site, python = site_packages(environment), str(environment / "bin/python")
    (site / "_image.pth").write_text("\n".join(sys.path[1:]) + "\n")
    variables = {name: value for name, value in os.environ.items() if name not in _INSTALL_ELSEWHERE}
    variables["TMPDIR"] = scratch
    if not os.access(os.path.expanduser("~"), os.W_OK):  # noqa: PTH111 (it never raises)
        variables["XDG_CACHE_HOME"] = scratch
    if uv:
        with _listed_for_uv(site, present):
            _run([uv, "pip", "install", "--python", python, *options, *_pips_indexes(variables)], variables)
    else:
        quiet = ["--disable-pip-version-check", "--progress-bar=off", "--no-warn-script-location"]
        _run([python, "-m", "pip", "install", "--no-input", *quiet, *options], variables)


@contextmanager
def _listed_for_uv(site: Path, present: dict[str, metadata.Distribution]) -> Iterator[None]:
    """uv looks only into the environment itself. These records own no files but themselves, so it may remove them."""
    records = []
    for name, each in present.items():
        folder = site / f"{name}-{each.version}.dist-info"
        folder.mkdir()
        (folder / "METADATA").write_text(each.read_text("METADATA") or each.read_text("PKG-INFO") or "", "utf-8")
        (folder / "IMAGE").touch()
        (folder / "RECORD").write_text("".join(f"{folder.name}/{file},,\n" for file in ("METADATA", "IMAGE", "RECORD")))
        records.append(folder)
    yield
    for folder in records:
        if (folder / "IMAGE").exists():
            shutil.rmtree(folder)


def _pips_indexes(variables: dict[str, str]) -> list[str]:
    """Who names a private index for pip does not want uv to ask a public one. Adds to `variables`; returns options."""
    if any(name in variables for name in _UV_INDEXES):
        return []
    for name in ("INDEX_URL", "EXTRA_INDEX_URL"):
        if f"PIP_{name}" in variables:
            variables[f"UV_{name}"] = variables[f"PIP_{name}"]
    options = [f"--find-links={place}" for place in variables.get("PIP_FIND_LINKS", "").split()]
    if variables.get("PIP_NO_INDEX", "").lower() in ("1", "true", "yes", "on"):
        options.append("--no-index")
    return options


def _run(command: list[str], variables: dict[str, str]) -> None:
    done = subprocess.run(
        command,
        cwd=SOURCE if SOURCE.is_dir() else WORK,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    lines = [line for line in done.stdout.splitlines() if not line.startswith("Requirement already satisfied")]
    say("\n".join([*lines, f"trainstep: the installer ended with code {done.returncode}"]))
    if done.returncode:
        first = _FIRST_ERROR.search(done.stdout)
        words = done.stdout[first.start() :] if first else done.stdout[-600:]
        raise PreparationError(f"install its packages: {' '.join(words.split())[:600]}")
