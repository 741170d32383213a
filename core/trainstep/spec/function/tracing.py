"""Goes through a module's code, and draws the flow of its values."""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator, MutableMapping
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from trainstep.spec.function import callees
from trainstep.spec.function.bodies import KEPT, RESULT, join
from trainstep.spec.function.calls import Arguments, Calls
from trainstep.spec.function.flow import NOTHING, Node, Value
from trainstep.spec.function.module import Module
from trainstep.spec.function.scopes import Globals, Scope, local_names, root_of
from trainstep.spec.function.statements import callee_of
from trainstep.spec.function.values import UNKNOWN, is_a, is_frozen

_RUN_BY_THE_ENGINE = ("dag", "pipeline", "task_group")  # the decorators whose function runs at home
_CONTAINERS = (list, set, MutableMapping)
_OPERATORS = {ast.Add: "add", ast.BitOr: "or", ast.LShift: "lshift", ast.RShift: "rshift", ast.MatMult: "matmul"}


def trace(module: Module) -> Globals:
    shared = Globals(module)
    for position, piece in enumerate(module.pieces):
        _Tracer(Scope(shared, shared.top, position), position).value(piece.node)
    join(shared.top, shared.bodies.values())
    return shared


class _Tracer:
    """Has a method for each kind of node, which gives its value. Order within a function is ignored."""

    def __init__(self, scope: Scope, by: int | Node) -> None:
        self._scope, self._by = scope, by
        self._shared, self._flow, self._calls = scope.shared, scope.body.flow, Calls(scope, by)

    def value(self, node: ast.AST | None) -> Value:
        if node is None or isinstance(node, ast.Constant | ast.expr_context):
            return NOTHING
        if handler := _HANDLERS.get(type(node)):
            return handler(self, node) or NOTHING
        for child in ast.iter_child_nodes(node):
            self.value(child)
        return NOTHING

    def _name(self, node: ast.Name) -> Value:
        value = self._scope.value(node.id)
        if not self._scope.holder(node.id) and is_a(self._shared.module.values.get(node.id), Iterator):
            self._calls.mark(value.itself, "change", is_sure=False)  # to read it is to use it up
            self._calls.mark(value.inside, "call", is_sure=False)
        return value

    def _attribute(self, node: ast.Attribute) -> Value:
        whole = self.value(node.value)
        if node.attr == "__class__":
            return self._own_class()
        if node.attr == "__dict__":
            return whole
        if whole == NOTHING and is_a(self._scope.lookup(node), _CONTAINERS) and self._scope.is_imported(node):
            return Value(self._shared.outside.setdefault(_outline(node), Node(False, is_shared=True)), None)
        computed = self._calls.implicit(node.value, whole, node.attr)
        if node.attr not in self._shared.methods and node.attr not in callees.CHANGING_METHODS:
            return whole.part
        method = self._flow.holding(whole)  # it may be called later, by another name
        self._flow.link(method.itself, self._shared.any_method(node.attr).itself, is_sure=False)
        return self._flow.either(whole.part, computed, method)

    def _subscript(self, node: ast.Subscript) -> Value:
        whole, at_home = self.value(node.value), self._scope.lookup(node.value)
        key = self.value(node.slice)
        if at_home is sys.modules and _last_name(node.slice) == "__name__":
            return self._shared.namespace
        if is_a(at_home, defaultdict):
            self._calls.mark(whole.itself, "change", is_sure=False)
        computed = self._calls.implicit(node.value, whole, "__getitem__", key)
        if self._scope.attribute(node.value, "__array__") is not UNKNOWN:  # its slices are views
            return whole
        return whole.part if computed == NOTHING else self._flow.either(whole.part, computed)

    def _display(self, node: ast.List | ast.Tuple | ast.Set) -> Value:
        return self._flow.holding(*map(self.value, node.elts))

    def _dict(self, node: ast.Dict) -> Value:
        pairs = zip(node.keys, map(self.value, node.values), strict=True)
        return self._flow.holding(*map(self.value, node.keys), *(each if key else each.part for key, each in pairs))

    def _starred(self, node: ast.Starred) -> Value:
        return self.value(node.value).part

    def _operation(self, node: ast.BinOp) -> Value:
        chain = [node]
        while isinstance(chain[-1].left, ast.BinOp):  # a long sum is deeper than Python may recurse
            chain.append(chain[-1].left)
        left = self.value(chain[-1].left)
        for each in reversed(chain):
            right = self.value(each.right)
            self._calls.implicit(each.left, left, f"__{_OPERATORS.get(type(each.op))}__", right)
            left = self._flow.holding(left.part, right.part)
        return left

    def _choice(self, node: ast.BoolOp | ast.IfExp | ast.Await) -> Value:
        return self._flow.either(*map(self.value, ast.iter_child_nodes(node)))

    def _comprehension(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp) -> Value:
        names = local_names([each.target for each in node.generators])
        inner = _Tracer(replace(self._scope, outer=self._scope, names=names), self._by)
        sources = [(inner if index else self).value(each.iter) for index, each in enumerate(node.generators)]
        for each, source in zip(node.generators, sources, strict=True):
            inner._bind(each.target, source.part)
            for test in each.ifs:
                inner.value(test)
        items = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        return self._flow.holding(*map(inner.value, items), *(sources if isinstance(node, ast.GeneratorExp) else ()))

    def _call(self, node: ast.Call) -> Value:
        values = [(each, self._argument(each)) for each in node.args]
        first_star = next((n for n, each in enumerate(node.args) if isinstance(each, ast.Starred)), len(values))
        keywords = [(each.arg, self._argument(each.value)) for each in node.keywords]
        given = Arguments(
            node.lineno,
            tuple(value for _, value in values[:first_star]),
            tuple((name, value) for name, value in keywords if name),
            (*(value for _, value in values[first_star:]), *(value.part for name, value in keywords if not name)),
        )
        function = self._scope.lookup(node.func)
        is_namespace = (function is vars or function is locals) and not values and self._scope.position is not None
        if function is globals or is_namespace:
            return self._shared.namespace
        if function is exec and len(values) == 1:
            self._calls.mark(self._shared.namespace.itself, "change", is_sure=False)
        if function is type and len(values) == 1:
            return self._own_class()
        if function is super and self._scope.body.ports:
            return next(iter(self._scope.body.ports.values()))
        if callees.SETS_SOMETHING.search(_last_name(node.func)):
            self._note_effect(node.func, "(...)")
        return self._invoke(node.func, given)

    def _argument(self, node: ast.expr) -> Value:
        """To pass `CONFIG["name"]` is to pass nothing of `CONFIG`."""
        return NOTHING if is_frozen(self._scope.lookup(node)) else self.value(node)

    def _invoke(self, callee: ast.expr, given: Arguments) -> Value:
        if isinstance(callee, ast.Attribute):
            return self._calls.method(callee, self.value(callee.value), given)
        return self._calls.function(callee, self.value(callee), given)

    def _expression(self, node: ast.Expr) -> None:
        self.value(node.value)
        if isinstance(node.value, ast.Call) and not callees.only_prints(_last_name(node.value.func)):
            function = self._scope.lookup(node.value.func)
            is_setter = (function is setattr or function is delattr) and node.value.args
            self._note_effect(*((node.value.args[0], ".*") if is_setter else (node.value.func, "(...)")))

    def _note_effect(self, node: ast.expr, ending: str) -> None:
        """Arguments and values are left out, since one may be a password."""
        is_file = isinstance(node, ast.Attribute) and is_a(self._scope.lookup(node.value), PurePath)
        if (is_file or self._scope.is_imported(node)) and not self._scope.is_engines(node):
            self._calls.effect(node.lineno, _outline(node) + ending)

    def _assignment(self, node: ast.Assign | ast.AnnAssign | ast.NamedExpr) -> Value:
        value = self.value(node.value)
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            self._bind(target, value, node.value)
        return value

    def _augmented(self, node: ast.AugAssign) -> None:
        target, added = self.value(node.target), self.value(node.value)
        self._calls.mark(target.itself, "change", is_sure=True)
        self._calls.implicit(node.target, target, f"__i{_OPERATORS.get(type(node.op))}__", added)
        self._flow.put(target, added.part)
        self._bind(node.target, target)

    def _delete(self, node: ast.Delete) -> None:
        for target in node.targets:
            self._bind(target, NOTHING)

    def _bind(self, target: ast.expr, value: Value, source: ast.expr | None = None) -> None:
        if isinstance(target, ast.Name):
            self._bind_name(target.id, value, source)
        elif isinstance(target, ast.Attribute | ast.Subscript):
            whole, is_item = self.value(target.value), isinstance(target, ast.Subscript)
            key = self.value(target.slice) if isinstance(target, ast.Subscript) else NOTHING
            self._calls.mark(whole.itself, "change", is_sure=True)
            self._flow.put(whole, key, value)
            for name in ("__setitem__",) if is_item else ("__setattr__", _last_name(target)):
                self._calls.implicit(target.value, whole, name, key, value)
            self._note_effect(target, " = ...")
        elif isinstance(target, ast.Starred):
            self._bind(target.value, self._flow.holding(value))
        elif isinstance(target, ast.Tuple | ast.List):
            for each in target.elts:
                self._bind(each, value.part)

    def _bind_name(self, name: str, value: Value, source: ast.expr | None = None) -> None:
        holder, position = self._scope.holder(name), self._scope.position
        if holder and source and self._scope.is_engines(source):
            holder.engines.add(name)
        if holder:
            self._flow.assign(self._scope.value(name), value)
        elif position is not None:
            self._flow.assign(self._shared.at(name, position + 1), value)
        else:
            self._calls.mark(self._shared.binding(name).itself, "change", is_sure=True)
            for start in (0, *self._shared.module.fresh_starts(name)):
                self._flow.assign(self._shared.at(name, start + 1), value)

    def _loop(self, node: ast.For | ast.AsyncFor) -> None:
        source = self.value(node.iter)
        self._bind(
            node.target, self._flow.either(source.part, self._calls.implicit(node.iter, source, "__iter__").part)
        )
        for each in (*node.body, *node.orelse):
            self.value(each)

    def _with_item(self, node: ast.withitem) -> None:
        manager, given = self.value(node.context_expr), Arguments(node.context_expr.lineno)
        entered, _ = (
            self._calls.method(ast.Attribute(node.context_expr, name, ast.Load()), manager, given)
            for name in ("__enter__", "__exit__")
        )
        if node.optional_vars:
            self._bind(node.optional_vars, entered, node.context_expr)

    def _match(self, node: ast.Match) -> None:
        subject = self._flow.holding(self.value(node.subject)).part
        for case in node.cases:
            for each in ast.walk(case.pattern):
                if name := getattr(each, "name", None) or getattr(each, "rest", None):
                    self._bind_name(name, subject)
            self.value(case)

    def _result(self, node: ast.Return | ast.Yield | ast.YieldFrom) -> None:
        value, body = self.value(node.value), self._scope.body
        if not isinstance(node, ast.Return):  # the rest of a generator runs as it is read
            value = self._flow.holding(value, body.value)
        self._flow.assign(body.ports[RESULT], value)

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        self._scope.note_import(node)

    def _function(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> Value:
        body, signature = self._shared.bodies[node], node.args
        statements = [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body
        positional = [*signature.posonlyargs, *signature.args]
        parameters = [*positional, *signature.kwonlyargs, *filter(None, (signature.vararg, signature.kwarg))]
        body.ports = {name: Value.new() for name in (*(each.arg for each in parameters), RESULT, KEPT)}
        names = {**local_names(statements), **{each.arg: body.ports[each.arg] for each in parameters}}
        defaults = [*zip(reversed(positional), reversed(signature.defaults), strict=False)]
        for parameter, default in (*defaults, *zip(signature.kwonlyargs, signature.kw_defaults, strict=True)):
            if (value := self.value(default)) != NOTHING:
                self._flow.assign(body.value.part, value)
                names[parameter.arg] = body.flow.either(names[parameter.arg], body.ports[KEPT].part)
        is_method = self._scope.kind is not None and node in self._scope.kind.body
        outer = self._scope.outer if is_method else self._scope  # a method does not see the names of its class
        scope = Scope(self._shared, body, None, outer, names, kind=self._scope.kind)
        assert body.value.itself
        inner = _Tracer(scope, body.value.itself)
        for statement in statements:
            inner.value(statement)
        function = body.value
        if outer and scope.free:  # each call of the function around it makes another closure
            function = self._flow.holding(*map(outer.value, dict.fromkeys(scope.free)))
            self._flow.assign(function, body.value)
            self._flow.link(self._flow.added_to(body.value.inside), function.inside)
        return function if isinstance(node, ast.Lambda) else self._define(node, function)

    def _class(self, node: ast.ClassDef) -> Value:
        bases = tuple(map(self.value, node.bases))
        keywords = tuple((each.arg or "", self.value(each.value)) for each in node.keywords)
        scope = replace(self._scope, outer=self._scope, names=local_names(node.body), kind=node)
        for statement in node.body:
            _Tracer(scope, self._by).value(statement)
        made = self._flow.holding(*(value for name, value in scope.names.items() if name not in self._shared.methods))
        for base in bases:
            self._flow.assign(Value(None, made.inside), base)
        self._calls.subclass(node, made, Arguments(node.lineno, bases, keywords))
        return self._define(node, made)

    def _define(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, value: Value) -> Value:
        for decorator in reversed(node.decorator_list):
            callee = callee_of(decorator)
            if self._scope.is_engines(decorator):
                self.value(decorator)
                if _last_name(callee) in _RUN_BY_THE_ENGINE:
                    self._calls.mark(value.itself, "call", is_sure=True)
            elif self._scope.is_imported(decorator) and self._shared.module.is_of_a_library(root_of(decorator) or ""):
                value = self._flow.either(value, self.value(decorator))
            else:
                value = self._invoke(decorator, Arguments(decorator.lineno, (value,)))
            if self._registers(callee, node.name):
                self._note_effect(callee, "(...)")
        self._bind_name(node.name, value, next(iter(node.decorator_list), None))
        return NOTHING

    def _registers(self, decorator: ast.expr, name: str) -> bool:
        """A decorator of the user's that hands back what it was given is there for its effect."""
        defined = self._scope.lookup(ast.Name(name))
        is_unwrapped = self._shared.module.is_own(defined) and "__wrapped__" not in vars(defined)
        is_users = callees.is_users(self._scope.lookup(decorator))
        return bool(callees.SETS_SOMETHING.search(_last_name(decorator))) or (is_unwrapped and is_users)

    def _own_class(self) -> Value:
        """`type(self)`, which is taken to be the class that the code is in."""
        return self._shared.at(self._scope.kind.name, None) if self._scope.kind else NOTHING


_HANDLERS: dict[type, Any] = {
    ast.Name: _Tracer._name,
    ast.Attribute: _Tracer._attribute,
    ast.Subscript: _Tracer._subscript,
    ast.Dict: _Tracer._dict,
    ast.Starred: _Tracer._starred,
    ast.BinOp: _Tracer._operation,
    ast.Call: _Tracer._call,
    ast.Expr: _Tracer._expression,
    ast.AugAssign: _Tracer._augmented,
    ast.Delete: _Tracer._delete,
    ast.withitem: _Tracer._with_item,
    ast.Match: _Tracer._match,
    ast.ClassDef: _Tracer._class,
    **dict.fromkeys((ast.List, ast.Tuple, ast.Set), _Tracer._display),
    **dict.fromkeys((ast.BoolOp, ast.IfExp, ast.Await), _Tracer._choice),
    **dict.fromkeys((ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp), _Tracer._comprehension),
    **dict.fromkeys((ast.Assign, ast.AnnAssign, ast.NamedExpr), _Tracer._assignment),
    **dict.fromkeys((ast.For, ast.AsyncFor), _Tracer._loop),
    **dict.fromkeys((ast.Return, ast.Yield, ast.YieldFrom), _Tracer._result),
    **dict.fromkeys((ast.Import, ast.ImportFrom), _Tracer._import),
    **dict.fromkeys((ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda), _Tracer._function),
}


def _last_name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _outline(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_outline(node.value)}.{node.attr}"
    if isinstance(node, ast.Subscript):
        return f"{_outline(node.value)}[...]"
    return f"{_outline(node.func)}(...)" if isinstance(node, ast.Call) else _last_name(node)
