"""What the ball says about an exception that a program did not catch."""

import ast
import re
from difflib import get_close_matches
from typing import Any

from ..interpret.search import Search
from ..source import EXPORTED, TAKE_A_DIRECTION, Source, name_of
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
NO_DIRECTION = re.compile(rf"({'|'.join(TAKE_A_DIRECTION)})\(\) missing 1 .*'direction'")


def explain_exception(error: dict[str, Any], search: Search) -> Problem:
    lines = [error["line"]] if error.get("line") else []
    families, name = error["families"], (re.findall(r"'(\w+)'", error["message"]) or ["?"])[0]
    if "mistake" in error:
        key, facts = error["mistake"]
        if key == "rolled-into-wall" and has_overshot(search):
            has_an_if = any(isinstance(node, ast.If) for node in search.source.nodes)
            lacks_base_case = search.recursive and not has_an_if
            key = "called-past-the-flag" if lacks_base_case else "rolled-past-the-flag"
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


def has_overshot(search: Search) -> bool:
    """It is on the flag, with nothing left to fetch, and has no question that could stop it."""
    is_done = search.here in search.maze.goal_cells and not search.maze.gems
    return is_done and not search.source.mentions("at_goal", "can_go")


def about_name(name: str, error: dict[str, Any], source: Source) -> str:
    if "UnboundLocalError" in error["families"]:
        return "needs-global" if name in error["globals"] else "no-value-yet"
    if name in EXPORTED:
        return "not-imported"
    if name in source.function_names:
        return "defined-later"
    statements = (node.value for node in source.nodes if isinstance(node, ast.Expr))
    is_a_command = any(name_of(getattr(each, "func", each)) == name for each in statements)
    return "not-english" if is_a_command and not name.isascii() else "unknown-name"
