"""What the two programs share: their input, their backend, and how they fail."""

import json
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from trainstep import TrainstepError
from trainstep.engine import Backend, Reporter, backend_name, open_backend
from trainstep_kfp.runtime.inputs import arguments_of
from trainstep_kfp.runtime.packages import ensure
from trainstep_kfp.runtime.placeholders import check_placeholders
from trainstep_kfp.runtime.start import Pod

_TERMINATION_MESSAGE = Path("/dev/termination-log")


@contextmanager
def execution(pod: Pod | None, executor_input: str) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """The arguments, and where the outputs go. A failed step has only its log, so the cause comes last."""
    warnings.showwarning = lambda message, *_, **__: Reporter().note(f"warning: {message}")
    given = json.loads(executor_input)
    try:
        arguments = arguments_of(given.get("inputs", {}))
        check_placeholders(arguments)
        yield arguments, given.get("outputs", {})
    except TrainstepError as error:
        if pod:  # Argo copies this to the run's own record
            with suppress(OSError), _TERMINATION_MESSAGE.open("r+", encoding="utf-8", errors="replace") as message:
                message.write(f"{error.result.reason}: {error.result.message}"[:500])
        for text in error.result.evidence():
            Reporter().note(text)
        sys.exit(f"trainstep: {error.result.reason}: {error.result.message}")


def backend_for(name: str | None, namespace: str | None) -> Backend:
    ensure(*(("psutil",) if backend_name(name) == "local" else ("kubernetes", "urllib3")))
    return open_backend(name, namespace)
