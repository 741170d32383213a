"""Stores a model that several replicas have written. Its record is written last, and shows that it is whole."""

from __future__ import annotations

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from ..pod import PreparationError
from .folders import files_in, mark_of, require_unchanged
from .places import Place, Stored
from .progress import Progress
from .transfers import in_parallel, upload

RECORDS = ".trainstep"
WHOLE = f"{RECORDS}/whole.json"
_SENDING = "sending"
_VERSION = 1


def begin(place: Place, replica: str) -> None:
    """This also proves that the store can be written."""
    _show_life(place, replica)
    for stale in {f"{replica}.json", "whole.json"} & place.listing(RECORDS).keys():  # of a pod that ran before
        place.delete(f"{RECORDS}/{stale}")


def send_part(place: Place, folder: Path, replica: str, every: float) -> None:
    files = {name: path for name, path in files_in(folder).items() if not name.startswith(f"{RECORDS}/")}
    marks = {name: mark_of(path) for name, path in files.items()}
    place.write(f"{RECORDS}/{_SENDING}/{replica}-{secrets.token_hex(4)}.json", {"version": _VERSION, "files": [*files]})
    with ThreadPoolExecutor(1) as aside:  # the client cannot be called from the thread in which it reads a file
        progress = Progress("upload", "the model", every, also=lambda: aside.submit(_show_life, place, replica))
        digests = upload(place, files, progress) if files else {}
    require_unchanged(files, marks)
    listed = {name: {"size": marks[name][0], "sha256": digests[name]} for name in files}
    place.write(f"{RECORDS}/{replica}.json", {"version": _VERSION, "files": listed})


def close(place: Place, replicas: list[str], patience: float | None) -> dict[str, Any] | None:
    """Returns the model's files, once it is whole. With no `patience`, a part that is missing is left to its sender."""
    seen, heard_at = place.listing(RECORDS), time.monotonic()
    while absent := [name for name in replicas if f"{name}.json" not in seen]:
        if patience is None:
            return None
        if (silence := time.monotonic() - heard_at) > patience:
            whose = ", ".join(absent[:10])
            raise PreparationError(f"{whose} had not finished {patience:g} s after this replica; raise finish_timeout")
        time.sleep(min(0.1 + silence / 10, 5))
        if (now := place.listing(RECORDS)) != seen:
            seen, heard_at = now, time.monotonic()
    parts = in_parallel(lambda name: place.read(f"{RECORDS}/{name}.json")["files"], replicas)
    files = merged(dict(zip(replicas, parts)))
    listing = place.listing()
    _require_all(files, listing)
    others = {name for name in _only_files(listing) if name not in files}
    stale = others & _ever_sent(place) if others else others  # by a pod that ran before
    in_parallel(place.delete, stale)
    files.update({name: {"size": listing[name].size} for name in sorted(others - stale)})  # by the trainer's own client
    place.write(WHOLE, {"version": _VERSION, "files": files})
    return files


def merged(parts: dict[str, dict[str, Any]]) -> dict[str, Any]:
    files: dict[str, Any] = {}
    for replica, part in parts.items():
        for name, file in part.items():
            if files.setdefault(name, file) != file:
                other = next(other for other in parts if name in parts[other])
                advice = "write it on one rank only, or put the rank in its name"
                raise PreparationError(f"{other} and {replica} wrote different files called {name}; {advice}")
    return files


def files_of_model(place: Place, listing: dict[str, Stored]) -> dict[str, Stored]:
    """For a reader."""
    if WHOLE not in listing:
        raise PreparationError(f"it is a model that was never stored whole: it has no {WHOLE}")
    files = place.read(WHOLE)["files"]
    _require_all(files, listing)
    return {name: listing[name] for name in files}


def _require_all(files: dict[str, Any], listing: dict[str, Stored]) -> None:
    for name in (name for name in files if name not in listing or listing[name].size != files[name]["size"]):
        raise PreparationError(f"the model's {name} is missing from the store, or has another size")


def _ever_sent(place: Place) -> set[str]:
    folder = f"{RECORDS}/{_SENDING}"
    records = in_parallel(lambda name: place.read(f"{folder}/{name}")["files"], place.listing(folder))
    return {name for record in records for name in record}


def _only_files(listing: dict[str, Stored]) -> list[str]:
    """Azure lists folders too, as empty objects."""
    return [name for name, stored in listing.items() if stored.size and not name.startswith(f"{RECORDS}/")]


def _show_life(place: Place, replica: str) -> None:
    """Whoever waits for this part sees the record change."""
    place.write(f"{RECORDS}/{replica}.begun", {"version": _VERSION, "at": time.time()})
