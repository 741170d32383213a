"""What a function of the module does to its arguments and to globals, worked out once and applied at each call."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from trainstep.spec.function.flow import NOTHING, Act, Flow, Mark, Node, Value, is_sure_step

RESULT, KEPT = "<result>", "<kept>"  # beside the parameters: its value, and the function with its defaults and closure


class Effect(NamedTuple):
    """Something done to the world outside the module, such as setting a seed."""

    line: int
    what: str


class Call(NamedTuple):
    callee: "Body"
    ports: dict[str, Value]
    by: int | Node
    line: int


@dataclass(eq=False)
class Body:
    """A function's code. The module's own statements are one more, with no parameters."""

    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda | None = None
    position: int = 0  # of the statement that it is in
    value: Value = field(default_factory=lambda: Value.new(is_shared=True))
    flow: Flow = field(default_factory=Flow)
    ports: dict[str, Value] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    effects: list[tuple[int | Node, Effect]] = field(default_factory=list)


class _Summary(NamedTuple):
    """Its nodes are those of the ports, or shared ones."""

    edges: list[tuple[Node, Node, bool]]
    marks: list[tuple[Node, Act, bool]]
    outside: Flow  # what it does among shared nodes, whoever calls it


def join(top: Body, bodies: Iterable[Body]) -> None:
    """Applies every call, and adds to the flow of `top` what the functions do to shared nodes."""
    summaries: dict[Body, _Summary] = {}
    for body in _callees_first([*bodies, top]):
        for call in body.calls:
            _apply(call, summaries.get(call.callee), body)
        if body is not top:
            summaries[body] = _summarize(body, top.flow)
    _add_those_that_ran(top.flow, {body.value.itself: summary.outside for body, summary in summaries.items()})
    for summary in summaries.values():
        for node, marks in summary.outside.marks.items():
            top.flow.marks[node] += marks


def _add_those_that_ran(flow: Flow, outsides: dict[Node | None, Flow]) -> None:
    """A function that nothing can have called, such as another task's, has put nothing anywhere."""
    todo, called = flow.called(), set()
    for node in todo:
        if node not in called:
            called.add(node)
            todo += flow.edges.get(node, ())
            if outside := outsides.get(node):
                todo += outside.called()
                for start, others in outside.edges.items():
                    flow.edges[start] += others
                    todo += others if start in called else ()


def _callees_first(bodies: list[Body]) -> Iterator[Body]:
    seen: set[Body] = set()
    todo = [(body, False) for body in reversed(bodies)]
    while todo:
        body, is_ready = todo.pop()
        if is_ready:
            yield body
        elif body not in seen:
            seen.add(body)
            todo += [(body, True), *((call.callee, False) for call in body.calls)]


def _apply(call: Call, summary: _Summary | None, caller: Body) -> None:
    flow, callee = caller.flow, call.callee
    flow.mark(callee.value.itself, Mark("call", True, call.by))
    if callee.effects:
        what = callee.effects[0][1].what.rpartition(" -> ")[2]
        caller.effects.append((call.by, Effect(call.line, f"{getattr(callee.node, 'name', 'lambda')}() -> {what}")))
    if summary is None:  # recursion
        given = flow.holding(*(value for port, value in call.ports.items() if port != RESULT), callee.value.part)
        flow.assign(call.ports[RESULT], given.part)
        flow.mark(given.inside, Mark("change", False, call.by))
        return
    actual: dict[Node | None, Node | None] = {}
    for port, value in callee.ports.items():
        given = call.ports.get(port, NOTHING)
        actual.update(zip(value, given, strict=True))
        actual.update((node.added, flow.added_to(actual[node])) for node in value if node and node.added)
    for node, other, is_sure in summary.edges:
        flow.link(actual.get(node, node), actual.get(other, other), is_sure=is_sure)
    for node, act, is_sure in summary.marks:
        flow.mark(actual[node], Mark(act, is_sure, call.by))


def _summarize(body: Body, top: Flow) -> _Summary:
    flow, shared = body.flow, Flow(top)
    summary = _Summary([], [], shared)
    ports = {node for value in body.ports.values() for node in value if node}
    ports |= {node.added for node in ports if node.added}
    for act in ("change", "call"):
        marked = ((node, mark.is_sure) for node, marks in flow.marks.items() for mark in marks if mark.act == act)
        for node, is_sure in flow.reached(marked):
            if node.is_shared and body.value.itself:
                shared.mark(node, Mark(act, is_sure, body.value.itself))
            elif node in ports and not node.is_added:
                summary.marks.append((node, act, is_sure))
    # One shared node stands between a port and the globals, so a summary does not grow with what its callees touch.
    gates = {node: Node(node.is_inside, is_shared=True, is_added=node.is_added) for node in ports}
    for start in [node for node in flow.edges if node.is_shared or node in ports]:
        first = ((other, is_sure_step(start, other)) for other in flow.edges[start])
        for node, is_sure in flow.reached(first):
            if start in ports and node in ports:
                summary.edges.append((start, node, is_sure))
            elif node.is_shared or node in ports:
                shared.link(gates.get(start, start), gates.get(node, node), is_sure=is_sure)
                # A caller that cannot be told reaches the gates through the inside of the function.
                if start in ports:
                    summary.edges.append((start, gates[start], True))
                    shared.link(body.value.inside, gates[start])
                elif node in ports:
                    summary.edges.append((gates[node], node, True))
                    shared.link(gates[node], shared.added_to(body.value.itself))
    return summary._replace(edges=list(dict.fromkeys(summary.edges)))
