"""What the runner's modules share: their folders, their settings, and how they speak."""

from __future__ import annotations

import fcntl
import json
import os
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator, NamedTuple

TOOLS = Path(__file__).parents[2]  # the local backend has these four elsewhere, but also side by side
GIVEN = TOOLS.with_name("given")
SOURCE = TOOLS.with_name("source")
WORK = TOOLS.with_name("work")

RUN = "trainstep-run"
RANKS = ("OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "RANK", "PROCESS_ID", "PADDLE_TRAINER_ID")

# The monitor reads these, also from the pods of earlier releases.
WRAP = "trainstep-wrapper"  # a word of a command that runs under the wrapper
PREPARING = "trainstep: preparing the code and its packages"
FAILED = "trainstep: could not "
VERSION = "source is "
STACKS = "trainstep-stacks:"  # starts the termination message of a hung pod
RETURN_VALUE = "return_value"  # in `outputs`, holds what a function returned unless that was a dict
ARTIFACTS = "trainstep/artifacts"  # in `outputs`, holds the URI and the metadata of each of its output artifacts


class Settings(NamedTuple):
    """They are one word of the command."""

    prepares: float = 0  # 1 if there is more to do than to start the command: see prepare.py
    unshown: float = 10  # seconds for which a progress bar may move without a line in the log
    quiet: float = 10  # seconds of silence after which a pod that is stopped may be part of a hang
    hold: float = 0  # seconds by which one pod's SIGTERM may follow another's
    stops_all: float = 0  # 1 if every process gets SIGTERM, as on the local backend
    sample: float = 10  # seconds between two looks at the GPUs; 0 if no usage is to be measured
    gpus: float = 0  # NVIDIA's, that the container has asked for

    @classmethod
    def of(cls, word: str) -> Settings:
        return cls(**{name: float(value) for name, _, value in (each.partition("=") for each in word.split(","))})

    def __str__(self) -> str:
        return ",".join(f"{name}={value:g}" for name, value in self._asdict().items())


class PreparationError(Exception):
    """Its text follows the words "could not"."""

    def __init__(self, text: str, exit_code: int = 1) -> None:
        super().__init__(text)
        self.exit_code = exit_code


def read_json(name: str) -> Any:
    return json.loads((TOOLS / name).read_text("utf-8"))


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def shell_code(code: int) -> int:
    """The exit code that a shell gives for one of `subprocess`, which is negative after a signal."""
    return code if code >= 0 else 128 - code


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """MPI ranks share a pod's folders, and local replicas a machine's."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
