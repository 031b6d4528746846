"""Asking where to save, for every screen that saves something."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..export.formats import FORMATS, exported
from ..levels import Level, own_file, to_text
from ..levels.formats.message import packed
from ..levels.level import NO_HINTS
from ..narration.play import opening_lines
from ..replay.recording import Recording
from ..support.errors import InputError
from ..support.files import DEVICES, NOT_IN_NAMES, file_stem, make_folder, save, stamp, unused_name
from ..support.language import _
from ..ui.clipboard import put_on_clipboard
from ..ui.controls import Action, Command
from ..ui.dialogs import Menu, Prompt, Question
from .base import Desk
from .places import Program

Write = Callable[[Path, bool], object]  # Takes the path, and whether it may replace a file there.


def typed_path(text: str) -> Path:
    """Windows puts quotation marks round a path that is copied."""
    return Path(os.path.expanduser(text.strip('"'))).absolute()


def ask_where(
    desk: Desk, title: str, suffix: str, write: Write, folder: Path | None = None
) -> None:
    home = folder or desk.folder
    stem = file_stem(title)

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


def name_beside(program: Path, level: Level) -> str:
    """The name by which a program can open a level. If there is none, a copy is saved beside it."""
    if level.bundled_name and not own_file(program.parent / level.bundled_name):
        return level.bundled_name
    if (
        level.path
        and level.path.parent.absolute() == program.parent.absolute()
        and level.reading == NO_HINTS
    ):
        return level.path.name
    copy = unused_name(program.with_suffix(".txt"))
    save(copy, to_text(Level(level.maze, level.title)).encode())
    return copy.name


def new_program(desk: Desk, level: Level, title: str) -> None:
    make_folder(desk.folder)
    path = unused_name(desk.folder / f"{file_stem(title)}.py")
    save(path, "\n".join([*opening_lines(name_beside(path, level)), ""]).encode())
    desk.go(Program(path, runs_at_once=False))


def program_command(desk: Desk, level: Callable[[], Level]) -> Command:
    def write() -> None:
        new_program(desk, level(), level().title)

    return Command("ctrl+n", _("Write a program for this maze"), write, in_menu=True)


def copy_command(desk: Desk, level: Callable[[], Level]) -> Command:
    def copy() -> None:
        put_on_clipboard(packed(level()))
        desk.overlay.toast(_("Copied. Paste it into a message. Your friend opens it with Ctrl+V."))

    return Command("ctrl+c", _("Copy the maze for a friend"), copy, in_menu=True)


def save_by_title(desk: Desk, level: Level) -> Level:
    """In the user's folder, under a name that is free."""
    make_folder(desk.folder)
    path = unused_name(desk.folder / f"{file_stem(level.title)}.txt")
    save(path, to_text(level).encode())
    desk.overlay.toast(_("Saved {file}").format(file=path))
    return Level(level.maze, level.title, level.order, path=path, stamp=stamp(path))


def offer_formats(
    desk: Desk,
    heading: str,
    title: str,
    formats: dict[str, str],
    make: Callable[[str], bytes],
    note: str = "",
) -> None:
    """Ask which kind of file and where, and then `make` it. `formats` are labels, by suffix."""

    def write(suffix: str, path: Path, replace: bool) -> None:
        def finish(data: bytes) -> None:
            save(path, data, replace=replace)
            desk.overlay.toast(_("Saved {file}").format(file=path))

        desk.overlay.wait(heading, partial(make, suffix), finish)

    choices = [
        Command(str(n), _(label), partial(ask_where, desk, title, suffix, partial(write, suffix)))
        for n, (suffix, label) in enumerate(formats.items(), 1)
    ]
    desk.overlay.ask(Menu(heading, choices, note))


def share_command(desk: Desk, title: str, start: Callable[[], Recording]) -> Command:
    make = partial(exported, start=start, title=title)
    choose = partial(offer_formats, desk, _("Share"), title, FORMATS, make)
    return Command("ctrl+e", _("Share: GIF, picture or worksheet"), choose, in_menu=True)
