"""Checking a whole class's folders."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import InputError
from ..files import read_text
from ..language import N_, _
from ..levels import level_files, load_file
from ..levels.survey import survey
from ..maze.grid import Maze
from ..programs.problem import Problem
from ..programs.protocol import MAX_SOURCE_BYTES
from .check import Checker, is_untouched, stars_for
from .lesson import Lesson

PASSED, FAILED, NOT_STARTED = "passed", "failed", "not-started"
STATUS_WORDS = {PASSED: N_("passed"), FAILED: N_("failed"), NOT_STARTED: N_("not started")}
MOST_AT_ONCE = 8


@dataclass
class Mark:
    status: str
    stars: int = 0
    problem: Problem | None = None
    maze: Maze | None = None
    failing_line: str = ""


@dataclass
class Learner:
    name: str
    marks: dict[str, Mark] = field(default_factory=dict)  # By lesson name.
    levels: dict[str, str] = field(default_factory=dict)  # What was found in each level they made.

    @property
    def problems(self) -> dict[str, Problem]:
        return {name: mark.problem for name, mark in self.marks.items() if mark.problem}


def learner_folders(folder: Path) -> list[Path]:
    found = [
        path for path in folder.iterdir() if path.is_dir() and not path.name.startswith((".", "__"))
    ]
    if not found:
        raise InputError(
            _("there are no learners here. Give each one a folder inside this one."), str(folder)
        )
    return sorted(found, key=lambda path: path.name.lower())


def grade_all(folders: list[Path], lessons: list[Lesson]) -> Iterator[Learner]:
    pool = ThreadPoolExecutor(min(MOST_AT_ONCE, os.cpu_count() or 1))
    try:
        yield from pool.map(lambda folder: grade(folder, lessons), folders)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def grade(folder: Path, lessons: list[Lesson]) -> Learner:
    learner = Learner(folder.name)
    # A folder copied from a USB stick often arrives inside another one.
    programs = [
        *sorted(folder.glob("*/*.[pP][yY]*")),
        *sorted(folder.glob("*.[pP][yY]*"), reverse=True),
    ]
    by_name = {path.name.lower().removesuffix(".txt"): path for path in programs}
    for name, copy in list(by_name.items()):  # A copy called "01_moves (1).py" is better than none.
        by_name.setdefault(re.sub(r" ?\(\d+\)", "", name), copy)
    with closing(Checker()) as checker:
        for lesson in lessons:
            path = by_name.get(lesson.file_name.lower())
            learner.marks[lesson.name] = mark(checker, lesson, path) if path else Mark(NOT_STARTED)

    given = {file.name for lesson in lessons if not lesson.is_bundled for file in lesson.maze_files}
    for place in sorted({folder, *(path.parent for path in by_name.values())}):
        for file in level_files(place):
            if file.name not in given and not file.name.lower().endswith(".py.txt"):
                learner.levels[file.name] = about_level(file)
    return learner


def mark(checker: Checker, lesson: Lesson, path: Path) -> Mark:
    try:
        source = read_text(path, MAX_SOURCE_BYTES)
    except InputError as error:
        return Mark(
            FAILED, problem=Problem("error", _("I cannot open this file."), error.message, "")
        )
    if is_untouched(lesson, source):
        return Mark(NOT_STARTED)
    last = checker.check(lesson, source, path, stop_at_first=True)[-1]
    if last.problem is None:
        return Mark(PASSED, stars_for(lesson, source))
    number = last.problem.line or 0
    line = "".join(source.replace("\r\n", "\n").split("\n")[number - 1 : number])
    return Mark(FAILED, 0, last.problem, last.maze, line.strip()[:200])


def about_level(file: Path) -> str:
    try:
        return _(", ").join(survey(load_file(file).maze).sentences())
    except InputError as error:
        error.file = file.name
        return str(error)


def commonest_mistake(learners: list[Learner]) -> str:
    """Counted by learner, so that one child's bad day does not speak for the room."""
    problems = [{p.kind: p for p in learner.problems.values()} for learner in learners]
    for kind, count in Counter(kind for own in problems for kind in own).most_common(1):
        example = next(own[kind] for own in problems if kind in own)
        sentence = _("The commonest mistake is {kind} (“{title}”): {count} of {total} learners.")
        return sentence.format(kind=kind, title=example.title, count=count, total=len(learners))
    return _("Nobody is stuck.")
