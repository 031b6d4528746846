"""A program's lines, calls, variables and printing, kept so that any moment can be looked up."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

from ...maze.steps import CALL, LINE, NOWHERE, PAUSE, PRINT, RETURN, SAY, Step
from ..facts import VARIABLE

PROGRAM = 0  # The call that stands for the file itself.


class History:
    """Things that happened, each at a position."""

    __slots__ = ("positions", "values")

    def __init__(self) -> None:
        self.positions = array("I")
        self.values: list[Any] = []

    def add(self, position: int, value: object) -> None:
        self.positions.append(position)
        self.values.append(value)

    def count_at(self, position: int) -> int:
        return bisect_right(self.positions, position)

    def at(self, position: int) -> Any:
        count = self.count_at(position)
        return self.values[count - 1] if count else None


class Trace:
    def __init__(self) -> None:
        self.lines = array("I", [0])  # By position: the line that is running.
        self.running = array("I", [PROGRAM])  # By position: the call that is running.
        self.labels = [""]  # By call, like the next three.
        self.callers = array("I", [PROGRAM])
        self.began = array("I", [0])
        self.results: dict[int, str] = {}
        self.variables: dict[int, dict[str, History]] = {}
        self.printed, self.said, self.pauses = History(), History(), History()
        self._call, self._line = PROGRAM, 0

    def take(self, events: Iterator[tuple[int, Any]]) -> Iterator[Step]:
        """Keep what each event says about the program, and yield its step."""
        lines, running = self.lines, self.running
        histories = {PRINT: self.printed, SAY: self.said, PAUSE: self.pauses}
        for kind, value in events:
            call = self._call
            if kind == LINE:
                self._line = value
            elif kind == VARIABLE:
                name, text, is_global = value
                variables = self.variables.setdefault(PROGRAM if is_global else call, {})
                history = variables.get(name) or variables.setdefault(name, History())
                if history.values[-1:] != [text]:
                    history.add(len(lines), text)
                continue
            elif kind == CALL:
                self.callers.append(call)
                self.began.append(len(lines))
                call = self._call = len(self.labels)
                self.labels.append(value)
            elif kind in histories:
                histories[kind].add(len(lines), value)
            lines.append(self._line)
            running.append(call)
            if kind == RETURN:
                self.results[call] = value
                self._call, self._line = self.callers[call], lines[self.began[call]]
            yield kind, value if kind < LINE else NOWHERE

    def stack(self, position: int) -> Iterator[int]:
        """The calls under way, newest first, ending with the file itself."""
        call = self.running[position]
        while call != PROGRAM:
            yield call
            call = self.callers[call]
        yield PROGRAM

    def variables_of(self, call: int, position: int) -> tuple[str, ...]:
        values = (
            (name, history.at(position)) for name, history in self.variables.get(call, {}).items()
        )
        return tuple(f"{name} = {text}" for name, text in values if text is not None)
