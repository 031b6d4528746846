"""The panel that lists the waiting calls, or a search's queue."""

from pygame import Rect

from ..maze.steps import NOWHERE
from ..replay.call_recording import DEEPEST_ROW
from ..replay.recording import Recording, Row, Tone
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import Face

HEADER, FOOTER, ROW_GAP = 38, 26, 4
ROW_HEIGHT, VARIABLES_LINE = 32, 20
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
        canvas.card(area)
        canvas.text(panel.title, (area.left + 18, area.top + 21), 16, face=Face.BOLD)
        canvas.text(
            panel.summary, (area.right - 18, area.top + 21), 15, theme.QUIET, anchor="midright"
        )
        canvas.hotspot(area, wheel=self.scroll)
        body = Rect(
            area.left + 14, area.top + HEADER, area.width - 28, area.height - HEADER - FOOTER
        )
        room = max(1, (body.height + ROW_GAP) // (ROW_HEIGHT + ROW_GAP))

        if self.selected is not None:
            self.selected = min(self.selected, max(0, panel.length - 1))
        lit = recording.row_of(pointed_cell) if pointed_cell != NOWHERE else self.selected
        first = self._first = max(0, min(self._first, panel.length - 1, DEEPEST_ROW))
        if lit is not None and lit <= DEEPEST_ROW and not first <= lit < first + room // 2 + 1:
            first = max(0, lit - room // 3)

        top, below, cell = body.top, panel.length - first, NOWHERE
        for number, row in enumerate(recording.rows(first, room), first):
            lines = in_lines(canvas, row.variables, body.width - 24)
            lines = lines[
                : min(6 if number == first else 1, (body.height - ROW_HEIGHT) // VARIABLES_LINE)
            ]
            strip = Rect(body.left, top, body.width, ROW_HEIGHT + VARIABLES_LINE * len(lines))
            if strip.bottom > body.bottom + 2:
                break
            is_lit = number == lit or canvas.is_hovering(strip)
            draw_row(canvas, strip, row, lines, is_lit)
            cell = row.cell if is_lit else cell
            top, below = strip.bottom + ROW_GAP, below - 1
        if not panel.length:
            canvas.text(_("Nothing is waiting."), body.center, 16, theme.QUIET, anchor="center")
        if below > 0:
            more = _("{n:,} more below, down to {last}") if panel.footer else _("{n:,} more below")
            at, text = (area.centerx, area.bottom - 15), more.format(n=below, last=panel.footer)
            canvas.text(text, at, 14, theme.QUIET, anchor="center", width=body.width)
        return cell


def in_lines(canvas: Canvas, variables: tuple[str, ...], width: int) -> list[str]:
    lines: list[str] = []
    for variable in variables[:12]:
        if lines and canvas.measure(f"{lines[-1]}   {variable}", 14, Face.CODE) <= width:
            lines[-1] += f"   {variable}"
        else:
            lines.append(variable)
    return lines


def draw_row(canvas: Canvas, strip: Rect, row: Row, variables: list[str], is_lit: bool) -> None:
    background, colour = TONES[row.tone]
    canvas.box(strip, background, 10, theme.ACCENT if is_lit else None, 2)
    middle, face = (
        strip.top + ROW_HEIGHT // 2,
        Face.PLAIN if row.tone is Tone.WAITING else Face.BOLD,
    )
    status = canvas.text(
        row.status, (strip.right - 12, middle), 15, colour, face, "midright", strip.width * 0.45
    )
    arrows = strip.right - 228
    width = (arrows - 12 if row.directions else status.left - 8) - strip.left - 12
    size = 15 if canvas.measure(row.text, 15, Face.CODE) <= width else 13
    canvas.text(row.text, (strip.left + 12, middle), size, face=Face.CODE, width=width)
    for number, direction in enumerate(row.directions):
        centre, name = (arrows + 27 * number + 8, middle), direction.name.lower()
        if number == row.tried and row.trying:
            canvas.icon("disc", centre, 25, theme.THREAD)
            canvas.icon(name, centre, 16)
        elif number < row.tried:
            canvas.icon(name, centre, 16, theme.CROSS)
            canvas.icon("cross", (centre[0] + 7, middle + 8), 9, theme.BAD)
        else:
            canvas.icon(name, centre, 14, theme.mix(background, theme.QUIET, 0.45))
    for number, line in enumerate(variables):
        at = (strip.left + 12, middle + VARIABLES_LINE * (number + 1))
        canvas.text(line, at, 14, theme.WALL_SIDE, Face.CODE, width=strip.width - 24)
