"""The maze itself.

People name a place by its *position*, (row, column). The code names it by its *cell*: an index
into one flat run of bytes. A ring of EDGE surrounds the grid, so no search needs a bounds check.
"""

__lazy_modules__ = ["hashlib"]  # A program's process seldom needs it, and starts sooner.

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from itertools import pairwise
from mmap import mmap

from ..support.errors import InputError
from ..support.language import _
from .directions import Direction, Order

Position = tuple[int, int]
Marks = bytes | bytearray  # Laid out like a maze's cells.

FLOOR, WALL, PATH, DEAD_END = 0, 1, 2, 3  # The textbook's marks.
QUEUED, SEARCHED, WON, EDGE = 4, 5, 6, 7
MARK_BITS = 0b111  # A timeline keeps more in a cell's other bits.
DIGITS = b"01233321" * 32  # For bytes.translate: each mark as the textbook would print it.

MAX_CELLS = 4096 * 4096


@dataclass(frozen=True)
class Maze:
    rows: int
    cols: int
    cells: bytes  # (rows + 2) * (cols + 2) of FLOOR, WALL and EDGE
    start: Position
    goals: tuple[Position, ...]
    gems: tuple[Position, ...] = ()  # They lie on floor, and only programs care about them.

    @classmethod
    def from_rows(
        cls, rows: Iterable[Sequence[int]], start: Position, goals: Iterable[Position]
    ) -> Maze:
        """Make a maze from equally long rows of 0 (floor) and 1 (wall)."""
        try:
            lines = [bytearray(row) for row in rows]
        except TypeError, ValueError:
            lines = []
        if len(set(map(len, lines))) != 1 or any(line.translate(None, b"\0\1") for line in lines):
            raise InputError(_("a maze needs rows of the same length, holding only 0 and 1."))
        side = bytes([EDGE])
        rim = side * (len(lines[0]) + 3)
        cells = rim + (side * 2).join(lines) + rim
        maze = cls(len(lines), len(lines[0]), cells, start, tuple(goals))
        for position in (start, *maze.goals):
            if not maze.is_open(position):
                message = _("{position} is a wall or outside the maze. Choose a floor cell.")
                raise InputError(message.format(position=position))
        return maze

    def with_cells(self, cells: Iterable[int], mark: int) -> Maze:
        """A huge maze is copied just once, and not at all if nothing changes."""
        changed = sorted({cell for cell in cells if self.cells[cell] != mark})
        whole, cuts = memoryview(self.cells), pairwise([-1, *changed, len(self.cells)])
        kept = [whole[after + 1 : before] for after, before in cuts]
        return replace(self, cells=bytes([mark]).join(kept)) if changed else self

    def with_gems(self, gems: Iterable[Position]) -> Maze:
        """Any that would be in a wall, under the ball or under a flag are left out."""
        free = set(filter(self.is_open, gems)) - {self.start, *self.goals}
        return replace(self, gems=tuple(sorted(free))) if free or self.gems else self

    def __repr__(self) -> str:
        return f"<Maze {self.rows}x{self.cols} from {self.start}>"

    @property
    def width(self) -> int:
        return self.cols + 2

    @property
    def start_cell(self) -> int:
        return self.cell(self.start)

    @cached_property
    def goal_cells(self) -> frozenset[int]:
        return frozenset(map(self.cell, self.goals))

    @cached_property
    def fingerprint(self) -> str:
        """The same for the same puzzle, whatever its file is called."""
        ends = repr((self.cols, self.start, sorted(self.goals))).encode()
        return sha256(self.cells + ends).hexdigest()[:16]

    @cached_property
    def has_open_border(self) -> bool:
        first, last = self.cell((0, 0)), self.cell((self.rows - 1, self.cols - 1))
        return (
            FLOOR in self.cells[first : first + self.cols]
            or FLOOR in self.cells[last - self.cols : last + 1]
            or FLOOR in self.cells[first :: self.width]
            or FLOOR in self.cells[last :: -self.width]
        )

    def cell(self, position: Position) -> int:
        row, col = position
        return (row + 1) * self.width + col + 1

    def position(self, cell: int) -> Position:
        row, col = divmod(cell, self.width)
        return row - 1, col - 1

    def contains(self, position: Position) -> bool:
        row, col = position
        return 0 <= row < self.rows and 0 <= col < self.cols

    def is_open(self, position: Position) -> bool:
        return self.contains(position) and self.cells[self.cell(position)] == FLOOR

    def move(self, direction: Direction) -> int:
        """What to add to a cell to get its neighbour in that direction."""
        d_row, d_col = direction
        return d_row * self.width + d_col

    def moves(self, order: Order) -> tuple[int, ...]:
        return tuple(map(self.move, order))

    def direction(self, here: int, there: int) -> Direction | None:
        """The way from one cell to the next, or None if they are not neighbours."""
        return next((way for way in Direction if here + self.move(way) == there), None)

    def zeros(self) -> memoryview:
        """A number for each cell. Only the parts that get used take any time or memory."""
        return memoryview(mmap(-1, 4 * len(self.cells))).cast("I")

    def split(self, cells: Marks) -> list[bytes]:
        """Cut anything laid out like `self.cells` into rows, leaving out the ring."""
        starts = range(self.width + 1, self.width * (self.rows + 1), self.width)
        return [bytes(cells[start : start + self.cols]) for start in starts]

    def digits(self, marks: Marks) -> list[str]:
        """The textbook's map: a string of 0, 1, 2 and 3 for each row."""
        return [row.decode() for row in self.split(marks.translate(DIGITS))]
