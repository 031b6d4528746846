"""The dark panel that shows Python, with the running line lit."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import accumulate
from typing import Any, NamedTuple

from pygame import Rect
from pygments.lexers.python import PythonLexer
from pygments.token import Token

from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import Face, Pieces, width_of
from ..ui.scroll import Scroll

HEADER = 33
GUTTER = 42
LARGEST_TEXT, SMALLEST_TEXT = 17, 13
SPACING = 1.26
LONGEST_LINE = 400
LEXER = PythonLexer()
COLOURS = {
    Token.Keyword.Constant: theme.CODE_VALUE,
    Token.Keyword: theme.CODE_KEYWORD,
    Token.Operator.Word: theme.CODE_KEYWORD,
    Token.Literal.Number: theme.CODE_VALUE,
    Token.Literal.String: theme.CODE_STRING,
    Token.Comment: theme.CODE_QUIET,
    Token.Error: theme.BALL,
}


@lru_cache(maxsize=512)
def coloured(line: str) -> list[tuple[str, theme.Colour]]:
    """Each line is coloured by itself, so a long file costs no more than what is in view."""
    tokens: list[Any] = [(kind, text) for _at, kind, text in LEXER.get_tokens_unprocessed(line)]
    pieces: list[tuple[str, theme.Colour]] = []
    for (kind, text), (_kind, following) in zip(tokens, [*tokens[1:], (Token, "")], strict=False):
        colour = next(
            (COLOURS[family] for family in COLOURS if kind in family),
            theme.CODE_TEXT,
        )
        if kind in Token.Name and following.startswith("("):
            colour = theme.CODE_FUNCTION
        elif kind in Token.Name and text.isupper() and len(text) > 1:
            colour = theme.CODE_VALUE
        if pieces and (pieces[-1][1] == colour or text.isspace()):
            pieces[-1] = pieces[-1][0] + text, pieces[-1][1]
        else:
            pieces.append((text, colour))
    return pieces


@lru_cache(maxsize=256)
def piece_of(line: str, start: int = 0, stop: int = LONGEST_LINE) -> Pieces:
    pieces = []
    for text, colour in coloured(line):
        if part := text[max(start, 0) : max(stop, 0)]:
            pieces.append((part, colour))
        start, stop = start - len(text), stop - len(text)
    return tuple(pieces)


class Strip(NamedTuple):
    """One row of the panel: a whole line, or a part of one that is too long."""

    number: int
    line: str
    start: int
    stop: int
    indent: int


def columns_of(text: str) -> float:
    """A Chinese character is nearly two columns wide."""
    return len(text) + 0.7 * (len(text) - len(text.encode("ascii", "ignore")))


def wrap_code(lines: Sequence[str], columns: int) -> list[Strip]:
    strips = []
    for number, typed in enumerate(lines, 1):
        line = typed[:LONGEST_LINE].expandtabs(4).rstrip()
        start = indent = 0
        while True:
            stop = start + columns - indent
            if not line.isascii():
                widths = accumulate(map(columns_of, line[start:]))
                stop = start + max(1, sum(width <= columns - indent for width in widths))
            if stop < len(line):
                stop = line.rfind(" ", (start + stop) // 2, stop + 1) + 1 or stop
            strips.append(Strip(number, line, start, stop, indent))
            if stop >= len(line):
                break
            start, indent = stop, min(len(line) - len(line.lstrip()) + 6, columns // 2)
    return strips


def wanted_width(lines: Sequence[str]) -> int:
    columns = max((columns_of(line[:100]) for line in lines[:60]), default=0)
    return round(GUTTER + 24 + 9.4 * columns)


def wanted_height(lines: Sequence[str]) -> int:
    rows = sum(1 + len(line) // 60 for line in lines[:60])
    return round(HEADER + rows * 16.2 * SPACING) + 8


class CodePanel:
    def __init__(self) -> None:
        self.largest = LARGEST_TEXT
        self._scroll = Scroll(3)
        self._followed: object = None
        self._wrapped: tuple[Sequence[str], int, list[Strip]] = ((), 0, [])

    def draw(
        self,
        canvas: Canvas,
        area: Rect,
        title: str,
        lines: Sequence[str],
        lit: tuple[int, int] = (0, 0),
        choose: Callable[[int], object] | None = None,
    ) -> None:
        canvas.card(area, theme.CODE_PANEL)
        at = (area.left + 18, area.top + 19)
        canvas.text(title, at, 15, theme.CODE_QUIET, Face.BOLD, width=area.width - 36)
        body = Rect(area.left + 8, area.top + HEADER, area.width - 16, area.height - HEADER - 8)
        pixels = text_pixels(canvas, body, lines, self.largest)
        size, advance = pixels / canvas.scale, width_of("0" * 10, pixels, Face.CODE) / 10
        columns = max(8, int(canvas.px(body.width - GUTTER) / advance))
        if self._wrapped[0] is not lines or self._wrapped[1] != columns:
            self._wrapped = lines, columns, wrap_code(lines, columns)
        strips, step = self._wrapped[2], size * SPACING
        self._scroll.fit(int(body.height / step + 0.01), len(strips))
        self._keep_in_view(lit[0], strips)
        with canvas.clipped(body):
            in_view = (strips[row] for row in self._scroll.in_view)
            for row, (number, line, start, stop, indent) in enumerate(in_view):
                rect = Rect(body.left, body.top + round(row * step), body.width - 7, round(step))
                if number == lit[0]:
                    light_line(canvas, rect, theme.THREAD)
                elif number == lit[1] or (choose and canvas.is_hovering(rect)):
                    light_line(canvas, rect, theme.ACCENT)
                if not start:
                    at = (rect.left + GUTTER - 16, rect.centery)
                    canvas.text(str(number), at, 12, theme.CODE_QUIET, Face.CODE, "midright")
                x = rect.left + GUTTER - 6 + indent * advance / canvas.scale
                canvas.code(piece_of(line, start, stop), (x, rect.centery), size)
                if choose and line:
                    canvas.hotspot(rect, line, click=partial(choose, number))
        self._scroll.draw(canvas, body, theme.QUIET)

    def _keep_in_view(self, line: int, strips: list[Strip]) -> None:
        """Follow the lit line when it moves, and otherwise let the user scroll."""
        scroll, row = self._scroll, bisect_left(strips, line, key=lambda strip: strip.number)
        if line and (line, scroll.shown) != self._followed and row not in scroll.in_view:
            scroll.go_to(row - scroll.shown // 2)
        self._followed = line, scroll.shown


def light_line(canvas: Canvas, strip: Rect, colour: theme.Colour) -> None:
    """A running or a faulty line has a tab too, so that colour is not all that tells them."""
    is_calling = colour == theme.ACCENT
    canvas.box(strip, theme.mix(theme.CODE_PANEL, colour, 0.38 if is_calling else 0.28), 6)
    if not is_calling:
        canvas.box(Rect(strip.topleft, (5, strip.height)), colour, 2)


def text_pixels(canvas: Canvas, body: Rect, lines: Sequence[str], largest: int) -> int:
    """The largest text at which all of it fits; or, if it cannot, a middling one."""
    sizes = range(max(1, int(largest * canvas.scale)), int(SMALLEST_TEXT * canvas.scale) - 1, -1)
    longest, middling = max(lines[:200], key=len, default=""), max(1, int(15 * canvas.scale))
    narrow = (n for n in sizes if width_of(longest, n, Face.CODE) <= canvas.px(body.width - GUTTER))
    short = (n for n in sizes if n * SPACING * len(lines) <= canvas.px(body.height))
    return max(4, min(max(next(narrow, 0), middling), next(short, middling)))
