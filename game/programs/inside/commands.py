"""The commands that `from mazeball import *` gives a program."""

import operator
from collections.abc import Sequence
from typing import Any

from ...maze.directions import TEXTBOOK_ORDER, Direction
from ...maze.grid import DEAD_END, EDGE, PATH, WALL, Position
from ...maze.steps import SAY
from ..facts import SEEN_GOAL, WATCHED
from ..marks import usual_maze, usual_wall
from ..process.handover import open_window
from ..source import maze_called
from ..values import as_text, snapshot
from . import session
from .grid import Grid
from .mistake import Mistake
from .tables import plain, rows_of, shares_rows
from .world import World

DOWN, RIGHT, UP, LEFT = TEXTBOOK_ORDER
DIRECTIONS: list[Direction] = list(TEXTBOOK_ORDER)
"""All four directions: DOWN, RIGHT, UP, LEFT."""

LONGEST_SPEECH = 200
MOST_SPEECHES = 5000


def level(name: str) -> Grid:
    """Open a maze: a bundled name such as "classic", or a file beside your program."""
    running = _session()
    maze = running.log.task.maze or maze_called(name, running.folder_holding(name))
    running.world = World(running.log, running.recorder, maze, maze.split(maze.cells))
    return running.world.grid


def watch(
    grid: Any,
    goal: Position | None = None,
    start: Position | None = None,
    wall: object = None,
) -> Any:
    """Say that this is the maze, so that marking a cell moves the ball.

    Whatever you leave out is worked out from what the program does.
    """
    running = _session()
    if shares_rows(grid):
        raise Mistake("shared-rows")
    goal, start = (None if end is None else _pair(end) for end in (goal, start))
    rows = rows_of(grid)[0]
    usual = usual_maze(rows, plain(wall), start, goal)
    running.world, running.goal = None, usual.goals[0]
    if running.steers:
        wall = usual_wall(rows) if wall is None else wall
        running.world = World(running.log, running.recorder, usual, grid, wall, start is not None)
        if type(grid) is list and type(grid[0]) is list:
            grid[:] = running.world.grid  # Now the program's own name for the grid works too.
        return running.world.grid
    number, watched = running.lookups.watch(grid), grid
    if isinstance(grid, list):
        watched = running.lookups.alias(Grid(grid), number)
        watched.start, watched.goal = usual.start, running.goal
    running.log.facts.append((WATCHED, number, plain(wall), start, goal))
    return watched


def go(direction: Direction) -> None:
    """Roll one cell: go(DOWN), go(RIGHT), go(UP) or go(LEFT)."""
    _world().go(_direction(direction))


def down(n: int = 1) -> None:
    """Roll down by n cells."""
    _roll(DOWN, n)


def right(n: int = 1) -> None:
    """Roll right by n cells."""
    _roll(RIGHT, n)


def up(n: int = 1) -> None:
    """Roll up by n cells."""
    _roll(UP, n)


def left(n: int = 1) -> None:
    """Roll left by n cells."""
    _roll(LEFT, n)


def back() -> None:
    """Undo the last move: roll back one cell, and cross out the one you leave."""
    _world().back()


def can_go(direction: Direction) -> bool:
    """Is the next cell that way free of walls?"""
    return _world().look(_direction(direction)) not in (WALL, EDGE)


def visited(direction: Direction) -> bool:
    """Has the ball already been in the next cell that way?"""
    return _world().look(_direction(direction)) in (PATH, DEAD_END)


def at_goal(row: int | None = None, col: int | None = None) -> bool:
    """at_goal() asks if the ball is on the flag; at_goal(row, col) asks if that cell is."""
    if row is None and col is None:
        world = _world()
        return world.ball.cell in world.goals
    running, position = _session(), (row, col) if col is not None else _pair(row)
    if running.world is None and running.goal:
        if is_goal := position == running.goal:
            running.log.facts.append((SEEN_GOAL, running.goal))
        return is_goal
    world = _world()
    if is_goal := position in world.goal_positions:
        world.notice_goal(world.maze.cell(_pair(position)))
    return is_goal


def gems_left() -> int:
    """How many gems the ball has not rolled over yet."""
    return len(_world().gems)


def position() -> Position:
    """Where the ball is, as (row, col)."""
    world = _world()
    return world.maze.position(world.ball.cell)


def say(*words: object) -> None:
    """Show a speech bubble: say("Hello!")."""
    running = _session()
    running.speeches += 1
    if running.speeches <= MOST_SPEECHES:
        running.log.facts.append((SAY, " ".join(map(str, words))[:LONGEST_SPEECH]))


def _session() -> session.Session:
    return session.current or open_window()


def _world() -> World:
    world = (session.current or open_window()).world
    if world is None:
        raise Mistake("no-maze-yet")
    return world


def _roll(direction: Direction, n: Any) -> None:
    if n == 1:
        _world().go(direction)
        return
    if type(n) is float and n.is_integer():
        n = int(n)
    if not isinstance(n, int) or n < 0:
        key = "negative-distance" if isinstance(n, int) else "not-a-distance"
        raise Mistake(key, command=direction.name.lower(), value=as_text(snapshot(n)))
    world = _world()
    _session().log.note_use("argument")
    for _cell in range(n):
        world.go(direction)


def _direction(value: object) -> Direction:
    if type(value) is Direction:
        return value
    for direction in Direction:
        if value == direction or (isinstance(value, str) and value.upper() == direction.name):
            return direction
    raise Mistake("not-a-direction", value=as_text(snapshot(value)))


def _pair(value: Any) -> Position:
    if not isinstance(value, Sequence) or len(value) != 2:
        raise Mistake("not-a-cell", value=as_text(snapshot(value)))
    return operator.index(value[0]), operator.index(value[1])
