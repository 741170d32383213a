"""Which value a name stands for, at a place in the module's text."""

import ast
import inspect
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

from trainstep.spec.function.bodies import KEPT, Body
from trainstep.spec.function.flow import NOTHING, Flow, Node, Value
from trainstep.spec.function.module import Module
from trainstep.spec.function.origin import Def, first_line
from trainstep.spec.function.statements import ENGINES, FUNCTIONS
from trainstep.spec.function.values import UNKNOWN, is_a, is_engines, is_flat, is_frozen

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Globals:
    """What all the code of a module shares."""

    def __init__(self, module: Module) -> None:
        self.module, self.top = module, Body()
        self.namespace = Value.new(is_shared=True)  # what `globals()` gives
        self.outside: dict[str, Node] = {}  # containers of other modules, by what the code calls them
        self.bodies: dict[ast.AST, Body] = {}
        self.methods: dict[str, list[Body]] = defaultdict(list)
        self.lists_subclasses = False
        self._by_line: dict[tuple[str, int], list[Body]] = defaultdict(list)
        self._values: dict[tuple[str, int | None], Value] = {}
        self._bindings: dict[str, Value] = defaultdict(lambda: Value.new(is_shared=True))
        self._any_method: dict[str, Value] = {}
        for position, piece in enumerate(module.pieces):
            for node in ast.walk(piece.node):
                self._note(node, position)

    def at(self, name: str, position: int | None) -> Value:
        """With no position it is any of the values that the name has had, as a function sees it."""
        starts = self.module.fresh_starts(name)
        start = None if position is None and starts else self.module.start_of(name, position or 0)
        if (name, start) not in self._values:
            self._values[name, start] = value = self._new(name, start)
            for each in (0, *starts) if start is None else ():
                self.top.flow.assign(value, self.at(name, each + 1))
        return self._values[name, start]

    def binding(self, name: str) -> Value:
        """A function changes this when it makes the name stand for something else."""
        return self._bindings[name]

    def any_method(self, name: str) -> Value:
        """Every method of that name."""
        if name in self.methods and name not in self._any_method:
            self._any_method[name] = method = Value.new(is_shared=True)
            for body in self.methods[name]:
                self.top.flow.assign(method, body.value)
        return self._any_method.get(name, NOTHING)

    def bodies_of(self, function: Any) -> list[Body]:
        """The code of one of the module's functions. A notebook's cells may have several on one line."""
        if (
            is_a(function, type)
            or not self.module.is_own(function)
            or set(function.__code__.co_freevars) - {"__class__"}
        ):
            return []
        return self._by_line.get((function.__code__.co_name, function.__code__.co_firstlineno), [])

    def _new(self, name: str, start: int | None) -> Value:
        at_home = self.module.value_of(name)
        is_builtin = at_home is not UNKNOWN and name not in self.module.values
        is_type = is_a(at_home, type) and at_home.__module__ == "builtins"
        if (
            is_builtin
            or is_type
            or is_a(at_home, ModuleType)
            or is_frozen(at_home)
            or self.module.is_of_a_library(name)
        ):
            return NOTHING
        value = Value.new(is_shared=True, name="" if start is None else name, start=start or 0)
        return Value(value.itself, None) if is_a(at_home, type) and is_flat(at_home) else value

    def _body(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, position: int) -> Body:
        if node not in self.bodies:
            self.bodies[node] = Body(node, position, flow=Flow(self.top.flow))
        return self.bodies[node]

    def _note(self, node: ast.AST, position: int) -> None:
        if isinstance(node, FUNCTIONS):
            body = self._body(node, position)
            self._by_line[getattr(node, "name", "<lambda>"), first_line(node)].append(body)
        elif isinstance(node, ast.ClassDef):
            for each in (each for each in node.body if isinstance(each, Def)):
                self.methods[each.name].append(self._body(each, position))
        elif isinstance(node, ast.Attribute) and node.attr == "__subclasses__":
            self.lists_subclasses = True


@dataclass
class Scope:
    """That of a statement of the module, or of a function, a class or a comprehension in it."""

    shared: Globals
    body: Body
    position: int | None  # None in a function, which may run at any time
    outer: "Scope | None" = None
    names: dict[str, Value] = field(default_factory=dict)
    engines: set[str] = field(default_factory=set)  # those of the names that hold something of an engine's
    imports: set[str] = field(default_factory=set)
    free: list[str] = field(default_factory=list)  # what a function takes from the functions around it
    kind: ast.ClassDef | None = None  # the class that this is, or is a method of

    def holder(self, name: str) -> "Scope | None":
        """The scope that has the name, or None for a global."""
        scope: Scope | None = self
        while scope and name not in scope.names:
            scope = scope.outer
        return scope

    def value(self, name: str) -> Value:
        holder = self.holder(name)
        if holder is None:
            return self.shared.at(name, self.position)
        if holder.body is self.body:
            return holder.names[name]
        self.free.append(name)
        return self.body.ports[KEPT].part

    def lookup(self, node: ast.expr) -> Any:
        root = root_of(node)
        return self.shared.module.lookup(node) if root and not self.holder(root) else UNKNOWN

    def attribute(self, node: ast.expr, name: str) -> Any:
        """Of the class of an expression, where that is known."""
        value = self.lookup(node)
        kind = self.lookup(node.func) if isinstance(node, ast.Call) else type(value)
        return inspect.getattr_static(kind, name, UNKNOWN) if is_a(kind, type) and kind is not object else UNKNOWN

    def is_engines(self, node: ast.expr) -> bool:
        """Whether the expression starts from Airflow, KFP or trainstep, as `task.pytorch_job(...).expand` does."""
        if not (root := root_of(node)):
            return False
        holder = self.holder(root)
        return root in holder.engines if holder else is_engines(self.shared.module.values.get(root))

    def is_imported(self, node: ast.expr) -> bool:
        if not (root := root_of(node)):
            return False
        holder, module = self.holder(root), self.shared.module
        is_starred = bool(module.star_imports) and module.is_unexplained(root)
        return root in holder.imports if holder else root in module.imported or is_starred

    def note_import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            name = alias.asname or alias.name.partition(".")[0]
            self.imports.add(name)
            if (getattr(node, "module", None) or alias.name).partition(".")[0] in ENGINES:
                self.engines.add(name)


def root_of(node: ast.expr) -> str | None:
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else None


def local_names(nodes: list[Any]) -> dict[str, Value]:
    """A new value for each name that these statements bind."""
    inner = list(_in_scope(nodes))
    bound = [node.id for node in inner if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)]
    bound += [(node.asname or node.name).partition(".")[0] for node in inner if isinstance(node, ast.alias)]
    bound += [name for node in inner if not isinstance(node, ast.alias) and (name := getattr(node, "name", None))]
    outer = {name for node in inner if isinstance(node, ast.Global | ast.Nonlocal) for name in node.names}
    return {name: Value.new() for name in bound if name not in outer}


def _in_scope(nodes: list[ast.AST]) -> Iterator[ast.AST]:
    todo = list(nodes)
    for node in todo:
        yield node
        if not isinstance(node, (*FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef)):
            todo += ast.iter_child_nodes(node)
