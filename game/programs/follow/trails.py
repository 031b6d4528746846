"""How the ball shows a search. It rolls where the search is deep, and spreads where it is wide."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from ...maze.grid import Maze, Position
from ...maze.steps import BUMP, ENTER, FOUND, QUEUE, VISIT, Step
from ...replay.steering import Trail


class Shown(ABC):
    searches_by = ENTER

    def __init__(self, maze: Maze, ways: tuple[Position, ...], add: Callable[[Step], None]) -> None:
        self.entered: dict[int, int] = {}  # Each cell, and how many came before it.
        self.latest = maze.start_cell
        self._moves = [down * maze.width + across for down, across in ways]
        self._add = add

    def touches(self, cell: int) -> bool:
        is_beside_latest = cell - self.latest in self._moves and self.latest in self.entered
        return is_beside_latest or any(cell + move in self.entered for move in self._moves)

    def go(self, cell: int, level: int) -> None:
        """`level` is how many calls deep the search is."""
        self._show(cell, level)
        self.entered.setdefault(cell, len(self.entered))
        self.latest = cell

    @abstractmethod
    def _show(self, cell: int, level: int) -> None: ...

    @abstractmethod
    def arrive(self, cell: int, level: int) -> None: ...

    def peek(self, cell: int) -> None:  # noqa: B027 - only a search that spreads shows this.
        """It has looked at an open neighbour."""

    def bump(self, cell: int) -> None:  # noqa: B027
        """It has tried a wall."""

    def roll_back(self, level: int) -> None:  # noqa: B027
        """The call at that level has failed."""

    def give_up(self) -> None:  # noqa: B027
        """The search has ended, and not at a goal."""

    def _roll_from_the_start(self, goal: int) -> None:
        """Each cell was reached from whichever of its neighbours was entered first."""
        path, entered = [goal], self.entered
        while True:
            earlier = (path[-1] + move for move in self._moves if path[-1] + move in entered)
            cell = min(earlier, key=entered.__getitem__, default=path[-1])
            if entered[cell] >= entered[path[-1]]:
                break
            path.append(cell)
        for cell in reversed(path):
            self._add((ENTER, cell))


class Spreading(Shown):
    searches_by = VISIT

    def __init__(self, maze: Maze, ways: tuple[Position, ...], add: Callable[[Step], None]) -> None:
        super().__init__(maze, ways, add)
        self._queued: set[int] = set()
        self._has_arrived = False

    def _show(self, cell: int, level: int) -> None:
        if cell not in self.entered:
            self._add((VISIT, cell))

    def peek(self, cell: int) -> None:
        if cell not in self._queued and cell not in self.entered:
            self._queued.add(cell)
            self._add((QUEUE, cell))

    def arrive(self, cell: int, level: int) -> None:
        if not self._has_arrived:
            self._has_arrived = True
            self.go(cell, level)
            self._roll_from_the_start(cell)
            self._add((FOUND, cell))


class Rolling(Shown):
    """For a stack, or a walker: back along the thread until the new cell is next to it."""

    def __init__(self, maze: Maze, ways: tuple[Position, ...], add: Callable[[Step], None]) -> None:
        super().__init__(maze, ways, add)
        self._trail = Trail()
        self._levels: list[int] = []  # For each cell of the trail.

    def bump(self, cell: int) -> None:
        if self._levels and cell - self._trail.cells[-1] in self._moves:
            self._add((BUMP, cell))

    def give_up(self) -> None:
        while self._levels:
            self._back()

    def arrive(self, cell: int, level: int) -> None:
        if self._trail.cells[-1:] != [cell]:
            if any(self._trail.holds(cell + move) for move in self._moves):
                self.go(cell, level)
            else:  # It had rolled back from there before it asked.
                self.give_up()
                self.entered.setdefault(cell, len(self.entered))
                self._roll_from_the_start(cell)
        self._add((FOUND, cell))

    def _show(self, cell: int, level: int) -> None:
        cells = self._trail.cells
        if cell in cells[-2:]:
            if cells[-1] != cell:
                self._back()
            return
        if any(self._trail.holds(cell + move) for move in self._moves):
            while cells[-1] != cell and cells[-1] - cell not in self._moves:
                self._back()
        if cells[-1:] != [cell]:
            self._forward(cell, level)

    def _forward(self, cell: int, level: int) -> None:
        self._levels.append(level)
        self._add(self._trail.forward(cell))

    def _back(self) -> None:
        self._levels.pop()
        self._add(self._trail.back())


class Recursing(Rolling):
    """The thread is the stack of calls."""

    def roll_back(self, level: int) -> None:
        while self._levels and self._levels[-1] >= level:
            self._back()

    def _show(self, cell: int, level: int) -> None:
        self.roll_back(level)
        self._forward(cell, level)
