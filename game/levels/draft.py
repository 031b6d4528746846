"""A level that is being drawn, with its history."""

from dataclasses import replace
from pathlib import Path

from ..maze.grid import FLOOR, MAX_CELLS, WALL, Maze, Position
from ..support.errors import InputError
from ..support.language import _
from .level import Level

FEWEST_ROWS_OR_COLUMNS = 3
HISTORY_BYTES = 120_000_000  # The oldest steps of a huge maze are forgotten beyond this.


def empty_room(rows: int, cols: int) -> Maze:
    wall, inside = bytes([WALL]) * cols, bytes([WALL, *bytes(cols - 2), WALL])
    return Maze.from_rows([wall, *[inside] * (rows - 2), wall], (1, 1), [(rows - 2, cols - 2)])


def resized(maze: Maze, rows: int, cols: int) -> Maze:
    """Add or remove cells just inside the bottom and right edges, so that a border stays."""
    if min(rows, cols) < FEWEST_ROWS_OR_COLUMNS or rows * cols > MAX_CELLS:
        raise InputError(_("a maze can be from 3x3 up to as many cells as 4096x4096."))
    old = maze.split(maze.cells)
    spare = old[-1][:1] + bytes(max(0, maze.cols - 2)) + old[-1][-1:] * (maze.cols > 1)
    lines = [*old[:-1], *[spare] * (rows - maze.rows)][: rows - 1] + old[-1:]
    grid = []
    for number, line in enumerate(lines):
        filler = line[-1:] if number in (0, rows - 1) else bytes([FLOOR])
        grid.append(bytearray(line[:-1][: cols - 1].ljust(cols - 1, filler) + line[-1:]))

    def moved(position: Position) -> Position:
        row, col = position
        row = rows - 1 if row == maze.rows - 1 else min(row, rows - 2)
        col = cols - 1 if col == maze.cols - 1 else min(col, cols - 2)
        grid[row][col] = FLOOR
        return row, col

    start, goals = moved(maze.start), sorted(set(map(moved, maze.goals)))
    return Maze.from_rows(grid, start, goals).with_gems(maze.gems)


class Draft:
    """Changes show in `level` at once; `commit` makes those since the last one a single step."""

    def __init__(self, level: Level) -> None:
        self.level = self._saved = level
        self._history = [level]
        self._now = 0

    @property
    def maze(self) -> Maze:
        return self.level.maze

    @property
    def is_unsaved(self) -> bool:
        return (self.maze, self.level.title) != (self._saved.maze, self._saved.title)

    @property
    def can_undo(self) -> bool:
        return self._now > 0

    @property
    def can_redo(self) -> bool:
        return self._now < len(self._history) - 1

    def mark_saved(self) -> None:
        self._saved = self.level

    def paint(self, positions: list[Position], mark: int) -> None:
        maze, ends = self.maze, {self.maze.start, *self.maze.goals}
        cells = map(maze.cell, filter(maze.contains, set(positions) - ends))
        # Rubbing out takes flags away too, but never the last one.
        goals = tuple(goal for goal in maze.goals if mark != FLOOR or goal not in positions)
        gems = tuple(gem for gem in maze.gems if gem not in positions)
        self._show(replace(maze.with_cells(cells, mark), goals=goals or maze.goals[:1], gems=gems))

    def add_gems(self, positions: list[Position]) -> None:
        self._show(self.maze.with_gems([*self.maze.gems, *positions]))

    def move_start(self, position: Position) -> None:
        if position not in self.maze.goals:
            self._open_and_show(replace(self._history[self._now].maze, start=position), position)

    def move_goal(self, position: Position, which: int = 0) -> None:
        maze = self._history[self._now].maze  # So that dragging it leaves no trail of holes.
        if position != maze.start and position not in maze.goals[:which] + maze.goals[which + 1 :]:
            goals = (*maze.goals[:which], position, *maze.goals[which + 1 :])
            self._open_and_show(replace(maze, goals=goals), position)

    def add_goal(self, position: Position) -> None:
        maze = self._history[self._now].maze
        if position != maze.start and position not in maze.goals:
            self._open_and_show(replace(maze, goals=(*maze.goals, position)), position)

    def rename(self, title: str) -> None:
        self.level = replace(self.level, title=title)
        self.commit()

    def replace_maze(self, maze: Maze) -> None:
        self._show(maze)
        self.commit()

    def commit(self) -> None:
        if self.level != self._history[self._now]:
            del self._history[self._now + 1 :]
            self._history.append(self.level)
            del self._history[: -max(2, HISTORY_BYTES // len(self.maze.cells))]
            self._now = len(self._history) - 1

    def undo(self) -> None:
        self.commit()
        self._go_to(self._now - 1)

    def redo(self) -> None:
        self.commit()
        self._go_to(self._now + 1)

    def _go_to(self, step: int) -> None:
        self._now = max(0, min(step, len(self._history) - 1))
        self.level = self._history[self._now]

    def _open_and_show(self, maze: Maze, position: Position) -> None:
        self._show(maze.with_cells([maze.cell(position)], FLOOR))

    def _show(self, maze: Maze) -> None:
        maze = maze.with_gems(maze.gems)
        if maze != self.maze:
            self.level = replace(self.level, maze=maze)


def line_between(one: Position, other: Position) -> list[Position]:
    """Side-by-side cells from one to the other, so that a quick stroke leaves no gaps."""
    (row, col), cells = one, [one]
    down, across = abs(other[0] - row), abs(other[1] - col)
    while (row, col) != other:
        if abs(other[0] - row) * across > abs(other[1] - col) * down or col == other[1]:
            row += 1 if other[0] > row else -1
        else:
            col += 1 if other[1] > col else -1
        cells.append((row, col))
    return cells


def new_level(path: Path | None = None) -> Level:
    return Level(empty_room(11, 15), path.stem if path else _("My maze"), path=path)
