"""How the text looks: its colours, its blocks, its holes and the caret."""

from dataclasses import dataclass, field

from pygame import Rect

from ...programs.outline import HOLE, INDENT
from ...support.language import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.fonts import Face
from ..code import LONGEST_LINE, light_line, piece_of
from .page import Page

SELECTION = theme.rgb(0x46529E)
BARS = {"for": theme.CODE_VALUE, "while": theme.CODE_VALUE, "def": theme.CODE_STRING}


@dataclass(frozen=True)
class Lights:
    """What a run has to say about the lines, which are counted from 1."""

    lines: dict[int, theme.Colour] = field(default_factory=dict)
    values: dict[int, str] = field(default_factory=dict)


def paint(canvas: Canvas, page: Page, lights: Lights, has_caret: bool, composing: str) -> None:
    for row in page.rows:
        strip = page.strip(row)
        if colour := lights.lines.get(row + 1):
            light_line(canvas, strip, colour)
        at = (page.text_area.left - 10, strip.centery)
        canvas.text(str(row + 1), at, page.small_size - 1, theme.CODE_QUIET, Face.CODE, "midright")
    with canvas.clipped(page.text_area):
        paint_selection(canvas, page)
        paint_bars(canvas, page)
        if has_caret:
            paint_brackets(canvas, page)
        for row in page.rows:
            paint_line(canvas, page, row)
            paint_holes(canvas, page, row)
            if row + 1 in lights.values:
                paint_remark(canvas, page, row, lights.values[row + 1], Face.CODE)
        if has_caret:
            paint_caret(canvas, page, composing)
    for row in page.rows:
        if page.x_of(row, len(page.code.lines[row])) > page.text_area.right + 2:  # It goes on.
            at = page.text_area.right - 2, page.strip(row).centery
            canvas.icon("disc", at, 16, theme.WALL_SIDE)
            canvas.icon("forward", at, 12, theme.CODE_TEXT)


def paint_selection(canvas: Canvas, page: Page) -> None:
    first, last = map(page.code.place_of, page.code.selection)
    for row in page.rows:
        if first != last and first[0] <= row <= last[0]:
            stop = last[1] if row == last[0] else len(page.code.lines[row])
            rect = page.span(row, first[1] if row == first[0] else 0, stop)
            rect.width += 6 * (row < last[0])
            canvas.box(rect, SELECTION, 2)


def paint_bars(canvas: Canvas, page: Page) -> None:
    """A bar beside the lines of each block, under the word that opens it."""
    outline, rows = page.code.outline, page.rows
    below = outline.statement_from(rows.start)
    earlier = outline.headers_round(rows.start, outline.lines[below].indent) if below else []
    for header in (*earlier, *rows):
        line = outline.lines[header]
        if line.is_statement and outline.is_header(header):
            start = max(outline.end_of_statement(header), rows.start)
            count = min(outline.end_of_block(header), rows.stop) - start
            colour = theme.mix(theme.CODE_PANEL, BARS.get(line.first_word, theme.CODE_KEYWORD), 0.6)
            at = round(page.x_of_indent(line.indent)) + 3, page.strip(start).top + 1
            canvas.box(Rect(at, (3, count * page.step - 2)), colour, 1)


def paint_brackets(canvas: Canvas, page: Page) -> None:
    row, column = page.code.place_of(page.code.caret)
    for own in (column - 1, column):
        if own >= 0 and (partner := page.code.outline.partner(row, own)):
            for number, place in ((row, own), partner):
                rect = page.span(number, place, place + 1).inflate(2, -2)
                canvas.box(rect, theme.WALL_SIDE, 3, theme.CODE_QUIET)
            return


def paint_line(canvas: Canvas, page: Page, row: int) -> None:
    text, quote = page.code.lines[row].expandtabs(INDENT), page.code.outline.lines[row].open_quote
    hidden = page.gap_at((page.text_area.left, page.strip(row).top))[1] if page.scrolled else 0
    start = hidden if hidden > LONGEST_LINE / 2 else 0
    x, y = page.x_of_indent(0) + page.width_of(text[:start]), page.strip(row).centery
    part = quote + text[start : start + LONGEST_LINE]
    canvas.code(piece_of(part, len(quote), len(part)), (x, y), page.size)


def paint_holes(canvas: Canvas, page: Page, row: int) -> None:
    line, code = page.code.outline.lines[row], page.code
    for column in line.holes[:8]:
        rect, label = page.span(row, column, column + len(HOLE)).inflate(0, -2), "?"
        if line.is_hole:
            label = _("what now?")
            rect.width = canvas.measure(label, page.small_size) + 30
        is_selected = code.selection[0] == code.index_at(row, column) and code.selected == HOLE
        canvas.box(rect, SELECTION if is_selected else theme.CODE_PANEL, 6, theme.THREAD, 2)
        canvas.text(label, rect.center, page.small_size, theme.CODE_VALUE, anchor="center")
    if line.holes and line.first_word in ("if", "elif", "while"):
        paint_remark(canvas, page, row, _("which question?"), Face.PLAIN)


def paint_remark(canvas: Canvas, page: Page, row: int, text: str, face: Face) -> None:
    left, strip = page.x_of(row, len(page.code.lines[row])) + 22, page.strip(row)
    if (room := strip.right - 6 - left) > 50:
        canvas.text(
            text, (left, strip.centery), page.small_size, theme.CODE_QUIET, face, width=room
        )


def paint_underline(canvas: Canvas, page: Page, row: int) -> None:
    text = page.code.lines[row]
    rect = page.span(row, len(text) - len(text.lstrip()), len(text)).clip(page.text_area)
    for x in range(rect.left, rect.right - 2, 7):
        canvas.box(Rect(x, rect.bottom - 2, 4, 2), theme.BALL, 1)


def paint_caret(canvas: Canvas, page: Page, composing: str) -> None:
    row, column = page.code.place_of(page.code.caret)
    rect = page.span(row, column, column)
    canvas.type_at(rect.inflate(2, 0))
    if composing:
        rect.width = round(page.width_of(composing))
        canvas.box(rect, theme.WALL_SIDE, 2)
        canvas.text(composing, rect.midleft, page.size, theme.CODE_TEXT, Face.CODE)
        canvas.box(Rect(rect.left, rect.bottom - 2, rect.width, 2), theme.CODE_TEXT, 0)
    if row in page.rows and page.code.selected != HOLE:
        canvas.box(Rect(rect.right - 1, rect.top + 1, 2, rect.height - 2), theme.WHITE, 0)
