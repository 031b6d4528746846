"""A maze that has come from somebody else. It is a puzzle, so it must not solve itself."""

from collections.abc import Callable
from functools import partial

from ..levels import Level, bundled, level_files, load_bundled, load_file
from ..levels.char_grid import Unexplained
from ..levels.library import bundled_title
from ..support.files import newest_first
from ..support.language import _
from ..ui.controls import Action, Command
from ..ui.dialogs import Menu, Question
from .base import Desk
from .places import Explain, Play, Watch
from .saving import new_program, save_by_title

MOST_OWN_LEVELS = 25


def open_level(
    desk: Desk, title: str, load: Callable[[], Level], then: Callable[[Level], object]
) -> None:
    """If only the meaning of its characters is in doubt, the user is asked."""

    def attempt() -> Level | Unexplained:
        try:
            return load()
        except Unexplained as error:
            return error

    def finish(result: Level | Unexplained) -> None:
        if isinstance(result, Level):
            then(result)
        else:
            desk.go(Explain(result.chars, title))

    desk.overlay.wait(_("Reading"), attempt, finish)


def choose_level(
    desk: Desk, heading: str, then: Callable[[Level], object], *first: Command
) -> None:
    """Among the user's newest, and the bundled ones."""
    files = newest_first(level_files(desk.folder))[:MOST_OWN_LEVELS]
    loads = [(file.name, partial(load_file, file)) for file in files]
    loads += [(bundled_title(name), partial(load_bundled, name)) for name in bundled()]
    choices = [
        Command("", name, partial(desk.overlay.wait, _("Reading"), load, then))
        for name, load in loads
    ]
    desk.overlay.ask(Menu(heading, [*first, *choices]))


def offer_maze(desk: Desk, level: Level, text: str = "", *more: tuple[str, Action]) -> None:
    size = _("{rows} rows and {cols} columns. What would you like to do with it?")
    choices = (
        (_("Play"), partial(desk.go, Play(level))),
        (_("Watch"), partial(desk.go, Watch(level))),
        (_("Program"), partial(new_program, desk, level, level.title)),
    )
    if level.is_pasted:
        more = (_("Save"), lambda: offer_maze(desk, save_by_title(desk, level))), *more
    if level.chars:
        text = " ".join(level.notes)
        more = (
            (_("Read it another way"), partial(desk.go, Explain(level.chars, level.title))),
            *more,
        )
    lines = filter(None, (text, size.format(rows=level.maze.rows, cols=level.maze.cols)))
    desk.overlay.ask(Question(level.title, "\n".join(lines), *choices, *more, (_("Not now"), None)))
