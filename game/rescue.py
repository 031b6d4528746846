"""When the window cannot go on: keep what was unsaved, and say where it is."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from .errors import InputError
from .files import make_folder, save, unused_name
from .language import _
from .screens.base import Screen


def keep(text: str, name: str, folder: Path) -> Path | None:
    """Save in the first place that will have it."""
    from tempfile import gettempdir

    for place in (folder, Path.home(), Path(gettempdir())):
        with suppress(InputError):
            make_folder(place)
            path = unused_name(place.absolute() / name)
            save(path, text.encode(errors="replace"))
            return path
    return None


def rescue_levels(screens: Iterable[Screen], folder: Path) -> str:
    report = ""
    for text in filter(None, (screen.rescue() for screen in screens)):
        path = keep(text, "rescued-maze.txt", folder)
        report += (
            _("Your unsaved maze is safe in {file}").format(file=path) + "\n" if path else text
        )
    return report


def report_bug(bug: Exception, folder: Path) -> str:
    from traceback import format_exception

    path = keep("".join(format_exception(bug)), "mazeball-bug.log", folder)
    return _("It was not your fault. What went wrong is written in {file}").format(file=path or "?")
