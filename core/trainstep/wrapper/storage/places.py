"""A folder or a file in a store, by way of obstore."""

from __future__ import annotations

import json
import os
import sys
from contextlib import suppress
from datetime import timedelta
from functools import lru_cache
from pathlib import Path
from typing import IO, Any, Iterator, NamedTuple

from obstore import exceptions
from obstore.store import from_url

from .layout import ENGINE_STORE

MISSING = (FileNotFoundError, exceptions.NotFoundError)
FORBIDDEN = (PermissionError, exceptions.PermissionDeniedError, exceptions.UnauthenticatedError)

_LONGEST_REQUEST = timedelta(minutes=3)  # then a connection counts as dead, and the request is made again


class Stored(NamedTuple):
    size: int
    tag: str | None  # changes with the content


class Place:
    """Names are relative to it. The empty name is the place itself, as a file."""

    def __init__(self, uri: str, patience: float) -> None:
        self.uri = uri
        scheme, _, rest = uri.rpartition("://") if uri.startswith("/") else uri.partition("://")
        bucket, _, path = rest.partition("/")
        root = f"{'s3' if scheme == 'minio' else scheme or 'file'}://{bucket}/"
        is_engines = ENGINE_STORE in os.environ and f"{uri}/".startswith(os.environ[ENGINE_STORE])
        self._store, self._path = (_engines_client if is_engines else _client)(root, patience), path.strip("/")
        self.is_bucket = not self._path

    def listing(self, folder: str = "") -> dict[str, Stored]:
        skipped = len(self._key(folder))
        found = (each for page in self._store.list(self._key(folder) or None, chunk_size=1000) for each in page)
        named = {each["path"][skipped:].lstrip("/"): Stored(each["size"], each["e_tag"]) for each in found}
        return {name: stored for name, stored in named.items() if name}

    def look_at(self, name: str) -> Stored:
        found = self._store.head(self._key(name))
        return Stored(found["size"], found["e_tag"])

    def read(self, name: str) -> Any:
        return json.loads(bytes(self._store.get(self._key(name)).bytes()))

    def write(self, name: str, record: Any, *, unless_there: bool = False) -> None:
        with suppress(exceptions.AlreadyExistsError):
            data = json.dumps(record).encode()
            self._store.put(self._key(name), data, mode="create" if unless_there else "overwrite", use_multipart=False)

    def pieces(self, name: str, start: int, end: int, tag: str | None) -> Iterator[Any]:
        options = {"range": (start, end), **({"if_match": tag} if tag else {})}
        yield from self._store.get(self._key(name), options=options).stream(1 << 19)

    def put(self, name: str, content: IO[bytes] | bytes, **options: Any) -> None:
        self._store.put(self._key(name), content, **options)

    def delete(self, name: str) -> None:
        with suppress(*MISSING):  # another replica may tidy up too
            self._store.delete(self._key(name))

    def _key(self, name: str) -> str:
        return f"{self._path}/{name}".strip("/")


@lru_cache(maxsize=None)
def _engines_client(root: str, patience: float) -> Any:
    """A client reads the environment when it is made, and would mix the job's session token with the engine's keys."""
    usual, prefix = dict(os.environ), f"{ENGINE_STORE}_"
    own = {name[len(prefix) :]: value for name, value in usual.items() if name.startswith(prefix)}
    has_keys = any("KEY" in name for name in own)
    replaced = ("AWS_", "GOOGLE_", "SERVICE_ACCOUNT") if has_keys else ("AWS_ENDPOINT",)
    try:
        for name in (name for name in usual if name.startswith(replaced)):
            del os.environ[name]
        os.environ.update(own)
        return _client.__wrapped__(root, patience)
    finally:
        os.environ.clear()
        os.environ.update(usual)


@lru_cache(maxsize=None)
def _client(root: str, patience: float) -> Any:
    options: Any = {"timeout": _LONGEST_REQUEST, "allow_http": True}
    retries: Any = {"max_retries": 10_000, "retry_timeout": timedelta(seconds=patience)}
    if root.startswith("file:"):
        return from_url(root, automatic_cleanup=True)
    # Amazon's own clients have this switch. With it and no credentials, a bucket can only be public.
    has_no_metadata = os.environ.get("AWS_EC2_METADATA_DISABLED", "").lower() == "true"
    has_identity = any(name.startswith(("AWS_ACCESS_KEY", "AWS_WEB_IDENTITY", "AWS_CONTAINER_")) for name in os.environ)
    config: Any = {"skip_signature": True} if root.startswith("s3") and has_no_metadata and not has_identity else None
    try:
        return from_url(root, config=config, client_options=options, retry_config=retries)
    except exceptions.GenericError as error:
        # It wants them even for plain HTTP, and a small image has only those that came with Python's packages.
        if "No CA certificates" not in str(error) or not (bundle := _pythons_certificates()):
            raise
        os.environ["SSL_CERT_FILE"] = bundle
        return from_url(root, config=config, client_options=options, retry_config=retries)


def _pythons_certificates() -> str | None:
    files = (Path(folder, place, "certifi/cacert.pem") for folder in sys.path for place in ("", "pip/_vendor"))
    return next((str(file) for file in files if file.exists()), None)
