"""A program's file while it is open. It saves itself, and other editors may save it too."""

import re
import time
from codecs import BOM_UTF8
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ..programs.facts import MAX_SOURCE_BYTES
from ..support.errors import InputError
from ..support.files import Watcher, read_text, save
from ..support.language import _
from .code import Code
from .versions import Version, keep_version, versions_of

SAVE_SECONDS = 0.3
RETRY_SECONDS = 2.0
LARGE_DELETION = 40  # Characters. What is about to lose as many is kept as a version.
OLD_ENCODING = re.compile(r"(?i)\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)(?!utf-?8)[-\w.]+")


class OnDisk(NamedTuple):
    text: str  # With plain newlines.
    newline: str = "\n"
    has_mark: bool = False  # The byte order mark, which Notepad used to add.


class News(Enum):
    NONE = auto()
    SAVED = auto()  # Or failed to be; see `error`.
    CHANGED_ELSEWHERE = auto()


def read_program(path: Path) -> OnDisk:
    text = read_text(path, MAX_SOURCE_BYTES)
    newline = max(("\n", "\r\n", "\r"), key=re.findall(r"\r\n?|\n", text).count)
    has_mark = False
    with suppress(OSError):
        has_mark = path.read_bytes().startswith(BOM_UTF8)
    return OnDisk(re.sub(r"\r\n?", "\n", text), newline, has_mark)


class ProgramFile:
    def __init__(self, path: Path) -> None:
        self.path, self._watcher = path, Watcher(path)
        self.on_disk = read_program(path)
        self.code = Code(self.on_disk.text)
        self.error: InputError | None = None  # Why it could not be saved, or read again.
        self.rival: OnDisk | None = None  # What another editor saved while this had changes too.
        self._disk = ThreadPoolExecutor(1)  # A slow stick must not hold up the typing.
        self._saving: Future[OnDisk | None] | None = None
        self._due: float | None = None
        self._is_missing = False
        self._has_changed = False  # Until it has, it leaves no versions behind.

    @property
    def is_saved(self) -> bool:
        return self.code.text == self.on_disk.text and not (self.rival or self._is_missing)

    def update(self) -> News:
        """Call this every frame."""
        if self._saving:
            return self._finish_saving() if self._saving.done() else News.NONE
        if self._watcher.has_changed():
            return self.read_again()
        if self.is_saved or self.rival:
            self._due = None
        elif self._due is None:
            self._due = time.monotonic() + (RETRY_SECONDS if self.error else SAVE_SECONDS)
        elif time.monotonic() > self._due:
            self._start_saving()
        return News.NONE

    def save_now(self) -> None:
        if self._saving:
            self._finish_saving()
        self._is_missing = not self.path.exists()
        if not (self.is_saved or self.rival):
            self._start_saving()
            self._finish_saving()

    def keep_version(self, text: str) -> None:
        self._disk.submit(keep_version, self.path, text)

    def note_run(self) -> None:
        if not self.is_saved:
            self._keep_first_version()
        if self._has_changed:
            self.keep_version(self.code.text)

    def versions(self) -> list[Version]:
        return self._disk.submit(versions_of, self.path).result()

    def settle(self, takes_theirs: bool) -> None:
        """Both are among the earlier versions already."""
        if self.rival:
            self.on_disk, self.rival = self.rival, None
            if takes_theirs:
                self.code.replace_all(self.on_disk.text)

    def move_to(self, path: Path) -> None:
        """Carry on in another file, with the text as it is here."""
        self.save_now()
        self.path, self._watcher, self.error, self.rival = path, Watcher(path), None, None
        self.on_disk = read_program(path) if path.is_file() else OnDisk("")
        self._has_changed = False
        self.save_now()

    def close(self) -> None:
        self.save_now()
        self._disk.shutdown()

    def _keep_first_version(self) -> None:
        if not self._has_changed:
            self.keep_version(self.on_disk.text)
        self._has_changed = True

    def _start_saving(self) -> None:
        self._keep_first_version()
        if len(self.on_disk.text) - len(self.code.text) > LARGE_DELETION:
            self.keep_version(self.on_disk.text)
        text = self.code.text
        if not text.isascii() and OLD_ENCODING.match(text):  # Or plain Python would misread it.
            self.code.replace_all(OLD_ENCODING.sub(r"\1utf-8", text))
        self._due = None
        self._written = self.on_disk._replace(text=self.code.text)
        self._saving = self._disk.submit(write, self.path, self.on_disk.text, self._written)

    def _finish_saving(self) -> News:
        assert self._saving
        saving, self._saving = self._saving, None
        try:
            theirs, self.error = saving.result(), None
        except InputError as error:
            self.error = error
            return News.SAVED
        if theirs:
            self._note_rival(theirs)
        else:
            self.on_disk, self._is_missing = self._written, False
        return News.SAVED

    def read_again(self) -> News:
        if self._saving:
            self._finish_saving()
        self._is_missing = not self.path.exists()
        if self._is_missing:  # Unless an editor is half way through a save, it is written again.
            return News.SAVED
        try:
            theirs, self.error = read_program(self.path), None
        except InputError as error:
            self.error = error
            return News.SAVED
        if theirs.text in (self.on_disk.text, self.code.text):
            self.on_disk, self.rival = theirs, None
            return News.SAVED
        if not self.is_saved:
            self._note_rival(theirs)
            return News.SAVED
        self.keep_version(self.code.text)
        self.on_disk, self._has_changed = theirs, True
        self.code.replace_all(theirs.text)
        return News.CHANGED_ELSEWHERE

    def _note_rival(self, theirs: OnDisk) -> None:
        self.rival = theirs
        self.keep_version(theirs.text)
        self.keep_version(self.code.text)


def write(path: Path, expected: str, new: OnDisk) -> OnDisk | None:
    """Save, unless someone else has; then return what they saved."""
    if path.exists() and (theirs := read_program(path)).text not in (expected, new.text):
        return theirs
    encoding = "utf-8-sig" if new.has_mark else "utf-8"
    data = new.text.replace("\n", new.newline).encode(encoding, "replace")
    if len(data) > MAX_SOURCE_BYTES:
        raise InputError(
            _("this file is larger than {size} MB, which is the limit.").format(size=1), str(path)
        )
    save(path, data, replace=True)
    return None
