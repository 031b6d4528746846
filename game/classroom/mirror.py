"""A learner's folder on the laptop, kept in step with the one in the class.

Each file is compared with what both sides last agreed on. The side that has changed since is
copied to the other. If both have, both are kept.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from itertools import zip_longest
from pathlib import Path

from ..course.check import is_untouched
from ..course.lesson import Lesson
from ..course.progress import Progress
from ..editing.versions import keep_version
from ..programs.source import lines_of
from ..support.errors import InputError
from ..support.files import OWN_FOLDER, read_bytes, read_note, save, save_note, stamp
from ..support.settings import laptop_folder
from .handouts import GALLERY

NOTE = Path(OWN_FOLDER, "mirror.json")
LARGEST_FILE = 80_000_000
MOST_REMEMBERED = 20

Difference = tuple[int, str, str]  # A line's number, and its text here and there.


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def mirrors() -> Path:
    """This laptop's copies. Each goes by its learner's key, as a stick's letter may change."""
    return laptop_folder() / "learners"


def original_of(folder: Path) -> Path | None:
    with suppress(OSError, LookupError):
        if folder.is_relative_to(laptop_folder()):
            return Path(str((read_note(folder / NOTE) or {})["folder"]))
    return None


def was_ever_sent(folder: Path) -> bool:
    return bool((read_note(folder / NOTE) or {}).get("agreed"))


class Mirror:
    def __init__(self, here: Path, there: Path, laptop: str, lessons: list[Lesson]) -> None:
        self.here, self.there, self._laptop = here, there, laptop
        self._lessons = {lesson.file_name: lesson for lesson in lessons}
        self._agreed: dict[str, list[str]] = {}  # By file: its versions, the latest last.
        with suppress(OSError):
            note = read_note(here / NOTE) or {}
            is_same = Path(str(note.get("folder"))).name == there.name
            self._agreed = note.get("agreed", {}) if is_same else {}
        self._stamps: dict[str, object] = {}  # Of both sides, when they were last compared.
        self.apart: dict[str, Difference] = {}  # The files that both sides have changed.
        self.choices: dict[str, bool] = {}  # For those: whether the learner wants this laptop's.
        self.stars: dict[str, int] = {}
        self._star_stamps: object = None
        self._has_met = False
        self._save()

    def name_there(self, name: str) -> str:
        return self._backup_of(name) if name in self.apart else name

    def _backup_of(self, name: str) -> str:
        path = Path(name)
        return path.with_name(f"{path.stem} (backup {self._laptop}){path.suffix}").as_posix()

    def keep_in_step(self, between_files: Callable[[], object]) -> None:
        """A file that cannot be copied holds up no other, but is an error at the end."""
        ours, theirs, before = files_in(self.here), files_in(self.there), repr(self._agreed)
        failure: Exception | None = None
        for name in sorted({*ours, *theirs}):
            stamps = ours.get(name), theirs.get(name)
            if self._stamps.get(name) != stamps or name in self.choices:
                between_files()
                try:
                    self._settle(name)
                    self._stamps[name] = stamps
                except (OSError, InputError) as error:
                    failure = error
        if repr(self._agreed) != before:
            self._save()
        self._share_stars()
        if failure:
            raise failure

    def _settle(self, name: str) -> None:
        ours, theirs = contents(self.here / name), contents(self.there / name)
        versions, keeps_ours = self._agreed.get(name, []), self.choices.pop(name, None)
        last = versions[-1].partition(" ")[0] if versions else None
        self.apart = {other: lines for other, lines in self.apart.items() if other != name}
        if ours is None and theirs is not None:
            if last == digest(theirs) and Path(name).suffix != ".py":
                (self.there / name).unlink()  # Mazeball removes its own copies of unsaved mazes.
                del self._agreed[name]
            else:
                self._fetch(name, ours, theirs)
        elif ours is None:
            return
        elif ours == theirs:
            self._agree(name, ours)
        elif theirs is None or last == digest(theirs) or self._is_stale(name, theirs):
            self._send(name, ours)
            self._agree(name, ours)
        elif last == digest(ours) or self._is_starter(name, ours) or keeps_ours is False:
            self._fetch(name, ours, theirs)
        elif keeps_ours:
            self._send(self._backup_of(name), theirs)
            self._send(name, ours)
            self._agree(name, ours)
        else:
            self._send(self._backup_of(name), ours)
            self._keep(name, theirs)
            self.apart = self.apart | {name: first_difference(ours, theirs)}

    def _is_stale(self, name: str, data: bytes) -> bool:
        """A drive may come back with a file that we have seen, time and all, and moved on from."""
        return self._version(name, data) in self._agreed.get(name, []) or self._is_starter(
            name, data
        )

    def _version(self, name: str, data: bytes) -> str:
        return f"{digest(data)} {stamp(self.there / name)}"

    def _is_starter(self, name: str, data: bytes) -> bool:
        """Two laptops may each write a lesson's starter. That is nobody's work."""
        lesson = None if name in self._agreed else self._lessons.get(name)
        return lesson is not None and is_untouched(lesson, data.decode(errors="replace"))

    def _send(self, name: str, data: bytes) -> None:
        if contents(self.there / name) != data:
            for folder in reversed(Path(name).parents[:-1]):
                (self.there / folder).mkdir(exist_ok=True)
            save(self.there / name, data, replace=True)

    def _fetch(self, name: str, ours: bytes | None, theirs: bytes) -> None:
        if ours is not None:  # Another laptop may have saved in the same instant as this one.
            self._keep(name, ours)
        if contents(self.here / name) == ours:
            (self.here / name).parent.mkdir(parents=True, exist_ok=True)
            save(self.here / name, theirs, replace=True)
            self._agree(name, theirs)

    def _keep(self, name: str, data: bytes) -> None:
        path = self.here / name
        if path.suffix == ".py":
            keep_version(path, data.decode(errors="replace"))
        else:
            spare = self.here / OWN_FOLDER / f"replaced-{digest(data)}{path.suffix}"
            save(spare, data, replace=True)

    def _agree(self, name: str, data: bytes) -> None:
        version = self._version(name, data)
        earlier = [each for each in self._agreed.get(name, []) if each != version]
        self._agreed[name] = [*earlier[-MOST_REMEMBERED:], version]

    def _share_stars(self) -> None:
        """Stars are only ever added, so the two files are merged."""
        stamps = [stamp(f) for side in (self.here, self.there) for f in side.glob("progress*.json")]
        if stamps and stamps != self._star_stamps:
            ours, theirs = Progress.read(self.here), Progress.read(self.there)
            ours.helped |= set() if self._has_met else theirs.helped
            self._has_met = True
            self.stars = ours.added_to(self.there).added_to(self.here).stars
            self._star_stamps = stamps

    def _save(self) -> None:
        self.here.mkdir(parents=True, exist_ok=True)
        save_note(self.here / NOTE, folder=str(self.there), agreed=self._agreed)


def first_difference(ours: bytes, theirs: bytes) -> Difference:
    """Line 0 if they differ only in spaces at the ends of lines."""
    lines = (map(str.rstrip, lines_of(data.decode(errors="replace"))) for data in (ours, theirs))
    pairs = enumerate(zip_longest(*lines, fillvalue=""), 1)
    return next(((line, one, other) for line, (one, other) in pairs if one != other), (0, "", ""))


def contents(path: Path) -> bytes | None:
    try:
        return read_bytes(path, LARGEST_FILE)
    except FileNotFoundError:
        return None


def files_in(folder: Path) -> dict[str, object]:
    """The learner's own files, with something that changes when each does."""
    files: dict[str, object] = {}
    for place in (Path(), *[GALLERY] * (folder / GALLERY).is_dir()):
        with os.scandir(folder / place) as entries:
            for entry in entries:
                is_stars = entry.name.startswith("progress") and entry.name.endswith(".json")
                if entry.is_file() and not (is_stars or entry.name.startswith((".", "~$"))):
                    status = entry.stat()
                    if status.st_size <= LARGEST_FILE:
                        files[(place / entry.name).as_posix()] = status.st_mtime_ns, status.st_size
    return files
