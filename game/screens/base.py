"""What every screen is, and what it may ask of the application."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

import pygame

from ..board.sounds import Sounds
from ..levels import Level
from ..maze.grid import Maze
from ..ui.canvas import Canvas
from ..ui.controls import Action, Command
from ..ui.dialogs import Dialog
from ..ui.widgets import Bar

if TYPE_CHECKING:
    from ..course.lesson import Lesson
    from ..course.workbook import Workbook

Result = TypeVar("Result")


class Host(Protocol):
    folder: Path  # Where the user's own files are.
    speed: float | None
    sounds: Sounds
    skin: pygame.Surface | None

    def watch(self, level: Level, solver: str = "backtrack") -> None: ...
    def play(self, level: Level) -> None: ...
    def build(self, level: Level) -> None: ...
    def race(self, level: Level) -> None: ...
    def orders(self, level: Level) -> None: ...
    def program(self, path: Path, maze: Maze | None = None) -> None: ...
    def lessons(self, workbook: "Workbook | None" = None) -> None: ...
    def lesson(self, workbook: "Workbook", lesson: "Lesson") -> None: ...
    def use_folder(self, folder: Path) -> None: ...
    def back(self) -> None: ...

    def ask(self, dialog: Dialog) -> None: ...
    def show_help(self) -> None: ...
    def toast(self, text: str) -> None: ...
    def wait(
        self, title: str, work: Callable[[], Result], then: Callable[[Result], object]
    ) -> None: ...
    def top_bar(self, canvas: Canvas, back_label: str = "") -> Bar: ...


class Screen(ABC):
    is_home = False

    def __init__(self, host: Host) -> None:
        self.host = host

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def commands(self) -> list[Command]: ...

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether there is anything new to draw."""
        return False

    def work(self, seconds: float) -> bool:
        """Use the spare time between two frames. Says whether there was anything to do."""
        return False

    def accept(self, path: Path) -> bool:
        """Offered a dropped file, says whether it has a use of its own for it."""
        return False

    def unsaved_level(self) -> Level | None:
        return None

    def confirm_leaving(self, leave: Action) -> None:
        leave()

    def resume(self) -> None:  # noqa: B027 - most screens need not know.
        """The screen that covered this one has closed."""

    def close(self) -> None:  # noqa: B027
        """Let go of processes and jobs."""
