"""Decides when the ranks of a pod are lost, so that taking their stacks costs nothing that they could still do.

A pod cannot know why it is stopped, and a healthy worker may be as silent as a hung one. So silence only says that
stacks may be wanted. They are taken from processes that are about to be killed in any case. One that handles
SIGTERM is never among them: it may be saving, and only the kubelet knows how long it has.
"""

from __future__ import annotations

import signal
import time
from contextlib import contextmanager, suppress
from typing import Iterator

from .pod import Settings
from .processes import Process, descendants, has
from .results import leave_message, message_left
from .stacks import Stack, frozen, packed, position, take, would_answer
from .streams import Output

_SECONDS_AFTER_TIMEOUT = 120  # NCCL's watchdog takes a minute from its line to its abort


class Witness:
    def __init__(self, child: int, output: Output, settings: Settings) -> None:
        self._child, self._output, self._settings = child, output, settings
        self._stacks = ""
        self._killed_by: int | None = None  # the signal that ours took the place of
        self._may_hang = False  # when it was told to stop
        self._timed_out_at: float | None = None
        self._ranks: dict[int, list[str]] = {}  # by process id, since that timeout

    @property
    def patience(self) -> float:
        """A launcher looks at its ranks ten times a second, and we have to see a failure first."""
        return 0.005 if self._ranks else 0.2

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """Around passing on SIGTERM."""
        now, family = time.monotonic(), descendants()
        if now - self._output.heard_at >= self._settings.quiet or self._follows_timeout(now):
            self._may_hang = True
        if not (self._may_hang and any(map(would_answer, family)) and _dies_of_sigterm(self._child, family)):
            yield
            return
        with frozen(family):
            time.sleep(self._settings.hold)  # our ranks' deaths would move their peers
            self._take(family, signal.SIGTERM)
            self._testify()  # now, since the kubelet may kill us before the command ends
            yield

    def look(self) -> None:
        if self._follows_timeout(time.monotonic()):
            self._look_for_failed_rank()
        else:
            self._ranks = {}

    def conclude(self, code: int) -> int:
        """Once the command has failed. Returns the exit code that it would have had without us."""
        if self._may_hang:
            self._take_from_the_survivors()
        self._testify()
        return 128 + self._killed_by if self._killed_by and code == 128 + signal.SIGABRT else code

    def _follows_timeout(self, now: float) -> bool:
        at = self._output.timed_out_at
        return at is not None and now - at < _SECONDS_AFTER_TIMEOUT

    def _take_from_the_survivors(self) -> None:
        """The container ends with its command, and they with it."""
        family = descendants()
        if not self._killed_by and any(map(would_answer, family)):
            with frozen(family):
                self._take(family, signal.SIGKILL)
                self._testify()
                for process in family:
                    process.send(signal.SIGKILL)

    def _look_for_failed_rank(self) -> None:
        """A timeout may be harmless. But once a rank has died of it, its launcher stops the one that it waited for."""
        if self._timed_out_at != self._output.timed_out_at and not self._ranks:
            self._timed_out_at, family = self._output.timed_out_at, descendants()
            launchers = {process.pid for process in family if process.is_launcher}
            self._ranks = {each.pid: position(each) for each in family if each.parent in launchers}
        ended = (process for process in map(Process.of, self._ranks) if process and process.state == "Z")
        if failed := [process for process in ended if process.wait_status]:
            with frozen(list(filter(None, [Process.of(failed[0].parent)]))):
                self._take_from_the_peers(failed)
            self._ranks = {}

    def _take_from_the_peers(self, failed: list[Process]) -> None:
        family = [process for process in descendants() if process.pid != failed[0].parent]
        peers = [process for process in family if process.parent == failed[0].parent]
        if all(_dies_of_sigterm(process.pid, family) for process in peers):
            gone = [Stack(next(iter(self._ranks[process.pid]), None), "Z", []) for process in failed]
            with frozen(family), suppress(Exception):
                self._stacks = packed([*gone, *take(family)])

    def _take(self, family: list[Process], instead_of: int) -> None:
        self._killed_by = instead_of
        with suppress(Exception):  # whatever goes wrong here must not change how the job ends
            self._stacks = self._stacks or packed(take(family))

    def _testify(self) -> None:
        """The termination log is the trainer's, if it has used it."""
        if self._stacks and not message_left():
            leave_message(self._stacks)


def _dies_of_sigterm(pid: int, family: list[Process]) -> bool:
    """At once, with no chance to save."""
    process = next((each for each in family if each.pid == pid), None)
    if process is None or process.state == "Z" or not has(process.withstood, signal.SIGTERM):
        return True
    return process.is_launcher and all(_dies_of_sigterm(each.pid, family) for each in family if each.parent == pid)
