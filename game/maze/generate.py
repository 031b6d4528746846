"""Making new mazes. Rooms sit at odd rows and columns, and a style opens doors between them.

Only `Random.random` is used, as Python promises to keep its results the same in every version.
"""

import re
from array import array
from collections.abc import Callable
from random import Random

from ..support.errors import InputError
from ..support.jobs import checkpoint
from ..support.language import _
from .grid import FLOOR, MAX_CELLS, WALL, Maze

Chance = Callable[[], float]
SMALLEST_SIDE = 5
UNDUG = 2  # A room that no door leads to yet.
CHECK_EVERY = 0xFFFF


def dig_backtracking(cells: bytearray, width: int, first: int, chance: Chance) -> None:
    """Long winding passages: the same walk as the solver's, with the order left to chance."""
    ways = (2 * width, 2, -2 * width, -2)
    cells[first] = FLOOR
    path = [first]
    here = first
    while True:
        choices = []
        for way in ways:
            if cells[here + way] == UNDUG:
                choices.append(way)
        if choices:
            way = choices[0]
            if len(choices) > 1:  # Only a room with another choice is worth coming back to.
                way = choices[int(chance() * len(choices))]
                path.append(here)
            cells[here + way // 2] = cells[here + way] = FLOOR
            here += way
        elif path:
            here = path.pop()
            if not len(path) & 0xFF:
                checkpoint()
        else:
            return


def dig_prim(cells: bytearray, width: int, first: int, chance: Chance) -> None:
    """Many short dead ends: grow from one room through any door at the edge of what is dug."""
    ways = (width, 1, -width, -1)
    cells[first] = FLOOR
    doors = [(first + way, first + 2 * way) for way in ways]
    while doors:
        index = int(chance() * len(doors))
        door, room = doors[index]
        doors[index] = doors[-1]
        doors.pop()
        if cells[room] == UNDUG:
            cells[door] = cells[room] = FLOOR
            for way in ways:
                if cells[room + 2 * way] == UNDUG:
                    doors.append((room + way, room + 2 * way))
        elif not index:
            checkpoint()


def dig_kruskal(cells: bytearray, width: int, first: int, chance: Chance) -> None:
    """An even texture: open doors in any order, but only between rooms not yet joined."""
    cells[:] = cells.replace(bytes([UNDUG]), bytes([FLOOR]))
    leader = array("I", range(len(cells)))
    doors = closed_doors(cells, width, first)

    def leader_of(room: int) -> int:
        """Rooms that are joined have the same leader."""
        while (above := leader[room]) != room:
            leader[room] = leader[above]  # Skipping one keeps the chains short.
            room = above
        return room

    for count in range(len(doors), 0, -1):
        index = int(chance() * count)
        door, doors[index] = doors[index], doors[count - 1]
        way = 1 if cells[door + 1] == FLOOR else width
        one, other = leader_of(door - way), leader_of(door + way)
        if one != other:
            leader[max(one, other)] = min(one, other)
            cells[door] = FLOOR
        if not count & CHECK_EVERY:
            checkpoint(1 - count / len(doors))


def closed_doors(cells: bytearray, width: int, first: int) -> array[int]:
    """The walls that have a room on either side. As the width is odd, they are every other cell."""
    doors = array("I")
    for cell in range(first + 1, len(cells) - width, 2):
        if cells[cell] == WALL and (
            cells[cell - 1] == cells[cell + 1] == FLOOR
            or cells[cell - width] == cells[cell + width] == FLOOR
        ):
            doors.append(cell)
    return doors


STYLES = {"backtracker": dig_backtracking, "prim": dig_prim, "kruskal": dig_kruskal}


def parse_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*(\d{1,9})\s*[xX×*, ]\s*(\d{1,9})\s*", text)
    if not size:
        raise InputError(_("give the size as ROWSxCOLS, like 21x31."), text)
    return int(size[1]), int(size[2])


def generate(
    rows: int, cols: int, seed: int | None = None, style: str = "backtracker", loops: float = 0.0
) -> Maze:
    """A solvable maze of exactly that size. `loops` is the share of closed doors to open too."""
    if min(rows, cols) < SMALLEST_SIDE or rows * cols > MAX_CELLS:
        raise InputError(_("a new maze can be from 5x5 up to as many cells as 4096x4096."))
    if not 0 <= loops <= 1:
        raise InputError(_("the share of loops must be from 0 to 1, like 0.1."))
    chance = Random(seed).random
    height, width = rows - 1 | 1, cols - 1 | 1
    walls = bytes([WALL]) * width
    rooms = bytes([WALL, UNDUG]) * (width // 2) + bytes([WALL])
    # A spare row above and below lets a digger look two cells past the border.
    cells = bytearray(walls + (walls + rooms) * (height // 2) + walls * 2)
    first = 2 * width + 1
    STYLES[style](cells, width, first, chance)
    if loops:
        for door in closed_doors(cells, width, first):
            if chance() < loops:
                cells[door] = FLOOR

    grid = [cells[row * width : (row + 1) * width] for row in range(1, height + 1)]
    # For an even size, one line of walls and doors is twice as thick.
    if rows > height:
        grid.insert(2, grid[2])
    if cols > width:
        grid = [row[:3] + row[2:] for row in grid]
    return Maze.from_rows(grid, (1, 1), [(rows - 2, cols - 2)])
