"""Which statements of a module a function needs."""

import ast
import heapq
from bisect import bisect_left
from dataclasses import dataclass
from itertools import count

from trainstep.spec.function.changes import Changes
from trainstep.spec.function.module import Module
from trainstep.spec.function.statements import Piece, engine_of
from trainstep.spec.function.values import UNKNOWN, engine_behind, is_a, is_same, made_again

_UNMADE = "is set by no statement of its module that can go along"


@dataclass(frozen=True, eq=False)
class Need:
    """A statement reads a name, as that is at a position."""

    name: str
    user: Piece
    position: int
    cause: "Need | None"  # why that statement goes along
    user_changes_it: bool = False  # it goes along because it may change the name of the cause


@dataclass
class CannotShip(Exception):
    need: Need
    why: str
    is_engines: bool = False


class Selection:
    """Without `changes`, it follows only what binds each name."""

    def __init__(self, module: Module, changes: Changes | None = None) -> None:
        self._module, self._changes = module, changes
        self._chosen: set[int] = set()
        self._called: set[tuple[int, int]] = set()
        self._bound: set[tuple[str, int, int]] = set()
        self._needs: dict[tuple[str, int], Need] = {}
        self._todo: list[tuple[int, int, Need]] = []
        self._order = count()
        read_later = {name for piece in module.pieces for name in piece.reads_later}
        self._turns = sorted({module.end, *(start for name in read_later for start in module.fresh_starts(name))})

    def needed_by(self, piece: Piece) -> list[Piece]:
        """In their order, and with `piece` itself. Raises CannotShip."""
        module = self._module
        position = module.positions[piece]
        self._take(position, module.end, None)
        for name in piece.binds if self._changes else ():  # what its defaults hold may change after it is defined
            self._take_changers(Need(name, piece, position + 1, None), module.end)
        while self._todo:  # the latest first, since what is searched for then need not be again
            self._follow(heapq.heappop(self._todo)[2])
        for need in self._needs.values():
            self._check_at_home(need)
        return [module.pieces[position] for position in sorted(self._chosen)]

    def _take(self, position: int, used_at: int, cause: Need | None, *, changes_it: bool = False) -> None:
        module, piece = self._module, self._module.pieces[position]
        if position not in self._chosen:
            self._chosen.add(position)
            if changes_it and cause and piece is module.running:
                why = f"may be changed by line {piece.first_line}, which is still running and so cannot go along"
                raise CannotShip(cause, why)
            for name in sorted(piece.reads_now):
                self._add(Need(name, piece, position, cause, changes_it))
        # Its functions may be called there and then, or by the job.
        for moment in (self._next_turn(used_at), module.end):
            if (position, moment) not in self._called:
                self._called.add((position, moment))
                for name in sorted(piece.reads_later):
                    self._add(Need(name, piece, moment, cause, changes_it))

    def _next_turn(self, position: int) -> int:
        """Until then, no name that a function reads is bound anew."""
        return self._turns[bisect_left(self._turns, position)]

    def _add(self, need: Need) -> None:
        if need.name == "globals" and (line := need.user.looks_up_globals) and need.name not in self._module.values:
            raise CannotShip(need, f"looks a name up on line {line}, so what is needed cannot be told; use a dict")
        if self._needs.setdefault((need.name, need.position), need) is need:
            heapq.heappush(self._todo, (-need.position, next(self._order), need))

    def _follow(self, need: Need) -> None:
        module, name, position = self._module, need.name, need.position
        latest = next(module.binders(name, position), None)
        is_as_at_the_end = latest == next(module.binders(name, module.end), None)
        if is_as_at_the_end and latest != module.positions[need.user]:
            self._refuse_engines(need, engine_of(module.values.get(name)))
        if need.user_changes_it and name in module.imported:  # such as a factory of tasks
            self._refuse_engines(need, engine_behind(module.values.get(name)))
        makers = []
        for binder in module.binders(name, position):
            if (key := (name, binder, self._next_turn(position))) in self._bound:
                break
            self._bound.add(key)
            makers.append(binder)
        if module.is_unexplained(name):
            makers += [each for each in module.star_imports if each < position]
        for maker in makers:
            self._refuse_engines(need, module.pieces[maker].imported_engine)
            self._take(maker, position, need)
        if module.is_unexplained(name) and not makers and name not in module.set_by_functions:
            raise CannotShip(need, _UNMADE)
        self._take_changers(need, position)
        if is_as_at_the_end and is_a(module.values.get(name), type):  # its instances and subclasses see later changes
            self._add(Need(name, need.user, module.end, need.cause, need.user_changes_it))

    def _take_changers(self, need: Need, until: int) -> None:
        for changer in self._changes.of(need.name, need.position, until) if self._changes else ():
            self._refuse_engines(need, self._module.pieces[changer].imported_engine)
            self._take(changer, until, need, changes_it=True)

    def _refuse_engines(self, need: Need, engine: str | None) -> None:
        if engine:
            raise CannotShip(need, f"belongs to {engine}, which the pod does not have", is_engines=True)

    def _check_at_home(self, need: Need) -> None:
        """Another module may have changed a constant, or code that could not be followed."""
        module, name = self._module, need.name
        if not (self._changes and need.position == module.end and name in module.values):
            return
        if module.is_unexplained(name) and not (module.star_imports or self._changes.is_explained(name, self._chosen)):
            raise CannotShip(need, _UNMADE)
        expression = module.expression(name)
        written = made_again(expression, _no_names) if expression else UNKNOWN
        if (
            written is UNKNOWN
            or is_same(written, module.values[name])
            or self._changes.is_explained(name, self._chosen)
        ):
            return
        assert expression
        why = f"is no longer what line {expression.lineno} makes it, and no statement that can go along has changed it"
        raise CannotShip(need, why)


def _no_names(node: ast.expr) -> object:
    return UNKNOWN
