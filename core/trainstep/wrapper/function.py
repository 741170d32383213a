"""Runs the statements that were shipped, as a module with the name that theirs has at home.

Pickles name that module. A process that `multiprocessing` spawns runs this one as its main module, and so finds it too.
"""

from __future__ import annotations
import __future__

import ast
import base64
import linecache
import sys
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from .module_file import write_module
from .pod import read_json

_ANY_NAME = f"{__package__}.function"  # it stands for the module too, and is its name where its own is taken
_OF_A_DAG_FILE = "unusual_prefix_"  # then a digest of the file's path, which changes with each version of a bundle
_SPEC = ModuleSpec(_ANY_NAME, None)  # tells `multiprocessing` what a spawned process is to run first
_LINES: dict[str, list[str]] = {}


def load() -> Any:
    """The function."""
    finder = _Finder()
    sys.modules["__main__"].__spec__ = _SPEC
    finder.module()
    return finder.function


class _Finder:
    """Gives the module for any of its names. Has cloudpickle save its classes whole, so that they load anywhere."""

    def __init__(self) -> None:
        self._shipped = read_json("function.json")
        name = self._shipped.get("module", "")
        is_free = name == "__main__" or (name.isidentifier() and name not in sys.modules and not find_spec(name))
        self._name = name if is_free else _ANY_NAME
        self._module: ModuleType | None = None
        self._is_searching = False
        self.function: Any = None
        sys.modules.pop(_ANY_NAME, None)
        sys.meta_path.insert(0, self)

    def module(self) -> ModuleType:
        if self._module is None:
            self._module = sys.modules[self._name] = sys.modules[_ANY_NAME] = ModuleType(self._name)
            self._module.__spec__ = _SPEC if self._name == "__main__" else None
            for name in [name for name in sys.modules if _is_cloudpickle(name)]:
                self._by_value(sys.modules[name])
            self.function = _run(self._shipped, self._module)
        return self._module

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name in (self._name, _ANY_NAME) or name.startswith(_OF_A_DAG_FILE):
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        if not _is_cloudpickle(name) or self._is_searching:
            return None
        self._is_searching = True
        try:
            spec: Any = find_spec(name)
        finally:
            self._is_searching = False
        if spec and hasattr(spec.loader, "path"):  # such a loader serves only this one file
            spec.loader.exec_module = partial(self._run_cloudpickle, spec.loader.exec_module)
        return spec  # type: ignore[no-any-return]

    def create_module(self, spec: ModuleSpec) -> None: ...

    def exec_module(self, stand_in: ModuleType) -> None:
        sys.modules[stand_in.__name__] = self.module()

    def _run_cloudpickle(self, run: Any, cloudpickle: ModuleType) -> None:
        run(cloudpickle)
        self._by_value(cloudpickle)

    def _by_value(self, cloudpickle: Any) -> None:
        if self._module and hasattr(cloudpickle, "register_pickle_by_value"):
            cloudpickle.register_pickle_by_value(self._module)


def _is_cloudpickle(name: str) -> bool:
    """Ray, joblib and Spark have copies of their own."""
    return name.rpartition(".")[2] == "cloudpickle"


def _run(shipped: dict[str, Any], module: ModuleType) -> Any:
    statements, values = shipped["statements"], vars(module)
    main = statements[shipped["main"]]
    for statement in statements:
        statement["text"] = base64.b64decode(statement["base64"]).decode()
    module.__package__ = shipped.get("package", "")
    module.__file__, shifts = write_module(statements, main["file"], module.__package__)
    # Before 3.10, Python cannot evaluate the annotations that people write today.
    is_lazy = shipped.get("lazy_annotations") or sys.version_info < (3, 10)
    flags = __future__.annotations.compiler_flag if is_lazy else 0
    for statement, shift in zip(statements, shifts):
        tree = _parse(statement["text"], statement["file"], statement["line"])
        node = tree.body[0]
        if statement is main:
            _remove_annotations(node)
        exec(compile(tree, statement["file"], "exec", flags, dont_inherit=True), values)
        if statement is main:
            function = values[shipped["name"]]
        if shift and isinstance(node, ast.ClassDef) and "__firstlineno__" in getattr(values[node.name], "__dict__", ()):
            values[node.name].__firstlineno__ += shift  # from 3.13, `inspect` looks for a class on this line
    return function


def _parse(text: str, file: str, line: int) -> ast.Module:
    """The statement keeps its line and its indentation, in errors and in tracebacks."""
    _remember(text, file, line)
    if not text[0].isspace():
        return ast.parse("\n" * (line - 1) + text, file)
    block: Any = ast.parse("\n" * (line - 2) + "if 1:\n" + text, file).body[0]
    return ast.Module(block.body, [])


def _remember(text: str, file: str, line: int) -> None:
    lines = _LINES.setdefault(file, [])
    own = [each + "\n" for each in text.split("\n")]
    lines += ["\n"] * (line - 1 - len(lines))
    lines[line - 1 : line - 1 + len(own)] = own
    linecache.cache[file] = (0, None, lines, file)  # with no time, it is never read again from the disk


def _remove_annotations(function: Any) -> None:
    """They may name the engine's types, which stayed behind."""
    function.returns = None
    for node in ast.walk(function.args):
        if isinstance(node, ast.arg):
            node.annotation = None


if __name__ == "__mp_main__":  # a spawned process runs the statements only once it is sent something of theirs
    _finder = import_module(_ANY_NAME)._Finder()

    def __getattr__(name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(_finder.module(), name)
