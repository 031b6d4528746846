"""When the window cannot go on: keep what was unsaved, and say where it is."""

import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import gettempdir
from traceback import format_exception

from ..levels import Level, to_text
from ..support.errors import InputError
from ..support.files import make_folder, save, unused_name
from ..support.jobs import Job
from ..support.language import _
from .base import Screen

COPY_SECONDS = 1.0


def keep(text: str, name: str, folder: Path) -> Path | None:
    """Save in the first place that will have it."""
    for place in (folder, Path.home(), Path(gettempdir())):
        with suppress(InputError):
            make_folder(place)
            path = unused_name(place.absolute() / name)
            save(path, text.encode(errors="replace"))
            return path
    return None


class SafetyCopies:
    """Every unsaved maze has a copy on disk, as a logoff or a flat battery gives no warning."""

    def __init__(self) -> None:
        self._copies: dict[Screen, tuple[Level, Path | None]] = {}
        self._job: Job[None] | None = None
        self._due = 0.0

    def update(self, screens: Iterable[Screen], folder: Path) -> None:
        """Call this every frame."""
        if time.monotonic() >= self._due and (self._job is None or self._job.done):
            self._due, unsaved = time.monotonic() + COPY_SECONDS, unsaved_levels(screens)
            if unsaved != {screen: level for screen, (level, _path) in self._copies.items()}:
                self._job = Job(partial(self._follow, unsaved, folder))

    def leave(self, screens: Iterable[Screen], folder: Path) -> str:
        """Bring the copies up to date for good, and say where they are."""
        if self._job:
            self._job.join()
        self._follow(unsaved_levels(screens), folder)
        copies, self._copies = self._copies.values(), {}
        safe = _("Your unsaved maze is safe in {file}") + "\n"
        return "".join(safe.format(file=path) if path else to_text(level) for level, path in copies)

    def _follow(self, unsaved: dict[Screen, Level], folder: Path) -> None:
        for screen in {*unsaved, *self._copies}:
            level, path = self._copies.pop(screen, (None, None))
            if screen in unsaved:
                if level != unsaved[screen]:
                    path = rewritten(path, to_text(unsaved[screen]), folder)
                self._copies[screen] = unsaved[screen], path
            elif path:
                with suppress(OSError):
                    path.unlink()


def unsaved_levels(screens: Iterable[Screen]) -> dict[Screen, Level]:
    return {screen: level for screen in screens if (level := screen.unsaved_level())}


def rewritten(path: Path | None, text: str, folder: Path) -> Path | None:
    if path:
        with suppress(InputError):
            save(path, text.encode(errors="replace"), replace=True)
            return path
    return keep(text, "rescued-maze.txt", folder)


def report_bug(bug: Exception, folder: Path) -> str:
    path = keep("".join(format_exception(bug)), "mazeball-bug.log", folder)
    return _("It was not your fault. What went wrong is written in {file}").format(file=path or "?")
