"""The mazes that a class's learners have chosen to share."""

from functools import partial

import pygame

from ..board.board import thumbnail
from ..classroom.handouts import Exhibit, Notices
from ..levels import Level
from ..support.jobs import Poll
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.card_grid import CardGrid
from ..ui.controls import Command
from ..ui.dialogs import Question
from ..ui.fonts import Face
from ..ui.widgets import body_of
from .base import Desk, Screen
from .free_play import free_play_choices
from .offering import offer_maze
from .places import Gallery

REFRESH_SECONDS = 3


class GalleryScreen(Screen):
    def __init__(self, desk: Desk, place: Gallery) -> None:
        super().__init__(desk)
        self.place, self.cards = place, CardGrid(0, 5, 3)
        self.exhibits: list[Exhibit] = []
        self._pictures: dict[tuple[Exhibit, tuple[int, int]], pygame.Surface] = {}
        self._poll = Poll(lambda: Notices(place.class_folder).gallery(), REFRESH_SECONDS)
        self._note = _("Reading")

    def update(self, seconds: float) -> bool:
        if not (job := self._poll.finished()):
            return False
        try:
            self.exhibits = job.result()
            self._note = _(
                "No mazes yet. Draw one with Make, then choose More, Share with the class."
            )
        except OSError:
            self._note = _("The class's folder is out of reach.")
        return True

    def draw(self, canvas: Canvas) -> None:
        self.top_bar(canvas).title(_("Gallery"))
        area = body_of(canvas)
        self.cards.count, earlier, self._pictures = len(self.exhibits), self._pictures, {}
        if not self.exhibits:
            canvas.paragraph(self._note, area, 22, theme.QUIET, centred=True)
        for number, rect in self.cards.draw(canvas, area):
            author, level = exhibit = self.exhibits[number]
            key = exhibit, (canvas.px(rect.width - 24), canvas.px(rect.height - 72))
            picture = earlier.get(key) or thumbnail(level.maze, level.maze.cells, key[1])
            self._pictures[key] = picture
            canvas.picture(picture, (rect.centerx, rect.centery - 24))
            left, width = rect.left + 15, rect.width - 30
            canvas.text(level.title, (left, rect.bottom - 42), 17, face=Face.BOLD, width=width)
            if not self.place.hides_names:
                canvas.text(author, (left, rect.bottom - 20), 15, theme.QUIET, width=width)
            canvas.hotspot(rect, level.title, click=partial(self._open, number))

    def commands(self) -> list[Command]:
        return [
            *self.cards.commands(_("Choose a level (any arrow)")),
            Command("return space", _("Open it"), lambda: self._open(self.cards.selected)),
        ]

    def _open(self, number: int) -> None:
        for _author, level in self.exhibits[number : number + 1]:
            take_down = _("Take it down"), partial(self._ask_to_take_down, level)
            more = [take_down] if self.place.is_leaders else free_play_choices(self.desk, level)
            offer_maze(self.desk, level, "", *more)

    def _ask_to_take_down(self, level: Level) -> None:
        text = _("This maze is then never shown again, whoever shares it, under any title.")
        choices = (_("Cancel"), None), (_("Take it down"), partial(self._take_down, level))
        self.overlay.ask(Question(level.title, text, *choices))

    def _take_down(self, level: Level) -> None:
        def forget(_result: None) -> None:
            self.exhibits = [each for each in self.exhibits if each.level.maze != level.maze]

        self.overlay.wait(
            _("Saving"), lambda: Notices(self.place.class_folder).take_down(level), forget
        )
