"""Recursive backtracking, one step at a time.

Python stops a function that calls itself more than about a thousand deep, and a big maze needs
millions. So the calls that are waiting live in a list of our own, `path`: adding a cell is
making a call, and taking one off is returning from it.
"""

from array import array

from ..maze.directions import Order
from ..maze.grid import DEAD_END, FLOOR, PATH, Maze
from ..maze.steps import BACK, BUMP, ENTER, FOUND, NO_PATH, SOLVED, TRUE, Search


def backtrack(maze: Maze, marks: bytearray, order: Order, bumps: bool) -> Search:
    moves = maze.moves(order)
    moves_after = {move: moves[number + 1 :] for number, move in enumerate(moves)}
    goals = maze.goal_cells

    here = maze.start_cell
    path = array("I", [here])
    untried = moves
    marks[here] = PATH
    yield ENTER, here

    while here not in goals:
        for move in untried:
            if marks[here + move] == FLOOR:  # Somewhere new: go in and try every way from there.
                here += move
                path.append(here)
                untried = moves
                marks[here] = PATH
                yield ENTER, here
                break
            if bumps:
                yield BUMP, here + move
        else:  # No way worked. Go back one cell, and carry on with the ways left there.
            dead_end = path.pop()
            marks[dead_end] = DEAD_END
            yield BACK, dead_end
            if not path:
                yield NO_PATH, dead_end
                return path
            here = path[-1]
            untried = moves_after[dead_end - here]

    yield FOUND, here
    for cell in reversed(path):  # The last call to start is the first to finish.
        yield TRUE, cell
    yield SOLVED, here
    return path
