"""What a step does to the ball and to the marks. Timelines and programs share this one rule."""

from .directions import TEXTBOOK_ORDER
from .grid import DEAD_END, FLOOR, MARK_BITS, PATH, QUEUED, SEARCHED, WON, Maze
from .steps import BACK, CROSS, ENTER, ERASE, MOVE, QUEUE, TRUE, VISIT

# Above its mark, a cell's byte holds a link: which way the thread runs back (0 for no way).
LINK_SHIFT = 3
LINKS = (None, *TEXTBOOK_ORDER)
NEW_MARK = {CROSS: DEAD_END, QUEUE: QUEUED, VISIT: SEARCHED, TRUE: WON}


class Ball:
    def __init__(self, maze: Maze) -> None:
        self.cell = maze.start_cell
        self.marks = bytearray(maze.cells)
        self.link_moves = (0, *maze.moves(TEXTBOOK_ORDER))
        self._links = {move: n << LINK_SHIFT for n, move in enumerate(self.link_moves) if move}

    def take(self, kind: int, cell: int) -> None:
        marks = self.marks
        if kind == MOVE:
            self.cell = cell
        elif kind == ENTER:
            link = self._links.get(self.cell - cell)
            if link is None or marks[self.cell] & MARK_BITS != PATH:
                link = self._link_to_any_thread(cell)  # A program may mark far from the ball.
            marks[cell], self.cell = PATH | link, cell
        elif kind in (BACK, ERASE):
            self.cell = cell + self.link_moves[marks[cell] >> LINK_SHIFT]
            marks[cell] = marks[cell] & ~MARK_BITS | (DEAD_END if kind == BACK else FLOOR)
        elif kind in NEW_MARK:
            marks[cell] = marks[cell] & ~MARK_BITS | NEW_MARK[kind]

    def _link_to_any_thread(self, cell: int) -> int:
        links = self._links.items()
        return next((n for move, n in links if self.marks[cell + move] & MARK_BITS == PATH), 0)
