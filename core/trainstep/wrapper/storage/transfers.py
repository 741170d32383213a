"""Moves files in parallel and in parts, in memory that does not depend on their size."""

from __future__ import annotations

import hashlib
import io
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, Callable, Iterable, NamedTuple, TypeVar

from ..pod import PreparationError
from .places import MISSING, Place, Stored
from .progress import Progress

_THREADS = 16
_RANGE = 32 << 20  # of a download; it is never in memory whole
_SMALL = 4 << 20  # a file up to this size is sent in one request
_CHUNK, _MOST_CHUNKS = 8 << 20, 9000  # S3 takes 10,000
_IN_FLIGHT = 64 << 20

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Wanted(NamedTuple):
    name: str  # in the store
    stored: Stored
    file: Path


def in_parallel(work: Callable[[Item], Outcome], items: Iterable[Item]) -> list[Outcome]:
    """The first failure drops the items that have not begun."""
    with ThreadPoolExecutor(_THREADS) as pool:
        return list(pool.map(work, items))


def inside(folder: Path, name: str) -> Path:
    if {"", ".", ".."} & set(name.split("/")):
        raise PreparationError(f"the name {name!r} leads out of its folder")
    return folder / name


def download(place: Place, wanted: list[Wanted], progress: Progress) -> None:
    progress.expect([each.stored.size for each in wanted])
    for folder in {each.file.parent for each in wanted}:
        folder.mkdir(parents=True, exist_ok=True)

    def fetch(part: tuple[Wanted, int]) -> None:
        (name, stored, file), position = part
        if not stored.size:
            _make_empty(place, name, file)
            return
        end = min(position + _RANGE, stored.size)
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as copy:
            copy.seek(position)
            for piece in place.pieces(name, position, end, stored.tag):
                progress.add(copy.write(piece))
            if copy.tell() != end:
                raise PreparationError(f"{file.name} is shorter than the {stored.size:,} bytes that it should have")

    in_parallel(fetch, ((each, start) for each in wanted for start in range(0, each.stored.size or 1, _RANGE)))
    progress.finish()


def _make_empty(place: Place, name: str, file: Path) -> None:
    """Consoles mark a folder with an empty object, which a listing shows like an empty file."""
    with suppress(*MISSING, IsADirectoryError):
        place.look_at(name)
        file.write_bytes(b"")


def upload(place: Place, files: dict[str, Path], progress: Progress) -> dict[str, str]:
    """Returns the digest of what it has sent of each."""
    sizes = {name: file.stat().st_size for name, file in files.items()}
    progress.expect(list(sizes.values()))

    def send(name: str) -> tuple[str, str]:
        chunk = max(_CHUNK, sizes[name] // _MOST_CHUNKS)
        with _Counted(files[name], progress) as content:
            if sizes[name] <= _SMALL:
                place.put(name, content.read(), use_multipart=False)
            else:
                at_once = max(_IN_FLIGHT // chunk, 1)
                place.put(name, content, use_multipart=True, chunk_size=chunk, max_concurrency=at_once)
            return name, content.digest.hexdigest()

    digests = in_parallel(send, (name for name in files if sizes[name] <= _SMALL))
    digests += map(send, (name for name in files if sizes[name] > _SMALL))  # each fills the line by itself
    progress.finish()
    return dict(digests)


def digests_of(files: dict[str, Path], progress: Progress) -> dict[str, str]:
    def digest_of(file: Path) -> str:
        with _Counted(file, progress) as content:
            while content.read(1 << 20):
                pass
            return content.digest.hexdigest()

    return dict(zip(files, in_parallel(digest_of, files.values())))


class _Counted(io.FileIO):
    def __init__(self, file: Path, progress: Progress) -> None:
        super().__init__(file)
        self._progress, self.digest = progress, hashlib.sha256()

    def read(self, size: Any = -1) -> bytes:
        data = super().read(size)
        self.digest.update(data)
        self._progress.add(len(data))
        return data
