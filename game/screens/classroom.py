"""The leader's live board. It runs no program until the leader clicks on one."""

import random
from functools import partial
from pathlib import Path

from pygame import Rect

from ..classroom.collecting import check_in_reach
from ..classroom.roll import Card, Roll, shared_mistake, whom_to_visit
from ..classroom.status import AWAY, ELSEWHERE
from ..course.lesson import all_lessons
from ..course.workbook import Workbook, lessons_for
from ..panels.class_board import ClassBoard
from ..programs.recording import task_for
from ..support.errors import InputError
from ..support.jobs import Poll
from ..support.language import _
from ..support.settings import remember
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.card_grid import CardGrid
from ..ui.controls import Command
from ..ui.widgets import body_of
from .base import Desk, Screen
from .leading import Leading
from .places import Gallery, Reading

ROLL_SECONDS = 1.0
ADVICE_WIDTH = 330
CARD_WIDTHS = (280, 210, 170)


class ClassroomScreen(Screen):
    def __init__(self, desk: Desk, folder: Path) -> None:
        super().__init__(desk)
        desk.sit(None)
        remember("board", str(folder))
        self.folder, self.hides_names = folder, False
        self._seats: dict[str, int] = {}
        self.cards: list[Card] = []
        self._grid, self._board = CardGrid(0, 4, 6, 10), ClassBoard(self._name_of, self._replay)
        self._board.lessons, self._grid.outline = all_lessons(), theme.QUIET
        self._leading = Leading(desk, folder, self._board)
        self._roll, self._is_in_touch, self._has_called = Roll(folder), True, False
        self._poll = Poll(self._call_the_roll, ROLL_SECONDS)

    def update(self, seconds: float) -> bool:
        if not (calling := self._poll.finished()):
            return False
        before = self.cards, self._is_in_touch
        try:
            self.cards, self._is_in_touch = self._in_order(calling.result()), True
        except OSError:
            self._is_in_touch = False
        return before != (self.cards, self._is_in_touch)

    def draw(self, canvas: Canvas) -> None:
        bar, grid = self.top_bar(canvas), self._grid
        bar.pill(_("Report"), self._leading.report, at_right=True)
        bar.pill(_("Hide names"), self._toggle_names, self.hides_names, at_right=True)
        bar.pill(_("Hand out"), self._leading.hand_out, at_right=True)
        bar.pill(_("Gallery"), self._open_gallery, at_right=True)
        bar.title(self.folder.name, spare=130)
        if self._is_in_touch:
            bar.label(_("{n} here").format(n=sum(c.status.state != AWAY for c in self.cards)))
        else:
            bar.label(_("The class's folder is out of reach."), colour=theme.BAD)
        body = body_of(canvas)
        self._board.draw_advice(canvas, Rect(body.topleft, (ADVICE_WIDTH, body.height)), self.cards)
        area = body.move(ADVICE_WIDTH + 14, 0).clip(body)
        roomy = (width for width in CARD_WIDTHS if 6 * (area.width // width) >= len(self.cards))
        grid.count, grid.columns = len(self.cards), area.width // next(roomy, CARD_WIDTHS[-1])
        grid.rows = 6 + (grid.count > 6 * grid.columns)
        for number, rect in grid.draw(canvas, area):
            self._board.draw_card(canvas, rect, self.cards[number])
        if not self.cards:
            words = _(
                "Nobody yet. On each laptop, choose Class, Join a class, and give this folder:"
            )
            canvas.paragraph(
                f"{words}\n{self.folder}", area.inflate(-80, 0), 20, theme.QUIET, centred=True
            )

    def commands(self) -> list[Command]:
        def replay_first(cards: list[Card], is_named: bool = True) -> None:
            for card in cards[:1]:
                self._replay(card, is_named)

        cards = self.cards
        return [
            *self._grid.commands(_("Choose a learner (any arrow)")),
            Command(
                "return space",
                _("Replay their program"),
                partial(replay_first, cards[self._grid.selected :]),
            ),
            Command("w", _("Go here next"), partial(replay_first, whom_to_visit(cards))),
            Command(
                "s",
                _("Replay it, without the name"),
                partial(replay_first, shared_mistake(cards), False),
            ),
            Command("g", _("Gallery"), self._open_gallery),
            Command("o", _("Hand out"), self._leading.hand_out),
            Command("n", _("Hide names"), self._toggle_names),
            Command("r", _("Report"), self._leading.report),
        ]

    def accept(self, path: Path) -> bool:
        self._leading.offer(path)
        return True

    def _call_the_roll(self) -> list[Card]:
        if not self._has_called:  # Lessons may have been handed out on an earlier day.
            self._board.lessons, self._has_called = lessons_for(self.folder), True
        return self._roll.call()

    def _name_of(self, card: Card) -> str:
        seat = _("Seat {n}").format(n=self._seats[card.person.folder])
        return seat if self.hides_names else card.person.name

    def _in_order(self, cards: list[Card]) -> list[Card]:
        """Seats are dealt at random and kept, as the alphabet would give the names away."""
        for card in random.sample(cards, len(cards)):
            self._seats.setdefault(card.person.folder, len(self._seats) + 1)
        if self.hides_names:
            return sorted(cards, key=lambda card: self._seats[card.person.folder])
        return sorted(cards, key=lambda card: card.person.name.casefold())

    def _toggle_names(self) -> None:
        self.hides_names = not self.hides_names
        self.cards = self._in_order(self.cards)

    def _open_gallery(self) -> None:
        self.desk.go(Gallery(self.folder, True, self.hides_names))

    def _replay(self, card: Card, is_named: bool = True) -> None:
        def fetch() -> Reading:
            check_in_reach(self.folder)
            folder = self.folder / card.person.folder
            lessons = {
                lesson.name: lesson
                for lesson in Workbook.open(folder).lessons + self._board.lessons
            }
            lesson = lessons.get(card.status.lesson or max(card.stars, default=""))
            name = card.status.file or (lesson and lesson.file_name)
            if not name:
                raise InputError(_("this learner has not opened a lesson yet."))
            if name == ELSEWHERE:
                raise InputError(_("their program is not in the class's folder. Go and look."))
            try:
                task = task_for(folder / Path(name).name)
                return Reading(title, task, None if card.status.is_own_program else lesson)
            except InputError as error:
                raise InputError(error.message) from None  # The path would show the name.

        title = self._name_of(card) if is_named else _("One of us")
        self.overlay.wait(_("Reading"), fetch, self.desk.go)
