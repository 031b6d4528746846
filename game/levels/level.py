"""A level: a maze, and what its file says about it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ..maze.directions import TEXTBOOK_ORDER, Order
from ..maze.grid import Maze
from .char_grid import CharGrid


class Reading(NamedTuple):
    """What the user said about a file's private conventions."""

    start: str | None = None
    goal: str | None = None
    wall: str | None = None


NO_HINTS = Reading()


@dataclass(frozen=True)
class Level:
    maze: Maze
    title: str = ""
    order: Order = TEXTBOOK_ORDER
    notes: tuple[str, ...] = ()  # What the reader had to assume.
    path: Path | None = None  # None for a bundled, pasted or generated level.
    stamp: tuple[int, int] | None = None  # Of the file when it was read.
    is_pasted: bool = False  # Then no file holds it.
    bundled_name: str = ""
    reading: Reading = NO_HINTS
    header: tuple[str, ...] = ()  # The lines round the grid that saving must keep.
    plain: bool = True  # Whether the file is a drawing such as Mazeball itself saves.
    is_picture: bool = False
    chars: CharGrid | None = field(default=None, compare=False)  # If anything had to be assumed.

    def with_order(self, order: Order) -> Level:
        return replace(self, order=order)
