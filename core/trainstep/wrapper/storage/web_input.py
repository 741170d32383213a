"""An input at an HTTP address. It needs no client, so a job that has only these installs none."""

from __future__ import annotations

import hashlib
import time
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

from .progress import Progress

_SILENCE_SECONDS = 60
_LONGEST_PAUSE = 15


class WebInput:
    def __init__(self, uri: str, limits: dict[str, float]) -> None:
        self._uri, self._limits = uri, limits
        self._has_answered = False

    def download(self, path: Path, progress: Progress) -> str:
        """Returns a digest of the content."""
        failing_since = None
        while True:
            try:
                return self._save(path, progress)
            except (OSError, HTTPException) as error:
                failing_since = failing_since or time.monotonic()
                waited = time.monotonic() - failing_since
                is_final = isinstance(error, HTTPError) and error.code < 500 and error.code not in (408, 429)
                if is_final or waited > self._limits["outage" if self._has_answered else "contact"]:
                    raise
                time.sleep(min(0.5 + waited, _LONGEST_PAUSE))

    def _save(self, path: Path, progress: Progress) -> str:
        digest = hashlib.sha256()
        with urlopen(self._uri, timeout=_SILENCE_SECONDS) as response, path.open("wb") as copy:
            self._has_answered = True
            progress.expect([response.length or 0])
            while piece := response.read(1 << 20):
                digest.update(piece)
                progress.add(copy.write(piece))
            if response.length:
                raise OSError("the connection closed before the end")
        progress.finish()
        return digest.hexdigest()
