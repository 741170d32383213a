"""What comes before the command: the source, the packages, the data and the working directory.

What has been done is noted in the work folder, so each pod does it once, however often its container starts.
"""

from __future__ import annotations

import fnmatch
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Callable

from .packages import use_packages
from .pod import PREPARING, SOURCE, TOOLS, VERSION, WORK, PreparationError, locked, read_json, say, shell_code
from .results import leave_message

_EXPORTED_BY_OPEN_MPI = "OMPI_MCA_mca_base_env_list"


def prepare(command: list[str], variables: dict[str, str]) -> None:
    """Does what no init container has done, and changes `variables` to those that the command gets."""
    setup = read_json("setup.json")
    for part, action in (("source", "fetch"), ("packages", "install")):
        if part in setup and not (WORK / action).exists():
            _in_the_images_python(action, variables)
    if "inputs" in setup or "store" in setup:
        _prepare_storage(setup, variables)
    if "packages" in setup:
        use_packages(Path((WORK / "install").read_text("utf-8")), variables)
    if "working_dir" in setup:
        _enter(Path(setup["working_dir"]), variables)
    if not os.access(variables.get("TMPDIR", "/tmp"), os.W_OK):  # torchrun cannot do without one
        variables["TMPDIR"] = str(WORK)
    if not re.search(r"(^|\s)-x\s", " ".join(command)):  # Open MPI refuses both ways at once
        _forward_to_ranks(setup.get("forwarded", ()), variables)


def _prepare_storage(setup: dict[str, Any], variables: dict[str, str]) -> None:
    from .storage import hooks
    from .storage.layout import INPUTS_ARE, is_web

    stores = hooks.is_ours_to_store(setup)
    if (stores or not all(map(is_web, setup.get("inputs", {}).values()))) and not (WORK / "client").exists():
        _in_the_images_python("client", variables)
    if "inputs" in setup:
        _in_the_images_python("download", variables)
        say(INPUTS_ARE + (WORK / "download").read_text("utf-8"))
    if stores:
        _in_the_images_python("begin", variables)
        folders = (hooks.own_folder() / hooks.COMMANDS, variables.get("PATH", os.defpath))
        variables["PATH"] = os.pathsep.join(map(str, folders))


def do(action: str, *words: str) -> None:
    """An init container is given the word `alone`: its termination log is then ours to use."""
    outcome = _once(action, {"fetch": _fetch, "install": _install, "client": _client, "download": _download}[action])
    if action == "fetch" and "alone" in words:
        leave_message(f"{VERSION}{outcome}")


def _in_the_images_python(action: str, variables: dict[str, str]) -> None:
    code = subprocess.call([sys.executable, str(TOOLS), action], env=variables)
    if code:  # it has said why
        sys.exit(shell_code(code))


def _once(action: str, work: Callable[[dict[str, Any]], str]) -> str:
    """What `work` returned, now or earlier. It prints only when it is done: until then the monitor sees start-up."""
    note = WORK / action
    if not note.exists():
        say(PREPARING)
        with locked(WORK):
            if note.exists():
                say("trainstep: another process has prepared them")
            else:
                draft = note.with_suffix(".draft")
                draft.write_text(work(read_json("setup.json")), "utf-8")
                draft.replace(note)
    return note.read_text("utf-8")


def _fetch(setup: dict[str, Any]) -> str:
    from .unpack import fetch

    SOURCE.mkdir(exist_ok=True)
    version = fetch(setup["source"])
    say(f"trainstep: {VERSION}{version}")
    return version


def _install(setup: dict[str, Any]) -> str:
    from .install import install

    install(setup["packages"], WORK / "environment")
    return str(WORK / "environment")


def _client(_: dict[str, Any]) -> str:
    from .storage.client import provide

    return provide()


def _download(setup: dict[str, Any]) -> str:
    from .storage.hooks import use_client
    from .storage.inputs import download_all

    use_client()
    return download_all(setup)


def _enter(folder: Path, variables: dict[str, str]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)  # as a container runtime does
        os.chdir(folder)
    except OSError as error:
        raise PreparationError(f"enter its working_dir {folder}: {error.strerror}") from None
    variables["PWD"] = str(folder)


def _forward_to_ranks(patterns: list[str], variables: dict[str, str]) -> None:
    """MPI ranks need these, and Open MPI would not hand them on by itself."""
    if present := dict.fromkeys(name for pattern in patterns for name in fnmatch.filter(variables, pattern)):
        variables[_EXPORTED_BY_OPEN_MPI] = ";".join(filter(None, (variables.get(_EXPORTED_BY_OPEN_MPI), *present)))
