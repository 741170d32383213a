"""What a function gets for a parameter such as `Input[Dataset]` or `Output[Model]`, in an image that has no kfp.

Each output is a file or a folder of its name in the model's folder, so it is stored as part of the model.
"""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from .storage.layout import MODEL_VARIABLE, input_variable


class Artifact:
    """Its files are at `path`. As in KFP, a change to `uri` or to `path` changes the other."""

    def __init__(self, name: str, uri: str, metadata: dict[str, Any], mounts: dict[str, str]) -> None:
        self.name, self.uri, self.metadata, self.custom_path = name, uri, metadata, ""
        self._mounts = mounts  # paths, by their URIs

    @property
    def path(self) -> str:
        return self.custom_path or self._moved(self.uri, self._mounts)

    @path.setter
    def path(self, path: str) -> None:
        self.uri = self._moved(os.fspath(path), {path: uri for uri, path in self._mounts.items()})

    def set_path(self, path: str) -> None:
        self.custom_path = os.fspath(path)

    @property
    def framework(self) -> str:
        return str(self.metadata.get("framework", ""))

    @framework.setter
    def framework(self, framework: str) -> None:
        self.metadata["framework"] = framework

    def log_metric(self, metric: str, value: float) -> None:
        self.metadata[metric] = value

    def gather(self) -> None:
        """Makes what is at a path of the function's own choice part of what is stored."""
        if self.custom_path and Path(self.custom_path).exists():
            usual, chosen = Path(self._moved(self.uri, self._mounts)), Path(self.custom_path).resolve()
            with suppress(FileExistsError):  # another rank of this pod may have been here
                usual.symlink_to(chosen)
            if usual.resolve() != chosen:
                raise ValueError(f"the artifact {self.name} was written at both {usual.resolve()} and {chosen}")

    def _moved(self, place: str, moves: dict[str, str]) -> str:
        for old, new in moves.items():
            if f"{place}/".startswith(f"{old.rstrip('/')}/"):
                return new + place[len(old) :]
        if not moves:
            raise ValueError(f"the artifact {self.name} has only metadata; for files, use a Dataset or an Artifact")
        raise ValueError(f"the artifact {self.name} cannot be at {place}; stay in {next(iter(moves))}")


def artifacts_of(described: dict[str, Any], setup: dict[str, Any]) -> tuple[dict[str, Artifact], dict[str, Artifact]]:
    """A function's inputs and its outputs, by their parameters."""
    store, downloaded = setup.get("store", {}).get("model"), setup.get("inputs", {})
    inputs, outputs = {}, {}
    for name, about in described.items():
        if about.get("is_output"):
            mounts = {store: os.environ[MODEL_VARIABLE]} if store else {}
            outputs[name] = Artifact(name, f"{store}/{name}" if store else "", {}, mounts)
        elif uri := downloaded.get(name) or about.get("uri"):  # or else the parameter has its default
            mounts = {uri: os.environ[input_variable(name)]} if name in downloaded else {}
            inputs[name] = Artifact(about.get("name") or name, uri, about.get("metadata", {}), mounts)
    return inputs, outputs
