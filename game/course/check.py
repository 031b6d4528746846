"""Checking a program against a lesson."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from zlib import crc32

from ..maze.grid import Maze
from ..programs.diagnosis.problem import Fix, Problem
from ..programs.facts import MAX_DEPTH, MAX_LINES, Task
from ..programs.process.runner import Runner
from ..programs.recording import ProgramRecording
from ..programs.repair.search import find_fix
from ..programs.repair.trial import Trial
from ..programs.source import Source, meaning
from ..solvers import Solution
from ..support.language import current_language
from .attempt import Attempt
from .lesson import Lesson, statements
from .needs import judge
from .shrink import shrink

# Lesson mazes are small, so a runaway shows itself long before the usual limits.
LEAST_LINES, LINES_PER_CELL = 50_000, 200
LEAST_DEPTH = 1000
SLOW_ENDINGS = ("time", "memory", "died")
IN_ANY_MAZE = {"syntax", "maze-changed", "never-called", "idea-missing", "not-recursive"}
IN_ANY_MAZE |= {"wrong-speech", "unknown-name", "missing-parentheses"}


@dataclass(frozen=True, eq=False)
class Result:
    maze: Maze
    recording: ProgramRecording  # The very run that was judged.
    problem: Problem | None

    @property
    def was_slow(self) -> bool:
        ending = self.recording.trace.ending
        if ending is None:
            return False
        used_all_lines = ending.how == "lines" and "loop" not in ending.details
        return ending.how in SLOW_ENDINGS or (used_all_lines and not self.ran_past_the_flag)

    @property
    def ran_past_the_flag(self) -> bool:
        is_endless = self.problem is not None and self.problem.kind == "endless-loop"
        return is_endless and self.recording.search.found


@dataclass(frozen=True)
class Review:
    results: list[Result]
    clearest: Result  # The one to replay: the smallest maze that fails, or else the first.

    @property
    def has_passed(self) -> bool:
        return self.clearest.problem is None


class Checker:
    def __init__(
        self, lesson: Lesson, task: Task, runner: Runner, met: set[str] | None = None
    ) -> None:
        """`met` are the names that a fix may suggest."""
        self.lesson, self.source = lesson, Source(task.source)
        self.results: list[Result] = []  # So far.
        self._task, self._runner, self._met = task, runner, met

    def first_failure(self) -> Result | None:
        return next((result for result in self._each_result() if result.problem), None)

    def review(self) -> Review:
        lesson, text, results = self.lesson, self.source.text, list(self._each_result())
        if not any(result.problem for result in results):
            return Review(results, results[0])
        first = results[0].problem
        if first and first.kind != "idea-missing" and is_untouched(lesson, text):
            return Review(results, results[0])  # The task speaks of this maze.
        return Review(results, self._smallest_failure())

    def fix_for(self, result: Result, only_typing: bool = False) -> Fix | None:
        """One that gets the program through every test maze."""
        if result.problem and result.problem.kind == "no-overflow":
            # To get round a base case that is still there would miss the point.
            only_typing |= any(isinstance(node, ast.If) for node in self.source.nodes)
        mazes, starter = self.lesson.mazes, self.lesson.program("starter")
        trial = Trial(result.recording, self._runner, self._judge, mazes, self._met, starter)
        return find_fix(trial, result.problem, only_typing) if result.problem else None

    def _each_result(self) -> Iterator[Result]:
        for maze in self.lesson.mazes:
            self.results.append(result := self._check_on(maze))
            yield result
            if result.problem and result.was_slow:  # It would only take as long again.
                return

    def _smallest_failure(self) -> Result:
        failures = [result for result in self.results if result.problem]
        telling = [r for r in failures if r.problem and r.problem.kind not in IN_ANY_MAZE]
        telling = [result for result in telling if result.recording.trace.has_opened_maze]
        if not telling or self.fix_for(failures[0], only_typing=True):  # No maze makes it clearer.
            return failures[0]
        # A loop that rolls over the flag again and again would look as if it had won.
        telling = [r for r in telling if not r.ran_past_the_flag] or telling
        failure = min(telling, key=lambda result: len(result.maze.cells))
        belongs, problem = self.lesson.family and self.lesson.family.has, failure.problem
        if not belongs or not problem or failure.was_slow or failure.maze.gems:
            return failure
        has_path = Solution(failure.maze).found

        def still_fails(maze: Maze) -> bool:
            nonlocal failure
            if not belongs(maze) or Solution(maze).found != has_path:
                return False
            result = self._check_on(maze)
            is_alike = result.ran_past_the_flag == failure.ran_past_the_flag
            if is_alike and result.problem and result.problem.kind == problem.kind:
                failure = result
            return failure is result

        shrink(failure.maze, still_fails)
        return failure

    def _check_on(self, maze: Maze) -> Result:
        recording = self._run(maze, self.source, self._task)
        return Result(maze, recording, self._judge(recording))

    def _judge(self, recording: ProgramRecording) -> Problem | None:
        maze = recording.task.maze
        assert maze
        speech = partial(self._solutions_speech, maze)
        return judge(Attempt(recording.search, maze, recording.problem, speech), self.lesson.needs)

    def _solutions_speech(self, maze: Maze) -> list[str]:
        speeches, key = self.lesson.speeches, (maze, current_language())
        if key not in speeches:
            solution = Source(self.lesson.program("solution"))
            task = Task(solution.text, str(self.lesson.folder / "solution.py"))
            recording = self._run(maze, solution, task)
            if not (recording.trace.ending and recording.trace.ending.how == "finished"):
                return recording.trace.said.values  # It was cut short, so do not keep it.
            speeches[key] = recording.trace.said.values
        return speeches[key]

    def _run(self, maze: Maze, source: Source, task: Task) -> ProgramRecording:
        lines = max(LEAST_LINES, LINES_PER_CELL * len(maze.cells))
        if "overflow" in self.lesson.needs:  # Each call may do a lot before it makes the next.
            lines = MAX_LINES
        task = replace(
            task,
            maze=maze,
            max_lines=min(lines, MAX_LINES),
            max_depth=min(max(LEAST_DEPTH, 4 * len(maze.cells)), MAX_DEPTH),
            seed=task.seed and crc32(maze.cells, task.seed),  # Each maze has its own luck.
        )
        return ProgramRecording(task, self._runner, source).finish()


def stars_for(lesson: Lesson, source: str, was_helped: bool = False) -> int:
    """One for passing, two without the last hint or "Show me", and three for the par as well."""
    return 1 if was_helped else 2 if statements(source) > lesson.par else 3


def is_untouched(lesson: Lesson, source: str) -> bool:
    """Whether a program is still the starter, whatever language its comments are in."""
    return meaning(source) in lesson.blank_meanings
