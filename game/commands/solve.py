"""`solve`: print the map before and after, as the textbook does."""

import json
from argparse import Namespace

from ..levels import Level, load
from ..maze.directions import parse_order
from ..solvers import Solution
from ..support.language import _
from ..support.text import printable


def main(options: Namespace) -> int:
    level = chosen_level(options)
    solution = Solution(level.maze, options.solver, level.order)
    if options.json:
        print(json.dumps(as_json(solution, level, options.steps)))
        return 0 if solution.found else 1
    if options.steps:
        for kind, row, col in solution.steps():
            print(kind, row, col)
    if not options.quiet:
        print_maps(solution, level)
    print(solution)
    return 0 if solution.found else 1


def chosen_level(options: Namespace) -> Level:
    """The level that the options name, read and ordered as they say."""
    level = load(options.level, start=options.start, goal=options.goal, wall=options.wall)
    order = getattr(options, "order", None)
    return level if order is None else level.with_order(parse_order(order))


def print_maps(solution: Solution, level: Level) -> None:
    for note in level.notes:
        print(printable(note))
    before = level.maze.digits(level.maze.cells)
    for heading, grid in ((_("Before:"), before), (_("After:"), solution.grid)):
        print(heading, *map(" ".join, grid), "", sep="\n")


def as_json(solution: Solution, level: Level, with_steps: bool) -> dict[str, object]:
    result: dict[str, object] = {
        "found": solution.found,
        "moves": solution.moves,
        "path": solution.path,
        "grid": solution.grid,
        "notes": [*level.notes, *([] if solution.found else [str(solution)])],
    }
    if with_steps:
        result["steps"] = list(solution.steps())
    return result
