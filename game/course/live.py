"""A program that is open in the window: the run that is shown, and its lesson's check."""

import random
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..maze.grid import Maze
from ..programs.diagnosis.problem import Fix, Problem
from ..programs.facts import Task
from ..programs.process.runner import Runner
from ..programs.recording import ProgramRecording
from ..programs.repair.search import find_fix
from ..programs.repair.trial import Trial
from ..programs.source import named_maze
from ..support.jobs import Job
from .check import Checker, Result, Review
from .lesson import Lesson

SLOW_SECONDS = 0.4
QUESTION_LINES = 10


class LiveProgram:
    def __init__(
        self,
        source: str,
        path: Path,
        runner: Runner,
        maze: Maze | None,
        lesson: Lesson | None,
        met: set[str] | None,
    ) -> None:
        self.lesson, self._runner, self._met = lesson, runner, met
        self.fix: Fix | None = None
        self.failed_runs = 0  # In a row, not counting slips of typing.
        self._repairing: Job[Fix | None] | None = None
        self._is_repair_due = False
        self._maze = lesson.mazes[0] if lesson else maze
        self.review: Review | None = None
        self.shown: Result | None = None
        self._checking: tuple[Checker, Job[Review]] | None = None
        self._finding_maze: Job[Maze | None] | None = None
        self.recording = self._unrun(source, path)
        self._task, self._began = self.recording.task, 0.0
        runner.warm_up()

    @property
    def is_checking(self) -> bool:
        return self._checking is not None

    @property
    def is_slow(self) -> bool:
        is_running = self.is_checking or not self.recording.timeline.finished
        return is_running and time.monotonic() - self._began > SLOW_SECONDS

    @property
    def problem(self) -> Problem | None:
        found = self.shown.problem if self.shown else self.recording.problem
        return found and found.mended_by(self.fix)

    @property
    def question(self) -> str | None:
        """If `input()` is waiting: the last few lines that were printed, with its question."""
        ending = self.recording.trace.ending
        if self.is_checking or ending is None or ending.how != "asked":
            return None
        return "\n".join(self.recording.output().rstrip().split("\n")[-QUESTION_LINES:])

    def run(self, source: str, path: Path, arguments: tuple[str, ...] = ()) -> None:
        task = Task(source, str(path.absolute()), self._maze, arguments=arguments)
        self._start(replace(task, seed=random.getrandbits(32), reading=self._task.reading))

    def look_for_maze(self) -> None:
        """So that a program which has not been run is seen beside the maze that it names."""
        if self._maze is None:
            self._finding_maze = Job(partial(named_maze, self._task.source, self.recording.folder))

    def read_as(self, reading: int) -> None:
        """The same run again, with its search taken in another way."""
        self._start(replace(self._task, reading=reading))

    def forget_run(self, source: str, path: Path) -> None:
        self.stop()
        self.review, self.shown, self.fix, self.failed_runs = None, None, None, 0
        self.recording = self._unrun(source, path)

    def answer(self, *lines: str) -> None:
        """The program runs again, with the same luck, and this time its answer is ready."""
        self._start(replace(self._task, answers=(*self._task.answers, *lines)))

    def update(self) -> bool:
        """Says whether the check, or the search for a maze or a fix, has just finished."""
        if self._finding_maze and self._finding_maze.done:
            task, self._finding_maze = replace(self._task, maze=self._finding_maze.result()), None
            self.recording = ProgramRecording(task, None)
            return True
        if self._checking:
            return self._follow_check(*self._checking)
        if self._is_repair_due and self.recording.timeline.finished:
            self._is_repair_due = False
            if problem := self.recording.problem:
                self._repairing = Job(
                    partial(find_fix, Trial(self.recording, self._runner), problem)
                )
            else:
                self.failed_runs = 0
        if not (self._repairing and self._repairing.done):
            return False
        self.fix, self._repairing = self._repairing.result(), None
        self.failed_runs += not (self.fix and self.fix.is_typing)
        return True

    def show(self, result: Result) -> None:
        self.shown, self.recording = result, result.recording
        self.recording.timeline.seek(0)

    def stop(self) -> None:
        if self._checking:
            self._checking[1].cancel()
        if self._repairing:
            self._repairing.cancel()
        self._checking = self._repairing = self._finding_maze = None
        self.recording.close()

    def _unrun(self, source: str, path: Path) -> ProgramRecording:
        return ProgramRecording(Task(source, str(path.absolute()), self._maze), None)

    def _follow_check(self, checker: Checker, job: Job[Review]) -> bool:
        """The first maze is shown before the others are done."""
        if not job.done:
            if checker.results and self.shown is None:
                self.show(checker.results[0])
            return False
        self._checking, self.review = None, job.result()
        clearest = self.review.clearest
        if clearest is not self.shown:
            self.show(clearest)
        if clearest.problem:
            self._repairing = Job(partial(checker.fix_for, clearest))
        else:
            self.failed_runs = 0
        return True

    def _start(self, task: Task) -> None:
        self.stop()
        self.review, self.shown, self._task, self._began = None, None, task, time.monotonic()
        self.fix, self._is_repair_due = None, self.lesson is None
        if self.lesson:
            checker = Checker(self.lesson, task, self._runner, self._met)
            self._checking = checker, Job(checker.review)
        else:
            self.recording = ProgramRecording(task, self._runner)
