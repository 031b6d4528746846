"""A child's folder: their programs and their stars. Nothing here replaces a child's work."""

import os
from contextlib import closing, suppress
from pathlib import Path

from ..levels.library import LEVEL_SUFFIXES
from ..programs.facts import MAX_SOURCE_BYTES
from ..programs.process.runner import Runner
from ..support.errors import InputError
from ..support.files import make_folder, read_text, save, unused_name
from ..support.jobs import checkpoint
from .check import Checker, stars_for
from .lesson import BUNDLED, Lesson, all_lessons
from .progress import Progress


class Workbook:
    def __init__(self, folder: Path, lessons: list[Lesson]) -> None:
        self.folder, self.lessons = folder, lessons
        self.progress = Progress.read(folder)

    @property
    def stars(self) -> dict[str, int]:
        return self.progress.stars

    def path(self, lesson: Lesson) -> Path:
        return self.folder / lesson.file_name

    def lesson_after(self, lesson: Lesson) -> Lesson | None:
        return next(iter(self.lessons[self.lessons.index(lesson) + 1 :]), None)

    def write_missing(self, which: str = "starter") -> list[Path]:
        """Write each lesson's "starter" or "solution" where it has no file yet."""
        make_folder(self.folder)
        written = []
        for lesson in self.lessons:
            files = {self.path(lesson): lesson.program(which).encode()}
            if not lesson.is_bundled:  # So that its `level(...)` works outside the workshop too.
                files |= {self.folder / maze.name: maze.read_bytes() for maze in lesson.maze_files}
            for path, data in files.items():
                if not os.path.lexists(path):
                    save(path, data)
                    written.append(path)
        return written

    def start_again(self, lesson: Lesson) -> Path:
        """Put the starter back, and return where the child's own version now is."""
        path = self.path(lesson)
        kept = unused_name(path.with_name(f"{lesson.name}-old.py"))
        if path.exists():
            save(kept, path.read_bytes())
        save(path, lesson.program("starter").encode(), replace=True)
        return kept

    def award(self, stars: dict[str, int], is_won_back: bool = False) -> None:
        """Add stars, and save them with those of any other window on the same folder."""
        self.progress.add(stars)
        known, self.progress = self.stars, Progress.read(self.folder)
        self.progress.add(known)
        self.progress.write(is_won_back)

    def stars_deserved(self) -> dict[str, int]:
        """What the programs in the folder would win now."""
        stars = {}
        with closing(Runner()) as runner:
            for number, lesson in enumerate(self.lessons):
                checkpoint(number / len(self.lessons))
                with suppress(InputError):
                    path = self.path(lesson)
                    source = read_text(path, MAX_SOURCE_BYTES)
                    if not Checker(lesson, source, path, runner).first_failure():
                        stars[lesson.name] = stars_for(lesson, source)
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


def workbook_holding(path: Path) -> tuple[Workbook, Lesson] | None:
    """If a file is one of the lessons in a workshop folder: that folder, and the lesson."""
    if not (BUNDLED / path.stem / "lesson.ini").is_file():
        return None
    workbook = Workbook(path.parent, all_lessons())
    present = [lesson for lesson in workbook.lessons if workbook.path(lesson).exists()]
    own = [lesson for lesson in present if lesson.file_name == path.name]
    return (workbook, own[0]) if own and len(present) > 1 else None
