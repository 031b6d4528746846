"""Solving a maze from Python."""

import operator
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress

from .maze.directions import TEXTBOOK_ORDER, parse_order
from .maze.grid import FLOOR, WALL, Maze, Position
from .solvers import SOLVERS, Solution
from .support.errors import InputError
from .support.language import _

# Whatever equals 0 or 1 is found here too: True, 1.0, and numpy's numbers.
CELLS: dict[object, int] = {0: FLOOR, 1: WALL, "0": FLOOR, "1": WALL}


def solve(
    level: str | os.PathLike[str] | Iterable[Iterable[object]],
    *,
    solver: str = "backtrack",
    order: str | None = None,
    start: Sequence[int] | None = None,
    goal: Sequence[int] | None = None,
) -> Solution:
    """Solve a level file, a bundled level, or any sequence of rows of 0 and 1.

    For rows, the start and the goal default to the inner corners. Bad input raises InputError.
    """
    if solver not in SOLVERS:
        raise InputError(_("the solver must be one of {names}.").format(names=", ".join(SOLVERS)))
    start, goal = as_position(start), as_position(goal)
    if isinstance(level, str | os.PathLike):
        from .levels import load  # Every program imports this file, and few read a level here.

        loaded = load(level, start=start and str(start), goal=goal and str(goal))
        maze, usual_order = loaded.maze, loaded.order
    else:
        rows = as_rows(level)
        corner = len(rows) - 2, max(map(len, rows), default=0) - 2
        maze, usual_order = Maze.from_rows(rows, start or (1, 1), [goal or corner]), TEXTBOOK_ORDER
    return Solution(maze, solver, usual_order if order is None else parse_order(order))


def as_rows(grid: Iterable[Iterable[object]]) -> list[bytes]:
    try:
        return list(map(as_row, grid))
    except TypeError, KeyError:
        raise InputError(_("a maze needs rows of the same length, holding only 0 and 1.")) from None


def as_row(row: Iterable[object]) -> bytes:
    with suppress(TypeError, ValueError):  # Whole numbers need no looking up.
        if isinstance(row, list):
            return bytes(bytearray(row))
    return bytes(map(CELLS.__getitem__, row))


def as_position(pair: Sequence[int] | None) -> Position | None:
    if pair is None:
        return None
    try:
        row, col = map(operator.index, pair)
    except TypeError, ValueError:
        raise InputError(_("give a position as two whole numbers: (row, column).")) from None
    return row, col
