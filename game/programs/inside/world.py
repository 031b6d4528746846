"""The ball and the maze inside a program's process. Commands and marks become steps here."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from types import FrameType
from typing import Any

from ...maze.ball import Ball
from ...maze.directions import TEXTBOOK_ORDER, Direction
from ...maze.grid import DEAD_END, EDGE, MARK_BITS, PATH, WALL, Maze, Position
from ...maze.steps import BACK, BUMP, ENTER, FOUND
from ...replay.steering import Trail
from ..facts import FILENAME, MAZE, SEEN_GOAL, pack
from ..marks import Marks, changes_a_wall, labels_an_end
from .grid import Grid, GridRow
from .log import Log
from .mistake import Mistake
from .recorder import Recorder


class World:
    def __init__(
        self,
        log: Log,
        recorder: Recorder,
        maze: Maze,
        rows: Iterable[Sequence[Any]],
        wall: object = WALL,
        knows_start: bool = True,
    ) -> None:
        self._rows = [GridRow(cells, number, self._on_write) for number, cells in enumerate(rows)]
        self.grid = Grid(self._rows)
        self._log, self._add, self._recorder = log, log.facts.append, recorder
        self._wall, self._knows_start = wall, knows_start
        self._entered: set[int] = set()
        self._has_found = self._has_looked = self._is_rebuilt = False
        self._marks = Marks()
        self._near_goal = 0  # A goal that is next to a marked cell.
        self._always_goal: set[str] = set()
        self._trail: Trail | None = None
        self._use(maze)
        recorder.state_of_the_ball = lambda: (self.ball.cell, len(self._entered))

    def _use(self, maze: Maze) -> None:
        self.maze, self.ball = maze, Ball(maze)
        self.goals, self.goal_positions = maze.goal_cells, frozenset(maze.goals)
        self.gems = set(map(maze.cell, maze.gems))  # Those that are left.
        self._move_of = dict(zip(TEXTBOOK_ORDER, maze.moves(TEXTBOOK_ORDER), strict=True))
        moves = self._move_of.values()
        self._beside_goal = {goal + move: goal for goal in self.goals for move in moves}
        self._first_cells = [maze.cell((row, 0)) for row in range(maze.rows)]
        self.grid.start, self.grid.goal = maze.start, maze.goals[0]
        self._add((MAZE, pack(maze), True))

    def settle(self, start: Position | None = None) -> None:
        """Before the first move, take in any walls that the program has built itself."""
        start = self.maze.start if start is None or self._knows_start else start
        if not self._entered and (self._is_rebuilt or start != self.maze.start):
            self._is_rebuilt = False
            rows = [[cell == self._wall for cell in row] for row in self.grid]
            if start == self.maze.start and not self._knows_start:
                start = next((r, row.index(False)) for r, row in enumerate(rows) if False in row)
            self._use(Maze.from_rows(rows, start, self.maze.goals).with_gems(self.maze.gems))

    def look(self, direction: Direction) -> int:
        """The mark in the next cell that way."""
        if not (self._has_looked and self._entered):
            self._has_looked = True
            self._log.note_use("look")
            self.settle()
        return self.ball.marks[self.ball.cell + self._move_of[direction]] & MARK_BITS

    def go(self, direction: Direction) -> None:
        trail, ball = self._trail or self._start_steering(), self.ball
        there = ball.cell + self._move_of[direction]
        if (mark := ball.marks[there]) in (WALL, EDGE):
            self._add((BUMP, there))
            key = "rolled-off" if mark == EDGE else "rolled-into-wall"
            raise Mistake(key, here=self.maze.position(ball.cell), direction=direction.word)
        kind, _cell = step = trail.forward(there)
        if kind == ENTER:
            self._enter(there)
            self._show(there, PATH)
        else:
            ball.take(kind, there)
            self._add(step)

    def back(self) -> None:
        self._log.note_use("back")
        here = self.ball.cell
        if self.ball.marks[here] & MARK_BITS == DEAD_END:
            raise Mistake("back-at-start")
        trail = self._trail or self._start_steering()
        if len(trail.cells) > 1:
            kind, cell = trail.back()
        else:  # A search with no path crosses out its start last of all.
            kind, cell, self._trail = BACK, here, None
        if kind == BACK:
            self._show(here, DEAD_END)
        self._take(kind, cell)

    def notice_goal(self, cell: int) -> None:
        """Many right programs stop on seeing the goal, without marking it. Roll on to it."""
        self._log.note_use("goal")
        self._add((SEEN_GOAL, self.maze.position(cell)))
        is_beside = any(cell + move in self._entered for move in self._move_of.values())
        if self._marks.has_begun and is_beside and not self._has_found:
            self._trail = None
            self._enter(cell)

    def look_for_goal(self, variables: Mapping[str, Any]) -> None:
        """Code that ends with its row and column on the goal has got there."""
        if self._near_goal and self._marks.has_begun and not self._has_found:
            goal = self.maze.position(self._near_goal)
            if names_holding(variables, goal) - self._always_goal:
                self.notice_goal(self._near_goal)

    def _take(self, kind: int, cell: int) -> None:
        self.ball.take(kind, cell)
        self._add((kind, cell))

    def _start_steering(self) -> Trail:
        self.settle()
        here = self.ball.cell
        if self.ball.marks[here] & MARK_BITS != PATH:
            self._enter(here)
            self._show(here, PATH)
        self._trail = Trail(here)
        return self._trail

    def _enter(self, cell: int) -> None:
        self._entered.add(cell)
        self.gems.discard(cell)
        self._take(ENTER, cell)
        if cell in self.goals:
            self._has_found, self._recorder.before_leaving = True, None
            self._add((FOUND, cell))
        elif cell in self._beside_goal and self._marks.has_begun and not self._has_found:
            self._near_goal = self._beside_goal[cell]
            self._recorder.before_leaving = lambda frame: self.look_for_goal(frame.f_locals)

    def _show(self, cell: int, mark: int) -> None:
        """Let a program that steers see its marks in `maze` too."""
        row, col = self.maze.position(cell)
        list.__setitem__(self._rows[row], col, mark)

    def _on_write(self, row: int, col: int, old: object, new: object) -> None:
        if new == old or (not self._entered and self._is_setting_up(row, col, old, new)):
            return
        if row < 0 or col < 0:
            raise Mistake("wrapped-round", position=(row, col))
        if not self._entered and old != self._wall:
            self.settle((row, col))
        cell = self._first_cells[row] + col
        is_first = not self._marks.has_begun
        if is_first and self._entered and isinstance(new, str):
            return  # It has steered, and now draws a picture.
        kind = self._marks.kind_of_step(self.ball, cell, old, new)
        if kind is None or (kind == BUMP and self._has_found and self._marks.is_unusual(new)):
            return
        if kind == BUMP:
            self._add((BUMP, cell))
            raise Mistake("marked-a-wall", position=(row, col))
        if is_first:
            self._start_marking()
        if kind == ENTER:
            self._enter(cell)
        else:
            self._take(kind, cell)
        self._trail = None

    def _start_marking(self) -> None:
        """Variables that hold the goal before the search has begun only say where it is."""
        self._log.note_use("mark")
        frame: FrameType | None = sys._getframe()
        while frame:
            if frame.f_code.co_filename == FILENAME:
                for goal in self.maze.goals[:10]:
                    self._always_goal |= names_holding(frame.f_locals, goal)
            frame = frame.f_back

    def _is_setting_up(self, row: int, col: int, old: object, new: object) -> bool:
        """Before it searches, a program may build walls, knock them down, or label the ends."""
        position = row % self.maze.rows, col % self.maze.cols
        is_first_mark = position == self.maze.start and new == self._wall
        if changes_a_wall(old, new, [self._wall]) and not is_first_mark:
            self._is_rebuilt = True
        elif not labels_an_end(position, new, self.goal_positions):
            return False
        list.__setitem__(self._rows[row], col, new)  # A row counted from -1 is a copy.
        return True


def names_holding(variables: Mapping[str, Any], position: Position) -> set[str]:
    """The variables that hold this position, alone or as the first of two."""
    named = list(variables.items())
    pairs = [(name, (a, b)) for (name, a), (_next, b) in pairwise(named)]
    pairs += [(name, tuple(v)) for name, v in named if type(v) in (tuple, list) and len(v) == 2]
    return {name for name, (a, b) in pairs if type(a) is type(b) is int and (a, b) == position}
