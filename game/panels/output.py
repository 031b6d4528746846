"""The panel that shows what a program has printed."""

from functools import lru_cache

from pygame import Rect

from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import Face
from ..ui.scroll import Scroll
from .code import LONGEST_LINE, wrap_code


class OutputPanel:
    """What a program has printed, with the newest line at the bottom."""

    def __init__(self) -> None:
        self.scroll = Scroll(3)

    def draw(self, canvas: Canvas, area: Rect, text: str) -> None:
        columns = max(1, (area.width - 14) * 100 // canvas.measure("0" * 100, 15, Face.CODE))
        lines = folded(text, columns)
        if not lines:
            canvas.text(
                _("Nothing has been printed."), area.center, 16, theme.QUIET, anchor="center"
            )
        scroll = self.scroll
        below = max(0, scroll.total - scroll.in_view.stop)
        scroll.fit(area.height // 19, len(lines))
        scroll.go_to(len(lines) - scroll.shown - below)
        for row, line in enumerate(lines[number] for number in scroll.in_view):
            at = (area.left + 4, area.top + 10 + 19 * row)
            canvas.text(line, at, 15, face=Face.CODE, width=area.width - 12)
        scroll.draw(canvas, area)


@lru_cache(maxsize=1)  # Most frames print nothing new.
def folded(text: str, columns: int) -> list[str]:
    """As in a terminal, a long line goes on in the next."""
    lines = text.expandtabs().splitlines()
    parts = [
        line[at : at + LONGEST_LINE]
        for line in lines
        for at in range(0, len(line) or 1, LONGEST_LINE)
    ]
    return [strip.line[strip.start : strip.stop] for strip in wrap_code(parts, max(8, columns))]
