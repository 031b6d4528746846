"""What the leader gives to everybody, and the mazes that learners show to each other."""

import os
import shutil
from collections import defaultdict
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from ..course.check import Checker
from ..course.lesson import EARLIER_STARTER, Lesson, read_lesson
from ..course.workbook import HANDED_OUT
from ..levels import Level, bundled, level_files, load_bundled, read, to_text
from ..programs.facts import Task
from ..programs.process.runner import Runner
from ..support.errors import InputError
from ..support.files import (
    MOST_NOTE_BYTES,
    NOT_IN_NAMES,
    OWN_FOLDER,
    could_not_read,
    could_not_save,
    file_stem,
    make_folder,
    read_bytes,
    read_note,
    read_text,
    save,
    save_note,
    unused_name,
)
from ..support.jobs import checkpoint
from ..support.language import _
from .collecting import check_in_reach, learner_folders
from .names import person_in

LEVEL, BUNDLED, LESSON, GO_TO = "level", "bundled", "lesson", "go-to"
NOTICES = Path(OWN_FOLDER, "class.json")  # In the class's folder, like the next.
LEVELS = Path(OWN_FOLDER, "levels")
GALLERY = Path(OWN_FOLDER, "gallery")  # In each learner's folder, like the next.
TAKEN = Path(OWN_FOLDER, "handouts.json")
MOST_SHOWN = 12  # For each learner.
MOST_LESSON_FILES = 100
MOST_NEWS = 3


class Handout(NamedTuple):
    key: str
    kind: str
    name: str  # Of a file among the class's levels, of a bundled level, or of a lesson.


class Exhibit(NamedTuple):
    author: str
    level: Level


class Notices:
    """The leader's file. Anyone could have written it, so nothing in it is trusted."""

    def __init__(self, class_folder: Path) -> None:
        self.folder, note = class_folder, None
        with suppress(OSError):
            note = read_note(class_folder / NOTICES)
        given, removed = ((note or {}).get(key) for key in ("handouts", "taken down"))
        entries = given if isinstance(given, list) else []
        self.handouts = [Handout(*entry) for entry in entries if is_handout(entry)]
        self.taken_down = set(map(str, removed)) if isinstance(removed, list) else set()

    def hand_out_level(self, level: Level) -> None:
        if level.bundled_name:  # Everybody has it already, in their own language.
            self._add(BUNDLED, level.bundled_name)
            return
        self._save()  # This fails if the class has gone, where making a folder would not.
        make_folder(self.folder / LEVELS)
        file = unused_name(self.folder / LEVELS / f"{file_stem(level.title)}.txt")
        save(file, small_text(level))
        self._add(LEVEL, file.name)

    def hand_out_lesson(self, folder: Path) -> None:
        """Or each of those in it, if it is a folder of lessons."""
        files = sorted(folder.glob("lesson.ini")) or sorted(folder.glob("*/lesson.ini"))
        if not files:
            message = _("there are no lessons here. Each is a folder with a lesson.ini in it.")
            raise InputError(message, str(folder))
        lessons = [read_lesson(file.parent.absolute()) for file in files]
        for lesson in lessons:
            refuse_unsolved(lesson)
        self._save()
        for lesson in reversed(lessons):  # Everybody is sent to the one that is named last.
            copy_lesson(lesson.folder, self.folder / HANDED_OUT / lesson.name)
            self._add(LESSON, lesson.name)

    def send_to(self, lesson: str) -> None:
        self._add(GO_TO, lesson)

    def take_down(self, level: Level) -> None:
        """The learner's file stays. The same maze is not shown again, under any title."""
        self.taken_down.add(level.maze.fingerprint)
        self._save()

    def gallery(self) -> list[Exhibit]:
        exhibits = []
        for folder in learner_folders(self.folder)[0]:
            for file in level_files(folder / GALLERY)[:MOST_SHOWN]:
                checkpoint()
                with suppress(InputError):
                    level = read(read_text(file, MOST_NOTE_BYTES), file.name)
                    if level.maze.fingerprint not in self.taken_down:
                        level = replace(level, title=level.title or file.stem)
                        exhibits.append(Exhibit(person_in(folder).name, level))
        return exhibits

    def makers(self) -> dict[str, set[str]]:
        """By fingerprint, the learners who shared each maze. For the leader's own, nobody."""
        makers = defaultdict(set)
        for author, level in self.gallery():
            makers[level.maze.fingerprint].add(author)
        for name in {each.name for each in self.handouts if each.kind == BUNDLED}:
            makers.setdefault(load_bundled(name).maze.fingerprint, set())
        for file in level_files(self.folder / LEVELS):
            with suppress(InputError):
                makers.setdefault(read(read_text(file, MOST_NOTE_BYTES)).maze.fingerprint, set())
        return dict(makers)

    def deliver_to(self, folder: Path) -> list[Handout]:
        """Copy what is new into a learner's folder. A level is then named by its file there."""
        taken: list[str] = []
        with suppress(OSError, TypeError):
            taken = list((read_note(folder / TAKEN) or {}).get("taken", []))
        delivered = []
        for handout in self.handouts:
            if handout.key not in taken:
                with suppress(OSError, InputError):  # It may be still on its way.
                    delivered.append(self._deliver(handout, folder))
        if delivered:
            save_note(folder / TAKEN, taken=taken + [handout.key for handout in delivered])
        return delivered

    def _deliver(self, handout: Handout, folder: Path) -> Handout:
        if handout.kind == LESSON:
            original = read_lesson(self.folder / HANDED_OUT / handout.name).folder
            copy_lesson(original, folder / HANDED_OUT / handout.name)
        elif handout.kind == LEVEL:
            data = read_bytes(self.folder / LEVELS / handout.name, MOST_NOTE_BYTES)
            copy = folder / f"{Path(handout.name).stem}.txt"
            if not (copy.is_file() and copy.read_bytes() == data):
                save(copy := unused_name(copy), data)
            return handout._replace(name=copy.name)
        return handout

    def _add(self, kind: str, name: str) -> None:
        """A latecomer is sent only to the last lesson that was named."""
        earlier = [each for each in self.handouts if each.kind != GO_TO or kind in (LEVEL, BUNDLED)]
        self.handouts = [*earlier, Handout(os.urandom(4).hex(), kind, name)]
        self._save()

    def _save(self) -> None:
        check_in_reach(self.folder)
        fields = {"handouts": self.handouts, "taken down": sorted(self.taken_down)}
        try:
            save_note(self.folder / NOTICES, **fields)
        except OSError as error:
            raise could_not_save(self.folder, error) from error


def worth_telling(handouts: list[Handout]) -> list[Handout]:
    """A latecomer gets them all, but hears only of the last few, and is sent to one lesson."""
    overtaken = [each for each in handouts if each.kind in (LESSON, GO_TO)][:-1]
    return [each for each in handouts if each not in overtaken][-MOST_NEWS:]


def is_handout(entry: object) -> bool:
    match entry:
        case [str(), "bundled", str(name)]:
            return name in bundled()
        case [str(), "level" | "lesson" | "go-to", str(name)]:
            return bool(name) and not name.startswith(".") and not NOT_IN_NAMES.search(name)
    return False


def refuse_unsolved(lesson: Lesson) -> None:
    """What has been handed out cannot be taken back."""
    file = lesson.folder / "solution.py"
    with closing(Runner()) as runner:
        failure = Checker(
            lesson, Task(lesson.program("solution"), str(file)), runner
        ).first_failure()
    if failure and failure.problem:
        message = _("it does not pass its own lesson, so check the mazes, family and needs. {why}")
        raise InputError(message.format(why=failure.problem.message), str(file))


def copy_lesson(original: Path, copy: Path) -> None:
    files = [*original.glob("*.py"), *level_files(original / "mazes"), original / "lesson.ini"]
    try:
        contents = {file: read_bytes(file, MOST_NOTE_BYTES) for file in files[-MOST_LESSON_FILES:]}
    except OSError as error:
        raise could_not_read(error.filename, error) from None
    with suppress(OSError):
        if (starter := (copy / "starter.py").read_bytes()) != contents.get(original / "starter.py"):
            contents[original / f"{EARLIER_STARTER}{crc32(starter):08x}.py"] = starter
    shutil.rmtree(copy / "mazes", ignore_errors=True)
    make_folder(copy / "mazes")
    for file, data in contents.items():
        save(copy / file.relative_to(original), data, replace=True)


def show_in_gallery(folder: Path, level: Level) -> None:
    file = folder / GALLERY / f"{file_stem(level.title)}.txt"
    data, is_full = small_text(level), len(level_files(file.parent)) >= MOST_SHOWN
    if is_full and not file.exists():
        raise InputError(_("you have shared twelve mazes. Use the title of one to replace it."))
    make_folder(file.parent)
    is_same = file.is_file() and file.read_bytes() == data
    save(file if is_full or is_same else unused_name(file), data, replace=True)


def small_text(level: Level) -> bytes:
    data = to_text(Level(level.maze, level.title, level.order)).encode()
    if len(data) > MOST_NOTE_BYTES:
        raise InputError(_("this maze is too large to share. A million cells is the limit."))
    return data
