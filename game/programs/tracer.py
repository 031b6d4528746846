"""Following a program line by line. This runs a million times, so the busy parts are closures."""

import sys
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from types import FrameType
from typing import Any, NoReturn

from ..maze.steps import CALL, LINE, RETURN
from . import verdicts
from .describe import describe
from .problem import Problem
from .protocol import FILENAME, VARIABLE, Task
from .session import Session
from .source import Source

NOT_CALLS = {"<module>", "<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
IS_FUNCTION = 0x2  # The CO_NEWLOCALS flag, which the body of a class lacks.
LINES_WATCHED_AT_LIMIT = 400
MISSING = object()


@dataclass(frozen=True)
class DroppedResult:
    line: int
    call: str
    caller: str
    changes_before: int


class Tracer:
    def __init__(
        self,
        task: Task,
        source: Source,
        session: Session,
        flush: Callable[[], None],
        stop: Callable[[Problem], NoReturn],
    ) -> None:
        self.task, self.source, self.session = task, source, session
        self._flush, self._stop = flush, stop
        self.labels: list[str] = []  # The calls that have not returned, such as "find_way(1, 2)".
        self.calls: Counter[str] = Counter()
        self.deepest = 0
        self.recursive: set[str] = set()
        self.outermost: dict[str, tuple[object, int]] = {}  # A function's result, and who took it.
        self.dropped: DroppedResult | None = None
        self.recent_lines: set[int] = set()
        self.last_line = 0  # The last line outside any function that ran.
        self._active: dict[str, int] = {}
        self._always_goal: set[str] = set()
        self._success: tuple[FrameType, DroppedResult] | None = None
        session.on_first_mark = lambda: self._note_first_mark(sys._getframe())
        self.on_call, self.progress = self._make_hooks()

    def _make_hooks(self) -> tuple[Callable[..., Any], Callable[[], tuple[int, int]]]:
        session, labels, active, calls = self.session, self.labels, self._active, self.calls
        emit = session.emit if self.task.detailed else deque[Any](maxlen=0).extend
        changes = self.source.changes() if self.task.detailed else {}
        bare_functions = self.source.bare_functions()
        lines = next_checkup = line = 0
        changing: tuple[str, ...] | None = None  # What the line before may have changed.
        callers_changing: list[tuple[str, ...] | None] = []

        def note_variables(frame: FrameType, names: tuple[str, ...]) -> None:
            own = frame.f_locals
            for name in names:
                value, is_global = own.get(name, MISSING), False
                if value is MISSING:
                    value, is_global = frame.f_globals.get(name, MISSING), True
                if value is not MISSING and (text := describe(value)) != name:
                    emit((VARIABLE, (name, text, is_global)))

        def on_call(frame: FrameType, _event: str, _arg: object) -> Any:
            nonlocal changing
            code = frame.f_code
            if code.co_filename != FILENAME:
                return None
            callers_changing.append(changing)
            changing, name = None, code.co_name
            if name not in NOT_CALLS and code.co_flags & IS_FUNCTION:
                own = frame.f_locals
                names = code.co_varnames[: code.co_argcount]
                values = [describe(own.get(each), 1) for each in names if each != "self"]
                labels.append(f"{name}({', '.join(values)})")
                emit((CALL, labels[-1]))
                calls[name] += 1
                nested = active[name] = active.get(name, 0) + 1
                if nested == 2:
                    self.recursive.add(name)
                if len(labels) > self.deepest:
                    self._go_deeper(frame)
            return on_event

        def on_event(frame: FrameType, event: str, value: object) -> Any:
            nonlocal lines, next_checkup, changing, line
            if changing:
                note_variables(frame, changing)
                changing = None
            if event == "line":
                line = frame.f_lineno
                emit((LINE, line))
                changing = changes.get(line)
                lines += 1
                if lines >= next_checkup:
                    next_checkup = self._check_up(frame, lines)
                if line in bare_functions:
                    self._check_bare_function(frame, bare_functions[line])
            elif event == "return":
                changing, code, world = callers_changing.pop(), frame.f_code, session.world
                if world and world.near_goal and not world.found:
                    self._look_for_goal(frame)
                name = code.co_name
                if name not in NOT_CALLS and code.co_flags & IS_FUNCTION:
                    emit((RETURN, describe(value)))
                    active[name] -= 1
                    if not active[name] or (world and world.found):
                        self._note_result(frame, value)
                    labels.pop()
                elif name == "<module>":
                    self.last_line = frame.f_lineno
            return on_event

        return on_call, lambda: (lines, line)

    def _go_deeper(self, frame: FrameType) -> None:
        self.deepest = len(self.labels)
        if self.deepest > self.task.max_depth:
            self._stop(verdicts.endless_recursion(self.labels, own_lines(frame.f_back)))

    def _check_up(self, frame: FrameType, lines: int) -> int:
        """Send what has happened so far, and return when to check again."""
        over = lines - self.task.max_lines
        if over <= 0:
            if self.task.detailed or lines < 50:
                self._flush()  # A line that never ends may never let anything else be sent.
            return min(lines + min(lines // 100, 4000) + 1, self.task.max_lines + 1)
        self.recent_lines.add(frame.f_lineno)
        if over == LINES_WATCHED_AT_LIMIT:
            self._stop(self.runaway(frame))
        return lines + 1

    def runaway(self, frame: FrameType | None) -> Problem:
        """The verdict on a program that has run for too long."""
        lines = own_lines(frame)
        if len(self.labels) > 100 and verdicts.circle_in(self.labels[:-3]):
            return verdicts.endless_recursion(self.labels, lines[1:])
        loops = [loop for line in reversed(lines) for loop in self.source.loops_round(line)]
        turning = [loop for loop in loops if loop in self.recent_lines]
        if loops:
            return verdicts.endless_loop((turning or loops[-1:])[0])
        return verdicts.too_much_work(lines[:1]) if self.recent_lines else verdicts.stuck(lines[:1])

    def _check_bare_function(self, frame: FrameType, name: str) -> None:
        if callable(frame.f_locals.get(name, frame.f_globals.get(name))):
            self._stop(verdicts.missing_parentheses(name, frame.f_lineno))

    def _look_for_goal(self, frame: FrameType) -> None:
        """A function that ends with its row and column on the goal has got there."""
        world = self.session.world
        if world and world.near_goal and world.has_marked:
            goal = world.maze.position(world.near_goal)
            if names_holding(frame, goal) - self._always_goal:
                world.notice_goal(world.near_goal)

    def _note_first_mark(self, frame: FrameType | None) -> None:
        """Variables that hold the goal before the search has begun only say where it is."""
        while frame and self.session.world:
            for goal in self.session.world.maze.goals[:10]:
                self._always_goal |= names_holding(frame, goal)
            frame = frame.f_back

    def _note_result(self, frame: FrameType, value: object) -> None:
        name, world, caller = frame.f_code.co_name, self.session.world, frame.f_back
        if self._success and self._success[0] is frame:
            if (value is None or value is False) and self.dropped is None:
                self.dropped = self._success[1]
            self._success = None
        if not self._active[name]:
            self.outermost[name] = value, caller.f_lineno if caller else 0
        elif value is True and world and caller and caller.f_code is frame.f_code:
            call, waiting = self.labels[-1], self.labels[-2]
            self._success = caller, DroppedResult(caller.f_lineno, call, waiting, world.changes)


def own_lines(frame: FrameType | None, most: int = 60) -> list[int]:
    """The line that each of the program's own calls has reached, newest first."""
    lines: list[int] = []
    while frame and len(lines) < most:
        if frame.f_code.co_filename == FILENAME and frame.f_lineno:
            lines.append(frame.f_lineno)
        frame = frame.f_back
    return lines


def names_holding(frame: FrameType, position: tuple[int, int]) -> set[str]:
    """The variables that hold this position, alone or as the first of two."""
    variables = list(frame.f_locals.items()) if frame.f_code.co_filename == FILENAME else []
    pairs = [(name, (a, b)) for (name, a), (_next, b) in pairwise(variables)]
    pairs += [(name, tuple(v)) for name, v in variables if type(v) in (tuple, list) and len(v) == 2]
    return {name for name, (a, b) in pairs if type(a) is type(b) is int and (a, b) == position}
