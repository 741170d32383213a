"""Reads a `source` file or folder from this machine. `folders` chooses the files."""

import base64
import os
import warnings
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from pydantic import TypeAdapter

from trainstep.errors import InvalidJob, JobWarning, refusal
from trainstep.spec.shipping.folders import Folder
from trainstep.spec.source import MOST_LISTED, File, Source, SourceOrText, check_size


def read_source(source: Source) -> Source:
    """The same source with the files under `path` read in, so that it no longer needs this machine."""
    return source if source.path is None else _read(source.path, _screened)


def shipped_files(given: object, folder: Path) -> Source | None:
    """A `source` in any form that the field takes, read. None if it is a URL, which pods fetch for themselves."""
    source: Source = TypeAdapter(SourceOrText).validate_python(given)
    if source.path:
        return read_source(source.beside(folder))
    return source if source.files else None


def read_unscreened(source: Source) -> Source | None:
    """With what `read_source` keeps back, to recognise a job that was given all of it. None if none can have been."""
    try:
        return None if source.path is None else _read(source.path, Folder.unscreened_files)
    except InvalidJob:
        return None


def _screened(folder: Folder) -> Iterator[Path]:
    yield from folder.files()
    if note := folder.note():
        warnings.warn(note, JobWarning, stacklevel=1)


def _read(where: str, files_of: Callable[[Folder], Iterator[Path]]) -> Source:
    try:
        root = Path(os.path.expanduser(where))  # noqa: PTH111 (it never raises)
        if root.is_file():
            paths = {root.name: root}
        else:
            folder = Folder(root)
            paths = {path.relative_to(folder.root).as_posix(): path for path in islice(files_of(folder), MOST_LISTED)}
        check_size({name: path.stat().st_size for name, path in paths.items()}, ("source",))
        files = {
            name: File(
                base64=base64.b64encode(path.read_bytes()).decode(),
                executable=bool(path.stat().st_mode & 0o100),
            )
            for name, path in sorted(paths.items())
        }
    except OSError as error:
        raise refusal(("source",), f"cannot read {error.filename}: {error.strerror}") from None
    try:
        return Source(files=files)
    except InvalidJob as error:
        raise refusal(("source",), f"a file cannot be shipped under its name: {error.problems[0].message}") from None
