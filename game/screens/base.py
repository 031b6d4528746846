"""What every screen is, and what all screens share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from ..board.ball import COLOURS, Skin, load_skin
from ..board.sounds import Sounds
from ..classroom.seat import Seat
from ..levels import Level
from ..panels.badge import draw_badge
from ..programs.process.runner import Runner
from ..support.language import _
from ..support.settings import default_folder
from ..ui.canvas import Canvas
from ..ui.controls import Action, Command
from ..ui.dialogs import Dialog
from ..ui.keyboard import Focus
from ..ui.overlay import Overlay
from ..ui.widgets import Bar
from .places import Place


@dataclass
class Desk:
    """The user's things, and the ways in which a screen can reach the user."""

    overlay: Overlay
    go: Callable[[Place], None]
    back: Action
    start_over: Action  # Closes every screen, and opens Home.
    show_help: Action
    show_menu: Action
    folder: Path = field(init=False)  # Where the user's own files are.
    skin: Skin = None
    speed: float | None = None
    sounds: Sounds = field(default_factory=Sounds)
    runner: Runner = field(default_factory=lambda: Runner(keeps_warm=True))
    seat: Seat | None = None  # Whoever is doing the lessons.

    def use_folder(self, folder: Path) -> None:
        colour = COLOURS[self.seat.person.ball] if self.seat else None
        self.folder, self.skin = folder, load_skin(folder / "ball.png") or colour

    def sit(self, seat: Seat | None) -> None:
        if self.seat and self.seat is not seat:
            self.seat.leave()
        self.seat = seat
        self.use_folder(seat.workbook.folder if seat else default_folder())


class Screen(ABC):
    is_home = is_in_the_course = False
    is_above_home = True

    def __init__(self, desk: Desk) -> None:
        self.desk, self.overlay = desk, desk.overlay

    @property
    def focus(self) -> Focus | None:
        """Whatever on it has the keyboard."""
        return None

    @property
    def has_unsaved_work(self) -> bool:
        return self.unsaved_level() is not None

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

    def help(self, show_keys: Action) -> Dialog | None:
        """Its own help, if it has more to tell than its keys."""
        return None

    def unsaved_level(self) -> Level | None:
        return None

    def confirm_leaving(self, leave: Action) -> None:
        leave()

    def cover(self) -> None:  # noqa: B027
        """Another screen is about to open in front of this one."""

    def resume(self) -> None:  # noqa: B027 - most screens need not know.
        """The screen that covered this one has closed."""

    def close(self) -> None:  # noqa: B027
        """Let go of processes and jobs."""

    def top_bar(self, canvas: Canvas, back_label: str = "") -> Bar:
        bar = Bar(canvas)
        bar.pill(back_label or (_("Menu") if self.is_above_home else _("Back")), self.desk.back)
        bar.pill(_("Help"), self.desk.show_help, at_right=True)
        bar.pill(_("More"), self.desk.show_menu, at_right=True)
        if self.desk.seat:
            draw_badge(bar, self.desk.seat, self.desk.skin)
        return bar
