"""Which statements of a module a function needs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from trainstep.spec.function.statements import Piece, engine_of


@dataclass
class CannotShip(Exception):
    name: str
    user: Piece  # the statement that reads it
    why: str
    is_engines: bool = False


class Selection:
    """A *position* is an index into `pieces`: the moment before that statement runs."""

    def __init__(self, pieces: list[Piece], values: Mapping[str, Any]) -> None:
        self._pieces, self._values = pieces, values
        self._end = len(pieces)
        self._visited: set[tuple[Piece, int]] = set()
        self._bound = {name for piece in pieces for name in piece.binds}
        self._imported = {name for piece in pieces if piece.imports for name in piece.binds}

    def needed_by(self, piece: Piece) -> list[Piece]:
        """In their order, and with `piece` itself. Raises CannotShip."""
        self._visit(piece, self._end)
        chosen = {visited for visited, _ in self._visited}
        return [each for each in self._pieces if each in chosen]

    def _visit(self, piece: Piece, used_at: int) -> None:
        if (piece, used_at) in self._visited:
            return
        self._visited.add((piece, used_at))
        for name in sorted(piece.reads_now):
            self._follow(name, piece, self._pieces.index(piece))
        for name in sorted(piece.reads_later):  # its functions may be called there and then, or by the job
            self._follow(name, piece, used_at)
            self._follow(name, piece, self._end)

    def _follow(self, name: str, user: Piece, position: int) -> None:
        makers = list(self._makers(name, position))
        if not makers:
            self._check_unmade(name, user)
        is_as_at_the_end = makers == list(self._makers(name, self._end)) and user not in makers
        engine = engine_of(self._values.get(name)) if is_as_at_the_end else None
        if engine := engine or next(filter(None, (maker.imported_engine for maker in makers)), None):
            raise CannotShip(name, user, f"belongs to {engine}, which the pod does not have", is_engines=True)
        for maker in makers:
            try:
                self._visit(maker, position)
            except CannotShip as inner:
                why = f"needs `{inner.name}` (line {inner.user.line_of(inner.name)}), and that {inner.why}"
                raise CannotShip(name, user, why, inner.is_engines) from None

    def _check_unmade(self, name: str, user: Piece) -> None:
        """A builtin is fine, and so is a name that the function sets itself."""
        if self._is_unexplained(name):
            why = "is set by no statement of its module that can go along"
            raise CannotShip(name, user, why, bool(engine_of(self._values[name])))

    def _makers(self, name: str, position: int) -> Iterator[Piece]:
        """The statements that make the name's value what it is at this position, the latest first."""
        for piece in reversed(self._pieces[:position]):
            if name in piece.binds:
                yield piece
                if piece.always_binds:
                    return
            elif self._changes(piece, name) or self._may_import(piece, name):
                yield piece

    def _changes(self, piece: Piece, name: str) -> bool:
        """What a DAG file does to a module, such as `os.environ[...] = ...`, is meant for its own process."""
        if name in self._imported:
            return False
        called = (each for each in self._pieces if piece.calls_now & each.binds) if piece.calls_now else ()
        return name in piece.changes_now or any(name in each.changes_later for each in called)

    def _may_import(self, piece: Piece, name: str) -> bool:
        return self._is_unexplained(name) and piece.imports_all and not piece.imported_engine

    def _is_unexplained(self, name: str) -> bool:
        """The module has it, though none of its statements sets it."""
        return name in self._values and name not in self._bound and not name.startswith("__")
