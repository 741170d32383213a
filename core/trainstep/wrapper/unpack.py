"""Fills the source folder: from the parts in the job's ConfigMaps, from the URL of an archive, or from git."""

from __future__ import annotations

import hashlib
import os
import shutil
import stat
import subprocess
import tarfile
import tempfile
import time
import zipfile
from functools import partial
from http.client import HTTPException
from pathlib import PurePosixPath
from typing import IO, Any, Callable, Iterator, NamedTuple
from urllib.error import HTTPError
from urllib.request import urlopen

from .git import PREAMBLE
from .pod import GIVEN, SOURCE, VERSION, WORK, PreparationError

_PAUSES = (1, 4, 15)  # before a download is tried again
_SILENCE_SECONDS = 60


class Entry(NamedTuple):
    path: PurePosixPath
    executable: bool
    open: Callable[[], Any]
    link: str | None = None


def fetch(source: dict[str, Any]) -> str:
    """Returns the version that it has put there."""
    if "script" in source:
        return _clone(source["script"], source["env"])
    with tempfile.TemporaryFile(dir=WORK) as archive:
        if "archive" in source:
            version = _download(source["archive"], source.get("digest"), archive)
        else:
            version = source["version"]
            archive.writelines((GIVEN / name).read_bytes() for name in source["parts"])
        try:
            entries = list(_entries(archive))
            _extract(_without_top_folder(entries) if "archive" in source else entries)
        except PreparationError:
            raise
        except Exception as error:  # for a damaged file, tarfile and zipfile raise errors of a dozen classes
            reason = "it is no tar or zip file" if isinstance(error, tarfile.ReadError) else error
            raise PreparationError(f"unpack its source: {reason}") from None
    return version


def _clone(script: str, variables: dict[str, str]) -> str:
    if not shutil.which("git"):
        raise PreparationError("fetch its source: the image has no git; give the URL of an archive")
    done = subprocess.run(
        ["sh", "-c", PREAMBLE + script, "clone", str(SOURCE), str(GIVEN)],
        env={**os.environ, **variables},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if "No user exists for uid" in done.stderr:
        advice = "add that user or nss_wrapper to the image, or use HTTPS"
        raise PreparationError(f"fetch its source: ssh needs user {os.getuid()} in /etc/passwd; {advice}")
    if done.returncode:
        raise PreparationError(f"fetch its source: {' '.join(done.stderr.split())[-600:]}")
    return done.stdout.rpartition(VERSION)[2].strip()


def _download(url: str, expected: str | None, archive: IO[bytes]) -> str:
    shown = url.partition("?")[0]  # a signed URL's query is a secret
    for pause in (*_PAUSES, None):
        try:
            version = _save(url, archive)
            break
        except (OSError, HTTPException) as error:
            is_final = isinstance(error, HTTPError) and error.code < 500 and error.code != 429
            if pause is None or is_final or url.startswith("file:"):
                raise PreparationError(f"download {shown}: {str(error).replace(url, shown)}") from None
            time.sleep(pause)
    if expected and version != expected:
        raise PreparationError(f"use {shown}: its digest is {version}, and must be {expected}")
    return version


def _save(url: str, archive: IO[bytes]) -> str:
    archive.seek(0)
    archive.truncate()
    digest = hashlib.sha256()
    with urlopen(url, timeout=_SILENCE_SECONDS) as response:
        while piece := response.read(1 << 20):
            digest.update(piece)
            archive.write(piece)
        if getattr(response, "length", None):
            raise OSError("the connection closed before the end")
    return f"sha256:{digest.hexdigest()}"


def _entries(archive: IO[bytes]) -> Iterator[Entry]:
    """Files and links. Folders follow from their paths, and devices have no place in a source."""
    archive.seek(0)
    is_zip = archive.read(2) == b"PK"
    archive.seek(0)
    if is_zip:
        zipped = zipfile.ZipFile(archive)
        for item in zipped.infolist():
            mode = item.external_attr >> 16
            link = zipped.read(item).decode() if stat.S_ISLNK(mode) else None
            if not item.is_dir() and not item.filename.startswith("__MACOSX/"):
                yield Entry(_inside(item.filename), bool(mode & 0o100), partial(zipped.open, item), link)
        return
    tar = tarfile.open(fileobj=archive)  # noqa: SIM115 (the entries read from it later)
    for member in tar.getmembers():
        if member.isfile() or member.islnk() or member.issym():
            link = member.linkname if member.issym() else None
            yield Entry(_inside(member.name), bool(member.mode & 0o100), partial(tar.extractfile, member), link)


def _inside(name: str) -> PurePosixPath:
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts or not path.parts:
        raise PreparationError(f"unpack its source: {name} lies outside the archive's folder")
    return path


def _without_top_folder(entries: list[Entry]) -> list[Entry]:
    """Forges put a repository's files into one folder that is named after the commit."""
    tops = {entry.path.parts[0] for entry in entries}
    if len(tops) > 1 or any(len(entry.path.parts) == 1 for entry in entries):
        return entries
    return [entry._replace(path=PurePosixPath(*entry.path.parts[1:])) for entry in entries]


def _extract(entries: list[Entry]) -> None:
    links = {entry.path for entry in entries if entry.link is not None}
    for entry in entries:
        if not links.isdisjoint(entry.path.parents):
            raise PreparationError(f"unpack its source: {entry.path} lies behind a link")
        file = SOURCE / entry.path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.unlink(missing_ok=True)  # a container that starts again finds the work half done
        if entry.link is not None:
            file.symlink_to(entry.link)
            continue
        with entry.open() as content, file.open("wb") as copy:
            shutil.copyfileobj(content, copy)
        file.chmod(0o755 if entry.executable else 0o644)
