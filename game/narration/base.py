"""What the runs of all the built-in solvers share."""

import time
from abc import abstractmethod
from array import array
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate, chain, islice
from typing import ClassVar

from ..maze.directions import Order
from ..maze.grid import Maze
from ..maze.steps import GAVE_UP, NO_PATH, SOLVED, Search
from ..replay.recording import Recording
from ..replay.timeline import Timeline
from ..solvers import search, verdict
from ..support.language import _
from .listings import Listing

BATCH = 1024
MOST_CELLS_WITH_BUMPS = 250_000  # Beyond this nobody watches each bump, and they triple a run.
LINE_SEARCH_REACH = 10_000


class SolverRecording(Recording):
    rise: ClassVar[Mapping[int, int]]  # How each kind of step changes the depth.

    def __init__(self, maze: Maze, solver: str, order: Order, bumps: bool = True) -> None:
        self.maze, self.solver, self.order = maze, solver, order
        self.timeline = Timeline(maze)
        self._depths = array("i", [0])
        self.title = _("The code that is running")
        listing = self.write_listing()
        self.listing, self.labels = listing.lines, listing.labels
        is_huge = maze.rows * maze.cols > MOST_CELLS_WITH_BUMPS
        self._bumps = bumps and not is_huge
        if not is_huge:  # Or its first steps would hold up the screen's opening.
            self.record(0)

    @cached_property
    def _steps(self) -> Search:
        return search(self.maze, self.solver, self.order, self._bumps)

    @abstractmethod
    def write_listing(self) -> Listing: ...

    @abstractmethod
    def labels_at(self, position: int) -> tuple[str, str]:
        """The labels of the running line and of the line that called it."""

    @abstractmethod
    def describe(self, kind: int, cell: int) -> str: ...

    def record(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while not self.timeline.finished:
            first = len(self.timeline)
            self.timeline.finished = self.timeline.extend(islice(self._steps, BATCH)) < BATCH
            self.follow(first)
            if time.perf_counter() >= deadline:
                return

    def follow(self, first: int) -> None:
        """Take in the steps that have just been recorded."""
        rises = (self.rise.get(kind, 0) for kind in self.timeline.kinds[first:])
        self._depths.extend(accumulate(rises, initial=self._depths.pop()))

    @property
    def depth(self) -> int:
        return self.depth_at(self.timeline.position)

    def depth_at(self, position: int) -> int:
        return self._depths[position]

    def caption(self) -> str:
        step = self.timeline.step
        if step is None:
            return _("The ball is ready at {here}.").format(here=self.maze.start)
        if step[0] in (SOLVED, NO_PATH, GAVE_UP):
            moves = self.path_length() if step[0] == SOLVED else None
            return verdict(moves, self.solver, self.order)
        return self.describe(*step)

    def lit_lines(self) -> tuple[int, int]:
        running, caller = self.labels_at(self.timeline.position)
        return self.labels.get(running, 0), self.labels.get(caller, 0)

    def next_time_at(self, line: int) -> int | None:
        now, wanted = self.timeline.position, {k for k, n in self.labels.items() if n == line}
        positions = chain(range(now + 1, len(self.timeline) + 1), range(now + 1))
        nearby = islice(positions, LINE_SEARCH_REACH if wanted else 0)
        return next((at for at in nearby if wanted.intersection(self.labels_at(at))), None)
