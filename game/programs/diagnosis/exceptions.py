"""What the ball says about an exception that a program did not catch."""

import ast
import re
from difflib import get_close_matches
from typing import Any

from ..interpret.search import Search
from ..source import (
    DIRECTIONS,
    EXPORTED,
    MOVES,
    TAKE_A_DIRECTION,
    Function,
    Source,
    lines_of,
    name_of,
)
from .catalogue import problem
from .problem import Problem
from .runaways import explain_recursion_error

# How Python's name and message for it begin, and the diagnosis.
DIAGNOSES = {
    "ZeroDivisionError": "divides-by-zero",
    "TypeError.*(required positional|arguments? but|keyword argument)": "wrong-arguments",
    "TypeError.*Direction.*not callable": "direction-called",
    "TypeError.*int.*not iterable": "number-in-for",
    "TypeError.*not callable": "not-a-function",
    "TypeError.*indices must be": "two-indices",
    "TypeError.*NoneType": "none-used",
    "TypeError": "mixed-kinds",
    "IndexError|KeyError": "missing-item",
    "": "any-exception",
}
CHINESE = re.compile("[\u4e00-\u9fff]")
LONG_ROLL = re.compile(rf"\s*({'|'.join(DIRECTIONS).lower()})\(\w")
NO_DIRECTION = re.compile(rf"({'|'.join(TAKE_A_DIRECTION)})\(\) missing 1 .*'direction'")


def explain_exception(error: dict[str, Any], search: Search) -> Problem:
    lines = [error["line"]] if error.get("line") else []
    families, name = error["families"], (re.findall(r"'(\w+)'", error["message"]) or ["?"])[0]
    if "mistake" in error:
        key, facts = error["mistake"]
        if key == "rolled-into-wall":
            return explain_bump(search, lines, facts)
        if key == "not-a-direction":
            lines = line_giving_a_move(search, facts["value"], lines)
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
        return problem(about_name(name, error, search.source), lines, error["type"], name=name)
    known = [*EXPORTED, "mazeball", "random", "time"] if "ImportError" in families else []
    if get_close_matches(name.lower(), {*error.get("known", known)} - {name}, 1, 0.7):
        return problem("unknown-name", lines, error["type"], name=name)
    if asker := NO_DIRECTION.match(error["message"]):
        return problem("no-direction", lines, error["type"], name=asker[1])
    python = error["type"] + (f": {error['message']}"[:140] if error["message"] else "")
    return problem(
        next(key for sign, key in DIAGNOSES.items() if re.match(sign, python)), lines, python
    )


def explain_bump(search: Search, lines: list[int], facts: dict[str, str]) -> Problem:
    source, key = search.source, "rolled-into-wall"
    function = source.enclosing_function(lines[0])
    if has_overshot(search, lines[0]):
        has_an_if = any(isinstance(node, ast.If) for node in source.nodes)
        key = (
            "called-past-the-flag" if search.recursive and not has_an_if else "rolled-past-the-flag"
        )
    elif function and is_a_search_by_marks(function, search):
        return problem("move-among-marks", lines, name=function.name, **facts)
    elif (way := search.last_way) and way.word != facts["direction"]:
        key = "turned-into-wall"
    return problem(key, lines, **facts)


def is_a_search_by_marks(function: Function, search: Search) -> bool:
    is_about_a_cell = len(function.args.args) == 2 and "mark" in search.trace.used
    return is_about_a_cell and function.name in search.source.calling_themselves


def has_overshot(search: Search, line: int) -> bool:
    """It is on the flag, with nothing left to fetch, and has no question that could stop it."""
    is_done = search.here in search.maze.goal_cells and not search.maze.gems
    is_a_long_roll = LONG_ROLL.match(lines_of(search.source.text)[line - 1])
    return is_done and bool(is_a_long_roll or not search.source.mentions("at_goal", "can_go"))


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


def about_name(name: str, error: dict[str, Any], source: Source) -> str:
    if "UnboundLocalError" in error["families"]:
        return "needs-global" if name in error["globals"] else "no-value-yet"
    if name in EXPORTED:
        return "not-imported"
    if name in source.function_names:
        return "defined-later"
    calls = [node for node in source.nodes if isinstance(node, ast.Call)]
    said = {name_of(part) for c in calls if name_of(c.func) in ("say", "print") for part in c.args}
    if CHINESE.search(name) and name not in source.assigned | said:
        return "not-english"
    return "unknown-command" if any(name_of(c.func) == name for c in calls) else "unknown-name"
