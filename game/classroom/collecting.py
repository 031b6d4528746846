"""Finding the learners in a class's folder, and their work wherever and however they saved it."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from ..course.check import is_untouched
from ..course.lesson import Lesson
from ..levels.library import LEVEL_SUFFIXES
from ..programs.facts import MAX_SOURCE_BYTES
from ..support.errors import InputError
from ..support.files import could_not_read, read_text, stamp
from ..support.language import _
from .names import Person, person_in

# What systems and tools leave on a stick. Nobody's work is in these.
CLUTTER = {"__pycache__", "__MACOSX", "$RECYCLE.BIN", "System Volume Information", "site-packages"}
BACKUP = re.compile(
    r"(?i)(?:^|[\s_.(-]+)(?:back-?ups?|bak|copy|old)(?![a-z])[\s\d_.()-]*|[\s_-]*(?:备份|副本)"
)
OLD_VERSION = re.compile(r"(?i)backup|备份|(?<![a-z])(bak|old)(?![a-z])|~$")
PROGRAM = re.compile(r"(?i).*\.pyw?(\.txt|\.bak|\.old|~| ?\(\d+\))?")
MAY_HOLD_WORK = {
    ".zip",
    ".gz",
    ".tgz",
    ".tar",
    ".7z",
    ".rar",
    ".doc",
    ".docx",
    ".rtf",
    ".odt",
    ".ipynb",
    ".lnk",
}


@dataclass
class Work:
    """What was found in one learner's folder."""

    programs: dict[str, tuple[Path, str | InputError]] = field(default_factory=dict)  # By lesson.
    levels: list[Path] = field(default_factory=list)
    skipped: dict[Path, str] = field(default_factory=dict)  # Each with its reason.
    is_whole: bool = True  # False if a folder could not be read.


def learner_folders(folder: Path) -> tuple[list[Path], dict[Path, str]]:
    """The learners' folders, and what was skipped, with the reasons."""
    entries = sorted(filter(is_visible, folder.iterdir()), key=lambda path: path.name.lower())
    names = {path.name.lower() for path in entries}
    learners, skipped = [], {}
    for path in entries:
        original = BACKUP.sub("", path.name).lower()
        if not os.path.isdir(path):
            if PROGRAM.fullmatch(path.name) or path.suffix.lower() in MAY_HOLD_WORK:
                skipped[path] = _("it is not in a learner's folder")
        elif (
            original != path.name.lower()
            and (not original or original in names)
            and not person_in(path).key
        ):
            skipped[path] = _("it looks like a backup. Rename it if it is a learner")
        else:
            learners.append(path)
    return learners, skipped


def check_in_reach(folder: Path) -> None:
    if not os.path.isdir(folder):
        raise InputError(_("The class's folder is out of reach."))


def people_in(folder: Path) -> list[Person]:
    return list(map(person_in, learner_folders(folder)[0]))


def is_visible(path: Path) -> bool:
    return not path.name.startswith((".", "~$")) and path.name not in CLUTTER


def collect(folder: Path, lessons: list[Lesson]) -> Work:
    work = Work()
    versions: dict[Lesson, list[Path]] = {}
    given = {file.name for lesson in lessons if not lesson.is_bundled for file in lesson.maze_files}
    for path in files_in(folder, work):
        if lesson := lesson_of(path, lessons):
            versions.setdefault(lesson, []).append(path)
        elif PROGRAM.fullmatch(path.name):
            work.skipped[path] = _("it is not named after a lesson")
        elif path.suffix.lower() in MAY_HOLD_WORK:
            work.skipped[path] = _("it is not a .py file. Unpack it, or save it as one")
        elif path.suffix.lower() in LEVEL_SUFFIXES and path.name not in given:
            work.levels.append(path)
    for lesson, paths in versions.items():
        choose_version(lesson, paths, folder, work)
    return work


def files_in(folder: Path, work: Work) -> list[Path]:
    def note(error: OSError) -> None:
        work.is_whole = False
        work.skipped[Path(error.filename)] = could_not_read(error.filename, error).message

    files: list[Path] = []
    for place, folders, names in os.walk(folder, onerror=note):
        folders[:] = sorted(name for name in folders if is_visible(Path(name)))
        for link in filter(os.path.islink, (Path(place, name) for name in folders)):
            work.skipped[link] = _("it is a link to another folder")
        files += filter(is_visible, (Path(place, name) for name in sorted(names)))
    return files


def lesson_of(path: Path, lessons: list[Lesson]) -> Lesson | None:
    """`03_for (2).py`, `Copy of 03_for.py` and `03_for.py.txt` are all lesson 3."""
    name = path.name.lower()
    if not (PROGRAM.fullmatch(name) or path.suffix.lower() in ("", ".txt")):
        return None
    spellings = name + "/" + re.sub("[ -]", "_", name)
    named = [lesson for lesson in lessons if lesson.name.lower() in spellings]
    return max(named, key=lambda lesson: len(lesson.name), default=None)


def choose_version(lesson: Lesson, paths: list[Path], folder: Path, work: Work) -> None:
    """The newest that holds any work. Copying renews a file's time, so backups come last."""
    sources: dict[Path, str | InputError] = {}
    for path in paths:
        try:
            source = read_text(path, MAX_SOURCE_BYTES)
        except InputError as error:
            sources[path] = error
            continue
        if path.stem.startswith(f"{lesson.name}-old"):
            work.skipped[path] = _("the learner started this lesson again")
        elif not is_untouched(lesson, source):
            sources[path] = source

    def freshness(path: Path) -> tuple[bool, int, bool]:
        *places, name = path.relative_to(folder).parts
        is_backup = any(map(BACKUP.search, places)) or bool(
            OLD_VERSION.search("/".join([*places, name.lower().replace(lesson.name.lower(), "")]))
        )
        return not is_backup, (stamp(path) or [0])[0], path.name == lesson.file_name

    if sources:
        best = max(sources, key=freshness)
        work.programs[lesson.name] = best, sources[best]
        reason = _("{file} was graded in its place").format(file=best.relative_to(folder))
        work.skipped |= {path: reason for path in sources if sources[path] != sources[best]}
