"""The timeline records steps, and shows the maze as it was after any number of them."""

import re
from array import array
from collections.abc import Iterable, Mapping
from itertools import accumulate, islice

from ..maze.directions import TEXTBOOK_ORDER
from ..maze.grid import DEAD_END, FLOOR, MARK_BITS, PATH, QUEUED, SEARCHED, WON, Maze
from ..maze.steps import BACK, CROSS, ENTER, ERASE, FOUND, MOVE, NOWHERE, QUEUE, TRUE, VISIT, Step

# Above its mark, a cell's byte holds a link: which way the thread runs back (0 for no way).
LINK_SHIFT = 3
LINKS = (None, *TEXTBOOK_ORDER)
NEW_MARK = {CROSS: DEAD_END, QUEUE: QUEUED, VISIT: SEARCHED, TRUE: WON}

STEPS_PER_KEYFRAME = 65_536
CHUNK = 1024  # Keyframes share the chunks of the grid that did not change between them.


class Timeline:
    """`position` counts the steps taken: `marks` shows the maze after steps 0 to position - 1."""

    def __init__(self, maze: Maze, rise: Mapping[int, int]) -> None:
        """`rise` says how each kind of step changes the depth, such as that of the call stack."""
        self.maze = maze
        self.marks = bytearray(maze.cells)
        self.position = 0
        self.finished = False
        self.found_at: int | None = None  # The position at which the ball first reaches a goal.
        self.kinds = bytearray()
        self.cells = array("I")
        self.balls = array("I", [maze.start_cell])  # By position, like `depths`.
        self.depths = array("i", [0])
        self._written = bytearray()  # What each step left in its cell.
        self._latest = bytearray(maze.cells)
        self._rise = [rise.get(kind, 0) for kind in range(256)]
        self._link_moves = (0, *maze.moves(TEXTBOOK_ORDER))
        self._keyframes = [self._chunks()]

    def __len__(self) -> int:
        return len(self.kinds)

    @property
    def step(self) -> Step | None:
        """The step that was taken last."""
        last = self.position - 1
        return (self.kinds[last], self.cells[last]) if last >= 0 else None

    @property
    def ball(self) -> int:
        return self.balls[self.position]

    @property
    def depth(self) -> int:
        return self.depths[self.position]

    def mark(self, cell: int) -> int:
        return self.marks[cell] & MARK_BITS

    def before(self, cell: int) -> int:
        """The cell before this one on the thread, or NOWHERE."""
        move = self._link_moves[self.marks[cell] >> LINK_SHIFT]
        return cell + move if move else NOWHERE

    def extend(self, steps: Iterable[Step]) -> int:
        """Record steps at the end, and say how many there were."""
        steps, first = iter(steps), len(self)
        while True:
            room = STEPS_PER_KEYFRAME - len(self) % STEPS_PER_KEYFRAME
            if self._record(islice(steps, room)) < room:
                return len(self) - first
            pairs = zip(self._keyframes[-1], self._chunks(), strict=True)
            self._keyframes.append(tuple(old if old == new else new for old, new in pairs))

    def seek(self, position: int) -> None:
        position = max(0, min(position, len(self)))
        keyframe, extra = divmod(position, STEPS_PER_KEYFRAME)
        first = self.position
        if not 0 <= position - first <= extra + STEPS_PER_KEYFRAME // 2:
            with memoryview(self.marks) as view:
                view[:] = b"".join(self._keyframes[keyframe])
            first = position - extra
        marks = self.marks
        for cell, byte in zip(
            self.cells[first:position], self._written[first:position], strict=True
        ):
            marks[cell] = byte
        self.position = position

    def first_visit(self, cell: int) -> int | None:
        """The position at which the search first got to a cell."""
        number = find(self.cells, cell, 0)
        while number is not None and self.kinds[number] not in (ENTER, QUEUE):
            number = find(self.cells, cell, number + 1)
        return None if number is None else number + 1

    def when_depth_is(self, depth: int, after: int) -> int:
        """The next position with that depth, or else the last one recorded."""
        return find(self.depths, depth, after + 1) or len(self)

    def _record(self, steps: Iterable[Step]) -> int:
        first, latest, ball = len(self), self._latest, self.balls[-1]
        kinds, cells, balls, written = self.kinds, self.cells, self.balls, self._written
        link_moves = self._link_moves
        links = {move: link << LINK_SHIFT for link, move in enumerate(link_moves) if move}
        for kind, cell in steps:
            byte = latest[cell]
            if kind == ENTER:
                link = links.get(ball - cell)
                if link is None or latest[ball] & MARK_BITS != PATH:
                    # A program may mark far from the ball: join any thread next to the cell.
                    near = (links[m] for m in links if latest[cell + m] & MARK_BITS == PATH)
                    link = next(near, 0)
                byte, ball = PATH | link, cell
            elif kind in (BACK, ERASE):
                ball = cell + link_moves[byte >> LINK_SHIFT]
                byte = byte & ~MARK_BITS | (DEAD_END if kind == BACK else FLOOR)
            elif kind in NEW_MARK:
                byte = byte & ~MARK_BITS | NEW_MARK[kind]
            elif kind == MOVE:
                ball = cell
            elif kind == FOUND and self.found_at is None:
                self.found_at = len(kinds) + 1
            latest[cell] = byte
            kinds.append(kind)
            cells.append(cell)
            balls.append(ball)
            written.append(byte)
        rises = map(self._rise.__getitem__, kinds[first:])
        self.depths.extend(accumulate(rises, initial=self.depths.pop()))
        return len(self) - first

    def _chunks(self) -> tuple[bytearray, ...]:
        latest = self._latest
        return tuple(latest[start : start + CHUNK] for start in range(0, len(latest), CHUNK))


def find(numbers: "array[int]", wanted: int, start: int) -> int | None:
    """Like `numbers.index`, but many times faster, by searching the array's bytes."""
    pattern = re.compile(re.escape(array(numbers.typecode, [wanted]).tobytes()))
    offset = start * numbers.itemsize
    while match := pattern.search(numbers, offset):
        index, misaligned = divmod(match.start(), numbers.itemsize)
        if not misaligned:
            return index
        offset = match.start() + 1
    return None
