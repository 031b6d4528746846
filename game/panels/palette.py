"""The pieces to build a program from, by clicking, dragging or the arrow keys."""

import re
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect

from ..editing import pieces
from ..editing.glossary import GLOSSARY
from ..editing.pieces import Piece, own_pieces
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import ARROWS, Action
from ..ui.fonts import Face
from ..ui.keyboard import Focus
from ..ui.scroll import Scroll
from ..ui.widgets import bubble
from .editor.editor import Editor

WIDTH = 200
HEADING = 21
COLOURS = {
    pieces.MOVE: theme.rgb(0xDCEEFB),
    pieces.ASK: theme.GOOD_PALE,
    pieces.REPEAT: theme.THREAD_PALE,
    pieces.CHOOSE: theme.rgb(0xEBDCFB),
    pieces.OWN: theme.BAD_PALE,
}


class Spacing(NamedTuple):
    pitch: int
    text_size: int = 15
    may_share_rows: bool = True


# The first that has room for all the pieces is used.
SPACINGS = (Spacing(42, 19, False), Spacing(34, 17, False), *map(Spacing, (38, 34, 31, 28, 26)))


class Palette(Focus):
    def __init__(self, offered: list[Piece], editor: Editor, give_keys_back: Action) -> None:
        self._offered, self._editor, self._give_keys_back = offered, editor, give_keys_back
        self._selected, self._scroll = 0, Scroll(40)  # Its rows are single units.
        self._used: set[Piece] = set()  # Their tips would only hide the task and the maze.
        self._tip: tuple[str, Rect] | None = None

    @property
    def pieces(self) -> list[Piece]:
        return self._offered + own_pieces(self._editor.code.outline)

    def press(self, key: str) -> bool:
        if key in ARROWS:
            self._selected = (self._selected + sum(ARROWS[key])) % len(self.pieces)
        elif key in ("return", "space"):
            self._editor.put(self.pieces[self._selected % len(self.pieces)])
        elif key in ("escape", "tab"):
            self._give_keys_back()
        else:
            return len(key) == 1 or self._editor.press(key)
        return True

    def draw(self, canvas: Canvas, card: Rect, has_keys: bool) -> None:
        canvas.card(card)
        area, offered, self._tip = card.inflate(-16, -12), self.pieces, None
        for spacing in SPACINGS:
            places = lay_out(canvas, offered, area.width, spacing)
            if places[-1].bottom <= area.height:
                break
        self._scroll.fit(area.height, places[-1].bottom)
        if has_keys:
            chosen = places[self._selected % len(places)]
            self._scroll.reveal(chosen.bottom - 1)
            self._scroll.reveal(chosen.top - 24)
        with canvas.clipped(area):
            for number, (piece, place) in enumerate(zip(offered, places, strict=True)):
                rect = place.move(area.left, area.top - self._scroll.first)
                if number == 0 or piece.group != offered[number - 1].group:
                    canvas.text(_(piece.group), (area.left + 3, rect.top - 11), 14, theme.QUIET)
                is_chosen = has_keys and number == self._selected % len(places)
                self._draw_piece(canvas, rect, piece, spacing.text_size, is_chosen)
        self._scroll.draw(canvas, area.move(7, 0))

    def draw_tip(self, canvas: Canvas) -> None:
        """Beside the palette, where it hides no piece."""
        if self._tip and not canvas.controls.is_dragging:
            text, rect = self._tip
            left_of_it = Rect(8, 0, self._editor.page.area.left - WIDTH - 32, canvas.rect.height)
            bubble(canvas, text, (rect.left, rect.bottom + 6), left_of_it, width=left_of_it.w - 40)

    def _draw_piece(
        self, canvas: Canvas, rect: Rect, piece: Piece, size: int, is_chosen: bool
    ) -> None:
        def put() -> None:
            self._used.add(piece)
            self._give_keys_back()
            self._editor.put(piece)

        colour, is_lit = COLOURS[piece.group], is_chosen or canvas.is_hovering(rect)
        canvas.box(rect, colour, 8, theme.ACCENT if is_lit else None, 2)
        size = size if canvas.measure(piece.label, size, Face.CODE) < rect.width - 14 else 15
        canvas.text(
            piece.label, (rect.left + 6, rect.centery), size, face=Face.CODE, width=rect.w - 6
        )
        carry = partial(self._editor.carry, piece, self._editor.code.text)
        canvas.hotspot(rect, piece.label, click=put, drag=carry, release=self._editor.drop)
        is_news = is_lit and piece not in self._used
        if is_news and (entry := GLOSSARY.get(re.findall(r"\w+", piece.code)[0])):
            self._tip = _(entry.about), rect


def lay_out(canvas: Canvas, offered: list[Piece], width: int, spacing: Spacing) -> list[Rect]:
    """As many to a row as fit, with room for a heading above each group."""
    places, pitch = list[Rect](), spacing.pitch
    for number, piece in enumerate(offered):
        last = places[-1] if places else Rect(0, -pitch, 0, 0)
        wanted = min(canvas.measure(piece.label, 15, Face.CODE) + 14, width)
        rect = Rect(last.right + 4, last.top, wanted, pitch - 4)
        is_new_group = number == 0 or piece.group != offered[number - 1].group
        if is_new_group or rect.right > width or not spacing.may_share_rows:
            rect.topleft = 0, last.top + pitch + HEADING * is_new_group
        places.append(rect)
    for place, following in zip_longest(places, places[1:]):
        if following is None or following.top != place.top:
            place.width = width - place.left
    return places
