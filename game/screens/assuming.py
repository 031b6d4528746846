"""The line that says what was taken for the maze, and the menu that changes it."""

from functools import partial

from pygame import Rect

from ..course.live import LiveProgram
from ..programs.follow.follower import NO_MAZE
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Command
from ..ui.dialogs import Menu
from ..ui.overlay import Overlay
from ..ui.widgets import pill, pill_width

HEIGHT = 46
MOST_CHOICES = 8


class Assuming:
    def __init__(self, live: LiveProgram, overlay: Overlay) -> None:
        self._live, self._overlay = live, overlay

    def draw(self, canvas: Canvas, card: Rect) -> Rect:
        """Returns the room that is left."""
        if not (words := self._live.recording.assumption):
            return card
        line = Rect(card.left + 18, card.bottom - HEIGHT - 4, card.width - 32, HEIGHT)
        if self.commands():
            button = Rect(0, 0, pill_width(canvas, _("Change")), 32)
            button.midright = line.midright
            pill(canvas, button, _("Change"), self._ask)
            line.width -= button.width + 10
        canvas.paragraph(words, line, 15, theme.QUIET, centred=True)
        return Rect(card.topleft, (card.width, card.height - HEIGHT))

    def commands(self) -> list[Command]:
        readings = self._live.recording.follower.readings
        can_change = readings and readings.all and not readings.level
        return [Command("f10", _("Read it another way"), self._ask)] if can_change else []

    def _ask(self) -> None:
        readings = self._live.recording.follower.readings
        offered = enumerate(readings.all[:MOST_CHOICES] if readings else [])
        choices = [
            Command(
                str(n + 1),
                each.in_brief + _(" (now)") * (n == self._live.recording.task.reading),
                partial(self._live.read_as, n),
            )
            for n, each in offered
        ]
        none = Command("0", _("It has no maze"), partial(self._live.read_as, NO_MAZE))
        note = _("To say it yourself, import mazeball and call watch(grid, wall=1, goal=(6, 5)).")
        self._overlay.ask(Menu(_("Read it another way"), [*choices, none], note, width=760))
