"""The wrapper's other half: it asks the Python processes below it where they stand.

Each of them loads a `sitecustomize` of ours, which has `faulthandler` answer a signal that nothing else uses. That
works in a process that is stuck in C code too. The answers go into the container's termination log, which the step
reads from the pod's status, so they need no exec and no log.
"""

from __future__ import annotations

import base64
import json
import os
import re
import signal
import tempfile
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

STACKS = "trainstep-stacks:"
MOST_BYTES = 2000  # what the kubelet keeps, in a pod of six containers
SITECUSTOMIZE = """\
import os, sys
def _arm(folder):
    sys.path[:] = [each for each in sys.path if each != folder]
    try:
        import atexit, faulthandler, signal
        pid = os.getpid()
        path = os.path.join(folder, str(pid))
        faulthandler.register(signal.SIGRTMAX - 3, os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), False)
        atexit.register(lambda: os.getpid() == pid and os.path.exists(path) and os.unlink(path))
    except Exception:
        pass
    ours = sys.modules.pop("sitecustomize")
    try:
        import sitecustomize
    except ImportError:
        sys.modules["sitecustomize"] = ours
_arm(os.path.dirname(__file__))
"""
NO_RANK = re.compile(
    r"distributed/(run|launch)\.py|deepspeed/launcher|accelerate/commands|horovod/runner|trainstep_pod/(install|unpack)"
    r"|resource_tracker|forkserver\.py|in _worker_loop|compile_worker|spawn\.py:\d+ in join"
    r"|multiprocessing/pool\.py.*worker"
)
RANKS = (b"OMPI_COMM_WORLD_RANK", b"PMI_RANK", b"RANK")


def arm() -> str | None:
    """Returns the folder into which the processes will write. A read-only container still has /dev/shm."""
    for parent in (os.environ.get("TMPDIR", "/tmp"), "/dev/shm"):
        with suppress(OSError):
            folder = tempfile.mkdtemp(prefix="trainstep-", dir=parent)
            Path(folder, "sitecustomize.py").write_text(SITECUSTOMIZE)
            os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (folder, os.environ.get("PYTHONPATH"))))
            return folder
    return None


def collect(folder: str) -> list[dict[str, Any]]:
    processes = {int(file.name): found for file in Path(folder).glob("[0-9]*") if (found := _ask(file))}
    asked = [each["file"] for each in processes.values() if each["state"] not in "Tt"]
    give_up = time.monotonic() + 2
    while time.monotonic() < give_up and not all(file.stat().st_size for file in asked):
        time.sleep(0.02)
    time.sleep(0.1)  # for the last of them to finish writing
    for each in processes.values():
        frames = re.findall(r'File "(.*)", line (\d+) in (.*)', each.pop("file").read_text(errors="replace"))
        each["frames"] = [f"{file}:{line} in {name}" for file, line, name in frames]
    ranks = {pid: each for pid, each in processes.items() if not NO_RANK.search("\n".join(each["frames"]))}
    for pid, each in ranks.items():
        if each["state"] in "Tt":
            os.kill(pid, signal.SIGCONT)  # or it would hold its GPU for the whole grace period
    # A rank's own subprocesses have its variables.
    helpers = {pid for pid, each in ranks.items() if ranks.get(each["parent"], {"rank": ""})["rank"] == each["rank"]}
    return [each for pid, each in ranks.items() if pid not in helpers or each["state"] in "Tt"]


def _ask(file: Path) -> dict[str, Any] | None:
    """The signal would kill a process that has since become another program."""
    number = signal.SIGRTMAX - 3
    with suppress(OSError, KeyError):
        status = dict(re.findall(r"(\w+):\s+(\S+)", Path("/proc", file.name, "status").read_text(errors="replace")))
        words = Path("/proc", file.name, "environ").read_bytes().split(b"\0")
        variables = dict(word.split(b"=", 1) for word in words if b"=" in word)
        if int(status["SigCgt"], 16) >> (number - 1) & 1 and status["State"] != "Z":
            file.write_text("")
            if status["State"] not in "Tt":
                os.kill(int(file.name), number)
            rank = next((variables[name].decode() for name in RANKS if name in variables), None)
            return {"file": file, "state": status["State"], "parent": int(status["PPid"]), "rank": rank}
    return None


def packed(ranks: list[dict[str, Any]]) -> str:
    """For the termination log. Deep stacks lose their middle until they fit."""
    for depth in (20, 10, 5, 2):
        short = [
            [each["rank"], each["state"], each["frames"][:depth] + each["frames"][depth:][-depth:]] for each in ranks
        ]
        text = STACKS + base64.b64encode(zlib.compress(json.dumps(short).encode())).decode()
        if ranks and len(text) <= MOST_BYTES:
            return text
    return ""
