"""Measures what the command uses, and tells the step. Whatever goes wrong here must not change how the job ends."""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress

from .cgroup import Cgroup, Cpu, Memory
from .gpus import Gpus
from .pod import Settings
from .results import SEALED, leave_message, message_left
from .samples import Sample
from .streams import Output

_MEMORY_SECONDS = 0.5
_PAUSES_BETWEEN_LINES = 6
_STEADY = 0.05
_MESSAGE_BYTES = 4096  # of a longer one, the kubelet drops the start


class Meter:
    """It is made before the fork. The child calls `start`, and the parent all else."""

    def __init__(self, settings: Settings, cgroup: Cgroup) -> None:
        self._settings, self._cgroup = settings, cgroup
        self._gpus = Gpus(int(settings.gpus), settings.sample)
        self._from_child, self._to_parent = os.pipe()
        os.set_blocking(self._from_child, False)
        self._began: float | None = None
        self._cpu_before: Cpu | None = None
        self._memory: Memory | None = None  # at the last look
        self._peak = self._peak_shared = 0
        self._look_at, self._tell_at = 0.0, settings.sample  # in seconds since it began

    def start(self) -> None:
        """Once the pod is prepared, so that fetching and installing do not count."""
        if self._settings.sample:
            with suppress(Exception):
                counters = [time.monotonic(), self._cgroup.cpu(), self._cgroup.memory()]
                os.write(self._to_parent, json.dumps(counters).encode())

    def look(self, output: Output) -> None:
        with suppress(Exception):
            now = self._seconds()
            self._gpus.look(now)
            if now >= self._look_at:
                self._look_at = now + _MEMORY_SECONDS
                self._note_memory()
            if now >= self._tell_at:
                # Ever more rarely in a silence, or our lines would push a hung trainer's last ones out of reach.
                silence = time.monotonic() - output.heard_at
                self._tell_at = now + max(_PAUSES_BETWEEN_LINES * self._settings.sample, silence / 4)
                output.add_between_lines(self._line(now))

    def finish(self, output: Output) -> None:
        """In the termination message, which the step gets from every replica, unless that holds something else."""
        with suppress(Exception):
            self._gpus.close()
            now = self._seconds()
            self._note_memory()
            line, message = self._line(now), message_left()
            has_room = not message or (message.startswith(SEALED.encode()) and len(message + line) <= _MESSAGE_BYTES)
            if line and not (has_room and leave_message((message + line).decode())):
                output.add_between_lines(line)

    def _seconds(self) -> float:
        """Raises BlockingIOError until the command has started."""
        if self._began is None:
            self._began, cpu, memory = json.loads(os.read(self._from_child, 4096))
            self._cpu_before, self._memory = cpu and Cpu(*cpu), memory and Memory(*memory)
        return time.monotonic() - self._began

    def _note_memory(self) -> None:
        if memory := self._cgroup.memory():
            before, self._memory = self._memory or memory, memory
            self._peak = max(self._peak, memory.held, _peak_between(before, memory))
            self._peak_shared = max(self._peak_shared, memory.shared)

    def _line(self, seconds: float) -> bytes:
        """Empty if nothing is known."""
        cgroup, (busy, unused) = self._cgroup, self._gpus.shares(seconds)
        sample = Sample(self._began or 0, seconds, gpus=int(self._settings.gpus), gpu_busy=busy, gpus_unused=unused)
        if self._peak:
            sample = sample._replace(
                peak_memory_bytes=self._peak,
                peak_shared_bytes=self._peak_shared,
                memory_limit_bytes=cgroup.memory_limit(),
            )
        if (before := self._cpu_before) and (cpu := cgroup.cpu()):
            sample = sample._replace(
                cpu_cores=(cpu.seconds - before.seconds) / seconds,
                cpu_throttled=min((cpu.throttled_seconds - before.throttled_seconds) / seconds, 1),
                cpu_limit=cgroup.cpu_limit(),
            )
        return sample.line().encode() if self._peak or sample.cpu_cores or busy is not None else b""


def _peak_between(before: Memory, after: Memory) -> int:
    """A new record of the kernel's shows a peak that came and went, unless the page cache may have set it."""
    peak = after.highest - max(before.cache, after.cache)
    return peak if after.highest > before.highest and abs(after.cache - before.cache) < _STEADY * peak else 0
