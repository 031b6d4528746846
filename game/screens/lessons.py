"""Code: every lesson, with the stars won so far."""

from functools import partial

from pygame import Rect

from ..course.lesson import Lesson
from ..course.workbook import Workbook
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.card_grid import CardGrid
from ..ui.controls import Command
from ..ui.fonts import Face
from ..ui.widgets import BODY_TOP, MARGIN, stars
from .base import Desk, Screen
from .keeping import open_workbook
from .places import OneLesson

COLUMNS, ROWS = 4, 5


class LessonsScreen(Screen):
    def __init__(self, desk: Desk, workbook: Workbook) -> None:
        super().__init__(desk)
        self.workbook = workbook
        self.cards = CardGrid(len(workbook.lessons), COLUMNS, ROWS)
        self.resume()
        desk.use_folder(workbook.folder)
        desk.runner.warm_up()
        open_workbook(desk, workbook)

    def resume(self) -> None:
        """Offer the first lesson that has no star yet."""
        lessons, won = self.workbook.lessons, self.workbook.stars
        self.cards.select(
            next((n for n, lesson in enumerate(lessons) if lesson.name not in won), 0)
        )

    def draw(self, canvas: Canvas) -> None:
        workbook, bar = self.workbook, self.top_bar(canvas)
        won = sum(workbook.stars.get(lesson.name, 0) for lesson in workbook.lessons)
        bar.label(
            _("Stars: {won} of {total}").format(won=won, total=3 * len(workbook.lessons)), True
        )
        bar.title(_("Lessons"))
        area = Rect(
            MARGIN, BODY_TOP + 6, canvas.rect.width - 2 * MARGIN, canvas.rect.height - BODY_TOP - 56
        )
        for number, rect in self.cards.draw(canvas, area):
            self._draw_lesson(canvas, rect, workbook.lessons[number])
        note = _("Your programs are in {folder}").format(folder=workbook.folder.absolute())
        canvas.text(
            note,
            (area.centerx, area.bottom + 26),
            15,
            theme.QUIET,
            anchor="center",
            width=area.width,
        )

    def commands(self) -> list[Command]:
        chosen = self.workbook.lessons[self.cards.selected]
        return [
            *self.cards.commands(_("Choose a lesson (any arrow)")),
            Command("return space", _("Open the lesson"), partial(self._open, chosen)),
        ]

    def _open(self, lesson: Lesson) -> None:
        self.desk.go(OneLesson(self.workbook, lesson))

    def _draw_lesson(self, canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
        left, width = rect.left + 18, rect.width - 30
        size = 20 if canvas.measure(lesson.heading, 20, Face.BOLD) <= width else 17
        canvas.text(lesson.heading, (left, rect.centery - 20), size, face=Face.BOLD, width=width)
        stars(canvas, (left, rect.centery + 20), self.workbook.stars.get(lesson.name, 0))
        at = (rect.right - 16, rect.centery + 21)
        canvas.text(lesson.file_name, at, 13, theme.QUIET, Face.CODE, "midright", width - 90)
        canvas.hotspot(rect, lesson.name, click=partial(self._open, lesson))
