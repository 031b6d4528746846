"""The versions of a program that were kept, to look through and bring back."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ..editing.versions import Version
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.dialogs import Dialog, buttons, frame
from ..ui.fonts import Face
from ..ui.scroll import Scroll
from .code import CodePanel

LIST_WIDTH, WIDTH, ROW, SHOWN = 220, 880, 38, 11


class EarlierVersions(Dialog):
    def __init__(self, versions: list[Version], bring_back: Callable[[str], object]) -> None:
        self._versions, self._scroll, self._code = versions, Scroll(), CodePanel()
        self._scroll.fit(SHOWN, len(versions))
        self._bring_back = self.closing(lambda: bring_back("\n".join(self._lines)))
        self._select(0)

    def draw(self, canvas: Canvas) -> None:
        inside = frame(canvas, _("Earlier versions"), WIDTH, SHOWN * ROW + 54)
        area = Rect(inside.topleft, (LIST_WIDTH, SHOWN * ROW))
        for row, number in enumerate(self._scroll.in_view):
            rect = Rect(area.left, area.top + row * ROW, LIST_WIDTH - 14, ROW - 4)
            is_chosen, label = number == self._chosen, f"{self._versions[number].when:%Y-%m-%d  %X}"
            fill = theme.THREAD_PALE if canvas.is_hovering(rect) else theme.PAGE
            canvas.box(rect, theme.ACCENT if is_chosen else fill, 10)
            ink = theme.WHITE if is_chosen else theme.TEXT
            canvas.text(label, rect.center, 16, ink, Face.BOLD, "center")
            canvas.hotspot(rect, label, click=partial(self._select, number))
        self._scroll.draw(canvas, area)
        preview = Rect(area.right + 10, area.top, WIDTH - LIST_WIDTH - 10, area.height)
        self._code.draw(canvas, preview, _("What you have now is kept too."), self._lines)
        buttons(canvas, inside, [(_("Bring it back"), self._bring_back), (_("Cancel"), self.close)])

    def press(self, key: str) -> bool:
        if key in ("up", "down"):
            self._select(self._chosen + (1 if key == "down" else -1))
        elif key == "return":
            self._bring_back()
        return key in ("up", "down", "return") or super().press(key)

    def _select(self, number: int) -> None:
        self._chosen = max(0, min(number, len(self._versions) - 1))
        self._lines = self._versions[self._chosen].text().split("\n")
        self._scroll.reveal(self._chosen)
