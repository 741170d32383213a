"""Calls the job's function as one rank. Rank 0 hands back what it returns."""

from __future__ import annotations

import dataclasses
import inspect
import json
import os
import re
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import TracebackType
from typing import Any

from .artifacts import Artifact, artifacts_of
from .function import load
from .pod import ARTIFACTS, RANKS, RETURN_VALUE, SOURCE, read_json
from .results import RETURNED, Given, leave_message, sealed

_MOST_BYTES = 60 * 1024
_AT_START = dict(os.environ)  # the function may change them


def call() -> None:
    if SOURCE.is_dir():
        sys.path[:0] = dict.fromkeys((str(Path.cwd()), str(SOURCE)))
    else:
        sys.path.insert(0, str(Path.cwd()))
    del sys.argv[1:]
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    sys.excepthook = traceback.print_exception  # the built-in one reads a traceback's lines from the disk
    output = os.dup(1)  # the function may close its own, or point it elsewhere
    setup = read_json("setup.json")
    paths = {name: os.environ[variable] for name, variable in setup.get("parameters", {}).items()}
    inputs, outputs = artifacts_of(read_json("function.json").get("artifacts", {}), setup)
    try:
        function = load()
        value = function(**read_json("arguments.json"), **{**paths, **inputs, **outputs})
        if inspect.iscoroutine(value):
            value = import_module("asyncio").run(value)
        for artifact in outputs.values():
            artifact.gather()
        if _is_rank_zero():
            _hand_back(value, outputs, output)
    except Exception as error:
        _add_remedy(error)
        sys.excepthook(type(error), error, _from_the_users_code(error.__traceback__))
        _flush()
        if "mpi4py" in sys.modules or "mxnet" in sys.modules:  # at exit they would wait for their peers, for ever
            os._exit(1)
        sys.exit(1)


def _from_the_users_code(trace: TracebackType | None) -> TracebackType | None:
    while trace and trace.tb_frame.f_globals.get("__package__") == __package__:
        trace = trace.tb_next
    return trace


def _add_remedy(error: Exception) -> None:
    """For a pickle that names a class of the function's module, which has only what the function uses."""
    module = sys.modules.get(f"{__package__}.function")
    before_3_14 = rf"Can't get attribute '([\w.]+)' on {re.escape(repr(module))}"
    since = rf"module '{re.escape(getattr(module, '__name__', ''))}' has no attribute '(\w+)'"
    found = re.match(before_3_14, str(error)) or re.match(since, str(error))
    if isinstance(error, AttributeError) and found:
        remedy = f"use `{found[1]}` in the function so that it is shipped, or save with cloudpickle"
        error.args = (f"the function's module has no `{found[1]}` here; {remedy}",)


def _is_rank_zero() -> bool:
    for variable, leads in (("TF_CONFIG", ("chief", "master", "worker")), ("MX_CONFIG", ("worker", "tuner"))):
        if variable in _AT_START:
            config = json.loads(_AT_START[variable])
            roles = {*config.get("cluster", ()), config["task"]["type"]}
            lead = next((role for role in leads if role in roles), None)
            return (config["task"]["type"], config["task"]["index"]) == (lead, 0)
    return next((_AT_START[name] for name in RANKS if name in _AT_START), "0") == "0"


def _hand_back(value: Any, artifacts: dict[str, Artifact], output: int) -> None:
    value = _plain(value)
    if not isinstance(value, dict) or list(value) == [RETURN_VALUE]:
        value = {RETURN_VALUE: value}
    if artifacts:
        value[ARTIFACTS] = {
            name: _plain({"uri": each.uri, "metadata": each.metadata}) for name, each in artifacts.items()
        }
    text = json.dumps(value)
    if len(text) > _MOST_BYTES:
        raise ValueError(f"the function returned {len(text) // 1024} KiB, and 60 can go back; return a path or a URI")
    pieces = sealed([Given(RETURNED, text)])
    leave_message("".join(pieces))
    _flush()
    with suppress(OSError):  # the step says what is missing
        os.set_blocking(output, True)
        for piece in pieces:
            os.write(output, piece.encode())


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with suppress(Exception):  # the function may have put anything there
            stream.flush()


def _plain(value: Any) -> Any:
    """The value as JSON data."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    if hasattr(value, "_asdict"):
        return _plain(value._asdict())
    if isinstance(value, dict):
        by_text = {str(key): _plain(item) for key, item in value.items()}
        if len(by_text) < len(value):
            raise ValueError("the function returned a dict with keys that are the same as text, such as 1 and '1'")
        return by_text
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    if dataclasses.is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    for method in ("tolist", "numpy"):  # the numbers and arrays of NumPy, PyTorch and TensorFlow
        if hasattr(value, method):
            return _plain(getattr(value, method)())
    raise TypeError(f"the function returned a {type(value).__name__}, which is not JSON; save it, and return its path")
