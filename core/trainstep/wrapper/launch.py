"""Starts the user's command, or the launcher of their function, as the container runtime would have."""

from __future__ import annotations

import os
import signal
import sys
from importlib.util import find_spec
from pathlib import Path

from .pod import RUN, TOOLS, PreparationError, Settings, read_json, say


def given_variables() -> dict[str, str]:
    """Those with which this process was started. Python has added LC_CTYPE to its own, if no locale was set."""
    if sys.platform != "linux":
        return dict(os.environ)
    words = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
    return {name: value for name, _, value in (word.partition("=") for word in words) if name}


def become(command: list[str], variables: dict[str, str]) -> None:
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores them, and so would the command
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execvpe(command[0], command, variables)
    except OSError as error:
        raise PreparationError(f"start {command[0]}: {error.strerror}", exit_code=127) from None


def function_command(launcher: str, variables: dict[str, str]) -> list[str]:
    call = [sys.executable, str(TOOLS), "call"]
    if launcher == "mpirun":  # each rank prepares too, since it may be in a pod that has run nothing of ours
        rank = [*call[:-1], "rank"] if "store" in read_json("setup.json") else call
        return ["mpirun", sys.executable, "-IS", str(TOOLS), RUN, str(Settings(prepares=1)), *rank]
    if launcher == "paddle":
        return [sys.executable, "-m", "paddle.distributed.launch", str(TOOLS / "__main__.py"), "call"]
    # Operators before 1.7 set no variables for torchrun, and count on one process in each pod.
    if launcher == "torchrun" and "PET_NNODES" in variables:
        if find_spec("torch"):
            return [sys.executable, "-m", "torch.distributed.run", *call[1:]]
        _stand_in_for_torchrun(variables)
    return call


def _stand_in_for_torchrun(variables: dict[str, str]) -> None:
    """A first function may not use torch at all."""
    if variables.get("PET_NPROC_PER_NODE", "1") not in ("1", "auto") or "PET_NODE_RANK" not in variables:
        raise PreparationError(f"start the function: {sys.executable} has no torch; add it to `packages`")
    say(f"trainstep: {sys.executable} has no torch, so the function runs without torchrun")
    variables.update(RANK=variables["PET_NODE_RANK"], WORLD_SIZE=variables["PET_NNODES"], LOCAL_RANK="0")
