"""What a replica has used so far, as a line of its log or of its termination message. The monitor reads these."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import NamedTuple

USAGE = "trainstep-usage1 "  # the number is the format's version; fields are only added
_LARGEST = 1e18


class Sample(NamedTuple):
    """Each figure covers all the time since the command started, so only the last sample matters. None is unknown."""

    began: float  # tells apart the runs of a container that is restarted
    seconds: float
    peak_memory_bytes: int | None = None
    peak_shared_bytes: int | None = None
    memory_limit_bytes: int | None = None
    cpu_cores: float | None = None
    cpu_limit: float | None = None
    cpu_throttled: float | None = None  # this and the last two are shares
    gpus: int = 0
    gpu_busy: float | None = None
    gpus_unused: float | None = None

    def line(self) -> str:
        known = {name: round(value, 3) for name, value in self._asdict().items() if value is not None}
        return USAGE + json.dumps(known, separators=(",", ":")) + "\n"


def split_sample(text: str) -> tuple[str, Sample | None]:
    """What stands before the sample at the end of this text, and that sample. Anything else is left whole."""
    before, mark, rest = text.rpartition(USAGE)
    if mark:
        with suppress(ValueError, TypeError, AttributeError, RecursionError):
            known = {name: value for name, value in json.loads(rest).items() if name in Sample._fields}
            counts = (value for name, value in known.items() if name.endswith(("bytes", "gpus")))
            if all(0 <= value < _LARGEST for value in known.values()) and all(type(each) is int for each in counts):
                return before, Sample(**known)
    return text, None
