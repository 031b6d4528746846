"""A child's folder: their programs and their stars. Nothing here replaces a child's work."""

import os
import threading
from contextlib import closing, suppress
from pathlib import Path

from ..editing.versions import keep_version
from ..levels.library import LEVEL_SUFFIXES
from ..programs.process.runner import Runner
from ..programs.recording import task_for
from ..programs.source import lines_of
from ..support.errors import InputError
from ..support.files import (
    OWN_FOLDER,
    make_folder,
    newest_first,
    read_note,
    save,
    save_note,
    unused_name,
)
from ..support.jobs import checkpoint
from ..support.language import languages
from .check import Checker, is_untouched, stars_for
from .families import FAMILIES
from .lesson import BUNDLED, Lesson, all_lessons, in_order, read_lesson
from .progress import Progress

NOTE = Path(OWN_FOLDER, "lessons.json")  # Where the leader's own lessons are.
HANDED_OUT = Path(OWN_FOLDER, "lessons")  # In a class's folder, and copied to each learner's.


class Workbook:
    def __init__(self, folder: Path, lessons: list[Lesson]) -> None:
        self.folder, self.lessons = folder, lessons
        self.progress = Progress.read(folder)
        self._writing = threading.Lock()

    @classmethod
    def open(cls, folder: Path) -> Workbook:
        """With the leader's own lessons that it was last opened with, if they are still there."""
        with suppress(OSError, ValueError, LookupError, InputError):
            return cls(
                folder, lessons_for(folder, Path(str((read_note(folder / NOTE) or {})["folder"])))
            )
        return cls(folder, lessons_for(folder))

    @property
    def stars(self) -> dict[str, int]:
        return self.progress.stars

    def path(self, lesson: Lesson) -> Path:
        return self.folder / lesson.file_name

    def lesson_after(self, lesson: Lesson) -> Lesson | None:
        return next((each for each in self.lessons if each.name > lesson.name), None)

    def write_missing(self, which: str = "starter") -> list[Path]:
        """Write each lesson's "starter" or "solution" where it has no file yet."""
        written = []
        for lesson in self.lessons:
            checkpoint()
            written += self.write_lesson(lesson, which)
        own = {each.folder.parent for each in self.lessons if not each.is_bundled}
        for folder in own - {self.folder.absolute() / HANDED_OUT}:
            make_folder(self.folder / OWN_FOLDER)
            save_note(self.folder / NOTE, folder=str(folder))
        return written

    def write_lesson(self, lesson: Lesson, which: str = "starter") -> list[Path]:
        """The window may ask for one lesson while a job is still writing them all."""
        files = {self.path(lesson): lesson.program(which).encode()}
        if not lesson.is_bundled:  # So that its `level(...)` works outside the workshop too.
            files |= {self.folder / maze.name: maze.read_bytes() for maze in lesson.maze_files}
        with self._writing:
            make_folder(self.folder)
            missing = [path for path in files if not os.path.lexists(path)]
            for path in missing:
                save(path, files[path])
        return missing

    def prepare(self, lesson: Lesson) -> None:
        """Write its starter if there is no file, or in place of another one just as it came."""
        path, starter = self.path(lesson), lesson.program("starter")
        if not path.exists():
            self.write_lesson(lesson)
            return
        with suppress(InputError):  # It can be opened as it is.
            text = task_for(path).source
            if lines_of(text) == lines_of(starter) or not is_untouched(lesson, text):
                return
            translated = [lesson.program("starter", code) for code in languages()]
            if lines_of(text) in map(lines_of, lesson.earlier_starters + translated):
                keep_version(path, text)
                save(path, starter.encode(), replace=True)

    def start_again(self, lesson: Lesson) -> Path:
        """Put the starter back, and return where the child's own version now is."""
        path = self.path(lesson)
        kept = unused_name(path.with_name(f"{lesson.name}-old.py"))
        if path.exists():
            save(kept, path.read_bytes())
        save(path, lesson.program("starter").encode(), replace=True)
        if lesson.name in self.progress.helped:
            self.progress.helped.remove(lesson.name)
            self.award({})
        return kept

    def award(self, stars: dict[str, int], is_won_back: bool = False) -> None:
        """Add stars, and save them with those of any other window on the same folder."""
        self.progress.add(stars)
        self.progress = self.progress.added_to(self.folder, is_won_back)

    def is_begun(self, lesson: Lesson) -> bool:
        return not is_untouched(lesson, task_for(self.path(lesson)).source)

    def stars_for(self, lesson: Lesson, source: str) -> int:
        return stars_for(lesson, source, lesson.name in self.progress.helped)

    def next_lesson(self) -> Lesson:
        """The first with no star, after the furthest that has one; or else the first of all."""
        won = [number for number, each in enumerate(self.lessons) if each.name in self.stars]
        later = self.lessons[max(won, default=-1) + 1 :] + self.lessons
        return next((each for each in later if each.name not in self.stars), self.lessons[0])

    def explorer(self) -> Path | None:
        """The child's own program that gets through any maze, if they have written one."""
        passed = (each for each in self.lessons if each.name in self.stars)
        able = [each for each in passed if each.family is FAMILIES["any"] and self.is_begun(each)]
        return newest_first(map(self.path, reversed(able)))[0] if able else None

    def stars_deserved(self) -> dict[str, int]:
        """What the programs in the folder would win now."""
        stars = {}
        with closing(Runner()) as runner:
            for number, lesson in enumerate(self.lessons):
                checkpoint(number / len(self.lessons))
                with suppress(InputError):
                    task = task_for(self.path(lesson), with_variables=False)
                    if not Checker(lesson, task, runner).first_failure():
                        stars[lesson.name] = self.stars_for(lesson, task.source)
        return stars

    def move_to(self, folder: Path) -> None:
        """Carry on in another folder, with a copy of all that is in this one."""
        make_folder(folder)
        for file in self.folder.glob("*.*"):
            if file.suffix.lower() in {".py", ".png", *LEVEL_SUFFIXES} and file.is_file():
                with suppress(OSError):  # What cannot be read stays where it is.
                    data, copy = file.read_bytes(), folder / file.name
                    if not (copy.is_file() and copy.read_bytes() == data):
                        save(unused_name(copy), data)
        self.folder = folder
        self.write_missing()
        self.award({})


def lessons_for(folder: Path, own: Path | None = None) -> list[Lesson]:
    """With those that were handed out there. A broken one of those costs nobody the others."""
    lessons = all_lessons(own)
    for file in (folder.absolute() / HANDED_OUT).glob("[!.]*/lesson.ini"):
        with suppress(InputError):
            lessons.append(read_lesson(file.parent))
    return in_order(lessons)


def workbook_holding(path: Path) -> tuple[Workbook, Lesson] | None:
    """If a file is one of the lessons in a workshop folder: that folder, and the lesson."""
    signs = BUNDLED / path.stem / "lesson.ini", path.parent / NOTE, path.parent / HANDED_OUT
    if not any(map(os.path.exists, signs)):
        return None
    workbook = Workbook.open(path.parent)
    present = [lesson for lesson in workbook.lessons if workbook.path(lesson).exists()]
    own = [lesson for lesson in present if lesson.file_name == path.name]
    return (workbook, own[0]) if own and len(present) > 1 else None
