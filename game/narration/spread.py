"""The words and the queue for breadth first, and then what differs for A*."""

from collections.abc import Iterator
from itertools import chain, compress, islice, starmap
from typing import ClassVar

from ..maze.directions import Order
from ..maze.grid import PATH, QUEUED, SEARCHED, Maze
from ..maze.steps import ENTER, NO_PATH, NOWHERE, QUEUE, VISIT
from ..replay.recording import Panel, Row, Tone
from ..replay.timeline import one_of
from ..solvers.spread import guesser
from ..support.language import N_, _, ngettext
from .base import BATCH, SolverRecording
from .listings import Listing, a_star_listing, breadth_first_listing

REACH = 12_000  # How many steps either way are worth searching for the queue's cells.
MOST_SORTED = 200


class SpreadRecording(SolverRecording):
    rise: ClassVar = {QUEUE: 1, VISIT: -1}
    searches_by = VISIT
    why_taken = N_("Take {here}, which has waited longest, and look round it.")

    def write_listing(self) -> Listing:
        return breadth_first_listing(self.maze, self.order)

    def path_length(self) -> int:
        return (self.timeline.found_at or 0) - self.timeline.kinds.find(ENTER) - 2

    def labels_at(self, position: int) -> tuple[str, str]:
        if position <= 1:
            return "start", ""
        labels = {QUEUE: "add", VISIT: "take", NO_PATH: "fail"}
        return labels.get(self.timeline.kinds[position - 1], "found"), ""

    def describe(self, kind: int, cell: int) -> str:
        if kind == QUEUE:
            sentence = _("{here} is new, so it joins the queue.")
        elif kind == VISIT and cell in self.maze.goal_cells:
            sentence = _("Take {here} from the queue: it is the flag!")
        elif kind == VISIT:
            sentence = _(self.why_taken)
        else:
            sentence = _("Each cell knows which one it came from, and that gives a shortest path.")
        return sentence.format(here=self.maze.position(cell))

    def focus(self) -> int:
        timeline = self.timeline
        is_spreading = timeline.step is not None and timeline.step[0] in (QUEUE, VISIT)
        taken = timeline.kinds.rfind(VISIT, 0, timeline.position) if is_spreading else -1
        return timeline.cells[taken] if taken >= 0 else NOWHERE

    def panel(self) -> Panel:
        waiting = self.depth
        summary = ngettext("{n:,} cell waiting", "{n:,} cells waiting", waiting)
        return Panel(_("Queue"), summary.format(n=waiting), waiting)

    def rows(self, first: int, count: int) -> list[Row]:
        cells = islice(self.queue(), first, min(first + count, self.depth))
        rows = []
        for row, cell in enumerate(cells, first):
            tone = Tone.WAITING if row else Tone.RUNNING
            rows.append(Row(str(self.maze.position(cell)), self.status(cell, row), tone, cell))
        return rows

    def status(self, cell: int, row: int) -> str:
        return _("waiting") if row else _("next")

    def row_of(self, cell: int) -> int | None:
        if self.timeline.mark(cell) != QUEUED:
            return None
        return next((row for row, queued in enumerate(self.queue()) if queued == cell), None)

    def queue(self) -> Iterator[int]:
        """The cells now queued, in the order they will be taken, then those that never will."""
        timeline, now = self.timeline, self.timeline.position
        seen, marks, depth = set(), timeline.marks, self.depth
        lately = min(4 * depth, REACH)  # Often all that a breadth-first queue holds came this late.
        if timeline.kinds.count(QUEUE, max(0, now - lately), now) < depth:
            lately = 0
        spans = (VISIT, now, now + REACH), (QUEUE, now - lately, now), (QUEUE, now - REACH, now)
        for cell in chain.from_iterable(starmap(self._cells, spans)):
            if marks[cell] == QUEUED and cell not in seen:
                seen.add(cell)
                yield cell
                if len(seen) == depth:
                    return

    def _cells(self, kind: int, first: int, last: int) -> Iterator[int]:
        """A little at a time, as the first few are usually enough."""
        timeline = self.timeline
        for at in range(max(first, 0), min(last, len(timeline)), BATCH):
            span = slice(at, min(at + BATCH, last))
            yield from compress(timeline.cells[span], timeline.kinds[span].translate(one_of(kind)))


class AStarRecording(SpreadRecording):
    why_taken = N_("Take {here}: its moves so far, plus the moves to go, are the fewest.")

    def __init__(self, maze: Maze, solver: str, order: Order, bumps: bool = True) -> None:
        self._guess, self._moves = guesser(maze), maze.moves(order)
        self._cells_to = maze.zeros()  # For each visited cell; 0 for others.
        super().__init__(maze, solver, order, bumps)

    def write_listing(self) -> Listing:
        return a_star_listing(self.maze, self.order)

    def follow(self, first: int) -> None:
        super().follow(first)
        cells_to = self._cells_to
        for cell in self._cells(VISIT, first, len(self.timeline)):
            before = filter(None, [cells_to[cell - move] for move in self._moves])
            cells_to[cell] = min(before, default=0) + 1

    def status(self, cell: int, row: int) -> str:
        so_far, to_go = self._so_far(cell), self._guess(cell)
        return _("{so_far:,} so far + {to_go:,} to go").format(so_far=so_far, to_go=to_go)

    def queue(self) -> Iterator[int]:
        if self.depth > MOST_SORTED:
            return super().queue()
        return iter(sorted(super().queue(), key=self._rank))

    def _rank(self, cell: int) -> tuple[int, int, int]:
        """As in the solver's heap: the smallest is taken first."""
        return self._so_far(cell) + self._guess(cell), self._guess(cell), cell

    def _so_far(self, cell: int) -> int:
        before = (cell - move for move in self._moves)
        searched = (near for near in before if self.timeline.mark(near) in (SEARCHED, PATH))
        return min((self._cells_to[near] for near in searched), default=0)
