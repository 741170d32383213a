"""What the two programs share: their input, their backend, and how they fail."""

import json
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from trainstep.backends import backend_name, open_backend
from trainstep.backends.base import Backend
from trainstep.errors import TrainstepError
from trainstep.step.reporter import Reporter
from trainstep_kfp.runtime.inputs import arguments_of
from trainstep_kfp.runtime.packages import ensure


@contextmanager
def execution(executor_input: str) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """The arguments, and where the outputs go. A failed step has only its log, so the cause comes last."""
    warnings.showwarning = lambda message, *_, **__: Reporter().note(f"warning: {message}")
    given = json.loads(executor_input)
    try:
        yield arguments_of(given.get("inputs", {})), given.get("outputs", {})
    except TrainstepError as error:
        sys.exit(f"trainstep: {error.result.reason}: {error}")


def backend_for(name: str | None, namespace: str | None) -> Backend:
    ensure(*(("psutil",) if backend_name(name) == "local" else ("kubernetes", "urllib3")))
    return open_backend(name, namespace)
