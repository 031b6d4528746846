"""Keeping a program from harming the computer by accident or for a joke. This is no sandbox."""

import builtins
import io
import os
import sys
import time
from collections.abc import Callable
from typing import Any, NoReturn, cast

from ..language import N_, _
from ..maze.steps import PAUSE, PRINT
from . import session
from .problem import Mistake
from .protocol import MAX_OUTPUT

CHANGE_FILES = N_("change or delete a file")
START_PROGRAMS = N_("start or stop another program")
USE_NETWORK = N_("use the network")

# For each audit event that changes files: which arguments are paths, and which name a folder
# that those paths start from.
FILE_EVENTS = {
    "os.remove": ((0,), (1,)),
    "os.rmdir": ((0,), (1,)),
    "os.mkdir": ((0,), (2,)),
    "os.rename": ((0, 1), (2, 3)),
    "os.link": ((0, 1), (2, 3)),
    "os.symlink": ((0, 1), (2,)),
    "os.chmod": ((0,), (2,)),
    "os.chown": ((0,), (3,)),
    "os.utime": ((0,), (3,)),
    "os.truncate": ((0,), ()),
    "os.chflags": ((0,), ()),
    "os.setxattr": ((0,), ()),
    "os.removexattr": ((0,), ()),
    "shutil.rmtree": ((0,), ()),
    "sqlite3.connect": ((0,), ()),
    "_winapi.CopyFile2": ((1,), ()),
}
PROGRAM_EVENTS = (
    "subprocess.",
    "os.system",
    "os.exec",
    "os.spawn",
    "os.posix_spawn",
    "os.fork",
    "os.startfile",
    "os.kill",
    "_winapi.CreateProcess",
    "_winapi.Terminate",
)
OTHER_EVENTS = {
    (*PROGRAM_EVENTS, "_posixsubprocess.", "webbrowser."): START_PROGRAMS,
    ("socket.", "urllib."): USE_NETWORK,
    ("winreg.Set", "winreg.Delete", "winreg.Create"): CHANGE_FILES,
}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC


def forbid_harm(scratch: str, refuse: Callable[[str], NoReturn]) -> None:
    """From now on, call `refuse` with a description of any forbidden deed before it is done."""
    inside = os.path.join(os.path.realpath(scratch), "")

    def is_outside(path: Any) -> bool:
        if isinstance(path, int) or path in (os.devnull, ":memory:"):
            return False
        return not os.path.join(os.path.realpath(os.fsdecode(path)), "").startswith(inside)

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            if arguments[2] & WRITING and is_outside(arguments[0]):
                refuse(_(CHANGE_FILES))
        elif event in FILE_EVENTS:
            paths, folders = FILE_EVENTS[event]
            # shutil.rmtree works from open folders, and has been checked as a whole.
            is_elsewhere = any(arguments[i] not in (None, -1) for i in folders) and not in_rmtree()
            if is_elsewhere or any(is_outside(arguments[index]) for index in paths):
                refuse(_(CHANGE_FILES))
        elif event[0] in "osuw_" and event != "socket.gethostname":
            for starts, deed in OTHER_EVENTS.items():
                if event.startswith(starts):
                    refuse(_(deed))

    sys.addaudithook(audit)
    if sys.platform != "win32":  # multiprocessing starts programs without an audit event.
        import _posixsubprocess

        _posixsubprocess.fork_exec = lambda *_arguments: refuse(_(START_PROGRAMS))


def in_rmtree() -> bool:
    frame = sys._getframe(2)
    return frame.f_globals.get("__name__") == "shutil"


class Output(io.TextIOBase):
    """Stands in for the screen. Each printed line becomes a step, up to a limit."""

    encoding = "utf-8"

    def __init__(self, emit: Callable[[tuple[int, str]], None]) -> None:
        self._emit, self._room, self._line = emit, MAX_OUTPUT, ""

    def write(self, text: str) -> int:
        if self._room > 0:
            self._line += text[: self._room]
            self._room -= len(text)
            if self._room <= 0:
                self._line += "\n" + _("(There was more, but it is too much to show.)") + "\n"
            if self._line.endswith("\n"):
                self.flush()
        return len(text)

    def flush(self) -> None:
        if self._line:
            self._emit((PRINT, self._line))
            self._line = ""

    def reconfigure(self, **_settings: object) -> None:
        """Programs written for Windows consoles often call this."""


class NoKeyboard(io.TextIOBase):
    def readline(self, size: int | None = -1) -> NoReturn:
        raise Mistake(
            "error",
            _("I cannot ask questions."),
            _("input() waits for typing, but a maze program runs all at once and is replayed."),
            _("Can you put the answer into a variable instead?"),
        )

    read = readline


def replace_builtins() -> None:
    """Make waiting, typing and opening files suit a program that is recorded and replayed."""
    real_open = io.open

    def sleep(seconds: float) -> None:
        if session.current and seconds > 0:
            session.current.emit((PAUSE, min(float(seconds), 10)))

    def open_file(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        # The program runs in a scratch folder, but expects to read the files beside it.
        is_reading = isinstance(file, str | os.PathLike) and not set(mode) & set("wax+")
        if is_reading and session.current and not os.path.exists(file):
            file = session.current.folder / file
        return real_open(file, mode, *more, **named)

    time.sleep = cast(Any, sleep)
    builtins.open = io.open = cast(Any, open_file)
    sys.setrecursionlimit = lambda _limit: None  # The tracer counts the depth itself.
    sys.stdin = NoKeyboard()
