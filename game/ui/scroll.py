"""A list that is longer than its room: which part of it is in view, and the bar beside it."""

from pygame import Rect

from . import theme
from .canvas import Canvas
from .controls import Drag


class Scroll:
    def __init__(self, rows_per_turn: int = 1) -> None:
        self.first, self.shown, self.total = 0, 1, 0
        self.has_been_moved = False  # By the user.
        self._rows_per_turn = rows_per_turn

    @property
    def in_view(self) -> range:
        return range(self.first, min(self.first + self.shown, self.total))

    def fit(self, shown: int, total: int) -> None:
        """Say how many rows there is room for, and how many there are."""
        self.shown, self.total = max(1, shown), total
        self.go_to(self.first)

    def go_to(self, first: int) -> None:
        self.first = max(0, min(first, self.total - self.shown))

    def turn(self, turns: int) -> None:
        """Of the mouse's wheel."""
        self.go_to(self.first - turns * self._rows_per_turn)
        self.has_been_moved = True

    def reveal(self, row: int) -> None:
        """Move no further than it takes."""
        self.go_to(min(max(self.first, row + 1 - self.shown), row))

    def draw(self, canvas: Canvas, area: Rect, colour: theme.Colour = theme.FAINT) -> None:
        """The bar goes down the right of the area, in which the wheel works."""
        canvas.hotspot(area, wheel=self.turn)
        if (hidden := self.total - self.shown) <= 0:
            return
        height = max(28, round(area.height * self.shown / self.total))
        travel = max(1, area.height - height)

        def drag_to(drag: Drag) -> None:
            self.go_to(round(hidden * (canvas.units(drag.now)[1] - area.top - height / 2) / travel))
            self.has_been_moved = True

        top = area.top + round(travel * self.first / hidden)
        canvas.box(Rect(area.right - 7, top, 7, height), colour, 4)
        canvas.hotspot(Rect(area.right - 12, area.top, 20, area.height), drag=drag_to)
