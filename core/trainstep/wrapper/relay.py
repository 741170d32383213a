"""Runs a command and passes on its output, signals and exit code. A container's log would hide an unfinished line."""

from __future__ import annotations

import os
import re
import select
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

from .results import (
    MARK,
    MOST_RESULT_BYTES,
    PRINTED,
    SURELY_KEPT,
    TERMINATION_LOG,
    WROTE,
    Given,
    Piece,
    exact_text,
    joined,
    leave_message,
    pieces_in,
    printed_in,
    sealed,
    unsealed,
)
from .stacks import arm, collect, packed
from .uris import MistakenUris

RESULT = MARK.encode()
FLOOD_BYTES = 1 << 14
TIMED_OUT = re.compile(rb"Timed out waiting \d+ms|collective operation timeout")
HOLD_SECONDS = 3  # a hung pod lives this long after SIGTERM, so that its peers still stand where they hung when asked
OUR_OWN = ("KILL", "STOP", "CHLD", "PIPE", "SEGV", "BUS", "FPE", "ILL", "XFSZ")


class Stream:
    def __init__(self, target: int, seconds: float) -> None:
        self.target, self.seconds = target, seconds
        self.unfinished = b""
        self.round = self.printed_in_round = 0  # of reading both streams
        self.printed: str | None = None
        self.pieces: list[Piece] = []
        self.show_at: float | None = None
        self.heard_at = time.monotonic()
        self.timed_out = False

    def write(self, data: bytes) -> None:
        with suppress(OSError):
            while data:
                data = data[os.write(self.target, data) :]

    def add(self, data: bytes) -> None:
        lines, end, rest = (self.unfinished + data).rpartition(b"\n")
        self.write(lines + end)
        self.heard_at = time.monotonic()
        self.timed_out = self.timed_out or bool(TIMED_OUT.search(lines))
        if RESULT in lines:
            for line in (line for line in lines.split(b"\n") if RESULT in line):
                self.note_result(exact_text(line[max(line.find(RESULT) - 20, 0) :]))
        self.unfinished = rest if RESULT in rest else rest[rest.rstrip(b"\r").rfind(b"\r") + 1 :]
        if len(self.unfinished) > 1 << 20:
            self.add(b"\n")
        if not self.unfinished:
            self.show_at = None
        elif end or not self.show_at:
            self.show_at = time.monotonic() + self.seconds

    def note_result(self, line: str) -> None:
        if pieces := pieces_in(line):
            self.pieces = joined(self.pieces, pieces)
        elif (printed := printed_in(line)) is not None:
            self.printed, self.printed_in_round = printed, self.round

    def show_progress(self) -> None:
        """A copy, so that the line is still whole when it ends."""
        if self.show_at and self.show_at <= time.monotonic():
            self.show_at = None
            self.write(self.unfinished.rstrip(b"\r")[:1000] + b"\n")


class Witness:
    """Takes the ranks' stacks when the pod is told to stop, or before torchrun stops one that others gave up on."""

    def __init__(self, stall_seconds: float) -> None:
        self.folder, self.stall_seconds = arm(), stall_seconds
        self.asked_at, self.stacks = -float("inf"), ""

    def look(self, streams: list[Stream], *, stopping: bool) -> None:
        timed_out = any(stream.timed_out for stream in streams)
        for stream in streams:
            stream.timed_out = False
        if self.folder and (stopping or timed_out) and time.monotonic() - self.asked_at > 60:
            self.asked_at = time.monotonic()
            with suppress(Exception):  # whatever goes wrong here must not change how the job ends
                self.stacks = packed(collect(self.folder)) or self.stacks
            if stopping and self.asked_at - max(stream.heard_at for stream in streams) > 0.9 * self.stall_seconds:
                time.sleep(HOLD_SECONDS)
        if stopping:  # now, since the kubelet may kill us before the command ends
            self.testify()

    def testify(self) -> None:
        """Only once the job is lost: until then the termination log is the trainer's, who may have it open."""
        if self.stacks and not written():
            leave_message(self.stacks)


def written() -> bytes:
    with suppress(OSError), TERMINATION_LOG.open("rb") as file:
        return file.read(2 * MOST_RESULT_BYTES)  # a function's sealed value is longer than its text
    return b""


def hand_back(streams: list[Stream], stacks: bytes) -> None:
    """Seals what a command that has succeeded gave as its result, even if that is nothing."""
    message = written()
    if stacks and message == stacks:
        return
    pieces = [*pieces_in(message.decode(errors="replace")), *streams[0].pieces]  # of what a function returned
    given = unsealed(pieces) if pieces else given_in(message.replace(stacks, b"", 1), streams)
    if given is None:  # the step says what is missing
        return
    lines = sealed(given)
    is_kept = leave_message(lines[0]) and len(lines[0]) <= SURELY_KEPT
    if given and not is_kept:
        for line in lines:
            streams[0].write(line.encode())


def given_in(message: bytes, streams: list[Stream]) -> list[Given]:
    # Two pipes show their order only where a whole round of reading lies between two lines.
    latest = max(stream.printed_in_round for stream in streams)
    printed = [stream.printed for stream in streams if stream.printed_in_round >= latest - 1]
    wrote = [Given(WROTE, exact_text(message))] if message.strip() else []
    return wrote + [Given(PRINTED, text) for text in printed if text is not None]


def main(seconds: str, path: str, locale: str, *command: str) -> int:
    unshown, _, stall = seconds.partition(",")
    os.environ.update(PATH=path, LC_CTYPE=locale)  # starting Python may have changed them
    if not locale:
        del os.environ["LC_CTYPE"]
    witness = Witness(float(stall or "inf"))
    try:
        return relay(command, float(unshown), witness)
    finally:
        if witness.folder:
            shutil.rmtree(witness.folder, ignore_errors=True)


def relay(command: tuple[str, ...], unshown: float, witness: Witness) -> int:
    received: list[int] = []
    for number in signal.valid_signals() - {getattr(signal, "SIG" + name) for name in OUR_OWN}:
        signal.signal(number, lambda number, _: received.append(number))
    pipes = {target: os.pipe() for target in (1, 2)}
    streams = {pipe[0]: Stream(target, unshown) for target, pipe in pipes.items()}
    try:
        child = subprocess.Popen(command, stdout=pipes[1][1], stderr=pipes[2][1])
    except OSError as error:
        print(f"trainstep: cannot start {command[0]}: {error.strerror}", file=sys.stderr)
        return 127
    flooded_until, uris = 0.0, MistakenUris(child.pid)
    while child.returncode is None:
        # Waking for every write would cost a busy trainer over 1% of its time. Only a flood is read at once.
        if time.monotonic() > flooded_until:
            time.sleep(0.05)
        patience = 0.05 if time.monotonic() < flooded_until else 0
        for ready in select.select(list(streams), [], [], patience)[0]:
            streams[ready].add(data := os.read(ready, 1 << 16))
            if len(data) >= FLOOD_BYTES:
                flooded_until = time.monotonic() + 5
        for stream in streams.values():
            stream.round += 1
            stream.show_progress()
        numbers = [received.pop(0) for _ in range(len(received))]
        witness.look(list(streams.values()), stopping=signal.SIGTERM in numbers)
        for each in numbers:
            os.kill(child.pid, each)
        pid, status = os.waitpid(-1, os.WNOHANG)  # a container's first process inherits every orphan
        if pid == child.pid:
            child.returncode = 128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        elif mistake := uris.find():
            child.kill()
            return give_up(mistake)
    for ready in select.select(list(streams), [], [], 0)[0]:
        streams[ready].add(os.read(ready, 1 << 20))  # once, since a daemon may write on for ever
    for stream in streams.values():
        stream.add(b"\n" if stream.unfinished else b"")
    if child.returncode:
        witness.testify()
    elif mistake := uris.find(at_once=True):
        return give_up(mistake)
    else:
        hand_back(list(streams.values()), witness.stacks.encode())
    return child.returncode


def give_up(mistake: str) -> int:
    remedy = "save with a client for that store, such as fsspec, or to a path on a shared volume"
    text = f"trainstep: could not keep what the trainer saves: {mistake}; {remedy}"
    leave_message(text)
    print(text, file=sys.stderr, flush=True)
    return 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
