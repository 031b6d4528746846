"""Checking a whole class's folders."""

import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from ..course.check import Checker
from ..course.lesson import Lesson, solutions_up_to
from ..course.progress import Progress
from ..levels import load_file
from ..levels.survey import survey
from ..maze.grid import Maze
from ..programs.diagnosis.catalogue import problem
from ..programs.diagnosis.problem import Problem
from ..programs.facts import Task
from ..programs.process.runner import Runner
from ..programs.repair.names import words_in
from ..programs.source import lines_of
from ..support.errors import InputError
from ..support.language import N_, _
from .collecting import collect, learner_folders
from .handouts import Notices
from .names import person_in

PASSED, FAILED, NOT_STARTED, UNREAD = "passed", "failed", "not-started", "unread"
STATUS_WORDS = {
    PASSED: N_("passed"),
    FAILED: N_("failed"),
    NOT_STARTED: N_("not started"),
    UNREAD: N_("could not be read"),
}
MOST_AT_ONCE = 8


@dataclass
class Mark:
    status: str
    stars: int = 0
    problem: Problem | None = None
    maze: Maze | None = None
    failing_line: str = ""
    file: str = ""


@dataclass
class Learner:
    name: str
    marks: dict[str, Mark] = field(default_factory=dict)  # By lesson name.
    levels: dict[str, str] = field(default_factory=dict)  # What was found in each level they made.
    skipped: dict[Path, str] = field(default_factory=dict)  # Each with its reason.

    @property
    def problems(self) -> dict[str, Problem]:
        return {name: mark.problem for name, mark in self.marks.items() if mark.problem}


def learners_to_grade(folder: Path) -> tuple[list[Path], dict[Path, str]]:
    folders, strays = learner_folders(folder)
    if not folders:
        message = _("there are no learners here. Give each one a folder inside this one.")
        raise InputError(message, str(folder))
    return folders, strays


def all_skipped(folder: Path, strays: dict[Path, str], learners: list[Learner]) -> dict[str, str]:
    reasons = chain(strays.items(), *(learner.skipped.items() for learner in learners))
    return {path.relative_to(folder).as_posix(): why for path, why in reasons}


def grade_all(folders: list[Path], lessons: list[Lesson]) -> Iterator[Learner]:
    # Two for each core, as a thread and its process take turns.
    pool = ThreadPoolExecutor(min(MOST_AT_ONCE, 2 * (os.cpu_count() or 1)))
    makers = Notices(folders[0].parent).makers()
    try:
        yield from pool.map(lambda folder: grade(folder, lessons, makers), folders)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def grade(folder: Path, lessons: list[Lesson], makers: dict[str, set[str]]) -> Learner:
    work = collect(folder, lessons)
    learner = Learner(folder.name, skipped=work.skipped)
    with closing(Runner()) as runner:
        for lesson in lessons:
            learner.marks[lesson.name] = (
                mark(runner, lesson, lessons, *work.programs[lesson.name])
                if lesson.name in work.programs
                else Mark(NOT_STARTED if work.is_whole else UNREAD)
            )
    for name, stars in Progress.read(folder).stars.items():
        if name in learner.marks:
            learner.marks[name].stars = stars
    owner = person_in(folder).name
    for file in work.levels:
        if about := about_own_level(file, owner, makers):
            learner.levels[str(file.relative_to(folder))] = about
    return learner


def mark(
    runner: Runner, lesson: Lesson, lessons: list[Lesson], path: Path, source: str | InputError
) -> Mark:
    if isinstance(source, InputError):
        return Mark(FAILED, problem=problem("unopened", [], error=source.message), file=path.name)
    task = Task(source, str(path.absolute()), None, False)
    last = Checker(lesson, task, runner).first_failure()
    if last is None or last.problem is None:
        return Mark(PASSED)
    checker = Checker(lesson, task, runner, words_in("\n".join(solutions_up_to(lesson, lessons))))
    found = last.problem.mended_by(checker.fix_for(last, only_typing=True))
    line = "".join(lines_of(source)[found.line - 1 : found.line]) if found.line else ""
    return Mark(FAILED, 0, found, last.maze, line.strip()[:200], path.name)


def about_own_level(file: Path, owner: str, makers: dict[str, set[str]]) -> str:
    """Nothing, for a copy of a hand-out or of a friend's maze."""
    try:
        maze = load_file(file).maze
        is_own = owner in makers.get(maze.fingerprint, {owner})
        return _(", ").join(survey(maze).sentences()) if is_own else ""
    except InputError as error:
        error.file = ""
        return str(error)


def commonest_mistake(learners: list[Learner]) -> str:
    """Counted by learner, so that one child's bad day does not speak for the room."""
    problems = [{p.kind: p for p in learner.problems.values()} for learner in learners]
    counts = Counter(kind for own in problems for kind in own)
    if len(counts) > 1 and max(counts.values()) == 1:
        return _("No mistake is commoner than the others.")
    for kind, count in counts.most_common(1):
        example = next(own[kind] for own in problems if kind in own)
        sentence = _("The commonest mistake is {kind} (“{title}”): {count} of {total} learners.")
        return sentence.format(kind=kind, title=example.title, count=count, total=len(learners))
    if any(mark.status == UNREAD for learner in learners for mark in learner.marks.values()):
        return _("Some work could not be read, so I cannot tell whether anyone is stuck.")
    return _("Nobody is stuck.")
