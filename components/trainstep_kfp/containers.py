"""The container of a step, and the two settings that choose its image."""

import os
from collections.abc import Mapping
from pathlib import Path

from kfp.dsl import structures
from kfp.dsl.structures import InputSpec, OutputSpec

from trainstep_kfp.runtime import start

_IMAGE = "python:3.12-slim"
_START = Path(start.__file__).read_text("utf-8")


def prebuilt_image() -> str | None:
    """An image that has this very trainstep, so that pipelines need not hold its code."""
    return os.environ.get("TRAINSTEP_KFP_PREBUILT_IMAGE") or None


def component_spec(
    name: str,
    arguments: list[str],
    inputs: Mapping[str, InputSpec] | None = None,
    outputs: Mapping[str, str] | None = None,
) -> structures.ComponentSpec:
    container = structures.ContainerSpecImplementation(
        image=prebuilt_image() or os.environ.get("TRAINSTEP_KFP_IMAGE") or _IMAGE,
        command=["python3", "-c", _START],
        args=arguments,
    )
    return structures.ComponentSpec(
        name=name,
        implementation=structures.Implementation(container=container),
        inputs=dict(inputs or {}),
        outputs={output: OutputSpec(type_) for output, type_ in (outputs or {}).items()} or None,
    )
