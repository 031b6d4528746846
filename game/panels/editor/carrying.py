"""A piece, or a block of lines, on its way to a place in the program."""

from math import floor

from pygame import Rect

from ...editing import building
from ...editing.building import Spot
from ...editing.pieces import Piece
from ...programs.outline import INDENT
from ...support.language import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.fonts import Face
from ...ui.shapes import Point
from .page import Page

REACH = 80  # So far outside the text still counts as on it.
PULL = 24  # Each so far to the left of the line numbers takes one indent away.


class Carried:
    def __init__(self, page: Page, load: Piece | range, text: str, at: Point) -> None:
        """`text` is the program as it was when the button was pressed."""
        self.load, self.text, self.at = load, text, at
        self._page = page

    @property
    def spot(self) -> Spot | None:
        """Where it would land; None outside the editor."""
        page, code, load = self._page, self._page.code, self.load
        if not page.area.inflate(2 * REACH, REACH).collidepoint(self.at):
            return None
        between = max(page.rows.start, min(page.row_at(self.at[1]), page.rows.stop))
        row, gap, indent = floor(between), round(between), page.indent_at(self.at[0] - 16)
        beside = row + 1 if gap > row else max(0, row - 1)
        is_filling = isinstance(load, Piece) and not load.is_statement
        if is_filling and self._has_a_blank(beside) and not self._has_a_blank(row):
            row = beside  # A near miss.
        if row < len(code.lines):
            line = code.outline.lines[row]
            column = page.gap_at(self.at)[1]
            if isinstance(load, Piece) and (
                spot := building.spot_within(code.outline, load, row, column)
            ):
                return spot
            if line.is_hole:
                gap, indent = row, line.indent
        if isinstance(load, Piece):
            return building.spot_above(code.outline, gap, indent)
        if self.at[0] < page.text_area.left:  # Straight up or down, it keeps its depth if it can.
            pulled = max(0, floor((page.area.left + PULL + 4 - self.at[0]) / PULL))
            indent = code.outline.lines[load.start].indent - INDENT * pulled
        return building.spot_for_block(code, load, gap, indent)

    def drop(self) -> None:
        if isinstance(self.load, range):
            building.move_block(self._page.code, self.load, self.spot)
        elif spot := self.spot:
            building.place(self._page.code, self.load, spot)

    def draw(self, canvas: Canvas) -> None:
        page, load, spot = self._page, self.load, self.spot
        if isinstance(load, Piece):
            label = load.label
        else:
            label = page.code.lines[load.start].strip()[:40] + " …" * (len(load) > 1)
            if spot and spot.row > load.start:
                spot = spot._replace(row=spot.row + len(load))
        if spot:
            with canvas.clipped(page.area.inflate(0, 8)):
                self._draw_landing(canvas, spot)
        is_deleting = spot is None and isinstance(load, range)
        label = _("Delete {line}").format(line=label) if is_deleting else label
        tag = Rect(0, 0, canvas.measure(label, 15, Face.CODE) + 20, 30)
        tag.topleft = round(self.at[0]) + 10, round(self.at[1]) + 12
        tag.clamp_ip(canvas.rect)
        fill, edge = (theme.BAD_PALE, theme.BAD) if is_deleting else (theme.CARD, theme.ACCENT)
        canvas.box(tag, fill, 9, edge, 2)
        canvas.text(label, tag.center, 15, face=Face.CODE, anchor="center")

    def _has_a_blank(self, row: int) -> bool:
        """A hole within a line, as in `if ...:`."""
        lines = self._page.code.outline.lines[row : row + 1]
        return any(line.holes and not line.is_hole for line in lines)

    def _draw_landing(self, canvas: Canvas, spot: Spot) -> None:
        page, strip = self._page, self._page.strip(spot.row)
        if spot.span:
            rect = page.span(spot.row, *spot.span).inflate(8, 0)
            canvas.box(Rect(rect.left, rect.bottom - 2, rect.width, 4), theme.CODE_STRING, 2)
        else:
            left = round(page.x_of_indent(spot.indent))
            canvas.box(Rect(left, strip.top - 2, strip.right - left, 4), theme.CODE_STRING, 2)
            canvas.icon("disc", (left, strip.top), 11, theme.CODE_STRING)
