"""Finding levels: a file, a bundled name, or all those in a folder."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from itertools import filterfalse
from pathlib import Path

from ..support.errors import InputError
from ..support.files import read_text, stamp
from ..support.folders import ASSETS
from ..support.language import _
from .level import NO_HINTS, Level, Reading
from .lines import split_document
from .reader import read, title_of

DEFAULT_LEVEL = "wrong-turns"
MAX_BYTES = 72_000_000  # Room for the largest maze at four bytes a cell.
LEVEL_SUFFIXES = {".txt", ".csv", ".tsv", ".map", ".maze", ".maz", ".lay", ".ber"}
WORD, LEAST_WORDS = re.compile(r"[^\W\d]{2,}"), 5
PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\x00{4}", re.DOTALL)


@cache
def bundled() -> dict[str, Path]:
    """The bundled levels by name. The number in each file's name only sets their order."""
    files = sorted((ASSETS / "levels").glob("*.txt"))
    return {file.stem.partition("-")[2]: file for file in files}


@cache
def all_bundled() -> dict[str, Path]:
    """The lessons' mazes can be opened by name too."""
    return {file.stem: file for file in ASSETS.glob("lessons/*/mazes/*.txt")} | bundled()


def load_bundled(name: str, reading: Reading = NO_HINTS) -> Level:
    level = read(all_bundled()[name].read_text("utf-8"), name, reading)
    return replace(
        level, title=_(level.title) or name, bundled_name=name if reading == NO_HINTS else ""
    )


def bundled_title(name: str) -> str:
    return _(title_of(split_document(bundled()[name].read_text("utf-8")), [])) or name


def load(
    name: str | os.PathLike[str],
    *,
    start: str | None = None,
    goal: str | None = None,
    wall: str | None = None,
    folder: Path = Path(),
) -> Level:
    """The level in a file, looked for from `folder`, or else the bundled level of that name."""
    name, reading = os.fspath(name), Reading(start, goal, wall)
    path = folder / name
    if own := own_file(path):
        return load_file(own, reading)
    known = all_bundled()
    if (tidied := re.sub(r"[\s_]", "-", name.lower())) in known:
        return load_bundled(tidied, reading)
    if os.path.isdir(path):
        raise InputError(_("this is a folder. Name a level file in it."), str(path))

    message = _("there is no such file, and no bundled level of that name.")
    nearby = [os.path.join(os.path.dirname(name), file.name) for file in level_files(path.parent)]
    for meant in get_close_matches(name, [*known, *nearby], n=1):
        message += " " + _("Did you mean “{name}”?").format(name=meant)
    raise InputError(message, name)


def own_file(path: Path) -> Path | None:
    """The user's file of that name, which may leave out its ending, as Windows hides those."""
    if os.path.exists(path) and not os.path.isdir(path):
        return path
    named = [file for file in level_files(path.parent) if file.stem.lower() == path.name.lower()]
    return min(filter(os.path.isfile, named), key=lambda file: file.suffix != ".txt", default=None)


def load_file(path: Path, reading: Reading = NO_HINTS) -> Level:
    when_read = stamp(path)
    if is_picture(path):
        from .pictures.reader import read_picture  # Pillow takes a while to load.

        try:
            level = read_picture(path, reading)
        except InputError as error:
            error.file = str(path)
            raise
    else:
        level = read(read_text(path, MAX_BYTES), str(path), reading)
    return replace(level, path=path, stamp=when_read, title=level.title or path.stem)


def is_picture(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return PICTURE.match(file.read(16)) is not None
    return False


def level_files(folder: Path) -> list[Path]:
    """The files in a folder that are probably levels. A folder that cannot be read has none."""
    try:
        files = [file for file in folder.iterdir() if file.suffix.lower() in LEVEL_SUFFIXES]
    except OSError, ValueError:
        return []
    visible = (file for file in files if not file.name.startswith((".", "~$")))
    return sorted(filterfalse(is_a_report, visible), key=lambda file: file.name.lower())


def is_a_report(file: Path) -> bool:
    """A spreadsheet with words under its headings, such as the one about a class."""
    with suppress(OSError):
        if file.suffix.lower() == ".csv" and file.is_file():
            with file.open(encoding="utf-8-sig", errors="replace") as sheet:
                headings, first = (set(WORD.findall(sheet.readline(2000))) for _row in range(2))
                return len(headings) >= LEAST_WORDS and bool(first - headings)
    return False
