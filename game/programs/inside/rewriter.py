"""Rewriting a program so that it reports what it does, and otherwise behaves just as before.

    def walk(n):                def walk(n):
        right()                     enter(0, n)
        return n                    try:
                                        line(2); right()
                                        line(3); return result(n)
                                    finally:
                                        leave()

The added calls are the recorder's methods.
"""

import ast
import builtins
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ..facts import IN_CALL, IN_FILE, Function, Variable
from ..source import COMMANDS, Source, name_of
from .hooks import Transformer, at, before, hook, is_hook, value_of
from .laps import depends_only_on_the_ball
from .statements import OWN_SCOPES, must_come_first, names_in, parts_of, parts_set_in

LAMBDA = "<lambda>"
BLOCKS = ("body", "orelse", "finalbody")
MAY_HOLD_A_LIST = (ast.Name, ast.Attribute, ast.Subscript)
QUICK = {"range", "len", "append", "pop", "popleft", "add"}
COUNTERS = ("range", "enumerate")
MAY_TAKE_AGES = (ast.Pow, ast.Mult, ast.LShift, ast.comprehension)


@dataclass
class Scope:
    owner: int | None  # Of its variables, or None if they are not followed.
    function: int | None = None  # Its number, if calling it counts as a call.
    outer: Scope | None = None
    declared: dict[str, int] = field(default_factory=dict)  # The owners of global and nonlocal.
    loops: list[int] = field(default_factory=list)  # The line of each `for`; 0 for a `while`.


class Rewriter(Transformer):
    def __init__(self, source: Source, with_variables: bool, is_followed: bool) -> None:
        """A program that is followed reports its variables anyway, as one may be its position."""
        self.functions: list[Function] = []
        self.variables: dict[Variable, int] = {}  # With their numbers.
        self._is_followed, self._notes_values = is_followed, with_variables or is_followed
        self._source, self._with_variables = source, with_variables
        self._recorded = (COMMANDS | {"level"} | source.function_names) - source.assigned
        self._harmless = self._recorded | (set(vars(builtins)) - source.assigned)
        self._has_defaults = source.mentions("defaultdict")
        self._scope = Scope(IN_FILE)
        self._line = self._touched = 0

    def rewrite(self, tree: ast.Module) -> ast.Module:
        tree.body = self._block(tree.body, has_docstring=True)
        return ast.fix_missing_locations(tree)

    def visit_all(self, name: str, parts: list[Any]) -> list[Any]:
        return self._block(parts) if name in BLOCKS else super().visit_all(name, parts)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        number, arguments = len(self.functions), node.args
        parameters = arguments.posonlyargs + arguments.args + arguments.kwonlyargs
        names = [each.arg for each in parameters if each.arg != "self"]
        self._scope = Scope(IN_CALL, number, self._scope)
        name, variables = getattr(node, "shown_as", node.name), map(self._variable, names)
        self.functions.append(Function(name, tuple(names), node.lineno, tuple(variables)))
        docstring = node.body[:1] if ast.get_docstring(node, False) is not None else []
        body = self._block(node.body[len(docstring) :]) + at(node, hook("result", None))
        self._leave_scope()
        enter = hook("enter", number, *(ast.Name(name, ast.Load()) for name in names))
        guarded = ast.copy_location(ast.Try(body, [], [], at(node, hook("leave"))), node)
        node.body = [*docstring, *at(node, enter), guarded]
        return node

    def visit_Assign(self, node: ast.Assign) -> Any:
        """A lambda that is given a name is a function like any other, and may call itself."""
        match node:
            case ast.Assign([ast.Name(name)], ast.Lambda() as value) if (
                self._scope.owner is not None
            ):
                function: Any = ast.parse("def function(): return").body[0]
                for part in (function, function.body[0]):
                    ast.copy_location(part, value.body)
                function.name, function.shown_as, function.args = LAMBDA, name, value.args
                function.body[0].value, node.value = value.body, ast.Name(LAMBDA, ast.Load())
                forget = ast.copy_location(ast.Delete([ast.Name(LAMBDA, ast.Del())]), node)
                return [self.visit(function), node, forget]
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef | ast.AsyncFunctionDef) -> ast.AST:
        """Neither a class nor a coroutine shows as a call, so only their lines are reported."""
        self._scope = Scope(None, None, self._scope)
        node.body = self._block(node.body, has_docstring=True)
        self._leave_scope()
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.visit_ClassDef(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self._scope = Scope(None, None, self._scope)
        self.generic_visit(node)
        self._leave_scope()
        return node

    def visit_Global(self, node: ast.Global) -> ast.AST:
        self._scope.declared |= dict.fromkeys(node.names, IN_FILE)
        return node

    def visit_Nonlocal(self, node: ast.Nonlocal) -> ast.AST:
        outer = self._scope.outer
        for name in node.names:
            if outer and outer.function is not None:
                self._scope.declared[name] = outer.declared.get(name, outer.function)
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self._scope.function is not None:
            node.value = hook("result", node.value)
        return node

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom) -> ast.AST:
        self.generic_visit(node)
        if self._scope.function is None:
            return node
        pausing = hook("yield_one" if isinstance(node, ast.Yield) else "yield_all", node.value)
        return ast.copy_location(ast.YieldFrom(pausing), node)

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.AST:
        return self.visit_Yield(node)

    def visit_While(self, node: ast.While) -> Any:
        has_laps = depends_only_on_the_ball(node, self._source)
        node.test = before(hook("lap" if has_laps else "turn", node.lineno), self.visit(node.test))
        self._visit_loop(node, 0)
        return [*at(node, hook("first_lap", node.lineno)), node] if has_laps else node

    def visit_For(self, node: ast.For) -> ast.AST:
        node.iter = self.visit(node.iter)
        self._visit_loop(node, node.lineno)
        node.body += at(node, hook("turn", node.lineno))
        return node

    def visit_Continue(self, node: ast.Continue) -> Any:
        line = self._scope.loops[-1] if self._scope.loops else 0
        return [*at(node, hook("turn", line)), node] if line else node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self.generic_visit(node)
        if not self._notes_values or self._scope.owner is None:
            return node
        return hook("assigned", self._variable(node.target.id), node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if is_hook(node.value):
            return node
        if self._with_variables and not isinstance(node.ctx, ast.Load):
            node.value = ast.copy_location(hook("touch", node.value), node.value)
            self._touched += 1
        elif self._with_variables and self._has_defaults:  # Merely looking may add an item.
            node.value = ast.copy_location(hook("touch", node.value), node.value)
            return ast.copy_location(hook("settle", 1, node), node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if is_hook(node.func):
            self.generic_visit(node)
            may_add = self._with_variables and self._has_defaults and len(node.args) == 3
            return self._touching(node) if may_add else node
        line, self._line = self._line, node.lineno
        function = node.func
        is_harmless = isinstance(function, ast.Name) and function.id in self._harmless
        self.generic_visit(node)
        if node.lineno != line and name_of(function) in self._recorded:
            node.func = before(hook("line", node.lineno), node.func)
        elif self._with_variables and not is_harmless:
            return self._touching(node)
        return node

    def _touching(self, call: ast.Call) -> ast.AST:
        """Code that is not recorded may change what it is given, or what it is a method of."""
        count = 0

        def touch(value: ast.expr) -> ast.expr:
            nonlocal count
            if not isinstance(value, MAY_HOLD_A_LIST) and value is not receiver:
                return value
            count += 1
            return ast.copy_location(hook("touch", value), value)

        receiver = call.func.value if isinstance(call.func, ast.Attribute) else None
        if isinstance(call.func, ast.Attribute):
            call.func.value = touch(call.func.value)
        else:
            call.func = touch(call.func)
        call.args = list(map(touch, call.args))
        return ast.copy_location(hook("settle", count, call), call)

    def _visit_loop(self, loop: ast.For | ast.While, line: int) -> None:
        self._scope.loops.append(line)
        loop.body = self._block(loop.body, line=loop.lineno)
        self._scope.loops.pop()
        loop.orelse = self._block(loop.orelse)

    def _block(
        self, body: list[ast.stmt], has_docstring: bool = False, line: int = 0
    ) -> list[ast.stmt]:
        """`line` is one that has just been reported."""
        rewritten: list[ast.stmt] = []
        outer_touched = self._touched
        for statement in body:
            if has_docstring and must_come_first(statement):
                rewritten.append(statement)
                continue
            has_docstring = False
            if self._may_take_ages(statement):
                rewritten += at(statement, hook("slow_line", statement.lineno))
            elif statement.lineno != line and not isinstance(statement, ast.While):
                rewritten += at(statement, hook("line", statement.lineno))
            line = self._line = statement.lineno
            self._touched = 0
            visited = self.visit(statement)
            rewritten += visited if isinstance(visited, list) else [statement]
            rewritten += self._notes_after(statement)
        self._touched = outer_touched
        return rewritten

    def _notes_after(self, statement: ast.stmt) -> list[ast.stmt]:
        """A statement with blocks gives its variables their values as each block begins."""
        if not self._notes_values:
            return []
        for part in getattr(statement, "handlers", []) + getattr(statement, "cases", []):
            captures = [part] if isinstance(part, ast.ExceptHandler) else ast.walk(part.pattern)
            names = (getattr(each, "name", None) or getattr(each, "rest", "") for each in captures)
            part.body[:0] = at(statement, *self._notes(filter(None, names)))
        if isinstance(statement, ast.For | ast.With):
            targets = [statement.target] if isinstance(statement, ast.For) else statement.items
            counts = (
                name_of(getattr(getattr(statement, "iter", None), "func", statement)) in COUNTERS
            )
            statement.body[:0] = at(statement, *self._notes(names_in(targets, ast.Store), counts))
        if hasattr(statement, "body") or hasattr(statement, "cases"):
            return []
        is_only_annotated = isinstance(statement, ast.AnnAssign) and statement.value is None
        notes = self._notes(names_in([] if is_only_annotated else [statement], ast.Store))
        if self._scope.owner is not None:
            notes += [hook("deleted", self._variable(n)) for n in names_in([statement], ast.Del)]
        if self._is_followed and not is_only_annotated:
            notes += self._notes(parts_set_in(statement))
        return at(statement, *notes, *[hook("settle", self._touched, None)] * bool(self._touched))

    def _notes(self, names: Iterator[str], counts: bool = False) -> list[ast.Call]:
        return [
            hook("assigned", self._variable(name, counts), value_of(name))
            for name in names
            if name != "_" and self._scope.owner is not None
        ]

    def _variable(self, name: str, counts: bool = False) -> int:
        scope = self._scope
        owner = scope.declared.get(name, scope.owner or IN_CALL)
        function = scope.function if owner == IN_CALL and "." not in name else None
        variable = Variable(name, owner, IN_FILE if function is None else function, counts)
        return self.variables.setdefault(variable, len(self.variables))

    def _leave_scope(self) -> None:
        assert self._scope.outer
        self._scope = self._scope.outer

    def _may_take_ages(self, statement: ast.stmt) -> bool:
        """Whether it might keep Python so busy that the facts so far could never be sent."""
        return not isinstance(statement, ast.While) and any(
            isinstance(node, MAY_TAKE_AGES)
            or (isinstance(node, ast.Call) and not self._is_quick(node.func))
            for node in parts_of([statement], OWN_SCOPES[:1])
        )

    def _is_quick(self, function: ast.expr) -> bool:
        name = name_of(function)
        return name in self._recorded or name in QUICK or is_hook(function)
