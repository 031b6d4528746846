"""The Class menu: joining one, leading one, and its gallery."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..classroom.handouts import show_in_gallery
from ..levels import Level
from ..support.errors import InputError
from ..support.language import _
from ..support.settings import default_folder, own_class, recall, remember, remembered_class
from ..ui.controls import Action, Command
from ..ui.dialogs import Menu, Prompt
from .base import Desk
from .places import Classroom, Gallery, Lessons, Place, Who
from .saving import typed_path


def show_class_menu(desk: Desk) -> None:
    def leave() -> None:
        remember("class", "")
        desk.sit(None)
        desk.start_over()

    known = remembered_class()
    join = partial(ask_for_class, desk, _("Join a class"), known, Who)
    board = recall().get("board") or known or default_folder()
    lead = partial(ask_for_class, desk, _("The leader's board"), board, Classroom)
    choices = [Command("j", _("Join a class"), join), Command("b", _("The leader's board"), lead)]
    choices += gallery_commands(desk) + [Command("l", _("Leave the class"), leave)] * (
        known != own_class()
    )
    note = _("A class is a folder that all the laptops can open, such as one on a shared drive.")
    desk.overlay.ask(Menu(_("Class"), choices, note))


def ask_for_class(desk: Desk, title: str, usual: object, place: Callable[[Path], Place]) -> None:
    def go(folder: Path) -> None:
        def check() -> Place:
            if not os.path.isdir(folder):
                raise InputError(_("there is no such folder."), str(folder))
            return place(folder)

        desk.overlay.wait(_("Reading"), check, desk.go)

    note = _("Type or paste the path of the class's folder.")
    desk.overlay.ask(Prompt(title, note, str(usual or ""), lambda text: go(typed_path(text))))


def gallery_commands(desk: Desk) -> list[Command]:
    """None for somebody who is in no class."""
    folder = desk.seat and desk.seat.class_folder
    return [Command("g", _("Gallery"), partial(desk.go, Gallery(folder)))] if folder else []


def share_commands(
    desk: Desk, level: Callable[[], Level], ask_title: Callable[[Action], None]
) -> list[Command]:
    def share() -> None:
        if desk.seat and level().maze.fingerprint in desk.seat.taken_down:
            raise InputError(_("your leader has taken this maze down. Change it, or draw another."))
        show_in_gallery(desk.folder, level())
        desk.overlay.toast(_("It is in the class's gallery."))

    command = Command("ctrl+g", _("Share with the class"), partial(ask_title, share), in_menu=True)
    return [command] if gallery_commands(desk) else []


def open_lessons(desk: Desk) -> None:
    """A folder that was named on the command line is somebody's already."""
    is_open_to_all = (desk.seat and desk.seat.was_chosen) or desk.folder == default_folder()
    desk.go(Who() if is_open_to_all else Lessons())
