"""The solvers. Each is a generator that marks a copy of the grid and yields what it does."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ..maze.directions import TEXTBOOK_ORDER, Order
from ..maze.grid import DEAD_END, QUEUED, SEARCHED, Maze, Position
from ..maze.steps import NAMES, Search, Step
from ..support.jobs import checkpoint
from ..support.language import N_, _, ngettext
from .backtrack import backtrack
from .spread import a_star, breadth_first
from .wall import follow_wall

STEPS_BETWEEN_CHECKPOINTS = 2000


@dataclass(frozen=True)
class Solver:
    title: str
    search: Callable[[Maze, bytearray, Order, bool], Search]
    can_give_up: bool = False  # Failing does not prove that there is no path.


SOLVERS = {
    "backtrack": Solver(N_("Backtrack"), backtrack),
    "bfs": Solver(N_("Breadth first"), breadth_first),
    "astar": Solver(N_("A*"), a_star),
    "wall": Solver(N_("Wall follower"), follow_wall, can_give_up=True),
}


def search(maze: Maze, solver: str, order: Order, bumps: bool = False) -> Search:
    """The steps of a fresh search."""
    return SOLVERS[solver].search(maze, bytearray(maze.cells), order, bumps)


class Solution:
    """A search run to its end."""

    def __init__(
        self, maze: Maze, solver: str = "backtrack", order: Order = TEXTBOOK_ORDER
    ) -> None:
        self.maze, self.solver, self.order = maze, solver, order
        self.marks = bytearray(maze.cells)
        self.path_cells: Sequence[int] = ()

        def run() -> Iterator[Step]:
            self.path_cells = yield from SOLVERS[solver].search(maze, self.marks, order, False)

        steps = run()
        while deque(islice(steps, STEPS_BETWEEN_CHECKPOINTS), maxlen=1):
            checkpoint()

    @property
    def found(self) -> bool:
        return len(self.path_cells) > 0

    @property
    def moves(self) -> int | None:
        """The length of the path, or None if there is none."""
        return len(self.path_cells) - 1 if self.found else None

    @property
    def path(self) -> list[Position]:
        """Every (row, column) from the start to the goal."""
        corner, width = self.maze.cell((0, 0)), self.maze.width
        return [divmod(cell - corner, width) for cell in self.path_cells]

    @property
    def grid(self) -> list[str]:
        """The map afterwards: a string of 0, 1, 2 and 3 for each row."""
        return self.maze.digits(self.marks)

    @property
    def dead_ends(self) -> int:
        """How many cells were marked but are not on the path."""
        return sum(map(self.marks.count, (DEAD_END, QUEUED, SEARCHED)))

    def steps(self) -> Iterator[tuple[str, int, int]]:
        """Search again, yielding steps such as ("enter", 1, 1) and ("back", 2, 1)."""
        for kind, cell in search(self.maze, self.solver, self.order):
            yield NAMES[kind], *self.maze.position(cell)

    def __str__(self) -> str:
        return verdict(self.moves, self.solver, self.order)


def verdict(moves: int | None, solver: str, order: Order) -> str:
    """How a search ended, in a sentence."""
    if moves is not None:
        one_or_many = ngettext(
            "Found a path of {moves:,} move.", "Found a path of {moves:,} moves.", moves
        )
        return one_or_many.format(moves=moves)
    if SOLVERS[solver].can_give_up:
        return _("I gave up: this wall leads round in a circle. There may still be a path.")
    if len(order) < len(TEXTBOOK_ORDER):
        ways = _(", ").join(direction.word for direction in order)
        return _("There is no path that only goes {directions}.").format(directions=ways)
    return _("There is no path: every cell that the ball can reach has been tried.")
