"""The tools' command line.

    fetch                 fills the source folder; for an init container
    install               installs the packages; for an init container
    run COMMAND...        does what is left of those two, and becomes the command
    function LAUNCHER     does the same, and becomes the launcher of the function
    call                  calls the function, as one rank

What has been done is noted in the work folder, so each pod does it once, however often its container starts.
"""

from __future__ import annotations

import os
import signal
import sys
from pathlib import Path
from typing import Any, Callable

from . import launch
from .packages import site_packages, use_packages
from .pod import FAILED, PREPARING, SOURCE, VERSION, WORK, PreparationError, locked, read_json, say
from .results import leave_message

_TERMINATED = 143


def main() -> None:
    action, *words = sys.argv[1:]
    if os.getpid() == 1:  # a container's first process ignores SIGTERM unless it has a handler
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(_TERMINATED))
    if action == "call":
        from .call import call

        call()
        return
    try:
        _prepare_and(action, words, read_json("setup.json"))
    except PreparationError as error:
        leave_message(f"{FAILED}{error}"[:1000])
        sys.exit(f"{FAILED}{error}")


def _prepare_and(action: str, words: list[str], setup: dict[str, Any]) -> None:
    version = _once("fetched", _fetch, setup) if "source" in setup else None
    if action == "fetch":
        leave_message(f"{VERSION}{version}")
        return
    if "packages" in setup:
        environment = Path(_once("installed", _install, setup))
        use_packages(environment, os.environ)
        sys.path.insert(1, str(site_packages(environment)))
    if action == "install":
        return
    if "working_dir" in setup:
        _enter(Path(setup["working_dir"]))
    launch.provide_temporary_folder()
    launch.become(words if action == "run" else launch.function_command(*words), setup.get("forwarded"))


def _once(name: str, do: Callable[[dict[str, Any]], str], setup: dict[str, Any]) -> str:
    """What `do` returned, now or earlier. It prints only when it is done: until then the monitor sees start-up."""
    note = WORK / name
    if not note.exists():
        say(PREPARING)
        with locked(WORK):
            if note.exists():
                say("trainstep: another process has prepared them")
            else:
                draft = note.with_suffix(".draft")
                draft.write_text(do(setup), "utf-8")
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

    return str(install(setup["packages"]))


def _enter(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)  # as a container runtime does
        os.chdir(folder)
    except OSError as error:
        raise PreparationError(f"enter its working_dir {folder}: {error.strerror}") from None
    os.environ["PWD"] = str(folder)
