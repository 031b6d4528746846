"""What a program that has ended did, as a search: where the ball went, and which call led it."""

from bisect import bisect_right
from dataclasses import replace
from functools import cached_property

from ...maze.directions import Direction
from ...maze.grid import FLOOR, WALL
from ...maze.steps import BACK, CROSS, ENTER, ERASE, MOVE, VISIT
from ...replay.calls import ROOT
from ...solvers import Solution
from ..facts import Ending
from ..follow.walk import Walk
from ..source import Source
from ..values import Snapshot
from .trace import Trace


class Search:
    def __init__(self, source: Source, trace: Trace, walk: Walk | None = None) -> None:
        """There is a `walk` if the program was followed."""
        self.source, self.trace, self.timeline = source, trace, trace.timeline
        self.maze, self.walk = trace.timeline.maze, walk

    @property
    def found(self) -> bool:
        is_there = self.trace.has_opened_maze and self.maze.start in self.maze.goals
        return self.timeline.found_at is not None or (is_there and not self.entered)

    @property
    def verdict(self) -> bool | None:
        """Whether it arrived, or None if there is no evidence either way."""
        if self.found or (self.trace.has_maze and not self.walk):
            return self.found
        return self.walk.found if self.walk else None

    @property
    def here(self) -> int:
        return self.timeline.balls[-1]

    @property
    def last_way(self) -> Direction | None:
        """The way that the ball last rolled."""
        before = next((cell for cell in reversed(self.timeline.balls) if cell != self.here), None)
        return self.maze.direction(before, self.here) if before else None

    @cached_property
    def entries(self) -> list[int]:
        """The position of each step into a new cell."""
        return list(self.timeline.positions_of(ENTER, VISIT))

    @cached_property
    def route(self) -> list[int]:
        """The cell of each of those steps."""
        return [self.timeline.cells[position - 1] for position in self.entries]

    @cached_property
    def entered(self) -> set[int]:
        return set(self.route)

    @cached_property
    def last_news(self) -> int:
        """The position at which the ball last got to a cell for the first time."""
        firsts = dict(zip(reversed(self.route), reversed(self.entries), strict=True))
        return max(firsts.values(), default=0)

    @cached_property
    def changes(self) -> list[int]:
        """The position of each step that moves the ball or changes a mark."""
        return list(self.timeline.positions_of(ENTER, MOVE, BACK, ERASE, CROSS))

    @cached_property
    def moves(self) -> int:
        """Each step to another cell, but not back out of a dead end."""
        balls, rolls = self.timeline.balls, self.timeline.positions_of(ENTER, MOVE)
        return sum(balls[position] != balls[position - 1] for position in rolls)

    @cached_property
    def shortest(self) -> Solution:
        return Solution(self.maze, "bfs")

    @cached_property
    def is_joined_up(self) -> bool:
        """Whether the cells that it entered lead from the start to a goal."""
        cells = bytearray([WALL]) * len(self.maze.cells)
        for cell in self.entered:
            cells[cell] = FLOOR
        return Solution(replace(self.maze, cells=bytes(cells))).found

    @cached_property
    def called(self) -> set[str]:
        return {function.name for function in set(self.trace.functions[1:])}

    @cached_property
    def nestings(self) -> list[int]:
        """By call: how many calls of the same function it is inside, counting itself."""
        functions, callers = list(map(id, self.trace.functions)), self.trace.calls.callers
        nestings, stack, under_way = [0], [ROOT], dict.fromkeys(functions, 0)
        for call in range(1, len(functions)):
            while stack[-1] != callers[call] and len(stack) > 1:
                under_way[functions[stack.pop()]] -= 1
            stack.append(call)
            nesting = under_way[functions[call]] = under_way[functions[call]] + 1
            nestings.append(nesting)
        return nestings

    @cached_property
    def recursive(self) -> set[str]:
        """The functions that called themselves."""
        pairs = zip(self.trace.functions, self.nestings, strict=True)
        return {function.name for function, nesting in pairs if nesting == 2}

    @cached_property
    def main_call(self) -> int | None:
        """The call whose result is the program's answer: the outermost one of its search."""
        trace, calls = self.trace, self.trace.calls
        searches = self.recursive or self.called & self.source.calling_themselves

        def rank(call: int) -> tuple[bool, int, bool, int]:
            began, ended = (
                bisect_right(self.entries, at[call]) for at in (calls.began, calls.ended)
            )
            is_search = trace.functions[call].name in searches
            return (is_search and ended > began, ended - began, is_search, -call)

        outermost = (call for call, nesting in enumerate(self.nestings) if nesting == 1)
        return max(outermost, key=rank, default=None)

    @property
    def answer(self) -> Snapshot:
        return self.trace.results.get(self.main_call or ROOT)

    def misses(self) -> list[tuple[int, Direction]]:
        """Each way that leads from a cell that it entered to an open one that it never did."""
        maze, entered = self.maze, self.entered
        return [
            (cell, direction)
            for cell in sorted(entered)
            for direction in Direction
            if maze.cells[near := cell + maze.move(direction)] == FLOOR and near not in entered
        ]

    def goal_left_unmarked(self) -> int | None:
        """A search may find its path first and mark it afterwards, all but the goal."""
        used, moves = self.trace.used, self.timeline.latest.link_moves
        has_marked = "mark" in used or (self.walk and self.walk.reading.first_mark is not None)
        if self.found or not has_marked or self.trace.ending != Ending("finished"):
            return None
        goals = self.maze.goal_cells
        goal = next((g for g in goals if any(g + move in self.entered for move in moves)), None)
        return goal if goal and ("goal" in used or self.answer is True) else None
