"""A job in our own fields, which remembers where in the original each one came from."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from trainstep.errors import FieldPath, Problem
from trainstep.spec.model import MOST_PROBLEMS, nearest

# What the server, kubectl or an earlier run of ours added to a manifest.
_SERVER_METADATA = (
    "creationTimestamp deletionGracePeriodSeconds deletionTimestamp generation managedFields "
    "resourceVersion selfLink uid"
)
_ADDED_KEYS = ("trainstep/", "kubectl.kubernetes.io/last-applied-configuration")


@dataclass
class Translation:
    fields: dict[str, Any] = field(default_factory=dict)
    origins: dict[FieldPath, FieldPath] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def put(self, path: FieldPath, value: Any, origin: FieldPath) -> None:
        if value is None:
            return
        parent: Any = self.fields
        for part in path[:-1]:
            parent = parent.setdefault(part, {})
        if parent.setdefault(path[-1], value) != value:
            other = ".".join(map(str, self.origins.get(path, path)))
            self.refuse(origin, f"disagrees with {other}; keep one")
        self.origins.setdefault(path, origin)

    def refuse(self, origin: FieldPath, message: str) -> None:
        self.problems.append(Problem(origin, message))

    def mapping(self, value: Any, origin: FieldPath, known: Iterable[str] | None = None) -> dict[str, Any]:
        """The fields of `value`, which should be a mapping of `known` ones."""
        if not isinstance(value, Mapping | None):
            self.refuse(origin, "should be a mapping")
            return {}
        found = {key: item for key, item in (value or {}).items() if item is not None}
        if known is None:
            return found
        names = list(known)
        for key in (key for key in found if key not in names and len(self.problems) < MOST_PROBLEMS):
            self.refuse((*origin, key), f"unknown field; {nearest(key, names)}")
        return {key: item for key, item in found.items() if key in names}

    def take_metadata(self, manifest: Mapping[str, Any]) -> None:
        """Reads the outside of a Kubernetes object: all but its `spec`."""
        self.mapping(manifest, (), ("apiVersion", "kind", "metadata", "spec", "status"))
        if isinstance(version := manifest.get("apiVersion"), str) and re.fullmatch(r"[!-~]+", version):
            self.put(("imported_from",), version.lower(), ("apiVersion",))
        metadata = self.mapping(manifest.get("metadata"), ("metadata",))
        self.origins["job_template", "metadata"] = ("metadata",)
        if "name" not in metadata and isinstance(metadata.get("generateName"), str):
            metadata["name"] = metadata["generateName"].rstrip("-")
        for key, value in without_added(metadata).items():
            if key in ("name", "namespace"):
                self.put((key,), value, ("metadata", key))
            elif key == "ownerReferences" and "uid" in metadata:
                self.notes.append("metadata.ownerReferences: left out, since they own the exported job")
            elif key != "generateName":
                self.put(("job_template", "metadata", key), value, ("metadata", key))

    def restore(self, problem: Problem) -> Problem:
        """The problem with its path as it is in the original."""
        for length in range(len(problem.path), 0, -1):
            if (origin := self.origins.get(problem.path[:length])) is not None:
                return replace(problem, path=origin + problem.path[length:])
        return problem


def without_added(metadata: Mapping[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in metadata.items() if key not in _SERVER_METADATA.split()}
    for key in ("labels", "annotations"):
        if isinstance(kept.get(key), dict):
            kept[key] = {name: value for name, value in kept[key].items() if not name.startswith(_ADDED_KEYS)}
    return {key: value for key, value in kept.items() if value != {}}
