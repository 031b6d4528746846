"""Turning a program's facts into the ball's steps, once it is settled how to read them."""

from abc import ABC, abstractmethod
from typing import Any

from ...maze.ball import Ball
from ...maze.grid import WALL, Maze, Position
from ...maze.steps import BUMP, ENTER, FOUND, LINE, NOWHERE, VISIT
from ..facts import ASKED, GOAL, LOOK, MARK, SEEN_GOAL, TABLE, Fact
from ..marks import Marks
from ..values import is_good_news
from .afterwards import Afterwards
from .cursor import AT, LEFT, Cursor
from .readings import Reading
from .sample import Sample
from .trails import Recursing, Rolling, Shown, Spreading
from .walls import goes_depth_first, ways_of


class Walk(ABC):
    searches_by = ENTER
    has_spread_twice = False  # From one cell, as a search does that may come back with a key.
    is_told = False  # Whether the goal was given, and not worked out.

    def __init__(self, reading: Reading, maze: Maze, sample: Sample) -> None:
        self.reading, self.maze, self.sample = reading, maze, sample
        self.found: bool | None = False if reading.goal else None
        self.tried: set[Position] = set()  # The directions, as the program's indexes change.
        self.mistake: tuple[str, Position, int] | None = None  # Its name, where, and the line.
        self._steps: list[Fact] = []
        self._height, self._width = len(reading.table.rows), reading.table.width
        self._down, self._across = (
            (1, maze.width) if reading.table.is_by_column else (maze.width, 1)
        )
        self._corner = maze.cell((0, 0))
        self._goal_sites = reading.goal.sites if reading.goal else frozenset()

    @abstractmethod
    def with_steps(self, facts: list[Fact]) -> list[Fact]:
        """The facts, with each step after the fact that caused it."""

    def last_steps(self) -> list[Fact]:
        """For a program that has run to its end."""
        return []

    def _note_mistake(self, key: str, position: Position, site: int) -> None:
        self.mistake = key, position, self.sample.sites[site].line

    def _cell(self, position: Position) -> int:
        row, col = position
        if 0 <= row < self._height and 0 <= col < self._width:
            return self._corner + row * self._down + col * self._across
        return NOWHERE


class PositionWalk(Walk):
    """The ball is where the program's position is."""

    def __init__(self, reading: Reading, maze: Maze, sample: Sample) -> None:
        super().__init__(reading, maze, sample)
        evidence = reading.evidence
        assert evidence
        earlier = Cursor(evidence.place, sample).events(sample.facts[: evidence.visits[0].moment])
        self._skipped = sum(fact[0] == AT for _index, fact in earlier)  # Before the search.
        is_deep = goes_depth_first(evidence, reading.walls)
        style = Recursing if evidence.is_recursive else Rolling if is_deep else Spreading
        self._shown: Shown = style(maze, ways_of(evidence), self._steps.append)
        self.searches_by = self._shown.searches_by
        self._cursor, self._afterwards = (
            Cursor(evidence.place, evidence.sample),
            Afterwards(reading.table),
        )
        self._sites = {read.site for read in evidence.reads}
        self._is_over = False
        self._is_sweeping = evidence.is_sweeping
        self._here = NOWHERE
        self._unsure = NOWHERE  # It is entered only if the search goes on from it.
        self._unsure_level = 0
        self._is_at_goal = self._has_said_yes = False
        self._waits = evidence.is_sweeping or evidence.checks_on_entry

    def with_steps(self, facts: list[Fact]) -> list[Fact]:
        merged, done, steps, cursor = [], 0, self._steps, self._cursor
        for index, fact in () if self._is_over else cursor.events(facts):
            kind = fact[0]
            if self._skipped >= 0:
                self._skipped -= kind == AT
                if self._skipped >= 0:
                    continue
            if kind == LOOK:
                self._look(fact)
            elif kind == AT:
                self._at()
            elif kind == LEFT:
                self._leave(fact[1])
            elif kind == MARK:
                self._mark(self._cell(fact[3:5]))
            elif kind == ASKED:
                self._asked(fact)
            elif kind == SEEN_GOAL:
                self._arrive(self._cell(fact[1]))
            elif kind < LINE or (kind == TABLE and self._is_another_maze(fact)):
                self._is_over = True
                break
            if steps:
                merged += facts[done : index + 1]
                merged += steps
                done = index + 1
                steps.clear()
        return merged + facts[done:]

    def last_steps(self) -> list[Fact]:
        if self._has_said_yes and not (self.found or self.is_told):
            self.found = None  # It got to its goal, but by no way that the ball could take.
        elif self.found is None or (
            not self.found and self._afterwards.has_answered_yes and not self.is_told
        ):
            shown = self._shown
            self.found, goal = self._afterwards.verdict(self._open_cell, shown)
            if goal:
                self._steps.append((GOAL, self.maze.position(goal)))
                if self.found:
                    shown.arrive(goal, len(shown.entered) + 1)
        if self.found is False:
            self._shown.give_up()
        return self._steps

    def _open_cell(self, position: Position) -> int:
        cell = self._cell(position)
        is_open = self.maze.cells[cell] != WALL and cell != self.maze.start_cell
        return cell if is_open else NOWHERE

    def _is_another_maze(self, fact: Fact) -> bool:
        return fact[1] in self._sites and fact[2] != self.reading.table.number

    def _at(self) -> None:
        cursor, shown = self._cursor, self._shown
        position, level = cursor.position, len(cursor.callers)
        assert position
        if level and (caller := cursor.callers[-1]):
            self.tried.add((position[0] - caller[0], position[1] - caller[1]))
            if self._unsure and self._unsure_level < level:
                self._go(self._unsure, self._unsure_level)
            if not self._here:
                self._check_for_wrapping(caller)
        cell = self._here = self._cell(position)
        self._unsure = NOWHERE
        if self.maze.cells[cell] == WALL:
            shown.bump(cell)
        elif cell in shown.entered or self.found or self._waits:
            self._unsure, self._unsure_level = cell, level
        elif cell and (shown.touches(cell) or not shown.entered):
            self._go(cell, level)
        else:
            self._unsure, self._unsure_level = cell, level

    def _look(self, fact: Fact) -> None:
        _kind, site, table, row, col = fact
        if site not in self._sites or table != self.reading.table.number:
            self._afterwards.consulted(site, (row, col))
            return
        here = self._cursor.position
        assert here
        way = row - here[0], col - here[1]
        if way == (0, 0):
            if not self._is_sweeping:
                self._mark(self._here)
        elif -1 <= way[0] <= 1 >= way[1] >= -1:
            self.tried.add(way)
            if self._unsure:
                self._go(self._unsure, self._unsure_level)
            elif not self._here:
                self._check_for_wrapping(here)
            self._afterwards.edge = None
            cell = self._cell((row, col))
            if self.maze.cells[cell] == WALL:
                self._shown.bump(cell)
            elif cell:
                self._shown.peek(cell)
        self._afterwards.looked_at = row, col

    def _mark(self, cell: int) -> None:
        """Reading or marking a new cell is enough to have been there."""
        if cell and cell == self._unsure and cell not in self._shown.entered:
            if not self._is_sweeping and (self._shown.touches(cell) or not self._shown.entered):
                self._go(cell, self._unsure_level)
        elif cell in self.maze.goal_cells and not self._goal_sites and not self.found:
            self._arrive(cell)

    def _asked(self, fact: Fact) -> None:
        _kind, site, is_hit, left, right = fact
        if site not in self._goal_sites:
            self._afterwards.asked(site, is_hit, left, right, self._cursor.position)
        elif is_hit and self.reading.goal:
            goals = list(map(self._cell, self.reading.goal.positions))
            touched = [self._here] if self._here in goals else filter(self._shown.touches, goals)
            self._arrive(next(iter(touched), NOWHERE))
            self._has_said_yes = True

    def _leave(self, result: Any) -> None:
        level = len(self._cursor.callers)
        self._unsure = NOWHERE
        is_good = result is not False and is_good_news(result)
        if is_good or level == 1:
            self._afterwards.returned(result, level)
        if not (is_good or self._is_at_goal or result is ...):
            self._shown.roll_back(level)
            self._afterwards.failed_at = level, self._afterwards.moves
        if caller := self._cursor.callers[-1]:
            self._here = self._cell(caller)

    def _go(self, cell: int, level: int) -> None:
        self._unsure, self._is_at_goal = NOWHERE, False
        self.has_spread_twice |= self.searches_by == VISIT and cell in self._shown.entered
        self._shown.go(cell, level)
        self._afterwards.moves += 1
        self._afterwards.edge = self._afterwards.looked_at = None
        if not self._goal_sites and cell in self.maze.goal_cells:
            self._arrive(cell)

    def _arrive(self, cell: int) -> None:
        shown = self._shown
        is_there_already = self._is_at_goal and cell == shown.latest
        if cell and not is_there_already and (cell in shown.entered or shown.touches(cell)):
            if self._unsure and self._unsure != cell and shown.touches(self._unsure):
                shown.go(self._unsure, self._unsure_level)
            shown.arrive(cell, len(self._cursor.callers) + (cell != self._here))
            self.found = self._is_at_goal = True
            self._unsure = NOWHERE

    def _check_for_wrapping(self, position: Position) -> None:
        if min(position) < 0 and not self.mistake:
            self._note_mistake("went-outside", position, min(self._sites))


class MarkWalk(Walk):
    """The ball is where the program marks its watched grid."""

    def __init__(self, reading: Reading, maze: Maze, sample: Sample) -> None:
        super().__init__(reading, maze, sample)
        self._ball, self._marks = Ball(maze), Marks()
        setting_up = sample.facts[: reading.first_mark or 0]
        self._skipped = sum(f[0] == MARK and f[2] == reading.table.number for f in setting_up)
        self._rows = [row[:] for row in reading.table.rows]
        self._entered: set[int] = set()

    def with_steps(self, facts: list[Fact]) -> list[Fact]:
        merged = []
        for fact in facts:
            merged.append(fact)
            if type(fact) is int or fact[0] < LOOK or self.mistake:
                continue
            if fact[0] == MARK and fact[2] == self.reading.table.number:
                self._skipped -= 1
                if self._skipped < 0 and self.reading.first_mark is not None:
                    self._mark(fact[1], fact[3:5], fact[5])
            elif fact[0] == SEEN_GOAL:
                self._roll_on_to(self._cell(fact[1]))
            elif fact[0] == ASKED and fact[1] in self._goal_sites and fact[2]:
                for goal in self.maze.goal_cells:
                    self._roll_on_to(goal)
            merged += self._steps
            self._steps.clear()
        return merged

    def _mark(self, site: int, position: Position, new: Any) -> None:
        (row, col), cell = position, self._cell(position)
        if not cell or col >= len(self._rows[row]):
            if min(position) < 0:
                self._note_mistake("wrapped-round", position, site)
            return
        old, self._rows[row][col] = self._rows[row][col], new
        kind = None if new == old else self._marks.kind_of_step(self._ball, cell, old, new)
        if kind == BUMP and self.found and self._marks.is_unusual(new):
            return
        if kind == BUMP:
            self._note_mistake("marked-a-wall", position, site)
        if kind is not None:
            self._take(kind, cell)

    def _roll_on_to(self, goal: int) -> None:
        """Many right programs stop on seeing the goal, without marking it."""
        is_beside = any(goal + move in self._entered for move in self._ball.link_moves)
        if goal and is_beside and not self.found:
            self._take(ENTER, goal)
            if not self.found:
                self._steps += [(GOAL, self.maze.position(goal)), (FOUND, goal)]
                self.found = True

    def _take(self, kind: int, cell: int) -> None:
        self._ball.take(kind, cell)
        self._steps.append((kind, cell))
        if kind == ENTER:
            self._entered.add(cell)
            if cell in self.maze.goal_cells:
                self.found = True
                self._steps.append((FOUND, cell))
