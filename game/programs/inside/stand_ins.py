"""What a recorded program gets in place of a screen, a keyboard and a clock."""

import builtins
import io
import os
import sys
import time
from typing import Any, NoReturn, cast

from ...maze.steps import PAUSE, PRINT
from ...support.language import _
from ..diagnosis.problem import Mistake
from ..facts import MAX_OUTPUT
from . import session


class Output(io.TextIOBase):
    """Stands in for the screen. Each printed line becomes a step, up to a limit."""

    encoding = "utf-8"

    def __init__(self, running: session.Session) -> None:
        self._session, self._room, self._line = running, MAX_OUTPUT, ""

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
            self._session.emit((PRINT, self._line))
            self._session.has_printed = True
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
