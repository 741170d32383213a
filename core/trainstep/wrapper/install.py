"""Installs a job's packages into a folder of their own, beside those of the image.

For the installer, the folder is a virtual environment that also sees the image's packages. So it adds only what is
missing, and writes nowhere else. Each job installs afresh, since no key could tell that an index or a file has changed.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import site
import subprocess
import sys
import tempfile
import venv
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from . import uv
from .installer_log import explain, without_secrets
from .packages import IMAGE_PATHS, site_packages
from .pip_settings import SITE_FILE, YES, read_settings
from .pod import SOURCE, WORK, PreparationError, say
from .starters import write_starters

_DOWNLOADS = WORK / "packages"  # on the local backend, a link to a folder that all jobs share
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
_NO_ISOLATION = "--no-build-isolation"
_INSTALL_ELSEWHERE = ("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_USER", "PIP_PYTHON", "UV_SYSTEM_PYTHON")
_VALID_VERSION = re.compile(  # PEP 440
    r"v?(\d+!)?\d+(\.\d+)*([-_.]?(a|b|c|rc|alpha|beta|pre|preview)[-_.]?\d*)?(-\d+|[-_.]?(post|rev|r)[-_.]?\d*)?"
    r"([-_.]?dev[-_.]?\d*)?(\+[a-z\d]+([-_.][a-z\d]+)*)?",
    re.I,
)
# A line's first word, the name of a wheel or an sdist, or that after a URL.
_NAME = re.compile(r"^\s*(\w[\w.-]*)|/(\w+)-\d[^/\s]*\.(?:whl|tar\.gz|zip)|#egg=([\w.-]+)", re.M)


def install(packages: list[str] | str, environment: Path) -> None:
    """`use_packages` takes the same folder."""
    python = str(environment / "bin/python")
    folder = SOURCE if SOURCE.is_dir() else WORK  # from which installers read a relative path
    requirements, settings, present = _requirements_file(packages), read_settings(), _distributions()
    wanted = _text_of(requirements, set())
    constraints = WORK / "constraints.txt"
    constraints.write_text(_pins(wanted, present))
    options = ["-r", str(requirements), "-c", str(constraints)]
    # pip reads the value of its setting as that of "build isolation", whatever the name says.
    is_isolated = settings.get(_NO_ISOLATION[2:], "1").lower() in YES
    if not is_isolated or (isinstance(packages, list) and _NO_ISOLATION in packages):
        options.append(_NO_ISOLATION)
    program = _uv_if_wanted(folder)
    _create_environment(environment, with_pip=not (program or find_spec("pip")))
    with tempfile.TemporaryDirectory(dir=WORK) as scratch:
        variables = {name: value for name, value in os.environ.items() if name not in _INSTALL_ELSEWHERE}
        variables["TMPDIR"] = scratch
        if cache := _cache(Path(scratch), present):
            variables["XDG_CACHE_HOME"] = str(cache)
        if program:
            command = [program, "pip", "install", "--python", python, *options, *uv.options_for(settings, folder)]
            if not variables.get("UV_OFFLINE"):
                command.append("--refresh")
            variables["UV_NO_WRAP"] = "1"  # or it would break the lines of an error at $COLUMNS
            with uv.showing(present, site_packages(environment)):
                _run(command, {**variables, **uv.variables_for(settings, wanted, folder)}, folder, wanted)
        else:
            _run(
                [python, "-m", "pip", "install", *options, *_pips_options(settings, environment)],
                variables,
                folder,
                wanted,
            )
    write_starters(environment)


def _requirements_file(packages: list[str] | str) -> Path:
    if isinstance(packages, list):
        file = WORK / "requirements.txt"
        file.write_text("".join(f"{line}\n" for line in packages if line != _NO_ISOLATION), "utf-8")
        return file
    if not (SOURCE / packages).is_file():
        raise PreparationError(f"install its packages: the source has no file {packages}")
    return SOURCE / packages


def _text_of(requirements: Path, seen: set[Path]) -> str:
    """With that of the files that it includes."""
    if requirements.resolve() in seen or not requirements.is_file():
        return ""
    seen.add(requirements.resolve())
    text = requirements.read_text("utf-8-sig", "replace")
    included = re.findall(r"^\s*(?:-r|--requirement)[\s=]*(\S+)", text, re.M)
    return "\n".join([text, *(_text_of(requirements.parent / name, seen) for name in included)])


def _distributions() -> dict[str, metadata.Distribution]:
    """By their normal names. Of two with one name, the one that Python imports. Debian has some of invalid versions."""
    valid = [each for each in metadata.distributions() if _is_valid(each)]
    return {_normal(each.metadata["Name"]): each for each in reversed(valid)}


def _is_valid(distribution: metadata.Distribution) -> bool:
    fields = distribution.metadata
    return "Name" in fields and "Version" in fields and bool(_VALID_VERSION.fullmatch(fields["Version"]))


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def _pins(wanted: str, present: dict[str, metadata.Distribution]) -> str:
    asked_for = {_normal("".join(names)) for names in _NAME.findall(wanted)}
    kept = (name for name in _FRAMEWORKS if name in present and name not in asked_for)
    return "".join(f"{name}=={present[name].version}\n" for name in kept)


def _uv_if_wanted(folder: Path) -> str | None:
    choice, program = os.environ.get("TRAINSTEP_INSTALLER"), shutil.which("uv")
    if not choice:
        return program if not find_spec("pip") or uv.is_configured(folder) else None
    if choice not in ("pip", "uv"):
        raise PreparationError(f"install its packages: TRAINSTEP_INSTALLER is {choice}, and must be pip or uv")
    if choice == "uv" and not program:
        raise PreparationError("install its packages: TRAINSTEP_INSTALLER is uv, and the image has no uv on its PATH")
    return program if choice == "uv" else None


def _create_environment(environment: Path, *, with_pip: bool) -> None:
    try:
        venv.create(environment, clear=True, symlinks=True, with_pip=with_pip)
    except (subprocess.CalledProcessError, SystemExit):  # Debian leaves out the pip that comes with Python
        raise PreparationError("install its packages: the image has no pip; add pip or uv to it") from None
    if SITE_FILE.exists():
        (environment / SITE_FILE.name).symlink_to(SITE_FILE)
    # pip hides the folders that are listed here from an isolated build, so the standard library must not be among them.
    sites = [folder for folder in sys.path if folder in (*site.getsitepackages(), site.USER_SITE)]
    listed = sys.path[sys.path.index(sites[0]) :] if sites else []
    hooks = [f"import site; site.addsitedir({folder!a})" for folder in sites]  # runs the image's own `.pth` files
    (site_packages(environment) / IMAGE_PATHS).write_text("\n".join([*listed, *hooks, ""]), "utf-8")


def _cache(scratch: Path, present: dict[str, metadata.Distribution]) -> Path | None:
    """Local jobs share downloads, but no wheel that was built from an older sdist or against another torch."""
    if not _DOWNLOADS.is_symlink():
        return None if os.access(os.path.expanduser("~"), os.W_OK) else scratch  # noqa: PTH111 (it never raises)
    versions = sorted((name, each.version) for name, each in present.items())
    image = hashlib.sha256(repr((sys.prefix, versions)).encode()).hexdigest()[:16]
    # pip keeps what it builds in a third folder. uv keeps all together, and is told to check each source again.
    for name, shared in {"pip/http": "http", "pip/http-v2": "http-v2", "uv": f"uv-{image}"}.items():
        (_DOWNLOADS.resolve() / shared).mkdir(parents=True, exist_ok=True)
        (scratch / name).parent.mkdir(exist_ok=True)
        (scratch / name).symlink_to(_DOWNLOADS.resolve() / shared)
    return scratch


def _pips_options(settings: dict[str, str], environment: Path) -> list[str]:
    here = {"user": "--no-user", "target": "--target=", "root": "--root=/", "prefix": f"--prefix={environment}"}
    quiet = ["--no-input", "--disable-pip-version-check", "--progress-bar=off", "--no-warn-script-location"]
    return [*quiet, *(option for elsewhere, option in here.items() if elsewhere in settings)]


def _run(command: list[str], variables: dict[str, str], folder: Path, wanted: str) -> None:
    done = subprocess.run(
        command,
        cwd=folder,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    output = without_secrets(done.stdout, wanted)
    lines = [line for line in output.splitlines() if not line.startswith("Requirement already satisfied")]
    installer = "pip" if command[1] == "-m" else "uv"
    say("\n".join([*lines, f"trainstep: the installer ended with code {done.returncode} ({installer})"]))
    if done.returncode:
        missing = re.findall(r"No module named '(\w+)", output)
        is_hidden = missing and _NO_ISOLATION not in command and find_spec(missing[-1])
        ways = f"add {_NO_ISOLATION} to the list, or set PIP_NO_BUILD_ISOLATION=0"
        advice = f". To build with the image's {missing[-1]}, {ways}" if is_hidden else ""
        raise PreparationError(f"install its packages: {explain(output).rstrip('.')}{advice}")
