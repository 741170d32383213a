"""Reads the connections that a job names. Only a worker does, as it submits an attempt."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from airflow.providers.common.compat.sdk import AirflowNotFoundException, BaseHook, redact

from trainstep import InfrastructureFailed, Reason, TrainingJob
from trainstep.engine import refusal
from trainstep.engine.drafts import (
    CloudAccess,
    ConnectionField,
    Connections,
    FieldPath,
    Problem,
    connections_in,
    named_texts,
    nearest,
    secrecy,
    sure_secrets,
)
from trainstep_airflow._cloud_variables import Unusable, cloud_access, extras_of
from trainstep_airflow._masking import mask

_NOT_MASKED = ("host", "port", "schema", "login")  # as in Airflow
_FIELDS = (*_NOT_MASKED, "password", "uri", "extra")
_NUMBER = re.compile(r"[-\d.]+")  # masked, it would be lost from the trainer's progress too
_SHORTEST_SURE = 5  # Airflow's own limit: a shorter one is in any log by chance


class _Missing(Exception):
    """No bad input: a secrets backend that is down looks the same, and somebody may add it before the next try."""


def read_connections(job: TrainingJob) -> Connections:
    connection_of = cache(_connection)  # or a rotation could fall between a login and its password
    fields: dict[ConnectionField, str] = {}
    clouds: dict[str, CloudAccess] = {}
    sure: set[str] = set()
    likely: set[str] = set()
    for path, reference in connections_in(job):
        try:
            connection = connection_of(reference.connection)
            if isinstance(reference, ConnectionField):
                text = fields[reference] = _field(connection, reference.field)
                named = [(reference.field, text), (str(path[-1]), text)]
                likely |= set() if reference.field in _NOT_MASKED or _NUMBER.fullmatch(text) else {text}
            else:
                access = clouds[reference.connection] = cloud_access(connection)
                named = [*access.variables.items(), *access.files.items()]
                likely |= {*access.files.values(), *(text for name, text in named if secrecy(name, text) != "none")}
        except _Missing as error:
            raise InfrastructureFailed(str(Problem(path, str(error))), Reason.MISSING_DEPENDENCY) from None
        except Unusable as error:
            raise refusal(path, f"the connection {reference.connection} {error}") from None
        _refuse_what_no_variable_holds(path, named)
        sure.update(_sure(named, connection))
    mask(sure)
    return Connections(fields, clouds, tuple(sorted(sure)), tuple(sorted(likely - sure)))


def _connection(name: str) -> Any:
    try:
        return BaseHook.get_connection(name)
    except AirflowNotFoundException:
        raise _Missing(f"Airflow has no connection {name!r}; add it, or correct its id") from None


def _field(connection: Any, name: str) -> str:
    extras = extras_of(connection)
    values = {**extras, **{f"extra.{key}": value for key, value in extras.items()}}
    values |= {each: getattr(connection, each) for each in _FIELDS if each != "uri"}
    value = connection.get_uri() if name == "uri" else values.get(name)
    if value in (None, ""):
        present = [each for each in _FIELDS if each == "uri" or values[each]] + [f"extra.{key}" for key in extras]
        advice = "fill it in" if name in _FIELDS else nearest(name, present)
        raise _Missing(f"the connection {connection.conn_id} has no {name}; {advice}")
    return value if isinstance(value, str) else json.dumps(value)


def _refuse_what_no_variable_holds(path: FieldPath, named: list[tuple[str, str]]) -> None:
    if any("\0" in text or text != text.encode(errors="replace").decode() for _, text in named):
        raise refusal(path, "the connection's value holds a NUL or half of a surrogate pair; encode it")


def _sure(named: list[tuple[str, str]], connection: Any) -> Iterator[str]:
    """A trainer may print only a part of a value, such as the password of a URI or the key in a JSON file."""
    parts = [*named, *(part for _, text in named for part in _parts(text))]
    if any(name == "uri" for name, _ in named):
        parts += named_texts(extras_of(connection))
    by_airflow = (text for _, text in parts if redact(text) == "***")
    return (text for text in (*sure_secrets(parts), *by_airflow) if len(text) >= _SHORTEST_SURE)


def _parts(text: str) -> Iterator[tuple[str, str]]:
    with suppress(ValueError):
        if isinstance(data := json.loads(text), dict):
            for name, part in named_texts(data):
                yield from [(name, part), *_parts(part)]
