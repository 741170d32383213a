"""Which statements may change a value, by whatever name they reach it."""

import ast
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from trainstep.spec.function.bodies import Effect
from trainstep.spec.function.flow import NOTHING, Act, Node, Value, is_sure_step
from trainstep.spec.function.module import Module
from trainstep.spec.function.statements import Piece
from trainstep.spec.function.tracing import trace
from trainstep.spec.function.values import is_engines, is_flat, is_frozen


class _Search(NamedTuple):
    """For those who do something to a node, or to what may be the same object."""

    node: Node
    act: Act
    only_sure: bool
    since: int = 0


class Changes:
    """It remembers what it has looked through, and names no statement twice for one reason. That keeps it linear."""

    def __init__(self, module: Module, main: Piece) -> None:
        self._module, self._shared = module, trace(module)
        self._flow = self._shared.top.flow
        self._main_name = getattr(main.node, "name", "")
        bodies = self._shared.bodies.items()  # a nested `def` is there twice
        # Whoever is handed the job's function is submitting it, and neither calls it nor changes what it holds.
        self._main = {each for node, body in bodies if _place(node) == _place(main.node) for each in body.value}
        self._sources: dict[Node, list[Node]] = defaultdict(list)
        for node, others in self._flow.edges.items():
            for other in () if node in self._main else others:
                self._sources[other].append(node)
        self._outside = set(self._shared.outside.values())
        self._plain = _plain_changes(module)
        self._plain_seen: set[tuple[str, int]] = set()
        self._watched: dict[tuple[Node, bool], int] = {}
        self._searched: dict[_Search, int] = {}
        self._homes = {body.value.itself: body.position for body in self._shared.bodies.values()}
        # As in `globals()[dag_id] = dag`. Had that hit a shipped name, the name would be refused as the engine's.
        self._makes_dags = any(module.is_unexplained(name) and is_engines(v) for name, v in module.values.items())

    def of(self, name: str, position: int, until: int) -> Iterator[int]:
        """The statements before `until` that may change what the name stands for at the position."""
        module, since = self._module, self._module.start_of(name, position)
        plain = self._plain.get(name, [])
        for index in reversed(range(bisect_left(plain, since), bisect_left(plain, position))):
            if (name, index) in self._plain_seen:
                break
            self._plain_seen.add((name, index))
            yield plain[index]
        value, at_home = self._shared.at(name, position), module.value_at(name, position)
        if is_frozen(at_home):
            value = NOTHING
        elif until == module.end and is_flat(at_home):
            value = Value(value.itself, None)
        searches = list(self._watch(value, until))
        if binding := self._shared.binding(name).itself:
            searches.append(_Search(binding, "change", False, since))
        is_made_here = name in module.values and name not in module.imported and not name.startswith("__")
        if is_made_here and not (self._makes_dags or name == self._main_name or self._is_proven(name, since, until)):
            searches += [_Search(node, "change", False, since) for node in self._shared.namespace if node]
        for search in searches:
            found = list(self._search(search, min(until, module.has_run), self._searched))
            if until > module.has_run:  # no value shows what the rest does, so only its sure changes count
                found += self._search(search._replace(only_sure=True), until, self._searched)
            yield from (each for each in found if isinstance(each, int))

    def is_explained(self, name: str, chosen: set[int]) -> bool:
        """Whether these statements, or the functions in them, may be why a value is not what its definition made."""
        if chosen.intersection(self._plain.get(name, ())):
            return True
        nodes = (*self._shared.at(name, self._module.end), self._shared.binding(name).itself, *self._shared.namespace)
        for only_sure in (True, False):
            for node in filter(None, nodes):
                for each in self._search(_Search(node, "change", only_sure), self._module.end, {}):
                    if each in chosen or (only_sure and isinstance(each, Node) and self._homes[each] in chosen):
                        return True
        return False

    def effects(self) -> Iterator[tuple[int, Effect]]:
        """What each statement does outside the module."""
        evident = [(by, effect) for by, effect in self._shared.top.effects if isinstance(by, int)]
        yield from evident
        known = {by for by, _ in evident}
        for name, node in self._shared.outside.items():
            for by in self._search(_Search(node, "change", True), self._module.end, {}):
                if isinstance(by, int) and by not in known:
                    yield by, Effect(self._module.pieces[by].first_line, f"{name}[...] = ...")

    def _watch(self, value: Value, position: int) -> Iterator[_Search]:
        """One search for each object that the value may be, or hold."""
        todo = [(node, False) for node in value if node]
        for node, only_sure in todo:
            is_proven = bool(node.name) and self._is_proven(node.name, node.start, position)
            if node.name:
                only_sure = is_proven or node.name == self._main_name or node.name in self._module.imported
            only_sure = only_sure or node in self._main
            if self._watched.get((node, only_sure), -1) < position:
                self._watched[node, only_sure] = position
                if not (node.is_added or node in self._outside):
                    yield _Search(node, "change", only_sure, node.start)
                todo += [] if is_proven else [(other, only_sure) for other in self._flow.edges.get(node, ())]

    def _is_proven(self, name: str, start: int, position: int) -> bool:
        """The value at home shows that whatever might have changed it did not. Data may be changed and put back."""
        module = self._module
        is_now = position == module.end or not module.expression(name)
        return is_now and start == module.start_of(name, module.end) and module.is_untouched(name)

    def _search(self, first: _Search, until: int, searched: dict[_Search, int]) -> Iterator[int | Node]:
        """Gives the positions of statements, and the nodes of the functions by way of which they act."""
        todo = [first]
        for search in todo:
            if searched.get(search, -1) >= until:
                continue
            searched[search] = until
            node, act, only_sure, since = search
            for mark in self._flow.marks.get(node, ()):
                if mark.act != act or (only_sure and not mark.is_sure):
                    continue
                if isinstance(mark.by, Node):
                    yield mark.by
                    todo.append(_Search(mark.by, "call", only_sure or mark.by in self._main, since))
                elif since <= mark.by < until:
                    yield mark.by
            sources = self._sources.get(node, ())
            todo += [
                _Search(each, act, only_sure, since) for each in sources if not only_sure or is_sure_step(each, node)
            ]


def _place(node: ast.AST) -> tuple[object, ...]:
    return getattr(node, "name", None), getattr(node, "lineno", None)


def _plain_changes(module: Module) -> dict[str, list[int]]:
    """Statements that say that they change a name, or call what says so. They go even if nothing came of it."""
    by_callee: dict[str, set[str]] = defaultdict(set)
    called = {name for piece in module.pieces for name in piece.calls_now}
    for piece in module.pieces:
        for name in piece.binds & called:
            if not (is_engines(module.values.get(name)) and isinstance(piece.node, ast.FunctionDef)):
                by_callee[name] |= piece.changes_later
    changers: dict[str, list[int]] = defaultdict(list)
    for position, piece in enumerate(module.pieces):
        callees = () if piece is module.running else piece.calls_now
        for name in piece.changes_now.union(*(by_callee[callee] for callee in callees)) - module.imported:
            changers[name].append(position)
    return changers
