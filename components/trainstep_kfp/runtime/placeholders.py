"""Refuses text that means something to KFP or in a step's own pod, and nothing to the trainer.

It is checked when a pipeline is compiled, and again by the step, which has the run-time values.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from trainstep.engine import refusal
from trainstep.engine.drafts import FieldPath, fold

# The fields of a Go template, as in {{$.Values}}, start with a capital.
_PLACEHOLDER = re.compile(r'\{\{\$(\.[a-z][^{}]*)?\}\}|^\{"(Concat|IfPresent)": ')
# KFP's workspace, and where its launcher keeps artifacts and outputs. Not as the end of another path.
_STEP_PATH = re.compile(
    r"(?<![\w.~/})\0-])(?:file://)?"
    r"(/(kfp-workspace|tmp/kfp_outputs|tmp/kfp/outputs|(minio|s3|gcs)/[\w.-]+/v2/artifacts)(?![\w.-])[\w./-]*)"
)
_SHARE = "share files through a claim in `volumes`, or pass an artifact or its URI"


def check_placeholders(arguments: Mapping[str, Any]) -> None:
    texts = list(_texts({**arguments, "artifacts": None}, ()))  # their metadata is other tasks' text
    mounts = [text for path, text in texts if fold(str(path[-1])) == "mountpath"]
    for path, text in texts:
        if found := _PLACEHOLDER.search(text):
            raise refusal(path, f"has {found[0]}, which KFP does not replace for the trainer; {_advice(found[0])}")
        if path[0] == "source" or path[:2] == ("job", "source"):  # the step reads that itself
            continue
        for file in (found[1] for found in _STEP_PATH.finditer(text)):
            if not any(map(PurePosixPath(file).is_relative_to, mounts)):
                raise refusal(path, f"has {file}, a path that KFP gives only to a step's own pod; {_SHARE}")


def _advice(placeholder: str) -> str:
    if "workspace" in placeholder:
        return f"the job's pods have no workspace, so {_SHARE}"
    if placeholder.startswith("{{$.pipeline_"):
        return "write dsl's placeholder in the call itself; for a YAML component, as a whole argument"
    return (
        "pass the parameter, output or artifact itself. The trainer's outputs are its result and $TRAINSTEP_MODEL_URI"
    )


def _texts(data: Any, path: FieldPath) -> Iterator[tuple[FieldPath, str]]:
    if isinstance(data, str):
        yield path, data
    elif isinstance(data, Mapping):
        for key, value in data.items():
            yield from _texts(key, path or (str(key),))
            yield from _texts(value, (*path, str(key)))
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from _texts(item, (*path, index))
