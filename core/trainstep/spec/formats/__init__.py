"""Readers that turn the formats people already have into our own fields."""

from typing import Any

from trainstep.spec.formats import kubeflow, submarine, trainjob
from trainstep.spec.formats.translation import Translation


def is_job(data: Any) -> bool:
    """Whether a document is meant as a job, as opposed to the PVC or the runtime beside it."""
    if not isinstance(data, dict):
        return False
    if "apiVersion" in data:
        return kubeflow.recognises(data) or trainjob.recognises(data)
    return True


def translate(data: dict[str, Any]) -> Translation:
    for reader in (trainjob, kubeflow, submarine):
        if reader.recognises(data):
            translation: Translation = reader.translate(data)
            return translation
    return Translation(data)
