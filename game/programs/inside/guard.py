"""Keeping a program from harming the computer by accident or for a joke. This is no sandbox."""

import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from ...support.language import N_, _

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
        if event == "object.__getattr__":  # The tracer causes one for every call.
            return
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
