"""Apache Submarine's specs: the job, ad hoc and experiment forms, and templates of the last."""

import shlex
from typing import Any

from trainstep.errors import FieldPath
from trainstep.spec.formats.translation import Translation
from trainstep.spec.parameters import PLACEHOLDER

_SETTINGS = {"image": "image", "cmd": "command", "envVars": "env"}
_IDENTITY = {"name": "name", "namespace": "namespace"}
_SECTIONS = {
    "meta": {**_IDENTITY, **_SETTINGS, "framework": "kind"},
    "librarySpec": {**_SETTINGS, "name": "kind"},
    "environment": {"image": "image"},
}
_TASK = {**_SETTINGS, "replicas": "replicas", "resources": "resources"}
# These describe the experiment to Submarine's own server, and do not change what runs.
_DESCRIPTIVE = ("type", "version", "description", "author", "tags", "experimentId")


def recognises(data: dict[str, Any]) -> bool:
    return "kind" not in data and any(key in data for key in ("taskSpecs", "meta", "experimentSpec"))


def translate(data: dict[str, Any]) -> Translation:
    job = Translation()
    root: FieldPath = ("experimentSpec",) if "experimentSpec" in data else ()
    known = (*_IDENTITY, *_SETTINGS, *_SECTIONS, *_DESCRIPTIVE, "taskSpecs", "spec", "code", "Code")
    top = job.mapping(data["experimentSpec"] if root else data, root, known)
    _take(job, (), top, {**_IDENTITY, **_SETTINGS}, root)
    for section, names in _SECTIONS.items():
        origin = (*root, section)
        _take(job, (), job.mapping(top.get(section), origin, (*names, *_DESCRIPTIVE)), names, origin)
    for key in ("code", "Code"):
        _code(job, job.mapping(top.get(key), (*root, key), ("syncMode", "url", "branch")), (*root, key))

    origin = job.origins["roles",] = (*root, "taskSpecs" if "taskSpecs" in top else "spec")
    tasks = job.mapping(top.get(str(origin[-1])), origin)
    job.put(("kind",), tasks.pop("type", None), (*origin, "type"))
    for key, task in tasks.items():
        job.put(("roles", key), {}, (*origin, key))
        # A task's `name` is its container's, which the kind decides.
        _take(job, ("roles", key), job.mapping(task, (*origin, key), (*_TASK, "name")), _TASK, (*origin, key))
    return job


def _take(job: Translation, path: FieldPath, fields: dict[str, Any], names: dict[str, str], origin: FieldPath) -> None:
    for key in (key for key in names if key in fields):
        value = fields[key]
        if key == "cmd" and isinstance(value, str):
            try:
                value = shlex.split(PLACEHOLDER.sub(r"{{\1}}", value))
            except ValueError:
                job.refuse((*origin, key), "has a quote that is never closed")
                continue
        job.put((*path, names[key]), value, (*origin, key))


def _code(job: Translation, code: dict[str, Any], origin: FieldPath) -> None:
    mode = str(code.get("syncMode")).lower()
    if mode == "docker":
        job.put(("image",), code.get("url"), (*origin, "url"))
    elif mode == "git":
        job.put(("source", "git"), code.get("url"), (*origin, "url"))
        job.put(("source", "ref"), code.get("branch"), (*origin, "branch"))
    elif code:
        job.refuse((*origin, "syncMode"), "should be docker or git")
