"""Following a program line by line. This runs a million times, so the busy parts are closures."""

import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

from ...maze.directions import Direction
from ...maze.steps import CALL, LINE, RETURN
from ..diagnosis import runaways as verdicts
from ..diagnosis.problem import Problem
from ..diagnosis.source import Source
from ..facts import FILENAME, VARIABLE, Task
from ..values import describe
from .session import Session

NOT_CALLS = {"<module>", "<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
IS_FUNCTION = 0x2  # The CO_NEWLOCALS flag, which the body of a class lacks.
LINES_WATCHED_AT_LIMIT = 400
LINES_IN_FULL_DETAIL = 150_000  # After these, lists show as […], which keeps a runaway quick.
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
        self.program = ModuleType("__main__")
        self.labels: list[str] = []  # The calls that have not returned, such as "find_way(1, 2)".
        self.called: set[str] = set()
        self.searcher = ""  # The function whose result is the program's answer.
        self._changes_at_call: dict[str, int] = {}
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
        session, labels, active, called = self.session, self.labels, self._active, self.called
        max_depth, program_globals = self.task.max_depth, vars(self.program)
        parameters: dict[tuple[str, int], list[str] | None] = {}
        emit = session.emit if self.task.detailed else deque[Any](maxlen=0).extend
        changes = self.source.changes() if self.task.detailed else {}
        bare_functions = self.source.bare_functions()
        lines = next_checkup = line = 0
        changing: tuple[str, ...] | None = None  # What the line before may have changed.
        # For each frame: its name, whether it counts as a call, and its caller's `changing`.
        under_way: list[tuple[str, bool, tuple[str, ...] | None]] = []

        raised_in: FrameType | None = None  # The call that an exception is passing through.
        unwound: list[str] = []  # Calls that it has ended. If nothing catches it, they stay shown.

        def note_variables(frame: FrameType, names: tuple[str, ...]) -> None:
            own, depth = frame.f_locals, 2 if lines < LINES_IN_FULL_DETAIL else 0
            for name in names:
                value, is_global = own.get(name, MISSING), False
                if value is MISSING:
                    value, is_global = frame.f_globals.get(name, MISSING), True
                if value is not MISSING and (text := describe(value, depth)) != name:
                    emit((VARIABLE, (name, text, is_global)))

        def note_caught() -> None:
            nonlocal raised_in
            for name in unwound:
                emit((RETURN, "…"))
                active[name] -= 1
                labels.pop()
            raised_in = None
            unwound.clear()

        def on_call(frame: FrameType, _event: str, _arg: object) -> Any:
            nonlocal changing
            if frame.f_globals is not program_globals:  # Much quicker than asking for its file.
                return None
            code = frame.f_code
            if code.co_filename != FILENAME:
                return None
            if raised_in:
                note_caught()
            name = code.co_name
            if (key := (name, code.co_firstlineno)) not in parameters:
                parameters[key] = parameters_of(code)
            names = parameters[key]
            under_way.append((name, names is not None, changing))
            changing = None
            if names is not None:
                own, values = frame.f_locals, []
                for each in names:
                    value = own.get(each)
                    is_small = type(value) is int and -1_000_000 < value < 1_000_000
                    values.append(str(value) if is_small else describe(value, 1))
                label = f"{name}({', '.join(values)})"
                labels.append(label)
                emit((CALL, label))
                called.add(name)
                nested = active[name] = active.get(name, 0) + 1
                if nested == 2:
                    self.recursive.add(name)
                elif nested == 1:
                    self._changes_at_call[name] = session.world.changes if session.world else 0
                if len(labels) > max_depth:
                    self._stop(self.overflow(own_lines(frame.f_back)))
            return on_event

        def on_event(frame: FrameType, event: str, value: Any) -> Any:
            nonlocal lines, next_checkup, changing, line, raised_in
            if changing:
                note_variables(frame, changing)
                changing = None
            if event == "line":
                if raised_in:
                    note_caught()
                line = frame.f_lineno
                emit((LINE, line))
                changing = changes.get(line)
                lines += 1
                if lines >= next_checkup:
                    next_checkup = self._check_up(frame, lines)
                if line in bare_functions:
                    self._check_bare_function(frame, bare_functions[line])
            elif event == "return":
                (name, is_call, changing), world = under_way.pop(), session.world
                if world and world.near_goal and not world.found:
                    self._look_for_goal(frame)
                if raised_in is frame:
                    unwound.extend([name] if is_call else [])
                    return on_event
                if raised_in:
                    note_caught()
                if is_call:
                    is_simple = value is None or type(value) is bool
                    emit((RETURN, str(value) if is_simple else describe(value, 1)))
                    active[name] -= 1
                    if not active[name] or (world and world.found):
                        self._note_result(frame, name, value)
                    labels.pop()
                elif name == "<module>":
                    self.last_line = frame.f_lineno
            elif event == "exception" and value[0] not in (StopIteration, GeneratorExit):
                raised_in = frame
            return on_event

        return on_call, lambda: (lines, line)

    def overflow(self, calling_lines: list[int]) -> Problem:
        world = self.session.world
        return verdicts.endless_recursion(
            self.labels, calling_lines, bool(world and world.has_looked)
        )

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
            return self.overflow(lines[1:])
        loops = [loop for line in reversed(lines) for loop in self.source.enclosing_loops(line)]
        turning = [loop for loop in loops if loop in self.recent_lines]
        if loops:
            return verdicts.endless_loop((turning or loops[-1:])[0])
        is_busy = self.progress()[0] > 10_000
        return verdicts.too_much_work(lines[:1]) if is_busy else verdicts.stuck(lines[:1])

    def _check_bare_function(self, frame: FrameType, name: str) -> None:
        value = frame.f_locals.get(name, frame.f_globals.get(name))
        if callable(value) or isinstance(value, Direction):
            meant = name.lower() if isinstance(value, Direction) else name
            self._stop(verdicts.missing_parentheses(name, meant, frame.f_lineno))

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

    def _note_result(self, frame: FrameType, name: str, value: object) -> None:
        world, caller = self.session.world, frame.f_back
        if self._success and self._success[0] is frame:
            if (value is None or value is False) and self.dropped is None:
                self.dropped = self._success[1]
            self._success = None
        if not self._active[name]:
            self.outermost[name] = value, caller.f_lineno if caller else 0
            has_moved = world is not None and world.changes > self._changes_at_call[name]
            is_helper = self.searcher in self.recursive and name not in self.recursive
            is_first_search = name in self.recursive and self.searcher not in self.recursive
            if not self.searcher or is_first_search or (has_moved and not is_helper):
                self.searcher = name
        elif value is True and world and caller and caller.f_code.co_name == name:
            call, waiting = self.labels[-1], self.labels[-2]
            self._success = caller, DroppedResult(caller.f_lineno, call, waiting, world.changes)


def parameters_of(code: CodeType) -> list[str] | None:
    """None for code that a child would not think of as a call."""
    if code.co_name in NOT_CALLS or not code.co_flags & IS_FUNCTION:
        return None
    return [name for name in code.co_varnames[: code.co_argcount] if name != "self"]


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
