"""A learner's stars. A file that cannot be read whole is never replaced: the next name is used."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from ..support.files import save

VERSION = 1
STARS = re.compile(r'"(\d+\w*_\w+)": ?([123])\b')


@dataclass
class Progress:
    """What a folder's `progress.json`, `progress-2.json` and so on hold between them."""

    folder: Path
    stars: dict[str, int] = field(default_factory=dict)
    unread: list[Path] = field(default_factory=list)  # Damaged, or from a newer Mazeball.
    stored: dict[str, Any] = field(default_factory=dict)  # All of the file that is written to.
    file: Path | None = None  # None until there is one.

    @classmethod
    def read(cls, folder: Path) -> "Progress":
        progress = cls(folder)
        for file in progress._names():
            if not os.path.lexists(file):
                break
            progress._take(file)
        return progress

    def add(self, stars: dict[str, int]) -> None:
        """Stars are never taken away."""
        for name, earned in stars.items():
            self.stars[name] = max(earned, self.stars.get(name, 0))

    def write(self) -> None:
        stored = {**self.stored, "version": VERSION, "stars": self.stars}
        if stored != self.stored:
            file = self.file or next(name for name in self._names() if not os.path.lexists(name))
            save(file, json.dumps(stored, indent=1).encode(), replace=file == self.file)

    def _names(self) -> Iterator[Path]:
        yield self.folder / "progress.json"
        yield from (self.folder / f"progress-{number}.json" for number in count(2))

    def _take(self, file: Path) -> None:
        data = b""
        try:
            data = file.read_bytes()
            stored = json.loads(data)
            is_whole = stored["version"] == VERSION and all(
                type(earned) is int and 0 <= earned <= 3 for earned in stored["stars"].values()
            )
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            is_whole = False
        if not is_whole:
            self.unread.append(file)
            legible = STARS.findall(data.decode(errors="replace"))
            self.add({name: int(earned) for name, earned in legible})
            return
        self.add({name: earned for name, earned in stored["stars"].items() if earned})
        if self.file is None:
            self.file, self.stored = file, stored
