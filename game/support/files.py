"""Users' files: reading them, saving without ever leaving half of one, and noticing a save."""

__lazy_modules__ = ["json"]  # A program's process seldom needs it, and starts sooner.

import errno
import json
import math
import os
import re
import stat
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from .errors import InputError
from .language import N_, _
from .text import decode

OWN_FOLDER = ".mazeball"  # Where Mazeball keeps its notes on the files in a folder.
NOTE_VERSION = 1
MOST_NOTE_BYTES = 1_000_000
NOT_IN_NAMES = re.compile(r'[\\/:*?"<>|\x00-\x1f]')  # By Windows's rules, as USB sticks travel.
DEVICES = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\..*)?", re.IGNORECASE)
WATCH_SECONDS = 0.03
STICK_CLOCK_SECONDS = 2.5  # FAT keeps a file's time to the nearest two seconds.
MOST_BYTES_COMPARED = 5_000_000
BYTES_COMPARED_A_SECOND = 4_000_000
# The system gives these in English, so they are listed for the translators.
REASONS = N_("No such file or directory"), N_("Permission denied"), N_("No space left on device")


def save(path: Path, data: bytes, *, replace: bool = False) -> None:
    """Write all of `data` or change nothing. An existing file stays unless `replace` is set."""
    if not replace:
        refuse_existing(path)
    target = Path(os.path.realpath(path))  # Saving through a link keeps the link.
    draft = target.parent / f".mazeball-{os.urandom(6).hex()}.tmp"
    try:
        existing = target.exists()
        if existing and not (target.is_file() and os.access(target, os.W_OK)):
            raise OSError(0, _("it is read-only, or not a plain file"))
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if existing:
            with suppress(OSError):  # A USB stick may have no permissions to keep.
                draft.chmod(target.stat().st_mode)
        put_in_place(draft, target)
    except OSError as error:
        raise could_not_save(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def try_saving(folder: Path) -> None:
    """Raise now what saving a file in this folder would raise later."""
    trial = folder / f".mazeball-{os.urandom(6).hex()}.trial"
    try:
        save(trial, b"?")
    except InputError as error:
        error.file = str(folder)
        raise
    with suppress(OSError):
        trial.unlink()


def put_in_place(draft: Path, target: Path) -> None:
    try:
        os.replace(draft, target)
    except PermissionError:  # The folder took the draft, so it is the file that is locked.
        message = _("it is open in another program, such as Excel. Close it there and try again.")
        raise InputError(message, str(target)) from None


def read_text(path: Path, max_bytes: int) -> str:
    """The text of a user's file, however it was saved."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(_("this is not a plain file. Name a text file."), str(path))
        if status.st_size > max_bytes:
            message = _("this file is larger than {size} MB, which is the limit.")
            raise InputError(message.format(size=max_bytes // 1_000_000), str(path))
        text = decode(path.read_bytes())
    except OSError as error:
        raise could_not_read(path, error) from None
    if text is None or "\0" in text:
        raise InputError(_("this is not a text file. Save it as plain text or CSV."), str(path))
    return text


def read_bytes(path: Path, max_bytes: int) -> bytes:
    """For a file that anyone may have put there. A pipe, or a huge file, is an OSError."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode) or status.st_size > max_bytes:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG), str(path))
    return path.read_bytes()


def read_note(path: Path) -> dict[str, Any] | None:
    """One of Mazeball's own notes, or None if it is damaged or newer. May raise OSError."""
    try:
        note = json.loads(read_bytes(path, MOST_NOTE_BYTES))
    except ValueError, RecursionError:
        return None
    return note if isinstance(note, dict) and note.get("version") == NOTE_VERSION else None


def save_note(path: Path, **fields: object) -> None:
    """Its folder is made if need be, but not the one above: that may be a drive that has gone."""
    path.parent.mkdir(exist_ok=True)
    save(path, json.dumps({"version": NOTE_VERSION, **fields}).encode(), replace=True)


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        message = _("this file is already there. Choose another name, or add --force.")
        raise InputError(message, str(path))


def file_stem(title: str) -> str:
    stem = NOT_IN_NAMES.sub("", title).strip(" .")[:60].replace(" ", "-").lower()
    return "maze" if not stem or DEVICES.fullmatch(stem) else stem


def unused_name(path: Path) -> Path:
    """`path` if it is free, or else the first free one of `name-2.txt`, `name-3.txt` ..."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_name(f"{path.stem}-{number}{path.suffix}")
    return candidate


def stamp(path: Path) -> tuple[int, int] | None:
    """Something that changes whenever the file does; None while there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def newest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: stamp(path) or (0, 0), reverse=True)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise could_not_save(folder, error) from error


def could_not_read(path: Path, error: OSError) -> InputError:
    message = _("could not read it: {reason}.")
    return InputError(message.format(reason=_(str(error.strerror))), str(path))


def could_not_save(path: Path, error: OSError) -> InputError:
    message = _("could not save: {reason}. Try another folder or drive.")
    return InputError(message.format(reason=_(str(error.strerror))), str(path))


class Watcher:
    """Notices when a file has been saved."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._stamp, self._contents = stamp(path), b""
        self._looked_at = self._stamped_at = time.monotonic()
        self._read_at = -math.inf
        self._known = self._latest = self._look()

    def has_changed(self) -> bool:
        """Call this every frame. It waits for two looks to agree, as a save takes a moment."""
        if time.monotonic() - self._looked_at < WATCH_SECONDS:
            return False
        previous, self._latest = self._latest, self._look()
        if self._latest != previous or self._latest == self._known:
            return False
        self._known = self._latest
        return True

    def _look(self) -> object:
        """On a USB stick, a save soon after another may leave the time as it was."""
        now = stamp(self._path)
        if now != self._stamp:
            self._stamp, self._stamped_at, self._read_at = now, time.monotonic(), -math.inf
        self._looked_at, size = time.monotonic(), now[1] if now else math.inf
        may_hide_a_save = self._read_at - self._stamped_at < STICK_CLOCK_SECONDS
        is_due = self._looked_at - self._read_at > size / BYTES_COMPARED_A_SECOND
        if size <= MOST_BYTES_COMPARED and may_hide_a_save and is_due:
            self._read_at = self._looked_at
            with suppress(OSError):
                if (contents := self._path.read_bytes()) != self._contents:
                    self._contents = contents  # The same object is quick to compare again.
        return now, self._contents
