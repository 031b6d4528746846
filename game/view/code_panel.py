"""The dark panel that shows Python, with the running line lit."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from pygame import Rect
from pygments.lexers.python import PythonLexer
from pygments.token import Token, is_token_subtype

from . import theme
from .canvas import Canvas
from .fonts import Face, width_of
from .widgets import scrollbar

HEADER = 38
GUTTER = 46
LARGEST_TEXT, SMALLEST_TEXT = 17, 13
SPACING = 1.36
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
    tokens = [(kind, text) for _at, kind, text in PythonLexer().get_tokens_unprocessed(line)]
    pieces: list[tuple[str, theme.Colour]] = []
    for (kind, text), (_kind, following) in zip(tokens, [*tokens[1:], (Token, "")], strict=False):
        colour = next(
            (COLOURS[family] for family in COLOURS if is_token_subtype(kind, family)),
            theme.CODE_TEXT,
        )
        if is_token_subtype(kind, Token.Name) and following.startswith("("):
            colour = theme.CODE_FUNCTION
        if pieces and (pieces[-1][1] == colour or text.isspace()):
            pieces[-1] = pieces[-1][0] + text, pieces[-1][1]
        else:
            pieces.append((text, colour))
    return pieces


def wanted_height(lines: Sequence[str]) -> int:
    return round(HEADER + len(lines) * 15.5 * SPACING) + 8


class CodePanel:
    def __init__(self) -> None:
        self._first = 0
        self._followed = -1

    def scroll(self, turns: int) -> None:
        self._first -= 3 * turns

    def draw(
        self,
        canvas: Canvas,
        area: Rect,
        title: str,
        lines: Sequence[str],
        lit: tuple[int, int] = (0, 0),
        blamed: Sequence[int] = (),
        choose: Callable[[int], object] | None = None,
    ) -> None:
        canvas.card(area, theme.CODE_PANEL)
        at = (area.left + 18, area.top + 21)
        canvas.text(title, at, 15, theme.CODE_QUIET, Face.BOLD, width=area.width - 36)
        body = Rect(area.left + 8, area.top + HEADER, area.width - 16, area.height - HEADER - 8)
        size = self._text_size(canvas, body, lines)
        step = size * SPACING
        shown = max(1, int(body.height / step + 0.01))
        self._keep_in_view(blamed[0] if blamed else lit[0], shown, len(lines))
        canvas.hotspot(area, wheel=self.scroll)
        with canvas.clipped(body):
            for row, line in enumerate(lines[self._first : self._first + shown]):
                number = self._first + row + 1
                strip = Rect(body.left, body.top + round(row * step), body.width, round(step))
                self._draw_light(canvas, strip, number, lit, blamed, choose is not None)
                at = (strip.left + GUTTER - 16, strip.centery)
                canvas.text(str(number), at, 12, theme.CODE_QUIET, Face.CODE, "midright")
                x = canvas.px(strip.left + GUTTER - 4)
                for text, colour in coloured(line[:160].expandtabs(4)):
                    canvas.text(text, (x / canvas.scale, strip.centery), size, colour, Face.CODE)
                    x += width_of(text, canvas.px(size), Face.CODE)
                if choose and line.strip():
                    canvas.hotspot(strip, line, click=partial(choose, number))
        scrollbar(canvas, body, self._first, shown, len(lines), theme.QUIET)

    def _text_size(self, canvas: Canvas, body: Rect, lines: Sequence[str]) -> float:
        longest = max(lines[:200], key=len, default="")
        by_width = (body.width - GUTTER) * 16 / max(1, canvas.measure(longest, 16, Face.CODE))
        by_height = body.height / max(1, len(lines)) / SPACING
        if by_height < SMALLEST_TEXT:  # It has to scroll anyway.
            by_height = 15
        size = max(SMALLEST_TEXT, min(by_width, by_height, LARGEST_TEXT))
        return max(1, int(size * canvas.scale)) / canvas.scale

    def _keep_in_view(self, line: int, shown: int, total: int) -> None:
        if line and line != self._followed and not self._first < line <= self._first + shown:
            self._first = line - 1 - shown // 2
        self._followed = line
        self._first = max(0, min(self._first, total - shown))

    def _draw_light(
        self,
        canvas: Canvas,
        strip: Rect,
        number: int,
        lit: tuple[int, int],
        blamed: Sequence[int],
        can_choose: bool,
    ) -> None:
        if number in blamed or (number == lit[0] and not blamed):
            colour = theme.BALL if blamed else theme.THREAD
            canvas.box(strip, theme.mix(theme.CODE_PANEL, colour, 0.28), 6)
            canvas.box(Rect(strip.topleft, (5, strip.height)), colour, 2)
        elif (number == lit[1] and not blamed) or (can_choose and canvas.is_hovering(strip)):
            canvas.box(strip, theme.mix(theme.CODE_PANEL, theme.ACCENT, 0.38), 6)


class OutputPanel:
    """What a program has printed, with the newest line at the bottom."""

    def __init__(self) -> None:
        self._from_end = 0

    def scroll(self, turns: int) -> None:
        self._from_end += 3 * turns

    def draw(self, canvas: Canvas, area: Rect, text: str) -> None:
        canvas.card(area)
        canvas.hotspot(area, wheel=self.scroll)
        body, lines = area.inflate(-28, -20), text.splitlines()
        shown = max(1, body.height // 19)
        self._from_end = max(0, min(self._from_end, len(lines) - shown))
        first = max(0, len(lines) - shown - self._from_end)
        for row, line in enumerate(lines[first : first + shown]):
            at = (body.left + 4, body.top + 10 + 19 * row)
            canvas.text(line[:160].expandtabs(), at, 15, face=Face.CODE, width=body.width - 12)
        scrollbar(canvas, body, first, shown, len(lines), theme.FAINT)
