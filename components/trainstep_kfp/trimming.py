"""Leaves out of trainstep's code what a step does not run. Every byte of it is room that a `source` does not get."""

import ast
import io
import re
import tokenize
from collections.abc import Mapping

_NOT_IN_A_STEP = re.compile(
    r"trainstep/(cli/|preflight/(?!__init__|findings)|spec/function/(?!__init__)|report/runs/|engine/runs)"
    r"|trainstep_kfp/(?!__init__|runtime/)"
)
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


def code_for_a_step(code: Mapping[str, str]) -> dict[str, str]:
    return {path: _without_prose(text) for path, text in code.items() if not _NOT_IN_A_STEP.match(path)}


def _without_prose(text: str) -> str:
    """Every statement stays on its line, so that a traceback fits the real file."""
    lines = text.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node):
            docstring = node.body[0]
            first, last = docstring.lineno, docstring.end_lineno or docstring.lineno
            lines[first - 1 : last] = [" " * docstring.col_offset + '""', *[""] * (last - first)]
    return "\n".join(lines)
