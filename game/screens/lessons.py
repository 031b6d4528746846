"""The map of the course: where the child is, the stars won so far, and what is next."""

from functools import partial
from itertools import pairwise

from pygame import Rect

from ..board.ball import ball_picture
from ..board.tiles import gem
from ..course.chapters import Chapter, in_rows
from ..course.lesson import Lesson
from ..course.workbook import Workbook
from ..support.jobs import Job
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Arrow, Command, arrow_commands
from ..ui.fonts import Face
from ..ui.scroll import Scroll
from ..ui.widgets import Bar, body_of, go_button, grid_of, stars
from .base import Desk, Screen
from .classes import gallery_commands
from .free_play import offer_free_play
from .keeping import open_workbook, or_offer_another_folder
from .news import OUT_OF_TOUCH
from .places import OneLesson

MOST_IN_A_ROW, MOST_ROWS = 14, 6
FOOT, TITLES = 72, 236
COLOURS = [theme.rgb(code) for code in (0xDCEEFB, 0xFFE7B8, 0xEBDCFB, 0xDAF2E7, 0xFDE4DE, 0xE4E4F4)]


class LessonsScreen(Screen):
    is_in_the_course = True

    def __init__(self, desk: Desk, workbook: Workbook) -> None:
        super().__init__(desk)
        self.workbook = workbook
        self._scroll, self._shown = Scroll(), (workbook.lessons, dict(workbook.stars))
        self.resume()
        desk.use_folder(workbook.folder)
        desk.runner.warm_up()
        self._writing: Job[None] | None = open_workbook(desk, workbook)

    def resume(self) -> None:
        rows = in_rows(self.workbook.lessons, MOST_IN_A_ROW)
        colours = dict(zip(dict.fromkeys(row.title for row in rows), COLOURS, strict=False))
        self._rows = [(colours[row.title], row) for row in rows]
        self._scroll.fit(MOST_ROWS, len(rows))
        self._next = self.workbook.next_lesson()
        self._select(self._next)

    def update(self, seconds: float) -> bool:
        """A hand-out, or another laptop, may add to the workbook."""
        if self._writing and self._writing.done and not self.overlay.dialog:
            writing, self._writing = self._writing, None
            or_offer_another_folder(self.desk, self.workbook, writing.result)
            return True
        before, self._shown = self._shown, (self.workbook.lessons, dict(self.workbook.stars))
        if before != self._shown:
            self.resume()
        return before != self._shown

    def draw(self, canvas: Canvas) -> None:
        workbook, bar = self.workbook, self.top_bar(canvas)
        won = sum(workbook.stars.get(lesson.name, 0) for lesson in workbook.lessons)
        bar.label(
            _("Stars: {won} of {total}").format(won=won, total=3 * len(workbook.lessons)), True
        )
        bar.title(_("Your journey"))
        seat = self.desk.seat
        if seat and seat.is_mirrored and not seat.is_in_touch:
            bar.label(_(OUT_OF_TOUCH))
        else:
            folder = seat.folder_in_class if seat else workbook.folder
            bar.label(_("Your programs are in {folder}").format(folder=folder))
        area = body_of(canvas, FOOT + 10)
        about, places = self.chosen, grid_of(area, 1, MOST_ROWS, 8)
        for rect, row in zip(places, self._scroll.in_view, strict=False):
            about = self._draw_chapter(canvas, rect, *self._rows[row]) or about
        self._scroll.draw(canvas, area.move(12, 0))
        self._draw_foot(canvas, Rect(area.left, area.bottom + 10, area.width, FOOT), about)

    def commands(self) -> list[Command]:
        return [
            *arrow_commands("", _("Choose a lesson (any arrow)"), self._move),
            Command("return space", _("Open the lesson"), partial(self._open, self.chosen)),
            Command("f", _("Free play"), partial(offer_free_play, self.desk, self.workbook)),
            *gallery_commands(self.desk),
        ]

    def close(self) -> None:
        if self._writing:
            self._writing.join()

    def _open(self, lesson: Lesson) -> None:
        self.desk.go(OneLesson(self.workbook, lesson))

    def _way_into(self, lesson: Lesson) -> str:
        return _("Carry on") if self.workbook.stars and lesson is self._next else _("Begin")

    def _row_of(self, lesson: Lesson) -> int:
        return next(n for n, (_colour, row) in enumerate(self._rows) if lesson in row.lessons)

    def _select(self, lesson: Lesson) -> None:
        self.chosen = lesson
        self._scroll.reveal(self._row_of(lesson))

    def _move(self, way: Arrow) -> None:
        row, lessons = self._row_of(self.chosen), self.workbook.lessons
        place = lessons.index(self.chosen) + way[1]
        if way[0]:
            lessons = self._rows[(row + way[0]) % len(self._rows)][1].lessons
            place = self._rows[row][1].lessons.index(self.chosen)
        self._select(lessons[max(0, min(place, len(lessons) - 1))])

    def _draw_chapter(
        self, canvas: Canvas, rect: Rect, colour: theme.Colour, chapter: Chapter
    ) -> Lesson | None:
        """Returns the lesson that is pointed at."""
        canvas.box(rect, colour, 18)
        canvas.text(_(chapter.title), (rect.left + 22, rect.centery - 12), 22, face=Face.BOLD)
        canvas.text(_(chapter.about), (rect.left + 22, rect.centery + 16), 15, theme.QUIET)
        pitch = min(124, (rect.width - TITLES) // len(chapter.lessons))
        places = [
            Rect(rect.left + TITLES + n * pitch, rect.top, 56, rect.height)
            for n in range(len(chapter.lessons))
        ]
        for (place, following), lesson in zip(pairwise(places), chapter.lessons, strict=False):
            thread = Rect(place.centerx, place.centery - 12, following.left - place.left, 6)
            canvas.box(
                thread, theme.THREAD if lesson.name in self.workbook.stars else theme.WHITE, 3
            )
        pointed = None
        for place, lesson in zip(places, chapter.lessons, strict=True):
            self._draw_lesson(canvas, place, lesson, lesson.name == chapter.challenge)
            if lesson is self._next and lesson.name not in self.workbook.stars:
                self._draw_tag(canvas, place, 2 * pitch - place.width)
            pointed = lesson if canvas.is_hovering(place) else pointed
        return pointed

    def _draw_tag(self, canvas: Canvas, place: Rect, room: int) -> None:
        """`room` is what its neighbours' stars leave."""
        label = self._way_into(self._next)
        tag = Rect(0, 0, canvas.measure(label, 15, Face.BOLD) + 16, 24)
        tag.center = place.centerx, place.centery + 30
        if tag.width <= room:
            canvas.box(tag, theme.GO, 12)
            canvas.text(label, tag.center, 15, theme.WHITE, Face.BOLD, "center")

    def _draw_lesson(self, canvas: Canvas, place: Rect, lesson: Lesson, is_challenge: bool) -> None:
        won, centre = self.workbook.stars.get(lesson.name, 0), (place.centerx, place.centery - 9)
        if lesson is self.chosen or canvas.is_hovering(place):
            canvas.icon("disc", centre, 56, theme.TEXT if lesson is self.chosen else theme.THREAD)
        canvas.icon("disc", centre, 49, theme.ACCENT if won else theme.WHITE)
        if lesson is self._next:
            canvas.picture(ball_picture(canvas.px(46), skin=self.desk.skin), centre)
        elif is_challenge:
            canvas.picture(gem(canvas.px(48)), centre)
        else:
            label, ink = lesson.number or lesson.name[:2], theme.WHITE if won else theme.QUIET
            canvas.text(label, centre, 18, ink, Face.BOLD, "center", 46)
        if won:
            stars(canvas, (place.centerx - 27, place.centery + 29), won, 16)
        canvas.hotspot(place, lesson.name, click=partial(self._open, lesson))

    def _draw_foot(self, canvas: Canvas, foot: Rect, lesson: Lesson) -> None:
        canvas.card(foot)
        bar = Bar(canvas, foot.inflate(-40, 0))
        go_button(bar, self._way_into(self.chosen), partial(self._open, self.chosen))
        bar.pill(_("Free play"), partial(offer_free_play, self.desk, self.workbook), at_right=True)
        for command in gallery_commands(self.desk):
            bar.pill(command.label, command.action, at_right=True)
        canvas.text(lesson.heading, (bar.left, foot.top + 22), 19, face=Face.BOLD, width=bar.room)
        canvas.text(_(lesson.task), (bar.left, foot.top + 49), 16, width=bar.room - 8)
