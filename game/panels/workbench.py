"""The editor's card and the palette beside it, and which of them has the keys."""

from collections.abc import Callable

from pygame import Rect

from ..editing.pieces import Piece
from ..editing.program_file import ProgramFile
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Action, Command
from ..ui.fonts import Face
from ..ui.keyboard import Focus
from ..ui.widgets import Bar, go_button
from . import palette
from .editor.editor import Editor
from .editor.painting import Lights
from .replay_view import Layout

HEADER = 50


class Workbench:
    def __init__(
        self, file: ProgramFile, offered: list[Piece], go_to_line: Callable[[int], object]
    ) -> None:
        self.file = file
        self.editor = Editor(file.code, self.start_typing, go_to_line)
        self.palette = palette.Palette(offered, self.editor, self.start_typing)
        self.focus: Focus | None = self.editor  # With None, the replay has the keys.
        self.has_palette = True

    @property
    def palette_width(self) -> int:
        return palette.WIDTH if self.has_palette else 0

    def start_typing(self) -> None:
        self.focus = self.editor

    def commands(self) -> list[Command]:
        def stop_typing() -> None:
            self.focus = None

        def choose_a_piece() -> None:
            self.has_palette = True
            self.focus = self.editor if self.focus is self.palette else self.palette

        return [
            Command("escape", _("Give the keys to the replay"), stop_typing)
            if self.focus
            else Command("e", _("Type in the program"), self.start_typing),
            Command("f6 ctrl+p", _("Choose a piece"), choose_a_piece),
            Command("ctrl+shift+p", _("Show or hide the pieces"), self._toggle_palette),
            Command("ctrl+z", "", self.file.code.undo),
            Command("ctrl+y ctrl+shift+z", _("Redo"), self.file.code.redo, in_menu=True),
            Command("ctrl+s", "", self.file.save_now),
        ]

    def draw(
        self, canvas: Canvas, layout: Layout, lights: Lights, run: Action, stop: Action | None
    ) -> None:
        card = layout.code
        canvas.card(card, theme.CODE_PANEL)
        self._draw_header(canvas, card, run, stop)
        body = Rect(card.left + 8, card.top + HEADER, card.width - 14, card.height - HEADER - 8)
        self.editor.offers_choices = self.has_palette
        self.editor.draw(canvas, body, lights, self.focus is not None)
        if self.has_palette:
            self.palette.draw(canvas, layout.palette, self.focus is self.palette)

    def draw_on_top(self, canvas: Canvas) -> None:
        self.editor.draw_on_top(canvas, self.focus is self.editor)
        if self.has_palette:
            self.palette.draw_tip(canvas)

    def _toggle_palette(self) -> None:
        self.has_palette = not self.has_palette
        self.focus = self.focus and self.editor

    def _draw_header(self, canvas: Canvas, card: Rect, run: Action, stop: Action | None) -> None:
        bar = Bar(canvas, Rect(card.left + 18, card.top + 7, card.width - 28, 38))
        go_button(bar, _("Stop") if stop else _("Run"), stop or run, stops=stop is not None)
        right = bar.right + 2
        fold = _("Hide pieces") if self.has_palette else _("Pieces")
        for label, click in ((_("Undo"), self.file.code.undo), (fold, self._toggle_palette)):
            rect = Rect(0, bar.middle - 16, canvas.measure(label, 15, Face.BOLD) + 18, 32)
            rect.right, right = right, right - rect.width
            if canvas.is_hovering(rect):
                canvas.box(rect, theme.WALL_SIDE, 16)
            canvas.text(label, rect.center, 15, theme.CODE_TEXT, Face.BOLD, "center")
            canvas.hotspot(rect, label, click=click)

        file, left = self.file, bar.left
        state, colour = _("saved") if file.is_saved else _("saving"), theme.CODE_QUIET
        if not file.is_saved and (file.error or file.rival):
            state, colour = _("NOT SAVED"), theme.CODE_VALUE
        elif self.focus is None:
            at, room = (left, bar.middle), right - left
            canvas.text(_("Click to type"), at, 15, theme.CODE_VALUE, Face.BOLD, width=room)
            return
        room = right - left - canvas.measure(f" · {state}", 15) - 6
        name = canvas.text(file.path.name, (left, bar.middle), 15, theme.CODE_QUIET, width=room)
        canvas.text(f" · {state}", (name.right - 2, bar.middle), 15, colour)
