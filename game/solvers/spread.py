"""Searches that spread out from the start, and so find a shortest path.

Both have one shape: take a cell from the frontier, add its new neighbours, and remember where
each came from. They differ only in which cell they take next.
"""

from array import array
from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush

from ..maze.directions import Order
from ..maze.grid import FLOOR, PATH, QUEUED, SEARCHED, Maze
from ..maze.steps import ENTER, FOUND, NO_PATH, NOWHERE, QUEUE, SOLVED, VISIT, Search


def breadth_first(maze: Maze, marks: bytearray, order: Order, bumps: bool) -> Search:
    """Always take the cell that has waited longest."""
    moves, goals, start = maze.moves(order), maze.goal_cells, maze.start_cell
    came_from = maze.zeros()  # Cell 0 is NOWHERE.
    frontier = deque([start])
    marks[start] = QUEUED
    yield QUEUE, start

    while frontier:
        here = frontier.popleft()
        marks[here] = SEARCHED
        yield VISIT, here
        if here in goals:
            return (yield from roll_to(here, came_from, marks))
        for move in moves:
            there = here + move
            if marks[there] == FLOOR:
                marks[there] = QUEUED
                came_from[there] = here
                frontier.append(there)
                yield QUEUE, there
    yield NO_PATH, start
    return []


def a_star(maze: Maze, marks: bytearray, order: Order, bumps: bool) -> Search:
    """Always take the cell with the least moves so far plus moves guessed to go."""
    moves, goals, start = maze.moves(order), maze.goal_cells, maze.start_cell
    guess = guesser(maze)
    came_from, cost = maze.zeros(), maze.zeros()
    frontier = [(guess(start), guess(start), start)]
    marks[start] = QUEUED
    yield QUEUE, start

    while frontier:
        here = heappop(frontier)[-1]
        if marks[here] == SEARCHED:  # A shorter way to it has been taken already.
            continue
        marks[here] = SEARCHED
        yield VISIT, here
        if here in goals:
            return (yield from roll_to(here, came_from, marks))
        so_far = cost[here] + 1
        for move in moves:
            there = here + move
            is_new = marks[there] == FLOOR
            if is_new or so_far < cost[there]:
                marks[there] = QUEUED
                came_from[there], cost[there] = here, so_far
                to_go = guess(there)
                heappush(frontier, (so_far + to_go, to_go, there))
                if is_new:
                    yield QUEUE, there
    yield NO_PATH, start
    return []


def guesser(maze: Maze) -> Callable[[int], int]:
    """Moves to the box round all the goals, were there no walls: never too high a guess."""

    def distances(size: int, targets: list[int]) -> list[int]:
        low, high = min(targets, default=0), max(targets, default=size)
        return [max(low - place, 0, place - high) for place in range(-1, size + 1)]

    down = distances(maze.rows, [row for row, _col in maze.goals])
    across = distances(maze.cols, [col for _row, col in maze.goals])
    width = maze.width
    return lambda cell: down[cell // width] + across[cell % width]


def roll_to(goal: int, came_from: memoryview, marks: bytearray) -> Search:
    """Trace the way back from the goal, then roll the ball along it."""
    path = array("I")
    cell = goal
    while cell != NOWHERE:
        path.append(cell)
        cell = came_from[cell]
    path.reverse()
    for cell in path:
        marks[cell] = PATH
        yield ENTER, cell
    yield FOUND, goal
    yield SOLVED, goal
    return path
