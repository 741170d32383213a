"""Finds and ends a replica's processes. Launchers put ranks in sessions of their own, so groups are no guide."""

import ctypes
import os
import signal
import sys
import time
from collections.abc import Iterable
from contextlib import suppress

import psutil

from trainstep.wrapper.pod import shell_code

MARKER = "TRAINSTEP_LOCAL_REPLICA"  # <job's UID>/<replica>/, which a replica's descendants inherit
_PR_SET_CHILD_SUBREAPER = 36
_KILL_ROUNDS = 500


def adopt_orphans() -> None:
    """Keeps a process that daemonises among our descendants, even if it drops the marker."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def reap() -> dict[int, int]:
    """The children that have ended, adopted ones too, with their exit codes as a shell gives them."""
    codes = {}
    with suppress(ChildProcessError):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            codes[ended[0]] = shell_code(os.waitstatus_to_exitcode(ended[1]))
    return codes


def marked(prefix: str) -> set[psutil.Process]:
    """The processes that carry this marker, and their descendants."""
    found: set[psutil.Process] = set()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process not in found and process.environ().get(MARKER, "").startswith(prefix):
                found |= family(process.pid)
    return found


def family(pid: int) -> set[psutil.Process]:
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        return {process, *process.children(recursive=True)}
    return set()


def send(processes: Iterable[psutil.Process], number: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.Error):  # psutil checks that the id has not been reused
            process.send_signal(number)
            process.send_signal(signal.SIGCONT)  # a frozen process would never handle it


def kill_descendants() -> None:
    for _ in range(_KILL_ROUNDS):  # a process can fork between our listing it and killing it
        reap()
        if not (left := psutil.Process().children(recursive=True)):
            return
        send(left, signal.SIGKILL)
        time.sleep(0.01)
