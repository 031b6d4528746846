"""Running a program: its facts come from its process, are interpreted, and at last are judged."""

import time
from collections.abc import Callable, Generator, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, Self

from ..levels import load_bundled
from ..maze.grid import Maze
from ..maze.steps import ENTER, FOUND
from ..replay.call_recording import CallRecording
from ..support.jobs import Job, checkpoint
from .diagnosis.problem import Problem
from .diagnosis.rules import diagnose
from .facts import ENDED, Fact, Task
from .follow.follower import Follower
from .interpret.search import Search
from .interpret.trace import Trace
from .process.runner import Runner
from .source import Source, lines_of

FACTS_AT_ONCE = 2000


@cache
def stand_in_maze() -> Maze:
    """Until a program opens a maze, there has to be something to show."""
    return load_bundled("classic").maze


class RunningProgram(CallRecording):
    def __init__(self, task: Task, runner: Runner | None, source: Source | None = None) -> None:
        """With no `runner`, it is not run. `source` saves reading the same program again."""
        self._runner, self._process = runner, runner.lend() if runner else None
        if self._process:
            self._process.submit(task)
        self.task, self.source = task, source or Source(task.source)
        self.title, self.folder = Path(task.path).name, Path(task.path).parent
        self.listing = lines_of(task.source.rstrip())
        self.trace = Trace(task.maze or stand_in_maze(), task.with_variables)
        self.timeline, self.calls = self.trace.timeline, self.trace.calls
        self.search = Search(self.source, self.trace)
        self.problem: Problem | None = None
        self.follower = Follower(task)
        self._work, self._deadline = self._recorded() if runner else iter(()), 0.0
        self._job: Job[Any] | None = None
        self._is_watched = True
        self.timeline.finished = runner is None

    def record(self, seconds: float) -> None:
        self._deadline = time.perf_counter() + seconds
        for _pause in self._work:
            if time.perf_counter() > self._deadline:
                return

    def finish(self, check: Callable[[], None] = checkpoint) -> Self:
        self._is_watched = False
        return super().finish(check)

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        if self._process:
            self._take([(ENDED, "stopped", {})])
        self._work, self.timeline.finished = iter(()), True

    def _recorded(self) -> Iterator[None]:
        """All that there is to do, with a pause wherever a frame may be drawn."""
        while self._process:
            if facts := self._process.receive(self._deadline - time.perf_counter()):
                follow = partial(self.follower.pass_on, facts)
                facts = follow() if self.follower.has_decided else (yield from self._aside(follow))
                for first in range(0, len(facts), FACTS_AT_ONCE):
                    self._take(facts[first : first + FACTS_AT_ONCE])
                    yield
            yield
        if goal := (yield from self._aside(self.search.goal_left_unmarked)):
            self.trace.take([(ENTER, goal), (FOUND, goal)])
            self.search = Search(self.source, self.trace, self.follower.walk)
        self.problem = yield from self._aside(partial(diagnose, self.search))
        self.timeline.finished = True

    def _aside[Result](self, work: Callable[[], Result]) -> Generator[None, None, Result]:
        """In a large maze this can take a second, for which the window must not stand still."""
        if not self._is_watched:
            return work()
        self._job = job = Job(work)
        while not job.done:
            job.join(self._deadline - time.perf_counter())
            yield
        return job.result()

    def _take(self, facts: list[Fact]) -> None:
        trace, walk = self.trace, self.follower.walk
        trace.take(facts)
        self.timeline = trace.timeline
        if walk:
            self.searches_by = walk.searches_by
        if trace.ending and self._runner and self._process:
            self._runner.take_back(self._process, is_done=trace.ending.how != "stopped")
            self._process, self.search = None, Search(self.source, trace, walk)
