"""A lesson: a folder with `lesson.ini`, `starter.py`, `solution.py` and `mazes/`."""

import ast
import configparser
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from ..levels import level_files, load_file, read
from ..maze.grid import Maze
from ..programs.facts import MAX_SOURCE_BYTES
from ..programs.source import Source, meaning
from ..support.errors import InputError
from ..support.files import read_text
from ..support.folders import ASSETS
from ..support.language import _, catalogue_of, current_language
from .families import FAMILIES, Family
from .needs import NEEDS

BUNDLED = ASSETS / "lessons"
COMMENT = re.compile(r"(?<=# ).*")
SPEECH = re.compile(r'(?<=say\(")[^"]*(?="\))')
EARLIER_STARTER = "earlier-starter-"
HINTS = ("hint 1", "hint 2", "hint 3")


@dataclass(frozen=True)
class Lesson:
    folder: Path
    title: str
    task: str
    hints: tuple[str, ...]
    needs: tuple[str, ...]
    family: Family | None
    idea: str = ""  # What is new in it. `example.py` shows that, and `predict.py` asks about it.

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def file_name(self) -> str:
        return f"{self.name}.py"

    @property
    def number(self) -> str:
        found = re.match(r"0*(\d+(?:[a-z](?=_))?)", self.name)
        return found[1] if found else ""

    @property
    def heading(self) -> str:
        return f"{self.number} · {_(self.title)}" if self.number else _(self.title)

    @cached_property
    def par(self) -> int:
        return statements(self.program("solution"))

    @cached_property
    def earlier_starters(self) -> list[str]:
        """Those that children may have been given before the leader changed the lesson."""
        own = [self.program(file.stem) for file in self.folder.glob(f"{EARLIER_STARTER}*.py")]
        replaced = (each for each in bundled_lessons() if each.name == self.name and each != self)
        return own + [each.program("starter") for each in replaced]

    @cached_property
    def blank_meanings(self) -> set[str]:
        """Of the programs that hold no work."""
        starters = set(map(meaning, self.earlier_starters)) - {meaning(self.program("solution"))}
        return {meaning(self.program("starter")), meaning(""), *starters}

    @property
    def is_bundled(self) -> bool:
        return self.folder.parent == BUNDLED

    @property
    def maze_files(self) -> list[Path]:
        return level_files(self.folder / "mazes")

    @cached_property
    def mazes(self) -> list[Maze]:
        """Its own mazes, then those of its family."""
        own = [
            (read(file.read_text("utf-8")) if self.is_bundled else load_file(file)).maze
            for file in self.maze_files
        ]
        return list(dict.fromkeys(own + (self.family.members() if self.family else [])))

    @cached_property
    def speeches(self) -> dict[tuple[Maze, str], list[str]]:
        """What the solution says, by maze and language. Checks fill it in as they need it."""
        return {}

    def program(self, which: str, language: str = "") -> str:
        """The "starter", say, with its comments in the user's language."""
        source = text_of(self.folder / f"{which}.py").replace("\r\n", "\n")
        translated = catalogue_of(language or current_language()).gettext
        if which == "example":  # Nobody is checked on what that says.
            source = SPEECH.sub(lambda speech: translated(speech[0]), source)
        return COMMENT.sub(lambda comment: translated(comment[0]), source)


@lru_cache(maxsize=4)  # The card that praises a program asks in every frame.
def statements(source: str) -> int:
    """The length of a program. Comments and blank lines are free."""
    return sum(isinstance(node, ast.stmt) for node in Source(source).nodes)


def solutions_up_to(lesson: Lesson, lessons: list[Lesson]) -> list[str]:
    return [each.program("solution") for each in lessons if each.name <= lesson.name]


def text_of(file: Path) -> str:
    return file.read_text("utf-8") if BUNDLED in file.parents else read_text(file, MAX_SOURCE_BYTES)


def all_lessons(own_folder: Path | None = None) -> list[Lesson]:
    """The bundled lessons, and a leader's own, which replace any of the same name."""
    lessons = bundled_lessons()
    if own_folder:
        own = sorted(own_folder.absolute().glob("*/lesson.ini"))
        if not own:
            message = _("there are no lessons here. Each is a folder with a lesson.ini in it.")
            raise InputError(message, str(own_folder))
        lessons += tuple(read_lesson(file.parent) for file in own)
    return in_order(lessons)


@cache
def bundled_lessons() -> tuple[Lesson, ...]:
    return tuple(read_lesson(file.parent) for file in BUNDLED.glob("*/lesson.ini"))


def in_order(lessons: Iterable[Lesson]) -> list[Lesson]:
    """Of two with one name, the later is kept."""
    named = {lesson.name: lesson for lesson in lessons}
    return [named[name] for name in sorted(named)]


def read_lesson(folder: Path) -> Lesson:
    file = folder / "lesson.ini"
    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(text_of(file))
        settings = {name: " ".join(value.split()) for name, value in parser["lesson"].items()}
    except configparser.Error, KeyError:
        message = _("start with a [lesson] line, then give each setting once, as name = value.")
        raise InputError(message, str(file)) from None

    def check(words: set[str], known: set[str]) -> None:
        if unknown := words - known:
            message = _("“{word}” is not one of: {known}.")
            raise InputError(
                message.format(word=min(unknown), known=", ".join(sorted(known))), str(file)
            )

    needs, family = (
        tuple(settings.get("needs", "").replace(",", " ").split()),
        settings.get("family"),
    )
    check(set(settings), {"title", "task", "idea", "needs", "family", *HINTS})
    check(set(needs), set(NEEDS))
    check({family} if family else set(), set(FAMILIES))
    lesson = Lesson(
        folder,
        settings.get("title", folder.name),
        settings.get("task", ""),
        tuple(settings[hint] for hint in HINTS if settings.get(hint)),
        needs,
        FAMILIES[family] if family else None,
        settings.get("idea", ""),
    )
    if not lesson.is_bundled:  # A leader should hear of a fault now, not from 25 children.
        for which in ("starter", "solution", *(("example", "predict") if lesson.idea else ())):
            lesson.program(which)
        if not lesson.mazes:
            raise InputError(_("name a family, or put a maze into the mazes folder."), str(file))
    return lesson
