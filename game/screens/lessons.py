"""Code: every lesson, with the stars won so far."""

from functools import partial

from pygame import Rect

from ..course.lesson import Lesson
from ..course.workbook import Workbook
from ..language import _
from ..view import theme
from ..view.canvas import Canvas
from ..view.controls import Command
from ..view.fonts import Face
from ..view.widgets import BODY_TOP, MARGIN, grid_of, scrollbar, stars
from .base import Host, Screen

COLUMNS, ROWS = 4, 5


class LessonsScreen(Screen):
    def __init__(self, host: Host, workbook: Workbook) -> None:
        super().__init__(host)
        self.workbook = workbook
        self.selected = self._first_row = 0
        self.resume()

    def resume(self) -> None:
        """Offer the first lesson that has no star yet."""
        lessons, won = self.workbook.lessons, self.workbook.stars
        self._select(
            next((n for n, lesson in enumerate(lessons) if lesson.name not in won), 0)
            - self.selected
        )

    def draw(self, canvas: Canvas) -> None:
        workbook, bar = self.workbook, self.host.top_bar(canvas)
        won = sum(workbook.stars.get(lesson.name, 0) for lesson in workbook.lessons)
        bar.label(
            _("Stars: {won} of {total}").format(won=won, total=3 * len(workbook.lessons)), True
        )
        bar.title(_("Lessons"))
        area = Rect(
            MARGIN, BODY_TOP + 6, canvas.rect.width - 2 * MARGIN, canvas.rect.height - BODY_TOP - 56
        )
        canvas.hotspot(area, wheel=lambda turns: self._select(-turns * COLUMNS))
        first = self._first_row * COLUMNS
        for number, rect in enumerate(
            grid_of(area, COLUMNS, ROWS)[: len(workbook.lessons) - first], first
        ):
            self._draw_lesson(canvas, rect, workbook.lessons[number], number == self.selected)
        rows = -(-len(workbook.lessons) // COLUMNS)
        scrollbar(canvas, area.inflate(24, 0), self._first_row, ROWS, rows, theme.CROSS)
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
        moves = {"right": 1, "left": -1, "down": COLUMNS, "up": -COLUMNS}
        return [
            *(
                Command(
                    key, _("Choose a lesson (any arrow)") * (by == 1), partial(self._select, by)
                )
                for key, by in moves.items()
            ),
            Command(
                "return space",
                _("Open the lesson"),
                lambda: self._open(self.workbook.lessons[self.selected]),
            ),
        ]

    def _select(self, by: int) -> None:
        self.selected = max(0, min(self.selected + by, len(self.workbook.lessons) - 1))
        row = self.selected // COLUMNS
        self._first_row = max(min(self._first_row, row), row - ROWS + 1)

    def _open(self, lesson: Lesson) -> None:
        self.host.lesson(self.workbook, lesson)

    def _draw_lesson(self, canvas: Canvas, rect: Rect, lesson: Lesson, is_selected: bool) -> None:
        colour = theme.FLOORS[0] if canvas.is_hovering(rect) else theme.CARD
        canvas.card(rect, colour)
        if is_selected:
            canvas.box(rect, colour, 18, theme.THREAD, 3)
        left, width = rect.left + 18, rect.width - 30
        size = 20 if canvas.measure(lesson.heading, 20, Face.BOLD) <= width else 17
        canvas.text(lesson.heading, (left, rect.centery - 20), size, face=Face.BOLD, width=width)
        stars(canvas, (left, rect.centery + 20), self.workbook.stars.get(lesson.name, 0))
        at = (rect.right - 16, rect.centery + 21)
        canvas.text(lesson.file_name, at, 13, theme.QUIET, Face.CODE, "midright", width - 90)
        canvas.hotspot(rect, lesson.name, click=partial(self._open, lesson))
