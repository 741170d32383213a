"""What the values that a module has at home prove about them. None of the user's code is run to find out."""

import ast
import dataclasses
import datetime
import dis
import enum
import inspect
import numbers
import os
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

from trainstep.spec.function.statements import ENGINES, engine_of

UNKNOWN: Any = object()
Lookup = Callable[[ast.expr], Any]  # the value of a name or of a path from one, or UNKNOWN

_ATOMS = (str, bytes, numbers.Number, type(None), range, PurePath, re.Pattern, datetime.date, datetime.timedelta)
_CONTAINERS = (list, tuple, set, frozenset, dict)
_HARMLESS = (*_CONTAINERS, int, float, str, bool, range, len, min, max, Path, SimpleNamespace, datetime.timedelta)
_PLAIN_SYNTAX = (
    *(ast.Constant, ast.Dict, ast.List, ast.Tuple, ast.Set, ast.JoinedStr, ast.FormattedValue, ast.keyword, ast.Load),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.operator, ast.unaryop, ast.boolop, ast.cmpop),
)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
_MOST_DEPTH = 20  # a value may hold itself


def is_engines(value: Any) -> bool:
    """Also an operator of the user's own, or an instance of one."""
    if is_a(value, FunctionType):  # what `@dag` makes has the name of the user's module
        return str(value.__globals__.get("__name__")).partition(".")[0] in ENGINES or bool(engine_of(value))
    kinds = [value] if is_a(value, ModuleType) else (value if is_a(value, type) else type(value)).__mro__
    return any(map(engine_of, kinds))


def engine_behind(value: Any) -> str | None:
    """The engine that a module of the user's imports, given the module or a function or class of it."""
    home = sys.modules.get(value.__module__) if is_a(value, (FunctionType, type)) else value
    values = list(vars(home).values()) if is_a(home, ModuleType) else []
    return next(
        filter(None, (engine_of(each) for each in values if is_a(each, (FunctionType, ModuleType, type)))), None
    )


def is_a(value: Any, kinds: Any) -> bool:
    """`isinstance` would ask the value for its class, and so wake a lazy one."""
    return issubclass(type(value), kinds)


def is_frozen(value: Any, depth: int = 0) -> bool:
    """Nothing can change it, nor anything inside it."""
    if is_a(value, enum.Enum):
        return is_frozen(value._value_, depth + 1) and all(name.startswith("_") for name in vars(value))
    if is_a(value, _ATOMS):
        return True
    settings = getattr(type(value), "__dataclass_params__", None)
    return (is_a(value, tuple | frozenset) or bool(settings and settings.frozen)) and is_flat(value, depth)


def is_flat(value: Any, depth: int = 0) -> bool:
    """Nothing inside it can change."""
    parts = _parts(value)
    return parts is not None and depth < _MOST_DEPTH and all(is_frozen(part, depth + 1) for part in parts)


def is_stateless(function: Any, depth: int = 0) -> bool:
    """A function that keeps nothing from one call to the next."""
    if not is_a(function, FunctionType) or vars(function).keys() - {"__wrapped__"} or depth > _MOST_DEPTH:
        return False
    code = function.__code__
    kept = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    if function.__closure__:
        if any(each.opname == "STORE_DEREF" for each in dis.get_instructions(code)):
            return False
        try:
            kept += [cell.cell_contents for cell in function.__closure__]
        except ValueError:  # not filled yet
            return False
    return all(is_frozen(each) or is_stateless(each, depth + 1) for each in kept)


def is_as_defined(kind: type, node: ast.ClassDef, lookup: Lookup) -> bool:
    """Whether a class has the attributes that its body gives it, and no others."""
    written = {name: each.value for each in node.body if isinstance(each, _ASSIGNMENTS) for name in targets_of(each)}
    return issubclass(kind, enum.Enum) or all(
        (expression := written.get(name)) is not None and is_same(made_again(expression, lookup), value)
        for name, value in _data_of(kind).items()
    )


def targets_of(node: ast.Assign | ast.AnnAssign) -> list[str]:
    """The name, if the statement is a plain `NAME = ...`."""
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    return [targets[0].id] if len(targets) == 1 and isinstance(targets[0], ast.Name) else []


def made_again(node: ast.expr, lookup: Lookup) -> Any:
    """The value of an expression that only puts constants together, or UNKNOWN."""
    try:
        given: dict[str, Any] = {"__builtins__": {}}
        for leaf in _leaves(node, lookup):
            given[leaf.id] = lookup(leaf)
        return eval(compile(ast.Expression(node), "<constant>", "eval"), given)
    except Exception:
        return UNKNOWN


def is_same(one: Any, other: Any, depth: int = 0) -> bool:
    if one is UNKNOWN or type(one) is not type(other) or depth > _MOST_DEPTH:
        return False
    mine, theirs = _parts(one), _parts(other)
    if mine is None or theirs is None or is_a(one, set | frozenset):
        return one is other or bool(one == other) or repr(one) == repr(other) == "nan"
    return len(mine) == len(theirs) and all(is_same(a, b, depth + 1) for a, b in zip(mine, theirs, strict=True))


def _leaves(node: ast.AST, lookup: Lookup) -> Iterable[ast.Name]:
    """The names in it. Raises ValueError unless evaluating it again is harmless, and shares nothing that can change."""
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    if isinstance(node, ast.Call) and _is_harmless(node.func, lookup):
        yield from (each for each in ast.walk(node.func) if isinstance(each, ast.Name))
        children = [*node.args, *node.keywords]
    elif isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and is_frozen(lookup(node)):
        yield from (each for each in ast.walk(node) if isinstance(each, ast.Name))
        children = []
    elif not isinstance(node, _PLAIN_SYNTAX):
        raise ValueError(node)
    for child in children:
        yield from _leaves(child, lookup)


def _is_harmless(callee: ast.expr, lookup: Lookup) -> bool:
    if isinstance(callee, ast.Attribute) and callee.attr == "get":
        return lookup(callee.value) is os.environ
    if isinstance(callee, ast.Attribute) and is_a(lookup(callee.value), str):
        return True
    value = lookup(callee)
    if is_a(value, type) and dataclasses.is_dataclass(value):
        code = getattr(inspect.getattr_static(value, "__init__"), "__code__", None)
        is_generated = code is not None and code.co_filename == "<string>"
        factories = {field.default_factory for field in dataclasses.fields(value)} - {dataclasses.MISSING}
        return is_generated and not hasattr(value, "__post_init__") and factories <= set(_CONTAINERS)
    return any(value is each for each in (*_HARMLESS, os.getenv, os.path.join))


def _parts(value: Any) -> list[Any] | None:
    """What it holds, if that can be told."""
    if type(value) is dict:
        return [*value, *value.values()]
    if type(value) in _CONTAINERS or is_a(value, tuple):
        return list(value)
    if is_a(value, type):
        return [each for kind in value.__mro__ for each in _data_of(kind).values()]
    if type(value) is SimpleNamespace or dataclasses.is_dataclass(type(value)):
        inherited = [each for each in _parts(type(value)) or () if not is_frozen(each)]
        own = _parts(getattr(value, "__dict__", None))
        return None if own is None else [*own, *inherited]
    return None


def _data_of(kind: type) -> dict[str, Any]:
    """A class's attributes, without its methods and what Python puts there."""
    return {
        name: value
        for name, value in vars(kind).items()
        if not (name.startswith(("__", "_abc_")) or inspect.getattr_static(type(value), "__get__", None))
    }
