"""Solving a maze from Python."""

import os
from collections.abc import Sequence

from .errors import InputError
from .language import _
from .maze.directions import TEXTBOOK_ORDER, parse_order
from .maze.grid import Maze, Position
from .solvers import SOLVERS, Solution


def solve(
    level: str | os.PathLike[str] | Sequence[Sequence[int]],
    *,
    solver: str = "backtrack",
    order: str | None = None,
    start: Position | None = None,
    goal: Position | None = None,
) -> Solution:
    """Solve a level file, a bundled level, or a list of rows of 0 and 1.

    For a list, the start and the goal default to the inner corners. Bad input raises InputError.
    """
    if solver not in SOLVERS:
        raise InputError(_("the solver must be one of {names}.").format(names=", ".join(SOLVERS)))
    if isinstance(level, str | os.PathLike):
        from .levels import load

        loaded = load(level, start=start and str(start), goal=goal and str(goal))
        maze, usual_order = loaded.maze, loaded.order
    else:
        corner = len(level) - 2, max(map(len, level), default=0) - 2
        maze, usual_order = Maze.from_rows(level, start or (1, 1), [goal or corner]), TEXTBOOK_ORDER
    return Solution(maze, solver, usual_order if order is None else parse_order(order))
