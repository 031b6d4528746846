"""The commands that `from mazeball import *` gives a program."""

import operator
from collections.abc import Sequence
from typing import Any

from ...maze.directions import TEXTBOOK_ORDER, Direction
from ...maze.grid import DEAD_END, EDGE, PATH, WALL, Maze, Position
from ...maze.steps import SAY
from ...support.language import _
from ..diagnosis.problem import Mistake
from ..values import describe
from . import session
from .grid import Grid
from .world import World

DOWN, RIGHT, UP, LEFT = TEXTBOOK_ORDER
DIRECTIONS: list[Direction] = list(TEXTBOOK_ORDER)
"""All four directions: DOWN, RIGHT, UP, LEFT."""

LONGEST_SPEECH = 200
MOST_SPEECHES = 5000


def level(name: str) -> Grid:
    """Open a maze: a bundled name such as "classic", or a file beside your program."""
    from ...levels import load

    running = _session()
    maze = running.forced_maze or load(name, folder=running.folder).maze
    running.world = World(running, maze, maze.split(maze.cells))
    return running.world.grid


def watch(
    grid: list[Any],
    goal: Position | None = None,
    start: Position | None = None,
    wall: object = None,
) -> Grid:
    """Show your own list of lists as a maze, so that marking a cell moves the ball.

    Walls are "#", "X" or "1" if the grid has any, or else 1.
    The start is the first cell that you mark.
    """
    running = _session()
    if len({id(row) for row in grid if isinstance(row, list)}) < sum(
        isinstance(row, list) for row in grid
    ):
        raise shared_rows()
    if wall is None:
        wall = next(
            (char for char in ("#", "X", "1") if any(char in list(row) for row in grid)), WALL
        )
    walls = [[cell == wall for cell in row] for row in grid]
    floor = [(r, c) for r, row in enumerate(walls) for c, is_wall in enumerate(row) if not is_wall]
    first, last = (floor[0], floor[-1]) if floor else ((0, 0), (0, 0))
    maze = Maze.from_rows(walls, _pair(start or first), [_pair(goal or last)])
    running.world = World(running, maze, grid, wall, knows_start=start is not None)
    if type(grid) is list:
        grid[:] = running.world.grid  # Now the program's own name for the grid works too.
    return running.world.grid


def go(direction: Direction) -> None:
    """Roll one cell: go(DOWN), go(RIGHT), go(UP) or go(LEFT)."""
    _world().go(direction if type(direction) is Direction else _direction(direction))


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
    return _look(direction) not in (WALL, EDGE)


def visited(direction: Direction) -> bool:
    """Has the ball already been in the next cell that way?"""
    return _look(direction) in (PATH, DEAD_END)


def at_goal(row: int | None = None, col: int | None = None) -> bool:
    """at_goal() asks if the ball is on the flag; at_goal(row, col) asks if that cell is."""
    world = _world()
    if row is None and col is None:
        return world.here in world.goals
    position = (row, col) if col is not None else row
    if position not in world.goal_positions:
        if col is None:
            _pair(position)
        return False
    world.notice_goal(world.maze.cell(_pair(position)))
    return True


def position() -> Position:
    """Where the ball is, as (row, col)."""
    world = _world()
    return world.maze.position(world.here)


def say(*words: object) -> None:
    """Show a speech bubble: say("Hello!")."""
    running = _session()
    if len(running.said) < MOST_SPEECHES:
        running.said.append(" ".join(map(str, words))[:LONGEST_SPEECH])
        running.emit((SAY, running.said[-1]))


def shared_rows() -> Mistake:
    return Mistake(
        "shared-rows",
        _("All these rows are the same row!"),
        _("[[0] * 5] * 4 makes one row and uses it four times, so a mark shows up in every row."),
        _("Can you make a new row each time, like [[0] * 5 for row in range(4)]?"),
    )


def _session() -> session.Session:
    if session.current is None:
        from ..process.handover import open_window

        open_window()
    return session.current


def _world() -> World:
    world = (session.current or _session()).world
    if world is None:
        raise Mistake(
            "error",
            _("I have no maze yet."),
            _("A program has to open a maze before I can roll or look round."),
            _('Is there a line like maze = level("classic") above this one?'),
        )
    return world


def _look(direction: Direction) -> int:
    world = _world()
    if not world.ever:
        world.settle()
    world.has_looked = True
    way = direction if type(direction) is Direction else _direction(direction)
    return world.marks[world.here + world.move_of[way]]


def _roll(direction: Direction, n: Any) -> None:
    if type(n) is float and n.is_integer():
        n = int(n)
    if isinstance(n, int) and n < 0:
        text = _("{command}() cannot roll fewer than 0 cells.").format(
            command=direction.name.lower()
        )
        question = _("Which command goes the opposite way?")
        raise Mistake("error", _("How far is that?"), text, question)
    if not isinstance(n, int):
        text = _("{command}() needs a whole number of cells, but it was given {value}.")
        question = _("Can you write the number with digits and no quotes, like {command}(2)?")
        facts = {"command": direction.name.lower(), "value": describe(n)}
        raise Mistake(
            "error", _("How far is that?"), text.format(**facts), question.format(**facts)
        )
    world = _world()
    for _cell in range(n):
        world.go(direction)


def _direction(value: object) -> Direction:
    for direction in Direction:
        if value == direction or (isinstance(value, str) and value.upper() == direction.name):
            return direction
    raise Mistake(
        "error",
        _("Which way is that?"),
        _("I need a direction here, but I was given “{value}”.").format(value=describe(value)),
        _("Can you use DOWN, RIGHT, UP or LEFT, in capital letters and with no brackets?"),
    )


def _pair(value: Any) -> Position:
    if not isinstance(value, Sequence) or len(value) != 2:
        raise Mistake(
            "error",
            _("Which cell is that?"),
            _("A cell needs two numbers, but I was given {value}.").format(value=describe(value)),
            _("Can you give both its row and its column?"),
        )
    return operator.index(value[0]), operator.index(value[1])
