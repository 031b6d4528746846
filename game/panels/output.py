"""The panel that shows what a program has printed."""

import re
from functools import lru_cache
from textwrap import wrap

from pygame import Rect

from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import CHINESE, Face
from ..ui.scroll import Scroll

WIDE = re.compile(f"[{CHINESE}]")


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
    return [row for line in text.expandtabs().splitlines() for row in rows_of(line, columns)]


@lru_cache(maxsize=4096)
def rows_of(line: str, columns: int) -> list[str]:
    """A long line goes on in the next row, at a space if it can. Chinese characters are wider."""
    length = max(1, columns * 3 // 5, columns - len(WIDE.findall(line)))
    if len(line.rstrip()) <= length:
        return [line]
    return wrap(line.rstrip(), length, drop_whitespace=False, break_on_hyphens=False)
