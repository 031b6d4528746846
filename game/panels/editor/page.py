"""Where each character of the text is on screen."""

from math import floor

from pygame import Rect

from ...editing.code import Code
from ...programs.outline import INDENT
from ...ui.fonts import Face, width_of
from ...ui.scroll import Scroll
from ...ui.shapes import Point
from ...ui.typing_area import nearest_column

SMALLEST, LARGEST = 12, 32
USUAL_SIZES = range(19, 14, -1)
SPACING = 1.36
ROOM_TO_FIT = 330  # The height that is left above the call tree.
LONGEST_TO_FIT = 64
READABLE = 13  # In pixels. On a small screen, scrolling down is better than any smaller.


class Page:
    def __init__(self, code: Code) -> None:
        self.code = code
        self.size = USUAL_SIZES[0]
        self.scroll = Scroll(3)
        self.scrolled = 0.0  # How far to the right.
        self._is_size_chosen = False
        self.place(Rect(0, 0, 500, 300), 1.0)

    def place(self, area: Rect, scale: float) -> None:
        """Call this before each drawing. Clicks then meet the text where it was last seen."""
        self.area, self.scale, size = area, scale, self.size
        self.small_size, self.pixels = max(size - 3, min(size, 14)), max(4, round(size * scale))
        self.advance = width_of("0" * 100, self.pixels, Face.CODE) / 100 / scale
        self.step = round(size * SPACING)
        self.scroll.fit(area.height // self.step, len(self.code.lines) + 1)
        gutter = round(max(2, len(str(len(self.code.lines)))) * self.small_size * 0.58) + 20
        self.text_area = Rect(area.left + gutter, area.top, area.width - gutter - 10, area.height)

    @property
    def rows(self) -> range:
        return range(self.scroll.first, min(self.scroll.in_view.stop, len(self.code.lines)))

    def zoom(self, by: int) -> None:
        self.size, self._is_size_chosen = max(SMALLEST, min(self.size + by, LARGEST)), True

    def shrink_to_fit(self) -> None:
        """It never grows again by itself, so that the text does not jump to and fro."""
        lines = self.code.lines
        longest = max((len(line) for line in lines[:60] if len(line) <= LONGEST_TO_FIT), default=0)
        while self.size > USUAL_SIZES[-1] and not self._is_size_chosen:
            fits_across = (longest + 1) * self.advance <= self.text_area.width
            if fits_across and (len(lines) * self.step <= ROOM_TO_FIT or self.pixels <= READABLE):
                break
            self.size -= 1
            self.place(self.area, self.scale)

    def bring_into_view(self, row: int, column: int | None = None) -> None:
        self.scroll.reveal(row)
        if column is not None:
            x = self.width_of(self.code.lines[row][:column])
            most_hidden = x - self.text_area.width + 2 * self.advance
            self.scrolled = 0 if most_hidden <= 0 else max(most_hidden, min(self.scrolled, x - 60))

    def width_of(self, text: str) -> float:
        text = text.expandtabs(INDENT)
        wide = [] if text.isascii() else [char for char in text if not char.isascii()]
        extra = sum(wide.count(c) * width_of(c, self.pixels, Face.CODE) for c in set(wide))
        return (len(text) - len(wide)) * self.advance + extra / self.scale

    def x_of(self, row: int, column: int) -> float:
        return self.x_of_indent(0) + self.width_of(self.code.lines[row][:column])

    def x_of_indent(self, indent: int) -> float:
        return self.text_area.left + 4 - self.scrolled + indent * self.advance

    def strip(self, row: int) -> Rect:
        top = self.area.top + (row - self.scroll.first) * self.step
        return Rect(self.area.left, top, self.area.width - 10, self.step)

    def span(self, row: int, start: int, stop: int) -> Rect:
        """Cut down to what could be in view."""
        strip = self.strip(row)
        left, right = (
            round(max(strip.left - 20, min(self.x_of(row, column), strip.right + 20)))
            for column in (start, stop)
        )
        return Rect(left, strip.top, right - left, strip.height)

    def row_at(self, y: float) -> float:
        return self.scroll.first + (y - self.area.top) / self.step

    def indent_at(self, x: float) -> int:
        return round((x - self.x_of_indent(0)) / self.advance)

    def gap_at(self, point: Point) -> tuple[int, int]:
        """The row, and the gap between two characters, that are nearest."""
        lines, row = self.code.lines, floor(self.row_at(point[1]))
        if row >= len(lines):
            return len(lines) - 1, len(lines[-1])
        row = max(row, 0)
        return row, nearest_column(point[0], len(lines[row]), lambda n: self.x_of(row, n))

    def character_at(self, point: Point) -> tuple[int, int] | None:
        row, column = self.gap_at((point[0] - self.advance / 2, point[1]))
        is_there = column < len(self.code.lines[row]) and self.strip(row).collidepoint(point)
        return (row, column) if is_there and self.text_area.collidepoint(point) else None
