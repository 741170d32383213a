"""A graph of which objects may be the same, and of who changes or calls them.

A value is two nodes: the object itself, and all that is inside it. An edge from one node to another says that the first
may be the second. So after `b = [a]`, `b.append(1)` leaves `a` alone, and `b[0].append(1)` does not.
What is added to an object later is also in all that the object may be, so each node has a twin for that, whose edges
go the other way.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Act = Literal["change", "call"]


@dataclass(eq=False, slots=True)
class Node:
    is_inside: bool
    is_shared: bool = False  # it outlasts a call of a function
    name: str = ""  # of the global that it belongs to
    start: int = 0  # the position from which that name stands for it
    inside: "Node | None" = None  # of an object itself
    added: "Node | None" = None
    is_added: bool = False


class Value(NamedTuple):
    """A side that nothing can change has no node."""

    itself: Node | None
    inside: Node | None

    @classmethod
    def new(cls, *, is_shared: bool = False, name: str = "", start: int = 0) -> "Value":
        inside = Node(True, is_shared, name, start)
        return cls(Node(False, is_shared, name, start, inside), inside)

    @property
    def part(self) -> "Value":
        """An item or an attribute."""
        return Value(self.inside, self.inside)


NOTHING = Value(None, None)


class Mark(NamedTuple):
    act: Act
    is_sure: bool  # the code says so. Otherwise it only cannot be ruled out
    by: int | Node  # the position of a statement, or the node of a function


@dataclass
class Flow:
    shared: "Flow | None" = None  # the module's, if this is a function's
    edges: dict[Node, list[Node]] = field(default_factory=lambda: defaultdict(list))
    marks: dict[Node, list[Mark]] = field(default_factory=lambda: defaultdict(list))

    def link(self, node: Node | None, other: Node | None, *, is_sure: bool = True) -> None:
        if node and other and node is not other:
            if not (is_sure or node.is_inside):
                self.edges[node].append(node := Node(is_inside=True))
            self.edges[node].append(other)

    def assign(self, target: Value, value: Value) -> None:
        if target.itself and value.itself:
            self.link(target.itself, value.itself)
            self.link(self.added_to(value.itself), self.added_to(target.itself))
        if target.inside and value.inside:
            self.link(target.inside, value.inside)
            self._share_additions(target.inside, value.inside)

    def put(self, holder: Value, *values: Value) -> None:
        """Into an object that may have other names."""
        for value in values:
            for node in filter(None, value):
                self.link(self.added_to(holder.itself), node)
            if holder.inside and value.itself:
                self.link(self.added_to(value.itself), self.added_to(holder.inside))
            if holder.inside and value.inside:
                self._share_additions(holder.inside, value.inside)

    def holding(self, *values: Value) -> Value:
        """A new object."""
        holder = Value.new()
        for value in values:
            self.assign(holder.part, value)
        return holder

    def added_to(self, node: Node | None) -> Node | None:
        if node and not node.added:
            node.added = Node(True, node.is_shared, is_added=True)
            owner = self.shared if node.is_shared and self.shared else self
            owner.link(node.inside or node, node.added)
        return node and node.added

    def _share_additions(self, inside: Node, other: Node) -> None:
        self.link(self.added_to(inside), self.added_to(other))
        self.link(other.added, inside.added)

    def either(self, *values: Value) -> Value:
        chosen = Value.new()
        for value in values:
            self.assign(chosen, value)
        return chosen

    def mark(self, node: Node | None, mark: Mark) -> None:
        if node:
            self.marks[node].append(mark)

    def called(self) -> list[Node]:
        return [node for node, marks in self.marks.items() if any(mark.act == "call" for mark in marks)]

    def reached(self, starts: Iterable[tuple[Node, bool]]) -> Iterator[tuple[Node, bool]]:
        """What these may be, as far as the first shared node on each way, and whether that way is sure."""
        todo = list(dict.fromkeys(starts))
        seen = set(todo)
        for node, is_sure in todo:
            yield node, is_sure
            for other in () if node.is_shared else self.edges.get(node, ()):
                if (step := (other, is_sure and is_sure_step(node, other))) not in seen:
                    seen.add(step)
                    todo.append(step)


def is_sure_step(node: Node, other: Node) -> bool:
    """An item of a container is only perhaps that one of the objects which were put in."""
    return other.is_inside or not node.is_inside
