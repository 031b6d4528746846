"""Which of a function's arguments are a row and a column. The cells that it marks tell."""

from functools import cache
from itertools import permutations
from typing import Any

from ...maze.grid import Maze, Position
from ..facts import Function
from ..values import as_position

Slots = tuple[int, ...]  # The row's argument and the column's, or the one that holds both.

MARKS_COMPARED = 20
MOST_ARGUMENTS = 8
USUAL_NAMES = (("row", "col"), ("row", "column"), ("r", "c"))


class CallCells:
    def __init__(self, functions: list[Function], arguments: list[Any]) -> None:
        self._functions, self._arguments = functions, arguments  # Both by call.
        self._fitting: dict[Function, list[Slots]] = {}
        self._compared: dict[Function, int] = {}

    def note_mark(self, call: int, cell: int, maze: Maze) -> None:
        function, arguments = self._functions[call], self._arguments[call]
        if arguments and (compared := self._compared.get(function, 0)) < MARKS_COMPARED:
            self._compared[function] = compared + 1
            candidates = self._fitting.get(function) or every_choice(len(arguments))
            marked = maze.position(cell)
            if fitting := [
                slots for slots in candidates if position_in(arguments, slots) == marked
            ]:
                self._fitting[function] = fitting

    def position_of(self, call: int) -> Position | None:
        function = self._functions[call]
        slots = self._fitting[function][0] if function in self._fitting else self._by_name(function)
        return position_in(self._arguments[call], slots) if slots else None

    def positions_in(self, call: int) -> set[Position | None]:
        """Every position that a call's arguments could stand for."""
        arguments = self._arguments[call]
        return {position_in(arguments, slots) for slots in every_choice(len(arguments))}

    def _by_name(self, function: Function) -> Slots:
        """A function that marks nothing may use the same names as one that does."""
        known = (tuple(each.parameters[n] for n in fit[0]) for each, fit in self._fitting.items())
        for names in () if function.name == "__init__" else (*known, *USUAL_NAMES):
            if set(names) <= set(function.parameters):
                return tuple(map(function.parameters.index, names))
        return ()


@cache
def every_choice(count: int) -> list[Slots]:
    """Two arguments side by side come first, as they are the likeliest."""
    places = range(min(count, MOST_ARGUMENTS))
    pairs = sorted(permutations(places, 2), key=lambda pair: abs(pair[1] - pair[0] - 1))
    return [*pairs, *((place,) for place in places)]


def position_in(arguments: Any, slots: Slots) -> Position | None:
    if len(slots) == 1:
        return as_position(arguments[slots[0]])
    row, col = arguments[slots[0]], arguments[slots[1]]
    return (row, col) if type(row) is type(col) is int else None
