"""The panel that lists the variables of the running call, and then those of the file."""

from pygame import Rect

from ..programs.recording import ProgramRecording
from ..replay.calls import ROOT
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import Face
from ..ui.scroll import Scroll

PITCH = 24


class VariablesPanel:
    def __init__(self) -> None:
        self.scroll = Scroll()

    def draw(self, canvas: Canvas, area: Rect, recording: ProgramRecording) -> None:
        rows: list[tuple[str, str]] = []
        for call in dict.fromkeys((recording.newest_call(), ROOT)):
            if variables := recording.variables_of(call):
                rows += [("", recording.label(call)), *variables.items()]
        if not rows:
            canvas.text(
                _("No variable has a value yet."), area.center, 16, theme.QUIET, anchor="center"
            )
        self.scroll.fit(area.height // PITCH, len(rows))
        for number, (name, text) in enumerate(rows[row] for row in self.scroll.in_view):
            x, y = area.left + 4, area.top + 11 + number * PITCH
            if name:
                canvas.text(
                    f"{name} = {text}", (x + 16, y), 16, face=Face.CODE, width=area.width - 34
                )
            else:
                canvas.text(text, (x, y), 15, theme.QUIET, Face.BOLD, width=area.width - 18)
        self.scroll.draw(canvas, area)
