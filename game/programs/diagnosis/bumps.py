"""What the ball says when it is rolled into a wall."""

import ast
import re

from ..interpret.search import Search
from ..source import (
    DIRECTIONS,
    Function,
    lines_of,
)
from .catalogue import problem
from .problem import Problem

LONG_ROLL = re.compile(rf"\s*({'|'.join(DIRECTIONS).lower()})\(\w")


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
