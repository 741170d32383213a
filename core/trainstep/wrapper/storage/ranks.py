"""Which replica this is, and how the ranks that share its folders act as one."""

from __future__ import annotations

import os
import socket
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Callable

from ..pod import PreparationError, say
from .layout import POD_VARIABLE

# Each launcher's names for a rank's number in its pod, and for how many there are.
_IN_A_POD = (
    ("LOCAL_RANK", "LOCAL_WORLD_SIZE"),
    ("OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE"),
    ("MPI_LOCALRANKID", "MPI_LOCALNRANKS"),
    ("LOCAL_RANK", "LOCAL_SIZE"),
    ("PADDLE_LOCAL_RANK", "PADDLE_LOCAL_SIZE"),
    ("LOCAL_RANK", "PET_NPROC_PER_NODE"),  # Lightning starts its own ranks, and does not count them
)
_IN_MPI = (("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"), ("PMI_RANK", "PMI_SIZE"))
_SOCKET = "ranks.socket"  # relative, since the path of a socket may be only about 100 bytes long
_LONGEST_WAIT = 1800  # seconds, for the slowest rank to finish writing
_WORTH_SAYING = 60


def mpi_rank() -> tuple[int, int] | None:
    return _position(_IN_MPI)


def replicas(store: dict[str, Any]) -> tuple[str, list[str]]:
    """This replica's name, and those of all that train. Only the pod knows how many a runtime or mpirun starts."""
    if store["names"] == "by rank":
        (rank, ranks), (_, each) = mpi_rank() or (0, 1), _position(_IN_A_POD) or (0, 1)
        return f"worker-{rank // each}", [f"worker-{index}" for index in range(ranks // each)]
    if store["names"] == "by index":
        count = int(os.environ.get("TRAINSTEP_NODES") or os.environ.get("PET_NNODES", "1"))
        return f"node-{os.environ['JOB_COMPLETION_INDEX']}", [f"node-{index}" for index in range(count)]
    if store["names"] == "by position":
        return store["trainers"][int(os.environ["JOB_COMPLETION_INDEX"])], store["trainers"]
    return "-".join(os.environ[POD_VARIABLE].split("-")[-2:]), store["trainers"]


def together(folder: Path, work: Callable[[], None]) -> None:
    """Once every rank of the pod has come, the first does the work. All return when it is done, or all fail."""
    rank, ranks = _position(_IN_A_POD) or (0, 1)
    folder.mkdir(parents=True, exist_ok=True)
    os.chdir(folder)
    if rank:
        _await_the_first()
        return
    with ExitStack() as stack:
        others = [stack.enter_context(each) for each in _gather(ranks - 1)]
        work()
        for other in others:
            other.send(b"!")


def _gather(count: int) -> list[socket.socket]:
    others: list[socket.socket] = []
    began = time.monotonic()
    Path(_SOCKET).unlink(missing_ok=True)
    with socket.socket(socket.AF_UNIX) as door:
        door.bind(_SOCKET)
        door.listen(count)
        door.settimeout(_WORTH_SAYING)
        while (absent := count - len(others)) and time.monotonic() - began < _LONGEST_WAIT:
            try:
                others.append(door.accept()[0])
            except socket.timeout:
                say(f"trainstep: waiting for {absent} of this pod's ranks; every rank has to run trainstep-save")
    if absent:
        raise PreparationError(f"go on: {absent} of this pod's ranks never came; every rank has to run trainstep-save")
    return others


def _await_the_first() -> None:
    began = time.monotonic()
    while time.monotonic() - began < _LONGEST_WAIT:
        with socket.socket(socket.AF_UNIX) as line, suppress(FileNotFoundError, ConnectionRefusedError):
            line.connect(_SOCKET)
            if line.recv(1):
                return
            sys.exit(1)  # the first has said why
        time.sleep(0.05)
    raise PreparationError("go on: this pod's first rank never came; every rank has to run trainstep-save")


def _position(names: tuple[tuple[str, str], ...]) -> tuple[int, int] | None:
    pairs = ((os.environ.get(rank, ""), os.environ.get(count, "")) for rank, count in names)
    return next(((int(rank), int(count)) for rank, count in pairs if rank.isdecimal() and count.isdecimal()), None)
