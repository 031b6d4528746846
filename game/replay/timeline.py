"""The timeline records steps, and shows the maze as it was after any number of them."""

from array import array
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from itertools import compress, count
from math import inf

from ..maze.ball import LINK_SHIFT, Ball
from ..maze.grid import EDGE, MARK_BITS, Maze, Position
from ..maze.steps import ENTER, FOUND, MOVE, NOWHERE, QUEUE, VISIT, Step
from ..support.jobs import checkpoint

STEPS_PER_KEYFRAME = 65_536
STEPS_AT_ONCE = 20_000  # A job that goes through more makes way for frames.
CHUNK = 1024  # Keyframes share the chunks of the grid that did not change between them.


@cache
def one_of(*wanted: int) -> bytes:
    """For `bytes.translate`: it turns those bytes into 1, and all others into 0."""
    return bytes(byte in wanted for byte in range(256))


class Timeline:
    """`position` counts the steps taken: `marks` shows the maze after steps 0 to position - 1."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.marks = bytearray(maze.cells)
        self.position = 0
        self.finished = False
        self.found_at: int | None = None  # The position at which the ball first reaches a goal.
        self.kinds = bytearray()
        self.cells = array("I")
        self.balls = array("I", [maze.start_cell])  # By position.
        self._written = bytearray()  # What each step left in its cell.
        self._gem_cells = set(map(maze.cell, maze.gems))
        self._collected_at: dict[int, int] = {}
        unmarked = memoryview(maze.cells)
        self._keyframes: list[list[memoryview | bytearray]] = [
            [unmarked[at : at + CHUNK] for at in range(0, len(unmarked), CHUNK)]
        ]

    def __len__(self) -> int:
        return len(self.kinds)

    @cached_property
    def latest(self) -> Ball:
        """As it is after the last step recorded. A huge maze opens sooner without it."""
        return Ball(self.maze)

    @property
    def step(self) -> Step | None:
        """The step that was taken last."""
        last = self.position - 1
        return (self.kinds[last], self.cells[last]) if last >= 0 else None

    @property
    def ball(self) -> int:
        return self.balls[self.position]

    def mark(self, cell: int) -> int:
        return self.marks[cell] & MARK_BITS

    def before(self, cell: int) -> int:
        """The cell before this one on the thread, or NOWHERE."""
        move = self.latest.link_moves[self.marks[cell] >> LINK_SHIFT]
        return cell + move if move else NOWHERE

    def extend(self, steps: Iterable[Step]) -> int:
        """Record steps at the end, and say how many there were."""
        steps = list(steps)
        moves = [(index, cell) for index, (_kind, cell) in enumerate(steps) if cell != NOWHERE]
        self.extend_by_kind(bytes([kind for kind, _cell in steps]), moves)
        return len(steps)

    def extend_by_kind(self, kinds: bytes, cells: list[tuple[int, int]]) -> None:
        """`cells` gives the index and the cell of each step that has one. Most lines have none."""
        first, ball, marks = len(self), self.latest, self.latest.marks
        self.kinds += kinds
        self.cells += array("I", [NOWHERE]) * len(kinds)
        self._written += bytes([EDGE]) * len(kinds)
        balls: list[int] = []
        keyframe_due = len(self._keyframes) * STEPS_PER_KEYFRAME - first
        for index, cell in cells:
            if index > len(balls):
                balls += [ball.cell] * (index - len(balls))
            if index >= keyframe_due:
                keyframe_due = self._add_keyframes(first + index) - first
            ball.take(kinds[index], cell)
            balls.append(ball.cell)
            self.cells[first + index], self._written[first + index] = cell, marks[cell]
        self.balls.fromlist(balls + [ball.cell] * (len(kinds) - len(balls)))
        self._add_keyframes(len(self))
        for index, cell in cells if self._gem_cells else ():
            if cell in self._gem_cells and kinds[index] in (ENTER, MOVE, VISIT):
                self._collected_at.setdefault(cell, first + index + 1)
        self.found_at = self.found_at or self.kinds.find(FOUND, first) + 1 or None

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

    def cut(self, length: int) -> None:
        """Forget all the steps after so many."""
        self.seek(min(self.position, length))
        del self.kinds[length:], self.cells[length:], self._written[length:]
        del self.balls[length + 1 :]

    def gems_left(self) -> list[Position]:
        """Those that the ball has not rolled over yet."""
        return [
            gem
            for gem in self.maze.gems
            if self._collected_at.get(self.maze.cell(gem), inf) > self.position
        ]

    def positions_of(self, *kinds: int, after: int = 0) -> Iterator[int]:
        """The position that each step of those kinds leads to."""
        for first in range(after, len(self), STEPS_AT_ONCE):
            checkpoint()
            wanted = self.kinds[first : first + STEPS_AT_ONCE].translate(one_of(*kinds))
            yield from compress(count(first + 1), wanted)

    def first_visit(self, cell: int) -> int | None:
        """The position at which the search first got to a cell."""
        with suppress(ValueError):
            number = self.cells.index(cell)
            while self.kinds[number] not in (ENTER, QUEUE):
                number = self.cells.index(cell, number + 1)
            return number + 1
        return None

    def _add_keyframes(self, position: int) -> int:
        """All those that are due by then. Returns the position of the next."""
        while len(self._keyframes) * STEPS_PER_KEYFRAME <= position:
            marks, chunks = self.latest.marks, zip(count(0, CHUNK), self._keyframes[-1])
            self._keyframes.append(
                [old if marks.startswith(old, at) else marks[at : at + CHUNK] for at, old in chunks]
            )
        return len(self._keyframes) * STEPS_PER_KEYFRAME
