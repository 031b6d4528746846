"""Asking where to save, for every screen that saves something."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..export.formats import FORMATS, exported
from ..levels import Level
from ..replay.recording import Recording
from ..support.errors import InputError
from ..support.files import make_folder, save, unused_name
from ..support.language import _
from ..ui.controls import Action, Command
from ..ui.dialogs import Menu, Prompt, Question
from .base import Desk

Write = Callable[[Path, bool], object]  # Takes the path, and whether it may replace a file there.

NOT_IN_NAMES = re.compile(r'[\\/:*?"<>|\x00-\x1f]')  # By Windows's rules, as USB sticks travel.
DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def ask_where(
    desk: Desk, title: str, suffix: str, write: Write, folder: Path | None = None
) -> None:
    home = folder or desk.folder
    stem = NOT_IN_NAMES.sub("", title).strip(" .")[:60].replace(" ", "-").lower() or "maze"

    def chosen(name: str) -> None:
        path = home / os.path.expanduser(name if name.lower().endswith(suffix) else name + suffix)
        if NOT_IN_NAMES.search(path.name) or DEVICES.fullmatch(path.name) or path.name == suffix:
            raise InputError(_("a file cannot have this name. Use letters and digits."), name)
        if os.path.lexists(path):
            text = _("There is already a file called {file}.").format(file=path.name)
            ask_before_replacing(desk, text, again, partial(write, path, True))
        else:
            make_folder(path.parent)
            write(path, False)

    def again() -> None:
        note = _("It goes into {folder}, unless you type a whole path.").format(
            folder=home.absolute()
        )
        desk.overlay.ask(
            Prompt(_("Save as"), note, unused_name(home / (stem + suffix)).name, chosen)
        )

    again()


def ask_to_save(
    desk: Desk, unsaved: Level | None, save_then: Callable[[Action], object], leave: Action
) -> None:
    if unsaved is None:
        leave()
        return
    text = _("“{title}” is not saved.").format(title=unsaved.title)
    choices = (
        (_("Save"), partial(save_then, leave)),
        (_("Throw it away"), leave),
        (_("Cancel"), None),
    )
    desk.overlay.ask(Question(_("Save your maze?"), text, *choices))


def ask_before_replacing(
    desk: Desk, why: str, rename: Callable[[], object], replace: Callable[[], object]
) -> None:
    choices = (_("Use another name"), rename), (_("Replace it"), replace), (_("Cancel"), None)
    desk.overlay.ask(Question(_("Replace the file?"), why, *choices))


def share_command(desk: Desk, title: str, start: Callable[[], Recording]) -> Command:
    def write(suffix: str, path: Path, replace: bool) -> None:
        def finish(data: bytes) -> None:
            save(path, data, replace=replace)
            desk.overlay.toast(_("Saved {file}").format(file=path))

        desk.overlay.wait(_("Drawing"), partial(exported, suffix, start, title), finish)

    def choose() -> None:
        formats = [
            Command(
                str(number),
                _(label),
                partial(ask_where, desk, title, suffix, partial(write, suffix)),
            )
            for number, (suffix, label) in enumerate(FORMATS.items(), 1)
        ]
        desk.overlay.ask(Menu(_("Share"), formats))

    return Command("ctrl+e", _("Share: GIF, picture or worksheet"), choose, in_menu=True)
