"""Steering the ball as a game: a par, gems and stars for each level, and what to play next."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from ..levels import Level, bundled, load_bundled
from ..maze.directions import TEXTBOOK_ORDER
from ..maze.grid import FLOOR, SEARCHED, WALL, Maze
from ..replay.timeline import one_of
from ..solvers import Solution
from ..support.files import make_folder
from .progress import Best, Progress

GEMS = 3
LEAST_PAR = 5  # Anything shorter is no game.


class Challenge(NamedTuple):
    par: int | None  # The fewest moves to a flag, if there is any way.
    hardness: int

    def stars(self, best: Best | None, gems: int) -> int:
        """One for getting there, one for making par, and one for all the gems."""
        return 1 + (best.moves == self.par) + (best.gems >= gems) if best else 0


def challenge_of(maze: Maze) -> Challenge:
    """A maze is as hard as its path is long, plus the cells in which one can get lost."""
    solution = Solution(maze, "bfs")
    return Challenge(solution.moves, (solution.moves or 0) * 2 + solution.marks.count(SEARCHED))


@cache
def ladder() -> list[tuple[int, str, str]]:
    """The bundled levels that can be won, easiest first: hardness, name and fingerprint."""
    mazes = {name: load_bundled(name).maze for name in bundled()}
    rated = ((challenge_of(maze), name, maze.fingerprint) for name, maze in mazes.items())
    return sorted(
        (each.hardness, name, key) for each, name, key in rated if (each.par or 0) >= LEAST_PAR
    )


def level_after(maze: Maze, challenge: Challenge) -> str | None:
    place = next((n for n, step in enumerate(ladder()) if step[2] == maze.fingerprint), None)
    harder = [step for step in ladder() if step[0] > challenge.hardness]
    return next(
        (name for _hardness, name, _key in (harder if place is None else ladder()[place + 1 :])),
        None,
    )


def first_unplayed(folder: Path) -> Level:
    bests = Progress.read(folder).bests
    return load_bundled(
        next((name for _h, name, key in ladder() if key not in bests), ladder()[0][1])
    )


def with_gems(level: Level) -> Level:
    """A bundled level gets gems in Play: always the same, off the path, and in dead ends first."""
    maze = level.maze
    if maze.gems or not level.bundled_name:
        return level
    flagless = replace(maze, goals=()).with_cells(maze.goal_cells, WALL)  # A flag ends the game.
    reached, path = Solution(flagless, "bfs").marks, set(Solution(maze, "bfs").path_cells)
    cells = [cell for cell, mark in enumerate(reached) if mark == SEARCHED and cell not in path]
    Random(maze.fingerprint).shuffle(cells)
    down, right, up, left = maze.moves(TEXTBOOK_ORDER)
    floor = maze.cells.translate(one_of(FLOOR))
    cells.sort(
        key=lambda at: floor[at + down] + floor[at + right] + floor[at + up] + floor[at + left]
    )
    return replace(level, maze=maze.with_gems(map(maze.position, cells[:GEMS])))


def keep_best(folder: Path, maze: Maze, result: Best) -> None:
    make_folder(folder)
    progress = Progress.read(folder)
    progress.add_best(maze.fingerprint, result)
    progress.added_to(folder)
