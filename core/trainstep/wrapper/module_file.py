"""The file of the function's module. `inspect` reads it for a class, and so does Transformers."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

from .pod import SOURCE, WORK


def write_module(statements: list[dict[str, Any]], home: str, package: str) -> tuple[str, list[int]]:
    """Its path, and how many lines later than at home each statement is there."""
    name = PurePath(home).name if home.endswith(".py") else "notebook.py"
    beside_source = SOURCE.joinpath(*package.split("."), name)
    with suppress(OSError, ValueError):
        whole = beside_source.read_text("utf-8")
        if all(each["text"] in whole for each in statements if not each["text"].startswith(("import ", "from "))):
            return str(beside_source), [0] * len(statements)
    text, shifts = _laid_out(statements)
    with suppress(OSError):  # so `__file__` leads to the files of `source`. No import finds such a name
        return _write(beside_source.with_suffix(".shipped.py"), text), shifts
    with suppress(OSError):  # a full disk need not end the job
        (WORK / "function").mkdir(exist_ok=True)
        _write(WORK / "function" / name, text)
    return str(WORK / "function" / name), shifts


def _laid_out(statements: list[dict[str, Any]]) -> tuple[str, list[int]]:
    lines: list[str] = []
    shifts, block = [], ""
    for statement in statements:
        text = statement["text"]
        indent = text[: len(text) - len(text.lstrip())]
        opening = ["if True:"] if indent and indent != block else []
        lines += [""] * (statement["line"] - 1 - len(lines) - len(opening)) + opening
        shifts.append(len(lines) + 1 - statement["line"])
        lines += text.split("\n")
        block = indent
    return "\n".join([*lines, ""]), shifts


def _write(file: Path, text: str) -> str:
    """Every rank writes it, and none may read half of it."""
    draft = file.with_name(f".{os.urandom(8).hex()}")
    draft.write_text(text, "utf-8")
    draft.replace(file)
    return str(file)
