"""An input in a store: a file, a folder, or a model that a step has stored."""

from __future__ import annotations

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from ..pod import PreparationError
from .models import RECORDS, files_of_model
from .places import FORBIDDEN, MISSING, Place, Stored
from .progress import Progress
from .transfers import Wanted, download, inside


class StoredInput:
    def __init__(self, uri: str, limits: dict[str, float]) -> None:
        self._files = _find(Place(uri, limits["contact"]))
        self._place = Place(uri, limits["outage"])

    def download(self, path: Path, progress: Progress) -> str:
        """Exactly what was found. Returns a digest of that."""
        wanted = [Wanted(name, stored, inside(path, name) if name else path) for name, stored in self._files.items()]
        download(self._place, wanted, progress)
        return hashlib.sha256(json.dumps(sorted(self._files.items())).encode()).hexdigest()


def _find(place: Place) -> dict[str, Stored]:
    """A file is asked for first, since one may have the right to read it and not to list its folder."""
    file = None
    if not (place.uri.endswith("/") or place.is_bucket):
        with suppress(*MISSING, *FORBIDDEN):
            file = place.look_at("")
    if file and file.size:
        return {"": file}
    listing = place.listing()
    if any(name.startswith(f"{RECORDS}/") for name in listing):
        listing = files_of_model(place, listing)
    if listing:
        return listing
    if file:
        return {"": file}
    raise PreparationError("there is no such file, and no folder with files in it")
