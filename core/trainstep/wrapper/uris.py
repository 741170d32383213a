"""Notices a trainer that takes a URI for a path. What it saves then lies in a folder such as `s3:`, in the pod."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from pathlib import Path

from .pod import SOURCE
from .processes import descendants

URI_VARIABLES = ("TRAINSTEP_CHECKPOINT_DIR", "TRAINSTEP_MODEL_URI")
SECONDS_BETWEEN_LOOKS = 1


class MistakenUris:
    def __init__(self) -> None:
        self.uris = {name: os.environ[name] for name in URI_VARIABLES if "://" in os.environ.get(name, "")}
        self.began, self.looked_at = time.time() - 1, -float("inf")
        self.folders = {Path.cwd(), SOURCE} if self.uris else set()  # in which the trainer's processes have worked

    def find(self, *, at_once: bool = False) -> str | None:
        """What was written where. An empty folder proves nothing: the trainer may go on to use a proper client."""
        if not self.uris or (time.monotonic() - self.looked_at < SECONDS_BETWEEN_LOOKS and not at_once):
            return None
        self.looked_at = time.monotonic()
        for process in descendants():
            with suppress(OSError):
                self.folders.add(process.file("cwd").resolve(strict=True))
        for name, uri in self.uris.items():
            for place in (folder / uri for folder in self.folders):
                with suppress(OSError, StopIteration):
                    file = next(filter(self.is_new_file, (place, *place.rglob("*"))))
                    return f"it took ${name} for a path, so {file} never reaches {uri}"
        return None

    def is_new_file(self, path: Path) -> bool:
        return path.is_file() and path.stat().st_ctime > self.began
