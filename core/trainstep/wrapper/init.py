"""The wrapper's own process, the container's first. It passes on signals and the exit code, and reaps orphans."""

from __future__ import annotations

import os
import signal
from contextlib import suppress
from typing import TYPE_CHECKING, Callable

from .cgroup import Cgroup
from .meter import Meter
from .pod import FAILED, Settings, read_json, say
from .processes import descendants, rename_self
from .results import leave_message
from .sealing import hand_back
from .streams import Output
from .uris import MistakenUris
from .witness import Witness

if TYPE_CHECKING:
    from .storage.hooks import Keeper

_NOT_PASSED_ON = ("KILL", "STOP", "PIPE", "SEGV", "BUS", "FPE", "ILL", "XFSZ")
_LAST_OUTPUT_SECONDS = 0.1


def watch(start: Callable[[Callable[[], None]], None], settings: Settings) -> int:
    """Calls `start` in a child, which becomes the command. Returns the container's exit code.

    `start` is given what to call when the pod is prepared.
    """
    signals = signal.valid_signals() - {getattr(signal, f"SIG{name}") for name in _NOT_PASSED_ON}
    output, uris, meter = Output(settings.unshown), MistakenUris(), Meter(settings, Cgroup())
    keeper = _keeper(settings)
    rename_self(b"step-init")
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, signals)  # so that none is lost before we listen
    if not (child := os.fork()):
        os.setsid()  # as a container's first process has: what it sends to its group must not come back through us
        output.connect_child()
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        start(meter.start)
    output.connect_parent(_listen(signals))
    code = _until_the_end(child, output, uris, meter, settings, keeper)
    meter.finish(output)
    return keeper.after(code) if keeper else code


def _keeper(settings: Settings) -> Keeper | None:
    if not settings.prepares:  # then the rest of the runner is not here
        return None
    from .storage.hooks import Keeper, is_ours_to_store

    return Keeper() if is_ours_to_store(read_json("setup.json")) else None


def _until_the_end(
    child: int, output: Output, uris: MistakenUris, meter: Meter, settings: Settings, keeper: Keeper | None
) -> int:
    witness, code = Witness(child, output, settings), None
    while code is None:
        for number in output.relay(witness.patience):
            if number == signal.SIGCHLD:
                code = _reap(child) if code is None else code
            elif code is None:
                _pass_on(number, child, witness, settings)
            if keeper and number == signal.SIGTERM:
                keeper.note_stop()
        witness.look()
        if keeper and (notice := keeper.notice()):
            output.add_between_lines(notice)
        meter.look(output)
        if code is None and (mistake := uris.find()):
            os.kill(child, signal.SIGKILL)
            return _give_up(mistake)
    output.finish(_LAST_OUTPUT_SECONDS)
    if code:
        return witness.conclude(code)
    if mistake := uris.find(at_once=True):
        return _give_up(mistake)
    hand_back(output.streams)
    return 0


def _listen(signals: set[signal.Signals]) -> int:
    """Returns a pipe that gets a byte for each signal."""
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    for number in signals:
        signal.signal(number, lambda *_: None)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, signals)
    return reading


def _reap(child: int) -> int | None:
    """Every child that has ended, orphans included. Returns the command's exit code, as a shell gives it."""
    code = None
    with suppress(ChildProcessError):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            pid, status = ended
            if pid == child:
                code = 128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
    return code


def _pass_on(number: int, child: int, witness: Witness, settings: Settings) -> None:
    if number != signal.SIGTERM:
        os.kill(child, number)
        return
    with witness.stopping():
        others = [process for process in descendants() if process.pid != child] if settings.stops_all else []
        os.kill(child, number)
        for process in others:
            process.send(number)
            process.send(signal.SIGCONT)  # a frozen process would never handle it


def _give_up(mistake: str) -> int:
    remedy = "save with a client for that store, such as fsspec, or to a path on a shared volume"
    text = f"{FAILED}keep what the trainer saves: {mistake}; {remedy}"
    leave_message(text)
    say(text)
    return 1
