"""One run of a program on one of a lesson's mazes, as the lesson's needs see it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..maze.grid import Maze
from ..programs.diagnosis.problem import Problem
from ..programs.interpret.search import Search
from ..replay.calls import ROOT
from ..solvers import Solution


@lru_cache(maxsize=512)  # Every run and every trial of a fix meets the same few mazes.
def fewest_moves(maze: Maze) -> int | None:
    return Solution(maze, "bfs").moves


@dataclass(frozen=True)
class Attempt:
    search: Search
    maze: Maze
    problem: Problem | None
    solutions_speech: Callable[[], list[str]]

    @property
    def shortest(self) -> int | None:
        return fewest_moves(self.search.maze)

    @property
    def function_line(self) -> list[int]:
        return [function.lineno for function in self.search.source.functions][-1:]

    def lines_behind(self, positions: Sequence[int]) -> set[int]:
        """The lines that were running at those positions, with those of the calls that waited."""
        trace, seen = self.search.trace, {ROOT}
        lines = {trace.lines[position] for position in positions}
        for call in map(trace.calls.running_at, positions):
            while call not in seen:
                seen.add(call)
                lines.add(trace.calling_line(call))
                call = trace.calls.callers[call]
        return lines

    def busy_lines(self) -> set[int]:
        """Those that moved the ball; and those that spoke, if the lesson is about speaking."""
        speeches = self.search.trace.said.positions
        speaking = speeches if speeches and self.solutions_speech() else []
        return self.lines_behind([*self.search.changes, *speaking])


Need = Callable[[Attempt], Problem | None]
