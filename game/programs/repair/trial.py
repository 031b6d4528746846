"""Running a changed program, within a budget, to see what became of its problem."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ...maze.generate import generate
from ...maze.grid import Maze
from ...support.jobs import checkpoint
from ..diagnosis.followed import is_mere_luck
from ..diagnosis.problem import Problem
from ..facts import MAX_DEPTH, MAX_LINES, Ending
from ..process.runner import Runner
from ..recording import ProgramRecording

MOST_RUNS, MOST_SECONDS = 400, 3.0
LEAST_LINES, LINES_PER_CELL = 2000, 60
OTHER_MAZES = 4

Judge = Callable[[ProgramRecording], Problem | None]


class BudgetSpent(Exception):
    pass


class Outcome(NamedTuple):
    problem: Problem | None
    steps: int  # How far the run got.
    is_right: bool  # No problem, and it really did its job.
    has_finished: bool  # Where an overflow is the task, almost any change is "right".


class Trial:
    """A lesson gives its `judge`, other `mazes`, `starter`, and the names the child has `met`."""

    def __init__(
        self,
        run: ProgramRecording,
        runner: Runner,
        judge: Judge | None = None,
        mazes: list[Maze] | None = None,
        met: set[str] | None = None,
        starter: str = "",
    ) -> None:
        self.first, self._runner, self._judge, self._mazes = run, runner, judge, mazes or []
        self.met, self.starter = met, starter
        self._runs, self._deadline = 0, time.monotonic() + MOST_SECONDS

    def outcome(self, text: str, in_same_maze: bool = False) -> Outcome:
        """`in_same_maze` saves reading the level again, if the change cannot have been to that."""
        maze = self.first.task.maze
        if in_same_maze and self.first.trace.has_opened_maze and text.count("level(") == 1:
            maze = self.first.timeline.maze
        outcome = self._on(maze, text)
        if outcome.is_right and not all(self._on(maze, text).is_right for maze in self._mazes):
            return outcome._replace(is_right=False)
        return outcome

    def doubt(self, text: str) -> float:
        """A search may get through one maze by luck. This is the share of others that it fails."""
        if self._judge or not self.first.source.looks_round:
            return 0
        return sum(not self._on(maze, text).is_right for maze in self._others) / OTHER_MAZES

    def check_budget(self) -> None:
        checkpoint()
        if self._runs > MOST_RUNS or time.monotonic() > self._deadline:
            raise BudgetSpent

    @cached_property
    def _others(self) -> list[Maze]:
        """Their flags are inside, so that every direction is needed."""
        mazes = [generate(9, 9, seed, loops=0.15 * (seed % 2)) for seed in range(OTHER_MAZES)]
        return [
            replace(maze, goals=((3 + n % 2 * 2, 3 + n // 2 * 2),)) for n, maze in enumerate(mazes)
        ]

    def _on(self, maze: Maze | None, text: str) -> Outcome:
        first, self._runs = self.first, self._runs + 1
        cells = len((maze or first.timeline.maze).cells)
        lines = max(LEAST_LINES, LINES_PER_CELL * cells)
        if first.trace.ending and first.trace.ending.how not in ("lines", "depth"):
            lines += len(first.timeline)
        task = replace(
            first.task,
            source=text,
            maze=maze,
            with_variables=False,
            max_lines=min(lines, MAX_LINES),
            max_depth=min(2 * cells + 100, MAX_DEPTH),
        )
        run = ProgramRecording(task, self._runner).finish(self.check_budget)
        search, problem = run.search, self._judge(run) if self._judge else run.problem
        is_done = self._judge is not None or (
            search.found and search.is_joined_up and search.answer is not False
        )
        if search.walk and first.search.walk:  # Moving the walls or the goal mends nothing.
            is_done &= search.maze == first.search.maze or not first.search.maze.goals
            has_other_mazes = self._judge or first.source.looks_round
            is_done &= bool(has_other_mazes) or not is_mere_luck(search, first.search)
        has_finished = run.trace.ending == Ending("finished")
        return Outcome(problem, len(run.timeline), problem is None and is_done, has_finished)
