"""Starting the right kind of run for a solver."""

from ..maze.directions import Order
from ..maze.grid import Maze
from .backtrack import BacktrackRecording
from .base import SolverRecording
from .spread import AStarRecording, SpreadRecording
from .wall import WallRecording

RECORDINGS: dict[str, type[SolverRecording]] = {
    "backtrack": BacktrackRecording,
    "bfs": SpreadRecording,
    "astar": AStarRecording,
    "wall": WallRecording,
}


def record_solver(maze: Maze, solver: str, order: Order, bumps: bool = True) -> SolverRecording:
    return RECORDINGS[solver](maze, solver, order, bumps)
