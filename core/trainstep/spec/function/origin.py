"""Where a function was written: the text of its module or notebook, and its `def` in that text."""

import ast
import linecache
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from types import FunctionType

from trainstep.errors import refusal

Def = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(frozen=True)
class Text:
    """A module's file, or one cell of a notebook."""

    file: str
    lines: list[str]
    tree: ast.Module

    @classmethod
    def of(cls, file: str, text: str) -> "Text":
        return cls(file, text.split("\n"), ast.parse(text))


@dataclass(frozen=True)
class Origin:
    texts: list[Text]  # in the order in which they ran
    text: Text  # the one that has the function
    node: Def
    enclosing: list[Def]  # the functions that it is defined in


def origin_of(function: FunctionType) -> Origin:
    code = function.__code__
    where = f"{function.__name__} ({code.co_filename}, line {code.co_firstlineno})"
    if code.co_name == "<lambda>":
        raise refusal((), f"{where} is a lambda; define it with `def`")
    source = "".join(linecache.getlines(code.co_filename, function.__globals__))
    if not source:
        raise refusal((), f"the source of {where} cannot be read; define it in a file or a notebook")
    with suppress(SyntaxError):
        texts, own = _texts(function, source)
        for node, enclosing in _definitions(own.tree, []):
            if node.name == code.co_name and first_line(node) == code.co_firstlineno:
                return Origin(texts, own, node, enclosing)
    raise refusal((), f"{where} is no longer on that line; its file has changed, so import it again")


def first_line(node: ast.stmt | ast.expr) -> int:
    """Decorators count, as they do for `co_firstlineno`."""
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))


def _texts(function: FunctionType, source: str) -> tuple[list[Text], Text]:
    cells = []
    for number, cell in enumerate(function.__globals__.get("_ih", ())):  # IPython's history
        with suppress(SyntaxError):
            cells.append(Text.of(f"<cell {number}>", cell))
    for cell in reversed(cells):
        if "\n".join(cell.lines).rstrip() == source.rstrip():
            return cells, cell
    own = Text.of(function.__code__.co_filename, source)
    return [*cells, own], own


def _definitions(parent: ast.AST, enclosing: list[Def]) -> Iterator[tuple[Def, list[Def]]]:
    for node in (node for node in ast.iter_child_nodes(parent) if not isinstance(node, ast.expr)):
        if isinstance(node, Def):
            yield node, enclosing
        yield from _definitions(node, [*enclosing, node] if isinstance(node, Def) else enclosing)
