"""A program that is open in the window: the run that is shown, and its lesson's check."""

import random
import time
from dataclasses import replace
from pathlib import Path

from ..maze.grid import Maze
from ..programs.facts import Task
from ..programs.process.runner import Runner
from ..programs.recording import ProgramRecording
from ..programs.source import named_maze
from ..support.jobs import Job
from .check import Checker, Result, Review
from .lesson import Lesson

SLOW_SECONDS = 0.4
QUESTION_LINES = 10


class LiveProgram:
    def __init__(
        self, source: str, path: Path, runner: Runner, maze: Maze | None, lesson: Lesson | None
    ) -> None:
        self.lesson, self._runner = lesson, runner
        self._maze = lesson.mazes[0] if lesson else maze
        self.review: Review | None = None
        self.shown: Result | None = None
        self._checking: tuple[Checker, Job[Review]] | None = None
        self._task, self._began = Task(source, str(path.absolute()), self._maze), 0.0
        waiting_maze = self._maze or named_maze(source, path.parent)
        self.recording = ProgramRecording(replace(self._task, maze=waiting_maze), None)
        runner.warm_up()

    @property
    def is_checking(self) -> bool:
        return self._checking is not None

    @property
    def is_slow(self) -> bool:
        is_running = self.is_checking or not self.recording.timeline.finished
        return is_running and time.monotonic() - self._began > SLOW_SECONDS

    @property
    def question(self) -> str | None:
        """If `input()` is waiting: the last few lines that were printed, with its question."""
        ending = self.recording.trace.ending
        if self.is_checking or ending is None or ending.how != "asked":
            return None
        return "\n".join(self.recording.output().rstrip().split("\n")[-QUESTION_LINES:])

    def run(self, source: str, path: Path) -> None:
        self._start(Task(source, str(path.absolute()), self._maze, seed=random.getrandbits(32)))

    def answer(self, text: str) -> None:
        """The program runs again, with the same luck, and this time its answer is ready."""
        self._start(replace(self._task, answers=(*self._task.answers, text)))

    def update(self) -> bool:
        """Says whether the check has just finished. The first maze is shown before it has."""
        if self._checking is None:
            return False
        checker, job = self._checking
        if job.done:
            self._checking, self.review = None, job.result()
            if self.review.clearest is not self.shown:
                self.show(self.review.clearest)
            return True
        if checker.results and self.shown is None:
            self.show(checker.results[0])
        return False

    def show(self, result: Result) -> None:
        self.shown, self.recording = result, result.recording
        self.recording.timeline.seek(0)

    def stop(self) -> None:
        if self._checking:
            self._checking[1].cancel()
        self._checking = None
        self.recording.close()

    def _start(self, task: Task) -> None:
        self.stop()
        self.review, self.shown, self._task, self._began = None, None, task, time.monotonic()
        if self.lesson:
            checker = Checker(self.lesson, task, self._runner)
            self._checking = checker, Job(checker.review)
        else:
            self.recording = ProgramRecording(task, self._runner)
