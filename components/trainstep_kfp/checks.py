"""Refuses, while the pipeline is compiled, what is wrong with a job whatever its run-time values turn out to be."""

from collections.abc import Mapping
from typing import Any

from trainstep.engine import backend_name
from trainstep.engine.drafts import Document, check_draft
from trainstep_kfp.runtime.inputs import MARK, fill_inputs
from trainstep_kfp.runtime.storage import with_storage

_SOME_TEXT = "{{$}}"  # the model checks the form of no text that is a template


def is_unknown(value: Any) -> bool:
    return isinstance(value, str) and MARK in value


def has_unknown(data: Any) -> bool:
    if isinstance(data, dict):
        return any(map(has_unknown, (*data, *data.values())))
    return is_unknown(data)


def check_backend(name: Any) -> None:
    if name and not is_unknown(name):
        backend_name(str(name))


def check_job(document: Document, arguments: Mapping[str, Any], types: Mapping[str, str]) -> None:
    def with_stand_ins(data: Any, number: int) -> Any:
        stand_ins = {name: number if type_ in ("Integer", "Float") else _SOME_TEXT for name, type_ in types.items()}
        return fill_inputs(data, stand_ins.get)

    keywords = {name: value for name, value in with_storage(arguments, "/kfp").items() if value != ""}
    keywords.pop("allow_failure", None)
    check_backend(keywords.pop("backend", None))
    check_draft(document, keywords, is_unknown, with_stand_ins)
