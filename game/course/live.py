"""A program that is open in the window: the run that is shown, and its lesson's check."""

from pathlib import Path

from ..maze.grid import Maze
from ..programs.facts import Task
from ..programs.process.runner import Runner
from ..programs.recording import ProgramRecording
from ..support.jobs import Job
from .check import Checker, Result, Review
from .lesson import Lesson


class LiveProgram:
    def __init__(
        self, path: Path, runner: Runner, maze: Maze | None = None, lesson: Lesson | None = None
    ) -> None:
        self.path, self.lesson = path, lesson
        self.maze = lesson.mazes[0] if lesson else maze
        self.recording = ProgramRecording(Task("", str(path), self.maze), None)
        self.review: Review | None = None
        self.shown: Result | None = None
        self._runner = runner
        self._checking: tuple[Checker, Job[Review]] | None = None
        runner.warm_up()

    @property
    def is_checking(self) -> bool:
        return self._checking is not None

    def run(self, source: str) -> None:
        self.stop()
        self.review = self.shown = None
        if self.lesson:
            checker = Checker(self.lesson, source, self.path, self._runner, to_be_shown=True)
            self._checking = checker, Job(checker.review)
        else:
            task = Task(source, str(self.path.absolute()), self.maze)
            self.recording = ProgramRecording(task, self._runner)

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
