"""Checking a program against a lesson."""

import ast
import threading
import warnings
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ..maze.grid import Maze
from ..programs.diagnosis.problem import Problem
from ..programs.diagnosis.syntax_errors import explain_syntax
from ..programs.facts import Facts, Task, pack
from ..programs.process.process import Runner
from ..programs.recording import ProgramRecording
from ..solvers import Solution
from ..support.language import _, current_language
from .lesson import Lesson
from .needs import NEEDS, Attempt
from .shrink import shrink

# Lesson mazes are small, so a runaway shows itself long before the usual limits.
LEAST_LINES, LINES_PER_CELL = 50_000, 200
LEAST_DEPTH = 1000
IN_ANY_MAZE = {
    "syntax",
    "maze-changed",
    "never-called",
    "idea-missing",
    "not-recursive",
    "wrong-speech",
}


# Reading a child's program must not print Python's advice about it on the leader's terminal.
warnings.filterwarnings("ignore", module="<unknown>")


_parsing = threading.Lock()


def parse(source: str) -> ast.Module:
    with _parsing:  # Python 3.11 can fail when two threads build syntax trees at once.
        return ast.parse(source)


@dataclass(frozen=True)
class Result:
    maze: Maze
    problem: Problem | None


@dataclass(frozen=True)
class Review:
    results: list[Result]
    clearest: Result  # The one to replay: the smallest maze that fails, or else the first.
    stars: int = 0
    lines_to_spare: int = 0


def review(lesson: Lesson, source: str, path: Path) -> Review:
    with closing(Checker()) as checker:
        results = checker.check(lesson, source, path)
        if not any(result.problem for result in results):
            return Review(
                results, results[0], stars_for(lesson, source), lines_to_spare(lesson, source)
            )
        first = results[0].problem
        if (
            first and first.kind != "idea-missing" and is_untouched(lesson, source)
        ):  # The task speaks of this maze.
            return Review(results, results[0])
        return Review(results, checker.smallest_failure(lesson, source, path, results))


class Checker:
    """Runs program after program in one process, and starts another when that one is spoilt."""

    def __init__(self) -> None:
        self._runner: Runner | None = None
        self._was_killed = False

    def close(self) -> None:
        if self._runner:
            self._runner.close()

    def check(
        self, lesson: Lesson, source: str, path: Path, stop_at_first: bool = False
    ) -> list[Result]:
        results: list[Result] = []
        for maze in lesson.mazes:
            results.append(self.check_on(maze, lesson, source, path))
            problem = results[-1].problem
            if problem and stop_at_first:
                break
            if problem and (
                self._was_killed or problem.kind == "syntax"
            ):  # It would only do so again.
                return results + [Result(other, problem) for other in lesson.mazes[len(results) :]]
        return results

    def smallest_failure(
        self, lesson: Lesson, source: str, path: Path, results: list[Result]
    ) -> Result:
        failures = [result for result in results if result.problem]
        telling = [r for r in failures if r.problem and r.problem.kind not in IN_ANY_MAZE]
        if not telling:  # A smaller maze would make it no clearer.
            return failures[0]
        failure = min(telling, key=lambda result: len(result.maze.cells))
        family, problem = lesson.family, failure.problem
        if not family or not problem or self._was_killed:
            return failure
        found, has_path = {failure.maze: failure}, Solution(failure.maze).found

        def still_fails(maze: Maze) -> bool:
            if not family.has(maze) or Solution(maze).found != has_path:
                return False
            found[maze] = self.check_on(maze, lesson, source, path)
            return getattr(found[maze].problem, "kind", None) == problem.kind

        return found[shrink(failure.maze, still_fails)]

    def check_on(self, maze: Maze, lesson: Lesson, source: str, path: Path) -> Result:
        def solution_facts() -> Facts:
            return self._run(maze, lesson.program("solution"), lesson.folder / "solution.py").facts

        try:
            tree = parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return Result(maze, explain_syntax(error, source))
        run = self._run(maze, source, path)
        problem = run.problem or (None if run.timeline.maze == maze else changed_the_maze())
        if "overflow" in lesson.needs and problem:
            if problem.kind == "endless-recursion":
                return Result(maze, None)
            problem = None if problem.kind == "stopped-short" else problem
        if problem is None:
            attempt = Attempt(tree, run.facts, Solution(maze, "bfs").moves, solution_facts)
            unmet = (NEEDS[need](attempt) for need in lesson.needs)
            problem = next(filter(None, unmet), None) or not_rolled(attempt)
        return Result(maze, problem)

    def _run(self, maze: Maze, source: str, path: Path) -> ProgramRecording:
        if not (self._runner and self._runner.is_fit):
            self.close()
            self._runner = Runner()
        task = Task(source, str(path.absolute()), current_language(), pack(maze), detailed=False)
        cells = len(maze.cells)
        task.max_lines = min(task.max_lines, max(LEAST_LINES, LINES_PER_CELL * cells))
        task.max_depth = min(task.max_depth, max(LEAST_DEPTH, 4 * cells))
        run = ProgramRecording(task, self._runner).finish()
        self._was_killed = not self._runner.is_fit
        return run


def changed_the_maze() -> Problem:
    text = _("Your program changed the walls, or used a maze of its own.")
    return Problem(
        "maze-changed", _("That is another maze!"), text, _("Can it solve the maze as it is?")
    )


def not_rolled(attempt: Attempt) -> Problem | None:
    if (attempt.shortest is None and not attempt.facts.found) or attempt.facts.is_joined_up:
        return None
    text = _("I can only roll from a cell to the next one, and no unbroken trail reaches the flag.")
    question = _("Does your program move me all the way, one cell at a time?")
    return Problem("jumped", _("I cannot jump!"), text, question)


def statements(source: str) -> int:
    """The length of a program. Comments and blank lines are free."""
    return sum(isinstance(node, ast.stmt) for node in ast.walk(parse(source)))


def lines_to_spare(lesson: Lesson, source: str) -> int:
    """How many statements would have to go for three stars."""
    model = statements(lesson.program("solution"))
    return max(0, statements(source) - model - 1 - model // 10)


def stars_for(lesson: Lesson, source: str) -> int:
    """One star for passing, and up to two more for being as short as the solution."""
    spare = lines_to_spare(lesson, source)
    return 3 if spare == 0 else 2 if spare <= statements(lesson.program("solution")) // 2 else 1


def is_untouched(lesson: Lesson, source: str) -> bool:
    """Whether a program is still the starter, whatever language its comments are in."""
    try:
        return ast.dump(parse(source)) in (
            ast.dump(parse(lesson.program("starter"))),
            ast.dump(parse("")),
        )
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
