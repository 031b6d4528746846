"""The wall follower: keep one hand on the wall. It cannot reach a goal on an island."""

from array import array

from ..maze.directions import DOWN, LEFT, RIGHT, UP, Order
from ..maze.grid import DEAD_END, EDGE, PATH, WALL, Maze
from ..maze.steps import BACK, BUMP, CROSS, ENTER, FOUND, GAVE_UP, MOVE, SOLVED, Search

CLOCKWISE = (UP, RIGHT, DOWN, LEFT)
TURNS = (1, 0, -1, 2)  # In quarters clockwise: right, straight on, left, back.


def follow_wall(maze: Maze, marks: bytearray, order: Order, bumps: bool) -> Search:
    moves, goals = maze.moves(CLOCKWISE), maze.goal_cells
    here, facing = maze.start_cell, CLOCKWISE.index(order[0])
    path = array("I", [here])
    marks[here] = PATH
    yield ENTER, here

    while here not in goals and marks[here + moves[facing]] not in (WALL, EDGE):
        here += moves[facing]
        yield from roll(here, path, marks)
    facing = (facing - 1) % 4  # Now the wall is on the right.

    faced = bytearray(len(marks))  # For each cell, one bit for each way the ball has faced there.
    while here not in goals:
        if faced[here] & 1 << facing:  # From here on, everything would repeat.
            yield GAVE_UP, here
            return []
        faced[here] |= 1 << facing
        for turn in TURNS:
            there = here + moves[(facing + turn) % 4]
            if marks[there] not in (WALL, EDGE):
                here, facing = there, (facing + turn) % 4
                yield from roll(here, path, marks)
                break
            if bumps:
                yield BUMP, there

    yield FOUND, here
    yield SOLVED, here
    return path


def roll(cell: int, path: array[int], marks: bytearray) -> list[tuple[int, int]]:
    """Roll to a neighbour. Coming back to the thread crosses out the detour since then."""
    if marks[cell] != PATH:
        marks[cell] = PATH
        path.append(cell)
        return [(ENTER, cell)]
    detour = []
    while path[-1] != cell:
        detour.append(path.pop())
        marks[detour[-1]] = DEAD_END
    if len(detour) == 1:
        return [(BACK, detour[0])]
    return [(MOVE, cell), *((CROSS, left) for left in detour)]
