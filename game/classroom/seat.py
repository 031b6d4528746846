"""One learner at one laptop. Only its thread touches the class, which may be slow or gone."""

import os
import platform
import threading
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue

from ..course.workbook import Workbook
from ..support.errors import InputError
from ..support.files import OWN_FOLDER, make_folder, newest_first, read_note, save_note
from ..support.settings import default_folder, laptop_folder
from .collecting import people_in
from .handouts import Handout, Notices, worth_telling
from .mirror import Difference, Mirror, digest, mirrors, original_of, was_ever_sent
from .names import CARD, Person, new_person, person_in
from .status import AWAY, BEAT_SECONDS, PREFIX, Activity, Status

ROUND_SECONDS = 0.5
LAST_SECONDS = 8.0  # How long a closing window waits for the class.


def laptop_name() -> str:
    """Random, so that it tells nothing. The host's name parts laptops that are copies."""
    file, key = laptop_folder() / "laptop.json", os.urandom(8).hex()
    with suppress(OSError, InputError):
        if not file.exists():
            make_folder(file.parent)
            save_note(file, key=key)
        key = str((read_note(file) or {}).get("key", key))
    return digest((key + platform.node()).encode(errors="replace"))[:4]


def known_here(class_folder: Path, only_new: bool = False) -> list[Person]:
    """Those who have worked in that class on this laptop; or only those it has not heard of yet."""
    people = []
    for copy in mirrors().glob("*/*"):
        original = original_of(copy)
        if original and original.parent == class_folder and not (only_new and was_ever_sent(copy)):
            people.append(person_in(copy))
    return people


def copy_for(person: Person) -> Path:
    return mirrors() / digest(person.key.encode(errors="replace")) / person.folder


class Seat:
    def __init__(self, workbook: Workbook, person: Person, original: Path | None = None) -> None:
        """With an `original`, the workbook's folder is this laptop's copy of that one."""
        self.workbook, self.person, self.activity = workbook, person, Activity()
        self.was_chosen = False  # Whether they said who they are.
        self.is_in_touch = True
        self.rival: Person | None = None  # Another who has taken the same name meanwhile.
        self.last_lesson = ""
        self.taken_down: set[str] = set()  # The fingerprints of mazes that the gallery refuses.
        self.news: SimpleQueue[Handout] = SimpleQueue()
        self.has_tried = threading.Event()
        self._laptop, self._is_leaving = laptop_name(), threading.Event()
        self._mirror = original and Mirror(
            workbook.folder, original, self._laptop, workbook.lessons
        )
        self._asked: set[str] = set()
        self._told: Status | None = None
        self._told_at = 0.0
        self._thread = threading.Thread(target=self._keep_in_touch, daemon=True)
        self._thread.start()

    @classmethod
    def in_folder(cls, workbook: Workbook) -> Seat:
        folder = workbook.folder.absolute()
        return cls(workbook, person_in(folder), original_of(folder))

    @classmethod
    def take(cls, class_folder: Path, person: Person, is_on_laptop: bool) -> Seat:
        folder = class_folder / person.folder if is_on_laptop else copy_for(person)
        make_folder(folder / OWN_FOLDER)
        person.save(folder)
        original = None if is_on_laptop else class_folder / person.folder
        seat = cls(Workbook.open(folder), person, original)
        seat.was_chosen = True
        return seat

    def take_in_stars(self) -> None:
        """Those won on another laptop."""
        if self._mirror:
            self.workbook.progress.add(self._mirror.stars)

    @property
    def is_mirrored(self) -> bool:
        return self._mirror is not None

    @property
    def folder_in_class(self) -> Path:
        return self._mirror.there if self._mirror else self.workbook.folder.absolute()

    @property
    def class_folder(self) -> Path | None:
        """The Mazeball folder itself is in no class."""
        folder = self.folder_in_class
        return None if folder == default_folder() else folder.parent

    def file_changed_twice(self) -> tuple[str, Difference] | None:
        """One that another laptop has changed too, if the learner has not been asked about it."""
        apart = self._mirror.apart if self._mirror else {}
        self._asked &= apart.keys()
        if name := min(apart.keys() - self._asked, default=None):
            self._asked.add(name)
            return name, apart[name]
        return None

    def choose(self, name: str, keeps_ours: bool) -> None:
        assert self._mirror
        self._mirror.choices[name] = keeps_ours

    def share_with_rival(self) -> None:
        """It was the same child, on another laptop."""
        self.person = self.rival or self.person
        self.person.save(self.workbook.folder)
        self.rival = None

    def part_from_rival(self) -> Seat:
        """It was another child. This one moves to a name and a folder of their own."""
        assert self.rival
        self.leave()
        class_folder, others = self.folder_in_class.parent, [self.rival]
        with suppress(OSError):
            others += people_in(class_folder)
        person = new_person(self.person.name, self.person.ball, others + known_here(class_folder))
        person = replace(person, key=self.person.key)
        self.workbook.folder.rename(copy_for(person))
        return Seat.take(class_folder, person, is_on_laptop=False)

    def leave(self) -> None:
        self._is_leaving.set()
        self._thread.join(LAST_SECONDS if self.is_in_touch else ROUND_SECONDS)

    def _keep_in_touch(self) -> None:
        is_last = False
        while not is_last:
            is_last = self.has_tried.is_set() and self._is_leaving.wait(ROUND_SECONDS)
            try:
                self._visit(is_last)
                self.is_in_touch = True
            except OSError, InputError:
                self.is_in_touch = False
            self.has_tried.set()

    def _visit(self, is_last: bool) -> None:
        there = self.folder_in_class
        if self._mirror and not self._claim(there):
            return
        if not self.has_tried.is_set():
            self.last_lesson = lesson_last_open(there)
        try:
            if self._mirror:
                self._mirror.keep_in_step(between_files=self._tell)
        finally:
            self._tell(is_last)
        if not is_last:
            notices = Notices(there.parent)
            self.taken_down = notices.taken_down
            for handout in worth_telling(notices.deliver_to(self.workbook.folder)):
                self.news.put(handout)

    def _claim(self, there: Path) -> bool:
        there.mkdir(exist_ok=True)
        theirs = person_in(there)
        if not (there / CARD).exists():
            self.person.save(there)
        elif theirs.key not in ("", self.person.key) and self.person.key:
            self.rival = theirs
        return self.rival is None

    def _tell(self, is_last: bool = False) -> None:
        """The beat changes even when nothing else does, which shows the board that we are here."""
        status = self.activity.status
        lesson = status.lesson or self.last_lesson
        name = status.file or (f"{lesson}.py" if self._mirror and lesson else "")
        name = self._mirror.name_there(name) if self._mirror else name
        status = replace(status, lesson=lesson, file=name, state=AWAY if is_last else status.state)
        if status != self._told or time.monotonic() - self._told_at >= BEAT_SECONDS:
            file = self.folder_in_class / OWN_FOLDER / f"{PREFIX}{self._laptop}.json"
            save_note(file, **vars(status), beat=os.urandom(4).hex())
            self._told, self._told_at = status, time.monotonic()


def lesson_last_open(folder: Path) -> str:
    statuses = map(Status.read, newest_first((folder / OWN_FOLDER).glob(f"{PREFIX}*.json")))
    with suppress(OSError):
        return next((status.lesson for status in statuses if status and status.lesson), "")
    return ""
