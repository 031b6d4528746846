"""What a lesson adds to the program's screen: its task, its hints, and the row of test mazes."""

from functools import partial

from pygame import Rect

from ..course.lesson import Lesson, statements
from ..course.live import LiveProgram
from ..programs.diagnosis.problem import Problem
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import Face
from ..ui.widgets import Bar

TASK_SIZE = 18
HINT_HEIGHT = 210
RESULTS_HEIGHT = 50
MOST_RESULTS_SHOWN = 10


class LessonPanel:
    def __init__(self, lesson: Lesson, live: LiveProgram) -> None:
        self.lesson, self._live = lesson, live
        self.hint_shown = 0  # Counted from 1.

    def draw(self, canvas: Canvas, card: Rect) -> Rect:
        """Returns the room that is left for the maze."""
        task = Rect(card.left + 22, card.top + 12, card.width - 44, 6 * 24)
        size = TASK_SIZE - (card.width < 700)
        top = canvas.paragraph(_(self.lesson.task), task, size, face=Face.BOLD)
        live = self._live
        if live.review and live.shown not in live.review.results:
            note = _("This is the smallest maze that goes wrong.")
            top = canvas.text(note, (task.left, top + 14), 15, theme.QUIET, width=task.width).bottom
        results = Rect(card.left + 16, card.bottom - RESULTS_HEIGHT - 2, card.width - 30, 44)
        self._draw_results(Bar(canvas, results))
        return Rect(card.left, top, card.width, card.bottom - top - RESULTS_HEIGHT + 8)

    def next_hint(self) -> None:
        """After the last, put them away."""
        self.hint_shown = (self.hint_shown + 1) % (len(self.lesson.hints) + 1)

    def toggle_hint(self) -> None:
        """Never the last hint, which costs stars and so has to be asked for by name."""
        self.hint_shown = 0 if self.hint_shown else min(1, len(self.lesson.hints))

    @property
    def shows_last_hint(self) -> bool:
        return self.hint_shown == len(self.lesson.hints) > 1

    def hide_hint(self) -> None:
        self.hint_shown = 0

    def show_next_maze(self) -> None:
        if review := self._live.review:
            now = (
                review.results.index(self._live.shown) if self._live.shown in review.results else -1
            )
            self._live.show(review.results[(now + 1) % len(review.results)])

    def praise(self, was_helped: bool) -> Problem:
        """What the ball says about a test maze that the program got through."""
        review = self._live.review
        if not (review and review.has_passed):
            text = _("Your program works here, but not in every test maze.")
            question = _("Click a cross to see what happens there.")
            return Problem("", _("This maze is fine."), text, question)
        text = _("Your program works.")
        if "overflow" in self.lesson.needs:
            text = _(
                "The stack overflowed: with no base case, no call could ever finish. "
                "Python's name for this is RecursionError."
            )
        elif len(review.results) > 1:
            text = _("Your program works in every test maze.")
        question = _("It is tidy too, so you get three stars!")
        spare = statements(review.clearest.recording.task.source) - self.lesson.par
        if was_helped:
            question = _(
                "One star! For more, choose More, Start this lesson again, "
                "and do it without the last hint or Show me."
            )
        elif spare > 0:
            question = _("For three stars, can you make it {n} shorter?").format(n=spare) + " "
            has_blocks = ":" in review.clearest.recording.task.source
            question += (
                _("Each command, if and loop counts as one, and an else is free.")
                if has_blocks
                else _("Each command counts as one.")
            )
        return Problem("", _("You did it!"), text, question)

    def draw_hint(self, canvas: Canvas, area: Rect) -> None:
        number, hints = self.hint_shown, self.lesson.hints
        canvas.card(area, theme.THREAD_PALE)
        inside = area.inflate(-40, -24)
        heading = _("Hint {n} of {total}").format(n=number, total=len(hints))
        canvas.text(heading, (inside.left, inside.top + 14), 19, face=Face.BOLD)
        text = Rect(inside.left, inside.top + 34, inside.width, inside.height - 76)
        canvas.paragraph(_(hints[number - 1]), text, 18)
        bar = Bar(canvas, Rect(inside.left, inside.bottom - 40, inside.width, 40))
        bar.pill(_("OK"), self.hide_hint)
        if number < len(hints):
            is_last = number == len(hints) - 1
            bar.pill(
                _("Last hint (one star only)") if is_last else _("Another hint"), self.next_hint
            )

    def _draw_results(self, bar: Bar) -> None:
        canvas, live = bar.canvas, self._live
        results = live.review.results if live.review else []
        count = min(len(self.lesson.mazes), MOST_RESULTS_SHOWN)
        bar.label(_("Test mazes"))
        width = min(38, (bar.room + 3) // count - 3)
        failures = {number for number, result in enumerate(results) if result.problem}
        # If there are too many to show, ticks are left out before crosses.
        numbers = sorted(range(len(self.lesson.mazes)), key=lambda number: number not in failures)
        for number in sorted(numbers[:MOST_RESULTS_SHOWN]):
            rect = bar.take(width)
            bar.left -= 5
            if number >= len(results):
                canvas.box(rect, theme.PAGE, 11)
                canvas.text(str(number + 1), rect.center, 16, theme.QUIET, anchor="center")
                continue
            result, has_failed = results[number], number in failures
            colour, pale = (
                (theme.BAD, theme.BAD_PALE) if has_failed else (theme.GOOD, theme.GOOD_PALE)
            )
            canvas.box(rect, pale, 11, colour if result is live.shown else None, 2)
            canvas.icon("cross" if has_failed else "tick", rect.center, min(20, width - 8), colour)
            name = _("Test maze {n}").format(n=number + 1)
            canvas.hotspot(rect, name, click=partial(live.show, result), has_tip=True)
