"""How busy the replica's GPUs are. nvidia-smi can hang for good on a broken one, so nothing here waits for it."""

from __future__ import annotations

import math
import os
import re
import signal
from contextlib import suppress

_COMMAND = ["nvidia-smi", "--query-gpu=uuid,utilization.gpu,memory.used", "--format=csv,noheader,nounits"]
_ROW = re.compile(r"^(GPU-[-\w]+), (.*), (.*)$", re.MULTILINE)
_MOST_BYTES = 1 << 14
_EMPTY_MIB = 100  # a process that has so much as opened a GPU holds more of it
_SECONDS_FOR_AN_ANSWER = 60
_SECONDS_COVERED = 30  # by one answer, at most
_FEWEST_ANSWERS = 3
_LEAST_COVERED = 0.8


class Gpus:
    """Times are seconds since the command started."""

    def __init__(self, count: int, pause: float) -> None:
        self._count, self._pause = count, pause
        self._ask_at = pause if count else math.inf
        self._pid = 0  # of an nvidia-smi that has yet to answer
        self._pipe, self._said, self._give_up_at = -1, b"", 0.0
        self._answers, self._answered_at, self._covered = 0, 0.0, 0.0
        self._percents = 0  # the sum over all answers and GPUs
        self._used: set[str] = set()

    def look(self, now: float) -> None:
        if self._pid:
            self._listen(now)
        elif now >= self._ask_at:
            self._ask(now)

    def shares(self, now: float) -> tuple[float | None, float | None]:
        """Of the time that they were busy, and of them that were never used. Neither, if much of it went unseen."""
        if self._answers < _FEWEST_ANSWERS or self._covered + _SECONDS_COVERED < _LEAST_COVERED * now:
            return None, None
        return self._percents / (100 * self._answers * self._count), max(1 - len(self._used) / self._count, 0)

    def close(self) -> None:
        """For good: more of them would pile up behind one that cannot be killed."""
        self._ask_at = math.inf
        if self._pid:
            with suppress(OSError):
                os.killpg(self._pid, signal.SIGKILL)
            self._hang_up()

    def _ask(self, now: float) -> None:
        self._ask_at, self._give_up_at = now + self._pause, now + _SECONDS_FOR_AN_ANSWER
        self._pipe, writing = os.pipe()
        os.set_blocking(self._pipe, False)
        nowhere = [(os.POSIX_SPAWN_OPEN, number, os.devnull, os.O_RDWR, 0) for number in (0, 2)]
        streams = [(os.POSIX_SPAWN_DUP2, writing, 1), *nowhere]
        try:  # the init reaps it, like any orphan
            self._pid = os.posix_spawnp(_COMMAND[0], _COMMAND, os.environ, file_actions=streams, setpgroup=0)
        except OSError:
            self._hang_up()
        finally:
            os.close(writing)

    def _listen(self, now: float) -> None:
        with suppress(BlockingIOError):
            while len(self._said) < _MOST_BYTES:
                if not (data := os.read(self._pipe, _MOST_BYTES)):
                    self._count_in(self._hang_up().decode(errors="replace"), now)
                    return
                self._said += data
        if now >= self._give_up_at:
            self.close()

    def _hang_up(self) -> bytes:
        os.close(self._pipe)
        said, self._said, self._pid = self._said, b"", 0
        return said

    def _count_in(self, answer: str, now: float) -> None:
        rows = _ROW.findall(answer)
        if len(rows) > self._count:  # a privileged container sees all of the node's
            given = os.environ.get("NVIDIA_VISIBLE_DEVICES", "").split(",")
            rows = [row for row in rows if row[0] in given]
        if len(rows) != self._count or not all(percent.isdecimal() for _, percent, _ in rows):  # [N/A] under MIG
            return
        self._answers += 1
        self._covered, self._answered_at = self._covered + min(now - self._answered_at, _SECONDS_COVERED), now
        for uuid, percent, mib in rows:
            self._percents += int(percent)
            if int(percent) or not mib.isdecimal() or int(mib) >= _EMPTY_MIB:
                self._used.add(uuid)
