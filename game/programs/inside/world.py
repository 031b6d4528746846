"""The ball and the maze inside a program's process. Commands and marks become steps here."""

from collections.abc import Iterable, Sequence
from typing import Any

from ...maze.directions import TEXTBOOK_ORDER, Direction
from ...maze.grid import DEAD_END, EDGE, FLOOR, PATH, WALL, Maze, Position
from ...maze.steps import BACK, BUMP, CROSS, ENTER, ERASE, FOUND
from ...replay.steering import Trail
from ...support.language import _
from ..diagnosis.problem import Mistake
from ..facts import MAZE, pack
from .grid import Grid, GridRow
from .session import Session

END_LABELS = ("S", "E", "G", "A", "B")
PATH_MARKS = (PATH, "*", "+")


class World:
    def __init__(
        self,
        session: Session,
        maze: Maze,
        rows: Iterable[Sequence[Any]],
        wall: object = WALL,
        knows_start: bool = True,
    ) -> None:
        self.grid = Grid(
            GridRow(cells, number, self._on_write) for number, cells in enumerate(rows)
        )
        self.found = maze.start in maze.goals and knows_start
        self.moves = 0
        self.changes = 0  # Moves of any kind, backwards too.
        self.ever: set[int] = set()  # Every cell that the ball has been in.
        self.moves_made: set[int] = set()
        self.has_marked = self.has_erased = self.has_looked = self.has_gone_back = False
        self.knows_goal = False
        self._usual_mark: object = PATH
        self.near_goal: int | None = None  # A goal that is next to a marked cell.
        self._session, self._emit = session, session.emit
        self._wall, self._knows_start = wall, knows_start
        self._floor_values: dict[int, object] = {}
        self._is_rebuilt = False
        self._trail: Trail | None = None
        self._use(maze)

    def _use(self, maze: Maze) -> None:
        self.maze, self.here, self.marks = maze, maze.start_cell, bytearray(maze.cells)
        self.goals, self.goal_positions = maze.goal_cells, frozenset(maze.goals)
        self.move_of = dict(zip(TEXTBOOK_ORDER, maze.moves(TEXTBOOK_ORDER), strict=True))
        self._beside_goal = {
            goal + move: goal for goal in self.goals for move in self.move_of.values()
        }
        self.grid.start, self.grid.goal = maze.start, maze.goals[0]
        self._emit((MAZE, pack(maze)))

    def settle(self, start: Position | None = None) -> None:
        """Before the first move, take in any walls that the program has built itself."""
        start = self.maze.start if start is None or self._knows_start else start
        if not self.ever and (self._is_rebuilt or start != self.maze.start):
            self._is_rebuilt = False
            rows = [[cell == self._wall for cell in row] for row in self.grid]
            if start == self.maze.start and not self._knows_start:
                start = next((r, row.index(False)) for r, row in enumerate(rows) if False in row)
            self._use(Maze.from_rows(rows, start, self.maze.goals))

    def go(self, direction: Direction) -> None:
        trail = self._trail or self._start_steering()
        there = self.here + self.move_of[direction]
        mark = self.marks[there]
        if mark in (WALL, EDGE):
            self._emit((BUMP, there))
            raise self._crash(direction, mark == EDGE)
        step = trail.forward(there)
        self.moves += 1
        self.here = there
        if step[0] == ENTER:
            self._enter(there)
            self._show(there, PATH)
        else:
            self._emit(step)

    def back(self) -> None:
        trail = self._trail or self._start_steering()
        if len(trail.cells) == 1:  # A search with no path crosses out its start last of all.
            if self.marks[self.here] == DEAD_END:
                raise Mistake(
                    "error",
                    _("I cannot roll back any further."),
                    _("I am at the start, so there is no move left for back() to undo."),
                    _("Is there one back() for each move, and no more?"),
                )
            step = BACK, self.here
        else:
            step, self.has_gone_back = trail.back(), True
        if step[0] == BACK:
            self.marks[self.here] = DEAD_END
            self._show(self.here, DEAD_END)
        self.here = trail.cells[-1]
        self.changes += 1
        self._emit(step)

    def notice_goal(self, cell: int) -> None:
        """Many right programs stop on seeing the goal, without marking it. Roll on to it."""
        self.knows_goal = True
        is_beside = any(cell + move in self.ever for move in self.move_of.values())
        if self.has_marked and is_beside and not self.found:
            self._enter(cell)

    def _start_steering(self) -> Trail:
        self.settle()
        if self.marks[self.here] != PATH:
            self._enter(self.here)
            self._show(self.here, PATH)
        self._trail = Trail(self.here)
        return self._trail

    def _enter(self, cell: int) -> None:
        self.moves_made.add(cell - self.here)
        self.marks[cell], self.here = PATH, cell
        self.ever.add(cell)
        self.changes += 1
        self._emit((ENTER, cell))
        if cell in self._beside_goal:
            self.near_goal = self._beside_goal[cell]
        if cell in self.goals:
            self.found = True
            self._emit((FOUND, cell))

    def _show(self, cell: int, mark: int) -> None:
        """Let a program that steers see its marks in `maze` too."""
        row, col = self.maze.position(cell)
        list.__setitem__(list.__getitem__(self.grid, row), col, mark)

    def _on_write(self, row: int, col: int, old: object, new: object) -> None:
        if new == old or (not self.ever and self._is_setting_up(row, col, old, new)):
            return
        if row < 0 or col < 0:
            raise wrapped_round(row, col)
        if not self.ever and old != self._wall:
            self.settle((row, col))
        cell = self.maze.cell((row, col))
        mark = self.marks[cell]
        is_other_kind = isinstance(new, str) != isinstance(self._usual_mark, str)
        if self.ever and (
            is_other_kind or (mark == WALL and self.found and new != self._usual_mark)
        ):
            return  # The grid is being turned into a picture to print.
        if mark == WALL:
            self._emit((BUMP, cell))
            raise marked_a_wall(row, col)
        if not self.has_marked:
            self.has_marked, self._usual_mark = True, new
            self._session.on_first_mark()
        was_floor = self._floor_values.setdefault(cell, FLOOR if self._trail else old)
        if new == was_floor:
            self.has_erased = True
            self._leave(cell, ERASE, FLOOR)
        elif mark == FLOOR or (mark == DEAD_END and new == PATH):
            self._trail = None
            self.moves += 1
            self._enter(cell)
        elif mark == PATH and new != PATH and old != was_floor:
            self._leave(cell, BACK if new == DEAD_END or cell == self.here else CROSS, DEAD_END)

    def _is_setting_up(self, row: int, col: int, old: object, new: object) -> bool:
        """Before it searches, a program may build walls, knock them down, or label the ends."""
        position = row % self.maze.rows, col % self.maze.cols
        builds = new == self._wall and position != self.maze.start
        if builds or (old == self._wall and new in (FLOOR, " ", ".")):
            self._is_rebuilt = True
        elif not (new in END_LABELS or (position in self.goal_positions and new not in PATH_MARKS)):
            return False
        list.__setitem__(list.__getitem__(self.grid, row), col, new)  # A row from -1 is a copy.
        return True

    def _leave(self, cell: int, kind: int, mark: int) -> None:
        self.marks[cell], self._trail = mark, None
        self.changes += 1
        self._emit((kind, cell))
        if cell == self.here:
            near = (cell + move for move in self.move_of.values())
            self.here = next((other for other in near if self.marks[other] == PATH), cell)

    def _crash(self, direction: Direction, is_edge: bool) -> Mistake:
        facts = {"here": self.maze.position(self.here), "direction": direction.word}
        question = _("Should I have stopped sooner, or gone another way?")
        if is_edge:
            kind, title = "off-the-edge", _("I nearly fell off the edge!")
            text = _("From {here} I tried to go {direction}, but the maze ends there.")
        else:
            kind, title = "hit-wall", _("Ouch, a wall!")
            text = _("From {here} I tried to go {direction}, but there is a wall in the way.")
        return Mistake(kind, title, text.format(**facts), question)


def wrapped_round(row: int, col: int) -> Mistake:
    text = _(
        "You marked {position}, which is outside the maze. Python counts a negative number "
        "from the far end of a list, so I would jump to the other side."
    )
    question = _("Which line could check that row and col are 0 or more?")
    title = _("I nearly fell off the edge!")
    return Mistake("off-the-edge", title, text.format(position=(row, col)), question)


def marked_a_wall(row: int, col: int) -> Mistake:
    text = _("You marked {position}, but that cell is a wall and I cannot roll into it.")
    question = _("Which line should have turned me away when the cell holds 1?")
    return Mistake("hit-wall", _("Ouch, a wall!"), text.format(position=(row, col)), question)
