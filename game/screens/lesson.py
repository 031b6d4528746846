"""One lesson: the task, the child's program, and how it does on the test mazes."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from ..course.check import Result, Review, review
from ..course.lesson import Lesson
from ..course.workbook import Workbook
from ..editing.other_editors import open_in_editor
from ..panels.cards import draw_file_error
from ..panels.program_view import ProgramView
from ..programs.diagnosis.problem import Problem
from ..programs.facts import Task, pack
from ..programs.recording import ProgramRecording, task_for
from ..support.errors import InputError
from ..support.files import Watcher
from ..support.jobs import Job
from ..support.language import _, ngettext
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Command
from ..ui.dialogs import Question
from ..ui.fonts import Face
from ..ui.widgets import Bar, stars
from .base import Host, Screen
from .keeping import award

TASK_SIZE = 18
LONGEST_REPLAY_SECONDS = 20
RESULTS_HEIGHT = 50
MOST_RESULTS_SHOWN = 10


class LessonScreen(Screen):
    def __init__(self, host: Host, workbook: Workbook, lesson: Lesson) -> None:
        super().__init__(host)
        self.workbook, self.lesson, self.path = workbook, lesson, workbook.path(lesson)
        self.review: Review | None = None
        self.shown: Result | None = None
        self.error: InputError | None = None
        self._hint_shown = 0  # Counted from 1.
        self._watcher = Watcher(self.path)
        self._checking: Job[Review] | None = None
        self._task = Task("", str(self.path))
        self._check()
        self.view = ProgramView(
            self._run_on(Result(lesson.mazes[0], None)), host.sounds, host.speed, host.skin
        )
        self.view.longest_replay = LONGEST_REPLAY_SECONDS

    def update(self, seconds: float) -> bool:
        has_changed = self._watcher.has_changed()
        if self.path != self.workbook.path(self.lesson):  # The work has moved to another folder.
            self.path, has_changed = self.workbook.path(self.lesson), True
            self._watcher = Watcher(self.path)
        if has_changed:
            self._check()
        if self._checking and self._checking.done:
            self.review, self._checking, has_changed = self._checking.result(), None, True
            if self.review.stars:
                award(self.host, self.workbook, {self.lesson.name: self.review.stars})
            self._show(self.review.clearest)
        # Until the check has chosen the maze worth watching, the ball waits.
        return self.view.update(0 if self._checking else seconds) or has_changed

    def work(self, seconds: float) -> bool:
        return self.view.record(seconds)

    def draw(self, canvas: Canvas) -> None:
        view, lesson = self.view, self.lesson
        bar = self.host.top_bar(canvas, _("Lessons"))
        has_passed = self.review is not None and self.review.stars > 0
        bar.pill(_("Open file"), self._open_file, chosen=not has_passed, at_right=True)
        bar.pill(_("Hint"), self._hint if lesson.hints else None, at_right=True)
        if has_passed and self._next_lesson():
            bar.pill(_("Next lesson"), self._go_on, chosen=True, at_right=True)
        bar.title(lesson.heading, spare=100)
        stars(canvas, (bar.take(84).left, bar.middle), self.workbook.stars.get(lesson.name, 0))
        view.draw_status(bar, least_room=250)

        layout = view.draw_panels(canvas, has_guest=self._hint_shown > 0)
        card = layout.card
        canvas.card(card)
        task = Rect(card.left + 22, card.top + 12, card.width - 44, 4 * 24)
        top = canvas.paragraph(_(lesson.task), task, TASK_SIZE - (card.width < 700), face=Face.BOLD)
        animation = Rect(card.left, top, card.width, card.bottom - top - RESULTS_HEIGHT + 8)
        caption = _("Checking your program") if self._checking else view.caption()
        view.replay.draw_board(canvas, animation, caption)
        self._draw_results(
            Bar(canvas, Rect(card.left + 20, card.bottom - RESULTS_HEIGHT - 2, card.width - 40, 44))
        )
        if self._hint_shown:
            self._draw_hint(canvas, layout.stack)
        else:
            view.draw_lower_panel(canvas, layout)
        if self.error:
            draw_file_error(canvas, card, self.error)

    def commands(self) -> list[Command]:
        return [
            *self.view.commands(),
            Command("e", _("Open file"), self._open_file),
            Command("i", _("Hint"), self._hint),
            Command("v", _("Next test maze"), self._show_next),
            Command("f5 r", _("Run it again"), self._check, in_menu=True),
            Command("l", _("Next lesson"), self._go_on, in_menu=True),
            Command("ctrl+n", _("Start this lesson again"), self._ask_to_start_again, in_menu=True),
        ]

    def close(self) -> None:
        self._cancel_check()
        self.view.recording.close()

    def _cancel_check(self) -> None:
        if self._checking:
            self._checking.cancel()
        self._checking = None

    def _check(self) -> None:
        self._cancel_check()
        self._hide_hint()
        try:
            self._task, self.error = task_for(self.path), None
        except InputError as error:
            self.error = error
        else:
            self._checking = Job(partial(review, self.lesson, self._task.source, self.path))

    def _run_on(self, result: Result) -> ProgramRecording:
        return ProgramRecording(replace(self._task, maze=pack(result.maze)))

    def _show(self, result: Result) -> None:
        self.shown = result
        self.view.show(
            self._run_on(result), result.problem or self._praise(), result.problem is None
        )

    def _show_next(self) -> None:
        if self.review:
            results = self.review.results
            now = next((n for n, result in enumerate(results) if result == self.shown), -1)
            self._show(results[(now + 1) % len(results)])

    def _praise(self) -> Problem:
        if not (self.review and self.review.stars):
            text = _("Your program works here, but not in every test maze.")
            return Problem(
                "", _("This maze is fine."), text, _("Click a cross to see what happens there.")
            )
        spare = self.review.lines_to_spare
        text = (
            _("Your program works in every test maze.")
            if len(self.review.results) > 1
            else _("Your program works.")
        )
        if "overflow" in self.lesson.needs:
            text = _(
                "The stack overflowed: with no base case, no call could ever finish. "
                "Python's name for this is RecursionError."
            )
        question = _("It is tidy too, so you get three stars!")
        if spare:
            question = ngettext(
                "For three stars, can you do it with {n} line fewer?",
                "For three stars, can you do it with {n} lines fewer?",
                spare,
            ).format(n=spare)
        return Problem("", _("You did it!"), text, question)

    def _draw_results(self, bar: Bar) -> None:
        canvas = bar.canvas
        is_shrunk = self.review is not None and self.shown not in self.review.results
        if bar.room > 620 or not is_shrunk:
            bar.label(_("Test mazes"))
        results = self.review.results if self.review and not self._checking else []
        # If there are too many to show, ticks are left out before crosses.
        numbers = sorted(
            range(len(self.lesson.mazes)), key=lambda n: not (results and results[n].problem)
        )
        for number in sorted(numbers[:MOST_RESULTS_SHOWN]):
            rect = bar.take(38)
            bar.left -= 3
            if not results:
                canvas.box(rect, theme.PAGE, 11)
                continue
            result = results[number]
            colour, pale = (
                (theme.BAD, theme.BAD_PALE) if result.problem else (theme.GOOD, theme.GOOD_PALE)
            )
            canvas.box(rect, pale, 11, colour if result == self.shown else None, 2)
            canvas.icon("cross" if result.problem else "tick", rect.center, 20, colour)
            name = _("Test maze {n}").format(n=number + 1)
            canvas.hotspot(rect, name, click=partial(self._show, result), has_tip=True)
        if results and is_shrunk:
            note = Rect(bar.left + 8, bar.middle - 21, bar.room - 8, 42)
            canvas.paragraph(
                _("Showing the smallest that fails"), note, 15, theme.QUIET, centred=True
            )

    def _hint(self) -> None:
        """Show the next hint; after the last, put them away."""
        self._hint_shown = (self._hint_shown + 1) % (len(self.lesson.hints) + 1)

    def _hide_hint(self) -> None:
        self._hint_shown = 0

    def _draw_hint(self, canvas: Canvas, area: Rect) -> None:
        number, hints = self._hint_shown, self.lesson.hints
        canvas.card(area, theme.THREAD_PALE)
        inside = area.inflate(-40, -24)
        heading = _("Hint {n} of {total}").format(n=number, total=len(hints))
        canvas.text(heading, (inside.left, inside.top + 14), 19, face=Face.BOLD)
        text = Rect(inside.left, inside.top + 34, inside.width, inside.height - 76)
        canvas.paragraph(_(hints[number - 1]), text, 18)
        bar = Bar(canvas, Rect(inside.left, inside.bottom - 40, inside.width, 40))
        bar.pill(_("OK"), self._hide_hint)
        if number < len(hints):
            bar.pill(_("Another hint"), self._hint)

    def _open_file(self) -> None:
        self.workbook.write_missing()
        open_in_editor(self.path)
        self.host.toast(
            _("Opening {file}. Change it, save it, and look here again.").format(
                file=self.path.name
            )
        )

    def _next_lesson(self) -> Lesson | None:
        lessons = self.workbook.lessons
        return next(iter(lessons[lessons.index(self.lesson) + 1 :]), None)

    def _go_on(self) -> None:
        self.host.back()
        if lesson := self._next_lesson():
            self.host.lesson(self.workbook, lesson)

    def _ask_to_start_again(self) -> None:
        def start_again() -> None:
            kept = self.workbook.start_again(self.lesson)
            self.host.toast(_("Your old program is in {file}").format(file=kept.name))

        text = _("You get a fresh {file}. Your program is kept beside it, under another name.")
        choices = (_("Cancel"), None), (_("Start again"), start_again)
        self.host.ask(
            Question(_("Start this lesson again"), text.format(file=self.path.name), *choices)
        )
