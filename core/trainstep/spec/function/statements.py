"""A module as a flat list of statements, and the global names that each one reads and changes."""

import ast
import copy
import dis
import inspect
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import CodeType
from typing import Any

from trainstep.spec.function.origin import Def, Text, first_line

ENGINES = ("airflow", "kfp", "trainstep", "trainstep_airflow", "trainstep_kfp")
_READS = ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS")
_CHANGING_METHOD = re.compile(
    r"append|extend|insert|remove|discard|clear|sort|reverse|seed|pop|update|add|set|register|load"
)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_ALWAYS_BINDING = (ast.Assign, ast.AnnAssign, ast.Import, ast.ImportFrom, ast.ClassDef, *FUNCTIONS)


def engine_of(value: object) -> str | None:
    """The workflow engine that a module, a class, a function or an object belongs to."""
    if inspect.ismodule(value):
        module = value.__name__
    else:
        module = (value if inspect.isclass(value) or inspect.isfunction(value) else type(value)).__module__
    package = str(module).partition(".")[0]
    return package if package in ENGINES else None


@dataclass(frozen=True, eq=False)
class Piece:
    """One statement. It reads some names *now*, as it runs, and others *later*, in the functions that it defines."""

    text: Text
    node: ast.stmt

    @cached_property
    def reads_now(self) -> set[str]:
        return self._names(_READS, later=False) | self._deletes

    @cached_property
    def reads_later(self) -> set[str]:
        return self._names(_READS, later=True)

    @cached_property
    def binds(self) -> set[str]:
        own = {name for code, _, operation, name in self._uses if code is self.code and operation == "STORE_NAME"}
        return own | self._names(("STORE_GLOBAL",), later=False) | self._deletes

    @cached_property
    def binds_later(self) -> set[str]:
        return self._names(("STORE_GLOBAL", "DELETE_GLOBAL"), later=True)

    @property
    def always_binds(self) -> bool:
        """Whether it makes all that was done to its names before irrelevant."""
        is_submodule = isinstance(self.node, ast.Import) and not self.node.names[0].asname  # `import a.b` adds to `a`
        return isinstance(self.node, _ALWAYS_BINDING) and not is_submodule

    @cached_property
    def changes_now(self) -> set[str]:
        """Names whose objects it changes in so many words, as in `SIZES.append(8)`."""
        return _changed(self.nodes_now) & self.reads_now

    @cached_property
    def changes_later(self) -> set[str]:
        return (_changed(ast.walk(self.node)) & self.reads_later) | self.binds_later

    @cached_property
    def calls_now(self) -> set[str]:
        nodes = self.nodes_now
        called = [node.func for node in nodes if isinstance(node, ast.Call)]
        called += [each for node in nodes for each in getattr(node, "decorator_list", ())]
        return {node.id for node in called if isinstance(node, ast.Name)}

    @property
    def first_line(self) -> int:
        return first_line(self.node)

    @cached_property
    def imports(self) -> list[ast.Import | ast.ImportFrom]:
        return [node for node in self.nodes_now if isinstance(node, ast.Import | ast.ImportFrom)]

    @property
    def imports_all(self) -> bool:
        return any(node.names[0].name == "*" for node in self.imports)

    @cached_property
    def imported_engine(self) -> str | None:
        return next((package for package in imported_packages(self.imports) if package in ENGINES), None)

    @property
    def looks_up_globals(self) -> int | None:
        """The line of a `globals()[name]`."""
        reads = (node for node in ast.walk(self.node) if isinstance(node, ast.Subscript | ast.Attribute))
        lookups = (node for node in reads if isinstance(node.ctx, ast.Load) and getattr(node, "attr", "get") == "get")
        return next((node.lineno for node in lookups if ast.unparse(node.value) == "globals()"), None)

    def line_of(self, name: str) -> int:
        uses = (node for node in ast.walk(self.node) if isinstance(node, ast.Name) and node.id == name)
        return min((node.lineno for node in uses), default=self.node.lineno)

    def source(self) -> tuple[int, str]:
        """Its first line, and its text with the indentation that it has there."""
        node, lines = self.node, self.text.lines
        if isinstance(node, ast.Import | ast.ImportFrom):  # it may be one name of several
            return node.lineno, ast.unparse(node)
        first = node.lineno
        if decorators := getattr(node, "decorator_list", None):
            first = next(n for n in range(decorators[0].lineno, 0, -1) if lines[n - 1].lstrip().startswith("@"))
        own = [line.encode() for line in lines[first - 1 : node.end_lineno]]  # columns count bytes
        own[-1] = own[-1][: node.end_col_offset]
        if own[0][: node.col_offset].strip():  # it follows a semicolon or a colon
            own[0] = own[0][node.col_offset :]
        return first, b"\n".join(own).decode()

    @cached_property
    def code(self) -> CodeType:
        """The compiler knows best which names are global."""
        module = ast.Module([self.node], [])
        code: CodeType = compile(module, self.text.file, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
        return code

    def _names(self, operations: tuple[str, ...], *, later: bool) -> set[str]:
        return {name for _, is_later, operation, name in self._uses if is_later == later and operation in operations}

    @cached_property
    def _uses(self) -> list[tuple[CodeType, bool, str, str]]:
        return [
            (code, is_later, each.opname, each.argval)
            for code, is_later in _codes(self.code, later=False)
            for each in (dis.get_instructions(code) if code.co_names else ())
            if each.opcode in dis.hasname
        ]

    @cached_property
    def nodes_now(self) -> list[ast.AST]:
        return list(_outside_functions(self.node))

    @cached_property
    def _deletes(self) -> set[str]:
        names = (node for node in self.nodes_now if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Del))
        return {node.id for node in names}


def pieces_of(text: Text, values: Mapping[str, Any]) -> list[Piece]:
    """`values` are the module's globals, which show what its blocks are for."""
    return [Piece(text, node) for node in _flat(text.tree.body, values)]


def bare(node: Def, decorators: list[ast.expr]) -> Def:
    """The definition with only these decorators, and without the annotations of its signature."""
    node = copy.deepcopy(node)
    node.decorator_list, node.returns = decorators, None
    for argument in ast.walk(node.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return node


def callee_of(decorator: ast.expr) -> ast.expr:
    """`task`, of both `@task` and `@task(...)`."""
    return decorator.func if isinstance(decorator, ast.Call) else decorator


def imported_packages(nodes: Sequence[ast.AST]) -> list[str]:
    """The top-level packages that the absolute imports among these nodes name."""
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    return [module.partition(".")[0] for module in modules]


def _flat(body: list[ast.stmt], values: Mapping[str, Any]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If) and (taken := _branch_taken(node, values)) is not None:
            yield from _flat(taken, values)
        elif isinstance(node, ast.With) and _is_engines_block(node, values):
            yield from _flat(node.body, values)
        elif isinstance(node, ast.ImportFrom) and node.module == "__future__":
            continue
        elif isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                single = copy.copy(node)
                single.names = [alias]
                yield single
        else:
            yield node


def _branch_taken(node: ast.If, values: Mapping[str, Any]) -> list[ast.stmt] | None:
    test = ast.unparse(node.test)
    if test == "__name__ == '__main__'":
        return node.body if values.get("__name__") == "__main__" else node.orelse
    return node.orelse if test.rpartition(".")[2] == "TYPE_CHECKING" else None


def _is_engines_block(node: ast.With, values: Mapping[str, Any]) -> bool:
    """Such as `with DAG(...):`, whose body may define constants and helpers."""
    names = (each.id for item in node.items for each in ast.walk(item) if isinstance(each, ast.Name))
    return any(engine_of(values.get(name)) for name in names)


def _codes(code: CodeType, *, later: bool) -> Iterator[tuple[CodeType, bool]]:
    yield code, later
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            is_comprehension = inner.co_name.startswith("<") and inner.co_name != "<lambda>"
            is_function = bool(inner.co_flags & inspect.CO_NEWLOCALS) and not is_comprehension
            yield from _codes(inner, later=later or is_function)


def _outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    children = getattr(node, "decorator_list", ()) if isinstance(node, FUNCTIONS) else ast.iter_child_nodes(node)
    for child in children:
        yield from _outside_functions(child)


def _changed(nodes: Iterable[ast.AST]) -> set[str]:
    changed: list[ast.expr] = []
    for node in nodes:
        if isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load):
            changed.append(node)
        calls = [node.value] if isinstance(node, ast.Expr) else getattr(node, "decorator_list", ())
        methods = map(callee_of, calls)
        changed += [each for each in methods if isinstance(each, ast.Attribute) and _CHANGING_METHOD.match(each.attr)]
    return {name for node in changed if (name := _base_name(node))}


def _base_name(node: ast.expr) -> str | None:
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None
