"""A module's statements in their order, which of them bind each name, and what the names hold at home.

A *position* is an index into the statements: the moment before that one runs.
"""

import ast
import builtins
import inspect
import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from types import FunctionType
from typing import Any

from trainstep.spec.function.statements import Piece
from trainstep.spec.function.values import (
    UNKNOWN,
    is_a,
    is_as_defined,
    is_same,
    is_stateless,
    made_again,
    targets_of,
)


class Module:
    def __init__(self, pieces: list[Piece], values: Mapping[str, Any], running: Piece | None = None) -> None:
        """`running` is the statement that the module has got to, unless it has run to its end."""
        self.pieces, self.values, self.running = pieces, values, running
        self.end = len(pieces)
        self.positions = {piece: position for position, piece in enumerate(pieces)}
        self.has_run = self.positions[running] + 1 if running else self.end
        self._binders: dict[str, list[int]] = defaultdict(list)
        self._fresh_starts: dict[str, list[int]] = defaultdict(list)
        for position, piece in enumerate(pieces):
            for name in piece.binds:
                if piece.always_binds and self._binders[name]:
                    self._fresh_starts[name].append(position)
                self._binders[name].append(position)
        self.imported = {name for piece in pieces if piece.imports for name in piece.binds}
        self.star_imports = [n for n, piece in enumerate(pieces) if piece.imports_all and not piece.imported_engine]
        self.set_by_functions = {name for piece in pieces for name in piece.binds_later}
        self._steady: dict[str, Any] = {}
        self._untouched: dict[str, bool] = {}

    def binders(self, name: str, position: int) -> Iterator[int]:
        """The statements that make the name stand for what it does at this position, the latest first."""
        every = self._binders.get(name, [])
        for index in reversed(range(bisect_left(every, position))):
            yield every[index]
            if self.pieces[every[index]].always_binds:
                return

    def fresh_starts(self, name: str) -> list[int]:
        """The statements that bind the name anew, whatever it stood for."""
        return self._fresh_starts.get(name, [])

    def start_of(self, name: str, position: int) -> int:
        """The last fresh start before the position, or 0."""
        starts = self.fresh_starts(name)
        index = bisect_left(starts, position)
        return starts[index - 1] if index else 0

    def is_unexplained(self, name: str) -> bool:
        """The module has it, though none of its statements sets it."""
        return name in self.values and name not in self._binders and not name.startswith("__")

    def is_own(self, value: Any) -> bool:
        """A function or a class that this module defines."""
        if is_a(value, FunctionType):
            return value.__globals__ is self.values
        return is_a(value, type) and value.__module__ == self.values.get("__name__")

    def is_of_a_library(self, name: str) -> bool:
        """An imported name, unless it is data, such as the `CONFIG` of another module of the user's."""
        if name not in self.imported:
            return False
        value = self.values.get(name)
        imports = (node for position in self._binders[name] for node in self.pieces[position].imports)
        packages = {(getattr(node, "module", None) or "").partition(".")[0] for node in imports}
        return is_a(value, type(sys)) or callable(value) or bool(packages & sys.stdlib_module_names)

    def value_of(self, name: str) -> Any:
        """What the name has stood for ever since it was bound, or UNKNOWN."""
        if name not in self._steady:
            value = self.values.get(name, UNKNOWN if name in self._binders else vars(builtins).get(name, UNKNOWN))
            self._steady[name] = value if self._is_steady(name) else UNKNOWN
        return self._steady[name]

    def value_at(self, name: str, position: int) -> Any:
        """The object that the name stands for at the position, if it still does, or UNKNOWN."""
        is_final = next(self.binders(name, position), None) == next(self.binders(name, self.end), None)
        is_known = is_final and (position == self.end or name not in self.set_by_functions)
        return self.values.get(name, UNKNOWN) if is_known else UNKNOWN

    def lookup(self, node: ast.expr) -> Any:
        """The value of a global name, or of a path such as `os.path.join` or `CONFIG["rate"]`, or UNKNOWN."""
        if isinstance(node, ast.Name):
            return self.value_of(node.id)
        if not isinstance(node, ast.Attribute | ast.Subscript) or (whole := self.lookup(node.value)) is UNKNOWN:
            return UNKNOWN
        if isinstance(node, ast.Subscript):
            is_plain = type(whole) is dict and isinstance(node.slice, ast.Constant)
            return whole.get(ast.literal_eval(node.slice), UNKNOWN) if is_plain else UNKNOWN
        return inspect.getattr_static(whole, node.attr, UNKNOWN)

    def definition(self, name: str) -> Piece | None:
        """The one statement that makes the name what it is in the end."""
        last = next(self.binders(name, self.end), self.end)
        return self.pieces[last] if last < self.has_run and self.pieces[last].always_binds else None

    def expression(self, name: str) -> ast.expr | None:
        """The right side of the name's definition, if that is a plain assignment."""
        node = (piece := self.definition(name)) and piece.node
        return node.value if isinstance(node, ast.Assign | ast.AnnAssign) and targets_of(node) == [name] else None

    def is_untouched(self, name: str) -> bool:
        """Whether its value can be seen to be still what its definition made."""
        if name not in self._untouched:
            value, piece = self.values.get(name, UNKNOWN), self.definition(name)
            if expression := self.expression(name):
                is_untouched = is_same(made_again(expression, self.lookup), value)
            elif piece and isinstance(piece.node, ast.ClassDef) and is_a(value, type):
                is_untouched = is_as_defined(value, piece.node, self.lookup)
            else:
                is_untouched = False
            self._untouched[name] = is_untouched or is_stateless(value)
        return self._untouched[name]

    def _is_steady(self, name: str) -> bool:
        binders = [self.pieces[position] for position in self._binders.get(name, ())]
        if name in self.set_by_functions:
            return False
        if all(piece.imports for piece in binders):  # a notebook imports the same thing again and again
            return True
        nodes = binders[0].nodes_now
        stores = [n for n in nodes if isinstance(n, ast.Name) and n.id == name and not isinstance(n.ctx, ast.Load)]
        is_loop = any(isinstance(node, ast.For | ast.While) for node in nodes)
        return len(binders) == 1 and len(stores) < 2 and not is_loop
