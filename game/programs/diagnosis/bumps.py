"""What the ball says when it is rolled into a wall."""

from ..interpret.search import Search
from ..source import Function
from .catalogue import problem
from .problem import Problem


def explain_bump(search: Search, lines: list[int], facts: dict[str, str]) -> Problem:
    key, function = "rolled-into-wall", search.source.enclosing_function(lines[0])
    if function and is_a_search_by_marks(function, search):
        return problem("move-among-marks", lines, name=function.name, **facts)
    if search.here in search.maze.goal_cells and not search.maze.gems:
        lacks_base_case = function and recurs_without_asking(function, search, lines[0])
        key = "called-past-the-flag" if lacks_base_case else "rolled-past-the-flag"
    elif (way := search.last_way) and way.word != facts["direction"]:
        key = "turned-into-wall"
    return problem(key, lines, **facts)


def recurs_without_asking(function: Function, search: Search, line: int) -> bool:
    asks_above = any(function.lineno <= n <= line for n in search.source.lines_naming("at_goal"))
    return function.name in search.recursive and not asks_above


def is_a_search_by_marks(function: Function, search: Search) -> bool:
    is_about_a_cell = len(function.args.args) == 2 and "mark" in search.trace.used
    return is_about_a_cell and function.name in search.source.calling_themselves
