"""A local job's folder. Its files are all that the backend and the job's supervisor share."""

import fcntl
import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path

from trainstep.errors import ClusterError
from trainstep.spec.templates import Json

VERSION = 1
NAME_TAKEN = 75  # the exit code of a supervisor that finds another job in its folder
_LITTER_SECONDS = 3600


def root() -> Path:
    state = os.environ.get("XDG_STATE_HOME") or "~/.local/state"
    return Path(os.environ.get("TRAINSTEP_LOCAL_DIR") or f"{state}/trainstep").expanduser().absolute()


def stamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, timezone.utc).isoformat(timespec="microseconds")


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def job(self) -> Path:
        """The manifest, and the folders that it runs and saves in. The backend writes it."""
        return self.path / "job.json"

    @property
    def status(self) -> Path:
        """The job's status and its pods, as Kubernetes would have them. The supervisor writes it."""
        return self.path / "status.json"

    @property
    def lock(self) -> Path:
        """Locked for as long as the supervisor lives, which no reused process id can fake."""
        return self.path / "supervisor.lock"

    @property
    def stop(self) -> Path:
        """If it exists, every replica is to be stopped."""
        return self.path / "stop"

    @property
    def deleted(self) -> Path:
        return self.path / "deleted"

    @property
    def source(self) -> Path:
        return self.path / "source"

    @property
    def given(self) -> Path:
        return self.path / "given"

    @property
    def tools(self) -> Path:
        return self.path / "tools"

    @property
    def work(self) -> Path:
        return self.path / "work"

    @property
    def secrets(self) -> Path:
        """A link to the files of the job's Secret, which are kept elsewhere."""
        return self.path / "secrets"

    def log(self, pod: str) -> Path:
        return self.path / f"{pod}.log"

    def is_supervised(self) -> bool:
        try:
            with self.lock.open("rb") as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        except FileNotFoundError:
            pass
        return False

    def ask_to_stop(self) -> None:
        with suppress(FileNotFoundError):
            self.stop.touch()

    def ends_within(self, seconds: float) -> bool:
        """Waits for the supervisor of a job that was asked to stop. A namesake that follows it has no `stop`."""
        give_up = time.monotonic() + seconds
        while self.is_supervised() and self.stop.exists():
            if time.monotonic() > give_up:
                return False
            time.sleep(0.02)
        return True


@contextmanager
def locked(file: Path) -> Iterator[int]:
    """The descriptor holds the lock, also in a process that inherits it."""
    with file.open("w") as stream:
        fcntl.flock(stream, fcntl.LOCK_EX)
        yield stream.fileno()


def remove_litter(jobs: Path) -> None:
    """The folders of those who were killed while they submitted or deleted a job."""
    for path in (*jobs.glob(".draft-*"), *jobs.glob(".deleted-*")):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - _LITTER_SECONDS:
                shutil.rmtree(path)


def uid_in(record: Json) -> str:
    return str(record["manifest"]["metadata"]["uid"])


def read(file: Path) -> Json | None:
    try:
        content: Json = json.loads(file.read_bytes())
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return None
    if content["version"] > VERSION:
        raise ClusterError(f"{file} was written by a newer trainstep; upgrade, or remove its folder")
    return content


def write(file: Path, content: Json) -> None:
    """A reader sees the old content or the new, never a part, even after a power cut."""
    handle, draft = tempfile.mkstemp(dir=file.parent, prefix=".draft-")
    with os.fdopen(handle, "w") as stream:
        json.dump({**content, "version": VERSION}, stream)
        stream.flush()
        os.fsync(handle)
    Path(draft).replace(file)
