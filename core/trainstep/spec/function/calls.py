"""What a call does to the values that it is given."""

import ast
import inspect
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from trainstep.spec.function import callees
from trainstep.spec.function.bodies import KEPT, RESULT, Body, Call, Effect
from trainstep.spec.function.flow import NOTHING, Act, Mark, Node, Value
from trainstep.spec.function.scopes import Scope
from trainstep.spec.function.values import UNKNOWN, is_a

_MAKERS = ("__new__", "__init__", "__post_init__")


@dataclass(frozen=True)
class Arguments:
    line: int
    positional: tuple[Value, ...] = ()
    named: tuple[tuple[str, Value], ...] = ()
    unplaced: tuple[Value, ...] = ()  # from `*args` and `**kwargs`, so they may fill any parameter

    @property
    def values(self) -> list[Value]:
        return [*self.positional, *(value for _, value in self.named), *self.unplaced]

    def after(self, first: Value) -> "Arguments":
        return Arguments(self.line, (first, *self.positional), self.named, self.unplaced)


class Calls:
    def __init__(self, scope: Scope, by: int | Node) -> None:
        self._scope, self._shared, self._flow, self._by = scope, scope.shared, scope.body.flow, by

    def mark(self, node: Node | None, act: Act, *, is_sure: bool) -> None:
        self._flow.mark(node, Mark(act, is_sure, self._by))

    def effect(self, line: int, what: str) -> None:
        self._scope.body.effects.append((self._by, Effect(line, what)))

    def function(self, node: ast.expr, callee: Value, given: Arguments) -> Value:
        function = self._scope.lookup(node)
        if bodies := self._shared.bodies_of(function):
            return self.own(bodies, given)
        if is_a(function, type) and self._shared.module.is_own(function):
            return self._instance(function, callee, given)
        if self._scope.is_engines(node):  # an engine only keeps or copies its settings
            return NOTHING
        if (function is setattr or function is delattr) and given.positional:
            return self._change(given.positional[0], list(given.positional[2:]))
        if function is getattr or function is vars:
            return self._flow.either(*(each.part if function is getattr else each for each in given.values[:1]))
        if reading := callees.reading_of_function(function):
            return self._reading(reading, given)
        for body in self._shared.bodies_of(self._scope.attribute(node, "__call__")):
            return self.own([body], given.after(callee))
        self.mark(callee.itself, "call", is_sure=True)
        self.mark(callee.inside, "call", is_sure=False)
        self.mark(self._shared.any_method("__call__").itself if function is UNKNOWN else None, "call", is_sure=False)
        if not self._is_wrapped_by_a_library(function):
            self._doubt(callee)
        return self._unknown(callee if callee.inside else next(iter(given.positional), NOTHING), given)

    def method(self, node: ast.Attribute, receiver: Value, given: Arguments) -> Value:
        whole, name = self._scope.lookup(node.value), node.attr
        if is_a(whole, ModuleType):
            return self.function(node, NOTHING, given)
        method = self._scope.attribute(node.value, name) if whole is UNKNOWN else self._scope.lookup(node)
        if bodies := self._bodies_of_method(method):
            is_bound = is_a(method, classmethod) or not (is_a(method, staticmethod) or is_a(whole, type))
            is_attribute = whole is not UNKNOWN and self._scope.attribute(node.value, name) is not method
            is_bound = is_bound and not (is_attribute and not is_a(whole, type))
            return self.own(bodies, given.after(receiver) if is_bound else given)
        if self._scope.is_engines(node):
            return NOTHING
        if whole is UNKNOWN:
            if body := self._method_of_self(node):
                return self.own([body], given.after(receiver))
            self.mark(self._shared.any_method(name).itself, "call", is_sure=False)
        if is_a(whole, type) and given.positional:  # as in `dict.update(CONFIG, ...)`
            self._doubt(given.positional[0])
        is_own = whole is UNKNOWN and name in self._shared.methods
        if not is_own and (reading := callees.reading_of_method(whole, name)):
            result = self._reading(reading, given.after(receiver))
            return self._flow.either(receiver.part, *given.values[1:]) if name == "get" else result
        if (
            name in callees.CHANGING_METHODS
            and not is_own
            and (whole is UNKNOWN or not _has_python_method(whole, name))
        ):
            merges = name in callees.MERGING_METHODS
            added = [each.part if merges else each for each in given.positional]
            return self._change(receiver, [*added, *given.values[len(added) :]])
        self._doubt(receiver)
        self.mark(receiver.inside, "call", is_sure=False)
        return self._flow.either(self._unknown(receiver, given), self._shared.any_method(name).part)

    def implicit(self, node: ast.expr, value: Value, name: str, *others: Value) -> Value:
        """A method or a property that Python calls by itself, where the class is known to be the module's."""
        if name not in self._shared.methods:
            return NOTHING
        method = self._scope.attribute(node, name)
        if is_a(method, property):
            method = method.fset if others else method.fget
        elif not name.startswith("__"):
            return NOTHING
        return self.own(self._shared.bodies_of(method), Arguments(node.lineno, (value,), unplaced=others))

    def subclass(self, node: ast.ClassDef, made: Value, given: Arguments) -> None:
        """A base or a metaclass may keep a list of its classes."""
        bases = [self._scope.lookup(base) for base in node.bases]
        metaclasses = [self._scope.lookup(each.value) for each in node.keywords if each.arg == "metaclass"]
        hooks = [(base, "__init_subclass__") for base in bases]
        hooks += [(kind, name) for kind in (*map(type, bases), *metaclasses) for name in _MAKERS]
        for kind, name in hooks:
            if name in self._shared.methods:
                self.own(self._bodies(kind, name), Arguments(node.lineno, unplaced=(made, *given.values)))
        if any(base is UNKNOWN for base in bases):
            self.mark(self._shared.any_method("__init_subclass__").itself, "call", is_sure=False)
        for base in given.positional if self._shared.lists_subclasses else ():
            self.mark(base.itself, "change", is_sure=True)
            self._flow.link(made.itself, base.itself)

    def own(self, bodies: list[Body], given: Arguments) -> Value:
        result = Value.new() if bodies else NOTHING
        for body in bodies:
            ports = {**self._parameters(body, given), RESULT: result, KEPT: body.value}
            self._scope.body.calls.append(Call(body, ports, self._by, given.line))
        return result

    def _parameters(self, body: Body, given: Arguments) -> dict[str, Value]:
        assert body.node
        signature = body.node.args
        positional = [each.arg for each in (*signature.posonlyargs, *signature.args)]
        names = [*positional, *(each.arg for each in signature.kwonlyargs)]
        placed = {**dict(given.named), **dict(zip(positional, given.positional, strict=False))}
        rest = [*given.positional[len(positional) :], *(value for name, value in given.named if name not in names)]
        ports = {name: placed.get(name) or self._flow.either(*given.unplaced) for name in names}
        for each in filter(None, (signature.vararg, signature.kwarg)):
            ports[each.arg] = self._flow.holding(*rest, *given.unplaced)
        return ports

    def _instance(self, kind: type, callee: Value, given: Arguments) -> Value:
        made = self._flow.holding(*given.values)
        self._flow.assign(Value(None, made.inside), callee)
        for name in _MAKERS:
            first = callee if name == "__new__" else made
            self._flow.assign(made, self.own(self._bodies(kind, name), given.after(first)))
        self._flow.assign(made, self.own(self._bodies(type(kind), "__call__"), given.after(callee)))
        return made

    def _bodies(self, kind: Any, name: str) -> list[Body]:
        return self._bodies_of_method(inspect.getattr_static(kind, name, None))

    def _bodies_of_method(self, method: Any) -> list[Body]:
        return self._shared.bodies_of(method.__func__ if is_a(method, (classmethod, staticmethod)) else method)

    def _method_of_self(self, node: ast.Attribute) -> Body | None:
        """As in `self.step()`, if only one class has such a method."""
        bodies = self._shared.methods.get(node.attr, [])
        if not (isinstance(node.value, ast.Name) and node.value.id in ("self", "cls") and len(bodies) == 1):
            return None
        decorators = {ast.unparse(each) for each in getattr(bodies[0].node, "decorator_list", ())}
        return bodies[0] if decorators <= {"classmethod"} else None

    def _is_wrapped_by_a_library(self, function: Any) -> bool:
        """What such a wrapper keeps, such as a cache, does not change what its function means."""
        is_wrapper = inspect.getattr_static(function, "__wrapped__", None) is not None
        return is_wrapper and not self._shared.module.is_own(function)

    def _change(self, receiver: Value, added: list[Value]) -> Value:
        self.mark(receiver.itself, "change", is_sure=True)
        self._flow.put(receiver, *added)
        return receiver.part

    def _reading(self, reading: callees.Reading, given: Arguments) -> Value:
        for name, callback in given.named:
            if name in callees.CALLBACK_KEYWORDS:
                self.mark(callback.itself, "call", is_sure=False)
        if reading == "nothing":
            return NOTHING
        positional = [each.part if reading == "items" else each for each in given.positional]
        holder = self._flow.holding(*positional, *given.values[len(positional) :])
        return holder if reading == "items" else self._flow.either(holder, holder.part)

    def _unknown(self, keeper: Value, given: Arguments) -> Value:
        """It may change, call, keep and return all that it gets."""
        everything = self._flow.holding(*given.values)
        self.mark(everything.inside, "change", is_sure=False)
        self.mark(everything.inside, "call", is_sure=False)
        self._flow.put(keeper, *(each for each in given.values if each != keeper))
        return self._flow.holding(everything.part, keeper).part

    def _doubt(self, value: Value) -> None:
        for node in value:
            self.mark(node, "change", is_sure=False)


def _has_python_method(value: Any, name: str) -> bool:
    """Unlike a container, which does no more than the method's name says."""
    return not is_a(value, (list, dict, set)) and inspect.isfunction(inspect.getattr_static(value, name, None))
