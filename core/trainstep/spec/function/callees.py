"""What is known of the functions and methods of libraries. Any other may change all that it is given."""

import re
import sys
from types import BuiltinFunctionType, FunctionType
from typing import Any, Literal

from trainstep.spec.function.values import UNKNOWN, is_a, is_frozen

# What a call does that changes none of its arguments: its value has nothing of theirs, their items, or themselves.
Reading = Literal["nothing", "items", "themselves"]

ADDING_METHODS = {"append", "appendleft", "add", "insert", "setdefault", "__setitem__", "__setattr__"}
MERGING_METHODS = {"extend", "extendleft", "update"}
REMOVING_METHODS = {"pop", "popleft", "popitem", "remove", "discard", "clear", "sort", "reverse"}
CHANGING_METHODS = ADDING_METHODS | MERGING_METHODS | REMOVING_METHODS
SETS_SOMETHING = re.compile(r"seed|^(set|use|init|enable|disable|patch)(_|$)|^register|dotenv")
CALLBACK_KEYWORDS = {"key", "default", "object_hook"}

_OF_MODULES: dict[str, Reading] = {
    **dict.fromkeys(("json", "math", "posixpath", "genericpath", "pathlib", "pprint", "textwrap", "re"), "nothing"),
    **dict.fromkeys(("yaml", "statistics", "datetime", "typing", "enum", "logging", "warnings", "time"), "nothing"),
    **dict.fromkeys(("collections", "types", "dataclasses", "functools", "itertools", "contextlib"), "themselves"),
    "builtins": "themselves",
}
_OF_FUNCTIONS: dict[str, Reading | None] = {
    **dict.fromkeys(("print", "len", "str", "repr", "int", "float", "bool", "isinstance", "issubclass"), "nothing"),
    **dict.fromkeys(("range", "format", "hasattr", "any", "all", "round", "open", "deepcopy", "asdict"), "nothing"),
    **dict.fromkeys(("dict", "list", "tuple", "set", "frozenset", "sorted", "copy", "replace"), "items"),
    **dict.fromkeys(("OrderedDict", "Counter", "deque", "SimpleNamespace"), "items"),
    **dict.fromkeys(("map", "filter", "reduce", "starmap", "next", "cast", "update_wrapper"), None),
}
_OF_METHODS: dict[str, Reading] = {
    **dict.fromkeys(("debug", "info", "warning", "error", "exception", "critical", "log"), "nothing"),
    **dict.fromkeys(("format", "join", "split", "strip", "startswith", "endswith", "lower", "upper"), "nothing"),
    **dict.fromkeys(("index", "count", "tolist", "item", "mean", "sum", "min", "max", "std"), "nothing"),
    **dict.fromkeys(("model_dump", "model_dump_json", "to_dict", "head", "describe"), "nothing"),
    **dict.fromkeys(("copy", "union", "intersection", "difference", "_asdict", "_replace"), "items"),
    **dict.fromkeys(("get", "keys", "values", "items"), "themselves"),
}
_WITH_SUCH_METHODS = {"builtins", "collections", "os", "logging", "numpy", "pandas", "torch", "pydantic"}


def reading_of_function(function: Any) -> Reading | None:
    if not is_a(function, (type, BuiltinFunctionType, FunctionType)):
        return None
    package = str(function.__module__).partition(".")[0]
    if package not in (*_OF_MODULES, "copy", "io", "_io", "_functools"):
        return None
    return _OF_FUNCTIONS.get(function.__name__, _OF_MODULES.get(package))


def reading_of_method(receiver: Any, name: str) -> Reading | None:
    if is_frozen(receiver) and any(name in vars(kind) for kind in type(receiver).__mro__):
        return "nothing"
    owner = next((kind for kind in type(receiver).__mro__ if name in vars(kind)), None)
    is_known = receiver is UNKNOWN or (owner and owner.__module__.partition(".")[0] in _WITH_SUCH_METHODS)
    return _OF_METHODS.get(name) if is_known else None


def only_prints(name: str) -> bool:
    """A call that is made for its effect, which no trainer depends on."""
    return name in ("print", "pprint", "warn", "exit", "sleep", "write", "flush", "dump", "display", *_OF_METHODS)


def is_users(function: Any) -> bool:
    """It is neither installed nor Python's own."""
    if not is_a(function, FunctionType) or "-packages" in function.__code__.co_filename:
        return False
    return str(function.__module__).partition(".")[0] not in sys.stdlib_module_names
