"""Cutting a maze down while a program still fails on it, so that the mistake is easy to see."""

import time
from collections.abc import Callable, Iterator

from ..maze.grid import FLOOR, WALL, Maze, Position
from ..support.errors import InputError
from ..support.jobs import checkpoint

LONGEST_SECONDS = 2.0


def shrink(maze: Maze, still_fails: Callable[[Maze], bool]) -> Maze:
    deadline = time.monotonic() + LONGEST_SECONDS
    tried = {maze}
    while True:
        for candidate in smaller_than(maze):
            checkpoint()
            if time.monotonic() > deadline:
                return maze
            if candidate not in tried and still_fails(candidate):
                maze = candidate
                break
            tried.add(candidate)
        else:
            return maze


def smaller_than(maze: Maze) -> Iterator[Maze]:
    """Every maze one cut away, the largest cuts first."""
    for count in (4, 2, 1):
        for axis, size in enumerate((maze.rows, maze.cols)):
            for first in reversed(range(1, size - count)):
                if cut := without(maze, axis, range(first, first + count)):
                    yield cut
    for cell in reversed(range(len(maze.cells))):
        if maze.cells[cell] == FLOOR and cell != maze.start_cell and cell not in maze.goal_cells:
            yield maze.with_cells([cell], WALL)


def without(maze: Maze, axis: int, gone: range) -> Maze | None:
    """The maze less some rows (axis 0) or columns (axis 1). A flag there moves to just before."""

    def moved(position: Position) -> Position:
        place = position[axis]
        place = place if place < gone.start else max(place - len(gone), gone.start - 1)
        return (position[0], place) if axis else (place, position[1])

    rows = maze.split(maze.cells)
    if axis:
        rows = [row[: gone.start] + row[gone.stop :] for row in rows]
    else:
        del rows[gone.start : gone.stop]
    start, goals = moved(maze.start), sorted(set(map(moved, maze.goals)))
    if start in goals or (maze.start == (1, 1) and start != (1, 1)):
        return None
    try:
        return Maze.from_rows(rows, start, goals)
    except InputError:
        return None
