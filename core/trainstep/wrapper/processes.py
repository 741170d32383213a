"""The processes below the runner, as /proc shows them. Where there is no /proc, there are none."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_LAUNCHERS = re.compile(  # each passes SIGTERM on to its ranks, and stops them all once one has failed
    r"torchrun|torch\.distributed\.(run|launch)|deepspeed(\.launcher\.launch)?|accelerate|horovodrun"
    r"|mpirun|mpiexec|orterun|prterun"
)


class Process(NamedTuple):
    pid: int
    parent: int
    state: str
    caught: int  # a bit for each signal
    withstood: int  # those that it catches, ignores or blocks
    wait_status: int  # of a zombie

    @classmethod
    def of(cls, pid: int) -> Process | None:
        with suppress(OSError, IndexError):
            fields = _stat(pid)
            blocked, ignored, caught = map(int, fields[29:32])
            return cls(pid, int(fields[1]), fields[0], caught, blocked | ignored | caught, int(fields[49]))
        return None

    def file(self, name: str) -> Path:
        return Path("/proc", str(self.pid), name)

    def words(self, name: str) -> list[str]:
        """Those of `cmdline` or `environ`. A process that is exiting has none."""
        with suppress(OSError):
            return os.fsdecode(self.file(name).read_bytes()).split("\0")[:-1]
        return []

    @property
    def is_launcher(self) -> bool:
        names = (Path(word).name for word in self.words("cmdline") if not word.startswith("-"))
        return bool(_LAUNCHERS.fullmatch(next((name for name in names if not name.startswith("python")), "")))

    def send(self, number: int) -> None:
        with suppress(OSError):
            os.kill(self.pid, number)


def has(signals: int, number: int) -> bool:
    return bool(signals >> (number - 1) & 1)


def descendants() -> list[Process]:
    """Each after its parent."""
    children: dict[int, list[Process]] = {}
    for process in filter(None, (Process.of(int(folder.name)) for folder in Path("/proc").glob("[0-9]*"))):
        children.setdefault(process.parent, []).append(process)
    found = list(children.get(os.getpid(), ()))
    for process in found:
        found += children.get(process.pid, ())
    return found


def rename_self(name: bytes) -> None:
    """So that a script which looks for its own Python or its own command, as with pgrep, does not find us."""
    with suppress(OSError, IndexError):
        Path("/proc/self/comm").write_bytes(name)
        start, end = map(int, _stat(os.getpid())[45:47])  # where the words of our command are
        with Path("/proc/self/mem").open("r+b", buffering=0) as memory:
            memory.seek(start)
            memory.write(name.ljust(end - start, b"\0")[: end - start])


def _stat(pid: int) -> list[str]:
    """From the third field on. The second is a name, which may hold anything."""
    return Path("/proc", str(pid), "stat").read_bytes().rpartition(b")")[2].decode().split()
