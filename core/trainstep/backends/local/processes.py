"""Finds and ends a replica's processes. Launchers put ranks in sessions of their own, so groups are no guide."""

import ctypes
import signal
import sys
from collections.abc import Iterable
from contextlib import suppress

import psutil

MARKER = "TRAINSTEP_LOCAL_REPLICA"  # <job's UID>/<replica>/, which a replica's descendants inherit
_PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans() -> None:
    """Keeps a process that daemonises among our descendants, even if it drops the marker."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def marked(prefix: str, candidates: Iterable[psutil.Process] | None = None) -> list[psutil.Process]:
    found = []
    for process in psutil.process_iter() if candidates is None else candidates:
        with suppress(psutil.Error, OSError):
            if process.environ().get(MARKER, "").startswith(prefix):
                found.append(process)
    return found


def descendants(pid: int | None = None) -> list[psutil.Process]:
    """Of this process, unless another is given."""
    with suppress(psutil.Error):
        return psutil.Process(pid).children(recursive=True)
    return []


def send(processes: Iterable[psutil.Process], number: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.Error):  # psutil checks that the id has not been reused
            process.send_signal(number)
            process.send_signal(signal.SIGCONT)  # a frozen process would never handle it
