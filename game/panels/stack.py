"""The panel that lists the waiting calls, or a search's queue."""

from pygame import Rect

from ..maze.steps import NOWHERE
from ..replay.call_recording import DEEPEST_ROW
from ..replay.recording import Recording, Row, Tone
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import Face

FOOTER, PITCH, ROW_HEIGHT = 18, 22, 21
TONES = {
    Tone.WAITING: (theme.PAGE, theme.QUIET),
    Tone.RUNNING: (theme.THREAD_PALE, theme.TEXT),
    Tone.FAILED: (theme.BAD_PALE, theme.BAD),
    Tone.SUCCEEDED: (theme.GOOD_PALE, theme.GOOD),
}


class StackPanel:
    def __init__(self) -> None:
        self.selected: int | None = None  # The row chosen with the keyboard.
        self._first = 0

    def scroll(self, turns: int) -> None:
        self._first -= turns

    def select(self, by: int) -> None:
        row = 0 if self.selected is None else self.selected + by
        self.selected = row if row >= 0 else None

    def draw(self, canvas: Canvas, area: Rect, recording: Recording, pointed_cell: int) -> int:
        """Light the row of `pointed_cell`, and return the cell of the row that is pointed at."""
        panel = recording.panel()
        canvas.hotspot(area, wheel=self.scroll)
        room = max(1, area.height // PITCH)
        if panel.length - self._first > room:
            room = max(1, (area.height - FOOTER) // PITCH)
        if self.selected is not None:
            self.selected = min(self.selected, max(0, panel.length - 1))
        lit = recording.row_of(pointed_cell) if pointed_cell != NOWHERE else self.selected
        first = self._first = max(0, min(self._first, panel.length - room, DEEPEST_ROW))
        if lit is not None and lit <= DEEPEST_ROW and not first <= lit < first + room:
            first = max(0, lit - room // 2)

        cell = NOWHERE
        for number, row in enumerate(recording.rows(first, room)):
            strip = Rect(area.left, area.top + number * PITCH, area.width, ROW_HEIGHT)
            is_lit = first + number == lit or canvas.is_hovering(strip)
            draw_row(canvas, strip, row, is_lit)
            cell = row.cell if is_lit else cell
        if not panel.length:
            canvas.text(_("Nothing is waiting."), area.center, 16, theme.QUIET, anchor="center")
        if (below := panel.length - first - room) > 0:
            more = _("{n:,} more below, down to {last}") if panel.footer else _("{n:,} more below")
            at, text = (area.centerx, area.bottom - 8), more.format(n=below, last=panel.footer)
            canvas.text(text, at, 14, theme.QUIET, anchor="center", width=area.width)
        return cell


def draw_row(canvas: Canvas, strip: Rect, row: Row, is_lit: bool) -> None:
    background, colour = TONES[row.tone]
    canvas.box(strip, background, 8, theme.ACCENT if is_lit else None, 2)
    middle, face = strip.centery, Face.PLAIN if row.tone is Tone.WAITING else Face.BOLD
    at = strip.right - 12, middle
    status = canvas.text(row.status, at, 15, colour, face, "midright", strip.width * 0.45)
    arrows = strip.right - 228
    right = arrows - 12 if row.directions else status.left - 8
    at = strip.left + 12, middle
    name = canvas.text(row.text, at, 15, face=Face.CODE, width=right - at[0])
    if right - name.right > 60:
        variables, at = "  ".join(row.variables[:6]), (name.right + 14, middle)
        canvas.text(variables, at, 14, theme.WALL_SIDE, Face.CODE, width=right - at[0])
    for number, direction in enumerate(row.directions):
        centre, icon = (arrows + 27 * number + 8, middle), direction.name.lower()
        if number == row.tried and row.trying:
            canvas.icon("disc", centre, 21, theme.THREAD)
            canvas.icon(icon, centre, 14)
        elif number < row.tried:
            canvas.icon(icon, centre, 14, theme.CROSS)
            canvas.icon("cross", (centre[0] + 7, middle + 6), 8, theme.BAD)
        else:
            canvas.icon(icon, centre, 14, theme.mix(background, theme.QUIET, 0.45))
