"""What the records of saves mean. Below a run's `checkpoints/` are:

    starts/START.json                       an attempt, and the save from which it goes on
    parts/START-NUMBER/REPLICA.ofCOUNT.json the files that one replica had at one save
    files/START-NUMBER/SENDER/NAME          a file, in the save for which it was first sent

An attempt writes only below its own START, and no file is ever written twice. So an old pod cannot spoil a later save.
"""

from __future__ import annotations

import re
from collections import Counter
from typing import Any, Dict, Iterable, NamedTuple

VERSION = 1
KEPT = 2
# By name: {"link": NAME}, or {"key": ..., "size": ..., "sha256": ...}. With "inherited", it is as it was restored.
Files = Dict[str, Dict[str, Any]]

_PART = re.compile(r"(\d+)-(\d+)/(.+)\.of(\d+)\.json")


class Save(NamedTuple):
    start: int
    number: int  # it counts on from the save that was restored

    def __str__(self) -> str:
        return f"{self.start:06}-{self.number:08}"


class Part(NamedTuple):
    save: Save
    replica: str
    of: int

    @property
    def key(self) -> str:
        return f"parts/{self.save}/{self.replica}.of{self.of}.json"


def parts_among(names: Iterable[str]) -> list[Part]:
    """In order of age, and then of rank: the lead's role comes before `worker` in the alphabet."""
    found = (found.groups() for found in map(_PART.fullmatch, names) if found)
    parts = (Part(Save(int(start), int(number)), replica, int(of)) for start, number, replica, of in found)
    return sorted(parts, key=lambda part: (part.save, part.replica.rstrip("0123456789"), len(part.replica), part))


def whole(parts: list[Part]) -> list[Save]:
    """The oldest first."""
    counts = Counter((part.save, part.of) for part in parts)
    return sorted(save for (save, of), count in counts.items() if count == of)


def folder_of(parts: dict[str, Files], replica: str) -> Files:
    """The parts of one save as one folder, as a shared volume would have had it.

    A file that a replica has written beats the others' old copies, and one that a replica has deleted stays deleted.
    Where several have written one name, each gets its own back.
    """
    written: Files = {}
    inherited: Files = {}
    for files in sorted(parts.values(), key=lambda files: files is not parts.get(replica)):
        for name, file in files.items():
            if not file.get("inherited"):
                written.setdefault(name, file)
            elif all(name in others for others in parts.values()):
                inherited.setdefault(name, file)
    return {**inherited, **written}


def unneeded_files(keys: Iterable[str], newest: Save, kept: Iterable[Files]) -> list[str]:
    """`keys` are below `files/`. One that is newer than the newest whole save may be of a part that is on its way."""
    needed = {file.get("key") for files in kept for file in files.values()}
    return [f"files/{key}" for key in keys if key.partition("/")[0] <= str(newest) and f"files/{key}" not in needed]
