"""The words and the calls of recursive backtracking."""

from dataclasses import replace

from ..maze.directions import Order
from ..maze.grid import EDGE, WALL, Maze
from ..maze.steps import BACK, BUMP, ENTER, FOUND, NO_PATH, SOLVED, TRUE
from ..replay.call_recording import CallRecording
from ..replay.calls import CallTree
from ..replay.recording import Row
from ..support.language import _
from .base import SolverRecording
from .listings import Listing, backtrack_listing


class BacktrackRecording(CallRecording, SolverRecording):
    def __init__(self, maze: Maze, solver: str, order: Order, bumps: bool = True) -> None:
        self.calls = CallTree()
        super().__init__(maze, solver, order, bumps)

    def follow(self, first: int) -> None:
        """A bump is a call that returns at once."""
        begin, end = self.calls.begin, self.calls.end
        for position, kind in enumerate(self.timeline.kinds[first:], first + 1):
            if kind in (ENTER, BUMP):
                begin(position)
            if kind in (BUMP, BACK, TRUE):
                end(position)

    def write_listing(self) -> Listing:
        return backtrack_listing(self.maze, self.order)

    def path_length(self) -> int:
        return self.depth_at(self.timeline.found_at or 0) - 1

    def labels_at(self, position: int) -> tuple[str, str]:
        timeline = self.timeline
        if position == 0:
            return "start", ""
        kind, cell = timeline.kinds[position - 1], timeline.cells[position - 1]
        if kind in (ENTER, BUMP):
            direction = self.maze.direction(timeline.balls[position - 1], cell)
            refusal = "edge" if self.maze.cells[cell] == EDGE else "blocked"
            return "mark" if kind == ENTER else refusal, direction.name if direction else "start"
        if kind == TRUE:
            return "found" if cell in self.maze.goal_cells else "pass", ""
        return {BACK: "dead", FOUND: "goal", NO_PATH: "fail", SOLVED: "start"}[kind], ""

    def describe(self, kind: int, cell: int) -> str:
        timeline = self.timeline
        caller = timeline.ball if kind == BUMP else timeline.before(cell)
        direction = self.maze.direction(caller, cell)
        if kind == FOUND:
            sentence = _("The flag is at {here}! This call needs no help from another.")
        elif kind == TRUE and direction:
            sentence = _("find_way{here} hands True back to find_way{caller}.")
        elif kind == TRUE:
            sentence = _("The first call to start is the last to finish: it returns True.")
        elif kind == BACK and direction:
            sentence = _("Dead end at {here}. Mark it 3 and roll back to {caller}.")
        elif kind == BACK:
            sentence = _("Every way from the start has failed. Mark it 3 and return False.")
        elif kind == ENTER and direction:
            sentence = _("Try {direction}: {here} is new. Mark it 2 and search on from there.")
        elif kind == ENTER:
            sentence = _("The first call starts at {here} and marks it 2.")
        elif timeline.mark(cell) == WALL:
            sentence = _("Try {direction}: {here} is a wall, so that call returns False.")
        elif timeline.mark(cell) == EDGE:
            sentence = _("Try {direction}: {here} is off the edge, so that call returns False.")
        else:
            sentence = _("Try {direction}: I have been to {here}, so that call returns False.")
        here, back = self.maze.position(cell), self.maze.position(caller)
        return sentence.format(here=here, caller=back, direction=direction and direction.word)

    def label(self, call: int) -> str:
        return f"find_way{self.maze.position(self.cell_of(call))}"

    def cell_of(self, call: int) -> int:
        return self.timeline.cells[self.calls.began[call] - 1]

    def line_of(self, call: int) -> int:
        return self.labels.get(self.labels_at(self.calls.began[call])[1], 0)

    def result_of(self, call: int) -> str:
        return str(self.timeline.kinds[self.calls.ended[call] - 1] == TRUE)

    def row(self, call: int, awaited: int | None) -> Row:
        """With an arrow for each direction that the call has tried, is trying or will try."""
        row, kind = super().row(call, awaited), self.timeline.kinds[self.timeline.position - 1]
        if direction := awaited and self.maze.direction(row.cell, self.cell_of(awaited)):
            tried = self.order.index(direction)
            return replace(row, directions=self.order, tried=tried, trying=True)
        if kind in (BUMP, TRUE):
            return row
        return replace(row, directions=self.order, tried=len(self.order) if kind == BACK else 0)
