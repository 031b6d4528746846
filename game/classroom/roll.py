"""The class as the leader sees it. It only reads, and one learner's odd files spoil only them."""

import os
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..course.progress import Progress
from ..support.files import OWN_FOLDER, stamp
from ..support.jobs import Job, checkpoint
from .collecting import learner_folders
from .names import CARD, Person, person_in
from .status import AWAY, BEAT_SECONDS, HELP, PREFIX, STUCK, WORKING, Status

SILENT_SECONDS = 30  # A synced folder can take a good while to pass a change on.
AT_ONCE = 6
MOST_LAPTOPS = 40
BROAD_KINDS = ("syntax", "error")  # Each covers many mistakes.
URGENCY = (HELP, STUCK, WORKING, AWAY)


@dataclass(frozen=True)
class Card:
    person: Person
    status: Status = field(default_factory=Status)
    stars: dict[str, int] = field(default_factory=dict)
    is_spoilt: bool = False


class Heard(NamedTuple):
    stamp: object
    status: Status | None
    at: float  # By our own clock.
    written: float  # By the laptop's.


class Place:
    """One learner's folder. A file is read again only when it has changed."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._own = folder, folder / OWN_FOLDER
        self._heard: dict[str, Heard] = {}
        self._stamps: object = None
        self.card = self._card = Card(Person(folder.name, folder.name))
        self._is_new = True

    @property
    def is_unsure(self) -> bool:
        """A laptop says that it is here, but by our clock it said so long ago."""
        return any(
            each.status and each.status.state != AWAY and each.at < 0
            for each in self._heard.values()
        )

    def look(self) -> Card:
        stamps = (
            stamp(self._folder),
            stamp(self._folder / "progress.json"),
            stamp(self._folder / CARD),
        )
        if stamps != self._stamps:
            self._stamps, progress = stamps, Progress.read(self._folder)
            self._card = Card(
                person_in(self._folder), Status(), progress.stars, progress.is_incomplete
            )
        with suppress(OSError), os.scandir(self._own) as entries:
            live = [entry for entry in entries if entry.name.startswith(PREFIX)]
            for entry in live[:MOST_LAPTOPS]:
                self._listen(entry)
        self._is_new, now = False, time.monotonic()
        statuses = [
            status if 0 <= at > now - SILENT_SECONDS else replace(status, state=AWAY)
            for _stamp, status, at, _written in sorted(
                self._heard.values(), key=lambda h: -h.written
            )
            if status
        ]
        status = min(statuses, key=lambda each: URGENCY.index(each.state), default=Status())
        is_spoilt = self._card.is_spoilt or bool(self._heard and not statuses)
        return replace(self._card, status=status, is_spoilt=is_spoilt)

    def _listen(self, entry: os.DirEntry[str]) -> None:
        found, known = entry.stat(), self._heard.get(entry.name)
        mark = found.st_mtime_ns, found.st_size, entry.inode()
        if known is None or known.stamp != mark:
            status = None
            with suppress(OSError):
                status = Status.read(Path(entry))
            # Only a change is proof of life, but clocks that agree need not wait for one.
            is_old = self._is_new and abs(time.time() - found.st_mtime) > 3 * BEAT_SECONDS
            at = -1 if is_old else time.monotonic()
            self._heard[entry.name] = Heard(mark, status, at, found.st_mtime)


def look_at(places: list[Place]) -> None:
    for place in places:
        checkpoint()
        place.card = place.look()


class Roll:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._places: dict[Path, Place] = {}

    def call(self) -> list[Card]:
        """Raises OSError if the class's folder has gone."""
        folders = learner_folders(self.folder)[0]
        self._places = {folder: self._places.get(folder) or Place(folder) for folder in folders}
        places = list(self._places.values())
        shares = [places[first::AT_ONCE] for first in range(AT_ONCE)]  # A shared drive is slow.
        for job in [Job(partial(look_at, share)) for share in shares]:
            job.result()
        return [place.card for place in places]

    def call_once(self) -> list[Card]:
        """It waits for a beat from any laptop whose clock may be wrong."""
        cards, deadline = self.call(), time.monotonic() + 2 * BEAT_SECONDS
        while time.monotonic() < deadline and any(p.is_unsure for p in self._places.values()):
            time.sleep(0.2)
            cards = self.call()
        return cards


def whom_to_visit(cards: list[Card]) -> list[Card]:
    """Raised hands first, and then those who are stuck; the longest wait first."""
    needy = [card for card in cards if card.status.state in (HELP, STUCK)]
    return sorted(needy, key=lambda c: (c.status.state != HELP, -c.status.minutes, -c.status.runs))


def shared_mistake(cards: list[Card]) -> list[Card]:
    """Those who have the commonest problem just now, if several have; the fullest lesson first."""
    here = (card for card in cards if card.status.state != AWAY and not card.status.is_own_program)
    troubled = [card for card in here if card.status.problem]
    for mistake, count in Counter(map(mistake_of, troubled)).most_common(1):
        alike = [card for card in troubled if mistake_of(card) == mistake]
        lessons = Counter(card.status.lesson for card in alike)
        return sorted(alike, key=lambda card: -lessons[card.status.lesson]) if count > 1 else []
    return []


def mistake_of(card: Card) -> tuple[str, str]:
    status = card.status
    return status.problem, status.question if status.problem in BROAD_KINDS else ""


def as_json(cards: list[Card]) -> dict[str, object]:
    names, learners = Counter(card.person.name for card in cards), {}
    for card in cards:
        person, status = card.person, card.status
        learners[person.name if names[person.name] == 1 else person.folder] = {
            "lesson": status.lesson or None,
            "state": status.state,
            "problem": status.problem or None,
            "stars": sum(card.stars.values()),
        }
    return {"learners": learners}
