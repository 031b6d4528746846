"""What a user has said about a grid whose characters Mazeball does not know."""

from dataclasses import dataclass, field, replace
from itertools import islice

from ..maze.grid import FLOOR, WALL, Maze, Position
from .char_grid import CharGrid
from .legend import FLOORS, GEMS

MOST_GUESSES = 100


@dataclass
class Explanation:
    chars: CharGrid
    walls: set[str] = field(default_factory=set)
    start: Position | None = None
    goal: Position | None = None

    @classmethod
    def as_far_as_known(cls, chars: CharGrid) -> Explanation:
        """In Mazeball's own characters, the wall and the ends need no pointing out."""
        if "#" not in chars.rows[0]:
            return cls(chars)
        start, goal = (
            next(((r, row.index(mark)) for r, row in enumerate(chars.rows) if mark in row), None)
            for mark in "SG"
        )
        return cls(chars, {"#"}, start, goal)

    def guesses(self) -> list[Position]:
        """The first cells that are taken for plain floor, though they are not drawn as floor."""
        known, ends = {*self.walls, *FLOORS, *GEMS}, (self.start, self.goal)
        rows = ((r, row) for r, row in enumerate(self.chars.rows) if not known.issuperset(row))
        odd = ((r, c) for r, row in rows for c, char in enumerate(row) if char not in known)
        return list(islice((position for position in odd if position not in ends), MOST_GUESSES))

    def char_at(self, position: Position) -> str:
        return self.chars.rows[position[0]][position[1]]

    def toggle_wall(self, position: Position) -> None:
        """For every cell that has the same character."""
        self.walls ^= {self.char_at(position)}
        self.start, self.goal = (
            end if end and self.is_open(end) else None for end in (self.start, self.goal)
        )

    def is_open(self, position: Position) -> bool:
        return self.char_at(position) not in self.walls

    def maze(self) -> Maze:
        """Until there is a start, the ball waits in the corner, even if that is a wall."""
        rows = self.chars.rows
        meaning = {ord(char): WALL if char in self.walls else FLOOR for char in set().union(*rows)}
        empty = Maze.from_rows([bytes(len(rows[0]))] * len(rows), (0, 0), [])
        cells = bytearray(empty.cells)
        for number, row in enumerate(rows):
            first = empty.cell((number, 0))
            cells[first : first + len(row)] = row.translate(meaning).encode()
        maze = replace(
            empty,
            cells=bytes(cells),
            start=self.start or (0, 0),
            goals=(self.goal,) if self.goal else (),
        )
        holding = ((r, row) for r, row in enumerate(rows) if any(gem in row for gem in GEMS))
        return maze.with_gems(
            (r, c) for r, row in holding for c, char in enumerate(row) if char in GEMS
        )
