"""The code that a step carries: every definition of trainstep's that its entry point can reach."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import trainstep
from trainstep_kfp.minify import minify
from trainstep_kfp.runtime.packing import pack
from trainstep_kfp.shorten import shorten

_ROOTS = {"trainstep": Path(trainstep.__file__).parents[1], "trainstep_kfp": Path(__file__).parents[1]}
_EVERYTHING = "*"
_ON_IMPORT = ""  # the name of a statement that is not a definition, and so is kept with its module

Need = tuple[str, str]  # a module, and a name in it


@dataclass(frozen=True)
class _Statement:
    name: str
    text: str
    needs: frozenset[Need]


@cache
def archive(entry: str) -> str:
    """Each file's path and then its source, with NULs between."""
    return pack("\0".join(part for file in shorten(carried_files(entry)).items() for part in file).encode())


def carried_files(entry: str) -> dict[str, str]:
    needed: dict[str, set[str]] = defaultdict(set)
    queue: list[Need] = [(entry, _EVERYTHING)]
    while queue:
        module, name = queue.pop()
        if name not in needed[module]:
            needed[module].add(name)
            queue += [(module, _ON_IMPORT), (module.rpartition(".")[0] or module, _ON_IMPORT)]
            queue += (need for each in _statements(module) if name in (each.name, _EVERYTHING) for need in each.needs)
    return {
        _path(module): _joined([each.text for each in _statements(module) if {each.name, _EVERYTHING} & names])
        for module, names in sorted(needed.items())
    }


def _path(module: str) -> str:
    stem = module.replace(".", "/")
    return f"{stem}/__init__.py" if _file(stem).is_dir() else f"{stem}.py"


def _file(path: str) -> Path:
    return _ROOTS[path.partition("/")[0]] / path


@cache
def _statements(module: str) -> list[_Statement]:
    """A module's top-level statements, with one for each name that it imports."""
    source = minify(_file(_path(module)).read_text("utf-8"))
    lines, statements = source.split("\n"), []
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom) and node.module != "__future__":
            for alias in node.names:
                text = f"from {node.module} import {ast.unparse(alias)}"
                statements.append(_Statement(alias.asname or alias.name, text, frozenset(_imports(ast.parse(text)))))
        elif not lines[node.lineno - 1].startswith(("pass", "if TYPE_CHECKING:")):
            first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
            text = "\n".join(lines[first - 1 : node.end_lineno])
            names = [each.id for each in ast.walk(node) if isinstance(each, ast.Name)]
            words = ((module, word) for word in (*names, *re.findall(r"\b_?[A-Z]\w+", text)))  # or in a quoted type
            # Found in the text, since the local backend has the import of its supervisor in a string.
            whole = ((name, _EVERYTHING) for name in re.findall(r"\bimport (trainstep\w*\.[\w.]+)", text))
            statements.append(_Statement(_defined_by(node), text, frozenset((*words, *whole, *_imports(node)))))
    return statements


def _defined_by(node: ast.stmt) -> str:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return _ON_IMPORT


def _imports(tree: ast.AST) -> Iterator[Need]:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module and node.module.partition(".")[0] in _ROOTS:
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                is_module = alias.name.islower() and _file(_path(inner)).is_file()
                yield (inner, _EVERYTHING) if is_module else (node.module, alias.name)


def _joined(statements: list[str]) -> str:
    """One line again for the names that come from one module."""
    lines: list[str] = []
    for text in statements:
        origin, _, name = text.partition(" import ")
        if text.startswith("from ") and lines and lines[-1].startswith(f"{origin} import "):
            lines[-1] += f",{name}"
        else:
            lines.append(text)
    return "\n".join(lines)
