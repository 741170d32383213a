"""Starts the user's command, or the launcher of their function, with the installed packages in reach."""

from __future__ import annotations

import os
import re
import signal
import sys
from importlib.util import find_spec

from .pod import TOOLS, WORK, PreparationError, say

_EXPORTED_BY_OPEN_MPI = "OMPI_MCA_mca_base_env_list"


def provide_temporary_folder() -> None:
    """A read-only file system has none, and torchrun cannot do without."""
    if not os.access(os.environ.get("TMPDIR", "/tmp"), os.W_OK):
        os.environ["TMPDIR"] = str(WORK)


def function_command(launcher: str) -> list[str]:
    call = [str(TOOLS), "call"]
    if launcher == "mpirun":  # each rank prepares too, since it may be in a pod that has run nothing of ours
        return ["mpirun", sys.executable, str(TOOLS), "function", "python"]
    if launcher == "paddle":
        return [sys.executable, "-m", "paddle.distributed.launch", str(TOOLS / "__main__.py"), "call"]
    # Operators before 1.7 set no variables for torchrun, and count on one process in each pod.
    if launcher == "torchrun" and "PET_NNODES" in os.environ:
        if find_spec("torch"):
            return [sys.executable, "-m", "torch.distributed.run", *call]
        _stand_in_for_torchrun()
    return [sys.executable, *call]


def _stand_in_for_torchrun() -> None:
    """A first function may not use torch at all."""
    if os.environ.get("PET_NPROC_PER_NODE", "1") not in ("1", "auto") or "PET_NODE_RANK" not in os.environ:
        raise PreparationError(f"start the function: {sys.executable} has no torch; add it to `packages`")
    say(f"trainstep: {sys.executable} has no torch, so the function runs without torchrun")
    os.environ.update(RANK=os.environ["PET_NODE_RANK"], WORLD_SIZE=os.environ["PET_NNODES"], LOCAL_RANK="0")


def become(command: list[str], forwarded: list[str] | None) -> None:
    """`forwarded` are variables that MPI ranks need, and that Open MPI would not hand on by itself."""
    if forwarded and not re.search(r"(^|\s)-x\s", " ".join(command)):  # Open MPI refuses both ways at once
        names = [name for name in forwarded if name in os.environ]
        if listed := ";".join(filter(None, (os.environ.get(_EXPORTED_BY_OPEN_MPI), *names))):
            os.environ[_EXPORTED_BY_OPEN_MPI] = listed
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores them, and so would the command
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execvp(command[0], command)
    except OSError as error:
        raise PreparationError(f"start {command[0]}: {error.strerror}") from None
