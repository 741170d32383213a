"""What a trainer has written into one of its folders."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Iterator

from ..pod import PreparationError


def files_in(folder: Path, *, keep_links: bool = False) -> dict[str, Path]:
    """By their relative names. A link is followed, unless it is to be kept and stays inside the folder."""

    def below(here: Path) -> Iterator[Path]:
        for path in sorted(here.iterdir()):
            if keep_links and link_in(folder, path):
                yield path
            elif path.is_dir():
                yield from below(path)
            elif path.is_file():
                yield path
            elif path.is_symlink():
                raise PreparationError(f"{path.relative_to(folder)} is a link that leads nowhere")

    return {path.relative_to(folder).as_posix(): path for path in below(folder)} if folder.is_dir() else {}


def link_in(folder: Path, path: Path) -> str | None:
    """The name within `folder` that a link stands for."""
    target = Path(os.path.realpath(path)) if path.is_symlink() else None
    return target.relative_to(folder.resolve()).as_posix() if target and folder.resolve() in target.parents else None


def mark_of(path: Path) -> list[int]:
    """Any write changes it."""
    status = path.stat() if path.is_file() else path.lstat()
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def require_unchanged(files: dict[str, Path], marks: dict[str, list[int]]) -> None:
    for name in (name for name, path in files.items() if mark_of(path) != marks[name]):
        raise PreparationError(f"{name} changed while it was being uploaded; finish writing it first")
