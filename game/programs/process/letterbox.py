"""How a program that is run from an editor reaches a window that is already open.

Each window has an empty folder among the user's data. A letter in it names a file to run.
"""

import os
import platform
import shutil
import time
from contextlib import suppress
from pathlib import Path

import psutil

from ...support.errors import InputError
from ...support.files import newest_first, save
from ...support.settings import laptop_folder

LETTER = "run-1"  # The number is that of its format.
LOOK_SECONDS, PATIENCE_SECONDS = 0.1, 3.0


def boxes() -> Path:
    """A class may share one account, and so one such folder, on many computers."""
    return laptop_folder() / "windows" / platform.node()


class Letterbox:
    def __init__(self) -> None:
        self._folder = boxes() / str(os.getpid())
        self._due = 0.0
        self.close()
        with suppress(OSError):
            self._folder.mkdir(parents=True)

    def take(self) -> Path | None:
        """Call this every frame. It looks less often, as the user's data may be on a server."""
        if time.monotonic() < self._due:
            return None
        self._due = time.monotonic() + LOOK_SECONDS
        try:
            name = (self._folder / LETTER).read_bytes()
            (self._folder / LETTER).unlink()
        except OSError:
            return None
        return Path(os.fsdecode(name))

    def close(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


def deliver(file: str) -> bool:
    """Says whether a window has taken it. The newest is asked first."""
    for box in newest_first(boxes().glob("*")):
        if box.name.isdecimal() and psutil.pid_exists(int(box.name)):
            with suppress(InputError):
                save(box / LETTER, os.fsencode(file), replace=True)
                if is_taken_in_time(box / LETTER):
                    return True
        else:
            shutil.rmtree(box, ignore_errors=True)
    return False


def is_taken_in_time(letter: Path) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while letter.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    try:
        letter.unlink()
    except OSError:
        return letter.parent.exists()
    return False
