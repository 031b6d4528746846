"""A program's facts as steps, calls and variables, kept so that any moment can be looked up."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from ...maze.grid import Maze
from ...maze.steps import (
    CALL,
    ENTER,
    LINE,
    NOWHERE,
    PAUSE,
    PRINT,
    RESUME,
    RETURN,
    SAY,
    VISIT,
    YIELD,
)
from ...replay.calls import CallTree
from ...replay.history import History
from ...replay.timeline import Timeline
from ..facts import (
    BLURRED,
    CHANGED,
    COMPLAINT,
    ENDED,
    GOAL,
    LOOK,
    MAZE,
    OUTLINE,
    UNWOUND,
    USED,
    VARIABLE,
    Ending,
    Fact,
    Function,
    Variable,
)
from ..values import Snapshot, as_text
from .call_cells import CallCells
from .variables import Variables

AFTER_AN_ERROR = (UNWOUND, ENDED, PRINT, COMPLAINT, MAZE)
BY_EXCEPTION = "…"  # In place of the result of a call that an exception ended.


class Trace:
    """It takes the facts in any number of helpings, so that a replay need not wait for the last."""

    def __init__(self, maze: Maze, with_variables: bool = True) -> None:
        """`maze` is shown until the program opens one."""
        self._with_variables = with_variables
        self.timeline = Timeline(maze)
        self.has_maze = self.has_opened_maze = False
        self.ending: Ending | None = None
        self.lines = [0]  # By position: the line that is running.
        self.calls = CallTree()
        self.functions = [Function("", (), 0)]  # By call, like the next three.
        self.arguments: list[Any] = [()]
        self.results: dict[int, Snapshot] = {}
        self.cells = CallCells(self.functions, self.arguments)
        self.variables = Variables(self.calls, self.functions)
        self.printed: History[str] = History()
        self.complaints: set[int] = set()  # Which of those went to standard error.
        self.said: History[str] = History()
        self.pauses: History[float] = History()
        self.used: set[str] = set()
        self._outline: list[Function] = []
        self._generators: dict[int, int] = {}
        self._line = 0  # The one that the running call has reached,
        self._waiting_lines: list[int] = []  # and likewise for each that waits.
        self._next_maze: Maze | None = None
        self._unwound = 0

    def take(self, facts: Iterable[Fact]) -> None:
        facts = iter(facts)
        while True:
            self._take_until_new_maze(facts)
            if self._next_maze is None:
                return
            self._change_maze(self._next_maze)

    def label(self, call: int) -> str:
        return f"{self.functions[call].name}({', '.join(self.argument_texts(call))})"

    def argument_texts(self, call: int) -> list[str]:
        """A whole maze or a long list would hide the rest, so it goes by its name."""
        texts = (as_text(value, depth=1) for value in self.arguments[call])
        named = zip(self.functions[call].parameters, texts, strict=True)
        return [name if "…" in text and len(text) > 3 else text for name, text in named]

    def calling_line(self, call: int) -> int:
        return self.lines[self.calls.began[call]]

    def stack_lines(self) -> list[int]:
        """The line that each open call has reached, newest first, and last of all the file's."""
        return [line for line in (self._line, *reversed(self._waiting_lines)) if line]

    @cached_property
    def lines_run(self) -> set[int]:
        """Only for a trace that has ended."""
        return set(self.lines)

    def _take_until_new_maze(self, facts: Iterator[Fact]) -> None:
        """This loop runs a million times, so the commonest facts come first."""
        lines, calls, waiting_lines = self.lines, self.calls, self._waiting_lines
        line, unwound, assign = self._line, self._unwound, self.variables.assign
        kinds, cells = list[int](), []
        for fact in facts:
            # Only a caught exception ends calls. One that ends the program leaves them in view.
            while unwound and (type(fact) is int or fact[0] not in AFTER_AN_ERROR):
                line, unwound = self._return(BY_EXCEPTION, line), unwound - 1
                kinds.append(RETURN)
            if type(fact) is int:
                lines.append(line := fact)
                kinds.append(LINE)
            elif (kind := fact[0]) == VARIABLE:
                if self._with_variables:
                    assign(fact, len(lines))
            elif kind == CALL:
                calls.begin(len(lines))
                self.functions.append(self._outline[fact[1]])
                self.arguments.append(fact[2])
                lines.append(line)
                waiting_lines.append(line)
                kinds.append(CALL)
            elif kind == RETURN:
                line = self._return(fact[1], line)
                kinds.append(RETURN)
            elif kind >= LOOK:
                pass  # Those are the follower's.
            elif kind < LINE:
                if kind in (ENTER, VISIT):
                    self.cells.note_mark(calls.open[-1], fact[1], self.timeline.maze)
                lines.append(line)
                cells.append((len(kinds), fact[1]))
                kinds.append(kind)
            elif kind == UNWOUND:
                unwound += 1
            elif kind == MAZE and (fact[2] or not self.has_opened_maze):
                self.has_maze, self.has_opened_maze = True, fact[2]
                self._next_maze = Maze(*fact[1])
                break
            elif kind < OUTLINE or kind == COMPLAINT:
                line = self._take_rare_step(kind, fact[1], line)
                kinds.append(PRINT if kind == COMPLAINT else kind)
            else:
                self._take_note(*fact)
        self._line, self._unwound = line, unwound
        self.timeline.extend_by_kind(bytes(kinds), cells)

    def _return(self, result: Snapshot, line: int) -> int:
        """Like the next, it gives the line that is running afterwards."""
        self.results[self.calls.end(len(self.lines))] = result
        self.lines.append(line)
        return self._waiting_lines.pop()

    def _take_rare_step(self, kind: int, value: Any, line: int) -> int:
        position = len(self.lines)
        self.lines.append(line)
        if kind == YIELD:
            self._generators[value] = self.calls.pause(position)
            return self._waiting_lines.pop()
        if kind == RESUME:
            self.calls.resume(self._generators.pop(value), position)
            self._waiting_lines.append(line)
        elif kind == PAUSE:
            self.pauses.add(position, value)
        else:
            if kind == COMPLAINT:
                self.complaints.add(len(self.printed.values))
            (self.said if kind == SAY else self.printed).add(position, value)
        return line

    def _take_note(self, kind: int, *details: Any) -> None:
        if kind == CHANGED:
            self.variables.note_contents(details[0], len(self.lines))
        elif kind == USED:
            self.used.add(details[0])
        elif kind == BLURRED:
            self.variables.blurred_at = len(self.lines)
        elif kind == OUTLINE:
            self._outline = [Function(*function) for function in details[0]]
            self.variables.outline([Variable(*each) for each in details[1]], self._outline)
        elif kind == GOAL:
            self.timeline.maze = replace(self.timeline.maze, goals=(details[0],))
        elif kind == ENDED:
            self.ending = Ending(*details[:2])

    def _change_maze(self, maze: Maze) -> None:
        earlier, self._next_maze = self.timeline.kinds, None
        if maze != self.timeline.maze or min(earlier, default=LINE) < LINE:
            self.timeline = Timeline(maze)
            # Moves in another maze mean nothing in this one.
            self.timeline.extend((max(kind, LINE), NOWHERE) for kind in earlier)
