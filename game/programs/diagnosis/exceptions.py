"""What the ball says about an exception that a program did not catch."""

import ast
import re
from difflib import get_close_matches
from itertools import chain
from typing import Any

from ...support.language import _
from ..interpret.search import Search
from ..source import DIRECTIONS, EXPORTED, MOVES, TAKE_A_DIRECTION, Source, holds, lines_of, name_of
from .bumps import explain_bump
from .catalogue import problem
from .problem import Problem
from .runaways import explain_recursion_error

# How Python's name and message for it begin, and the diagnosis.
DIAGNOSES = {
    "ZeroDivisionError": "divides-by-zero",
    "TypeError.*(required positional|arguments? but|keyword arg|expected at)": "wrong-arguments",
    "TypeError.*Direction.*not callable": "direction-called",
    "TypeError.*int.*not iterable": "number-in-for",
    "TypeError.*not callable": "not-a-function",
    "TypeError.*indices must be": "two-indices",
    "TypeError.*NoneType": "none-used",
    "TypeError: '(str|tuple)' object.*item assignment": "unchangeable",
    "TypeError.*unhashable type: 'list'": "list-in-a-set",
    r"TypeError: \w+\(\) takes no arguments$": "no-init",
    "TypeError": "mixed-kinds",
    "ValueError.*values to unpack": "unpacking",
    "ModuleNotFoundError": "no-such-module",
    "FileNotFoundError": "no-such-file",
    "IndexError.*out of range": "past-the-end",
    "IndexError|KeyError": "missing-item",
    "": "any-exception",
}
MOST_LISTED = 3
MODULES = ("collections", "copy", "heapq", "itertools", "math", "os", "random", "sys", "time")
IMPORTED_FROM = dict.fromkeys(("deque", "defaultdict"), "collections")
IMPORTED_FROM |= dict.fromkeys(("heappush", "heappop"), "heapq")
IMPORTED_FROM |= dict.fromkeys(("Queue", "PriorityQueue"), "queue")
IMPORTED_FROM |= dict.fromkeys(("randint", "shuffle"), "random")
IMPORTED_FROM |= {"deepcopy": "copy", "sleep": "time", "sqrt": "math"}
TOO_MANY = re.compile(
    r"(?P<name>\w+)\(\) takes (from \d+ to )?(?P<most>\d+) pos.* but (?P<given>\d+)"
)
TOO_FEW = re.compile(r"(?P<name>\w+)\(\) missing \d+ required pos.*?'(?P<missing>\w+)'")
NO_DIRECTION = re.compile(rf"({'|'.join(TAKE_A_DIRECTION)})\(\) missing 1 .*'direction'")
DIRECTION_AS_NUMBER = re.compile(
    r"^list indices.*not Direction|^unsupported.*'int' and 'Direction'"
)


def explain_exception(error: dict[str, Any], search: Search) -> Problem:
    lines = [error["line"]] if error.get("line") else []
    families, name = error["families"], (re.findall(r"'(\w+)'", error["message"]) or ["?"])[0]
    if "mistake" in error:
        key, facts = error["mistake"]
        if key == "rolled-into-wall":
            return explain_bump(search, lines, facts)
        if key == "not-a-direction":
            lines = line_giving_a_move(search, facts["value"], lines)
        if key == "marked-a-wall" and lines and is_cell_written_out(search.source, lines[0]):
            key = "typed-a-wall"
        if key == "back-at-start" and search.maze.goals and not search.shortest.found:
            key = "back-with-no-path"
        shared_rows = key == "shared-rows" and search.source.shared_rows_line()
        return problem(key, [shared_rows] if shared_rows else lines, **facts)
    if "RecursionError" in families and not search.source.raises(error.get("line", 0)):
        return explain_recursion_error(search, lines)
    if "MemoryError" in families:
        return problem("too-much-memory", lines)
    if "cell" in error and search.trace.has_maze:
        return problem("looked-outside", lines, position=error["cell"])
    name = error.get("name", name)
    if "globals" in error:
        if missing := import_for(name, search.source):
            return problem("needs-import", lines, error["type"], name=name, line=missing)
        if lacks_self(name, error, search.source):
            return problem("needs-self", lines, error["type"], name=name)
        key, home = about_name(name, error, search.source), home_of(name, search.source)
        if key == "defined-later" and (outer := function_hiding(name, lines, search.source)):
            key, home = "def-inside", outer
        if key == "unknown-name" and (later := line_set_later(name, lines, search.source)):
            return problem("set-later", [*lines, later], error["type"], name=name, line=later)
        if key == "unknown-name" and home and not search.source.enclosing_function(lines[0]):
            is_first_call = f"{home}(" in lines_of(search.source.text)[lines[0] - 1]
            key = "no-first-value" if is_first_call else "only-inside"
        made = [f.name for f in search.source.functions if f in search.source.tree.body]
        own = _(", ").join(f"{each}()" for each in made)
        if key == "unknown-command" and 0 < len(made) <= MOST_LISTED:
            key = "not-your-command"
        elif key == "unknown-command" and not made and is_like_a_move(name, search.source):
            key = "not-my-command"
        return problem(key, lines, error["type"], name=name, function=home, own=own)
    known = [*EXPORTED, "mazeball", "random", "time"] if "ImportError" in families else []
    if get_close_matches(name.lower(), {*error.get("known", known)} - {name}, 1, 0.7):
        return problem("unknown-name", lines, error["type"], name=name)
    if asker := NO_DIRECTION.match(error["message"]):
        return problem("no-direction", lines, error["type"], name=asker[1])
    if found := TOO_MANY.match(error["message"]):
        key = "takes-nothing" if found["most"] == "0" else "takes-fewer"
        if key == "takes-nothing" and found["name"] in search.source.function_names:
            key = "yours-takes-nothing"
        return problem(key, lines, error["type"], **found.groupdict())
    if found := TOO_FEW.match(error["message"]):
        return problem("takes-more", lines, error["type"], **found.groupdict())
    if DIRECTION_AS_NUMBER.search(error["message"]) and is_about_a_cell(search.source, lines):
        naming = set().union(*map(search.source.lines_naming, DIRECTIONS))
        given = [line for line in search.trace.stack_lines() if line in naming][:1]
        return problem("direction-as-number", given or lines, error["type"])
    python = error["type"] + (f": {error['message']}"[:140] if error["message"] else "")
    return problem(
        next(key for sign, key in DIAGNOSES.items() if re.match(sign, python)), lines, python
    )


def line_giving_a_move(search: Search, value: str, lines: list[int]) -> list[int]:
    """As in `slide(right)` or `slide(right())`, which only fail where the direction is used."""
    source = search.source
    moves = MOVES - source.assigned - source.function_names
    giving = {
        part.lineno
        for node in source.nodes
        for part in (node.args if isinstance(node, ast.Call) else getattr(node, "elts", []))
        if getattr(getattr(part, "func", part), "id", "") in moves
        and value == ("None" if isinstance(part, ast.Call) else name_of(part))
    } & search.trace.lines_run
    return [min(giving)] if giving and giving.isdisjoint(lines) else lines


def is_about_a_cell(source: Source, lines: list[int]) -> bool:
    """Whether the line is in a function that looks into a grid, or else does so itself."""
    function = source.enclosing_function(lines[0]) if lines else None
    return "][" in ast.unparse(function) if function else any(map(source.grid_lookups, lines))


def is_cell_written_out(source: Source, line: int) -> bool:
    """As in `maze[2][1]`."""
    return any(isinstance(each.slice, ast.Constant) for each in source.grid_lookups(line))


def is_like_a_move(name: str, source: Source) -> bool:
    alone = re.compile(rf"\s*{re.escape(name)}\(\d*\)")
    return source.mentions("level") and any(map(alone.match, lines_of(source.text)))


def line_set_later(name: str, lines: list[int], source: Source) -> int | None:
    """The first assignment to it below the line that failed, if both are outside all functions."""
    assignments = (node for node in source.nodes if isinstance(node, ast.Assign))
    fresh = (each for each in assignments if name not in map(name_of, ast.walk(each.value)))
    targets = (target for each in fresh for target in each.targets)
    below = {
        node.lineno
        for target in targets
        for node in getattr(target, "elts", [target])
        if isinstance(node, ast.Name) and node.id == name and [node.lineno] >= lines
    }
    first = min(below, default=None)
    is_outside = first and not any(map(source.enclosing_function, [*lines, first]))
    return first if is_outside and [first] != lines else None


def function_hiding(name: str, lines: list[int], source: Source) -> str:
    """One that has that def inside it, but not the line that failed."""
    inner = next(function for function in source.functions if function.name == name)
    round_it = (f for f in source.functions if f is not inner and holds(f, inner.lineno))
    return next((f.name for f in round_it if not any(holds(f, line) for line in lines)), "")


def home_of(name: str, source: Source) -> str:
    """The function that has a parameter of that name."""
    return next((f.name for f in source.functions if name in [a.arg for a in f.args.args]), "")


def about_name(name: str, error: dict[str, Any], source: Source) -> str:
    if "UnboundLocalError" in error["families"]:
        return "needs-global" if name in error["globals"] else "no-value-yet"
    if name in EXPORTED:
        return "not-imported"
    if name in source.function_names:
        return "defined-later"
    called = {name_of(node.func) for node in source.nodes if isinstance(node, ast.Call)}
    tests = [node.test for node in source.nodes if isinstance(node, ast.If | ast.While)]
    alone = (node.value for node in source.nodes if isinstance(node, ast.Expr))
    commands = called.union(map(name_of, chain(alone, *map(ast.walk, tests)))) - source.assigned
    if name in commands and not name.isascii():
        return "not-english"
    asked = (name_of(getattr(part, "func", part)) for test in tests for part in yes_or_nos(test))
    has_own_answers = any(isinstance(node, ast.Return) and node.value for node in source.nodes)
    if source.steers and name in asked and name not in source.assigned and not has_own_answers:
        return "unknown-question"
    return "unknown-command" if name in called else "unknown-name"


def yes_or_nos(test: ast.expr) -> list[ast.expr]:
    """The single questions that `and`, `or` and `not` have put together."""
    match test:
        case ast.BoolOp(values=parts):
            return [each for part in parts for each in yes_or_nos(part)]
        case ast.UnaryOp(ast.Not(), part):
            return yes_or_nos(part)
    return [test]


def import_for(name: str, source: Source) -> str:
    """The line that would bring an unknown name, if it is a well-known one."""
    if name in source.assigned | source.function_names:
        return ""
    owners = {name_of(node.value) for node in source.nodes if isinstance(node, ast.Attribute)}
    if name in MODULES and name in owners:
        return f"import {name}"
    return f"from {IMPORTED_FROM[name]} import {name}" if name in IMPORTED_FROM else ""


def lacks_self(name: str, error: dict[str, Any], source: Source) -> bool:
    """Whether the line is in a method, and the name is one of its object's."""
    line = error["line"]
    function = source.enclosing_function(line)
    is_in_a_method = function and [each.arg for each in function.args.args[:1]] == ["self"]
    if not is_in_a_method or "UnboundLocalError" in error["families"]:
        return False
    classes = (
        node for node in source.nodes if isinstance(node, ast.ClassDef) and holds(node, line)
    )
    return any(name == member(part, line) for each in classes for part in ast.walk(each))


def member(node: ast.AST, failing_line: int) -> str:
    """The name that this part of a class gives to its objects, if any."""
    match node:
        case ast.FunctionDef(name, ast.arguments(args=[ast.arg("self"), *_others])):
            return name
        case ast.Attribute(ast.Name("self"), name, ast.Store()) if node.lineno != failing_line:
            return name
    return ""
