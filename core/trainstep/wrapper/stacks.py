"""Takes the stacks of Python processes that are lost already, since it kills them.

With PYTHONFAULTHANDLER set, Python writes its stack to standard error when it is aborted, even if it is stuck in C.
All processes are frozen first, so that none moves when another dies. Then each rank is aborted and thawed in turn.
"""

from __future__ import annotations

import base64
import json
import linecache
import os
import re
import resource
import signal
import time
import zlib
from contextlib import contextmanager, suppress
from typing import Iterator, NamedTuple

from .pod import RANKS, STACKS
from .processes import Process, has

_MOST_BYTES = 2000  # what the kubelet keeps, in a pod of six containers
_OF_FAULTHANDLER = (signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGILL, signal.SIGSEGV)
_RANKS = (*RANKS, "LOCAL_RANK")
_FRAME = re.compile(r'File "(.*)", line (\d+) in (.*)')
_QUOTED = re.compile(r"""['"].*['"]""")  # it may be a secret
_STARTS_RANKS = re.compile(r"spawn\.py:\d+ in join")
_NO_RANK = re.compile(r"trainstep_pod/(install|unpack)|resource_tracker|forkserver\.py|compile_worker")
_SECONDS_FOR_ONE, _SECONDS_FOR_ALL = 1.5, 4


class Stack(NamedTuple):
    rank: str | None
    state: str
    frames: list[str]  # the innermost first
    line: str = ""  # the text of that one


@contextmanager
def frozen(family: list[Process]) -> Iterator[None]:
    for process in family:
        process.send(signal.SIGSTOP)
    try:
        yield
    finally:  # also one that was frozen before, or it would hold its GPU for the whole grace period
        for process in family:
            process.send(signal.SIGCONT)


def would_answer(process: Process) -> bool:
    return all(has(process.caught, number) for number in _OF_FAULTHANDLER) and not process.is_launcher


def position(process: Process) -> list[str]:
    """The values of its variables for a rank, of which the first is the one to show."""
    variables = dict(word.partition("=")[::2] for word in process.words("environ"))
    return [variables[name] for name in _RANKS if name in variables]


def take(family: list[Process]) -> list[Stack]:
    """`family` has the states from before it was frozen."""
    pythons = [process for process in family if would_answer(process)]
    positions = {process.pid: position(process) for process in pythons}
    give_up, starters = time.monotonic() + _SECONDS_FOR_ALL, set()
    stacks = []
    for process in pythons:
        own, parents = positions[process.pid], positions.get(process.parent)
        rank = own[0] if own and own[:1] != (parents or [])[:1] else None
        if process.state in "Tt":
            stacks.append(Stack(own[0] if own and process.parent not in starters else None, process.state, []))
        elif own != parents or process.parent in starters:  # a rank's helpers have its variables
            frames, line = _abort(process, min(time.monotonic() + _SECONDS_FOR_ONE, give_up))
            if _STARTS_RANKS.search("\n".join(frames)):
                starters.add(process.pid)
            elif not _NO_RANK.search("\n".join(frames)):
                stacks.append(Stack(rank, process.state, frames, line))
    return stacks


def _abort(process: Process, give_up: float) -> tuple[list[str], str]:
    """We read its standard error ourselves, wherever that leads. Whoever else would is frozen."""
    with suppress(OSError):
        error, folder = process.file("fd/2"), process.file("cwd").resolve()
        if not (error.is_fifo() or error.is_file()):
            return [], ""
        with open(error, "rb", 0, opener=lambda path, flags: os.open(path, flags | os.O_NONBLOCK)) as reader:
            if reader.seekable():
                reader.seek(0, os.SEEK_END)
            _forbid_core_dump(process)
            process.send(signal.SIGABRT)
            process.send(signal.SIGCONT)
            dump, is_over = b"", False
            while not is_over:
                time.sleep(0.005)
                is_over = not process.words("cmdline") or time.monotonic() > give_up
                dump += reader.read(1 << 20) or b""
        main_thread = dump.decode(errors="replace").rpartition("(most recent call first)")[2]  # it comes last
        frames = _FRAME.findall(main_thread)
        line = linecache.getline(str(folder / frames[0][0]), int(frames[0][1])) if frames else ""
        return [f"{file}:{number} in {name}" for file, number, name in frames], _QUOTED.sub('""', line.strip())[:80]
    return [], ""


def _forbid_core_dump(process: Process) -> None:
    """A node that pipes its dumps to a program heeds no limit but 1."""
    hard = resource.prlimit(process.pid, resource.RLIMIT_CORE)[1]
    resource.prlimit(process.pid, resource.RLIMIT_CORE, (1 if hard else 0, hard))


def packed(stacks: list[Stack]) -> str:
    """For the termination log. Deep stacks lose their middle until they fit."""
    for depth in (20, 10, 5, 2):
        short = [each._replace(frames=each.frames[:depth] + each.frames[depth:][-depth:]) for each in stacks]
        text = STACKS + base64.b64encode(zlib.compress(json.dumps(short).encode())).decode()
        if stacks and len(text) <= _MOST_BYTES:
            return text
    return ""
