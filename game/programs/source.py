"""What can be learnt from a program's text, without running it."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from ..maze.grid import Maze
from ..support.errors import InputError

Function = ast.FunctionDef | ast.AsyncFunctionDef
MOVES = {"down", "right", "up", "left", "go", "back"}
COMMANDS = MOVES | {"can_go", "visited", "at_goal", "gems_left", "position", "say"}
DIRECTIONS = {"DOWN", "RIGHT", "UP", "LEFT"}
TAKE_A_DIRECTION = ("go", "can_go", "visited")
DIRECTION_NAMES = ("direction", "way")  # What the lessons call a variable that holds one.
EXPORTED = COMMANDS | DIRECTIONS | {"level", "watch", "DIRECTIONS"}
CHANGERS = {"append", "appendleft", "extend", "insert", "add", "update", "pop", "popleft", "remove"}
CHANGERS |= {"discard", "clear", "reverse", "sort", "setdefault"}
# With only these modules, and none of these names, a program can leave nothing behind it.
PLAIN_MODULES = {"mazeball", "random", "time", "math", "collections", "itertools", "heapq", "copy"}
BACK_DOORS = {"open", "exec", "eval", "vars", "globals", "getattr", "setattr", "delattr", "exit"}
BACK_DOORS |= {"quit", "help", "breakpoint"}

# Between double quotes, a name may hold an apostrophe.
NAMED_LEVEL = re.compile(r"""level\s*[(（]\s*["'“‘]((?<=["“])[^"”\n]+(?=["”])|.+?)["'”’]""")

# Reading a child's program must not print Python's advice about it on the leader's terminal.
warnings.filterwarnings("ignore", module="<unknown>")


class Source:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.text)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """Not those that only say whether a name is read or written."""
        return [node for node in ast.walk(self.tree) if not isinstance(node, ast.expr_context)]

    @cached_property
    def functions(self) -> list[Function]:
        return [node for node in self.nodes if isinstance(node, Function)]

    @cached_property
    def function_names(self) -> set[str]:
        return {function.name for function in self.functions}

    @cached_property
    def assigned(self) -> set[str]:
        """The names of its variables and parameters."""
        stored = (node for node in self.nodes if isinstance(node, ast.Name))
        names = {node.id for node in stored if isinstance(node.ctx, ast.Store)}
        return names | {node.arg for node in self.nodes if isinstance(node, ast.arg)}

    @property
    def looks_round(self) -> bool:
        """Whether it might get through other mazes than its own."""
        return bool(re.search(r"can_go|\]\[", self.text) and NAMED_LEVEL.search(self.text))

    @cached_property
    def steers(self) -> bool:
        """Whether it names a command that moves the ball or looks from where the ball is."""
        if not self.mentions("level", "watch"):
            return False
        own = self.assigned | self.function_names
        calls = (node for node in self.nodes if isinstance(node, ast.Call))
        is_asking = any(name_of(call.func) == "at_goal" and not call.args for call in calls)
        return is_asking or self.mentions(*COMMANDS - {"say", "at_goal"} - own)

    @property
    def moves_ball_itself(self) -> bool:
        """By commands, or by marks in a level. Any other program has to be followed."""
        levels, marked = set(), set()
        for node in self.nodes:
            match node:
                case ast.Assign([ast.Name(name)], ast.Call(ast.Name("level"))):
                    levels.add(name)
                case ast.Subscript(ast.Subscript(ast.Name(name)), _, ast.Store()):
                    marked.add(name)
        return self.steers or (bool(levels & marked) and not self.mentions("watch"))

    @cached_property
    def leaves_no_trace(self) -> bool:
        """Whether another program could run in the same process afterwards, and never know."""
        return not any(map(may_leave_a_trace, self.nodes))

    @cached_property
    def bare_functions(self) -> dict[int, str]:
        """The lines that name a function where only calling it would make sense."""
        names = COMMANDS | self.function_names
        names |= DIRECTIONS
        names -= self.assigned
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
        return not self._mentioned.isdisjoint(names)

    @cached_property
    def _mentioned(self) -> set[str]:
        return {name_of(node) for node in self.nodes if isinstance(node, ast.Name | ast.Attribute)}

    def lines_naming(self, name: str) -> set[int]:
        return {n.lineno for n in self.nodes if isinstance(n, ast.expr) and name_of(n) == name}

    def recursive_calls(self, names: list[str]) -> list[int]:
        """The lines on which those functions call themselves or each other."""
        inside = (node for f in self.functions if f.name in names for node in ast.walk(f))
        calls = (node for node in inside if isinstance(node, ast.Call))
        return sorted({call.lineno for call in calls if name_of(call.func) in names})

    @cached_property
    def calling_themselves(self) -> set[str]:
        return {name for name, called in self.calls_made.items() if name in called}

    @cached_property
    def calls_made(self) -> dict[str, set[str]]:
        """By the name of each function, the names that it calls."""
        called: dict[str, set[str]] = {name: set() for name in self.function_names}
        for function in self.functions:
            calls = (node for node in ast.walk(function) if isinstance(node, ast.Call))
            called[function.name] |= {name_of(call.func) for call in calls}
        return called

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

    def raises(self, line: int) -> bool:
        return any(isinstance(node, ast.Raise) and holds(node, line) for node in self.nodes)

    def works_something_out(self, loop: ast.stmt) -> bool:
        """Whether a loop changes a variable, or a list, that is used after it."""
        changed = set()
        for node in ast.walk(ast.Module(getattr(loop, "body", []), [])):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                changed.add(node.id)
            elif isinstance(node, ast.Attribute) and node.attr in CHANGERS:
                changed.add(name_of(node.value))
        names = (node for node in self.nodes if isinstance(node, ast.Name))
        return any(
            name.id in changed and isinstance(name.ctx, ast.Load) and not holds(loop, name.lineno)
            for name in names
        )

    def grid_lookups(self, line: int) -> list[ast.Subscript]:
        """Everything on a line that looks like `name[row][col]` or `name[row, col]`."""
        return [
            node
            for node in self.nodes
            if isinstance(node, ast.Subscript)
            and (isinstance(node.value, ast.Subscript) or len(getattr(node.slice, "elts", ())) == 2)
            and holds(node, line)
        ]

    def line_setting(self, name: str) -> int | None:
        """The first that gives a value to a variable or an attribute."""
        stored = (n for n in self.nodes if isinstance(getattr(n, "ctx", None), ast.Store))
        return min(
            (getattr(n, "lineno", 0) for n in stored if ast.unparse(n) == name), default=None
        )

    def shared_rows_line(self) -> int | None:
        """The line of the first `[[0] * 5] * 4`."""
        for node in self.nodes:
            match node:
                case ast.BinOp(
                    ast.List([ast.List() | ast.ListComp() | ast.BinOp(ast.List())]), ast.Mult()
                ):
                    return node.lineno
        return None


def lines_of(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)


def syntax_error(text: str) -> SyntaxError | None:
    try:
        compile(text, "<unknown>", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error))
    return None


def maze_called(name: str, folder: Path) -> Maze:
    from ..levels import load  # A lesson brings its own mazes, and starts sooner without this.

    return load(name, folder=folder).maze


def named_maze(text: str, folder: Path) -> Maze | None:
    """The maze that a program means to open, even if Python cannot read the program."""
    try:
        return maze_called(named[1], folder) if (named := NAMED_LEVEL.search(text)) else None
    except InputError:
        return None


def name_of(node: ast.AST) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


def holds(node: ast.stmt | ast.expr, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or node.lineno)


def may_leave_a_trace(node: ast.AST) -> bool:
    match node:
        case ast.Import(names):
            return any(alias.name not in PLAIN_MODULES for alias in names)
        case ast.ImportFrom(module):
            return module not in PLAIN_MODULES
        case ast.Attribute(owner, name, ctx):
            is_changed = not isinstance(ctx, ast.Load) and name_of(owner) != "self"
            return is_changed or name.startswith("_") or name in ("sys", "os", "programs")
        case ast.Name(name):
            return name in BACK_DOORS or (name.startswith("__") and name != "__name__")
    # A paused generator, and an object's __del__, run on whenever they are freed.
    is_finaliser = isinstance(node, ast.FunctionDef) and node.name == "__del__"
    return is_finaliser or isinstance(node, ast.Yield | ast.YieldFrom | ast.AsyncFunctionDef)


def used_up(node: ast.AST) -> Iterator[ast.expr]:
    """The parts of a statement whose value is thrown away, or only asked to be true or false."""
    match node:
        case ast.Expr(value) | ast.UnaryOp(ast.Not(), value):
            yield value
        case ast.If(test) | ast.While(test) | ast.IfExp(test):
            yield from test.values if isinstance(test, ast.BoolOp) else [test]
        case ast.Compare(value, _, [ast.Constant(True | False)]):
            yield value


def meaning(text: str) -> str:
    """The same for two programs that differ only in their spaces and comments."""
    try:
        return ast.dump(Source(text).tree)
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return re.sub(r"(?<=\S) +", "", text)
