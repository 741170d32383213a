"""Python source without what does not run: comments, docstrings, functions' annotations and spacing.

This edits the text, because `ast.unparse` differs between Python versions, and a newer one writes
f-strings that an older one cannot read.
"""

import ast
import re
from collections.abc import Iterator
from itertools import accumulate

STRING = "|".join(rf"{quote}(?:\\.|[^\\])*?{quote}" for quote in ('"""', "'''", '"', "'"))
_TOKEN = re.compile(rf"[a-zA-Z]{{0,2}}(?:{STRING})|#[^\n]*|\n *|\w+|\S", re.DOTALL)
_IGNORE_ANNOTATIONS = {"property", "classmethod", "staticmethod", "cache", "cached_property", "contextmanager"}


def minify(source: str) -> str:
    """The source must be indented by four spaces, as ruff leaves it."""
    data, pieces, kept_from = source.encode(), [], 0
    for start, end, replacement in sorted(_cuts(data)):
        pieces += [data[kept_from:start], replacement]
        kept_from = end
    return _squeeze(b"".join([*pieces, data[kept_from:]]).decode())


def _cuts(data: bytes) -> Iterator[tuple[int, int, bytes]]:
    lines = [0, 0, *accumulate(map(len, data.splitlines(keepends=True)))]

    def span(node: ast.stmt | ast.expr | ast.arg) -> tuple[int, int]:
        return lines[node.lineno] + node.col_offset, lines[node.end_lineno or 0] + (node.end_col_offset or 0)

    for node in ast.walk(ast.parse(data)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            yield *span(node.body[0]), b"" if node.body[1:] else b"pass"
        # Any other decorator, such as pydantic's, may read the annotations.
        if isinstance(node, ast.FunctionDef) and set(map(ast.unparse, node.decorator_list)) <= _IGNORE_ANNOTATIONS:
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    yield *span(argument), argument.arg.encode()
            for inner in node.body:
                if isinstance(inner, ast.AnnAssign) and inner.value:
                    yield span(inner.target)[1], data.index(b"=", span(inner.annotation)[1]), b""
            if node.returns:
                start, end = span(node.returns)
                yield data.rindex(b"->", 0, start), data.index(b":", end), b""


def _squeeze(source: str) -> str:
    tokens: list[str] = []
    depth, line_break = 0, ""
    for token in _TOKEN.findall(source):
        if token[0] == "\n":
            line_break = "" if depth else token.replace("    ", "\t")
        elif token[0] != "#":
            depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
            would_join = tokens and re.fullmatch(r"\w\w|\w'|\w\"|''|\"\"", tokens[-1][-1] + token[0])
            tokens += [line_break or " " * bool(would_join), token]
            line_break = ""
    return "".join(tokens).lstrip() + "\n"
