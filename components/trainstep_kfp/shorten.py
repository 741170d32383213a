"""Gives short names to what no other code can see: functions' variables, and each file's private definitions.

The same few names everywhere compress a tenth better than descriptive ones.
"""

import ast
import builtins
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from string import ascii_uppercase

from trainstep_kfp.minify import STRING

_NAMES = ["".join(letters) for size in (1, 2) for letters in product(ascii_uppercase, repeat=size)]
_STRING_OR_NAME = re.compile(rf"([a-zA-Z]{{0,2}})({STRING})|(\.?)(\w+)", re.DOTALL)
_FIELD = re.compile(r"\{\{|\}\}|\{(?:[^{}]|\{[^{}]*\})*\}")  # of an f-string
_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")


def shorten(files: Mapping[str, str]) -> dict[str, str]:
    """`files` is a whole program, minified."""
    trees = {path: ast.parse(source) for path, source in files.items()}
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    texts = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    # A caller may spell a parameter's name as a keyword, or as a key of `**arguments`.
    spelt = texts | {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    spread = Counter(name for source in files.values() for name in set(_PRIVATE.findall(source)))
    shortened = {}
    for path, source in files.items():
        lines, tree = source.split("\n"), trees[path]
        outer = {*dir(builtins), *_defined(tree.body)}
        for function in _functions(tree.body):
            span = slice(function.lineno - 1, function.end_lineno)
            text = "\n".join(lines[span])
            lines[span] = _renamed(text, _short(_variables(function, outer, spelt), text, ""), "").split("\n")
        private = [name for name in _private_definitions(tree) if spread[name] == 1 and name not in spelt]
        shortened[path] = _renamed("\n".join(lines), _short(private, source, "_"), ".")
    return shortened


def _functions(body: list[ast.stmt]) -> Iterator[ast.FunctionDef]:
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from _functions(node.body)
        elif isinstance(node, ast.FunctionDef):
            yield node


def _defined(body: Iterable[ast.AST]) -> Iterator[str]:
    """The names that statements bind in their own scope, and perhaps a few more."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        else:
            yield from _defined(ast.iter_child_nodes(node))


def _variables(function: ast.FunctionDef, outer: set[str], spelt: set[str]) -> Iterator[str]:
    """Those whose name means the variable wherever it stands in the function, except after a dot."""
    bound, fixed = [], {function.name, *outer}
    for node in ast.walk(function):
        match node:
            case ast.arg(arg=name) if name in spelt:
                fixed.add(name)
            case ast.arg(arg=name) | ast.Name(id=name, ctx=ast.Store()):
                bound.append(name)
            case ast.keyword(arg=str(name)):
                fixed.add(name)
            case ast.MatchClass(kwd_attrs=names) | ast.Global(names=names):
                fixed.update(names)
            case ast.Import() | ast.ImportFrom() | ast.ClassDef():
                fixed.update(re.findall(r"\w+", ast.unparse(node)))
    # One letter may be a conversion in an f-string.
    return (name for name in bound if name not in fixed and len(name) > 1)


def _private_definitions(tree: ast.Module) -> Iterator[str]:
    """Not classes, whose names show in messages, nor what a subclass of a library's class may override."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    members = [node for each in classes if not each.bases for node in ast.walk(each)]
    stored = (node.attr for node in members if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))
    methods = (node.name for node in members if isinstance(node, ast.FunctionDef))
    plain = (node for node in tree.body if isinstance(node, ast.FunctionDef | ast.Assign | ast.AnnAssign))
    return (name for name in (*_defined(plain), *stored, *methods) if _PRIVATE.fullmatch(name))


def _short(names: Iterable[str], text: str, prefix: str) -> dict[str, str]:
    """New names that `text` does not use, in the order in which it mentions the old ones."""
    wanted, words = set(names), dict.fromkeys(re.findall(r"\w+", text))
    unused = (prefix + name for name in _NAMES if prefix + name not in words)
    return dict(zip((word for word in words if word in wanted), unused, strict=False))


def _renamed(text: str, names: Mapping[str, str], also_after: str) -> str:
    def field(found: re.Match[str]) -> str:
        return _renamed(found[0], names, also_after)

    def token(found: re.Match[str]) -> str:
        prefix, string, dot, name = found.groups("")
        if "f" in prefix:
            return prefix + _FIELD.sub(field, string)
        return dot + names[name] if name in names and dot in also_after else found[0]

    return _STRING_OR_NAME.sub(token, text)
