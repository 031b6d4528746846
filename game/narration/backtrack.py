"""The words and the call stack for recursive backtracking. The thread is the stack."""

from collections.abc import Iterator
from itertools import islice
from typing import ClassVar

from ..maze.grid import EDGE, PATH, WALL
from ..maze.steps import BACK, BUMP, ENTER, FOUND, NO_PATH, NOWHERE, SOLVED, TRUE
from ..replay.recording import Panel, Row, Tone, calls_deep
from ..support.language import _
from .base import SolverRecording
from .listings import Listing, backtrack_listing

RETURNING = (BUMP, BACK, TRUE)  # After these, the call that is returning stays in view.


class BacktrackRecording(SolverRecording):
    rise: ClassVar = {ENTER: 1, BACK: -1, TRUE: -1}
    has_calls = True
    may_revisit = False
    _looked_up = (NOWHERE, 0)

    def write_listing(self) -> Listing:
        return backtrack_listing(self.maze, self.order)

    def path_length(self) -> int:
        return self.timeline.depths[self.timeline.found_at or 0] - 1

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

    def panel(self) -> Panel:
        step = self.timeline.step
        calls = self.timeline.depth + (step is not None and step[0] in RETURNING)
        return Panel(_("Call stack"), calls_deep(calls), calls, f"find_way{self.maze.start}")

    def rows(self, first: int, count: int) -> list[Row]:
        return [self._row(*call) for call in islice(self._calls(), first, first + count)]

    def row_of(self, cell: int) -> int | None:
        timeline = self.timeline
        if timeline.step and timeline.step[1] == cell and timeline.step[0] in RETURNING:
            return 0
        if timeline.mark(cell) != PATH:
            return None
        if self._looked_up[0] != cell:
            self._looked_up = cell, timeline.depths[timeline.first_visit(cell) or 0]
        return self.panel().length - self._looked_up[1]

    def _calls(self) -> Iterator[tuple[int, int]]:
        """From the newest call to the oldest: its cell, and the cell that it is waiting for."""
        if self.timeline.step and self.panel().length:
            kind, cell = self.timeline.step
            yield cell, NOWHERE
            caller = self.timeline.ball if kind == BUMP else self.timeline.before(cell)
            while caller != NOWHERE:
                yield caller, cell
                cell, caller = caller, self.timeline.before(caller)

    def _row(self, cell: int, awaited: int) -> Row:
        call = f"find_way{self.maze.position(cell)}"
        if direction := self.maze.direction(cell, awaited) if awaited else None:
            tried = self.order.index(direction)
            return Row(call, _("waiting"), Tone.WAITING, cell, self.order, tried, trying=True)
        kind = self.timeline.kinds[self.timeline.position - 1]
        if kind == BUMP:
            return Row(call, _("returns {value}").format(value=False), Tone.FAILED, cell)
        if kind == BACK:
            status = _("returns {value}").format(value=False)
            return Row(call, status, Tone.FAILED, cell, self.order, len(self.order))
        if kind == TRUE:
            return Row(call, _("returns {value}").format(value=True), Tone.SUCCEEDED, cell)
        return Row(call, _("running"), Tone.RUNNING, cell, self.order)
