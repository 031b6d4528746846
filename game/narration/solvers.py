"""Starting the right kind of run for a solver."""

from ..maze.directions import Order
from ..maze.grid import Maze
from .backtrack import BacktrackRun
from .base import SolverRun
from .spread import AStarRun, SpreadRun
from .wall import WallRun

RUNS: dict[str, type[SolverRun]] = {
    "backtrack": BacktrackRun,
    "bfs": SpreadRun,
    "astar": AStarRun,
    "wall": WallRun,
}


def start_run(maze: Maze, solver: str, order: Order, bumps: bool = True) -> SolverRun:
    return RUNS[solver](maze, solver, order, bumps)
