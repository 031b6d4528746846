"""Where a screen can send the user. It names a place, and so need not know the screen for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..classroom.names import Person
from ..course.lesson import Lesson
from ..course.workbook import Workbook
from ..levels import Level
from ..levels.char_grid import CharGrid
from ..maze.grid import Maze
from ..programs.facts import Task


@dataclass(frozen=True)
class Home:
    folder: Path | None = None


@dataclass(frozen=True)
class Watch:
    level: Level
    solver: str = "backtrack"
    playlist: Iterator[Level] | None = None
    is_welcome: bool = False  # The first thing that a new user sees.


@dataclass(frozen=True)
class Play:
    level: Level


@dataclass(frozen=True)
class Build:
    level: Level


@dataclass(frozen=True)
class Race:
    level: Level
    program: Task | None = None


@dataclass(frozen=True)
class Explain:
    chars: CharGrid
    title: str


@dataclass(frozen=True)
class Orders:
    level: Level


@dataclass(frozen=True)
class Program:
    path: Path
    maze: Maze | None = None
    runs_at_once: bool = True
    arguments: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lessons:
    workbook: Workbook | None = None


@dataclass(frozen=True)
class Who:
    class_folder: Path | None = None  # None for the one that is remembered, if any.
    person: Person | None = None  # If there is no need to ask.


@dataclass(frozen=True)
class Classroom:
    folder: Path


@dataclass(frozen=True)
class Gallery:
    class_folder: Path
    is_leaders: bool = False
    hides_names: bool = False


@dataclass(frozen=True)
class Reading:
    """A learner's program, for the leader to replay."""

    title: str
    task: Task
    lesson: Lesson | None


@dataclass(frozen=True)
class OneLesson:
    workbook: Workbook
    lesson: Lesson


@dataclass(frozen=True)
class Intro:
    lesson: Lesson


MazePlace = Watch | Play | Build | Race | Orders | Explain
ClassPlace = Who | Classroom | Gallery | Reading
Place = Home | Program | Lessons | OneLesson | Intro | MazePlace | ClassPlace
