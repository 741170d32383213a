"""Reads a connection's `eks` or `gke` extra."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import MISSING, fields
from importlib import import_module
from typing import Any, NamedTuple

from trainstep.engine import Cloud
from trainstep.engine.drafts import nearest


class _Kind(NamedTuple):
    provider: str
    example: dict[str, str]


CLOUDS = {
    "eks": _Kind("amazon", {"connection": "aws", "cluster": "gpus", "region": "eu-west-1"}),
    "gke": _Kind("google", {"connection": "gcp", "cluster": "gpus", "project": "research", "location": "us-east1"}),
}


def cloud_of(name: str, extra: Any, refusal: Callable[[str, str], Exception]) -> Cloud:
    """It asks nobody anything. `refusal` makes the error for a field and its problem."""
    kind = CLOUDS[name]
    with suppress(TypeError, ValueError):
        extra = json.loads(extra)  # a connection that is written as a URI has only texts
    if not isinstance(extra, dict):
        raise refusal(name, f"should be an object, such as {json.dumps(kind.example)}")
    try:
        cluster_class = import_module(f"trainstep_airflow._{name}").Cluster
    except ImportError as error:
        fix = f"install trainstep[{name}] on the workers and the triggerer"
        raise refusal(name, f"needs apache-airflow-providers-{kind.provider} ({error}); {fix}") from None

    given = {key: value for key, value in extra.items() if value not in ("", None)}
    known = {each.name: each for each in fields(cluster_class)}
    for key, value in given.items():
        if key not in known:
            raise refusal(f"{name}.{key}", f"unknown field; {nearest(key, known)}")
        if not isinstance(value, str):
            raise refusal(f"{name}.{key}", "should be a text")
        if value not in (choices := known[key].metadata.get("choices", [value])):
            raise refusal(f"{name}.{key}", f"should be one of {', '.join(choices)}")
    for key, field in known.items():
        if field.default is MISSING and key not in given:
            raise refusal(f"{name}.{key}", f"is required, as in {json.dumps(kind.example)}")
    cloud: Cloud = cluster_class(**given)
    return cloud
