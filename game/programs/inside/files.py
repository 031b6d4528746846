"""A program's files. It works on copies in its scratch folder, so the originals stay untouched."""

__lazy_modules__ = ["shutil"]  # A program's process seldom needs it, and starts sooner.

import os
import shutil
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path

from ...support.files import OWN_FOLDER
from ..facts import MAX_WRITTEN

if sys.platform != "win32":
    import resource
    from resource import RLIMIT_FSIZE

MOST_FILES_MEASURED_AT_ONCE = 100
MOST_COPIED_BYTES = 20_000_000
MOST_COPIED_FILES = 300
MOST_ENTRIES = 5000


def mirror(folder: Path, scratch: Path, source: str) -> None:
    """Copy what is beside the program. In a crowded folder, the rest is linked, to be read only."""
    room, files, entries = MOST_COPIED_BYTES, MOST_COPIED_FILES, MOST_ENTRIES
    waiting = deque([(folder, scratch)])
    while waiting:
        folder, copies = waiting.popleft()
        with suppress(OSError):
            # What the program names comes first.
            for name in sorted(
                set(os.listdir(folder)) - {OWN_FOLDER}, key=lambda name: name not in source
            )[:entries]:
                original, copy, entries = folder / name, copies / name, entries - 1
                with suppress(OSError):
                    size, is_folder = original.stat().st_size, original.is_dir()
                    if files > 0 and is_folder and not scratch.is_relative_to(original):
                        copy.mkdir()
                        waiting.append((original, copy))
                    elif original.is_file() and size < room and (files > 0 or name in source):
                        shutil.copyfile(original, copy)
                        room -= size
                    else:
                        link(original, copy, is_needed=name in source)
                    files -= 1
        entries = max(entries, 0)


def link(original: Path, copy: Path, is_needed: bool) -> None:
    try:
        copy.symlink_to(original, original.is_dir())
    except OSError:  # Windows lets few users make links.
        if is_needed:
            shutil.copyfile(original, copy)


class Quota:
    """How much a program has put into its files."""

    def __init__(self) -> None:
        self._sizes_before: dict[str, int] = {}
        self._written = 0

    def watch(self, path: str) -> None:
        """The program is about to write this file, or to move one here."""
        size = size_of(path)
        self._sizes_before.setdefault(path, size)
        if sys.platform != "win32":  # There, a program is only stopped at the next heartbeat.
            if len(self._sizes_before) < MOST_FILES_MEASURED_AT_ONCE:
                self.is_used_up()
            most = size + max(0, MAX_WRITTEN - self._written) + 1
            with suppress(ValueError):  # The system's own limit is lower still.
                resource.setrlimit(RLIMIT_FSIZE, (most, resource.getrlimit(RLIMIT_FSIZE)[1]))

    def is_used_up(self) -> bool:
        sizes = list(self._sizes_before.items())
        self._written = sum(max(0, size_of(path) - before) for path, before in sizes)
        return self._written > MAX_WRITTEN


def size_of(path: str) -> int:
    try:
        return os.path.getsize(path)
    except OSError:
        return 0
