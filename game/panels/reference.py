"""The help for whoever is writing a program: every command, with an example."""

from pygame import Rect

from ..editing.glossary import GLOSSARY
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Action
from ..ui.dialogs import Dialog, buttons, frame
from ..ui.fonts import Face
from ..ui.widgets import grid_of

WIDTH, ROW, COLUMNS = 980, 64, 3


class Reference(Dialog):
    def __init__(self, show_keys: Action) -> None:
        self._show_keys = self.closing(show_keys)

    def draw(self, canvas: Canvas) -> None:
        entries = [entry for entry in GLOSSARY.values() if entry.example]
        rows = -(-len(entries) // COLUMNS)
        inside = frame(canvas, _("Commands"), WIDTH, rows * ROW + 46)
        places = grid_of(Rect(inside.topleft, (WIDTH, rows * ROW)), COLUMNS, rows, 0)
        down_the_columns = sorted(places, key=lambda place: place.topleft)
        for entry, place in zip(entries, down_the_columns, strict=False):
            canvas.text(entry.example, (place.left, place.top + 9), 16, theme.WALL_SIDE, Face.CODE)
            about = Rect(place.left, place.top + 20, place.width - 14, 41)
            canvas.paragraph(_(entry.about), about, 15)
        buttons(canvas, inside, [(_("OK"), self.close), (_("Keys"), self._show_keys)])

    def press(self, key: str) -> bool:
        if key in ("return", "escape", "f1", "h", "?"):
            self.close()
        return not self.is_open
