"""The container's memory and CPU, from its cgroup of either version. What cannot be read is None."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# The kernel's lists of the pages that it cannot just drop. They hold /dev/shm too, and not the page cache.
_HELD = ("active_anon", "inactive_anon", "unevictable")
_NO_LIMIT = 1 << 59  # version 1 spells that as a huge number


class Memory(NamedTuple):
    held: int
    shared: int  # a part of that
    cache: int  # all else that the cgroup is charged for
    highest: int  # that the two together have ever been; 0 if the kernel does not say


class Cpu(NamedTuple):
    seconds: float
    throttled_seconds: float  # of the periods in which it ran into its limit


class Cgroup:
    def __init__(self, root: Path = Path("/")) -> None:
        self._folders: dict[str, Path] = {}  # by controller; version 2 has one for all, under ""
        with suppress(OSError, ValueError):
            self._folders = _folders(root)

    def memory(self) -> Memory | None:
        # First, or it could include a growth of the page cache that the other figures lack.
        highest = self._number("memory.peak") or self._number("memory.max_usage_in_bytes")
        stat = self._table("memory.stat")
        prefix = "total_" if "total_active_anon" in stat else ""
        charged = self._number("memory.current") or self._number("memory.usage_in_bytes")
        if not (charged and all(prefix + name in stat for name in _HELD)):
            return None
        held = sum(stat[prefix + name] for name in _HELD)
        return Memory(held, stat.get(prefix + "shmem", 0), max(charged - held, 0), highest)

    def memory_limit(self) -> int | None:
        limit = self._number("memory.max") or self._number("memory.limit_in_bytes")
        return limit if 0 < limit < _NO_LIMIT else None

    def cpu(self) -> Cpu | None:
        stat = self._table("cpu.stat")
        seconds = stat.get("usage_usec", 0) / 1e6 or self._number("cpuacct.usage") / 1e9
        return Cpu(seconds, stat.get("nr_throttled", 0) * self._period() / 1e6) if seconds else None

    def cpu_limit(self) -> float | None:
        quota, period = self._number("cpu.max") or self._number("cpu.cfs_quota_us"), self._period()
        return quota / period if quota and period else None

    def _period(self) -> int:
        return self._number("cpu.max", place=1) or self._number("cpu.cfs_period_us")

    def _number(self, file: str, place: int = 0) -> int:
        """0 if there is none, as for `max` and `-1`."""
        word = "".join(self._words(file)[place : place + 1])
        return int(word) if word.isdecimal() else 0

    def _table(self, file: str) -> dict[str, int]:
        words = self._words(file)
        return {name: int(value) for name, value in zip(words[::2], words[1::2]) if value.isdecimal()}

    def _words(self, file: str) -> list[str]:
        folder = self._folders.get(file.partition(".")[0]) or self._folders.get("")
        with suppress(OSError, ValueError):
            return (folder / file).read_text().split() if folder else []
        return []


def _folders(root: Path) -> dict[str, Path]:
    """A container may see its own cgroup at the top of a mount, or, if it is privileged, deep inside the node's."""
    memberships = [line.split(":", 2)[1:] for line in (root / "proc/self/cgroup").read_text().splitlines()]
    paths = {controller: path for controllers, path in memberships for controller in controllers.split(",")}
    found = {}
    for line in os.fsdecode((root / "proc/self/mountinfo").read_bytes()).splitlines():
        words = line.split(" ")
        (top, place), (kind, _, options) = words[3:5], words[-3:]
        for controller in {"cgroup": options.split(","), "cgroup2": [""]}.get(kind, ()):
            with suppress(KeyError, OSError, ValueError):
                folder = root / place.lstrip("/") / Path(paths[controller]).relative_to(top)
                if _is_our_own(folder):
                    found[controller] = folder
    return found


def _is_our_own(folder: Path) -> bool:
    """Not the whole machine's, and not one that we share with whoever started us, as outside a container."""
    is_v1 = (folder / "tasks").exists()
    is_machines = (folder / "release_agent").exists() if is_v1 else not (folder / "cgroup.events").exists()
    members = set(map(int, (folder / "cgroup.procs").read_text().split())) - {0}  # those that we cannot see
    return not is_machines and os.getpid() in members and os.getppid() not in members
