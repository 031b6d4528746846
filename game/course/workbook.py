"""A child's folder: their programs and their stars. Nothing here replaces a child's work."""

import json
import os
from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from ..files import make_folder, save, unused_name
from .lesson import BUNDLED, Lesson, all_lessons

PROGRESS_FILE = "progress.json"
PROGRESS_VERSION = 1


class Workbook:
    def __init__(self, folder: Path, lessons: list[Lesson]) -> None:
        self.folder, self.lessons = folder, lessons
        self.stars = self._read_stars()

    def path(self, lesson: Lesson) -> Path:
        return self.folder / lesson.file_name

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

    def award(self, lesson: Lesson, stars: int) -> None:
        """Stars are never taken away, even by another window on the same folder."""
        on_disk = self._read_stars()
        for name, earned in [*on_disk.items(), (lesson.name, stars)]:
            self.stars[name] = max(earned, self.stars.get(name, 0))
        if self.stars != on_disk:
            progress = {"version": PROGRESS_VERSION, "stars": self.stars}
            with suppress(InputError):  # They are saved with the next ones, or can be won again.
                save(
                    self.folder / PROGRESS_FILE,
                    json.dumps(progress, indent=1).encode(),
                    replace=True,
                )

    def _read_stars(self) -> dict[str, int]:
        try:
            stars = json.loads((self.folder / PROGRESS_FILE).read_bytes())["stars"]
            return {name: int(count) for name, count in stars.items() if count in (1, 2, 3)}
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return {}


def workbook_holding(path: Path) -> tuple[Workbook, Lesson] | None:
    """If a file is one of the lessons in a workshop folder: that folder, and the lesson."""
    if not (BUNDLED / path.stem / "lesson.ini").is_file():
        return None
    workbook = Workbook(path.parent, all_lessons())
    present = [lesson for lesson in workbook.lessons if workbook.path(lesson).exists()]
    own = [lesson for lesson in present if lesson.file_name == path.name]
    return (workbook, own[0]) if own and len(present) > 1 else None
