"""The facts of one run, on their way to Mazeball."""

import os
import threading
from operator import countOf
from typing import IO, Any, NoReturn

from ..facts import USED, Ending, Fact, Task, encoded, send

FACTS_PER_LINE = 10  # A few lines can make any number of facts, so those have a limit too.


class Stop(BaseException):
    """Unwinds a program whose run is over."""


class Log:
    def __init__(self, task: Task, pipe: IO[bytes]) -> None:
        self.task = task
        self.facts: list[Fact] = []  # Those not sent yet.
        self.lines = 0  # Among those that were.
        self.ending: Ending | None = None
        self.is_over = threading.Event()
        self._pipe, self._sent = pipe, 0
        self._used: set[str] = set()
        self._sending = threading.RLock()

    def note_use(self, what: str) -> None:
        if what not in self._used:
            self._used.add(what)
            self.facts.append((USED, what))

    def flush(self) -> None:
        with self._sending:
            batch = self.facts[:]
            del self.facts[: len(batch)]
            if self.ending is None:
                self.lines += countOf(map(type, batch), int)
                self._sent += len(batch)
                self.send(batch)

    def send(self, facts: list[Fact]) -> None:
        try:
            send(self._pipe, encoded(facts))
        except OSError:  # Mazeball has gone.
            os._exit(0)

    def check_limits(self) -> None:
        self.flush()
        if self.ending or self._is_too_long():
            self.stop("lines")

    def end(self, how: str, **details: Any) -> None:
        """Fix how the run ended. Whatever the program does after this is ignored."""
        with self._sending:
            self.flush()
            if self.ending is None:
                self.ending = Ending("lines") if self._is_too_long() else Ending(how, details)
        self.is_over.set()

    def stop(self, how: str, **details: Any) -> NoReturn:
        self.end(how, **details)
        raise Stop

    def _is_too_long(self) -> bool:
        return self.lines > self.task.max_lines or self._sent > FACTS_PER_LINE * self.task.max_lines
