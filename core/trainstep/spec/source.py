"""Training code that is in no image: a file, a folder, an archive or a git repository."""

import base64
import json
import os
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from trainstep.errors import FieldPath, refusal
from trainstep.spec.model import Model
from trainstep.spec.names import digest
from trainstep.spec.settings import require_one
from trainstep.spec.values import Name, Text, is_template, matching

MAX_BYTES = 10 << 20
MAX_FILES = 5000
_GIT_URL = r"(https?|ssh|git|file)://[^\s]+|[\w.]+@[\w.-]+:[^\s]+"
_ARCHIVE_URL = r"(https?|file)://[^\s?#]+\.(zip|tar|tgz|tar\.(gz|bz2|xz))([?#]\S*)?"
MOST_LISTED = 10 * MAX_FILES  # a home folder is refused without being walked to its end


def _inside(path: str) -> str:
    if path.startswith("..") or {"", ".", ".."} & set(path.split("/")):  # Kubernetes keeps `..name` for itself
        raise ValueError(f"{path[:80]!r} should be a path inside the folder that does not start with '..'")
    return path


def _decodable(text: str) -> str:
    base64.b64decode(text, validate=True)
    return text


class File(Model):
    base64: Annotated[Text, AfterValidator(_decodable)] = Field(repr=False)
    executable: bool = False

    @property
    def size(self) -> int:
        return len(self.base64.rstrip("=")) * 3 // 4


def _sha256(text: str) -> str:
    return text if is_template(text) else f"sha256:{text.lower().removeprefix('sha256:')}"


class Source(Model):
    """Code to put in the replicas' working directory. `files` is what `path` becomes once it is read."""

    _synonyms: ClassVar = {"url": "git", "branch": "ref", "sha256": "digest"}

    path: Annotated[Text, matching(r"(?s).+", "the path of a file or a folder")] | None = None
    files: dict[Annotated[Text, AfterValidator(_inside)], File] | None = None
    git: Annotated[Text, matching(_GIT_URL, "a git URL such as https://example.com/code.git")] | None = None
    ref: Annotated[Text, matching(r"\w[^\s:]*", "a branch, a tag or a full commit id")] | None = None
    secret: Name | None = None
    image: Name | None = None
    archive: Annotated[Text, matching(r"(https?|file)://\S+", "the URL of a tar or zip file")] | None = Field(
        default=None, repr=False
    )
    digest: (
        Annotated[Text, matching(r"(sha256:)?[0-9a-fA-F]{64}", "a SHA-256 in hexadecimal"), AfterValidator(_sha256)]
        | None
    ) = None

    @model_validator(mode="after")
    def _consistent(self) -> "Source":
        require_one(self, "path", "git", "archive", "files")
        for name in ("ref", "secret", "image"):
            if getattr(self, name) and not self.git:
                raise refusal((name,), "goes with `git` only; remove it")
        if self.digest and not self.archive:
            raise refusal(("digest",), "goes with `archive` only; remove it")
        if self.git and re.match(r"https?://[^/]*@|\w+://[^/]*:[^/]*@", self.git):
            raise refusal(("git",), "holds credentials; put them in a Secret and name it in `secret`")
        if self.archive and re.match(r"\w+://[^/]*@", self.archive):
            raise refusal(("archive",), "holds credentials; use a signed URL, or `git` with a `secret`")
        if self.files is not None:
            check_size({name: file.size for name, file in self.files.items()}, ())
        return self

    @property
    def version(self) -> str | None:
        """None where only the pods can learn it."""
        if self.files is None:
            return self.digest
        content = [(path, file.executable, file.base64) for path, file in sorted(self.files.items())]
        return f"sha256:{digest(json.dumps(content), 64)}"

    def beside(self, folder: Path) -> "Source":
        """The same source, with a relative `path` taken to start in that folder."""
        if self.path is None:
            return self
        return Source(path=str(folder / os.path.expanduser(self.path)))  # noqa: PTH111 (it never raises)

    def pinned(self, version: str) -> "Source":
        """The same source, held to a version that it had earlier."""
        if self.git:
            return self.model_copy(update={"ref": version.removeprefix("commit ")})
        return self.model_copy(update={"digest": version}) if self.archive else self


def _source(value: Any) -> Any:
    if isinstance(value, str) and re.fullmatch(_GIT_URL, value):
        value = {"url": value}
    if isinstance(value, Mapping) and re.fullmatch(_ARCHIVE_URL, str(value.get("url"))) and "archive" not in value:
        return {"archive" if key == "url" else key: item for key, item in value.items()}
    return {"path": value} if isinstance(value, str | os.PathLike) else value


SourceOrText = Annotated[Source, BeforeValidator(_source, json_schema_input_type=Source | str)]


def check_size(sizes: dict[str, int], field: FieldPath) -> None:
    if not sizes:
        raise refusal(field, "has no files that are not ignored")
    advice = "List what is not needed in .trainstepignore, or use the URL of an archive or of a git repository"
    if len(sizes) > MAX_FILES:
        count = f"{len(sizes):,}{' or more' if len(sizes) == MOST_LISTED else ''}"
        folders = Counter(name.partition("/")[0] + "/" for name in sizes if "/" in name)
        fullest = "".join(f", {number:,} of them in {folder}" for folder, number in folders.most_common(1))
        raise refusal(field, f"has {count} files{fullest}, and the limit is {MAX_FILES:,}. {advice}")
    if sum(sizes.values()) > MAX_BYTES:
        largest = ", ".join(f"{n} ({sizes[n] // 1024} KiB)" for n in sorted(sizes, key=sizes.__getitem__)[:-4:-1])
        raise refusal(field, f"is over the limit of {MAX_BYTES >> 20} MiB; the largest files are {largest}. {advice}")
