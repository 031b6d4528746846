"""The panel that shows what a program has printed."""

import re
from functools import lru_cache

from pygame import Rect

from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import CHINESE, Face
from ..ui.widgets import scrollbar


class OutputPanel:
    """What a program has printed, with the newest line at the bottom."""

    def __init__(self) -> None:
        self._from_end = 0

    def scroll(self, turns: int) -> None:
        self._from_end += 3 * turns

    def draw(self, canvas: Canvas, area: Rect, text: str) -> None:
        canvas.hotspot(area, wheel=self.scroll)
        columns = max(1, (area.width - 14) * 100 // canvas.measure("0" * 100, 15, Face.CODE))
        lines = folded(text, columns)
        if not lines:
            canvas.text(
                _("Nothing has been printed."), area.center, 16, theme.QUIET, anchor="center"
            )
        shown = max(1, area.height // 19)
        self._from_end = max(0, min(self._from_end, len(lines) - shown))
        first = max(0, len(lines) - shown - self._from_end)
        for row, line in enumerate(lines[first : first + shown]):
            at = (area.left + 4, area.top + 10 + 19 * row)
            canvas.text(line, at, 15, face=Face.CODE, width=area.width - 12)

        def scroll_to(row: int) -> None:
            self._from_end = len(lines) - shown - row

        scrollbar(canvas, area, (first, shown, len(lines)), theme.FAINT, scroll_to)


@lru_cache(maxsize=1)  # Most frames print nothing new.
def folded(text: str, columns: int) -> list[str]:
    """As in a terminal, a long line goes on in the next. Chinese characters are wider."""
    rows = []
    for line in text.expandtabs().splitlines():
        length = max(1, columns * 3 // 5) if re.search(f"[{CHINESE}]", line) else columns
        rows += [line[at : at + length] for at in range(0, max(1, len(line.rstrip())), length)]
    return rows
