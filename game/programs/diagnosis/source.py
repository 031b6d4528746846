"""What can be learnt from a program's text, without running it."""

import ast
from collections.abc import Iterator

from ... import __all__ as EXPORTED

Function = ast.FunctionDef | ast.AsyncFunctionDef
COMMANDS = {name for name in EXPORTED if name.islower()} - {"level", "watch"}
CHANGERS = {"append", "appendleft", "extend", "insert", "add", "update", "pop", "popleft", "remove"}
CHANGERS |= {"discard", "clear", "reverse", "sort", "setdefault"}


class Source:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.nodes = list(ast.walk(tree))
        self.functions = [node for node in self.nodes if isinstance(node, Function)]

    def changes(self) -> dict[int, tuple[str, ...]]:
        """For each line, the variables that it may change. Only those need looking at after it."""
        changes: dict[int, dict[str, None]] = {}
        for node in self.nodes:
            if changed := changed_by(node):
                changes.setdefault(changed.lineno, {})[changed.id] = None
        return {
            line: tuple(name for name in names if name != "_") for line, names in changes.items()
        }

    def bare_functions(self) -> dict[int, str]:
        """The lines that name a function where only calling it would make sense."""
        names = COMMANDS | {function.name for function in self.functions}
        names |= {"DOWN", "RIGHT", "UP", "LEFT"}
        names -= {changed.id for node in self.nodes if (changed := changed_by(node))}
        names -= {node.arg for node in self.nodes if isinstance(node, ast.arg)}
        return {
            name.lineno: name.id
            for node in self.nodes
            for name in used_up(node)
            if isinstance(name, ast.Name) and name.id in names
            if not name.id.isupper() or isinstance(node, ast.Expr)
        }

    def enclosing_loops(self, line: int) -> list[int]:
        """The first lines of the `while` loops that hold this line, outermost first."""
        loops = (node for node in self.nodes if isinstance(node, ast.While))
        return sorted(loop.lineno for loop in loops if holds(loop, line))

    def enclosing_function(self, line: int) -> Function | None:
        return next((f for f in reversed(self.functions) if holds(f, line)), None)

    def is_used(self, function: Function) -> bool:
        """Whether anything but the function itself mentions it."""
        return any(
            function.name == name_of(node) and not holds(function, node.lineno)
            for node in self.nodes
            if isinstance(node, ast.Name | ast.Attribute)
        )

    def mentions(self, *names: str) -> bool:
        return any(isinstance(node, ast.Name) and node.id in names for node in self.nodes)

    def recursive_calls(self, names: list[str]) -> list[int]:
        """The lines on which those functions call themselves or each other."""
        inside = (node for f in self.functions if f.name in names for node in ast.walk(f))
        calls = (node for node in inside if isinstance(node, ast.Call))
        return sorted({call.lineno for call in calls if name_of(call.func) in names})

    def moves_ball(self, function: Function) -> bool:
        """Whether a function gives a command or writes a mark."""
        return any(
            getattr(node, "id", "") in COMMANDS
            or (isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store))
            for node in ast.walk(function)
        )

    def ignores_result(self, line: int) -> bool:
        """Whether the line is a call on its own, other than a print or a say."""
        return any(
            isinstance(node, ast.Expr)
            and node.lineno == line
            and isinstance(node.value, ast.Call)
            and getattr(node.value.func, "id", "") not in ("print", "say")
            for node in self.nodes
        )

    def grid_lookups(self, line: int) -> list[ast.Subscript]:
        """Everything on a line that looks like `name[row][col]`."""
        return [
            node
            for node in self.nodes
            if isinstance(node, ast.Subscript)
            and isinstance(node.value, ast.Subscript)
            and holds(node, line)
        ]

    def shared_rows_line(self) -> int | None:
        """The line of the first `[[0] * 5] * 4`."""
        for node in self.nodes:
            match node:
                case ast.BinOp(
                    ast.List([ast.List() | ast.ListComp() | ast.BinOp(ast.List())]), ast.Mult()
                ):
                    return node.lineno
        return None


def name_of(node: ast.expr) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


def holds(node: ast.stmt | ast.expr, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or node.lineno)


def changed_by(node: ast.AST) -> ast.Name | None:
    match node:
        case ast.Name(ctx=ast.Store()):
            return node
        case ast.Subscript(ast.Name() as name, ctx=ast.Store() | ast.Del()):
            return name
        case ast.Attribute(ast.Name() as name, method) if method in CHANGERS:
            return name
    return None


def used_up(node: ast.AST) -> Iterator[ast.expr]:
    """The parts of a statement whose value is thrown away, or only asked to be true or false."""
    match node:
        case ast.Expr(value) | ast.UnaryOp(ast.Not(), value):
            yield value
        case ast.If(test) | ast.While(test) | ast.IfExp(test):
            yield from test.values if isinstance(test, ast.BoolOp) else [test]
        case ast.Compare(value, _, [ast.Constant(True | False)]):
            yield value


def keeps_answer_elsewhere(function: Function) -> bool:
    """Whether a function notes its success in a flag or a list, so that its result is spare."""
    shared = {
        name
        for node in ast.walk(function)
        if isinstance(node, ast.Global | ast.Nonlocal)
        for name in node.names
    }
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(True)) if name in shared:
                return True
            case ast.If(body=[*before, ast.Return(ast.Constant(True))], test=test):
                is_base_case = function.name not in ast.dump(test)
                if is_base_case and any(
                    stores_something(part, shared) for line in before for part in ast.walk(line)
                ):
                    return True
    return False


def stores_something(statement: ast.AST, shared: set[str]) -> bool:
    match statement:
        case ast.Assign([target]) | ast.AugAssign(target):
            is_mark = isinstance(target, ast.Subscript) and isinstance(target.value, ast.Subscript)
            return target.id in shared if isinstance(target, ast.Name) else not is_mark
        case ast.Expr(ast.Call(ast.Attribute(_, method))):
            return method in CHANGERS
    return False
