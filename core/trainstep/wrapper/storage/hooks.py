"""What the runner does about storage, around the command."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..pod import TOOLS, WORK, PreparationError, say, shell_code
from ..starters import first_lines
from .folders import files_in
from .layout import CHECKPOINTS, MODEL_VARIABLE, WARNING
from .ranks import mpi_rank

STATE = "state.json"
COMMANDS = "bin"
_UNSAVED_SECONDS = 600  # longer than it takes to write a checkpoint
_SECONDS_BETWEEN_LOOKS = 60
_UNSAVED = (
    "the trainer has written into $TRAINSTEP_CHECKPOINT_DIR and has not run trainstep-save, so a restart would not "
    "find those files"
)
_SAVE_COMMAND = """\
import os, sys
os.execv(sys.executable, [sys.executable, "-IS", {tools!a}, "save", {own!a}])
"""


def own_folder() -> Path:
    return Path(os.environ[MODEL_VARIABLE]).parent


def is_ours_to_store(setup: dict[str, Any]) -> bool:
    """An MPI job's files are with its ranks, and not with their launcher."""
    return "store" in setup and (setup["store"]["names"] != "by rank" or bool(mpi_rank()))


def act(action: str, *words: str) -> int:
    """Returns the exit code."""
    if action == "rank":
        keeper = Keeper()
        signal.signal(signal.SIGTERM, lambda *_: keeper.note_stop())  # mpirun sends it to the function too
        code = shell_code(subprocess.call([sys.executable, str(TOOLS), "call"], close_fds=False))
        return keeper.after(code)
    if action == "save":  # the trainer has been told to stop, and has its pod's grace period for this
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    use_client()
    from . import actions

    getattr(actions, action)(*words)
    return 0


def use_client() -> None:
    """See `client`."""
    if (WORK / "client").exists():
        sys.path += json.loads((WORK / "client").read_text("utf-8"))


def write_save_command(own: Path) -> None:
    command = own / COMMANDS / "trainstep-save"
    command.parent.mkdir(exist_ok=True)
    command.write_text(first_lines() + _SAVE_COMMAND.format(tools=str(TOOLS), own=str(own)), "utf-8")
    command.chmod(0o755)


class Keeper:
    """Stores the model, and notices a trainer that writes checkpoints and never has them stored."""

    def __init__(self) -> None:
        self._looked_at, self._was_stopped = time.time(), False

    def note_stop(self) -> None:
        self._was_stopped = True

    def notice(self) -> bytes:
        """A line, once."""
        now = time.time()
        if now - self._looked_at < _SECONDS_BETWEEN_LOOKS:
            return b""
        self._looked_at = now
        if not self._has_unsaved(written_by=now - _UNSAVED_SECONDS):
            return b""
        self._looked_at = float("inf")
        return f"trainstep: {_UNSAVED}\n".encode()

    def after(self, code: int) -> int:
        """Returns the exit code that counts. A trainer that ends well when it is told to stop has no model yet."""
        if self._has_unsaved(written_by=float("inf")):
            say(WARNING + _UNSAVED)
        if code or self._was_stopped:
            return code or 128 + signal.SIGTERM
        child = subprocess.Popen([sys.executable, "-IS", str(TOOLS), "finish"])
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
        return shell_code(child.wait())

    def _has_unsaved(self, written_by: float) -> bool:
        with suppress(OSError, ValueError, PreparationError):  # the trainer may be at work in the folder
            state_file = own_folder() / STATE
            state, restored = json.loads(state_file.read_text("utf-8")), state_file.stat().st_mtime
            files = files_in(own_folder() / CHECKPOINTS) if not state["calls"] else {}
            return any(restored < file.stat().st_mtime < written_by for file in files.values())
        return False
