"""A recording is a timeline with the words that explain it. The window can show any."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from ..maze.directions import Direction
from ..maze.steps import ENTER, NOWHERE
from ..support.jobs import checkpoint
from .calls import CallTree
from .timeline import Timeline


class Tone(Enum):
    WAITING = auto()
    RUNNING = auto()
    FAILED = auto()
    SUCCEEDED = auto()


@dataclass(frozen=True)
class Row:
    """One call on the stack, or one cell in the queue."""

    text: str
    status: str
    tone: Tone = Tone.WAITING
    cell: int = NOWHERE  # Lit on the board while the pointer is on the row.
    directions: tuple[Direction, ...] = ()  # Drawn as arrows.
    tried: int = 0  # How many of them have failed.
    trying: bool = False  # Whether the next one is being tried now.
    variables: tuple[str, ...] = ()  # Such as "n = 3".


@dataclass(frozen=True)
class Panel:
    title: str
    summary: str
    length: int  # How many rows there are in all.
    footer: str = ""  # Says what the last row is, for when it is out of sight.


class Recording(ABC):
    """Every method describes the moment at `timeline.position`, and must be quick."""

    timeline: Timeline
    title: str
    listing: list[str]
    searches_by = ENTER  # The kind of step by which it searches a cell.
    calls: CallTree | None = None

    @abstractmethod
    def record(self, seconds: float) -> None:
        """Add steps to the timeline for about this long, and set `finished` after the last."""

    @abstractmethod
    def caption(self) -> str:
        """One sentence that says what is happening."""

    def lit_lines(self) -> tuple[int, int]:
        """The running line and the line that called it, counted from 1; 0 for none."""
        return 0, 0

    def panel(self) -> Panel:
        return Panel("", "", 0)

    def rows(self, first: int, count: int) -> list[Row]:
        """Some rows of the panel; row 0 is the top one."""
        return []

    def depth_at(self, position: int) -> int:
        """For the graph over time: how many calls, or cells, are waiting."""
        return 0

    def row_of(self, cell: int) -> int | None:
        """Which row belongs to a cell."""
        return None

    def finish(self, check: Callable[[], None] = checkpoint) -> Self:
        """Record it all, and go to its last moment. `check` may raise, to give up."""
        try:
            while not self.timeline.finished:
                check()
                self.record(0.003)  # Briefly, as a job lets a frame go first only at `check`.
        finally:
            self.close()
        self.timeline.seek(len(self.timeline))
        return self

    def path_length(self) -> int | None:
        """Once the ball is on the goal: the moves along its thread, if that leads to the start."""
        cell, seen = self.timeline.ball, set()
        while cell != NOWHERE and cell not in seen:
            seen.add(cell)
            cell = self.timeline.before(cell)
        return len(seen) - 1 if self.timeline.maze.start_cell in seen else None

    def focus(self) -> int:
        """The cell that the search is looking at, which need not be the ball's."""
        return NOWHERE

    def mistake(self) -> str:
        """Once it is all recorded: the headline of what went wrong, if anything did."""
        return ""

    def speech(self) -> str:
        """What the ball is saying."""
        return ""

    def pause(self) -> float:
        """How many seconds the latest step, a PAUSE, asks for."""
        return 0.0

    def next_time_at(self, line: int) -> int | None:
        """The next position at which that line runs, going round to the start if need be."""
        return None

    def close(self) -> None:  # noqa: B027 - most runs hold nothing to let go of.
        """Stop recording, and let go of any process."""
