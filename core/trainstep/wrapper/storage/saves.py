"""Restores a replica's checkpoint folder from the newest whole save, and stores its parts of new ones."""

from __future__ import annotations

import os
import secrets
from pathlib import Path
from typing import Any, NamedTuple

from ..pod import PreparationError, say
from .folders import files_in, link_in, mark_of, require_unchanged
from .layout import DOWNLOADING
from .places import Place, Stored
from .progress import Progress
from .save_records import KEPT, VERSION, Files, Part, Save, folder_of, parts_among, unneeded_files, whole
from .transfers import Wanted, digests_of, download, in_parallel, inside, upload

_TAKEN_OVER = "a later attempt has taken over these checkpoints"


class Known(NamedTuple):
    """What a replica remembers of its last save."""

    start: int
    number: int
    files: Files
    marks: dict[str, list[int]]


def restore(place: Place, folder: Path, replica: str, attempt: dict[str, Any], every: float) -> Known:
    """`attempt` has an `id`, the id of its `run`, the versions of its `inputs`, and whether it `resumes` another."""
    start, record = _join(place, attempt)
    parts = parts_among(place.listing("parts"))
    save = max((save for save in whole(parts) if save.start == start), default=record["from"] and Save(*record["from"]))
    restored = Save(start, save.number if save else 0)
    for stale in (part for part in parts if part.replica == replica and part.save > restored):
        place.delete(stale.key)  # of a pod that ran before. It must not pair up with another's part of a later step
    if not save:
        return Known(start, 0, {}, {})
    _require_same_inputs(_start_record(place, save.start), attempt)
    files = folder_of(_read(place, [part for part in parts if part.save == save]), replica)
    say(f"{DOWNLOADING}save {save.number}")
    paths = {name: inside(folder, name) for name in files}
    wanted = [
        Wanted(file["key"], Stored(file["size"], None), paths[name]) for name, file in files.items() if "key" in file
    ]
    download(place, wanted, Progress("download", f"save {save.number}", every))
    _link({paths[name]: inside(folder, file["link"]) for name, file in files.items() if "link" in file})
    inherited = {name: {**file, "inherited": True} for name, file in files.items()}
    return Known(start, save.number, inherited, {name: mark_of(path) for name, path in paths.items()})


def send_part(place: Place, folder: Path, part: Part, known: Known, every: float) -> Known:
    _require_newest(place, known.start)
    paths = files_in(folder, keep_links=True)
    marks = {name: mark_of(path) for name, path in paths.items()}
    files: Files = {name: known.files[name] for name in paths if marks[name] == known.marks.get(name)}
    files.update({name: {"link": target} for name in paths.keys() - files if (target := link_in(folder, paths[name]))})
    changed = {name: path for name, path in paths.items() if name not in files}
    keys = {file["sha256"]: file["key"] for file in known.files.values() if "key" in file}
    sender, new = f"files/{part.save}/{part.replica}-{secrets.token_hex(4)}", {}
    reading = Progress("upload", f"save {part.save.number}, after reading it", every)
    for name, digest in digests_of(changed, reading).items():
        if digest not in keys:
            keys[digest] = f"{sender}/{name}"
            new[keys[digest]] = paths[name]
        files[name] = {"key": keys[digest], "size": marks[name][0], "sha256": digest}
    upload(place, new, Progress("upload", f"what is new in save {part.save.number}", every))
    require_unchanged(changed, marks)
    place.write(part.key, {"version": VERSION, "files": files})
    return Known(known.start, part.save.number, files, marks)


def prune(place: Place, save: Save) -> None:
    """By the replica whose part has made `save` whole. Records go before files, so no whole save ever lacks one."""
    parts = parts_among(place.listing("parts"))
    kept = whole(parts)[-KEPT:]
    if kept[-1:] != [save]:
        return
    # After that listing: a later attempt can go on only from what it showed, or from a newer save.
    _require_newest(place, save.start)
    needed = [part for part in parts if part.save in kept or part.save > save]
    records = in_parallel(lambda part: place.read(part.key)["files"], needed)
    in_parallel(place.delete, [part.key for part in set(parts) - set(needed)])
    in_parallel(place.delete, unneeded_files(place.listing("files"), save, records))


def _join(place: Place, attempt: dict[str, Any]) -> tuple[int, dict[str, Any]]:
    """The first replica to come chooses the save for all, since a pod of the last attempt may yet finish another."""
    while True:
        start = _newest_start(place)
        record = _start_record(place, start) if start else {"attempts": []}
        if record["attempts"][-1:] == [attempt["id"]]:
            return start, record
        if attempt["id"] in record["attempts"]:
            raise PreparationError(_TAKEN_OVER)
        if attempt["resumes"] and not start:
            raise PreparationError("resume_from names no run's checkpoints; give the checkpoint_dir of a result")
        newest = max(whole(parts_among(place.listing("parts"))), default=None)
        new = {"attempts": [*record["attempts"], attempt["id"]], "run": attempt["run"], "inputs": attempt["inputs"]}
        place.write(f"starts/{start + 1:06}.json", {"version": VERSION, **new, "from": newest}, unless_there=True)


def _newest_start(place: Place) -> int:
    return max((int(name.partition(".")[0]) for name in place.listing("starts")), default=0)


def _start_record(place: Place, start: int) -> dict[str, Any]:
    record: dict[str, Any] = place.read(f"starts/{start:06}.json")
    return record


def _require_newest(place: Place, start: int) -> None:
    if _newest_start(place) > start:
        raise PreparationError(_TAKEN_OVER)


def _require_same_inputs(saved_by: dict[str, Any], attempt: dict[str, Any]) -> None:
    """Another run has been asked to go on from here, whatever its inputs."""
    before, now = saved_by["inputs"], attempt["inputs"]
    for name in (name for name in now if saved_by["run"] == attempt["run"] and before.get(name) != now[name]):
        raise PreparationError(f"the input {name} has changed since they were saved; run the step anew to start over")


def _read(place: Place, parts: list[Part]) -> dict[str, Files]:
    if not whole(parts):
        raise PreparationError("the save from which this attempt goes on has been removed")
    return dict(zip((part.replica for part in parts), in_parallel(lambda part: place.read(part.key)["files"], parts)))


def _link(targets: dict[Path, Path]) -> None:
    """After all files, so that none is written through a link."""
    for path in targets:
        path.parent.mkdir(parents=True, exist_ok=True)
    for path, target in targets.items():
        path.symlink_to(os.path.relpath(target, path.parent))
