"""From a Python function to the `Function` that is shipped."""

import __future__

import ast
import base64
import inspect
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import FunctionType
from typing import Any

from trainstep.errors import InvalidJob, refusal
from trainstep.spec.function import Function, Statement
from trainstep.spec.function.changes import Changes
from trainstep.spec.function.module import Module
from trainstep.spec.function.moment import running_piece, until_the_start
from trainstep.spec.function.origin import Origin, origin_of
from trainstep.spec.function.selection import CannotShip, Selection
from trainstep.spec.function.statements import Piece, bare, callee_of, engine_of, imported_packages, pieces_of

_MOST_BYTES = 400 * 1024  # in base64 and beside its arguments, it has to fit a ConfigMap
_MOST_STEPS = 6
_MOST_NOTES = 20


def capture(given: Any, *, decorated: bool) -> Function:
    function = _plain_function(given)
    origin, values = origin_of(function), function.__globals__
    pieces = [piece for text in origin.texts for piece in pieces_of(text, values)]
    is_rebound = decorated and values.get(function.__name__) is not given
    main = Piece(origin.text, bare(origin.node, _own_decorators(origin, pieces, values, is_rebound=is_rebound)))
    _refuse_closure(function, origin, main)
    pieces = _with_main(pieces, origin, main)
    others = [piece for piece in pieces if piece is not main]
    whole = Module(pieces, values, running_piece(function, origin, others))
    module = until_the_start(whole, main)
    _refuse_later_wrapper(given, module, main, origin)
    chosen, left_behind = _choose(module, main)
    if module is not whole and _needs_the_rest(chosen, module, whole):
        chosen, left_behind = _choose(whole, main)
    statements = [_statement(piece) for piece in chosen]
    if sum(len(statement.base64) for statement in statements) * 3 // 4 > _MOST_BYTES:
        raise refusal((), f"needs over {_MOST_BYTES // 1024} KiB of its module; move that code to `source`")
    has_lazy_annotations = bool(function.__code__.co_flags & __future__.annotations.compiler_flag)
    return Function(
        name=origin.node.name,
        statements=statements,
        main=chosen.index(main),
        package=values.get("__package__") or "",
        lazy_annotations=has_lazy_annotations or sys.version_info >= (3, 14),
        module=str(values.get("__name__", "")),
        left_behind=left_behind,
        relative_import=_first_relative_import(chosen),
        siblings=_siblings(chosen, values),
        **_parameters(given, origin),
    )


def _plain_function(given: Any) -> FunctionType:
    if engine := engine_of(given):
        raise refusal((), f"is an object of {engine}; pass the plain function, with no decorator of {engine}'s")
    function = inspect.unwrap(given) if callable(given) else given
    if not isinstance(function, FunctionType) or inspect.ismethod(given):
        raise refusal((), f"should be a function that `def` made, not a {type(given).__name__}")
    where = f"{function.__qualname__} ({function.__code__.co_filename}, line {function.__code__.co_firstlineno})"
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise refusal((), f"{where} is a generator, so a call would run none of it; use `return`")
    if function.__qualname__.rpartition(".")[0].rpartition(".")[2] not in ("", "<locals>"):
        raise refusal((), f"{where} belongs to a class; define it outside")
    return function


def _own_decorators(
    origin: Origin, pieces: list[Piece], values: Mapping[str, Any], *, is_rebound: bool
) -> list[ast.expr]:
    """Those below the engine's. If none is seen to be that, it is the outermost."""
    decorators = origin.node.decorator_list
    for index in reversed(range(len(decorators))):
        probe = Piece(origin.text, ast.copy_location(ast.Expr(callee_of(decorators[index])), decorators[index]))
        try:
            Selection(Module(_with_main(pieces, origin, probe), values)).needed_by(probe)
        except CannotShip as error:
            if error.is_engines:
                return decorators[index + 1 :]
    return decorators[1:] if is_rebound else decorators


def _with_main(pieces: list[Piece], origin: Origin, main: Piece) -> list[Piece]:
    """In the place of its own `def`. If that is inside another statement, it comes last."""
    if any(piece.node is origin.node for piece in pieces):
        return [main if piece.node is origin.node else piece for piece in pieces]
    return [*pieces, main]


def _choose(module: Module, main: Piece) -> tuple[list[Piece], list[str]]:
    """The statements that go, and notes on those that do not."""
    changes = Changes(module, main)
    try:
        chosen = Selection(module, changes).needed_by(main)
    except CannotShip as error:
        raise _refusal(error) from None
    return chosen, _left_behind(module, changes, set(chosen))


def _needs_the_rest(chosen: list[Piece], so_far: Module, whole: Module) -> bool:
    """A script may define a helper below the line that starts the job."""
    unset = {name for piece in chosen for name in piece.reads_later} - so_far.values.keys()
    return any(unset & piece.binds for piece in whole.pieces if piece not in so_far.positions)


def _refuse_later_wrapper(given: Any, module: Module, main: Piece, origin: Origin) -> None:
    """The pod calls what the `def` and its decorators make."""
    if not hasattr(given, "__wrapped__"):
        return
    name = origin.node.name
    named = None if origin.enclosing else module.values.get(name)
    is_inside = named is not given and inspect.unwrap(given, stop=lambda each: each is named) is named
    is_rebound = named is given and (module.definition(name) or main) is not main
    if is_inside or is_rebound or not origin.node.decorator_list:
        raise _cannot_go(name, main, "was wrapped after its `def`", "write the wrapper as a decorator, with `@`")


def _refusal(error: CannotShip) -> InvalidJob:
    """It leads from the function to the name that cannot go, with only the ends of a long way."""
    need, steps, advice = error.need, [], "pass its value as an argument"
    while need.cause:
        step = f"needs `{need.name}` (line {need.user.line_of(need.name)}), and that "
        steps.append(f"may be changed by line {need.user.first_line}, which {step}" if need.user_changes_it else step)
        if need.user_changes_it:
            advice = "pass its value as an argument, or give that line a deep copy"
        need = need.cause
    if len(steps) > _MOST_STEPS:
        steps[_MOST_STEPS // 2 : -_MOST_STEPS // 2] = ["by way of others "]
    return _cannot_go(need.name, need.user, "".join(reversed(steps)) + error.why, advice)


def _left_behind(module: Module, changes: Changes, chosen: set[Piece]) -> list[str]:
    places = {
        (position, effect.line): f"`{effect.what}` ({module.pieces[position].text.file}, line {effect.line})"
        for position, effect in changes.effects()
        if position < module.has_run and module.pieces[position] not in chosen
    }
    notes = [places[place] for place in sorted(places)]
    return notes if len(notes) <= _MOST_NOTES else [*notes[:_MOST_NOTES], f"{len(notes) - _MOST_NOTES} more"]


def _refuse_closure(function: FunctionType, origin: Origin, main: Piece) -> None:
    outer = {name for enclosing in origin.enclosing for name in _locals_of(Piece(origin.text, enclosing))}
    captured = (set(function.__code__.co_freevars) | (main.reads_now & outer)) - {origin.node.name}
    for name in sorted(captured, key=main.line_of):
        advice = "pass it as an argument, or define it in the module"
        if callable(inspect.getclosurevars(function).nonlocals.get(name)):
            advice += " (a decorator needs functools.wraps)"
        raise _cannot_go(name, main, f"is a variable of the enclosing function {origin.enclosing[-1].name}", advice)


def _locals_of(function: Piece) -> set[str]:
    code = next(each for each in function.code.co_consts if getattr(each, "co_name", "") in function.binds)
    return {*code.co_varnames, *code.co_cellvars}


def _cannot_go(name: str, user: Piece, why: str, advice: str) -> InvalidJob:
    return refusal((), f"cannot ship `{name}` ({user.text.file}, line {user.line_of(name)}): it {why}; {advice}")


def _statement(piece: Piece) -> Statement:
    line, text = piece.source()
    return Statement(file=piece.text.file, line=line, base64=base64.b64encode(text.encode()).decode())


def _first_relative_import(pieces: list[Piece]) -> str | None:
    for piece in pieces:
        for node in ast.walk(piece.node):
            if isinstance(node, ast.ImportFrom) and node.level:
                return f"`{ast.unparse(node)}` ({piece.text.file}, line {node.lineno})"
    return None


def _siblings(pieces: list[Piece], values: Mapping[str, Any]) -> list[str]:
    """What stands beside an installed module is no project's, and is as likely to be in the image."""
    nodes = [node for piece in pieces for node in ast.walk(piece.node)]
    names = sorted(set(imported_packages(nodes)) - sys.stdlib_module_names)
    packages = [part for part in (values.get("__package__") or "").split(".") if part]
    with suppress(OSError):  # they are only for a warning
        folder = Path(values.get("__file__") or "notebook").parent.joinpath(*[".."] * len(packages)).resolve()
        if folder.name not in ("site-packages", "dist-packages"):
            return [name for name in names if (folder / f"{name}.py").is_file() or any((folder / name).glob("*.py"))]
    return []


def _parameters(given: Any, origin: Origin) -> dict[str, Any]:
    """A decorator may supply arguments of its own, so only the outermost signature counts."""
    if not inspect.isfunction(given):
        return {}
    parameters = inspect.signature(given, follow_wrapped=False).parameters.values()
    for each in parameters:
        if each.kind is each.POSITIONAL_ONLY and each.default is each.empty:
            where = f"{origin.text.file}, line {origin.node.lineno}"
            raise refusal((), f"`{each.name}` ({where}) is positional-only, and arguments go by name; remove the `/`")
    named = [each for each in parameters if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)]
    takes_any = any(each.kind is each.VAR_KEYWORD for each in parameters)
    defaulted = [each.name for each in named if each.default is not each.empty]
    return {
        "required": [each.name for each in named if each.default is each.empty],
        "optional": None if takes_any else defaulted,
        "defaulted": defaulted if takes_any else [],
    }
