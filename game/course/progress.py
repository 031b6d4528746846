"""A learner's stars. A file that cannot be read whole is never replaced: the next name is used."""

import json
import os
import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ..support.files import MOST_NOTE_BYTES, read_bytes, save

VERSION = 1
MOST_FILES = 20
STARS = re.compile(r'"(\d+\w*_\w+)": ?([123])\b')

_writing = threading.Lock()  # The window and a class's mirror both add to the same file.


class Best(NamedTuple):
    """At steering the ball through one maze. The two need not come from the same go."""

    moves: int
    gems: int

    def merged_with(self, other: Best | None) -> Best:
        return Best(min(self.moves, other.moves), max(self.gems, other.gems)) if other else self


@dataclass
class Progress:
    """What a folder's `progress.json`, `progress-2.json` and so on hold between them."""

    folder: Path
    stars: dict[str, int] = field(default_factory=dict)
    helped: set[str] = field(default_factory=set)  # Lessons whose answer has been seen.
    bests: dict[str, Best] = field(default_factory=dict)  # By the maze's fingerprint.
    unread: list[Path] = field(default_factory=list)  # Damaged, or from a newer Mazeball.
    stored: dict[str, Any] = field(default_factory=dict)  # All of the file that is written to.
    file: Path | None = None  # None until there is one.

    @classmethod
    def read(cls, folder: Path) -> Progress:
        progress = cls(folder)
        for file in filter(os.path.lexists, progress._names()):
            progress._take(file)
        return progress

    @property
    def is_incomplete(self) -> bool:
        """Whether a file cannot be read, and its stars have not been won back yet."""
        return bool(self.unread) and self.stored.get("won back") != self._unread_names()

    def add(self, stars: dict[str, int]) -> None:
        """Stars are never taken away."""
        for name, earned in stars.items():
            self.stars[name] = max(earned, self.stars.get(name, 0))

    def add_best(self, maze: str, new: Best) -> None:
        self.bests[maze] = new.merged_with(self.bests.get(maze))

    def added_to(self, folder: Path, is_won_back: bool = False) -> Progress:
        """Save these stars together with those that the folder has by now."""
        with _writing:
            both = Progress.read(folder)
            both.add(self.stars)
            for maze, best in self.bests.items():
                both.add_best(maze, best)
            both.helped = self.helped
            both._write(is_won_back)
        return both

    def _write(self, is_won_back: bool) -> None:
        stored = {**self.stored, "version": VERSION, "stars": self.stars}
        if self.helped or "helped" in stored:
            stored["helped"] = sorted(self.helped)
        if self.bests:
            stored["bests"] = {maze: list(best) for maze, best in self.bests.items()}
        if is_won_back:
            stored["won back"] = self._unread_names()
        if stored != self.stored:
            file = self.file or min(self._names(), key=os.path.lexists)
            save(file, json.dumps(stored, indent=1).encode(), replace=file == self.file)

    def _unread_names(self) -> list[str]:
        return [file.name for file in self.unread]

    def _names(self) -> Iterator[Path]:
        yield self.folder / "progress.json"
        yield from (self.folder / f"progress-{number}.json" for number in range(2, MOST_FILES))

    def _take(self, file: Path) -> None:
        data = b""
        try:
            data = read_bytes(file, MOST_NOTE_BYTES)
            stored = json.loads(data)
            is_whole = stored["version"] == VERSION and all(
                type(earned) is int and 0 <= earned <= 3 for earned in stored["stars"].values()
            )
        except OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError:
            is_whole = False
        if not is_whole:
            self.unread.append(file)
            legible = STARS.findall(data.decode(errors="replace"))
            self.add({name: int(earned) for name, earned in legible})
            return
        self.add({name: earned for name, earned in stored["stars"].items() if earned})
        for entry in stored["bests"].items() if isinstance(stored.get("bests"), dict) else ():
            match entry:
                case maze, [int(moves), int(gems)]:
                    self.add_best(maze, Best(moves, gems))
        if self.file is None:
            self.file, self.stored = file, stored
            if isinstance(helped := stored.get("helped"), list):
                self.helped = set(map(str, helped))
