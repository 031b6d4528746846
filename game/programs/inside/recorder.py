"""The calls that the rewriter adds to a program. Each logs a fact, and most run a million times."""

import sys
from collections import Counter
from collections.abc import Callable, Generator, Iterable
from types import BuiltinMethodType, FrameType
from typing import Any

from ...maze.steps import CALL, RESUME, RETURN, YIELD
from ..facts import BLURRED, CHANGED, UNWOUND, VARIABLE, Function
from ..values import HUGE, Named, snapshot
from .log import Log

HOOKS = "line turn first_lap lap slow_line enter result leave assigned deleted touch settle"
HOOKS += " attribute yield_one yield_all"
LAPS_SHOWN = 5
FACTS_AT_ONCE = 4096
# After so many lines, lists show as […], which keeps a runaway quick.
SHARE_IN_DETAIL, LEAST_IN_DETAIL = 0.15, 20_000  # The share is of the lines allowed.
MOST_EARLY_FLUSHES = 100
NO_RESULT = object()


class Recorder:
    def __init__(self, log: Log, functions: list[Function]) -> None:
        self.line = self._add = log.facts.append
        self.before_leaving: Callable[[FrameType], None] | None = None
        self.state_of_the_ball: Callable[[], object] = tuple
        self._laps: dict[int, Counter[object]] = {}
        self._log, self._facts, self._functions = log, log.facts, functions
        self._max_depth, self._with_variables = log.task.max_depth, log.task.with_variables
        self._results: list[Any] = []  # One for each call under way.
        self._touched: list[Any] = []
        self._shown: set[int] = set()  # The ids of the lists that a variable may be showing.
        self._slow_lines: set[int] = set()
        self._detail = 2

    @property
    def depth(self) -> int:
        return len(self._results)

    def turn(self, line: int) -> None:
        """A loop goes round. No program runs for long without doing that or making a call."""
        self._add(line)
        if len(self._facts) > FACTS_AT_ONCE:
            self._check_limits()

    def first_lap(self, line: int) -> None:
        self._laps[line] = Counter()

    def lap(self, line: int) -> None:
        """This loop depends only on the ball. If that is just as it was before, it never ends."""
        self.turn(line)
        laps, state = self._laps[line], self.state_of_the_ball()
        laps[state] += 1
        if laps[state] > LAPS_SHOWN:
            self._log.stop("lines", loop=line)

    def slow_line(self, line: int) -> None:
        self._add(line)
        if line not in self._slow_lines:
            self._slow_lines.add(line)
            if len(self._slow_lines) < MOST_EARLY_FLUSHES:
                self._log.flush()

    def enter(self, function: int, *arguments: Any) -> None:
        for value in arguments:
            if type(value) is not int or not -HUGE < value < HUGE:
                self._enter_with_snapshots(function, arguments)
                break
        else:
            self._add((CALL, function, arguments))
        self._results.append(NO_RESULT)
        if len(self._results) > self._max_depth:
            self._log.stop("depth")
        if len(self._facts) > FACTS_AT_ONCE:
            self._check_limits()

    def result(self, value: Any) -> Any:
        self._results[-1] = value
        return value

    def leave(self) -> None:
        if self.before_leaving:
            self.before_leaving(sys._getframe(1))
        value = self._results.pop()
        if value is False or value is True or value is None:
            self._add((RETURN, value))
        else:
            self._add((UNWOUND,) if value is NO_RESULT else (RETURN, snapshot(value, 1)))

    def assigned(self, variable: int, value: Any) -> Any:
        if type(value) is int and -HUGE < value < HUGE:
            self._add((VARIABLE, variable, value))
        else:
            self._add((VARIABLE, variable, snapshot(value, self._detail or 1, self._shown)))
        return value

    def attribute(self, owner: Any, name: str) -> Any:
        try:
            return object.__getattribute__(owner, "__dict__")[name]
        except AttributeError, KeyError:
            return Named()  # It shows as nothing.

    def deleted(self, variable: int) -> None:
        self._add((VARIABLE, variable, ""))

    def touch(self, value: Any) -> Any:
        """Something is about to be changed, perhaps."""
        if self._detail:
            self._touched.append(value)
        return value

    def settle(self, count: int, value: Any) -> Any:
        """Now it has been."""
        while count and self._touched:
            count, touched = count - 1, self._touched.pop()
            self.note_change(touched.__self__ if type(touched) is BuiltinMethodType else touched)
        return value

    def note_change(self, value: Any) -> None:
        # id() comes last, as the guard is told of every use of it.
        if self._detail and self._with_variables and id(value) in self._shown:
            picture = snapshot(value, 2, self._shown)
            if type(picture) is tuple and picture[3]:
                self._add((CHANGED, picture))

    def yield_one(self, value: Any) -> Pausing:
        def once() -> Generator[Any, Any, Any]:
            return (yield value)

        return Pausing(self, once())

    def yield_all(self, values: Iterable[Any]) -> Pausing:
        def each() -> Generator[Any, Any, Any]:
            return (yield from values)

        return Pausing(self, each())

    def pause(self, generator: int) -> None:
        self._results.pop()
        self._add((YIELD, generator))

    def resume(self, generator: int) -> None:
        self._results.append(NO_RESULT)
        self._add((RESUME, generator))

    def _enter_with_snapshots(self, function: int, arguments: tuple[Any, ...]) -> None:
        snapshots = [snapshot(value, 1) for value in arguments]
        self._add((CALL, function, snapshots))
        if self._with_variables:  # A list may change, so it cannot show only in the brackets.
            given = zip(self._functions[function].variables, snapshots, arguments, strict=True)
            for variable, picture, value in given:
                if type(picture) is tuple and picture[3]:
                    self.assigned(variable, value)

    def _check_limits(self) -> None:
        self._log.check_limits()
        in_detail = max(LEAST_IN_DETAIL, SHARE_IN_DETAIL * self._log.task.max_lines)
        if self._detail and self._log.lines > in_detail:
            self._detail = 0
            self._add((BLURRED,))


class Pausing:
    """Stands between a generator and what it yields from, to tell when it pauses and resumes."""

    def __init__(self, recorder: Recorder, inner: Generator[Any, Any, Any]) -> None:
        self._recorder, self._inner, self._is_paused = recorder, inner, False

    def __iter__(self) -> Pausing:
        return self

    def __next__(self) -> Any:
        return self.send(None)

    def send(self, value: Any) -> Any:
        self._resume()
        return self._pause(self._inner.send(value))

    def throw(self, *error: Any) -> Any:
        self._resume()
        return self._pause(self._inner.throw(*error))

    def close(self) -> None:
        self._resume()
        self._inner.close()

    def _resume(self) -> None:
        if self._is_paused:
            self._is_paused = False
            self._recorder.resume(hash(self))

    def _pause(self, value: Any) -> Any:
        self._is_paused = True
        self._recorder.pause(hash(self))
        return value
