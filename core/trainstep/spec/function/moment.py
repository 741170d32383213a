"""How far a module has run when its function is captured, and how far it will have when the job starts."""

import ast
import sys
import traceback
from types import FunctionType

from trainstep.spec.function.module import Module
from trainstep.spec.function.origin import Origin
from trainstep.spec.function.statements import Piece
from trainstep.spec.function.values import is_a

_RUN = ("trainstep.api", "run")


def running_piece(function: FunctionType, origin: Origin, pieces: list[Piece]) -> Piece | None:
    """The statement that the module has got to, unless it has run to its end."""
    line = _running_line(function, origin) or 0
    own = (piece for piece in pieces if piece.text is origin.texts[-1])
    return next((piece for piece in own if piece.first_line <= line <= (piece.node.end_lineno or 0)), None)


def until_the_start(module: Module, main: Piece) -> Module:
    """Without what a script does once it has started the job. A DAG file or a pipeline counts whole."""
    if not module.running:
        return module
    later = range(module.has_run, module.end)
    end = module.has_run if _is_starting() else next((n for n in later if _starts_a_job(module, n)), module.end)
    pieces = [piece for position, piece in enumerate(module.pieces) if position < end or piece is main]
    return module if len(pieces) == module.end else Module(pieces, module.values, module.running)


def _running_line(function: FunctionType, origin: Origin) -> int | None:
    values = function.__globals__
    for top in sys._current_frames().values():
        for frame, line in traceback.walk_stack(top):
            code = frame.f_code
            is_last_text = "_ih" in values or code.co_filename == origin.text.file
            if frame.f_globals is values and code.co_name == "<module>" and is_last_text:
                return line
    return None


def _is_starting() -> bool:
    frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
    return any((frame.f_globals.get("__name__"), frame.f_code.co_name) == _RUN for frame in frames)


def _starts_a_job(module: Module, position: int) -> bool:
    called = (module.lookup(node.func) for node in module.pieces[position].nodes_now if isinstance(node, ast.Call))
    return any(is_a(each, FunctionType) and (each.__module__, each.__name__) == _RUN for each in called)
