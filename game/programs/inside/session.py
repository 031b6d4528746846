"""The program that is running in this process, as far as its commands need to know."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...maze.grid import Maze

if TYPE_CHECKING:
    from .world import World


@dataclass
class Session:
    emit: Callable[[Iterable[Any]], None]
    folder: Path
    forced_maze: Maze | None
    world: "World | None" = None
    on_first_mark: Callable[[], None] = lambda: None
    has_printed: bool = False
    said: list[str] = field(default_factory=list)


current: Session | None = None  # None unless Mazeball itself started the program.
