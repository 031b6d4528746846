"""The list of rows that a program sees. The rows report their own writes, so nobody need look."""

from collections.abc import Callable, Iterable
from typing import Any, SupportsIndex

from ...maze.grid import Position
from ..values import Named

Listener = Callable[[int, int, Any, Any], None]  # Hears the row, column, old value and new value.


class GridRow(list[Any]):
    __slots__ = ("_listener", "_number")

    def __init__(self, cells: Iterable[Any], number: int, listener: Listener) -> None:
        super().__init__(cells)
        self._number, self._listener = number, listener

    def __setitem__(self, col: Any, value: Any) -> None:
        if type(col) is int:
            self._listener(self._number, col, self[col], value)
        list.__setitem__(self, col, value)

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        return list, (list(self),)  # A copy is the program's own, and moves no ball.


class Grid(list[Any], Named):
    """A list of rows: `maze[row][col]` is 0 for floor and 1 for wall. Write 2 or 3 to mark it."""

    shown_as = "maze"
    start: Position
    """Where the ball begins, as (row, col)."""
    goal: Position
    """Where the flag is, as (row, col)."""

    def __getitem__(self, row: Any) -> Any:
        found = list.__getitem__(self, row)
        if type(row) is int and row < 0 and type(found) is GridRow:
            # This copy remembers that it was counted from the end.
            return GridRow(found, row, found._listener)
        return found
