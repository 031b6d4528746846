"""A grid of cards to choose from, by mouse or by keyboard, which scrolls if there are many."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from . import theme
from .canvas import Canvas
from .controls import Command, arrow_commands
from .scroll import Scroll
from .widgets import grid_of


class CardGrid:
    outline = theme.THREAD  # Of the chosen card.

    def __init__(self, count: int, columns: int, rows: int, gap: int = 14) -> None:
        self.count, self.columns, self.rows, self._gap = count, columns, rows, gap
        self.selected, self._scroll = 0, Scroll()

    @property
    def in_view(self) -> range:
        first = self._scroll.first * self.columns
        return range(first, min(first + self.rows * self.columns, self.count))

    def select(self, number: int) -> None:
        self.selected = max(0, min(number, self.count - 1))
        self._scroll.fit(self.rows, -(-self.count // self.columns))
        self._scroll.reveal(self.selected // self.columns)

    def move(self, by: tuple[int, int]) -> None:
        self.select(self.selected + by[0] * self.columns + by[1])

    def commands(self, label: str) -> list[Command]:
        return [
            *arrow_commands("", label, self.move),
            Command("pagedown", "", partial(self.move, (self.rows, 0))),
            Command("pageup", "", partial(self.move, (-self.rows, 0))),
        ]

    def card_size(self, area: Rect) -> tuple[int, int]:
        return grid_of(area, self.columns, self.rows, self._gap)[0].size

    def draw(self, canvas: Canvas, area: Rect) -> Iterator[tuple[int, Rect]]:
        """Draw the empty cards in view, and yield each one's number and place to be filled in."""
        self._scroll.fit(self.rows, -(-self.count // self.columns))
        self._scroll.draw(canvas, Rect(area.topleft, (area.width + 16, area.height)), theme.CROSS)
        places = grid_of(area, self.columns, self.rows, self._gap)
        for number, rect in zip(self.in_view, places, strict=False):
            canvas.card(rect)
            if number == self.selected or canvas.is_hovering(rect):
                edge = self.outline if number == self.selected else theme.ACCENT
                canvas.box(rect, theme.CARD, 18, edge, 3)
            yield number, rect
