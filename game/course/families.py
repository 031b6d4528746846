"""Families of mazes. A lesson is checked on several of one family, so a memorised route fails."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby, pairwise
from random import Random

from ..levels.draft import empty_room
from ..levels.survey import dead_ends_of
from ..maze.directions import DOWN, LEFT, RIGHT, TEXTBOOK_ORDER, UP, Direction
from ..maze.generate import generate
from ..maze.grid import FLOOR, WALL, Maze, Position
from ..solvers import Solution, search

MEMBERS = 7


@dataclass(frozen=True)
class Family:
    make: Callable[[int], Maze]  # The member with that number; they grow as it does.
    has: Callable[[Maze], bool] | None = None  # Without it, a maze is never cut down.

    def members(self) -> list[Maze]:
        return [self.make(number) for number in range(MEMBERS)]


def passage(path: Sequence[Position]) -> Maze:
    rows, cols = (max(places) + 2 for places in zip(*path, strict=True))
    grid = [[WALL] * cols for _row in range(rows)]
    for row, col in path:
        grid[row][col] = FLOOR
    return Maze.from_rows(grid, path[0], [path[-1]])


def route(*legs: tuple[Direction, int]) -> Maze:
    path = [(1, 1)]
    for (d_row, d_col), length in legs:
        for _cell in range(length):
            path.append((path[-1][0] + d_row, path[-1][1] + d_col))
    return passage(path)


def blocked(maze: Maze) -> Maze:
    """The same maze, with walls across the way to the goal."""
    while (solution := Solution(maze, "bfs")).found:
        maze = maze.with_cells([solution.path_cells[len(solution.path_cells) * 2 // 3 - 1]], WALL)
    return maze


def legs_of(maze: Maze) -> list[Direction | None]:
    """The way each straight stretch runs, if the maze is one passage with no forks."""
    path = Solution(maze, "bfs").path_cells
    if len(path) != maze.cells.count(FLOOR):
        return []
    return [way for way, _same in groupby(maze.direction(*pair) for pair in pairwise(path))]


def has_loop(maze: Maze) -> bool:
    floor = {cell for cell, mark in enumerate(maze.cells) if mark == FLOOR}
    return sum(cell + move in floor for cell in floor for move in (1, maze.width)) >= len(floor)


def is_all_reachable(maze: Maze) -> bool:
    return FLOOR not in Solution(replace(maze, goals=()), "bfs").marks


def corridor(number: int) -> Maze:
    return route((RIGHT, 2 * number + 1))


def maybe_blocked_corridor(number: int) -> Maze:
    maze = route((RIGHT, number + 3))
    return blocked(maze) if number % 2 else maze


def stairs(number: int) -> Maze:
    chance = Random(number).random
    ways = [RIGHT, DOWN] if number % 2 else [DOWN, RIGHT]
    return route(*((ways[leg % 2], 1 + int(chance() * 3)) for leg in range(number + 2)))


def hook(number: int) -> Maze:
    across = 2 + number
    return route((RIGHT, across), (DOWN, 2 + number * 2 % 5), (LEFT, across - number % 3))


def fresh(number: int, loops: float = 0) -> Maze:
    """A maze whose flag is as far away as can be, and that needs some backtracking."""
    for seed in count(100 * number):
        maze = generate(5 + (number + 1) // 2 * 2, 7 + number // 2 * 2, seed, "kruskal", loops)
        flagless = replace(maze, goals=())
        *_nearer, (_kind, furthest), _ending = search(flagless, "bfs", TEXTBOOK_ORDER)
        maze = replace(maze, goals=(maze.position(furthest),))
        if Solution(maze).dead_ends:
            break
    return maze


def winding(number: int) -> Maze:
    return passage(Solution(fresh(number)).path)


def loops(number: int) -> Maze:
    return fresh(number, 0.25)


def anything(number: int) -> Maze:
    maze = loops(number) if number % 2 else fresh(number)
    return blocked(maze) if number % 3 == 2 else maze


def room(number: int) -> Maze:
    rows, cols = 2 + number * 2 % 5, 3 + number
    return replace(empty_room(rows + 2, cols + 2), start=(rows, cols), goals=((1, 1),))


def is_room(maze: Maze) -> bool:
    is_empty = maze.cells.count(FLOOR) == (maze.rows - 2) * (maze.cols - 2)
    return is_empty and maze.start == (maze.rows - 2, maze.cols - 2) and maze.goals == ((1, 1),)


def corner(number: int) -> Maze:
    return route((RIGHT, 2 + number), (DOWN, 1 + number * 3 % 5))


def climb(number: int) -> Maze:
    """Stairs that go up."""
    maze = stairs(number)
    return passage([(maze.rows - 1 - row, col) for row, col in Solution(maze).path])


def spiral(number: int) -> Maze:
    across, down = 4 + number, 4 + number * 2 % 3
    maze = route((RIGHT, across), (DOWN, down), (LEFT, across), (UP, down - 2), (RIGHT, across - 2))
    return maze.with_gems(Solution(maze).path[2::5])


def comb(number: int) -> Maze:
    """A corridor with a gem in each of the pits below it."""
    length, chance = 4 + number, Random(number).random
    pits = [(2, col) for col in range(2, length + 1, 2) if col == 2 or chance() < 0.7]
    return passage([(1, 1), *pits, *((1, col) for col in range(2, length + 2))]).with_gems(pits)


def gem_forks(number: int) -> Maze:
    """A gem at the end of each dead end. The flag is on the way to the furthest."""
    maze = fresh(number)
    maze = replace(maze, goals=(Solution(maze).path[-2],))
    return maze.with_gems(map(maze.position, dead_ends_of(maze)))


def few_paths(number: int) -> Maze:
    """Small enough to try every path in."""
    return generate(5 + number // 3 * 2, 7 + number % 2 * 2, number, "kruskal", 0.5)


def pillars(number: int) -> Maze:
    return generate(5 + number // 2 * 2, 7 + (number + 1) // 2 * 2, number, "kruskal", 1)


FAMILIES = {
    "corridor": Family(corridor, lambda maze: legs_of(maze) == [RIGHT]),
    "blocked-corridor": Family(
        maybe_blocked_corridor, lambda maze: maze.rows == 3 and maze.goals == ((1, maze.cols - 2),)
    ),
    "stairs": Family(stairs, lambda maze: set(legs_of(maze) or [None]) <= {RIGHT, DOWN}),
    "hook": Family(hook, lambda maze: legs_of(maze) == [RIGHT, DOWN, LEFT]),
    "winding": Family(winding, lambda maze: bool(legs_of(maze))),
    "forks": Family(fresh, lambda maze: is_all_reachable(maze) and not has_loop(maze)),
    "loops": Family(loops, lambda maze: Solution(maze).found),
    "any": Family(anything, lambda maze: True),
    "room": Family(room, is_room),
    "corner": Family(corner, lambda maze: legs_of(maze) == [RIGHT, DOWN]),
    "climb": Family(climb, lambda maze: set(legs_of(maze) or [None]) <= {RIGHT, UP}),
    "spiral": Family(spiral),
    "comb": Family(comb),
    "gem-forks": Family(gem_forks),
    "few-paths": Family(few_paths),
    "pillars": Family(pillars),
}
